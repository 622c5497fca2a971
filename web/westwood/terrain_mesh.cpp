#include "web/westwood/terrain_mesh.hpp"

#include <algorithm>
#include <array>

#include "core/westwood/files/map.hpp"

namespace leptoscope::web::westwood_view {
namespace {

using CellGround = westwood::Ground;
using westwood::Presence;
using westwood::Ramp;
using westwood::Wall;

/// Clockwise from the north-west. Side `n` runs from corner `n` to the next, and faces `side_normals[n]`.
constexpr std::array corners{vec2{0, 0}, vec2{1, 0}, vec2{1, 1}, vec2{0, 1}};
constexpr std::array side_normals{ivec2{0, -1}, ivec2{1, 0}, ivec2{0, 1}, ivec2{-1, 0}};

constexpr float skirt_depth = 0.35F;
constexpr float deck_thickness = 0.14F;
constexpr Color black = make_rgb(0x000000);

/// Returns a repeatable pseudo-random number from 0 to 1.
float hash_tile(ivec2 tile, unsigned seed) {
    const unsigned mixed = (tile.x * 73856093U ^ tile.y * 19349663U ^ seed * 83492791U) * 2654435761U;
    return static_cast<float>(mixed >> 24) / 255;
}

/// Adds the two faces of a pyramid that the isometric camera sees, and the two that the top-down one also does.
void add_pyramid(Mesh& mesh, vec3 base, float radius, float height, Color color) {
    for (int side = 0; side < 4; ++side) {
        mesh.add_triangle(base + vec3{(corners[side] - 0.5F) * 2.0F * radius, 0},
                          base + vec3{(corners[(side + 1) % 4] - 0.5F) * 2.0F * radius, 0}, base + vec3{0, 0, height},
                          color);
    }
}

bool has_wall(CellGround ground) { return ground.wall == Wall::breakable || ground.wall == Wall::unbreakable; }

struct TerrainMeshBuilder {
    const Terrain& terrain;
    const GroundPalette& palette;
    const Theme& theme = palette.get_theme();
    Mesh open_ground{};
    Mesh decks{};
    Mesh under_decks{};
    Mesh props{};

    CellGround get_ground(ivec2 tile) const { return terrain.at(convert_tile_to_cell(tile)); }
    Color compute_color(ivec2 tile) const {
        return palette.compute_color(convert_tile_to_cell(tile), get_ground(tile));
    }
    Color get_deck_color() const { return make_rgb(theme.is_dark ? 0x8B7B66 : 0xD9C8AC); }

    static vec3 compute_point(CellGround ground, ivec2 tile, vec2 offset) {
        return {vec2(tile) + offset, compute_surface_height(ground, offset)};
    }
    static vec3 compute_corner(CellGround ground, ivec2 tile, int index) {
        return compute_point(ground, tile, corners[index % 4]);
    }

    /// Splits the tile along the diagonal that passes through its true center. Uncertain ground is drawn in two tones.
    void add_surface(Mesh& mesh, CellGround ground, ivec2 tile, Color color, float elevation = 0) const {
        const auto get_corner = [&](int index) { return compute_corner(ground, tile, index) + vec3{0, 0, elevation}; };
        const float center_height = compute_surface_height(ground, vec2{0.5F}) + elevation;
        const int first = std::abs(get_corner(0).z + get_corner(2).z - 2 * center_height) < 0.01F ? 0 : 1;
        const bool is_uncertain = !ground.is_known() || ground.ramp == Ramp::uncertain;
        mesh.add_triangle(get_corner(first), get_corner(first + 1), get_corner(first + 2), color);
        mesh.add_triangle(get_corner(first), get_corner(first + 2), get_corner(first + 3),
                          is_uncertain ? mix_colors(color, theme.background, 0.5F) : color);
    }

