#include "web/westwood/annotations.hpp"

#include <vector>

#include "core/scene/westwood/formatting.hpp"
#include "core/westwood/files/map.hpp"
#include "web/westwood/map_colors.hpp"
#include "web/westwood/object_rendering.hpp"

namespace leptoscope::web::westwood_view {
namespace {

/// In a scene with at most this many objects, every name is shown.
constexpr std::size_t max_labelled_objects = 8;

struct AnnotationPainter {
    const Scene& scene;
    Viewport& viewport;
    const Theme& theme;
    const Terrain& terrain = scene.document.terrain;
    const Projection& projection = viewport.get_projection();
    /// In pixels. It is the same everywhere in a parallel projection.
    float tile_size = projection.compute_tile_size({});
    Color outline_color = theme.panel.with_opacity(0.85F);

    vec2 project(vec3 point) const { return projection.project_point(point).value_or(vec2{}); }

    void draw_cell_outline(Cell cell, Color color) const {
        const TileRect tiles = convert_to_tile_rect({cell, 1, 1});
        viewport.draw_tile_outline(tiles.first, color, tiles.last - tiles.first);
    }

    void draw_range_circle(const westwood::RangeCircle& circle) const {
        const vec3 center = convert_to_viewport(circle.centre);
        const float radius = circle.radius.value / leptons_per_tile;
        const Color color = theme.text.with_opacity(0.75F);
        viewport.draw_circle(center, radius, color, 1.25F, true);
        viewport.legend_lines.push_back({"The circle that a map editor draws", color, true});
        if (radius * tile_size < 90) return;
        const vec2 label_direction = glm::normalize(vec2{-1, -0.35F});
        viewport.add_label(center + vec3{label_direction * radius, 0}, circle.label, theme.panel.with_opacity(0.9F));
    }

    void draw_shot(const westwood::ShotDiagram& shot) const {
        const Color color = theme.get_color(shot.status);
        if (shot.blocking_cell) draw_cell_outline(*shot.blocking_cell, theme.text);
        std::vector<vec3> path;
        path.reserve(shot.path.size());
        for (const Position position : shot.path) path.push_back(convert_to_viewport(position));
        viewport.draw_outlined_polyline(path, color, outline_color);
        for (const Position end : {shot.from, shot.to}) viewport.draw_dot(convert_to_viewport(end), 3.5F, color);

        // On a short line the label would cover both objects, so it goes below the lower one.
        constexpr float min_length = 140;
        constexpr float clearance_below = -42;
        const vec3 from = convert_to_viewport(shot.from);
        const vec3 to = convert_to_viewport(shot.to);
        if (!path.empty() && glm::distance(project(from), project(to)) > min_length) {
            const vec3 midpoint = (path[(path.size() - 1) / 2] + path[path.size() / 2]) / 2.0F;
            viewport.add_label(midpoint, shot.label, color, 6, LabelPriority::high);
        } else {
            viewport.add_label(project(from).y > project(to).y ? from : to, shot.label, color,
                               clearance_below - 0.3F * tile_size, LabelPriority::high);
        }
    }

    /// Draws the right triangle whose hypotenuse is the 3D distance and whose base is the planar one.
    void draw_ruler(const westwood::RulerDiagram& ruler) const {
        constexpr float min_labelled_length = 60;
        const vec3 from = convert_to_viewport(ruler.from);
        const vec3 to = convert_to_viewport(ruler.to);
        const vec3 lower_end = from.z < to.z ? from : to;
        const vec3 corner{vec2(from.z < to.z ? to : from), lower_end.z};
        const bool has_height_difference = from.z != to.z;
        if (has_height_difference) viewport.draw_dashed_polyline(std::array{from, corner, to}, theme.text);
        viewport.draw_outlined_polyline(std::array{from, to}, theme.text, outline_color);
        if (ruler.allowance > Leptons{}) {
            viewport.draw_circle(to, ruler.allowance.value / leptons_per_tile, theme.text, 1.25F, true);
        }
        for (const vec3 end : {from, to}) viewport.draw_dot(end, 3.5F, theme.text);
        if (!ruler.is_certain) return;
        if (glm::distance(corner, lower_end) * tile_size > min_labelled_length && has_height_difference) {
            viewport.add_label(glm::mix(corner, lower_end, 0.2F), format_text("planar {}", ruler.planar_distance.value),
                               theme.panel);
        }
        if (glm::distance(from, to) * tile_size > min_labelled_length) {
            viewport.add_label((from + to) / 2.0F,
                               format_text("{}{}", has_height_difference ? "3D " : "", ruler.full_distance.value),
                               theme.text, 6, LabelPriority::high);
        }
    }

