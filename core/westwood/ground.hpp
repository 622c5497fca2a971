// One cell of a map, and the height of its surface.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/westwood/coordinates.hpp"

namespace leptoscope::westwood {

/// The shape of a cell's surface, numbered 0 to 20 as in the games' tile art.
enum class Ramp : std::uint8_t { flat = 0, uncertain = 21 };
inline constexpr int ramp_count = 21;

/// A high bridge. Anchors are the cells that hold its overlay; each marks a strip of four cells across it.
enum class Bridge : std::uint8_t { none, span, anchor };

enum class Presence : std::uint8_t {
    known,
    unknown,  ///< On the map, but left out of a link.
    off_map,
};

/// What a cell's overlay means to a shot. The executables fix which overlay numbers a `Wall=yes` warhead can break.
enum class Wall : std::uint8_t {
    none,
    unbreakable,
    breakable,
    breakable_non_wall,  ///< A breakable number whose section lacks `Wall=yes`.
};

enum class LandType : std::uint8_t {
    clear,
    road,
    water,
    rock,
    wall,
    tiberium,
    beach,
    rough,
    ice,
    railroad,
    tunnel,
    weeds,
    shore,  ///< Not known: Water, Beach or dry. The nominal value is dry.
};

constexpr bool is_wet(LandType land) { return land == LandType::water || land == LandType::beach; }

struct Ground {
    std::uint8_t level = 0;
    Ramp ramp = Ramp::flat;
    Bridge bridge = Bridge::none;
    bool has_unknown_overlay = false;  ///< Holds an overlay of unknown type, which may be a wall.
    Presence presence = Presence::known;
    Wall wall = Wall::none;
    LandType land = LandType::clear;

    bool operator==(const Ground&) const = default;
    constexpr bool is_known() const { return presence == Presence::known; }
    constexpr bool has_bridge() const { return bridge != Bridge::none; }
    constexpr bool has_wall() const { return wall == Wall::unbreakable || wall == Wall::breakable; }
    constexpr bool may_have_wall() const { return has_wall() || has_unknown_overlay; }
    constexpr bool has_breakable_overlay() const { return wall == Wall::breakable || wall == Wall::breakable_non_wall; }
};

inline constexpr Ground unknown_ground{.presence = Presence::unknown};
inline constexpr Ground off_map_ground{.presence = Presence::off_map};

/// A ramp is an inclined plane, clamped between its cell's level and `max_level` levels higher.
struct RampShape {
    std::int8_t slope_x;
    std::int8_t slope_y;
    std::int8_t corner_level;  ///< At the cell's north-west corner, in levels.
    std::int8_t max_level;
};

// clang-format off
/// Ramps 17 to 20 have no entry: they are level, half a step up.
inline constexpr std::array<RampShape, 17> ramp_shapes{{
    {0, 0, 0, 0},
    {1, 0,  0, 1}, { 0, 1, 0, 1}, {-1,  0, 1, 1}, {0, -1, 1, 1},  // one side raised
    {1, 1, -1, 1}, {-1, 1, 0, 1}, {-1, -1, 1, 1}, {1, -1, 0, 1},  // one corner raised
    {1, 1,  0, 1}, {-1, 1, 1, 1}, {-1, -1, 2, 1}, {1, -1, 1, 1},  // three corners raised
    {1, 1,  0, 2}, {-1, 1, 1, 2}, {-1, -1, 2, 2}, {1, -1, 1, 2},  // steep, corner to corner
}};
// clang-format on

/// Leptons above the cell's level, at `u` and `v` from 0 to 256 across it. An uncertain ramp counts as flat.
constexpr std::int32_t compute_ramp_height(Ramp ramp, std::int32_t u, std::int32_t v) {
    const auto index = static_cast<std::size_t>(ramp);
    if (index >= ramp_shapes.size()) return ramp < Ramp::uncertain ? leptons_per_level / 2 : 0;
    const RampShape shape = ramp_shapes[index];
    const std::int32_t plane = shape.slope_x * u + shape.slope_y * v + shape.corner_level * leptons_per_cell;
    return leptons_per_level * std::clamp(plane, 0, shape.max_level * leptons_per_cell) / leptons_per_cell;
}

/// The Z of the ground under `position`, which is in the cell that has `ground`.
constexpr std::int32_t compute_ground_height(Ground ground, Position position) {
    constexpr std::int32_t subcell_mask = leptons_per_cell - 1;
    return ground.level * leptons_per_level +
           compute_ramp_height(ground.ramp, position.x & subcell_mask, position.y & subcell_mask);
}

}  // namespace leptoscope::westwood
