#include "web/sentinel/terrain_mesh.hpp"

#include <algorithm>
#include <array>
#include <memory>

#include "core/sentinel/surface.hpp"

namespace leptoscope::web::sentinel_view {
namespace {

/// Clockwise from the front left. Side `i` runs from corner `i` to the next, and has neighbour `i` beyond it.
constexpr std::array<ivec2, 4> corner_offsets{{{0, 0}, {0, 1}, {1, 1}, {1, 0}}};
constexpr std::array<ivec2, 4> neighbour_offsets{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};

struct TriangleFan {
    std::array<vec3, 4> corners;
    vec3 center;

    vec3 get_corner(int index) const { return corners[index % 4]; }
};

bool is_irregular(const World& world, Tile tile) { return sentinel::is_irregular(world.get_terrain().get_shape(tile)); }

TriangleFan build_triangle_fan(const World& world, Tile tile, bool is_hollow) {
    TriangleFan fan{.center = {get_tile_center(tile), 0}};
    for (int index = 0; index < 4; ++index) {
        const ivec2 corner = ivec2{tile.x, tile.z} + corner_offsets[index];
        fan.corners[index] = {corner, world.get_terrain().get_level({corner.x, corner.y})};
        fan.center.z += fan.corners[index].z / 4;
    }
    if (world.get_terrain().is_flat(tile) || (is_irregular(world, tile) && !is_hollow)) return fan;
    // The sample nearest the centre is 1/512 of a tile off it.
    fan.center.z = std::round(convert_to_viewport_height(get_surface(world, tile).height) * 2) / 2;
    if (is_irregular(world, tile)) {
        for (vec3& corner : fan.corners) corner.z = fan.center.z;
    }
    return fan;
}

float interpolate_height(const TriangleFan& fan, vec2 point) {
    const float x = point.x - fan.center.x;
    const float y = point.y - fan.center.y;
    const int side = std::abs(x) > std::abs(y) ? (x < 0 ? 0 : 2) : (y > 0 ? 1 : 3);
    // The vectors from the centre to a side's two corners are at right angles, and each has a squared length of a half.
    const auto compute_rise = [&](vec3 corner) {
        return 2 * (x * (corner.x - fan.center.x) + y * (corner.y - fan.center.y)) * (corner.z - fan.center.z);
    };
    return fan.center.z + compute_rise(fan.get_corner(side)) + compute_rise(fan.get_corner(side + 1));
}

void add_fan(Mesh& mesh, const TriangleFan& fan, Color color) {
    if (std::ranges::all_of(fan.corners, [&](vec3 corner) { return corner.z == fan.center.z; })) {
        return mesh.add_quad(fan.corners[0], fan.corners[1], fan.corners[2], fan.corners[3], color);
    }
    for (int side = 0; side < 4; ++side)
        mesh.add_triangle(fan.center, fan.get_corner(side), fan.get_corner(side + 1), color);
}

Color get_tile_color(const World& world, Tile tile, float height, TerrainStyle style) {
    const Theme& theme = select_theme(style.is_dark);
    const Color base_color = mix_colors(theme.low_ground, theme.high_ground, (height - 1) / 10);
    if (style.is_hollow && is_irregular(world, tile)) return mix_colors(base_color, theme.get_color(Hue::purple), 0.7F);
    if (!world.get_terrain().is_flat(tile)) return base_color;
    const bool is_odd = (tile.x + tile.z) % 2 == 1;
    if (style.is_muted) return mix_colors(base_color, theme.text, is_odd ? 0.1F : 0.17F);
    return mix_colors(base_color, is_odd ? make_rgb(0x6DB38F) : make_rgb(0x3D8C94), 0.62F);
}

/// Closes the gaps at the edge of the map and round hollow tiles.
void add_walls(Mesh& mesh, const World& world, Tile tile, TerrainStyle style) {
    const Theme& theme = select_theme(style.is_dark);
    const TriangleFan fan = build_triangle_fan(world, tile, style.is_hollow);
    for (int side = 0; side < 4; ++side) {
        const Tile neighbor{tile.x + neighbour_offsets[side].x, tile.z + neighbour_offsets[side].y};
        const vec3 from = fan.get_corner(side);
        const vec3 to = fan.get_corner(side + 1);
        if (!neighbor.is_on_map()) {
            mesh.add_quad(from, to, {vec2(to), 0}, {vec2(from), 0},
                          mix_colors(theme.low_ground, theme.background, style.is_dark ? 0.2F : 0.5F));
        } else if (style.is_hollow && is_irregular(world, tile)) {
            const TriangleFan other = build_triangle_fan(world, neighbor, true);
            const Color color = get_tile_color(world, tile, from.z, style);
            mesh.add_quad(from, to, glm::max(to, other.get_corner(side + 2)),
                          glm::max(from, other.get_corner(side + 3)), color);
        }
    }
}

}  // namespace

Mesh build_terrain_mesh(const World& world, TerrainStyle style) {
    Mesh mesh;
    for (const Tile tile : sentinel::every_tile) {
        const TriangleFan fan = build_triangle_fan(world, tile, style.is_hollow);
        add_fan(mesh, fan, get_tile_color(world, tile, fan.center.z, style));
        add_walls(mesh, world, tile, style);
    }
    return mesh;
}

Mesh build_irregular_surface_mesh(const World& world) {
    Mesh mesh;
    for (const Tile tile : sentinel::every_tile) {
        if (is_irregular(world, tile)) add_fan(mesh, build_triangle_fan(world, tile, false), make_tinted_color());
    }
    return mesh;
}

Ground build_ground_surface(const World& world, bool is_hollow) {
    const auto fans = std::make_shared<sentinel::TileMap<TriangleFan>>();
    int max_height = sentinel::min_level;
    for (const Tile tile : sentinel::every_tile) {
        (*fans)[tile] = build_triangle_fan(world, tile, is_hollow);
        max_height = std::max(max_height, world.get_terrain().get_corners(tile).get_max_level());
    }
    return {{0, 0, sentinel::min_level},
            {sentinel::tiles_per_side, sentinel::tiles_per_side, max_height},
            [fans](vec2 point) {
                return interpolate_height((*fans)[{static_cast<int>(point.x), static_cast<int>(point.y)}], point);
            }};
}

}  // namespace leptoscope::web::sentinel_view
