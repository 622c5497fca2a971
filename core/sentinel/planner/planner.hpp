// Plans a route that wins, from the start of a game or from any moment of it.
//
// The search is heuristic: finding no route does not show that none exists. Its budget counts work rather than time,
// so the same input gives the same route on every machine.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "core/sentinel/game/game.hpp"

namespace leptoscope::sentinel {

inline constexpr int max_effort = 100;

struct PlanOptions {
    int pace = human_pace;  ///< `min_pace` to `max_pace`.
    int effort = 1;  ///< 1 to `max_effort`: a multiple of the default budget, which takes a few seconds to exhaust.
    /// If no route is found at `pace`, also tries those of `machine_pace` and `mouse_pace` that are faster.
    bool allows_faster_pace = false;
};

/// In the order tried.
enum class PlanStage : std::uint8_t { robust, any_win, faster_pace };

struct PlanProgress {
    PlanStage stage = PlanStage::robust;
    double fraction = 0;  ///< Of the whole budget, 0 to 1. Most searches end long before 1.
};

/// Called about every 10 ms of work. Returning false cancels the search.
using ProgressCallback = std::function<bool(PlanProgress)>;

struct PlannedRoute {
    std::vector<RouteStep> steps;  ///< From the game's current frame on. They have been replayed to a win.
    int pace = human_pace;         ///< Lower than the requested pace only if `allows_faster_pace`.
    bool is_robust = false;        ///< By `is_robust_route`. If false, the real game may differ.
};

enum class PlanStatus : std::uint8_t { found, not_found, cancelled, game_over, no_player, no_tower };

struct PlanResult {
    PlanStatus status = PlanStatus::not_found;
    std::optional<PlannedRoute> route{};  ///< Present if `status` is `found`.
    std::int64_t work = 0;                ///< Spent, in units of roughly half a microsecond.
};

PlanResult plan_route(const Game& game, const PlanOptions& options = {}, const ProgressCallback& on_progress = {});

}  // namespace leptoscope::sentinel
