#include "core/sentinel/watchers.hpp"

#include <cstdlib>

namespace leptoscope::sentinel {
namespace {

VisibilityRay cast_visibility_ray(const World& world, const VisibilityRequest& request, const Bearing& yaw,
                                  Height height, bool may_rise, bool stale_bit) {
    const Bearing pitch = compute_pitch(world[request.viewer], height, yaw, stale_bit);
    const Ray ray{request.viewer, {yaw.angle, pitch.angle}, may_rise, request.target};
    return {pitch, ray, march_ray(world, ray)};
}

/// The stale bit after the `head` ray: the low bit of the level from which its last slope was read, or else of the high
/// byte of its step in x.
bool compute_stale_bit(const World& world, const VisibilityRay& head) {
    const Position eye = world[head.ray.viewer].get_eye_position();
    for (int step_index = head.march.step_count; step_index > 0; --step_index) {
        const Surface surface = get_sample(world, eye + head.march.step * step_index).surface;
        if (surface.material == Material::slope) return surface.edge_level % 2 == 1;
    }
    return (std::abs(head.march.step.x) >> 8) % 2 == 1;
}

}  // namespace

VisibilityCheck check_visibility(const World& world, const VisibilityRequest& request) {
    const Object& target = world[request.target];
    VisibilityCheck result{.bearing = compute_tile_bearing(world[request.viewer].tile, target.tile)};
    result.is_in_view = is_in_arc(request.facing, result.bearing.angle, request.arc);
    if (!result.is_in_view) return result;

    // The division for an exact diagonal clears the leftover bit.
    bool stale_bit = request.stale_bit && result.bearing.max_magnitude != result.bearing.min_magnitude;
    if (target.kind == Kind::robot) {
        result.head = cast_visibility_ray(world, request, result.bearing, target.y, /*may_rise=*/true, stale_bit);
        stale_bit = compute_stale_bit(world, *result.head);
    }
    result.foot =
        cast_visibility_ray(world, request, result.bearing, target.get_foot_height(), /*may_rise=*/false, stale_bit);
    return result;
}

std::optional<RobotChoice> choose_robot(const World& world, Slot watcher, Facing facing, bool stale_bit) {
    std::optional<RobotChoice> fallback;
    for (int index = slot_count - 1; index >= 0; --index) {
        const Slot robot{index};
        if (!world.contains_slot(robot) || world[robot].kind != Kind::robot) continue;
        const VisibilityCheck check = check_visibility(world, {watcher, robot, facing, watcher_arc, stale_bit});
        if (check.get_screening_tree()) continue;
        if (check.get_exposure() == Exposure::full) return RobotChoice{robot, Exposure::full};
        if (check.get_exposure() == Exposure::partial && robot == world.get_player_slot())
            fallback = {robot, Exposure::partial};
    }
    return fallback;
}

}  // namespace leptoscope::sentinel
