#include "core/sentinel/planner/visibility_cache.hpp"

#include <algorithm>
#include <tuple>

#include "core/sentinel/exposure.hpp"
#include "core/sentinel/search/visibility_search.hpp"

namespace leptoscope::sentinel::planner {
namespace {

// In units of work.
constexpr int visibility_query_cost = 3;
constexpr int exposure_cost = 1;

World remove_player_objects(World world) {
    for (const Tile tile : every_tile) {
        for (auto top = world.get_top_slot(tile); top; top = world.get_top_slot(tile)) {
            const Object& object = world[*top];
            const bool is_ground_tree = object.kind == Kind::tree && !object.below;
            if (is_ground_tree || is_watcher(object.kind) || object.kind == Kind::tower) break;
            std::ignore = world.remove_object(*top);
        }
    }
    return world;
}

}  // namespace

Viewpoint get_viewpoint(const World& world, Slot slot) {
    return {world[slot].tile, std::min(world.count_boulders_under(slot), max_boulder_count)};
}

ViewpointExposure compute_viewpoint_exposure(const World& world, const std::vector<WatcherState>& watchers,
                                             Viewpoint viewpoint) {
    ViewpointExposure exposure;
    for (int index = 0; index < std::ssize(watchers); ++index) {
        if (watchers[index].status != WatcherStatus::standing) continue;
        const auto result = compute_tile_exposure(world, watchers[index].slot, viewpoint.tile, viewpoint.boulder_count);
        if (!result) continue;
        if (result->exposure == Exposure::full) exposure.full |= get_watcher_bit(index);
        if (result->exposure == Exposure::partial) exposure.partial |= get_watcher_bit(index);
        if (result->is_screened) exposure.screened |= get_watcher_bit(index);
    }
    return exposure;
}

VisibilityCache::VisibilityCache(const Game& game, Tile goal, std::int64_t& work)
    : world_(remove_player_objects(game.get_world())),
      watcher_states_(game.get_state().watchers),
      goal_(goal),
      goal_height_(get_stack_base(world_, goal).height),
      goal_boulders_(*compute_vantage(world_, goal)),
      entries_(std::size_t{max_boulder_count + 1} * tiles_per_side * tiles_per_side),
      work_(work) {
    for (const Tile tile : every_tile) {
        if (world_.get_terrain().is_flat(tile)) base_heights_[tile] = get_stack_base(world_, tile).height;
    }
    for (const WatcherState& state : watcher_states_) {
        WatcherTables& tables = watchers_.emplace_back();
        if (state.status != WatcherStatus::standing) continue;
        const Object& watcher = world_[state.slot];
        for (const Tile tile : every_tile) {
            tables.bearings[tile] = Facing::from_yaw(compute_tile_bearing(watcher.tile, tile).angle);
        }
        tables.turn_counts.fill(-1);
        for (int turn_count = 255; turn_count >= 0; --turn_count) {
            for (int offset = -watcher_arc / 2; offset < watcher_arc / 2; ++offset) {
                const Facing bearing = Facing::from_units(turn_count * watcher.turn_timing.turn + offset);
                tables.turn_counts[bearing.raw] = static_cast<std::int16_t>(turn_count);
            }
        }
    }
}

const VisibilitySummary& VisibilityCache::get_visibility(Viewpoint viewpoint) {
    std::unique_ptr<VisibilitySummary>& visibility = entries_[get_index(viewpoint)].visibility;
    if (visibility) return *visibility;
    visibility = std::make_unique<VisibilitySummary>();
    const auto [origin, boulder_count] = viewpoint;
    const Height eye = get_eye_height(viewpoint);
    search::VisibilitySearch search(world_);
    for (const Tile tile : every_tile) {
        // A descending gaze can tunnel through an irregular tile to ground above the eye, within the hit tolerance.
        if (!world_.get_terrain().is_flat(tile) || base_heights_[tile] >= eye + ground_tolerance) continue;
        work_ += visibility_query_cost;
        const std::optional<search::SearchHit> hit = search.find_hit({origin, tile, boulder_count, boulder_count});
        if (!hit) continue;
        if (tile == goal_) {
            visibility->sees_goal = true;
            continue;
        }
        visibility->tiles.push_back({tile, hit->aim});
        visibility->max_level = std::max(visibility->max_level, base_heights_[tile].value / height_per_level);
        visibility->min_goal_boulders =
            std::min(visibility->min_goal_boulders, get_goal_boulders(tile).value_or(max_boulder_count));
    }
    return *visibility;
}

const ViewpointExposure& VisibilityCache::get_exposure(Viewpoint viewpoint) {
    std::optional<ViewpointExposure>& exposure = entries_[get_index(viewpoint)].exposure;
    if (!exposure) {
        work_ += exposure_cost * std::ssize(watcher_states_);
        exposure = compute_viewpoint_exposure(world_, watcher_states_, viewpoint);
    }
    return *exposure;
}

}  // namespace leptoscope::sentinel::planner