    /// Outlines the top of a cliff, so that it shows from behind and from above. The horizontal normal keeps the
    /// overlay off the line.
    void add_edge_line(vec3 from, vec3 to, int side, Color color) {
        const vec3 up{0, 0, 0.01F};
        const vec3 inward{vec2(side_normals[side]) * -0.05F, 0};
        open_ground.add_quad(from + up, to + up, to + up + inward, from + up + inward, color);
        for (Vertex& vertex : std::span(open_ground.vertices).last(6)) vertex.normal = {0, 127, 1, 0};
    }

    /// The camera sees only east and south faces, so the others are omitted.
    void add_vertical_face(vec3 from, vec3 to, vec2 bottom_heights, int side, Color color) {
        if (side != 1 && side != 2) return;
        open_ground.add_quad(from, to, {vec2(to), bottom_heights[1]}, {vec2(from), bottom_heights[0]}, color);
    }

    void add_edge(CellGround ground, ivec2 tile, int side) {
        const CellGround neighbor = get_ground(tile + side_normals[side]);
        if (neighbor == ground && ground.ramp == Ramp::flat) return;
        const vec3 from = compute_corner(ground, tile, side);
        const vec3 to = compute_corner(ground, tile, side + 1);
        const Color cliff_color = mix_colors(compute_color(tile), make_rgb(theme.is_dark ? 0x6F6558 : 0xCDB696),
                                             ground.is_known() ? 0.6F : 0);
        if (neighbor.presence == Presence::off_map) {
            return add_vertical_face(from, to, vec2{-skirt_depth}, side, cliff_color);
        }
        const vec2 top_heights{from.z, to.z};
        const vec2 bottom_heights = glm::min(
            top_heights, vec2{compute_corner(neighbor, tile, side + 3).z, compute_corner(neighbor, tile, side + 2).z});
        if (bottom_heights != top_heights) {
            add_vertical_face(from, to, bottom_heights, side, cliff_color);
            add_edge_line(from, to, side, mix_colors(cliff_color, black, 0.3F));
        }
        if (ground.has_bridge() && !neighbor.has_bridge()) add_deck_edge(from, to, side);
    }

    void add_deck_edge(vec3 from, vec3 to, int side) {
        const vec3 elevation{0, 0, deck_height_in_tiles};
        add_vertical_face(from + elevation, to + elevation, vec2{from.z, to.z} + elevation.z - deck_thickness, side,
                          get_deck_color());
        add_edge_line(from + elevation, to + elevation, side, mix_colors(get_deck_color(), black, 0.3F));
    }

    void add_bridge(CellGround ground, ivec2 tile) {
        const float darkness = ground.bridge == westwood::Bridge::anchor ? 0.1F : 0;
        add_surface(decks, ground, tile, mix_colors(get_deck_color(), black, darkness), deck_height_in_tiles);
        add_surface(under_decks, ground, tile, mix_colors(compute_color(tile), black, 0.25F));
    }

    /// Adds a post, and a segment toward each neighboring wall. Fences and sandbags are lower than concrete walls.
    void add_wall(CellGround ground, ivec2 tile) {
        const bool is_concrete = ground.wall == Wall::breakable;
        const Color color = make_rgb(is_concrete ? 0x8E949C : 0x9A7B4F);
        const float height = is_concrete ? 0.42F : 0.26F;
        const vec3 base = compute_point(ground, tile, vec2{0.5F});
        props.add_box(base - vec3{0.2F, 0.2F, 0}, base + vec3{0.2F, 0.2F, height + 0.07F}, color);
        for (const ivec2 normal : side_normals) {
            if (!has_wall(get_ground(tile + normal))) continue;
            const vec2 end = vec2(normal) * 0.5F;
            props.add_box(base + vec3{glm::min(end, -0.11F), 0}, base + vec3{glm::max(end, 0.11F), height}, color);
        }
    }

