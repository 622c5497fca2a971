#include "web/viewport/ground.hpp"

#include <cmath>

namespace leptoscope::web {
namespace {

constexpr float margin = 0.01F;
constexpr float max_ray_length = 4096;

/// The distance along `ray` of its first sample below the surface.
std::optional<float> march_to_surface(const Ground& ground, const Ray& ray, float step, float max_distance) {
    const vec3 min = ground.min - vec3{0, 0, step + margin};
    const vec3 max = ground.max + vec3{0, 0, margin};
    const std::optional<float> entry = ray.intersect_box(min, max);
    if (!entry) return std::nullopt;
    for (int index = 0;; ++index) {
        const float distance = *entry + margin + index * step;
        const vec3 point = ray.at(distance);
        if (distance > max_distance || glm::clamp(point, min, max) != point) return std::nullopt;
        if (ground.get_height(point) >= point.z) return distance;
    }
}

}  // namespace

std::optional<float> Ground::get_height(vec2 point) const {
    const bool is_inside = point.x >= min.x && point.y >= min.y && point.x < max.x && point.y < max.y;
    return is_inside ? sample_height(point) : std::nullopt;
}

std::optional<vec3> Ground::intersect_ray(const Ray& ray) const {
    constexpr float step = 1.0F / 16;
    const std::optional<float> coarse_distance = march_to_surface(*this, ray, step, max_ray_length);
    if (!coarse_distance) return std::nullopt;
    float distance = *coarse_distance;
    for (int iteration = 1; iteration <= 8; ++iteration) {
        const float candidate = distance - step / (1 << iteration);
        if (get_height(ray.at(candidate)) >= ray.at(candidate).z) distance = candidate;
    }
    const vec2 point = ray.at(distance);
    return vec3{point, *get_height(point)};
}

bool Ground::is_occluded(vec3 point, const Projection& projection) const {
    const glm::vec4 viewer = projection.get_viewer();
    const vec3 to_viewer = vec3(viewer) - point * viewer.w;
    const float max_distance = viewer.w == 0 ? max_ray_length : glm::length(to_viewer);
    const Ray ray{point + vec3{0, 0, 0.05F}, glm::normalize(to_viewer)};
    for (const auto& [low, high] : obstacles) {
        // A cheap rejection test: nearly all obstacles lie well to one side of the ray.
        const float lateral_offset = (low.x - point.x) * ray.direction.y - (low.y - point.y) * ray.direction.x;
        if (std::abs(lateral_offset) > high.x - low.x + high.y - low.y) continue;
        if (ray.intersect_box(low, high).value_or(max_distance) < max_distance && !Rect{low, high}.contains(point)) {
            return true;
        }
    }
    return march_to_surface(*this, ray, 0.4F, max_distance).has_value();
}

}  // namespace leptoscope::web
