// The Sentinel's coordinates. x runs right, y up and z away from the front edge; a level is as long as a tile.
#pragma once

#include <array>
#include <compare>
#include <cstdint>

namespace leptoscope::sentinel {

inline constexpr int corners_per_side = 32;
inline constexpr int tiles_per_side = 31;

/// Reads the low 16 bits as signed, as the game's two-byte subtractions do.
constexpr int wrap_to_int16(int value) { return static_cast<std::int16_t>(value); }

struct Corner {
    int x = 0;
    int z = 0;

    constexpr bool is_on_map() const { return x >= 0 && x < corners_per_side && z >= 0 && z < corners_per_side; }
    bool operator==(const Corner&) const = default;
};

/// A tile has the coordinates of its front left corner.
struct Tile {
    int x = 0;
    int z = 0;

    constexpr bool is_on_map() const { return x >= 0 && x < tiles_per_side && z >= 0 && z < tiles_per_side; }
    bool operator==(const Tile&) const = default;
};

/// `for (const Tile tile : every_tile)` goes row by row from the front left.
struct TileRange {
    struct Iterator {
        Tile tile;

        constexpr Tile operator*() const { return tile; }
        constexpr void operator++() {
            if (++tile.x == tiles_per_side) tile = {0, tile.z + 1};
        }
        constexpr bool operator!=(const Iterator& other) const { return tile != other.tile; }
    };
    static constexpr Iterator begin() { return {{0, 0}}; }
    static constexpr Iterator end() { return {{0, tiles_per_side}}; }
};
inline constexpr TileRange every_tile;

/// One value for each tile. Index it only with tiles that are on the map.
template <class Value>
class TileMap {
public:
    constexpr Value& operator[](Tile tile) { return values_[tile.z * corners_per_side + tile.x]; }
    constexpr const Value& operator[](Tile tile) const { return values_[tile.z * corners_per_side + tile.x]; }
    bool operator==(const TileMap&) const = default;

private:
    std::array<Value, corners_per_side * tiles_per_side> values_{};
};

using TileSet = TileMap<bool>;

inline constexpr int height_per_level = 256;

/// In 1/256 of a level.
struct Height {
    int value = 0;

    static constexpr Height from_level(int level) { return {level * height_per_level}; }
    /// For display only.
    constexpr double to_levels() const { return value / double{height_per_level}; }

    constexpr Height operator+(Height other) const { return {value + other.value}; }
    constexpr Height operator-(Height other) const { return {value - other.value}; }
    auto operator<=>(const Height&) const = default;
};

/// 24 bits in 1/65536 of a tile, which the game keeps as the three bytes (Hi Lo Bot). It wraps.
struct Coordinate {
    std::uint32_t raw = 0;

    constexpr int get_high_byte() const { return static_cast<int>(raw >> 16); }
    constexpr int get_low_byte() const { return static_cast<int>(raw >> 8) & 0xFF; }
    constexpr int get_bottom_byte() const { return static_cast<int>(raw) & 0xFF; }
    /// For display only.
    constexpr double to_tiles() const { return raw / 65536.0; }

    constexpr Coordinate operator+(int offset) const { return {(raw + static_cast<std::uint32_t>(offset)) & 0xFFFFFF}; }
    bool operator==(const Coordinate&) const = default;
};

/// What a ray adds to its position for each sample, in 1/65536 of a tile.
struct Step {
    int x = 0;
    int y = 0;
    int z = 0;

    constexpr Step operator*(int count) const { return {x * count, y * count, z * count}; }
    bool operator==(const Step&) const = default;
};

struct Position {
    Coordinate x;
    Coordinate y;
    Coordinate z;

    /// Off the map, a coordinate of the tile is 31 or 255.
    constexpr Tile get_tile() const { return {x.get_high_byte(), z.get_high_byte()}; }
    constexpr Height get_height() const { return {static_cast<int>(y.raw >> 8)}; }

    constexpr Position operator+(Step step) const { return {x + step.x, y + step.y, z + step.z}; }
    bool operator==(const Position&) const = default;
};

/// Objects stand in the middle of their tiles.
constexpr Position get_tile_centre(Tile tile, Height height) {
    constexpr Coordinate origin;
    return {origin + (tile.x * 65536 + 32768), origin + height.value * 256, origin + (tile.z * 65536 + 32768)};
}

}  // namespace leptoscope::sentinel