    void add_resource(CellGround ground, ivec2 tile, Color color) {
        for (unsigned index = 0; index < 2; ++index) {
            const vec2 offset = 0.2F + 0.6F * vec2{hash_tile(tile, index), hash_tile(tile, index + 2)};
            add_pyramid(props, compute_point(ground, tile, offset), 0.11F, 0.16F, color);
        }
    }

    void add_terrain_object(const westwood::TerrainObject& object) {
        const vec3 base = locate_cell(terrain, object.cell);
        if (!object.type.starts_with("TREE")) {
            const Color color = object.type.starts_with("TIBTRE") ? make_rgb(0xC29A2A) : make_rgb(0x8A8F96);
            return add_pyramid(props, base, 0.16F, 0.5F, color);
        }
        const float variation = hash_tile(convert_to_tile(base), 0);
        const Color color = mix_colors(palette.get_foliage_color(), black, 0.18F * variation);
        const float height = 0.85F + 0.3F * variation;
        add_pyramid(props, base, 0.07F, 0.6F, make_rgb(0x6B5238));
        add_pyramid(props, base + vec3{0, 0, 0.2F}, 0.3F, height * 0.65F, color);
        add_pyramid(props, base + vec3{0, 0, height * 0.55F}, 0.21F, height * 0.6F, color);
    }

    void add_row(int y, int first_x, int last_x) {
        for (int x = first_x; x < last_x; ++x) {
            const ivec2 tile{x, y};
            const CellGround ground = get_ground(tile);
            if (ground.presence == Presence::off_map) continue;
            for (int side = 0; side < 4; ++side) add_edge(ground, tile, side);
            if (ground.has_bridge()) add_bridge(ground, tile);
            if (has_wall(ground)) add_wall(ground, tile);
            if (const auto color = palette.find_resource_color(convert_tile_to_cell(tile))) {
                add_resource(ground, tile, *color);
            }
        }
        for (int x = first_x; x < last_x;) x = add_tile_run({x, y}, last_x);
    }

    /// Merges equal flat tiles into one quad, which cuts a large map's vertices severalfold. Returns the next X.
    int add_tile_run(ivec2 tile, int last_x) {
        const CellGround ground = get_ground(tile);
        if (ground.presence == Presence::off_map || ground.has_bridge()) return tile.x + 1;
        const Color color = compute_color(tile);
        if (ground.ramp != Ramp::flat || !ground.is_known()) {
            add_surface(open_ground, ground, tile, color);
            return tile.x + 1;
        }
        ivec2 end = tile;
        for (ivec2 next{tile.x + 1, tile.y};
             next.x < last_x && get_ground(next) == ground && compute_color(next) == color; ++next.x) {
            end = next;
        }
        open_ground.add_quad(compute_corner(ground, tile, 0), compute_corner(ground, end, 1),
                             compute_corner(ground, end, 2), compute_corner(ground, tile, 3), color);
        return end.x + 1;
    }
};

}  // namespace

float compute_surface_height(CellGround ground, vec2 offset) {
    const ivec2 leptons = offset * leptons_per_tile;
    return (ground.level * westwood::leptons_per_level + compute_ramp_height(ground.ramp, leptons.x, leptons.y)) /
           leptons_per_tile;
}

TerrainModels build_terrain_models(const Terrain& terrain, TileRect tiles, const GroundPalette& palette) {
    TerrainMeshBuilder builder{terrain, palette};
    for (int y = tiles.first.y; y < tiles.last.y; ++y) builder.add_row(y, tiles.first.x, tiles.last.x);
    if (const westwood::Map* map = palette.get_map()) {
        for (const westwood::TerrainObject& object : map->terrain_objects) {
            const ivec2 tile{object.cell.x, object.cell.y};
            if (glm::clamp(tile, tiles.first, tiles.last - 1) == tile) builder.add_terrain_object(object);
        }
    }
    return {make_model(std::move(builder.open_ground)), make_model(std::move(builder.decks)),
            make_model(std::move(builder.under_decks)), make_model(std::move(builder.props))};
}

}  // namespace leptoscope::web::westwood_view
