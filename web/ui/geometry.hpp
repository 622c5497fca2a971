// Screen geometry, in CSS pixels from the top left of the page.
#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <numbers>

namespace leptoscope::web {

using glm::ivec2;
using glm::vec2;
using glm::vec3;

inline constexpr float full_turn = 2 * std::numbers::pi_v<float>;

struct Rect {
    vec2 min{};
    vec2 max{};

    static Rect from_size(vec2 corner, vec2 size) { return {corner, corner + size}; }

    vec2 size() const { return max - min; }
    float width() const { return max.x - min.x; }
    float height() const { return max.y - min.y; }
    vec2 center() const { return (min + max) / 2.0F; }
    /// (0, 0) is the top left corner and (1, 1) the bottom right.
    vec2 at(vec2 fraction) const { return min + size() * fraction; }
    Rect inset(vec2 margin) const { return {min + margin, max - margin}; }
    bool contains(vec2 point) const { return glm::clamp(point, min, max) == point; }
    bool overlaps(Rect other) const {
        return min.x < other.max.x && min.y < other.max.y && max.x > other.min.x && max.y > other.min.y;
    }

    /// Each removes a strip from this rectangle and returns it.
    Rect cut_top(float height) { return {min, {max.x, min.y += height}}; }
    Rect cut_left(float width) { return {min, {min.x += width, max.y}}; }
    Rect cut_bottom(float height) {
        const Rect strip{{min.x, max.y - height}, max};
        max.y -= height;
        return strip;
    }
    Rect cut_right(float width) {
        const Rect strip{{max.x - width, min.y}, max};
        max.x -= width;
        return strip;
    }

    bool operator==(const Rect&) const = default;
};

}  // namespace leptoscope::web
