#include "web/viewport/camera_control.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>

namespace leptoscope::web {
namespace {

/// Returns the integer part of `remainder + amount`, and leaves the rest in `remainder`.
vec2 accumulate(vec2& remainder, vec2 amount) {
    const vec2 integer_part = glm::round(remainder + amount);
    remainder += amount - integer_part;
    return integer_part;
}

std::int32_t round_and_clamp(float value, Bounds bounds) {
    return static_cast<std::int32_t>(
        std::clamp(std::round(value), static_cast<float>(bounds.low), static_cast<float>(bounds.high)));
}

void set_target(Camera& camera, vec3 target) {
    camera.x = round_and_clamp(target.x * camera_units_per_tile, camera_position_bounds);
    camera.y = round_and_clamp(target.y * camera_units_per_tile, camera_position_bounds);
    camera.height = round_and_clamp(target.z * camera_units_per_tile, camera_position_bounds);
}

}  // namespace

void CameraControl::pan(Camera& camera, const Projection& projection, const Ground& ground, vec2 pixels) {
    // The derivative at the principal point, so that a drag toward the horizon does not accelerate.
    const vec3 target = get_camera_target(camera);
    const auto unproject = [&](vec2 offset) {
        return vec2(
            projection.cast_ray(projection.get_principal_point() + offset).intersect_plane(target.z).value_or(target));
    };
    const vec2 tiles = (unproject({0, 0}) - unproject({4, 0})) / 4.0F * pixels.x +
                       (unproject({0, 0}) - unproject({0, 4})) / 4.0F * pixels.y;
    const vec2 new_target = glm::clamp(vec2(target) + tiles, glm::min(vec2(ground.min), vec2(target)),
                                       glm::max(vec2(ground.max), vec2(target)));
    const vec2 delta = accumulate(pan_remainder_, (new_target - vec2(target)) * camera_units_per_tile);
    camera.x = round_and_clamp(camera.x + delta.x, camera_position_bounds);
    camera.y = round_and_clamp(camera.y + delta.y, camera_position_bounds);
}

void CameraControl::orbit(Camera& camera, vec2 pixels) {
    const vec2 delta = accumulate(orbit_remainder_, pixels * 0.9F);
    camera.yaw = (camera.yaw + static_cast<std::int32_t>(delta.x)) & camera_yaw_bounds.high;
    camera.pitch = round_and_clamp(camera.pitch + delta.y, camera_pitch_bounds);
}

void CameraControl::zoom(Camera& camera, const Projection& projection, const Ground& ground, float factor, vec2 pixel) {
    const float old_span = camera.span;
    const float max_span = std::max(old_span, 2 * glm::length(ground.max - ground.min) * camera_units_per_tile);
    camera.span = round_and_clamp(std::min(old_span / factor, max_span), camera_span_bounds);
    pan(camera, projection, ground, (projection.get_principal_point() - pixel) * (1 - camera.span / old_span));
}

void CameraControl::reveal_point(Camera& camera, const Projection& projection, const Ground& ground, vec3 point) {
    const Rect screen = projection.get_screen();
    const Rect central_box = screen.inset(screen.size() * 0.15F);
    const std::optional<vec2> position = projection.project_point(point);
    if (!position || !screen.contains(*position)) return set_target(camera, point);
    const vec2 pixels = glm::clamp(*position, central_box.min, central_box.max) - *position;
    if (pixels != vec2{}) pan(camera, projection, ground, pixels);
}

void fit_camera(Camera& camera, const Projection& projection, const Ground& ground) {
    // An imported map is a diamond, so the corners of its bounding box may have no ground.
    constexpr int sample_count = 48;
    constexpr float fill_ratio = 0.88F;
    Rect extent{vec2{FLT_MAX}, vec2{-FLT_MAX}};
    vec3 sum{};
    int hit_count = 0;
    bool is_behind_eye = false;
    for (int index = 0; index < sample_count * sample_count; ++index) {
        const vec2 fraction = (vec2{index % sample_count, index / sample_count} + 0.01F) / (sample_count - 0.98F);
        const vec2 point = Rect{ground.min, ground.max}.at(fraction);
        const std::optional<float> height = ground.get_height(point);
        if (!height) continue;
        sum += vec3{point, *height};
        ++hit_count;
        const std::optional<vec2> position = projection.project_point({point, *height});
        is_behind_eye |= !position;
        if (position) extent = {glm::min(extent.min, *position), glm::max(extent.max, *position)};
    }
    if (hit_count == 0) return;
    const vec3 centroid = sum / static_cast<float>(hit_count);
    const Rect screen = projection.get_screen();
    const vec2 ratios = extent.size() / (glm::max(screen.size(), 1.0F) * fill_ratio);
    float scale = is_behind_eye ? 2 : std::max(ratios.x, ratios.y);
    const bool is_parallel = projection.get_kind() == Projection::Kind::parallel;
    // In perspective the extent is far from linear in the span while the eye is near the ground.
    if (!is_parallel) scale = std::pow(std::clamp(scale, 0.25F, 4.0F), 0.7F);
    const bool can_center = is_parallel || (scale > 0.8F && scale < 1.25F);
    set_target(camera, can_center ? projection.cast_ray(extent.center()).intersect_plane(centroid.z).value_or(centroid)
                                  : centroid);
    camera.span = round_and_clamp(camera.span * scale, camera_span_bounds);
}

}  // namespace leptoscope::web
