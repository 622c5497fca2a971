#include "core/scene/sentinel/sight_line.hpp"

#include <algorithm>

#include "core/scene/sentinel/gaze_readout.hpp"
#include "core/scene/sentinel/move_candidates.hpp"
#include "core/scene/sentinel/queries.hpp"
#include "core/scene/sentinel/selection.hpp"

namespace leptoscope::sentinel {
namespace {

/// Uses the first boulder count from `min_count` up that hits, or else `fallback_count`.
Result<SightLine> compute_sight_line(const World& world, Tile from, Tile to, int min_count, int fallback_count) {
    if (const auto lowest = create_placement(world, from, 0); !lowest) return std::unexpected(lowest.error());
    SightLine line{.from = from, .to = to, .max_boulders = get_stack_base(world, from).max_boulders};
    for (int count = 0; count <= line.max_boulders; ++count) {
        const Visibility visibility = explain_visibility(*create_placement(world, from, count), to).visibility;
        if (visibility == Visibility::visible) line.hitting_boulder_counts.push_back(count);
    }
    const auto hitting_count = std::ranges::lower_bound(line.hitting_boulder_counts, min_count);
    line.boulder_count = hitting_count == line.hitting_boulder_counts.end() ? fallback_count : *hitting_count;
    const Result<HypotheticalPlacement> placement = create_placement(world, from, line.boulder_count);
    if (!placement) return std::unexpected(placement.error());
    line.placement = *placement;
    line.explanation = explain_visibility(*placement, to);
    return line;
}

}  // namespace

std::optional<Result<SightLine>> compute_picked_sight_line(const Scene& scene) {
    const World& world = scene.get_world();
    const View& view = scene.view;
    if (!view.picked_tile) return std::nullopt;
    if (get_query_category(view) == QueryCategory::sight && view.viewer) {
        const Tile from = world[*view.viewer].tile;
        if (view.query_kind != QueryKind::visible) return compute_sight_line(world, from, *view.picked_tile, 0, 0);
        return compute_sight_line(world, from, *view.picked_tile, max_boulder_count + 1, get_boulder_count(scene));
    }
    const std::optional<Tile> goal = get_goal_tile(scene);
    if (get_query_category(view) != QueryCategory::route || !goal) return std::nullopt;
    const int min_count = view.query_kind == QueryKind::next_move ? count_boulders_on(world, *view.picked_tile) : 0;
    return compute_sight_line(world, *view.picked_tile, *goal, min_count, min_count);
}

std::string describe_occlusion(const World& world, const VisibilityExplanation& explanation) {
    switch (explanation.visibility) {
        case Visibility::below_lowest_pitch:
            return format_text("it lies below the lowest pitch, {}",
                               format_degrees(Angle::from_units(aim_pitches.first).to_signed_degrees()));
        case Visibility::above_the_eye:
            return "it lies above the eye, and a rising gaze can hit only a boulder";
        case Visibility::between_aims:
            return "nothing is in the way, but one position of the sights falls short and the next overshoots";
        default:
            return format_text("a gaze at it {}", describe_ray_end(world, explanation.march));
    }
}

}  // namespace leptoscope::sentinel
