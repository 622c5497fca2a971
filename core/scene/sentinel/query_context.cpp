#include "core/scene/sentinel/query_context.hpp"

#include <algorithm>

#include "core/scene/sentinel/gaze_readout.hpp"

namespace leptoscope::sentinel {

void QueryContext::add_trace(std::string_view name, const World& world, const Ray& ray, bool is_successful) {
    const bool is_foot_ray = ray.target && !ray.may_rise;
    diagram.traces.push_back({name, is_foot_ray ? Hue::purple : Hue::orange, world[ray.viewer].get_eye_position(),
                              collect_samples(world, ray), is_successful});
}

void QueryContext::add_check_traces(const World& world, const VisibilityCheck& check) {
    if (check.head) add_trace("Head ray", world, check.head->ray, check.is_head_visible());
    if (check.foot) add_trace("Foot ray", world, check.foot->ray, check.is_foot_visible());
}

void QueryContext::add_ghosts(const HypotheticalPlacement& placement) {
    const World& world = *diagram.world;
    const Tile tile = placement.world[placement.robot].tile;
    for (const Slot slot : placement.world.list_stack(tile)) {
        const Object& ghost = placement.world[slot];
        const auto matches_ghost = [&](Slot real) {
            return world[real].kind == ghost.kind && world[real].y == ghost.y;
        };
        if (std::ranges::none_of(world.list_stack(tile), matches_ghost)) diagram.ghosts.push_back(ghost);
    }
}

void QueryContext::add_arcs(const Game& game, std::optional<Slot> filter) {
    const World& world = game.get_world();
    for (const WatcherState& watcher : game.get_state().watchers) {
        if (watcher.status != WatcherStatus::standing || watcher.slot != filter.value_or(watcher.slot)) continue;
        const std::optional<Slot> target = find_watcher_target(world, watcher);
        diagram.arcs.push_back({watcher.slot, target ? std::optional(world[*target]) : std::nullopt});
        const Object& object = world[watcher.slot];
        for (const Tile tile : every_tile) {
            if (!world.get_terrain().is_flat(tile) || tile == object.tile) continue;
            diagram.watched_tiles[tile] |= is_in_arc(object.facing, compute_tile_bearing(object.tile, tile).angle);
        }
    }
}

void QueryContext::set_sights_result(const World& world, const Ray& ray) {
    const MarchResult march = march_ray(world, ray);
    diagram.sights = {world[ray.viewer], march.outcome == RayOutcome::hit, describe_sights_target(world, march)};
}

std::optional<Slot> find_watcher_target(const World& world, const WatcherState& watcher) {
    const Slot target = watcher.target_slot;
    if (watcher.has_lock() && world.contains_slot(target) && world[target].kind == Kind::robot) return target;
    const std::optional<RobotChoice> choice = choose_robot(world, watcher.slot, world[watcher.slot].facing);
    return choice ? std::optional(choice->robot) : std::nullopt;
}

}  // namespace leptoscope::sentinel
