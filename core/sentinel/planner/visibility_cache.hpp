// What can be seen from, and who can see, each viewpoint where the player might stand. Computed on demand, on the world
// without its robots and boulders, so the answers only guide the search, and every move is then simulated.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "core/sentinel/game/game.hpp"
#include "core/sentinel/gaze_heights.hpp"

namespace leptoscope::sentinel::planner {

/// Bit i stands for `GameState::watchers[i]`.
using WatcherMask = std::uint64_t;

constexpr WatcherMask get_watcher_bit(int watcher_index) { return WatcherMask{1} << watcher_index; }

/// A robot on some boulders, or the object at that index of a stack.
struct Viewpoint {
    Tile tile;
    int boulder_count = 0;
};

/// The viewpoint of the object in `slot`.
Viewpoint get_viewpoint(const World& world, Slot slot);

struct VisibleTile {
    Tile tile;
    Aim aim;
};

struct VisibilitySummary {
    std::vector<VisibleTile> tiles;
    int max_level = 0;                          ///< Of those tiles.
    int min_goal_boulders = max_boulder_count;  ///< The fewest boulders from which one of them sees the goal.
    bool sees_goal = false;
};

/// The watchers that would see a viewpoint if they faced it.
struct ViewpointExposure {
    WatcherMask full = 0;
    WatcherMask partial = 0;
    WatcherMask screened = 0;  ///< Those that would pass over a robot there, because of a tree.
};

/// Exact for `world`, among the `watchers` that still stand.
ViewpointExposure compute_viewpoint_exposure(const World& world, const std::vector<WatcherState>& watchers,
                                             Viewpoint viewpoint);

class VisibilityCache {
public:
    /// `goal` is the tile of a tower. The cost of each computation is added to `work`, which must outlive the cache.
    VisibilityCache(const Game& game, Tile goal, std::int64_t& work);

    Tile get_goal() const { return goal_; }
    Height get_goal_height() const { return goal_height_; }
    /// The fewest boulders on `tile` from which the goal can be hit.
    std::optional<int> get_goal_boulders(Tile tile) const { return goal_boulders_[tile]; }
    Height get_eye_height(Viewpoint viewpoint) const {
        return base_heights_[viewpoint.tile] + compute_gaze_height(viewpoint.boulder_count);
    }

    const VisibilitySummary& get_visibility(Viewpoint viewpoint);
    /// Null if `get_visibility` has not computed it.
    const VisibilitySummary* find_visibility(Viewpoint viewpoint) const {
        return entries_[get_index(viewpoint)].visibility.get();
    }
    const ViewpointExposure& get_exposure(Viewpoint viewpoint);

    Facing get_bearing(int watcher_index, Tile tile) const { return watchers_[watcher_index].bearings[tile]; }
    int get_turn(int watcher_index) const { return world_[watcher_states_[watcher_index].slot].turn_timing.turn; }
    /// The turns that a watcher with `facing` makes before `bearing` is in its arc, or -1 if it never is.
    int count_turns_to(int watcher_index, Facing facing, Facing bearing) const {
        return watchers_[watcher_index].turn_counts[Facing::from_units(bearing.raw - facing.raw).raw];
    }

private:
    struct Entry {
        std::unique_ptr<VisibilitySummary> visibility;
        std::optional<ViewpointExposure> exposure;
    };

    struct WatcherTables {
        TileMap<Facing> bearings;
        std::array<std::int16_t, 256> turn_counts{};  // by bearing minus facing
    };

    static int get_index(Viewpoint viewpoint) {
        return (viewpoint.boulder_count * tiles_per_side + viewpoint.tile.z) * tiles_per_side + viewpoint.tile.x;
    }

    World world_;
    std::vector<WatcherState> watcher_states_;
    Tile goal_;
    Height goal_height_;
    BoulderMap goal_boulders_;
    TileMap<Height> base_heights_;
    std::vector<WatcherTables> watchers_;
    std::vector<Entry> entries_;
    std::int64_t& work_;
};

}  // namespace leptoscope::sentinel::planner
