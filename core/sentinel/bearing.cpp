#include "core/sentinel/bearing.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <numbers>

namespace leptoscope::sentinel {
namespace {

/// Euler's series, which gains at least a bit a term for tangents up to 1.
consteval double compute_exact_arctangent(double tangent) {
    const double square = tangent * tangent;
    double term = tangent / (1 + square);
    double sum = 0;
    for (int n = 1; n <= 40; ++n) {
        sum += term;
        term *= 2 * n * square / ((2 * n + 1) * (1 + square));
    }
    return sum;
}

/// Newton's method on tan(a) = 2t / (1 - t * t).
consteval double compute_exact_half_tangent(double tangent) {
    double t = tangent / 2;
    for (int round = 0; round < 6; ++round) t -= (tangent * t * t + 2 * t - tangent) / (2 * tangent * t + 2);
    return t;
}

consteval std::uint16_t round_to_nearest(double value) {
    return static_cast<std::uint16_t>((static_cast<int>(2 * value) + 1) / 2);
}

constexpr auto arctangents = []() consteval {
    std::array<std::uint16_t, 257> table{};
    for (int i = 0; i <= 256; ++i)
        table[i] = round_to_nearest(compute_exact_arctangent(i / 256.0) * 32768 / std::numbers::pi);
    return table;
}();

constexpr auto half_tangents = []() consteval {
    std::array<std::uint16_t, 129> table{};
    for (int i = 0; i <= 128; ++i) table[i] = round_to_nearest(512 * compute_exact_half_tangent(i / 128.0));
    return table;
}();

/// `half` and `quarter` select a point between table entries `index` and `index` + 1.
int interpolate_arctangent(int index, bool half, bool quarter) {
    const int low = arctangents[index];
    if (!half && !quarter) return low;
    const int high = arctangents[index + 1];
    const int correction = !quarter ? 0 : half ? high - low : low - high;
    return (low + high + (correction >> 1)) >> 1;
}

/// Three bits of `min_magnitude` / `max_magnitude` come from the whole divisor, and seven more from its high byte
/// alone.
void compute_octant_angle(Bearing& result, bool stale_bit) {
    const int shift = std::countl_zero(static_cast<std::uint16_t>(result.max_magnitude));
    const int divisor = result.max_magnitude << shift;
    const int dividend = result.min_magnitude << shift;
    const int coarse_divisor = divisor >> 8;
    const int eighths = std::min(8 * dividend / divisor, 7);
    const int remainder = 8 * dividend - eighths * divisor;

    result.is_early_exit = remainder >> 8 == coarse_divisor;
    if (result.is_early_exit) {
        result.octant_angle = arctangents[32 * (eighths + 1)];
        result.table_index = std::min(32 * (eighths + 1), 255);
        return;
    }
    const int fine = (remainder >> 2) / coarse_divisor;
    result.table_index = 32 * eighths + (fine >> 1);
    result.half_bit = fine % 2 == 1;
    result.quarter_bit = 2 * ((remainder >> 2) % coarse_divisor) + (stale_bit ? 1 : 0) >= coarse_divisor;
    result.octant_angle = interpolate_arctangent(result.table_index, result.half_bit, result.quarter_bit);
}

Angle convert_octant_to_angle(int across, int along, int octant_angle) {
    const int offset = (across < 0) == (along < 0) ? octant_angle : -octant_angle;
    if (std::abs(across) > std::abs(along)) return Angle::from_units((across >= 0 ? 16384 : 49152) - offset);
    return Angle::from_units((along >= 0 ? 0 : 32768) + offset);
}

}  // namespace

int get_arctangent(int index) { return arctangents[index]; }
int get_half_tangent(int index) { return half_tangents[index]; }

Bearing compute_bearing(int across, int along, bool stale_bit) {
    Bearing result{.across = wrap_to_int16(across), .along = wrap_to_int16(along)};
    result.max_magnitude = std::max(std::abs(result.across), std::abs(result.along));
    result.min_magnitude = std::min(std::abs(result.across), std::abs(result.along));
    if (result.max_magnitude == 0) return result;
    compute_octant_angle(result, stale_bit);
    result.angle = convert_octant_to_angle(result.across, result.along, result.octant_angle);
    result.distance_factor = half_tangents[(result.table_index + 1) >> 1];
    result.distance = result.max_magnitude + ((result.min_magnitude * result.distance_factor) >> 9);
    return result;
}

}  // namespace leptoscope::sentinel
