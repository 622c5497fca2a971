#include "core/scene/sentinel/move_candidates.hpp"

#include <algorithm>
#include <span>
#include <tuple>

#include "core/scene/sentinel/threats.hpp"
#include "core/sentinel/game/actions.hpp"
#include "core/sentinel/visibility_explanation.hpp"

namespace leptoscope::sentinel {
namespace {

bool can_hit(const HypotheticalPlacement& placement, Tile tile) {
    return explain_visibility(placement, tile).visibility == Visibility::visible;
}

/// The most boulders under a robot that `player` can build on `tile`. Each one must leave a top that it can hit.
/// `player.world` is restored.
int count_buildable_boulders(HypotheticalPlacement& player, Tile tile) {
    World& world = player.world;
    const int initial_count = count_boulders_on(world, tile);
    const int affordable_count = (initial_energy - get_energy_value(Kind::robot)) / get_energy_value(Kind::boulder);
    const int max_added_count =
        std::min({affordable_count, world.count_free_slots() - 1, max_boulder_count - initial_count});
    int added_count = 0;
    int buildable_count = 0;
    while (added_count == buildable_count && added_count < max_added_count) {
        std::ignore = world.add_object(Kind::boulder, tile);
        ++added_count;
        if (can_hit(player, tile)) ++buildable_count;
    }
    for (; added_count > 0; --added_count) std::ignore = world.remove_object(*world.get_top_slot(tile));
    return initial_count + buildable_count;
}

/// More boulders than `least_count`, the vantage, do not always hit `goal`, so a taller stack is tested.
std::optional<int> find_hitting_count(const World& world, Tile tile, Tile goal, int least_count, int max_count) {
    for (int count = std::max(least_count, count_boulders_on(world, tile)); count <= max_count; ++count) {
        if (count == least_count || can_hit(*create_placement(world, tile, count), goal)) return count;
    }
    return std::nullopt;
}

ExposureResult compute_worst_exposure(const World& world, std::span<const Slot> watchers, Tile tile,
                                      int boulder_count) {
    ExposureResult worst;
    for (const Slot watcher : watchers) {
        const ExposureResult exposure =
            compute_tile_exposure(world, watcher, tile, boulder_count).value_or(ExposureResult{});
        if (get_severity(exposure) > get_severity(worst)) worst = exposure;
        if (worst == ExposureResult{Exposure::full}) break;
    }
    return worst;
}

}  // namespace

int count_boulders_on(const World& world, Tile tile) {
    const std::optional<Slot> top = world.get_top_slot(tile);
    if (!top || world[*top].kind == Kind::tower) return 0;
    return world.count_boulders_under(*top) + (world[*top].kind == Kind::boulder ? 1 : 0);
}

int compute_move_cost(const World& world, Tile tile, int boulder_count) {
    return (boulder_count - count_boulders_on(world, tile)) * get_energy_value(Kind::boulder) +
           get_energy_value(Kind::robot);
}

Result<std::vector<MoveCandidate>> find_move_candidates(const World& world, Tile goal, const BoulderMap& vantages) {
    const std::optional<Slot> player_slot = world.get_player_slot();
    if (!player_slot) return make_error("Place a robot to be the player.");
    const Result<TileSet> reachable_tiles =
        compute_visible_tiles(world, world[*player_slot].tile, world.count_boulders_under(*player_slot));
    if (!reachable_tiles) return std::unexpected(reachable_tiles.error());

    const auto get_rank = [&](const MoveCandidate& move) {
        return std::tuple(!move.hits_goal, !move.hits_goal && move.height_gain.value <= 0, is_watched(move.exposure),
                          move.hits_goal ? move.energy_cost : -move.height_gain.value, get_severity(move.exposure),
                          vantages[move.tile].value_or(max_boulder_count + 1));
    };
    const std::vector<Slot> watchers = list_watchers(world);
    HypotheticalPlacement player{world, *player_slot};
    std::vector<MoveCandidate> moves;
    for (const Tile tile : every_tile) {
        if (!(*reachable_tiles)[tile] || !world.compute_placement_height(tile)) continue;
        if (world.count_free_slots() == 0 || count_boulders_on(world, tile) > max_boulder_count) continue;
        const int max_count = count_buildable_boulders(player, tile);
        const std::optional<int> hitting_count =
            vantages[tile] ? find_hitting_count(world, tile, goal, *vantages[tile], max_count) : std::nullopt;
        const int count = hitting_count.value_or(max_count);
        const MoveCandidate move{tile,
                                 count,
                                 compute_move_cost(world, tile, count),
                                 get_stack_base(world, tile).get_eye_height(count) - world[*player_slot].y,
                                 hitting_count.has_value(),
                                 compute_worst_exposure(world, watchers, tile, count)};
        moves.insert(std::ranges::upper_bound(moves, get_rank(move), {}, get_rank), move);
    }
    return moves;
}

}  // namespace leptoscope::sentinel
