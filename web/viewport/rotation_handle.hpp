// A handle on a horizontal ring around an object, dragged to rotate it.
#pragma once

#include <cmath>
#include <optional>

#include "web/viewport/viewport.hpp"

namespace leptoscope::web {

struct RotationHandle {
    vec3 center;
    /// A unit vector.
    vec2 forward;
    float radius;

    vec3 get_position() const { return center + vec3{forward * radius, 0}; }

    void draw(const Viewport& viewport, Color color) const {
        if (!viewport.is_interactive) return;
        viewport.draw_circle(center, radius, color.with_opacity(0.6F), 1.25F);
        viewport.draw_line(center + vec3{forward * radius * 0.4F, 0}, get_position(), color, 2);
        viewport.draw_handle(get_position(), color);
    }

    /// From `center` to the pointer, in the ring's plane. Within three pixels of an axis it snaps to that axis.
    std::optional<vec2> compute_drag_direction(const Viewport& viewport) const {
        const std::optional<vec3> point = viewport.pointer.ray.intersect_plane(center.z);
        if (!point) return std::nullopt;
        vec2 direction = *point - center;
        float& minor_component = std::abs(direction.x) < std::abs(direction.y) ? direction.x : direction.y;
        if (std::abs(minor_component) * viewport.get_projection().compute_tile_size(center) < 3) minor_component = 0;
        return direction;
    }
};

}  // namespace leptoscope::web
