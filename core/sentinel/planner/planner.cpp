#include "core/sentinel/planner/planner.hpp"

#include <algorithm>
#include <array>

#include "core/sentinel/game/replay.hpp"
#include "core/sentinel/planner/beam_search.hpp"
#include "core/sentinel/planner/route_guide.hpp"

namespace leptoscope::sentinel {
namespace {

using planner::ScoreWeights;

/// For an effort of 1, in units of work.
constexpr std::int64_t default_budget = 5'000'000;
constexpr std::int64_t progress_interval = 20'000;

/// Most landscapes yield to the first, narrow searches. The later widths repeat, which bounds the memory in use.
constexpr std::array initial_widths{4, 8, 16};
constexpr std::array repeated_widths{32, 32, 32, 100};

// Each failed search steers the next ones away from the tiles that it stood on.
constexpr int failed_tile_penalty = 350;
constexpr int penalty_retention_percent = 85;

struct Strategy {
    ScoreWeights weights;
    int same_tile_penalty;
};

/// Successive searches take these in turn.
constexpr std::array<Strategy, 5> strategies{{
    {{.aim_tolerance = 100}, 500},
    {{.energy = 140, .safety = 130, .aim_tolerance = 40, .safe_duration = 10}, 800},
    {{.safety = 80, .watchers = 150}, 500},
    {{.energy = 60, .height = 60, .safe_duration = 40}, 1200},
    {{.energy = 50, .safety = 60}, 1200},
}};

struct Stage {
    PlanStage stage;
    planner::PlayRules rules;
    int budget_share;  // relative to the stages that remain
};

int get_beam_width(std::size_t round) {
    if (round < initial_widths.size()) return initial_widths[round];
    return repeated_widths[(round - initial_widths.size()) % repeated_widths.size()];
}

/// Among routes that are not robust, a clean one is far likelier to win on the real machine, so it is tried first.
std::vector<Stage> list_stages(const PlanOptions& options) {
    using enum planner::RouteQuality;
    std::vector<Stage> stages{{PlanStage::robust, {options.pace, robust}, 14},
                              {PlanStage::any_win, {options.pace, clean}, 3},
                              {PlanStage::any_win, {options.pace, any}, 3}};
    for (const int pace : {machine_pace, mouse_pace}) {
        if (!options.allows_faster_pace || pace >= options.pace) continue;
        stages.push_back({PlanStage::faster_pace, {pace, robust}, 1});
        stages.push_back({PlanStage::faster_pace, {pace, any}, 1});
    }
    return stages;
}

/// The player's own tile if it has a tower, then the Sentinel's, then any.
std::optional<Tile> find_goal(const Game& game) {
    const World& world = game.get_world();
    std::vector<Slot> slots = world.list_slots();
    if (const auto sentinel = game.get_state().sentinel_slot; sentinel && world.contains_slot(*sentinel)) {
        slots.insert(slots.begin(), *sentinel);
    }
    slots.insert(slots.begin(), *world.get_player_slot());
    const auto slot = std::ranges::find_if(slots, [&](Slot slot) { return world.has_tower(world[slot].tile); });
    return slot == slots.end() ? std::nullopt : std::optional(world[*slot].tile);
}

class Planner {
public:
    Planner(const Game& game, Tile goal, const PlanOptions& options, const ProgressCallback& on_progress)
        : game_(game), options_(options), on_progress_(on_progress), cache_(game, goal, work_) {}

    PlanResult plan_route() {
        const std::vector<Stage> stages = list_stages(options_);
        int remaining_shares = 0;
        for (const Stage& stage : stages) remaining_shares += stage.budget_share;
        for (const Stage& stage : stages) {
            const std::int64_t work_limit = work_ + (get_budget() - work_) * stage.budget_share / remaining_shares;
            remaining_shares -= stage.budget_share;
            if (auto route = search_stage(stage, work_limit)) return {PlanStatus::found, std::move(route), work_};
            if (is_cancelled_) return {PlanStatus::cancelled, std::nullopt, work_};
        }
        return {PlanStatus::not_found, std::nullopt, work_};
    }

private:
    std::int64_t get_budget() const { return default_budget * options_.effort; }

    std::optional<PlannedRoute> search_stage(const Stage& stage, std::int64_t work_limit) {
        const std::function<bool()> should_continue = [&] {
            return report_progress(stage.stage) && work_ < work_limit;
        };
        planner::BeamSettings settings{stage.rules};
        for (std::size_t round = 0; should_continue(); ++round) {
            settings.width = get_beam_width(round);
            settings.weights = strategies[round % strategies.size()].weights;
            settings.same_tile_penalty = strategies[round % strategies.size()].same_tile_penalty;
            planner::BeamResult result = run_beam_search(game_, cache_, settings, work_, should_continue);
            if (auto route = verify_route(std::move(result.steps), stage.rules.pace)) return route;
            if (result.is_exhaustive) break;
            for (const Tile tile : every_tile) {
                int& penalty = settings.tile_penalties[tile];
                penalty =
                    penalty * penalty_retention_percent / 100 + (result.expanded_tiles[tile] ? failed_tile_penalty : 0);
            }
        }
        return std::nullopt;
    }

    /// Returns false once the search has been cancelled.
    bool report_progress(PlanStage stage) {
        if (on_progress_ && !is_cancelled_ && work_ >= next_progress_work_) {
            next_progress_work_ = work_ + progress_interval;
            const double fraction = static_cast<double>(work_) / static_cast<double>(get_budget());
            is_cancelled_ = !on_progress_({stage, std::min(fraction, 1.0)});
        }
        return !is_cancelled_;
    }

    /// Centres the aims, and then replays the route by the rules.
    std::optional<PlannedRoute> verify_route(std::vector<RouteStep> steps, int pace) const {
        if (steps.empty()) return std::nullopt;
        centre_route_aims(game_, steps);
        const ReplayResult result = replay_route(game_, steps, pace);
        if (result.verdict != RouteVerdict::won || result.first_early_step) return std::nullopt;
        const bool is_robust = is_robust_route(game_, steps);
        return PlannedRoute{std::move(steps), pace, is_robust};
    }

    const Game& game_;
    PlanOptions options_;
    const ProgressCallback& on_progress_;
    std::int64_t work_ = 0;
    std::int64_t next_progress_work_ = 0;
    bool is_cancelled_ = false;
    planner::VisibilityCache cache_;
};

}  // namespace

PlanResult plan_route(const Game& game, const PlanOptions& options, const ProgressCallback& on_progress) {
    if (!game.is_playing()) return {PlanStatus::game_over};
    if (!game.get_world().get_player_slot()) return {PlanStatus::no_player};
    const std::optional<Tile> goal = find_goal(game);
    if (!goal) return {PlanStatus::no_tower};
    const PlanOptions clamped{std::clamp(options.pace, min_pace, max_pace), std::clamp(options.effort, 1, max_effort),
                              options.allows_faster_pace};
    return Planner(game, *goal, clamped, on_progress).plan_route();
}

}  // namespace leptoscope::sentinel
