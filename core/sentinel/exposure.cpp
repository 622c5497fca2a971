#include "core/sentinel/exposure.hpp"

namespace leptoscope::sentinel {
namespace {

ExposureResult make_exposure_result(Exposure exposure, bool has_foliage) {
    return {exposure, has_foliage && exposure != Exposure::hidden};
}

ExposureResult compute_placement_exposure(const HypotheticalPlacement& placement, Slot watcher) {
    const VisibilityCheck check =
        check_visibility(placement.world, {.viewer = watcher, .target = placement.robot, .arc = full_circle_arc});
    return make_exposure_result(check.get_exposure(), check.get_screening_tree().has_value());
}

}  // namespace

std::optional<ExposureResult> compute_tile_exposure(const World& world, Slot watcher, Tile tile, int boulder_count) {
    const Object& viewer = world[watcher];
    if (!world.get_terrain().is_flat(tile) || tile == viewer.tile) return std::nullopt;
    const StackBase footing = get_stack_base(world, tile);
    if (boulder_count < 0 || boulder_count > footing.max_boulders) return std::nullopt;

    const Object robot{.tile = tile, .y = footing.get_eye_height(boulder_count)};
    const Bearing yaw = compute_tile_bearing(viewer.tile, tile);
    const auto compute_direct_aim = [&](Height height, bool stale_bit) {
        return Aim{yaw.angle, compute_pitch(viewer, height, yaw, stale_bit).angle};
    };

    // From the robot's tile onwards the head ray matters only through its stale bit, which seldom changes the foot
    // ray's pitch. Only then must the robot be placed in a copy of the world.
    const Aim foot_aim = compute_direct_aim(robot.get_foot_height(), false);
    if (foot_aim != compute_direct_aim(robot.get_foot_height(), true))
        return compute_placement_exposure(*create_placement(world, tile, boulder_count), watcher);

    const ApproachResult head =
        march_to_tile(world, {.viewer = watcher, .aim = compute_direct_aim(robot.y, false), .may_rise = true}, tile);
    const ApproachResult foot = march_to_tile(world, {.viewer = watcher, .aim = foot_aim}, tile);
    return make_exposure_result(classify_exposure(head.has_reached_target, foot.has_reached_target),
                                head.foliage_slot.has_value());
}

ExposureMap compute_exposure_map(const World& world, Slot watcher, int boulder_count) {
    ExposureMap map;
    for (const Tile tile : every_tile) map[tile] = compute_tile_exposure(world, watcher, tile, boulder_count);
    return map;
}

}  // namespace leptoscope::sentinel
