// The ground: 32 by 32 corners at whole levels, and the shapes of the 31 by 31 tiles between them.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/sentinel/coordinates.hpp"
#include "core/support/result.hpp"

namespace leptoscope::sentinel {

inline constexpr int min_level = 1;
inline constexpr int max_level = 11;

/// The levels of a tile's corners, clockwise seen from above.
struct TileCorners {
    int front_left;
    int back_left;
    int back_right;
    int front_right;

    constexpr int get_min_level() const {
        return std::min(std::min(front_left, back_left), std::min(back_right, front_right));
    }
    constexpr int get_max_level() const {
        return std::max(std::max(front_left, back_left), std::max(back_right, front_right));
    }
};

/// With the game's numbers. It has no shape 8.
enum class Shape : std::uint8_t {
    flat = 0,
    falls_to_back = 1,
    front_left_low = 2,
    back_right_low = 3,
    irregular_with_level_side = 4,
    falls_to_right = 5,
    back_left_high = 6,
    front_right_low = 7,
    rises_to_back = 9,
    back_right_high = 10,
    front_left_high = 11,
    irregular = 12,
    rises_to_right = 13,
    front_right_high = 14,
    back_left_low = 15,
};

constexpr Shape classify_shape(TileCorners corners) {
    using enum Shape;
    const auto [a, b, c, d] = corners;
    if (a == b && b == c && c == d) return flat;
    if (a == b && a == d) return c < a ? back_right_low : back_right_high;
    if (a == c && a == d) return b < a ? back_left_low : back_left_high;
    if (a == b && a == c) return d < a ? front_right_low : front_right_high;
    if (b == c && b == d) return a < c ? front_left_low : front_left_high;
    if (a == d && b == c) return b < a ? falls_to_back : rises_to_back;
    if (a == b && c == d) return d < a ? falls_to_right : rises_to_right;
    return a == b || c == d ? irregular_with_level_side : irregular;
}

constexpr bool is_irregular(Shape shape) {
    return shape == Shape::irregular || shape == Shape::irregular_with_level_side;
}

/// Indexed [z][x].
using CornerGrid = std::array<std::array<std::uint8_t, corners_per_side>, corners_per_side>;

class Terrain {
public:
    /// Flat ground. Levels are clamped to 1..11, here and below.
    explicit Terrain(int level = min_level);
    explicit Terrain(const CornerGrid& levels);

    const CornerGrid& get_levels() const { return levels_; }
    /// `corner` and `tile` must be on the map.
    int get_level(Corner corner) const { return levels_[corner.z][corner.x]; }
    TileCorners get_corners(Tile tile) const {
        const auto [x, z] = tile;
        return {levels_[z][x], levels_[z + 1][x], levels_[z + 1][x + 1], levels_[z][x + 1]};
    }
    Shape get_shape(Tile tile) const { return shapes_[tile]; }
    /// The level of a flat tile.
    int get_tile_level(Tile tile) const { return levels_[tile.z][tile.x]; }

    /// False off the map.
    bool is_flat(Tile tile) const { return tile.is_on_map() && shapes_[tile] == Shape::flat; }
    /// Fails if `tile` slopes or is off the map.
    Result<> require_flat(Tile tile) const;

    /// Fails if `corner` is off the map or `level` is outside 1..11.
    Result<> set_level(Corner corner, int level);

    bool operator==(const Terrain&) const = default;

private:
    CornerGrid levels_{};
    TileMap<Shape> shapes_;
};

}  // namespace leptoscope::sentinel
