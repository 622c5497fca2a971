// Flat-shaded triangles in world space: x and y along the ground and z up, all in tiles, with each engine's own axes.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "web/ui/geometry.hpp"
#include "web/ui/theme.hpp"

namespace leptoscope::web {

struct Vertex {
    vec3 position;
    std::array<std::int8_t, 4> normal;
    Color color;
};

/// A part that takes its pose's tint, such as a team's color. `brightness` scales it.
constexpr Color make_tinted_color(float brightness = 1) {
    const auto level = static_cast<std::uint8_t>(255 * brightness);
    return {level, level, level, 0};
}

/// A horizontal regular polygon, stretched by `radius` along x and y. A radius of 0 makes a point.
struct CrossSection {
    vec3 center;
    vec2 radius;
};

/// Both sides of a face are lit, so the winding order is arbitrary. A model faces +y.
struct Mesh {
    std::vector<Vertex> vertices;

    void add_triangle(vec3 a, vec3 b, vec3 c, Color color);
    /// Split along a-c.
    void add_quad(vec3 a, vec3 b, vec3 c, vec3 d, Color color);
    void add_box(vec3 min, vec3 max, Color color);
    /// A box on the right, and its mirror image on the left.
    void add_mirrored_boxes(vec3 min, vec3 max, Color color);
    /// The solid between two cross sections: a prism, a cone or a frustum. A side, not a corner, faces +y, and `radius`
    /// reaches the middle of each side.
    void add_frustum(int side_count, CrossSection bottom, CrossSection top, Color color);
};

/// Uploaded once, and released with its last owner.
using Model = std::shared_ptr<const Mesh>;
inline Model make_model(Mesh mesh) { return std::make_shared<const Mesh>(std::move(mesh)); }

struct Pose {
    vec3 position{};
    /// A unit vector: where the model's +y points.
    vec2 forward{0, 1};
    vec3 scale{1};
    /// For `make_tinted_color` parts. An alpha below 255 makes the whole model translucent.
    Color tint = make_rgb(0xFFFFFF);
};

}  // namespace leptoscope::web
