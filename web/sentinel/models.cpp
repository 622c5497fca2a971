#include "web/sentinel/models.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>

namespace leptoscope::web::sentinel_view {
namespace {

constexpr Color dark_color = make_rgb(0x2A3039);
constexpr Color eye_color = make_rgb(0xFFF3A8);
constexpr Color trunk_color = make_rgb(0x7A5638);
constexpr float eye = static_cast<float>(sentinel::eye_height.to_levels());

/// One cross-section of a solid of revolution.
struct Ring {
    float height;
    float radius;
    float forward_offset = 0;
};

void add_lathed_solid(Mesh& mesh, int sides, std::initializer_list<Ring> rings, Color color, float depth = 1) {
    const auto get_cross_section = [&](Ring ring) {
        return CrossSection{{0, ring.forward_offset, ring.height}, {ring.radius, ring.radius * depth}};
    };
    for (const Ring* ring = rings.begin() + 1; ring != rings.end(); ++ring) {
        mesh.add_frustum(sides, get_cross_section(ring[-1]), get_cross_section(*ring), color);
    }
}

/// A three-sided spike from an upright base.
void add_spike(Mesh& mesh, vec3 root, float half_width, vec3 tip, Color color) {
    const std::array base{root + vec3{-half_width, 0, 0}, root + vec3{half_width, 0, 0}, root + vec3{0, 0, half_width}};
    for (int side = 0; side < 3; ++side) mesh.add_triangle(base[side], base[(side + 1) % 3], tip, color);
}

void build_robot_mesh(Mesh& mesh) {
    mesh.add_mirrored_boxes({0.04F, -0.08F, 0}, {0.17F, 0.18F, 0.07F}, make_tinted_color(0.8F));
    mesh.add_mirrored_boxes({0.06F, -0.05F, 0.07F}, {0.15F, 0.05F, 0.36F}, dark_color);
    add_lathed_solid(mesh, 4, {{0.34F, 0.15F}, {0.66F, 0.22F}, {0.73F, 0.17F}}, make_tinted_color(), 0.6F);
    mesh.add_mirrored_boxes({0.23F, -0.05F, 0.44F}, {0.3F, 0.05F, 0.69F}, dark_color);
    mesh.add_mirrored_boxes({0.22F, -0.05F, 0.38F}, {0.31F, 0.2F, 0.46F}, make_tinted_color(0.8F));
    add_lathed_solid(mesh, 4, {{0.73F, 0.05F}, {0.77F, 0.05F}}, dark_color);
    add_lathed_solid(mesh, 4, {{0.77F, 0.12F}, {0.96F, 0.14F}, {1.01F, 0.1F}}, make_rgb(0xF4F6F9));
    mesh.add_box({-0.12F, 0.08F, eye - 0.05F}, {0.12F, 0.18F, eye + 0.05F}, dark_color);
    mesh.add_mirrored_boxes({0.03F, 0.17F, eye - 0.025F}, {0.09F, 0.19F, eye + 0.025F}, eye_color);
}

/// A hood, one eye and a visor.
void add_watcher_head(Mesh& mesh, float radius) {
    add_lathed_solid(mesh, 6,
                     {{0.72F, radius * 0.6F}, {eye, radius, 0.02F}, {1, radius * 0.85F, 0.02F}, {1.1F, 0, -0.06F}},
                     make_tinted_color());
    mesh.add_box({-radius * 0.62F, 0, eye - 0.07F}, {radius * 0.62F, radius + 0.04F, eye + 0.06F}, dark_color);
    mesh.add_box({-0.05F, 0, eye - 0.04F}, {0.05F, radius + 0.06F, eye + 0.04F}, eye_color);
    add_spike(mesh, {0, 0.04F, eye + 0.07F}, radius * 0.9F, {0, radius + 0.3F, eye + 0.05F}, make_tinted_color(0.85F));
}

void build_sentry_mesh(Mesh& mesh) {
    add_lathed_solid(mesh, 6, {{0, 0.27F}, {0.07F, 0.27F}}, dark_color);
    add_lathed_solid(mesh, 6, {{0.07F, 0.25F}, {0.55F, 0.12F}, {0.66F, 0.19F}, {0.73F, 0.08F}}, make_tinted_color());
    add_watcher_head(mesh, 0.14F);
}

void build_sentinel_mesh(Mesh& mesh) {
    add_lathed_solid(mesh, 8, {{0, 0.34F}, {0.07F, 0.34F}}, dark_color);
    add_lathed_solid(mesh, 8, {{0.07F, 0.32F}, {0.5F, 0.18F}}, make_tinted_color());
    add_lathed_solid(mesh, 6, {{0.46F, 0.17F}, {0.68F, 0.34F}, {0.75F, 0.1F}}, dark_color, 0.65F);
    add_watcher_head(mesh, 0.17F);
    for (const float side : {-1.0F, 0.0F, 1.0F}) {
        const vec3 tip{side * 0.26F, -0.06F, 1.42F - std::abs(side) * 0.12F};
        mesh.add_frustum(4, {{side * 0.1F, -0.03F, 0.98F}, vec2{0.05F}}, {tip, {}}, make_rgb(0xF2C14E));
    }
}

void build_tree_mesh(Mesh& mesh) {
    add_lathed_solid(mesh, 5, {{0, 0.08F}, {0.42F, 0.055F}}, trunk_color);
    add_spike(mesh, {0, 0, 0.16F}, 0.05F, {0, 0.3F, 0.3F}, trunk_color);
    add_lathed_solid(mesh, 7, {{0.38F, 0.32F}, {0.9F, 0.13F}}, make_tinted_color(0.8F));
    add_lathed_solid(mesh, 7, {{0.82F, 0.25F}, {1.3F, 0.08F}}, make_tinted_color(0.9F));
    add_lathed_solid(mesh, 7, {{1.22F, 0.17F}, {1.75F, 0}}, make_tinted_color());
}

void build_boulder_mesh(Mesh& mesh) {
    add_lathed_solid(mesh, 7, {{0, 0.25F}, {0.15F, 0.33F}, {0.36F, 0.32F}, {0.5F, 0.25F}}, make_tinted_color());
    add_spike(mesh, {0, 0.28F, 0.2F}, 0.11F, {0, 0.42F, 0.24F}, make_tinted_color(0.7F));
}

void build_meanie_mesh(Mesh& mesh) {
    add_lathed_solid(mesh, 3, {{0, 0.17F}, {0.16F, 0.04F}}, dark_color);
    add_lathed_solid(mesh, 5, {{0.1F, 0.05F}, {0.42F, 0.09F, -0.13F}, {0.74F, 0.05F, -0.06F}},
                     make_tinted_color(0.85F));
    add_lathed_solid(mesh, 6, {{0.7F, 0.07F, -0.05F}, {0.8F, 0.21F}, {0.9F, 0.19F}, {0.98F, 0.08F, -0.06F}},
                     make_tinted_color());
    add_spike(mesh, {0, 0.1F, 0.8F}, 0.15F, {0, 0.45F, 0.8F}, make_tinted_color());
    add_spike(mesh, {0, 0.02F, 0.68F}, 0.11F, {0, 0.38F, 0.62F}, dark_color);
    mesh.add_mirrored_boxes({0.08F, 0.08F, eye}, {0.17F, 0.19F, eye + 0.09F}, eye_color);
}

void build_tower_mesh(Mesh& mesh) {
    add_lathed_solid(mesh, 4, {{0, 0.42F}, {0.12F, 0.4F}}, make_tinted_color(0.75F));
    add_lathed_solid(mesh, 4, {{0.12F, 0.36F}, {0.78F, 0.3F}, {0.93F, 0.39F}}, make_tinted_color());
    add_lathed_solid(mesh, 4, {{0.93F, 0.39F}, {1, 0.39F}}, make_tinted_color(0.75F));
    mesh.add_box({-0.09F, 0.2F, 0.12F}, {0.09F, 0.37F, 0.5F}, dark_color);
}

struct ModelDescriptor {
    void (*build)(Mesh&);
    Color color;
    float radius;
    float height;
};

/// In the order of `Kind`.
constexpr std::array<ModelDescriptor, sentinel::kind_count> model_descriptors{{
    {build_robot_mesh, make_rgb(0xAEB9C7), 0.3F, 1},
    {build_sentry_mesh, make_rgb(0xF0962E), 0.3F, 1.1F},
    {build_tree_mesh, make_rgb(0x2F8F5B), 0.24F, 1.6F},
    {build_boulder_mesh, make_rgb(0xC2A584), 0.33F, 0.5F},
    {build_meanie_mesh, make_rgb(0xC56BB0), 0.28F, 1},
    {build_sentinel_mesh, make_rgb(0xDB3F34), 0.34F, 1.4F},
    {build_tower_mesh, make_rgb(0xE9E4D8), 0.4F, 1},
}};

const ModelDescriptor& get_model_descriptor(Kind kind) { return model_descriptors[static_cast<std::size_t>(kind)]; }

}  // namespace

Mesh build_object_mesh(Kind kind) {
    Mesh mesh;
    get_model_descriptor(kind).build(mesh);
    return mesh;
}

Color get_object_color(Kind kind, bool is_player) {
    return is_player ? make_rgb(0x1F7FEA) : get_model_descriptor(kind).color;
}

BoundingBox get_object_bounds(const Object& object, float min_radius) {
    const ModelDescriptor& descriptor = get_model_descriptor(object.kind);
    const vec2 half{std::max(descriptor.radius, min_radius)};
    return {get_base_position(object) - vec3{half, 0}, get_base_position(object) + vec3{half, descriptor.height}};
}

}  // namespace leptoscope::web::sentinel_view
