#include "web/viewport/viewport.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace leptoscope::web {
namespace {

/// Bisects the segment for the point nearest to `behind` that is still in front of the eye.
vec2 clip_to_near_plane(const Projection& projection, vec3 in_front, vec3 behind) {
    for (int iteration = 0; iteration < 12; ++iteration) {
        const vec3 midpoint = (in_front + behind) / 2.0F;
        (projection.project_point(midpoint) ? in_front : behind) = midpoint;
    }
    return *projection.project_point(in_front);
}

/// Calls `draw` with each run of `points` that is in front of the eye.
template <class Draw>
void for_each_visible_run(const Projection& projection, std::span<const vec3> points, const Draw& draw) {
    std::vector<vec2> run;
    for (std::size_t index = 0; index < points.size(); ++index) {
        if (const std::optional<vec2> position = projection.project_point(points[index])) {
            if (run.empty() && index > 0) {
                run.push_back(clip_to_near_plane(projection, points[index], points[index - 1]));
            }
            run.push_back(*position);
        } else if (!run.empty()) {
            run.push_back(clip_to_near_plane(projection, points[index - 1], points[index]));
            draw(run);
            run.clear();
        }
    }
    draw(run);
}

bool overlaps_any(Rect box, std::span<const Rect> others) {
    return std::ranges::any_of(others, [&](Rect other) { return box.overlaps(other); });
}

/// The nearest position within `screen` that overlaps none of `occupied_rects`, or else the preferred one.
Rect position_label(const ViewportLabel& label, Rect screen, std::span<const Rect> occupied_rects) {
    const vec2 size = measure_text(label.text, small_bold_font, screen.width() - 24) + 2.0F * label_padding;
    const auto compute_box = [&](float column, float row) {
        const vec2 corner =
            label.anchor - size * bottom_center + vec2{column * (size.x / 2 + 8), row * (size.y + 2) - label.clearance};
        return Rect::from_size(glm::max(glm::min(corner, screen.max - size - 2.0F), screen.min + 2.0F), size);
    };
    for (const float column : {0, 1, -1}) {
        for (const float row : {0, -1, 1, -2, 2}) {
            if (const Rect box = compute_box(column, row); !overlaps_any(box, occupied_rects)) return box;
        }
    }
    // The legend and the Fit button line the bottom edge, and the tool card the top one.
    for (int distance = 3; label.priority == LabelPriority::high && distance * size.y < screen.height(); ++distance) {
        for (const int row : {-distance, distance}) {
            if (const Rect box = compute_box(0, row); !overlaps_any(box, occupied_rects)) return box;
        }
    }
    return compute_box(0, 0);
}

}  // namespace

void Viewport::draw_line(vec3 from, vec3 to, Color color, float thickness) const {
    draw_polyline(std::array{from, to}, color, thickness);
}

void Viewport::draw_polyline(std::span<const vec3> points, Color color, float thickness) const {
    for_each_visible_run(get_projection(), points,
                         [&](std::span<const vec2> run) { draw_path(run, color, thickness); });
}

void Viewport::draw_outlined_polyline(std::span<const vec3> points, Color color, Color outline_color) const {
    draw_polyline(points, outline_color, 4.5F);
    draw_polyline(points, color, 2.5F);
}

void Viewport::draw_dashed_polyline(std::span<const vec3> points, Color color, float thickness) const {
    for_each_visible_run(get_projection(), points,
                         [&](std::span<const vec2> run) { draw_dashed_path(run, color, thickness); });
}

void Viewport::draw_dot(vec3 point, float radius, Color color) const {
    if (const auto position = get_projection().project_point(point)) fill_circle(*position, radius, color);
}

void Viewport::draw_circle(vec3 center, float radius, Color color, float thickness, bool is_dashed) const {
    std::array<vec3, 97> points{};
    for (std::size_t index = 0; index < points.size(); ++index) {
        const float angle = full_turn * index / (points.size() - 1);
        points[index] = center + radius * vec3{std::sin(angle), std::cos(angle), 0};
    }
    is_dashed ? draw_dashed_polyline(points, color, thickness) : draw_polyline(points, color, thickness);
}

void Viewport::draw_tile_outline(ivec2 tile, Color color, ivec2 tile_count) const {
    // Just inside the block, so that each corner has its own tile's height and not the neighbor's.
    const Rect block = Rect::from_size(tile, tile_count).inset(vec2{0.004F});
    std::vector<vec3> corners;
    for (const vec2 corner : {vec2{0, 0}, vec2{1, 0}, vec2{1, 1}, vec2{0, 1}, vec2{0, 0}}) {
        corners.emplace_back(block.at(corner), ground.get_height(block.at(corner)).value_or(ground.min.z));
    }
    draw_polyline(corners, color, 2);
}

void Viewport::add_label(vec3 point, std::string_view text, Color background, float clearance,
                         LabelPriority priority) const {
    const std::optional<vec2> position = get_projection().project_point(point);
    if (position && (priority == LabelPriority::high || get_projection().get_screen().contains(*position))) {
        labels.push_back({*position, std::string(text), background, clearance, priority});
    }
}

void Viewport::draw_labels() const {
    const Rect screen = get_projection().get_screen();
    std::vector<Rect> protected_rects;
    for (const LabelPriority priority : {LabelPriority::high, LabelPriority::normal}) {
        for (const ViewportLabel& label : labels) {
            if (label.priority != priority) continue;
            const Rect box = position_label(label, screen, occupied_rects);
            if (priority == LabelPriority::normal && overlaps_any(box, protected_rects)) continue;
            if (priority == LabelPriority::high) protected_rects.push_back(box);
            occupied_rects.push_back(box);
            draw_label(box.min, label.text, label.background,
                       {get_contrast_color(label.background), small_bold_font, top_left, screen.width() - 24});
        }
    }
}

void Viewport::draw_handle(vec3 point, Color color) const {
    if (!is_interactive) return;
    const float radius = is_handle_hovered(point) ? 8.5F : 7;
    draw_dot(point, radius + 1, make_rgb(0x000000).with_opacity(0.35F));
    draw_dot(point, radius, make_rgb(0xFFFFFF));
    draw_dot(point, radius - 2, color);
    if (const auto position = get_projection().project_point(point)) {
        occupied_rects.push_back({*position - 5.0F, *position + 5.0F});
    }
}

bool Viewport::is_handle_hovered(vec3 point) const {
    const auto position = get_projection().project_point(point);
    return position && pointer.position && !pointer.is_cursor &&
           glm::distance(*position, *pointer.position) <= pointer.hit_radius;
}

}  // namespace leptoscope::web
