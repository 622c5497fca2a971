#include "web/viewport/projection.hpp"

#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>

namespace leptoscope::web {
namespace {

constexpr float camera_units_per_turn = 1024;
constexpr float orbit_field_of_view = 0.55F;
constexpr float far_plane = 2048;
constexpr float min_depth = 0.05F;

float get_shorter_side(Rect screen) { return std::max(std::min(screen.width(), screen.height()), 1.0F); }

vec3 compute_direction(float yaw, float pitch) {
    return {std::sin(yaw) * std::cos(pitch), std::cos(yaw) * std::cos(pitch), std::sin(pitch)};
}

/// The matrix row that gives `dot(axis, point - origin) + offset`.
glm::vec4 make_row(vec3 axis, vec3 origin, float offset = 0) { return {axis, offset - glm::dot(axis, origin)}; }

}  // namespace

std::optional<vec3> Ray::intersect_plane(float height) const {
    const float distance = (height - origin.z) / direction.z;
    return std::isfinite(distance) && distance >= 0 ? std::optional(at(distance)) : std::nullopt;
}

std::optional<float> Ray::intersect_box(vec3 min, vec3 max) const {
    const vec3 to_min = (min - origin) / direction;
    const vec3 to_max = (max - origin) / direction;
    const vec3 entries = glm::min(to_min, to_max);
    const vec3 exits = glm::max(to_min, to_max);
    const float entry = std::max({entries.x, entries.y, entries.z, 0.0F});
    return entry <= std::min({exits.x, exits.y, exits.z}) ? std::optional(entry) : std::nullopt;
}

vec3 get_camera_target(const Camera& camera) { return vec3{camera.x, camera.y, camera.height} / camera_units_per_tile; }

Projection Projection::create_parallel(Rect screen, const Camera& camera, const ScreenAxes& axes) {
    Projection projection;
    projection.screen_ = screen;
    projection.principal_point_ = screen.center();
    projection.scale_ = get_shorter_side(screen) * camera_units_per_tile / camera.span;
    const float axis_scale = projection.scale_ / glm::length(axes.x);
    const vec3 right = vec3{axes.x.x, axes.y.x, axes.z.x} * axis_scale;
    const vec3 down = vec3{axes.x.y, axes.y.y, axes.z.y} * axis_scale;
    // The one direction that does not move a point on the screen.
    const vec3 normal = glm::normalize(glm::cross(right, down));
    const vec3 forward = normal.z < 0 ? normal : -normal;

    const vec3 target = get_camera_target(camera);
    const vec2 half_size = glm::max(screen.size(), 1.0F) / 2.0F;
    projection.clip_matrix_ =
        glm::transpose(glm::mat4{make_row(right / half_size.x, target), make_row(-down / half_size.y, target),
                                 make_row(forward / far_plane, target), glm::vec4{0, 0, 0, 1}});
    projection.viewer_ = {-forward, 0};
    // Rays start on a horizontal plane above everything, so a pixel is a step along the ground.
    constexpr float start_height = 96;
    const glm::mat2 screen_to_ground = glm::inverse(glm::mat2{axes.x * axis_scale, axes.y * axis_scale});
    projection.principal_ray_ = {target + forward * ((start_height - target.z) / forward.z), forward};
    projection.shift_per_pixel_right_ = {screen_to_ground[0], 0};
    projection.shift_per_pixel_down_ = {screen_to_ground[1], 0};
    return projection;
}

Projection Projection::create_orbit(Rect screen, const Camera& camera) {
    const float yaw = camera.yaw * full_turn / camera_units_per_turn;
    const float pitch = -camera.pitch * full_turn / camera_units_per_turn;
    const float distance = camera.span / camera_units_per_tile / 2 / std::tan(orbit_field_of_view / 2);
    const vec3 eye = get_camera_target(camera) - compute_direction(yaw, pitch) * distance;
    return create_perspective(Kind::orbit, screen, eye, yaw, pitch, orbit_field_of_view, distance / 32);
}

Projection Projection::create_first_person(Rect screen, vec3 eye, float yaw, float pitch, float field_of_view) {
    return create_perspective(Kind::first_person, screen, eye, yaw, pitch, field_of_view, min_depth);
}

Projection Projection::create_perspective(Kind kind, Rect screen, vec3 eye, float yaw, float pitch, float field_of_view,
                                          float near_plane) {
    const vec3 forward = compute_direction(yaw, pitch);
    const vec3 right{std::cos(yaw), -std::sin(yaw), 0};
    const vec3 up = glm::cross(right, forward);

    Projection projection;
    projection.kind_ = kind;
    projection.screen_ = screen;
    projection.principal_point_ = screen.center();
    projection.scale_ = get_shorter_side(screen) / 2 / std::tan(field_of_view / 2);
    const vec2 focal_length = projection.scale_ * 2.0F / glm::max(screen.size(), 1.0F);
    // The far plane is at infinity.
    projection.clip_matrix_ =
        glm::transpose(glm::mat4{make_row(right * focal_length.x, eye), make_row(up * focal_length.y, eye),
                                 make_row(forward, eye, -2 * near_plane), make_row(forward, eye)});
    projection.viewer_ = {eye, 1};
    projection.principal_ray_ = {eye, forward};
    projection.shift_per_pixel_right_ = right / projection.scale_;
    projection.shift_per_pixel_down_ = -up / projection.scale_;
    return projection;
}

void Projection::extend_to(Rect screen) {
    if (screen == screen_) return;
    const vec2 scale = screen_.size() / screen.size();
    const vec2 offset = 2.0F * (screen_.center() - screen.center()) / screen.size();
    clip_matrix_ =
        glm::mat4{{scale.x, 0, 0, 0}, {0, scale.y, 0, 0}, {0, 0, 1, 0}, {offset.x, -offset.y, 0, 1}} * clip_matrix_;
    screen_ = screen;
}

std::optional<vec2> Projection::project_point(vec3 point) const {
    const glm::vec4 clip = clip_matrix_ * glm::vec4{point, 1};
    if (clip.w < min_depth) return std::nullopt;
    return screen_.at(vec2{clip.x, -clip.y} / clip.w / 2.0F + 0.5F);
}

Ray Projection::cast_ray(vec2 pixel) const {
    const vec2 offset = pixel - principal_point_;
    const vec3 shift = shift_per_pixel_right_ * offset.x + shift_per_pixel_down_ * offset.y;
    if (kind_ == Kind::parallel) return {principal_ray_.origin + shift, principal_ray_.direction};
    return {principal_ray_.origin, glm::normalize(principal_ray_.direction + shift)};
}

float Projection::compute_tile_size(vec3 point) const {
    return scale_ / std::max((clip_matrix_ * glm::vec4{point, 1}).w, min_depth);
}

}  // namespace leptoscope::web
