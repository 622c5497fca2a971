#include "core/sentinel/search/visibility_search.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/sentinel/search/aim_ranges.hpp"
#include "core/sentinel/search/target_volume.hpp"

namespace leptoscope::sentinel::search {

/// The state of one query.
struct VisibilitySearch::SearchState {
    VisibilityQuery query;  // `max_boulders` falls to one less than the best hit so far
    StackBase stack_base;
    TargetVolume target_volume;
    std::optional<SearchHit> best_hit{};
    double min_slope = search::get_min_pitch_slope();

    bool is_finished() const { return query.max_boulders < query.min_boulders; }
    Line get_upper_line(int boulder_count, Span target_span) const {
        return target_volume.get_upper_line(stack_base.get_eye_height(boulder_count), target_span);
    }
};

std::optional<SearchHit> VisibilitySearch::find_hit(const VisibilityQuery& query) {
    const Tile from = query.from;
    if (from == query.to || !world_.get_terrain().is_flat(from) || !world_.get_terrain().is_flat(query.to))
        return std::nullopt;
    SearchState state{query, get_stack_base(world_, from), TargetVolume(world_, query.to)};
    if (query.ignores_obstacles) occluders_.clear_occluders();
    state.query.max_boulders = std::min(query.max_boulders, state.stack_base.max_boulders);

    const YawRange yaw_range(from, state.target_volume, state.stack_base.get_eye_height(state.query.min_boulders),
                             state.stack_base.get_eye_height(state.query.max_boulders));
    const auto search_yaw = [&](int offset) {
        const Angle yaw = yaw_range.get_yaw(offset);
        if (!state.is_finished() && query.yaw_filter.value_or(yaw) == yaw)
            search_track(state, Track(from, yaw, yaw_range.min_run));
    };

    // Five yaws spread over the range lower the bound early, which makes the other yaws cheap to refute.
    const int stride = yaw_range.half_width / 3;
    for (const int probe_index : {0, -2, 2, -1, 1}) search_yaw(probe_index * stride);
    for (int offset = -yaw_range.half_width; offset <= yaw_range.half_width && !state.is_finished(); ++offset) {
        if (offset % stride != 0 || std::abs(offset) > 2 * stride) search_yaw(offset);
    }
    return state.best_hit;
}

void VisibilitySearch::search_track(SearchState& state, const Track& track) {
    const Span target_span = track.get_outer_span(state.target_volume.get_tile(), state.target_volume.get_radius());
    int boulder_count = state.query.max_boulders;
    if (target_span.get_length() < 0 ||
        !occluders_.project_occluders(track, target_span.near, state.get_upper_line(boulder_count, target_span)))
        return;

    while (boulder_count > state.query.min_boulders &&
           !occluders_.blocks_line(state.get_upper_line(boulder_count - 1, target_span)))
        --boulder_count;
    for (; boulder_count <= state.query.max_boulders; ++boulder_count) {
        if (const std::optional<Aim> aim = search_pitches(state, track, target_span, boulder_count)) {
            state.best_hit = {boulder_count, *aim};
            state.query.max_boulders = boulder_count - 1;
        }
    }
}

std::optional<Aim> VisibilitySearch::search_pitches(const SearchState& state, const Track& track, Span target_span,
                                                    int boulder_count) {
    const Tile from = state.query.from;
    const Height eye = state.stack_base.get_eye_height(boulder_count);
    const double min_slope = std::max(state.target_volume.get_min_slope(eye, target_span), state.min_slope);
    const auto is_refuted = [&](Line line) { return line.slope < min_slope || occluders_.blocks_line(line); };

    const Line upper_line = state.get_upper_line(boulder_count, target_span);
    if (is_refuted(upper_line)) return std::nullopt;
    for (const Pitch& pitch : get_pitches_below(upper_line.slope)) {
        const Line line{upper_line.eye, pitch.slope};
        if (is_refuted(line)) break;
        const Aim aim = pitch.get_aim(track.get_yaw());
        const Step step = compute_step_vector(aim);
        const std::optional<int> hit_step = state.target_volume.find_hit_step(from, eye, step);
        if (!hit_step) continue;
        if (state.query.ignores_obstacles) return aim;

        const CandidateRay ray{get_tile_centre(from, eye), step, line, std::abs(pitch.run) / 65536.0, *hit_step};
        std::optional<Tile> blocking_tile = occluders_.find_contact_tile(ray);
        if (!blocking_tile) {
            const MarchResult result = march_from_stack(from, boulder_count, aim);
            if (result.hits_tile(state.query.to)) return aim;
            occluders_.record_stop_distance(result.step_count * ray.run);
            blocking_tile = result.get_tile();
        }
        occluders_.add_occluder(track, target_span.near, *blocking_tile);
    }
    return std::nullopt;
}

MarchResult VisibilitySearch::march_from_stack(Tile tile, int boulder_count, Aim aim) {
    if (placement_tile_ && placement_tile_ != tile) placement_.world = world_;
    if (placement_tile_ != tile || placement_boulder_count_ != boulder_count)
        placement_.place_robot(tile, boulder_count);
    placement_tile_ = tile;
    placement_boulder_count_ = boulder_count;
    return march_ray(placement_.world, {placement_.robot, aim});
}

}  // namespace leptoscope::sentinel::search
