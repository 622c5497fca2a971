#include "core/sentinel/search/aim_ranges.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <numbers>
#include <vector>

#include "core/sentinel/bearing.hpp"
#include "core/sentinel/sights.hpp"

namespace leptoscope::sentinel::search {
namespace {

/// An insertion sort, since they come almost in order.
std::vector<Pitch> sort_pitches() {
    std::vector<Pitch> sorted(aim_pitches.get_count());
    for (int sorted_count = 0; sorted_count < aim_pitches.get_count(); ++sorted_count) {
        const Angle angle = Angle::from_units(aim_pitches.last - sorted_count * aim_pitches.spacing);
        const auto rise = static_cast<std::int16_t>(compute_step_component(compute_sine(angle)));
        const auto run = static_cast<std::int16_t>(compute_step_component(compute_cosine(angle)));
        const double slope = double{height_per_level} * rise / std::max(std::abs(run), 1);
        int index = sorted_count;
        for (; index > 0 && sorted[index - 1].slope < slope; --index) sorted[index] = sorted[index - 1];
        sorted[index] = {slope, angle, rise, run};
    }
    return sorted;
}

std::span<const Pitch> get_all_pitches() {
    static const std::vector<Pitch> pitches = sort_pitches();
    return pitches;
}

/// A lower bound on the run of any ray that hits, since none is steeper than the line to the volume's nearest side.
double compute_min_run(Tile from, const TargetVolume& target_volume, Height min_eye, Height max_eye) {
    const Tile to = target_volume.get_tile();
    const double distance = std::max(std::abs(to.x - from.x), std::abs(to.z - from.z)) - 0.5;
    const double down = std::min(target_volume.get_max_fall(max_eye).value / distance, -get_min_pitch_slope());
    const double tangent = std::max(down, target_volume.get_max_rise(min_eye).value / distance) / height_per_level;
    return min_step_length / std::sqrt(1 + tangent * tangent);
}

/// The number of yaws on either side of the centre one that can pass over the volume.
int compute_half_width(Tile from, const TargetVolume& target_volume, double min_run) {
    const int dx = target_volume.get_tile().x - from.x;
    const int dz = target_volume.get_tile().z - from.z;
    const double half_width = target_volume.get_radius() / 256.0 * (std::abs(dx) + std::abs(dz));
    const double tangent = half_width / (dx * dx + dz * dz - half_width);  // never less than its angle
    const double rounding = std::numbers::sqrt2 * max_rounding_down / min_run;
    constexpr int margin = 3;  // for the sawtooth sine, and for the error of the centre yaw
    return static_cast<int>((tangent + rounding) * aim_yaws.get_count() / (2 * std::numbers::pi)) + margin;
}

}  // namespace

std::span<const Pitch> get_pitches_below(double max_slope) {
    const std::span<const Pitch> pitches = get_all_pitches();
    return {std::ranges::partition_point(pitches, [max_slope](const Pitch& pitch) { return pitch.slope >= max_slope; }),
            pitches.end()};
}

double get_min_pitch_slope() { return get_all_pitches().back().slope; }

YawRange::YawRange(Tile from, const TargetVolume& target_volume, Height min_eye, Height max_eye)
    : min_run(compute_min_run(from, target_volume, min_eye, max_eye)),
      half_width(compute_half_width(from, target_volume, min_run)),
      centre_yaw(find_nearest_aim({compute_tile_bearing(from, target_volume.get_tile()).angle, {}}).yaw) {}

Angle YawRange::get_yaw(int offset) const { return Angle::from_units(centre_yaw.raw + offset * aim_yaws.spacing); }

}  // namespace leptoscope::sentinel::search
