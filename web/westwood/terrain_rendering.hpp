// Draws and picks the terrain. Each chunk has its own meshes, rebuilt only when it or a neighbor changes.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "web/viewport/viewport.hpp"
#include "web/westwood/terrain_mesh.hpp"

namespace leptoscope::web::westwood_view {

/// Returns the surface that the pointer hits, including bridge decks. It refers to `terrain`.
Ground build_ground_surface(const Terrain& terrain);

enum class DeckPicking { include, ignore };

/// Returns the first point of the terrain along `ray`, which may pass beneath a bridge.
std::optional<vec3> pick_terrain_point(const Terrain& terrain, const Ground& surface, const Ray& ray,
                                       DeckPicking decks = DeckPicking::include);
/// Returns the point of the terrain under the pointer or the keyboard cursor.
std::optional<vec3> pick_terrain_point(const Terrain& terrain, const Viewport& viewport,
                                       DeckPicking decks = DeckPicking::include);

/// Whether `height`, in tiles, is nearer to the deck than to the ground at `position`. Empty if there is no bridge.
std::optional<bool> is_nearer_to_deck(const Terrain& terrain, Position position, float height);

class TerrainRenderer {
public:
    /// Adds the chunks that are on screen. Under a bridge, the overlay goes either on the deck or on the ground.
    void add_to_render_list(Viewport& viewport, const Scene& scene, const Theme& theme, bool is_overlay_on_decks);

private:
    void invalidate_changed_chunks(const Terrain& terrain);

    Terrain rendered_terrain_;
    std::weak_ptr<const westwood::TypeCatalog> rendered_catalog_;
    const westwood::Map* rendered_map_ = nullptr;
    const Theme* rendered_theme_ = nullptr;
    std::vector<std::optional<TerrainModels>> chunks_;
};

}  // namespace leptoscope::web::westwood_view
