#include "web/viewport/mesh.hpp"

#include <cmath>

namespace leptoscope::web {

void Mesh::add_triangle(vec3 a, vec3 b, vec3 c, Color color) {
    const vec3 face_normal = glm::cross(b - a, c - a);
    if (face_normal == vec3{}) return;
    const vec3 normal = glm::normalize(face_normal) * 127.0F;
    const std::array packed{static_cast<std::int8_t>(normal.x), static_cast<std::int8_t>(normal.y),
                            static_cast<std::int8_t>(normal.z), std::int8_t{0}};
    for (const vec3 corner : {a, b, c}) vertices.push_back({corner, packed, color});
}

void Mesh::add_quad(vec3 a, vec3 b, vec3 c, vec3 d, Color color) {
    add_triangle(a, b, c, color);
    add_triangle(a, c, d, color);
}

void Mesh::add_box(vec3 min, vec3 max, Color color) {
    const vec2 center = (vec2(min) + vec2(max)) / 2.0F;
    const vec2 radius = vec2(max) - center;
    add_frustum(4, {{center, min.z}, radius}, {{center, max.z}, radius}, color);
}

void Mesh::add_mirrored_boxes(vec3 min, vec3 max, Color color) {
    add_box(min, max, color);
    add_box({-max.x, min.y, min.z}, {-min.x, max.y, max.z}, color);
}

void Mesh::add_frustum(int side_count, CrossSection bottom, CrossSection top, Color color) {
    const auto get_corner = [&](const CrossSection& section, int index) {
        const float angle = (index + 0.5F) * full_turn / side_count;
        return section.center +
               vec3{section.radius * vec2{std::sin(angle), std::cos(angle)} / std::cos(full_turn / 2 / side_count), 0};
    };
    for (int side = 0; side < side_count; ++side) {
        add_quad(get_corner(bottom, side), get_corner(bottom, side + 1), get_corner(top, side + 1),
                 get_corner(top, side), color);
        add_triangle(bottom.center, get_corner(bottom, side), get_corner(bottom, side + 1), color);
        add_triangle(top.center, get_corner(top, side), get_corner(top, side + 1), color);
    }
}

}  // namespace leptoscope::web
