// Conversions between the engine's leptons and the viewport's tiles. A tile is a 256-lepton square, which equals a cell
// only from cell 1 upward: cell 0 spans two tiles along each axis.
#pragma once

#include <cmath>

#include "core/scene/westwood/scene.hpp"
#include "web/ui/geometry.hpp"

namespace leptoscope::web::westwood_view {

using westwood::Cell;
using westwood::Facing;
using westwood::Leptons;
using westwood::Object;
using westwood::ObjectId;
using westwood::Position;
using westwood::QueryKind;
using westwood::Scene;
using westwood::TechnoKind;
using westwood::Terrain;

inline constexpr float leptons_per_tile = westwood::leptons_per_cell;
inline constexpr float deck_height_in_tiles = westwood::deck_height / leptons_per_tile;

inline vec3 convert_to_viewport(Position position) {
    return vec3{position.x, position.y, position.z} / leptons_per_tile;
}

inline Position convert_to_position(vec2 point) {
    const ivec2 leptons = glm::round(point * leptons_per_tile);
    return {leptons.x, leptons.y};
}

inline ivec2 convert_to_tile(vec2 point) { return glm::floor(point); }
inline Position get_tile_center(ivec2 tile) { return get_cell_centre(westwood::make_cell(tile.x, tile.y)); }
inline Cell convert_tile_to_cell(ivec2 tile) { return convert_to_cell(get_tile_center(tile)); }

/// `last` is one past the end.
struct TileRect {
    ivec2 first;
    ivec2 last;
};

inline TileRect convert_to_tile_rect(const westwood::Area& area) {
    return {ivec2{area.get_x_extent().from, area.get_y_extent().from} / westwood::leptons_per_cell,
            ivec2{area.get_x_extent().to, area.get_y_extent().to} / westwood::leptons_per_cell};
}

/// Returns the point on the ground at the center of `cell`.
inline vec3 locate_cell(const Terrain& terrain, Cell cell) {
    const TileRect tiles = convert_to_tile_rect({cell, 1, 1});
    const vec2 center = vec2(tiles.first + tiles.last) / 2.0F;
    return {center, terrain.get_height_under(convert_to_position(center)) / leptons_per_tile};
}

/// Returns the unit vector of a facing. With north up, it is also the direction on a flat compass.
inline vec2 compute_direction(float raw_facing) {
    const float angle = raw_facing * (full_turn / westwood::units_per_turn);
    return {std::sin(angle), -std::cos(angle)};
}

/// Rounds to half a sector of the 256-direction view, so that a drag stops on its centers and its boundaries.
inline Facing compute_facing_along(vec2 direction) {
    constexpr int step = get_sector_width(westwood::Compass::of_256) / 2;
    const float turns = std::atan2(direction.x, -direction.y) / full_turn;
    return westwood::wrap_facing(std::lround(turns * westwood::units_per_turn / step) * step);
}

}  // namespace leptoscope::web::westwood_view
