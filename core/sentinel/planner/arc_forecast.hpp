// When each watcher's arc will cover a tile, assuming that nothing delays it, and so how long a stack there can last.
#pragma once

#include <span>
#include <vector>

#include "core/sentinel/planner/visibility_cache.hpp"

namespace leptoscope::sentinel::planner {

/// Later than any frame of a plan, and safe to add to.
inline constexpr int no_deadline = 100'000'000;

/// The frames during which one watcher may have a tile in its arc, in any of the game's variants.
struct ArcPass {
    int first_frame = 0;
    int last_frame = 0;
    int watcher_index = 0;
    Facing facing;
};

/// A robot on some boulders, over time.
struct StackOccupancy {
    Tile tile;
    ViewpointExposure robot;
    WatcherMask boulder_watchers = 0;  ///< Those that fully see any of the boulders.
    int boulder_removal_frames = 0;    ///< What absorbing the boulders takes once the robot has gone.
    int creation_frame = 0;            ///< Of the robot.
    int entry_frame = no_deadline;     ///< Of the player. Partial exposure matters only from then on.
};

struct Deadlines {
    int incident_frame = no_deadline;  ///< Of the first drain or meanie, if the stack is left as it is.
    int removal_frame = no_deadline;   ///< By which the robot must be absorbed, if its boulders are to follow unharmed.
};

class ArcForecast {
public:
    /// `variants` differ only in their watchers' timing. `cache` must outlive the forecast.
    ArcForecast(std::span<const Game> variants, VisibilityCache& cache);

    WatcherMask get_standing_watchers() const { return standing_watchers_; }

    /// Replaces `passes` with the next pass over `tile` of each of `watchers`.
    void find_passes(Tile tile, WatcherMask watchers, std::vector<ArcPass>& passes) const;
    /// Counts only those of `passes` that `watchers` make.
    Deadlines compute_deadlines(std::span<const ArcPass> passes, const StackOccupancy& stack,
                                WatcherMask watchers) const;
    /// Whether a watcher with `facing` would find a tree to turn into a meanie against a robot on `tile`.
    bool has_meanie_tree(int watcher_index, Facing facing, Tile tile) const;

private:
    struct TurnTimes {
        Facing facing;
        int next_look_frame = 0;
        int earliest_turn_frame = 0;
        int latest_turn_frame = 0;  // later if a lock may hold the watcher
        int period = 0;
    };

    struct Tree {
        Tile tile;
        WatcherMask watchers = 0;
    };

    const VisibilityCache& cache_;
    int variant_count_;
    WatcherMask standing_watchers_ = 0;
    std::vector<TurnTimes> turn_times_;  // by watcher, then by variant
    std::vector<Tree> trees_;
};

/// The frame of a locked watcher's next drain or meanie search.
int compute_lock_expiry_frame(const GameState& state, const WatcherState& watcher);

}  // namespace leptoscope::sentinel::planner
