#include "core/sentinel/search/occluder_cache.hpp"

#include <algorithm>

#include "core/sentinel/march.hpp"
#include "core/sentinel/surface.hpp"

namespace leptoscope::sentinel::search {
namespace {

constexpr double epsilon = 1e-6;  // in the ray's favour, against rounding

/// A stack is a set of square posts, each as high as the surface just inside its edge.
void add_post(const World& world, Tile tile, int radius, Span span, std::vector<Obstacle>& obstacles) {
    if (span.get_length() < max_run) return;
    const Surface surface = get_surface(world, tile, {.x = 128 - radius});
    const int contact_margin = surface.material == Material::irregular ? 0 : 1;
    obstacles.push_back({span, surface.height.value + contact_margin - epsilon, span.far});
}

/// A slope is monotonic in x and z, so the lowest point of any box on it is a corner of the box.
Obstacle compute_slope_obstacle(const World& world, const Track& track, Tile tile, Span crossing, double crest) {
    const double near = std::max(crossing.near, std::min(crest - max_run / 2, crossing.far - max_run));
    const Span span{near, near + max_run};
    const auto [a, b, c, d] = world.get_terrain().get_corners(tile);
    const TileOffset lowest_offset = track.get_extreme_offset(tile, span, c + d < a + b, b + c < a + d);
    return {span, get_surface(world, tile, lowest_offset).height.value - epsilon, crest};
}

/// 1 or -1 for the diagonal that rises to a single high corner; 0 if `shape` has none.
int get_ridge_direction(Shape shape) {
    if (shape == Shape::front_left_high || shape == Shape::back_right_high) return 1;
    return shape == Shape::front_right_high || shape == Shape::back_left_high ? -1 : 0;
}

/// Appends the obstacles of `tile` on `track` up to `max_distance`. The viewer's own tile adds none.
void add_obstacles(const World& world, const Track& track, Tile tile, double max_distance,
                   std::vector<Obstacle>& obstacles) {
    const Span search_span{0, max_distance};
    const Span crossing = track.get_inner_span(tile, tile_radius).intersect_with(search_span);
    if (crossing.get_length() < max_run || tile == track.get_origin()) return;

    const Shape shape = world.get_terrain().get_shape(tile);
    if (shape == Shape::flat || is_irregular(shape)) {
        add_post(world, tile, tile_radius, crossing, obstacles);
        if (!world.get_top_slot(tile)) return;
        for (const int radius : {tower_radius, boulder_radius}) {
            add_post(world, tile, radius, track.get_inner_span(tile, radius).intersect_with(search_span), obstacles);
        }
        return;
    }
    obstacles.push_back(compute_slope_obstacle(world, track, tile, crossing, crossing.near));
    obstacles.push_back(compute_slope_obstacle(world, track, tile, crossing, crossing.far));
    if (const int direction = get_ridge_direction(shape); direction != 0) {
        const double ridge = track.find_diagonal_crossing(tile, direction);
        if (ridge > crossing.near && ridge < crossing.far)
            obstacles.push_back(compute_slope_obstacle(world, track, tile, crossing, ridge));
    }
}

constexpr int max_occluder_count = 4;
constexpr double contact_test_margin = 64;  // a line that clears an obstacle by more is not sampled there

}  // namespace

bool OccluderCache::project_occluders(const Track& track, double max_distance, Line highest_line) {
    obstacles_.clear();
    for (auto tile = tiles_.begin(); tile != tiles_.end(); ++tile) {
        add_obstacles(world_, track, *tile, max_distance, obstacles_);
        if (blocks_line(highest_line)) {
            std::iter_swap(tiles_.begin(), tile);
            return false;
        }
    }
    return true;
}

bool OccluderCache::blocks_line(Line line) const {
    for (const Obstacle& obstacle : obstacles_) {
        if (obstacle.blocks_line(line)) return true;
    }
    return false;
}

std::optional<Tile> OccluderCache::find_contact_tile(const CandidateRay& ray) const {
    for (const Obstacle& obstacle : obstacles_) {
        if (ray.line.get_height(obstacle.crest) > obstacle.height + contact_test_margin) continue;
        if (const std::optional<Tile> tile = find_contact_near(ray, obstacle.crest)) return tile;
    }
    return find_contact_near(ray, last_stop_distance_);
}

void OccluderCache::add_occluder(const Track& track, double max_distance, Tile tile) {
    if (std::ranges::find(tiles_, tile) != tiles_.end()) return;
    if (std::ssize(tiles_) == max_occluder_count) tiles_.pop_back();
    tiles_.insert(tiles_.begin(), tile);
    add_obstacles(world_, track, tile, max_distance, obstacles_);
}

std::optional<Tile> OccluderCache::find_contact_near(const CandidateRay& ray, double distance) const {
    const int first_step = static_cast<int>(distance / ray.run);
    for (int step_index = first_step; step_index <= first_step + 1 && step_index < ray.hit_step; ++step_index) {
        const Position position = ray.eye + ray.step * step_index;
        if (position.get_tile() != ray.eye.get_tile() && get_sample(world_, position).touches_surface())
            return position.get_tile();
    }
    return std::nullopt;
}

}  // namespace leptoscope::sentinel::search
