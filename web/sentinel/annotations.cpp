#include "web/sentinel/annotations.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "core/scene/sentinel/formatting.hpp"
#include "core/scene/sentinel/gaze_readout.hpp"
#include "web/sentinel/first_person.hpp"
#include "web/sentinel/handles.hpp"
#include "web/sentinel/models.hpp"

namespace leptoscope::web::sentinel_view {
namespace {

using sentinel::Trace;

constexpr Color halo_color = make_rgb(0x10141A).with_opacity(0.35F);

/// Dashed where the terrain occludes it, which includes a ray inside a hill.
void draw_ray(const Viewport& viewport, const std::vector<vec3>& points, Color color) {
    const auto is_point_occluded = [&](std::size_t index) {
        return viewport.ground.is_occluded(points[index], viewport.get_projection());
    };
    constexpr std::size_t stride = 3;
    for (std::size_t first = 0, last = 0; first + 1 < points.size(); first = last) {
        const bool is_occluded = is_point_occluded(first);
        do last = std::min(last + stride, points.size() - 1);
        while (last + 1 < points.size() && is_point_occluded(last) == is_occluded);
        const std::span run = std::span(points).subspan(first, last - first + 1);
        const std::array ends{run.front(), run.back()};
        if (is_occluded) {
            viewport.draw_dashed_polyline(ends, color, 1.5F);
            continue;
        }
        viewport.draw_outlined_polyline(ends, color, halo_color);
    }
    for (const vec3 point : std::span(points).subspan(1)) {
        // Samples are marked once they are far enough apart.
        const float radius = std::min(viewport.get_projection().compute_tile_size(point) / 40, 2.75F);
        if (radius > 1) viewport.draw_dot(point, radius, mix_colors(color, make_rgb(0x10141A), 0.5F));
    }
}

void draw_vertical_guide(const Viewport& viewport, vec3 point, Color color) {
    const std::optional<float> ground = viewport.ground.get_height(point);
    if (ground) viewport.draw_dashed_polyline(std::array{point, vec3{vec2(point), *ground}}, color, 1.25F);
}

void draw_trace(const Viewport& viewport, const Trace& trace, Color color, const Theme& theme) {
    std::vector<vec3> points{convert_to_viewport(trace.eye)};
    for (const sentinel::Sample& sample : trace.samples) points.push_back(convert_to_viewport(sample.position));
    // From its own start, a ray is a single point.
    if (glm::distance(points.front(), vec3(viewport.get_projection().get_viewer())) > 0.1F)
        draw_ray(viewport, points, color);
    if (viewport.get_projection().get_kind() == Projection::Kind::first_person) return;
    draw_vertical_guide(viewport, points.back(), theme.muted_text);
    const float radius = std::clamp(viewport.get_projection().compute_tile_size(points.back()) / 12, 2.0F, 4.5F);
    viewport.draw_dot(points.back(), radius + 1.25F, make_rgb(0xFFFFFF));
    viewport.draw_dot(points.back(), radius,
                      trace.is_successful ? theme.get_color(Hue::green) : theme.get_color(Hue::red));
}

/// The plot's x is a step of its longest ray.
void draw_hovered_sample(const FrameContext& frame, const Viewport& viewport, const WorldResults& diagram) {
    if (!frame.plot_pointer || !frame.get_results().plot || frame.get_results().plot->playhead) return;
    const Theme& theme = frame.ui.get_theme();
    const Trace& trace = find_longest_trace(diagram.traces);
    const int step = std::clamp<int>(std::lround(frame.plot_pointer->x), 1, std::ssize(trace.samples));
    const sentinel::Sample& sample = trace.samples[step - 1];
    const vec3 point = convert_to_viewport(sample.position);
    if (sample.position.get_tile().is_on_map()) viewport.draw_tile_outline(vec2(point), theme.text);
    draw_vertical_guide(viewport, point, theme.text);
    viewport.draw_dot(point, 6, theme.panel);
    viewport.draw_dot(point, 4, theme.text);
    viewport.add_label(point, describe_sample(sample, step), theme.text);
}

/// Above the object, or above the hypothetical robot on its tile.
void draw_name(const Viewport& viewport, const WorldResults& diagram, Slot slot) {
    const World& world = *diagram.world;
    const Object& real = world[slot];
    const bool is_raised =
        !diagram.ghosts.empty() && diagram.ghosts.back().tile == real.tile && diagram.ghosts.back().y > real.y;
    const Object& object = is_raised ? diagram.ghosts.back() : real;
    const vec3 top{get_tile_center(object.tile), get_object_bounds(object).max.z};
    // Seen from above, a label at the top would cover the object.
    const vec3 offset{0, viewport.get_projection().get_kind() == Projection::Kind::parallel ? 0.4F : 0, 0.1F};
    viewport.add_label(top + offset, sentinel::capitalize_text(std::string(get_object_noun(world, slot))),
                       get_object_color(real.kind, slot == world.get_player_slot()));
}

/// Only objects too small to recognise are named.
void draw_names(const FrameContext& frame, const Viewport& viewport, const WorldResults& diagram) {
    const World& world = *diagram.world;
    const std::optional<Object> viewer = get_first_person_viewer(frame);
    for (const Slot slot : world.list_slots()) {
        const Object& object = world[slot];
        const bool has_arc = std::ranges::count(diagram.arcs, slot, &sentinel::Arc::watcher) > 0;
        const bool is_queried = !diagram.game && (has_arc || slot == get_view(frame).viewer);
        const bool is_relevant = is_queried || slot == world.get_player_slot() || object.kind == Kind::sentinel ||
                                 object.kind == Kind::meanie;
        const bool is_small = viewport.get_projection().compute_tile_size(get_base_position(object)) <= 40;
        if (is_relevant && is_small && object.tile != diagram.goal && !encloses_eye(object, viewer)) {
            draw_name(viewport, diagram, slot);
        }
    }
}

void draw_locks(const Viewport& viewport, const WorldResults& diagram, const Theme& theme) {
    for (const sentinel::Arc& arc : diagram.arcs) {
        if (!arc.target) continue;
        viewport.draw_line(convert_to_viewport((*diagram.world)[arc.watcher].get_eye_position()),
                           convert_to_viewport(arc.target->get_eye_position()), theme.bad, 3);
        viewport.draw_circle(get_base_position(*arc.target), 0.8F, theme.bad, 3);
    }
}

/// Along the map's front and left edges, or along the screen's once those are out of view.
void draw_coordinates(const Viewport& viewport, const Theme& theme) {
    const Projection& projection = viewport.get_projection();
    const Rect screen = projection.get_screen();
    const float size = projection.compute_tile_size({});
    const vec2 origin = *projection.project_point({});
    const vec2 axis_origin{std::max(origin.x - 11, screen.min.x + 12), std::min(origin.y + 10, screen.max.y - 10)};
    const int label_interval = size >= 20 ? 1 : size >= 10 ? 2 : 5;
    for (int index = 0; index < sentinel::tiles_per_side; index += label_interval) {
        const vec2 center = *projection.project_point({get_tile_center({index, index}), 0});
        for (const vec2 position : {vec2{center.x, axis_origin.y}, vec2{axis_origin.x, center.y}}) {
            fill_rect({position - vec2{9, 8}, position + vec2{9, 8}}, theme.background.with_opacity(0.85F), 3);
            draw_text(position, format_text("{}", index), {theme.muted_text, small_font, middle_center});
        }
    }
}

/// Beside the front left corner.
void draw_axes(const Viewport& viewport, const World& world, const Theme& theme) {
    constexpr std::array names{"x", "z", "y"};
    const vec3 start{-0.5F, -0.5F, world.get_terrain().get_level({0, 0})};
    for (int axis = 0; axis < 3; ++axis) {
        vec3 end = start;
        end[axis] += std::max(70 / viewport.get_projection().compute_tile_size(start), 2.0F);
        viewport.draw_line(start, end, theme.text, 2);
        viewport.add_label(end, names[axis], theme.text);
    }
}

void draw_handles(const FrameContext& frame, const Viewport& viewport, const Theme& theme) {
    const Handles handles = compute_handles(frame, viewport);
    if (handles.facing) handles.facing->draw(viewport, theme.accent);
    if (handles.aim) {
        viewport.draw_dashed_polyline(std::array{handles.aim->eye, handles.aim->get_position()},
                                      theme.get_color(Hue::orange));
        viewport.draw_handle(handles.aim->get_position(), theme.get_color(Hue::orange));
    }
    if (handles.goal) {
        draw_vertical_guide(viewport, *handles.goal, theme.text);
        viewport.add_label(*handles.goal, "Goal", theme.text, 12);
        viewport.draw_handle(*handles.goal, theme.get_color(Hue::purple));
    }
}

}  // namespace

void draw_annotations(const FrameContext& frame, const Viewport& viewport) {
    const Scene& scene = get_scene(frame);
    const WorldResults& diagram = get_diagram(frame);
    const Theme& theme = frame.ui.get_theme();
    const Projection::Kind projection_kind = viewport.get_projection().get_kind();
    if (projection_kind == Projection::Kind::parallel) draw_coordinates(viewport, theme);
    const bool shows_axes = scene.view.query_kind == QueryKind::measure && diagram.traces.empty();
    if (projection_kind == Projection::Kind::orbit && shows_axes) draw_axes(viewport, scene.get_world(), theme);
    if (const std::optional<Tile> picked = scene.view.picked_tile)
        viewport.draw_tile_outline({picked->x, picked->z}, theme.text);
    draw_locks(viewport, diagram, theme);
    for (const Trace& trace : diagram.traces) draw_trace(viewport, trace, theme.get_color(trace.hue), theme);
    if (frame.tool_index == 0 && viewport.is_interactive) draw_handles(frame, viewport, theme);
    draw_names(frame, viewport, diagram);
    if (!diagram.traces.empty()) draw_hovered_sample(frame, viewport, diagram);
}

}  // namespace leptoscope::web::sentinel_view
