#include "core/scene/sentinel/map_cache.hpp"

#include <tuple>

#include "core/scene/sentinel/threats.hpp"

namespace leptoscope::sentinel {
namespace {

std::unexpected<Error> make_no_viewer_error() { return make_error("Place a robot to look from."); }

std::optional<Tile> get_object_tile(const World& world, std::optional<Slot> slot) {
    return slot ? std::optional(world[*slot].tile) : std::nullopt;
}

}  // namespace

const CopyOnWrite<World>& MapCache::clear_facings(const CopyOnWrite<World>& world) {
    return world_without_facings_.get_or_compute(world, [&] {
        World cleared = *world;
        for (const Slot slot : cleared.list_slots()) std::ignore = cleared.set_facing(slot, {});
        return CopyOnWrite<World>(cleared);
    });
}

const Result<BoulderMap>& MapCache::get_gaze_heights(const CopyOnWrite<World>& world, std::optional<Slot> viewer) {
    const std::optional<Tile> tile = get_object_tile(*world, viewer);
    return gaze_heights_.get_or_compute({clear_facings(world), tile}, [&]() -> Result<BoulderMap> {
        if (!tile) return make_no_viewer_error();
        return gaze_heights(*world, *tile);
    });
}

const Result<TileSet>& MapCache::get_visible_tiles(const CopyOnWrite<World>& world, std::optional<Slot> viewer,
                                                   int boulder_count) {
    const std::optional<Tile> tile = get_object_tile(*world, viewer);
    return visible_tiles_.get_or_compute({clear_facings(world), tile, boulder_count}, [&]() -> Result<TileSet> {
        if (!tile) return make_no_viewer_error();
        return compute_visible_tiles(*world, *tile, boulder_count);
    });
}

const Result<BoulderMap>& MapCache::get_vantages(const CopyOnWrite<World>& world, std::optional<Tile> goal) {
    return vantages_.get_or_compute({clear_facings(world), goal}, [&]() -> Result<BoulderMap> {
        if (!goal) return make_error("There is no tower, so choose a tile as the goal.");
        return compute_vantage(*world, *goal);
    });
}

const Result<std::vector<MoveCandidate>>& MapCache::get_move_candidates(const CopyOnWrite<World>& world,
                                                                        std::optional<Tile> goal) {
    const Result<BoulderMap>& vantages = get_vantages(world, goal);
    return move_candidates_.get_or_compute({clear_facings(world), goal}, [&] {
        return vantages.and_then([&](const BoulderMap& map) { return find_move_candidates(*world, *goal, map); });
    });
}

const std::vector<ExposureMap>& MapCache::get_exposure_maps(const CopyOnWrite<World>& world, int boulder_count) {
    return exposure_maps_.get_or_compute({clear_facings(world), {}, boulder_count}, [&] {
        std::vector<ExposureMap> maps;
        for (const Slot watcher : list_watchers(*world)) {
            maps.push_back(compute_exposure_map(*world, watcher, boulder_count));
        }
        return maps;
    });
}

}  // namespace leptoscope::sentinel