    void draw_cell_numbers(const Object& object) const {
        constexpr int radius = 3;
        if (tile_size < 44) return;
        const ivec2 object_tile = convert_to_tile(compute_object_bounds(object, terrain).center);
        for (int y = -radius; y <= radius; ++y) {
            for (int x = -radius; x <= radius; ++x) {
                const ivec2 tile = object_tile + ivec2{x, y};
                const vec2 center = vec2(tile) + 0.5F;
                const std::optional<float> height = viewport.ground.get_height(center);
                if (!height || tile == object_tile || viewport.ground.is_occluded({center, *height}, projection))
                    continue;
                const Cell cell = convert_tile_to_cell(tile);
                draw_text(project({center, *height}), format_text("{},{}", cell.x, cell.y),
                          {theme.text.with_opacity(0.7F), small_font, middle_center});
            }
        }
    }

    /// Draws the eight directions on the ground, separated at the facings where the direction changes.
    void draw_sectors(const Object& object) const {
        constexpr westwood::Compass compass = westwood::Compass::of_8;
        if (tile_size < 40) return;
        const ObjectBounds bounds = compute_object_bounds(object, terrain);
        const float inner_radius = glm::length(vec2(bounds.size)) + 0.45F;
        const auto compute_point = [&](Facing facing, float distance) {
            return bounds.center + vec3{compute_direction(facing.raw) * (inner_radius + distance), 0};
        };
        const int current_direction = convert_to_direction(compute_facing(object, scene.view.playhead), compass);
        for (int direction = 0; direction < get_direction_count(compass); ++direction) {
            const Facing boundary = get_sector_start(direction, compass);
            viewport.draw_line(compute_point(boundary, 0), compute_point(boundary, 0.6F),
                               theme.text.with_opacity(0.55F));
            const bool is_current = direction == current_direction;
            draw_text(project(compute_point(convert_to_facing(direction, compass), 0.33F)),
                      format_text("{}", direction),
                      {theme.text.with_opacity(is_current ? 1 : 0.55F), is_current ? headline_font : small_font,
                       middle_center});
        }
    }

    /// Joins `cell` to the object `id`, with a dashed line if the result depends on something.
    void draw_link(ObjectId id, Cell cell, bool is_definite, Color color) const {
        const Object* object = scene.document.objects.find(id);
        const std::array ends{compute_object_bounds(*object, terrain).center, locate_cell(terrain, cell)};
        if (is_definite) return viewport.draw_outlined_polyline(ends, color, outline_color);
        viewport.draw_dashed_polyline(ends, theme.text);
    }

    void draw_covering_objects(Cell cell, std::span<const westwood::CoveringObject> objects) const {
        for (const auto& [id, is_definite] : objects) {
            if (is_definite) draw_link(id, cell, true, theme.bad);
        }
        highlight_cell(cell);
    }

    void highlight_cell(Cell cell) const {
        draw_cell_outline(cell, theme.text);
        viewport.add_label(locate_cell(terrain, cell), "Cell " + format_cell(cell), theme.text, 6 + 0.3F * tile_size);
    }

    void draw_safe_targets(std::span<const westwood::SafeTarget> targets) const {
        for (const auto& [id, cell, is_definite] : targets) {
            draw_link(id, cell, is_definite, theme.good);
            viewport.draw_dot(locate_cell(terrain, cell), 4, is_definite ? theme.good : theme.text);
        }
        if (targets.size() != 1) return;
        viewport.add_label(locate_cell(terrain, targets.front().cell), "From " + format_cell(targets.front().cell),
                           targets.front().is_definite ? theme.good : theme.unsure, 8, LabelPriority::high);
    }

