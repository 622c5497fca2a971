// Transforms between world space and the screen.
#pragma once

#include <glm/mat4x4.hpp>

#include <optional>

#include "core/scene/view_settings.hpp"
#include "web/ui/geometry.hpp"

namespace leptoscope::web {

struct Ray {
    vec3 origin{};
    /// A unit vector.
    vec3 direction{0, 0, -1};

    vec3 at(float distance) const { return origin + direction * distance; }
    /// The intersection with the horizontal plane at `height`, if that lies ahead.
    std::optional<vec3> intersect_plane(float height) const;
    /// The distance at which the ray enters the box.
    std::optional<float> intersect_box(vec3 min, vec3 max) const;
};

/// The screen offset, right and down, of one tile along each axis. Only the proportions matter.
struct ScreenAxes {
    vec2 x;
    vec2 y;
    vec2 z;
};

class Projection {
public:
    enum class Kind { parallel, orbit, first_person };

    /// Isometric or top-down.
    static Projection create_parallel(Rect screen, const Camera& camera, const ScreenAxes& axes);
    /// In perspective, with +y to the left of +x as seen from above.
    static Projection create_orbit(Rect screen, const Camera& camera);
    /// Angles are in radians: `yaw` clockwise from +y, `pitch` upward, and `field_of_view` across the shorter side.
    static Projection create_first_person(Rect screen, vec3 eye, float yaw, float pitch, float field_of_view);

    /// Covers `screen` instead, while every point keeps its position.
    void extend_to(Rect screen);

    Kind get_kind() const { return kind_; }
    Rect get_screen() const { return screen_; }
    /// The screen position of the camera's target.
    vec2 get_principal_point() const { return principal_point_; }
    const glm::mat4& get_clip_matrix() const { return clip_matrix_; }
    /// A point or, with w = 0, a direction.
    glm::vec4 get_viewer() const { return viewer_; }

    /// Empty if `point` is behind the eye.
    std::optional<vec2> project_point(vec3 point) const;
    Ray cast_ray(vec2 pixel) const;
    /// The approximate size in pixels of a tile at `point`.
    float compute_tile_size(vec3 point) const;

private:
    static Projection create_perspective(Kind kind, Rect screen, vec3 eye, float yaw, float pitch, float field_of_view,
                                         float near_plane);

    Kind kind_ = Kind::parallel;
    Rect screen_;
    vec2 principal_point_{};
    glm::mat4 clip_matrix_{1};
    glm::vec4 viewer_{};
    /// Pixels per tile; in perspective, at a distance of one tile.
    float scale_ = 1;
    /// The ray through the principal point, and the shift of its origin (parallel) or its direction (perspective) per
    /// pixel.
    Ray principal_ray_;
    vec3 shift_per_pixel_right_{};
    vec3 shift_per_pixel_down_{};
};

inline constexpr float camera_units_per_tile = 256;

/// In tiles.
vec3 get_camera_target(const Camera& camera);

}  // namespace leptoscope::web
