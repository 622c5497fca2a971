// The meshes of a block of terrain: its surface, cliffs and bridges, and the walls, ore and trees that stand on it.
#pragma once

#include "web/viewport/mesh.hpp"
#include "web/westwood/coordinate_conversion.hpp"
#include "web/westwood/map_colors.hpp"

namespace leptoscope::web::westwood_view {

/// Returns the height, in tiles, of `ground` at `offset`, which runs from (0, 0) to (1, 1) across the tile.
float compute_surface_height(westwood::Ground ground, vec2 offset);

struct TerrainModels {
    Model open_ground;
    Model decks;
    Model under_decks;
    /// Walls, ore and trees, which take neither the grid nor the overlay.
    Model props;
};

TerrainModels build_terrain_models(const Terrain& terrain, TileRect tiles, const GroundPalette& palette);

}  // namespace leptoscope::web::westwood_view
