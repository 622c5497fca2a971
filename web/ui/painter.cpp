#include "web/ui/painter.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <vector>

#include "web/ui/fonts.hpp"
#include "web/ui/imgui_support.hpp"

namespace leptoscope::web {
namespace {

ImDrawList& get_draw_list() { return *ImGui::GetWindowDrawList(); }

Rect get_clip_rect() {
    return {from_imgui(get_draw_list().GetClipRectMin()), from_imgui(get_draw_list().GetClipRectMax())};
}

vec2 snap_to_device_pixel(vec2 point) {
    const vec2 ratio = from_imgui(ImGui::GetIO().DisplayFramebufferScale);
    return glm::round(point * ratio) / ratio;
}

void append_path(std::span<const vec2> points) {
    for (const vec2 point : points) get_draw_list().PathLineTo(to_imgui(point));
}

/// The length in bytes of the longest prefix of `line` that fits `width`, and at least of one character.
std::size_t count_fitting_bytes(std::string_view line, Font font, float width) {
    const char* remainder = nullptr;
    get_imgui_font(font)->CalcTextSizeA(compute_line_height(font), std::max(width, 2 * font.size), 0, &line.front(),
                                        line.data() + line.size(), &remainder);
    // Each byte but a continuation byte starts a character.
    const auto second_character =
        std::find_if(line.begin() + 1, line.end(), [](char byte) { return (byte & 0xC0) != 0x80; });
    return std::max<std::size_t>(remainder - line.data(), second_character - line.begin());
}

bool is_inside_coordinate_pair(std::string_view line, std::size_t space_index) {
    const std::size_t bracket_index = line.find_last_not_of("0123456789-., ", space_index);
    return bracket_index != std::string_view::npos && line[bracket_index] == '(' && line[space_index - 1] == ',';
}

}  // namespace

bool is_rect_visible(Rect box) { return box.overlaps(get_clip_rect()); }

std::string wrap_text(std::string_view text, Font font, float width) {
    if (width <= 0) return std::string(text);
    std::string lines;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        std::size_t length = line.empty() ? 0 : count_fitting_bytes(line, font, width + 1);
        if (length < line.size()) {
            std::size_t break_index = length;
            while (break_index > 0 && (line[break_index] != ' ' || is_inside_coordinate_pair(line, break_index))) {
                --break_index;
            }
            if (break_index > 0) length = break_index;
        }
        lines += text.substr(0, length);
        text.remove_prefix(length);
        if (text.starts_with(' ') || text.starts_with('\n')) text.remove_prefix(1);
        if (!text.empty()) lines += '\n';
    }
    return lines;
}

std::string truncate_text(std::string_view text, Font font, float width) {
    text = text.substr(0, text.find('\n'));
    if (text.empty() || count_fitting_bytes(text, font, width + 1) == text.size()) return std::string(text);
    return std::string(text.substr(0, count_fitting_bytes(text, font, width - measure_text("…", font).x))) + "…";
}

vec2 measure_text(std::string_view text, Font font, float wrap_width) {
    if (text.empty()) return {0, compute_line_height(font)};
    const vec2 size = glm::ceil(from_imgui(get_imgui_font(font)->CalcTextSizeA(
        compute_line_height(font), FLT_MAX, 0, &text.front(), text.data() + text.size())));
    return wrap_width > 0 && size.x > wrap_width ? measure_text(wrap_text(text, font, wrap_width), font) : size;
}

void draw_text(vec2 position, std::string_view text, const TextDrawStyle& style) {
    const std::string lines = wrap_text(text, style.font, style.wrap_width);
    if (style.anchor != top_left) position -= measure_text(lines, style.font) * style.anchor;
    get_draw_list().AddText(get_imgui_font(style.font), compute_line_height(style.font), to_imgui(glm::round(position)),
                            to_imgui(style.color), lines.data(), lines.data() + lines.size());
}

void draw_truncated_text(Rect box, std::string_view text, const TextDrawStyle& style) {
    if (is_rect_visible(box)) draw_text(box.at(style.anchor), truncate_text(text, style.font, box.width()), style);
}

