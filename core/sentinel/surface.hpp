// The surface under a ray: the ground, a boulder or a tower, as the march tests them rather than as they are drawn.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "core/sentinel/world.hpp"

namespace leptoscope::sentinel {

/// A point of a tile in 1/256 of its side, 0..255 from the front left.
struct TileOffset {
    int x = 128;
    int z = 128;

    static constexpr TileOffset from_position(Position position) {
        return {position.x.get_low_byte(), position.z.get_low_byte()};
    }
    /// 0..127, along whichever axis is further out.
    constexpr int get_centre_distance() const {
        return std::max(std::max(x - 128, 127 - x), std::max(z - 128, 127 - z));
    }
};

// Objects are square posts: an offset is inside one if its distance from the centre is less than this.
inline constexpr int tile_radius = 128;
inline constexpr int boulder_radius = 64;
inline constexpr int tower_radius = 100;
inline constexpr int tree_radius = 64;

// A gaze hits a flat surface only if it is less than this far below it.
inline constexpr Height ground_tolerance{128};
inline constexpr Height tower_tolerance{16};

enum class Material : std::uint8_t { ground, boulder, tower, slope, irregular };

struct Surface {
    Material material = Material::ground;
    Height height{};
    Height tolerance{};            ///< 0 where nothing can be hit.
    std::optional<Slot> object{};  ///< The boulder or tower whose top this is.
    std::optional<Slot> rim{};     ///< A boulder or tower that the offset lies just outside, which prevents a hit.
    int edge_level = 0;            ///< On a slope, the level at the start of the edge that the height is read off.
};

namespace detail {

/// The top of the highest post that covers `offset`, or else the ground.
[[gnu::always_inline]] inline Surface get_flat_surface(const World& world, Tile tile, TileOffset offset) {
    std::optional<Slot> rim;
    for (auto slot = world.get_top_slot(tile); slot; slot = world[*slot].below) {
        const Object& object = world[*slot];
        if (object.kind == Kind::boulder && offset.get_centre_distance() < boulder_radius) {
            return {Material::boulder, object.get_top_height(), ground_tolerance, slot, rim};
        }
        if (object.kind == Kind::tower && offset.get_centre_distance() < tower_radius) {
            return {Material::tower, object.get_top_height(), tower_tolerance, slot, rim};
        }
        if (is_platform(object.kind)) rim = slot;
    }
    return {Material::ground, Height::from_level(world.get_terrain().get_tile_level(tile)), ground_tolerance, {}, rim};
}

/// A side of a tile between two levels, and the offset along it.
struct Edge {
    int from;
    int to;
    int along;
};

/// A slope takes its height from just one of its sides; one with an odd corner chooses by a diagonal.
constexpr Edge select_slope_edge(Shape shape, TileCorners corners, TileOffset offset) {
    const Edge left{corners.front_left, corners.back_left, offset.z};
    const Edge back{corners.back_left, corners.back_right, offset.x};
    const Edge right{corners.back_right, corners.front_right, 255 - offset.z};
    const Edge front{corners.front_right, corners.front_left, 255 - offset.x};
    switch (shape) {
        case Shape::falls_to_back:
        case Shape::rises_to_back:
            return left;
        case Shape::front_left_low:
        case Shape::front_left_high:
            return offset.x >= offset.z ? front : left;
        case Shape::back_right_low:
        case Shape::back_right_high:
            return offset.x >= offset.z ? right : back;
        case Shape::back_left_low:
        case Shape::back_left_high:
            return offset.x + offset.z <= 255 ? left : back;
        case Shape::front_right_low:
        case Shape::front_right_high:
            return offset.x + offset.z <= 255 ? front : right;
        default:
            return back;
    }
}

}  // namespace detail

/// `tile` must be on the map. An irregular tile is hollow down to its lowest corner.
[[gnu::always_inline]] inline Surface get_surface(const World& world, Tile tile, TileOffset offset = {}) {
    const Shape shape = world.get_terrain().get_shape(tile);
    if (shape == Shape::flat) return detail::get_flat_surface(world, tile, offset);
    const TileCorners corners = world.get_terrain().get_corners(tile);
    if (is_irregular(shape)) return {Material::irregular, Height::from_level(corners.get_min_level())};
    const auto [from, to, along] = detail::select_slope_edge(shape, corners, offset);
    return {.material = Material::slope,
            .height = Height::from_level(from) + Height{(to - from) * along},
            .edge_level = from};
}

}  // namespace leptoscope::sentinel
