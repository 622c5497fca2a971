// The terrain as a solid. A tile is four triangles that meet at its centre, which fits every slope of the
// march.
#pragma once

#include "web/sentinel/coordinate_conversion.hpp"
#include "web/viewport/ground.hpp"
#include "web/viewport/mesh.hpp"

namespace leptoscope::web::sentinel_view {

struct TerrainStyle {
    bool is_dark = false;
    /// Neutral colours, for use under an overlay.
    bool is_muted = false;
    /// Irregular tiles sink to the floor that the march gives them.
    bool is_hollow = false;

    bool operator==(const TerrainStyle&) const = default;
};

Mesh build_terrain_mesh(const World& world, TerrainStyle style);
/// The visible faces of irregular tiles, which the march ignores.
Mesh build_irregular_surface_mesh(const World& world);

Ground build_ground_surface(const World& world, bool is_hollow);

}  // namespace leptoscope::web::sentinel_view