    /// Starts are always drawn. Other waypoints are drawn once there is room for their numbers.
    void draw_waypoints(const westwood::Map& map) const {
        constexpr float min_tile_size = 32;
        for (const westwood::Waypoint& waypoint : map.waypoints) {
            if (!waypoint.is_start && tile_size < min_tile_size) continue;
            const vec2 pixel = project(locate_cell(terrain, waypoint.cell));
            if (!projection.get_screen().contains(pixel)) continue;
            if (waypoint.is_start) {
                fill_circle(pixel, 11, theme.panel);
                fill_circle(pixel, 9.5F, theme.text);
                draw_text(pixel, format_text("{}", waypoint.number + 1), {theme.panel, small_bold_font, middle_center});
            } else {
                const Color color = theme.text.with_opacity(0.55F);
                draw_circle(pixel, 2.5F, color, 1.25F);
                draw_text(pixel + vec2{5, 0}, format_text("{}", waypoint.number), {color, small_font, middle_left});
            }
        }
    }

    void draw_name(const Object& object, Color background) const {
        const ObjectBounds bounds = compute_object_bounds(object, terrain);
        if (bounds.ground_point != bounds.center) {
            viewport.draw_dashed_polyline(std::array{bounds.center, bounds.ground_point}, theme.text.with_opacity(0.6F),
                                          1.25F);
        }
        // The clearance includes the model's depth, so that the label also clears it in the top-down view.
        viewport.add_label(bounds.get_top(), format_label(object), background, 4 + 0.6F * bounds.size.y * tile_size);
    }

    void draw_names() const {
        const Object* attacker = scene.get_attacker();
        const Object* target = scene.get_target();
        if (attacker) draw_name(*attacker, get_attacker_color(theme));
        if (target) draw_name(*target, get_target_color(theme));
        if (scene.document.objects.size() > max_labelled_objects) return;
        for (const CopyOnWrite<Object>& object : scene.document.objects.get_all()) {
            if (&*object != attacker && &*object != target && !object->name.empty()) draw_name(*object, theme.panel);
        }
    }
};

}  // namespace

void draw_annotations(const FrameContext& frame, Viewport& viewport, std::optional<Cell> highlighted_cell) {
    const Scene& scene = get_scene(frame);
    const westwood::WorldResults& results = get_world_results(frame);
    const AnnotationPainter painter{scene, viewport, frame.ui.get_theme()};
    const QueryKind query_kind = scene.view.query_kind;
    const Object* active_object = scene.get_active_object();
    if (const westwood::Map* map = scene.imported.get_map()) painter.draw_waypoints(*map);
    if (results.range_circle) painter.draw_range_circle(*results.range_circle);
    if (results.shot) painter.draw_shot(*results.shot);
    if (results.ruler) painter.draw_ruler(*results.ruler);
    if (active_object && query_kind == QueryKind::position) painter.draw_cell_numbers(*active_object);
    if (active_object && query_kind == QueryKind::facing) painter.draw_sectors(*active_object);
    if (query_kind == QueryKind::coverage && scene.view.coverage.selected_cell) {
        painter.draw_covering_objects(*scene.view.coverage.selected_cell, results.covering_objects);
    }
    painter.draw_safe_targets(results.safe_targets);
    if (highlighted_cell) painter.highlight_cell(*highlighted_cell);
    painter.draw_names();
}

void draw_axes(const Projection& projection, vec2 center, const Theme& theme) {
    const auto draw_axis = [&](vec3 axis, std::string_view letter, Color color) {
        const vec2 direction = glm::normalize(*projection.project_point(axis) - *projection.project_point({}));
        draw_line(center, center + direction * 18.0F, color, 1.5F);
        draw_text(center + direction * 26.0F, letter, {color, small_bold_font, middle_center});
    };
    fill_circle(center, 36, theme.panel.with_opacity(0.7F));
    draw_axis({8, 0, 0}, "X", theme.muted_text);
    draw_axis({0, 8, 0}, "Y", theme.muted_text);
    draw_axis({0, -8, 0}, "N", theme.text);
}

}  // namespace leptoscope::web::westwood_view
