// Unoptimized reference implementations, against which the optimized ones are checked and timed.
#pragma once

#include <cstdlib>

#include "core/sentinel/march.hpp"
#include "core/sentinel/placement.hpp"
#include "core/sentinel/sights.hpp"

namespace leptoscope::sentinel {

/// The multiplier of the property tests' iteration counts: `LEPTOSCOPE_SOAK=100`.
inline int get_soak_factor() {
    const char* factor = std::getenv("LEPTOSCOPE_SOAK");
    return factor == nullptr ? 1 : std::max(1, static_cast<int>(std::strtol(factor, nullptr, 10)));
}

/// Where a ray ends, found by testing every sample.
inline MarchResult march_without_skipping(const World& world, const Ray& ray) {
    const Step step = compute_step_vector(ray.aim);
    Position position = world[ray.viewer].get_eye_position();
    for (int steps = 1;; ++steps) {
        position = position + step;
        if (position.get_tile().is_on_map() && !get_sample(world, position).touches_surface()) continue;

        const Sample last = get_sample(world, position);
        const Surface& surface = last.surface;
        const auto end = [&](RayOutcome outcome) { return MarchResult{outcome, step, steps, last}; };
        if (!position.get_tile().is_on_map()) return end(RayOutcome::left_map);
        if (surface.material == Material::slope) return end(RayOutcome::slope);
        if (surface.material == Material::irregular) return end(RayOutcome::irregular);
        if (last.get_depth() >= surface.tolerance) return end(RayOutcome::too_deep);
        if (surface.rim) return end(RayOutcome::rim);
        if (step.y >= 0 && !ray.may_rise && surface.material != Material::boulder) return end(RayOutcome::rising);
        if (position.get_tile() != world[ray.viewer].tile) return end(RayOutcome::hit);
    }
}

struct SweepResult {
    TileSet visible;
    int hit_count = 0;

    /// Marches every pitch along one yaw. One that tips past the vertical is aimed the opposite way, to lean along it.
    void add_track(const HypotheticalPlacement& placement, Angle yaw,
                   MarchResult (*march_function)(const World&, const Ray&) = march_ray) {
        for (int index = 0; index < aim_pitches.get_count(); ++index) {
            const Angle pitch = Angle::from_units(aim_pitches[index]);
            const Aim aim{Angle::from_units(yaw.raw + (compute_step_component(compute_cosine(pitch)) < 0 ? 32768 : 0)),
                          pitch};
            const MarchResult result = march_function(placement.world, {placement.robot, aim});
            if (result.outcome != RayOutcome::hit) continue;
            visible[result.get_tile()] = true;
            ++hit_count;
        }
    }
};

/// All 3,670,016 aims.
inline SweepResult sweep_all_aims(const HypotheticalPlacement& placement) {
    SweepResult all;
    for (int index = 0; index < aim_yaws.get_count(); ++index)
        all.add_track(placement, Angle::from_units(aim_yaws[index]));
    return all;
}

}  // namespace leptoscope::sentinel
