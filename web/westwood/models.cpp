#include "web/westwood/models.hpp"

#include <utility>

namespace leptoscope::web::westwood_view {
namespace {

constexpr Color steel = make_rgb(0x4A5361);
constexpr Color concrete = make_rgb(0xE4E1DA);
constexpr Color glass = make_rgb(0xCFEAF7);

void add_tracks(Mesh& mesh) {
    for (const float x : {-0.25F, 0.25F}) {
        mesh.add_frustum(4, {{x, 0, 0}, {0.08F, 0.33F}}, {{x, 0, 0.14F}, {0.08F, 0.42F}}, steel);
    }
}

Mesh build_tank_mesh() {
    Mesh mesh;
    add_tracks(mesh);
    mesh.add_frustum(4, {{0, 0, 0.12F}, {0.28F, 0.41F}}, {{0, -0.04F, 0.23F}, {0.23F, 0.31F}},
                     make_tinted_color(0.92F));
    mesh.add_frustum(6, {{0, -0.04F, 0.23F}, {0.17F, 0.19F}}, {{0, -0.06F, 0.37F}, {0.12F, 0.13F}},
                     make_tinted_color());
    mesh.add_frustum(6, {{0.03F, -0.08F, 0.37F}, vec2{0.05F}}, {{0.03F, -0.08F, 0.39F}, vec2{0.045F}}, concrete);
    mesh.add_box({-0.025F, 0.1F, 0.28F}, {0.025F, 0.56F, 0.325F}, steel);
    mesh.add_box({-0.037F, 0.5F, 0.27F}, {0.037F, 0.6F, 0.335F}, steel);
    return mesh;
}

Mesh build_truck_mesh() {
    Mesh mesh;
    for (const float y : {-0.32F, 0.16F}) mesh.add_mirrored_boxes({0.14F, y, 0}, {0.23F, y + 0.16F, 0.14F}, steel);
    mesh.add_box({-0.2F, -0.42F, 0.09F}, {0.2F, 0.12F, 0.38F}, make_tinted_color());
    mesh.add_box({-0.18F, 0.14F, 0.09F}, {0.18F, 0.42F, 0.21F}, make_tinted_color(0.8F));
    mesh.add_frustum(4, {{0, 0.26F, 0.21F}, {0.17F, 0.12F}}, {{0, 0.22F, 0.32F}, {0.15F, 0.08F}}, glass);
    return mesh;
}

Mesh build_infantry_mesh() {
    Mesh mesh;
    mesh.add_mirrored_boxes({0.012F, -0.035F, 0}, {0.075F, 0.045F, 0.21F}, steel);
    mesh.add_frustum(4, {{0, 0, 0.2F}, {0.075F, 0.05F}}, {{0, 0, 0.39F}, {0.1F, 0.06F}}, make_tinted_color(0.9F));
    mesh.add_mirrored_boxes({0.09F, -0.025F, 0.27F}, {0.13F, 0.1F, 0.36F}, make_tinted_color(0.8F));
    mesh.add_frustum(6, {{0, 0.005F, 0.39F}, vec2{0.042F}}, {{0, 0.005F, 0.46F}, vec2{0.05F}}, make_rgb(0xD9A983));
    mesh.add_frustum(6, {{0, 0, 0.45F}, vec2{0.068F}}, {{0, 0, 0.52F}, vec2{0.035F}}, make_tinted_color());
    mesh.add_box({0.06F, 0.02F, 0.3F}, {0.09F, 0.32F, 0.335F}, steel);
    return mesh;
}

Mesh build_aircraft_mesh() {
    constexpr vec3 nose{0, 0.62F, 0.05F};
    constexpr vec3 spine{0, -0.05F, 0.18F};
    constexpr vec3 tail{0, -0.48F, 0.08F};
    Mesh mesh;
    for (const float side : {-1.0F, 1.0F}) {
        const vec3 flank{0.12F * side, -0.08F, 0.05F};
        mesh.add_triangle(nose, flank, spine, make_tinted_color());
        mesh.add_triangle(tail, flank, spine, make_tinted_color());
        mesh.add_quad({0, 0.26F, 0.05F}, {0.56F * side, -0.2F, 0.03F}, {0.56F * side, -0.31F, 0.03F},
                      {0, -0.22F, 0.05F}, make_tinted_color(0.8F));
        mesh.add_triangle({0, -0.28F, 0.07F}, {0.25F * side, -0.54F, 0.07F}, tail, make_tinted_color(0.7F));
        mesh.add_triangle({0, 0.38F, 0.11F}, {0.05F * side, 0.15F, 0.11F}, {0, 0.14F, 0.2F}, glass);
        mesh.add_triangle(spine, {0.05F * side, 0.15F, 0.11F}, {0, 0.14F, 0.2F}, glass);
    }
    mesh.add_triangle({0, -0.2F, 0.13F}, {0, -0.53F, 0.34F}, tail, steel);
    return mesh;
}

Mesh build_helicopter_mesh() {
    Mesh mesh;
    mesh.add_frustum(6, {{0, 0.08F, 0}, {0.1F, 0.22F}}, {{0, 0.08F, 0.12F}, {0.17F, 0.32F}}, make_tinted_color(0.8F));
    mesh.add_frustum(6, {{0, 0.08F, 0.12F}, {0.17F, 0.32F}}, {{0, 0.02F, 0.28F}, {0.1F, 0.17F}}, make_tinted_color());
    mesh.add_frustum(4, {{0, 0.29F, 0.13F}, vec2{0.09F}}, {{0, 0.2F, 0.26F}, vec2{0.05F}}, glass);
    mesh.add_box({-0.03F, -0.62F, 0.14F}, {0.03F, -0.15F, 0.21F}, make_tinted_color(0.8F));
    mesh.add_box({-0.012F, -0.66F, 0.14F}, {0.012F, -0.55F, 0.36F}, steel);
    mesh.add_box({-0.55F, -0.01F, 0.32F}, {0.55F, 0.05F, 0.335F}, steel);
    mesh.add_box({-0.03F, -0.53F, 0.28F}, {0.03F, 0.57F, 0.32F}, steel);
    return mesh;
}

Mesh build_ship_mesh() {
    Mesh mesh;
    mesh.add_frustum(6, {{0, 0, 0}, {0.18F, 0.5F}}, {{0, 0, 0.13F}, {0.25F, 0.62F}}, steel);
    mesh.add_frustum(6, {{0, 0, 0.13F}, {0.25F, 0.62F}}, {{0, 0, 0.16F}, {0.23F, 0.6F}}, make_tinted_color(0.9F));
    mesh.add_triangle({-0.14F, 0.6F, 0.16F}, {0.14F, 0.6F, 0.16F}, {0, 0.88F, 0.18F}, make_tinted_color(0.9F));
    for (const float x : {-0.14F, 0.14F}) mesh.add_triangle({x, 0.6F, 0.16F}, {0, 0.88F, 0.18F}, {0, 0.5F, 0}, steel);
    mesh.add_box({-0.13F, -0.32F, 0.16F}, {0.13F, 0.08F, 0.3F}, concrete);
    mesh.add_box({-0.08F, -0.2F, 0.3F}, {0.08F, 0, 0.42F}, make_tinted_color());
    mesh.add_frustum(6, {{0, 0.3F, 0.16F}, vec2{0.09F}}, {{0, 0.3F, 0.26F}, vec2{0.06F}}, concrete);
    mesh.add_box({-0.018F, 0.34F, 0.21F}, {0.018F, 0.58F, 0.245F}, steel);
    return mesh;
}

Mesh build_building_mesh() {
    Mesh mesh;
    mesh.add_box({-0.5F, -0.5F, 0}, {0.5F, 0.5F, 0.06F}, mix_colors(concrete, steel, 0.45F));
    mesh.add_box({-0.43F, -0.42F, 0.06F}, {0.43F, 0.42F, 0.5F}, concrete);
    mesh.add_box({-0.433F, -0.3F, 0.28F}, {0.433F, 0.3F, 0.38F}, steel);
    for (const float door_x : {-0.32F, -0.09F, 0.14F}) {
        mesh.add_box({door_x, -0.423F, 0.06F}, {door_x + 0.18F, 0.423F, 0.36F}, steel);
    }
    mesh.add_frustum(4, {{0, 0, 0.5F}, {0.46F, 0.45F}}, {{0, 0, 0.68F}, {0.36F, 0.3F}}, make_tinted_color());
    mesh.add_box({-0.26F, -0.12F, 0.68F}, {0.08F, 0.12F, 0.76F}, concrete);
    mesh.add_box({0.18F, -0.07F, 0.68F}, {0.26F, 0.05F, 0.9F}, steel);
    return mesh;
}

/// Taller than a building of the same foundation, and nearly all in the house's color, so that it shows in a base.
Mesh build_defense_mesh() {
    Mesh mesh;
    mesh.add_frustum(8, {{0, 0, 0}, vec2{0.48F}}, {{0, 0, 0.22F}, vec2{0.38F}}, steel);
    mesh.add_frustum(8, {{0, 0, 0.22F}, vec2{0.3F}}, {{0, 0, 0.8F}, vec2{0.19F}}, make_tinted_color(0.85F));
    mesh.add_frustum(8, {{0, 0, 0.8F}, vec2{0.22F}}, {{0, 0, 0.9F}, vec2{0.33F}}, concrete);
    mesh.add_frustum(8, {{0, 0, 0.9F}, vec2{0.33F}}, {{0, 0, 1.16F}, vec2{0.24F}}, make_tinted_color());
    mesh.add_mirrored_boxes({0.05F, 0.2F, 0.98F}, {0.13F, 0.66F, 1.06F}, steel);
    return mesh;
}

Mesh build_disc_mesh() {
    Mesh mesh;
    mesh.add_frustum(12, {{0, 0, 0.02F}, vec2{0.32F}}, {{0, 0, 0.03F}, vec2{0}}, make_tinted_color());
    return mesh;
}

}  // namespace

Models::Models()
    : by_shape{make_model(build_tank_mesh()),       make_model(build_truck_mesh()),
               make_model(build_infantry_mesh()),   make_model(build_aircraft_mesh()),
               make_model(build_helicopter_mesh()), make_model(build_ship_mesh()),
               make_model(build_building_mesh()),   make_model(build_defense_mesh())},
      shadow(make_model(build_disc_mesh())) {}

}  // namespace leptoscope::web::westwood_view
