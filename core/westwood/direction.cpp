#include "core/westwood/direction.hpp"

#include <cmath>
#include <cstdlib>
#include <numbers>

#include "core/westwood/root.hpp"

namespace leptoscope::westwood {
namespace {

using std::numbers::pi;

// Slopes and angles are fixed-point numbers, which hold the engine's singles exactly.
constexpr std::int64_t fixed_point_one = std::int64_t{1} << 29;
constexpr std::int64_t slope_per_entry = 13106820;
constexpr std::int64_t right_angle = 843314880;
/// The engine's circle is two units short, so east is 16383 and west 49153.
constexpr double units_per_radian = 32767 / pi;

constexpr std::uint64_t truncate_to_single(std::uint64_t n) { return keep_top_bits(n, single_precision_bits); }
constexpr double convert_to_double(std::int64_t fixed_point) {
    return static_cast<double>(fixed_point) / fixed_point_one;
}

std::optional<std::int32_t> compute_table_index(std::int64_t dx, std::int64_t dy) {
    if (dx == 0) return std::nullopt;
    const std::int64_t index = std::abs(dy) * fixed_point_one / (std::abs(dx) * slope_per_entry);
    if (index >= arctangent_table_size) return std::nullopt;
    return static_cast<std::int32_t>(index);
}

}  // namespace

std::int32_t compute_arctangent_table_entry(std::int32_t index) {
    // The table was made by a running sum that was truncated at every step.
    std::uint64_t slope = 0;
    for (std::int32_t step = 0; step < index; ++step) slope = truncate_to_single(slope + slope_per_entry);
    // No entry is near enough to a rounding boundary for one library's atan to differ from another's.
    const double angle = std::atan(convert_to_double(static_cast<std::int64_t>(slope)));
    return static_cast<std::int32_t>(truncate_to_single(static_cast<std::uint64_t>(angle * fixed_point_one)));
}

Direction compute_direction(Offset to_target) {
    const std::optional<std::int32_t> index = compute_table_index(to_target.x, to_target.y);
    const double acute_angle = convert_to_double(index              ? compute_arctangent_table_entry(*index)
                                                 : to_target.y != 0 ? right_angle
                                                                    : 0);
    const double northern_angle = to_target.x < 0 ? pi - acute_angle : acute_angle;
    const double angle = to_target.y > 0 ? -northern_angle : northern_angle;
    return {index, acute_angle, angle, wrap_facing(static_cast<std::int64_t>((pi / 2 - angle) * units_per_radian))};
}

double compute_true_bearing_degrees(Offset to_target) {
    const double degrees = std::atan2(to_target.x, 0.0 - to_target.y) * 180 / pi;
    return degrees < 0 ? degrees + 360 : degrees;
}

}  // namespace leptoscope::westwood
