#include "web/westwood/terrain_rendering.hpp"

namespace leptoscope::web::westwood_view {
namespace {

decltype(Ground::sample_height) make_height_function(const Terrain& terrain, DeckPicking decks) {
    return [&terrain, decks](vec2 point) -> std::optional<float> {
        const ivec2 tile = convert_to_tile(point);
        const westwood::Ground ground = terrain.at(convert_tile_to_cell(tile));
        if (ground.presence == westwood::Presence::off_map) return std::nullopt;
        return compute_surface_height(ground, point - vec2(tile)) +
               (decks == DeckPicking::include && ground.has_bridge() ? deck_height_in_tiles : 0);
    };
}

bool is_on_screen(const Projection& projection, TileRect tiles, float max_height) {
    Rect screen_bounds{vec2{INFINITY}, vec2{-INFINITY}};
    for (int corner = 0; corner < 8; ++corner) {
        const vec3 point = glm::mix(vec3{tiles.first, -1}, vec3{tiles.last, max_height},
                                    vec3{corner & 1, corner >> 1 & 1, corner >> 2});
        const vec2 pixel = projection.project_point(point).value_or(vec2{});
        screen_bounds = {glm::min(screen_bounds.min, pixel), glm::max(screen_bounds.max, pixel)};
    }
    return screen_bounds.overlaps(projection.get_screen());
}

}  // namespace

Ground build_ground_surface(const Terrain& terrain) {
    constexpr int max_ramp_levels = 2;
    const TileRect tiles = convert_to_tile_rect(terrain.get_area());
    const float max_height =
        (terrain.get_max_level() + max_ramp_levels) * westwood::leptons_per_level / leptons_per_tile +
        deck_height_in_tiles;
    return {{tiles.first, 0}, {tiles.last, max_height}, make_height_function(terrain, DeckPicking::include)};
}

std::optional<vec3> pick_terrain_point(const Terrain& terrain, const Ground& surface, const Ray& ray,
                                       DeckPicking decks) {
    const std::optional<vec3> deck_hit = decks == DeckPicking::include ? surface.intersect_ray(ray) : std::nullopt;
    if (deck_hit && terrain.at(convert_tile_to_cell(convert_to_tile(*deck_hit))).has_bridge()) {
        // `surface` treats a bridge as solid, so a hit on its side is a ray that passes beneath the deck.
        const bool is_on_top = glm::distance(ray.intersect_plane(deck_hit->z).value_or(*deck_hit), *deck_hit) < 0.5F;
        if (is_on_top) return deck_hit;
    }
    return Ground{surface.min, surface.max, make_height_function(terrain, DeckPicking::ignore)}.intersect_ray(ray);
}

std::optional<vec3> pick_terrain_point(const Terrain& terrain, const Viewport& viewport, DeckPicking decks) {
    const PointerState& pointer = viewport.pointer;
    if (pointer.is_cursor || !pointer.position) return pointer.ground;
    return pick_terrain_point(terrain, viewport.ground, pointer.ray, decks);
}

std::optional<bool> is_nearer_to_deck(const Terrain& terrain, Position position, float height) {
    if (!terrain.get_ground_under(position).has_bridge()) return std::nullopt;
    return height > terrain.get_height_under(position) / leptons_per_tile + deck_height_in_tiles / 2;
}

void TerrainRenderer::invalidate_changed_chunks(const Terrain& terrain) {
    if (terrain.get_area() != rendered_terrain_.get_area()) {
        return chunks_.assign(terrain.get_chunk_count(), std::nullopt);
    }
    const std::size_t chunks_per_row = (terrain.get_area().width + Terrain::chunk_side - 1) / Terrain::chunk_side;
    for (std::size_t chunk = 0; chunk < chunks_.size(); ++chunk) {
        if (terrain.shares_chunk(rendered_terrain_, chunk)) continue;
        // A cliff or a wall segment may belong to the next chunk. An index below zero wraps out of range.
        for (const std::size_t affected :
             {chunk, chunk - 1, chunk + 1, chunk - chunks_per_row, chunk + chunks_per_row}) {
            if (affected < chunks_.size()) chunks_[affected].reset();
        }
    }
}

void TerrainRenderer::add_to_render_list(Viewport& viewport, const Scene& scene, const Theme& theme,
                                         bool is_overlay_on_decks) {
    const Terrain& terrain = scene.document.terrain;
    const westwood::Map* map = scene.imported.get_map();
    if (&theme != rendered_theme_ || map != rendered_map_ || scene.imported.catalog != rendered_catalog_.lock()) {
        rendered_terrain_ = {};
    }
    invalidate_changed_chunks(terrain);
    rendered_terrain_ = terrain;
    rendered_catalog_ = scene.imported.catalog;
    rendered_map_ = map;
    rendered_theme_ = &theme;

    const GroundPalette palette(theme, map, scene.document.game);
    RenderList& render_list = viewport.render_list;
    for (std::size_t chunk = 0; chunk < chunks_.size(); ++chunk) {
        const TileRect tiles = convert_to_tile_rect(terrain.get_chunk_area(chunk));
        if (!is_on_screen(render_list.projection, tiles, viewport.ground.max.z)) continue;
        if (!chunks_[chunk]) chunks_[chunk] = build_terrain_models(terrain, tiles, palette);
        const TerrainModels& models = *chunks_[chunk];
        render_list.ground.push_back(models.open_ground);
        if (!models.props->vertices.empty()) render_list.add_instance(models.props, {});
        if (models.decks->vertices.empty()) continue;
        render_list.ground.push_back(is_overlay_on_decks ? models.decks : models.under_decks);
        render_list.add_instance(is_overlay_on_decks ? models.under_decks : models.decks, {});
    }
}

}  // namespace leptoscope::web::westwood_view
