// The planner's estimate of how good a position is. One point is worth about one frame at a pace of 100.
#pragma once

#include "core/sentinel/planner/arc_forecast.hpp"
#include "core/sentinel/planner/moves.hpp"

namespace leptoscope::sentinel::planner {

/// The player's robots and boulders on tiles other than its own.
struct Leftovers {
    int recoverable_energy = 0;              ///< In the stacks that the player can hit.
    int recovery_frames = 0;                 ///< To absorb those.
    int recovery_deadline = no_deadline;     ///< By which the first of those must go.
    int unreachable_deadline = no_deadline;  ///< When a watcher drains one of the others.
};

/// What the score depends on, measured after a move or predicted before it.
struct PositionSummary {
    int frame = 0;
    Viewpoint viewpoint{};
    int energy = 0;
    int watcher_count = 0;
    Deadlines deadlines{};  ///< Of the player's own stack.
    Leftovers leftovers{};
    GameCounters counters{};
    int narrow_aim_count = 0;
};

/// Percentages that scale the terms of the score, so that successive searches differ.
struct ScoreWeights {
    int energy = 100;
    int safety = 100;
    int watchers = 100;
    int height = 100;
    int aim_tolerance = 0;
    int safe_duration = 0;  ///< Points for each 100 frames that the player could stay, beyond those that leaving needs.
};

/// Higher is better. The passing of time is not counted.
int compute_score(const PositionSummary& position, const VisibilityCache& cache, PlayRules rules, ScoreWeights weights);

/// The frames that `action_count` creations or absorptions take if they keep the aim of the one before.
constexpr int estimate_repeat_frames(int action_count, int pace) { return 200 * action_count * pace / 100; }

/// About how long aiming at a stack of `object_count` objects and absorbing them takes.
constexpr int estimate_absorb_frames(int object_count, int pace) {
    return object_count == 0 ? 0 : (160 + 220 * object_count) * pace / 100;
}

}  // namespace leptoscope::sentinel::planner
