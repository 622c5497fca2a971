#include "web/sentinel/object_rendering.hpp"

#include "web/sentinel/first_person.hpp"
#include "web/sentinel/models.hpp"

namespace leptoscope::web::sentinel_view {
namespace {

using sentinel::Height;

constexpr float offsets_per_tile = 256;
/// Raises flat geometry above the ground, to avoid z-fighting.
constexpr float clearance = 0.012F;

Mesh build_block_mesh() {
    Mesh mesh;
    mesh.add_box({-1, -1, 0}, {1, 1, 1}, make_tinted_color());
    return mesh;
}

/// The part of a tree that screens a robot: a post under a pyramid.
Mesh build_foliage_mesh() {
    const Object tree{.kind = Kind::tree, .y = sentinel::eye_height};
    const auto get_cross_section = [&](Height height) {
        return CrossSection{{0, 0, convert_to_viewport_height(height)},
                            vec2{(compute_foliage_radius(tree, height) + 1) / offsets_per_tile}};
    };
    const Height tip = tree.y + sentinel::eye_height;
    const Height pyramid_base = tip - Height::from_level(1);
    Mesh mesh;
    mesh.add_frustum(4, get_cross_section({}), get_cross_section(pyramid_base), make_tinted_color());
    mesh.add_frustum(4, get_cross_section(pyramid_base), get_cross_section(tip), make_tinted_color());
    return mesh;
}

/// A wedge as wide as a watcher's arc.
Mesh build_beam_mesh() {
    constexpr int segment_count = 4;
    const auto get_rim_point = [](int index) {
        return vec3{
            convert_to_direction(
                Facing::from_units(sentinel::watcher_arc * (2 * index - segment_count) / (2 * segment_count)).to_yaw()),
            0};
    };
    Mesh mesh;
    for (int index = 0; index < segment_count; ++index)
        mesh.add_triangle({}, get_rim_point(index), get_rim_point(index + 1), make_tinted_color());
    return mesh;
}

Mesh build_tile_frame_mesh() {
    Mesh mesh;
    vec3 corner{1, 1, 0};
    for (int side = 0; side < 4; ++side) {
        const vec3 next{corner.y, -corner.x, 0};
        mesh.add_quad(corner * 0.5F, next * 0.5F, next * 0.42F, corner * 0.42F, make_tinted_color());
        corner = next;
    }
    return mesh;
}

}  // namespace

ObjectRenderer::ObjectRenderer()
    : block_(make_model(build_block_mesh())),
      foliage_(make_model(build_foliage_mesh())),
      beam_(make_model(build_beam_mesh())),
      tile_frame_(make_model(build_tile_frame_mesh())) {
    for (int kind = 0; kind < sentinel::kind_count; ++kind)
        object_models_[kind] = make_model(build_object_mesh(static_cast<Kind>(kind)));
}

void ObjectRenderer::add_scene(RenderList& render_list, const FrameContext& frame) {
    const Theme& theme = frame.ui.get_theme();
    const WorldResults& diagram = get_diagram(frame);
    const World& world = *diagram.world;
    const bool shows_hit_volumes = get_view(frame).shows_hit_volumes;
    const std::optional<Object> viewer = get_first_person_viewer(frame);
    add_terrain(render_list, world, shows_hit_volumes, theme);
    for (const Slot slot : world.list_slots()) {
        const Object& object = world[slot];
        if (encloses_eye(object, viewer)) continue;
        if (shows_hit_volumes && is_platform(object.kind)) {
            add_hit_volume(render_list, world, object, theme);
        } else if (shows_hit_volumes && object.kind == Kind::tree) {
            render_list.add_instance(foliage_, {.position = get_base_position(object),
                                                .tint = theme.get_color(Hue::sky).with_opacity(0.4F)});
        } else {
            add_object(render_list, object, get_object_color(object.kind, slot == world.get_player_slot()));
        }
    }
    for (const Object& ghost : diagram.ghosts) {
        if (!encloses_eye(ghost, viewer)) add_ghost(render_list, ghost);
    }
    add_arcs(render_list, diagram, theme);
}

void ObjectRenderer::add_picture_world(RenderList& render_list, const World& world, const Object& viewer,
                                       const Theme& theme) {
    const TerrainStyle style{.is_dark = theme.is_dark};
    render_list.ground.push_back(picture_terrain_.get_or_compute(
        {world.get_terrain(), style}, [&] { return make_model(build_terrain_mesh(world, style)); }));
    for (const Slot slot : world.list_slots()) {
        const Object& object = world[slot];
        if (!encloses_eye(object, viewer)) add_object(render_list, object, get_object_color(object.kind, false));
    }
}

void ObjectRenderer::add_ghost(RenderList& render_list, const Object& object) const {
    add_object(render_list, object, get_object_color(object.kind, object.kind == Kind::robot).with_opacity(0.4F));
}

void ObjectRenderer::add_terrain(RenderList& render_list, const World& world, bool is_hollow, const Theme& theme) {
    const TerrainStyle style{theme.is_dark, render_list.overlay != nullptr, is_hollow};
    render_list.ground.push_back(terrain_.get_or_compute({world.get_terrain(), style},
                                                         [&] { return make_model(build_terrain_mesh(world, style)); }));
    if (!is_hollow) return;
    const Model& surface = irregular_surface_.get_or_compute(
        world.get_terrain(), [&] { return make_model(build_irregular_surface_mesh(world)); });
    render_list.add_instance(surface,
                             {.position = {0, 0, clearance}, .tint = theme.get_color(Hue::purple).with_opacity(0.18F)});
}

void ObjectRenderer::add_object(RenderList& render_list, const Object& object, Color tint) const {
    render_list.add_instance(
        object_models_[static_cast<std::size_t>(object.kind)],
        {.position = get_base_position(object), .forward = convert_to_direction(object.facing.to_yaw()), .tint = tint});
}

/// Green where a gaze hits, and red where it only stops.
void ObjectRenderer::add_hit_volume(RenderList& render_list, const World& world, const Object& object,
                                    const Theme& theme) const {
    const auto add_block = [&](float radius, float bottom, float top, Color tint) {
        render_list.add_instance(block_, {.position = {get_tile_center(object.tile), bottom},
                                          .scale = {radius, radius, top - bottom},
                                          .tint = tint});
    };
    const sentinel::Surface surface = get_surface(world, object.tile);
    const float radius =
        (object.kind == Kind::tower ? sentinel::tower_radius : sentinel::boulder_radius) / offsets_per_tile;
    const float foot = convert_to_viewport_height(object.get_foot_height());
    const float top = convert_to_viewport_height(object.get_top_height());
    const float hittable =
        surface.height == object.get_top_height() ? top - convert_to_viewport_height(surface.tolerance) : top;
    if (hittable < top) add_block(radius, hittable, top, theme.get_color(Hue::green));
    if (hittable > foot) add_block(radius, foot, hittable, theme.get_color(Hue::red));
    if (!object.below)
        add_block(0.5F, foot, foot + clearance, mix_colors(theme.get_color(Hue::red), theme.high_ground, 0.4F));
}

void ObjectRenderer::add_arcs(RenderList& render_list, const WorldResults& diagram, const Theme& theme) const {
    const World& world = *diagram.world;
    if (diagram.arcs.empty()) return;
    for (const Tile tile : sentinel::every_tile) {
        if (!diagram.watched_tiles[tile]) continue;
        const vec3 center{get_tile_center(tile), world.get_terrain().get_tile_level(tile) + clearance};
        render_list.add_instance(tile_frame_, {.position = center, .tint = theme.text.with_opacity(0.6F)});
    }
    if (render_list.projection.get_kind() == Projection::Kind::first_person) return;
    for (const sentinel::Arc& arc : diagram.arcs) {
        const Object& watcher = world[arc.watcher];
        render_list.add_instance(
            beam_, {convert_to_viewport(watcher.get_eye_position()), convert_to_direction(watcher.facing.to_yaw()),
                    vec3{4}, get_object_color(watcher.kind, false).with_opacity(0.55F)});
    }
}

}  // namespace leptoscope::web::sentinel_view
