#include "web/viewport/overlay_view.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace leptoscope::web {
namespace {

constexpr float min_labelled_tile_size = 13;
constexpr float legend_row_height = 18;
constexpr float swatch_width = 17;
constexpr float line_sample_width = 24;
constexpr float ramp_width = 84;

/// A swatch, a color ramp from the entry `first` to the entry `last`, or a line.
struct LegendItem {
    const LegendEntry* first = nullptr;
    const LegendEntry* last = nullptr;
    const LegendLine* line = nullptr;
    vec2 offset{};

    bool is_ramp() const { return first != last; }
    const std::string& get_text() const { return line != nullptr ? line->text : last->label; }
    float measure_width() const {
        const float text_width = measure_text(get_text(), small_font).x;
        if (!is_ramp()) return text_width + (line != nullptr ? line_sample_width : swatch_width);
        return measure_text(first->label, small_font).x + ramp_width + 2 * item_spacing + text_width;
    }
};

bool is_on_ramp(const LegendEntry& entry) { return entry.color.hue == Hue::ramp; }

std::vector<LegendItem> collect_legend_items(const Viewport& viewport) {
    std::vector<LegendItem> items;
    if (viewport.render_list.overlay) {
        for (const LegendEntry& entry : viewport.render_list.overlay->legend) {
            if (entry.label.empty()) continue;
            const auto ramp =
                std::ranges::find_if(items, [](const LegendItem& item) { return is_on_ramp(*item.first); });
            if (is_on_ramp(entry) && ramp != items.end()) {
                ramp->last = &entry;
            } else {
                items.push_back({&entry, &entry});
            }
        }
    }
    for (const LegendLine& line : viewport.legend_lines) items.push_back({.line = &line});
    return items;
}

void draw_legend_item(vec2 origin, const LegendItem& item, const Theme& theme) {
    Rect box = Rect::from_size(origin + item.offset, {item.measure_width(), legend_row_height});
    const TextDrawStyle text_style{theme.text, small_font, middle_left};
    if (item.line != nullptr) {
        const vec2 start = box.cut_left(line_sample_width).at(middle_left);
        const std::array ends{start, start + vec2{18, 0}};
        item.line->is_dashed ? draw_dashed_path(ends, item.line->color, 2) : draw_path(ends, item.line->color, 2);
    } else if (!item.is_ramp()) {
        const Rect swatch = Rect::from_size(box.cut_left(swatch_width).min + vec2{0, 3}, {12, 12});
        fill_rect(swatch, theme.low_ground, 3);
        fill_rect(swatch, get_overlay_color(*item.first, theme), 3);
        draw_rect(swatch, theme.get_color(item.first->color), 3);
    } else {
        const float label_width = measure_text(item.first->label, small_font).x + item_spacing;
        draw_text(box.cut_left(label_width).at(middle_left), item.first->label, text_style);
        // The entries may be unevenly spaced along the ramp, so the bar shows the entries themselves.
        const std::span entries(item.first, item.last + 1);
        const float stripe_width = ramp_width / std::ranges::count_if(entries, is_on_ramp);
        for (const LegendEntry& entry : entries) {
            if (is_on_ramp(entry)) fill_rect(box.cut_left(stripe_width).inset({0, 4}), theme.get_color(entry.color), 0);
        }
        box.cut_left(item_spacing);
    }
    draw_text(box.at(middle_left), item.get_text(), text_style);
}

}  // namespace

void draw_tile_labels(const Viewport& viewport, const Overlay& overlay, const Theme& theme) {
    if (std::ranges::all_of(overlay.legend, &std::string::empty, &LegendEntry::tile_label)) return;
    const Projection& projection = viewport.get_projection();
    const glm::vec4 viewer = projection.get_viewer();
    if (viewer.w == 0 && projection.compute_tile_size({}) < min_labelled_tile_size) return;
    for (int y = overlay.first_y; y < overlay.first_y + overlay.height; ++y) {
        for (int x = overlay.first_x; x < overlay.first_x + overlay.width; ++x) {
            const LegendEntry* entry = overlay.find_legend_entry(x, y);
            if (entry == nullptr || entry->tile_label.empty()) continue;
            const vec2 center = vec2{x, y} + 0.5F;
            const vec3 point{center, viewport.ground.get_height(center).value_or(0)};
            const std::optional<vec2> position = projection.project_point(point);
            if (!position || !projection.get_screen().contains(*position)) continue;

            // A tile seen edge-on is wide, but too short for text.
            const vec3 to_viewer = glm::normalize(vec3(viewer) - point * viewer.w);
            const float width = projection.compute_tile_size(point);
            const float height = width * to_viewer.z;
            const Font font = height > 30 ? body_font : (height > 13 && width > 19 ? small_font : Font{10});
            if (height < 9 || width < std::max(min_labelled_tile_size, measure_text(entry->tile_label, font).x + 1)) {
                continue;
            }
            // A ridge occludes the bottom of a label first, and the label would then overlap the ridge's own.
            const vec3 bottom = point + vec3{vec2(to_viewer) * std::min(0.4F * font.size / height, 0.45F), 0};
            if (viewport.ground.is_occluded(bottom, projection)) continue;
            draw_text(*position, entry->tile_label,
                      {get_contrast_color(theme.get_color(entry->color)), font, middle_center});
        }
    }
}

Rect draw_legend(const Viewport& viewport, Rect bounds, const Theme& theme) {
    constexpr vec2 padding{8, 5};
    constexpr float item_gap = 12;
    const float max_width = std::min(bounds.width(), 520.0F) - 2 * padding.x;
    const Overlay* overlay = viewport.render_list.overlay.get();
    std::vector<LegendItem> items = collect_legend_items(viewport);
    // A short viewport omits the lines, and the title of labelled swatches.
    const bool is_short = bounds.height() <= 280;
    std::erase_if(items, [&](const LegendItem& item) { return is_short && item.line != nullptr; });
    const bool has_title = overlay != nullptr && (!is_short || (!items.empty() && items.front().is_ramp()));
    if (!has_title && items.empty()) return {};
    vec2 size = has_title ? measure_text(overlay->title, small_bold_font, max_width) : vec2{};
    for (vec2 cursor{0, size.y}; LegendItem& item : items) {
        const float width = item.measure_width();
        if (cursor.x > 0 && cursor.x + width > max_width) cursor = {0, cursor.y + legend_row_height};
        item.offset = cursor;
        size = glm::max(size, cursor + vec2{width, legend_row_height});
        cursor.x += width + item_gap;
    }
    size += 2.0F * padding;
    if (size.y > bounds.height() * 0.4F) return {};
    const Rect box = Rect::from_size(bounds.at(bottom_left) - vec2{0, size.y}, size);
    fill_rect(box, theme.panel.with_opacity(0.92F));
    if (has_title) draw_text(box.min + padding, overlay->title, {theme.text, small_bold_font, top_left, max_width});
    for (const LegendItem& item : items) draw_legend_item(box.min + padding, item, theme);
    return box;
}

}  // namespace leptoscope::web