Rect draw_label(vec2 position, std::string_view text, Color background, const TextDrawStyle& style) {
    const vec2 size = measure_text(text, style.font, style.wrap_width) + 2.0F * label_padding;
    const Rect clip_rect = get_clip_rect();
    vec2 corner = position - size * style.anchor;
    if (clip_rect.contains(position)) {
        corner = glm::max(glm::min(corner, clip_rect.max - size - 2.0F), clip_rect.min + 2.0F);
    }
    const Rect box = Rect::from_size(glm::round(corner), size);
    fill_rect(box, background, 4);
    draw_text(box.min + label_padding, text, {style.color, style.font, top_left, style.wrap_width});
    return box;
}

void draw_icon(vec2 center, Icon icon, Color color) {
    constexpr float thickness = 1.6F;
    if (!is_rect_visible({center - 10.0F, center + 10.0F})) return;
    const char* cursor = icon.path;
    const auto read_number = [&] {
        char* end = nullptr;
        const auto value = static_cast<float>(std::strtol(cursor, &end, 10));
        cursor = end;
        return value;
    };
    const auto read_point = [&] { return glm::round(center) - 10.0F + vec2{read_number(), read_number()}; };

    std::vector<vec2> points;
    for (char command = ' '; command != '\0';) {
        command = *cursor;
        if (command >= '0' && command <= '9') {
            points.push_back(read_point());
            continue;
        }
        ++cursor;
        if (command == ' ') continue;
        if (command == 'F') fill_polygon(points, color);
        draw_path(points, color, thickness, command == 'Z' || command == 'F');
        points.clear();
        if (command == 'O') {
            const vec2 circle_center = read_point();
            draw_circle(circle_center, read_number(), color, thickness);
        }
    }
}

void draw_line(vec2 from, vec2 to, Color color, float thickness) { draw_path(std::array{from, to}, color, thickness); }

void draw_path(std::span<const vec2> points, Color color, float thickness, bool is_closed) {
    append_path(points);
    get_draw_list().PathStroke(to_imgui(color), is_closed ? ImDrawFlags_Closed : ImDrawFlags_None, thickness);
}

void draw_dashed_path(std::span<const vec2> points, Color color, float thickness) {
    constexpr float dash_length = 5;
    constexpr float max_dashes_per_segment = 400;
    float phase = 0;
    for (std::size_t index = 1; index < points.size(); ++index) {
        const vec2 from = points[index - 1];
        const float length = glm::distance(from, points[index]);
        if (length > 2 * dash_length * max_dashes_per_segment) {
            draw_line(from, points[index], color.with_opacity(0.5F), thickness);
            continue;
        }
        const auto interpolate = [&](float distance) {
            return glm::mix(from, points[index], glm::clamp(distance / length, 0.0F, 1.0F));
        };
        for (int dash_index = 0; 2 * dash_length * dash_index - phase < length; ++dash_index) {
            const float start = 2 * dash_length * dash_index - phase;
            if (length > 0 && start + dash_length > 0) {
                draw_line(interpolate(start), interpolate(start + dash_length), color, thickness);
            }
        }
        phase = std::fmod(phase + length, 2 * dash_length);
    }
}

void draw_circle(vec2 center, float radius, Color color, float thickness) {
    get_draw_list().AddCircle(to_imgui(center), radius + 0.5F, to_imgui(color), 0, thickness);
}

void draw_rect(Rect box, Color color, float radius) {
    get_draw_list().AddRect(to_imgui(snap_to_device_pixel(box.min)), to_imgui(snap_to_device_pixel(box.max)),
                            to_imgui(color), radius);
}

void fill_circle(vec2 center, float radius, Color color) {
    get_draw_list().AddCircleFilled(to_imgui(center), radius, to_imgui(color));
}

void fill_rect(Rect box, Color color, float radius) {
    get_draw_list().AddRectFilled(to_imgui(snap_to_device_pixel(box.min)), to_imgui(snap_to_device_pixel(box.max)),
                                  to_imgui(color), radius);
}

void fill_polygon(std::span<const vec2> corners, Color color, bool is_anti_aliased) {
    ImDrawList& draw_list = get_draw_list();
    const ImDrawListFlags flags = draw_list.Flags;
    if (!is_anti_aliased) draw_list.Flags &= ~ImDrawListFlags_AntiAliasedFill;
    append_path(corners);
    draw_list.PathFillConvex(to_imgui(color));
    draw_list.Flags = flags;
}

ClipScope::ClipScope(Rect box) { get_draw_list().PushClipRect(to_imgui(box.min), to_imgui(box.max), true); }

ClipScope::~ClipScope() { get_draw_list().PopClipRect(); }

}  // namespace leptoscope::web
