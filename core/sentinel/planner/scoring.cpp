#include "core/sentinel/planner/scoring.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace leptoscope::sentinel::planner {
namespace {

struct Knot {
    int input;
    int output;
};

/// Piecewise linear between `knots`, and constant beyond them.
int interpolate_knots(std::span<const Knot> knots, int input) {
    if (input <= knots.front().input) return knots.front().output;
    for (std::size_t index = 1; index < knots.size(); ++index) {
        const auto [low, high] = std::pair(knots[index - 1], knots[index]);
        if (input > high.input) continue;
        return low.output + (high.output - low.output) * (input - low.input) / (high.input - low.input);
    }
    return knots.back().output;
}

/// By half-units of energy. Five units buy a robot on one boulder, which is the least that gains height.
constexpr std::array<Knot, 7> energy_scores{
    {{0, -3900}, {6, -2100}, {10, -1200}, {18, 0}, {28, 1000}, {44, 1800}, {128, 3000}}};
/// By the frames, at a pace of 100, that remain for leaving the current tile. The quickest departure takes about 900.
constexpr std::array<Knot, 6> slack_scores{
    {{-1000, -6000}, {600, -4000}, {1000, -2200}, {1500, -900}, {2200, -300}, {4000, 0}}};
/// By the frames, at a pace of 100, until a leftover that the player cannot hit is drained.
constexpr std::array<Knot, 4> unreachable_scores{{{1000, -6000}, {2500, -3000}, {6000, -1500}, {30'000, 0}}};

constexpr int watcher_score = -900;
constexpr int narrow_aim_score = -1000;
// Beyond the energy lost: each makes the real game likelier to depart from the route, and a hyperspace makes it
// certain.
constexpr int drain_score = -100;
constexpr int hyperspace_score = -3000;
/// About one revolution of a watcher.
constexpr int max_safe_duration_frames = 8000;
/// More tiles in sight than this add no useful choice.
constexpr int max_scored_tile_count = 80;
/// An eye any higher above the goal gains nothing.
constexpr Height gaze_margin{224};

int score_height(Viewpoint viewpoint, const VisibilityCache& cache) {
    const int goal_level = cache.get_goal_height().value / height_per_level;
    const int eye = std::min(cache.get_eye_height(viewpoint), cache.get_goal_height() + gaze_margin).value;
    const int eye_level = eye / height_per_level;

    // Until the visibility is known, assume that it takes in the highest ground below the eye.
    VisibilitySummary estimate{.max_level = std::min(eye_level, goal_level - 1)};
    estimate.min_goal_boulders = 2 * (goal_level - estimate.max_level) - 1;
    estimate.sees_goal =
        cache.get_goal_boulders(viewpoint.tile).value_or(max_boulder_count + 1) <= viewpoint.boulder_count;
    const VisibilitySummary* const known = cache.find_visibility(viewpoint);
    const VisibilitySummary& visibility = known != nullptr ? *known : estimate;

    const int climb = 700 * eye_level + 300 * eye / height_per_level;
    if (visibility.sees_goal) return climb + 600 * (goal_level - 1) + 2000;
    const int missing_tile_count =
        known != nullptr ? std::max(max_scored_tile_count - static_cast<int>(known->tiles.size()), 0) : 0;
    return climb - 10 * missing_tile_count + 500 * std::max(visibility.max_level, eye_level - 3) +
           100 * (goal_level - 1) - 120 * std::min(visibility.min_goal_boulders, 16);
}

}  // namespace

int compute_score(const PositionSummary& position, const VisibilityCache& cache, PlayRules rules,
                  ScoreWeights weights) {
    const Leftovers& leftovers = position.leftovers;
    const auto normalize_frames = [&](int frames) { return std::min(frames, 1'000'000) * 100 / rules.pace; };

    // The boulders under the player count for half: they come back only after the next move has been paid for.
    const int half_units = 2 * position.energy + 2 * position.viewpoint.boulder_count;
    const auto score_energy = [&](int extra) {
        return interpolate_knots(energy_scores, half_units + 2 * extra) * weights.energy / 100;
    };
    int energy = score_energy(leftovers.recoverable_energy) - normalize_frames(leftovers.recovery_frames) * 4 / 5;
    const bool must_recover = rules.must_be_clean() && leftovers.recovery_deadline < no_deadline;
    const bool will_recover = must_recover || energy > score_energy(0);
    if (!will_recover) energy = score_energy(0);

    const int departure_frame = position.frame + (will_recover ? leftovers.recovery_frames : 0);
    int safety = interpolate_knots(slack_scores, normalize_frames(position.deadlines.removal_frame - departure_frame));
    const int stay_frames = std::clamp(position.deadlines.removal_frame - position.frame, 0, max_safe_duration_frames);
    safety += stay_frames * weights.safe_duration / 100;
    if (rules.must_be_clean()) {
        safety +=
            interpolate_knots(unreachable_scores, normalize_frames(leftovers.unreachable_deadline - position.frame));
    } else {
        safety = safety * 2 / 3;
    }

    const int chance =
        drain_score * position.counters.drain_count + hyperspace_score * position.counters.hyperspace_count;
    return energy + chance +
           (safety * weights.safety + score_height(position.viewpoint, cache) * weights.height +
            watcher_score * position.watcher_count * weights.watchers +
            narrow_aim_score * position.narrow_aim_count * weights.aim_tolerance) /
               100;
}

}  // namespace leptoscope::sentinel::planner
