// 2D drawing on the draw list of Dear ImGui's current window. Text is never a format or a label, so `%s` and `##` are
// drawn literally.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "web/ui/geometry.hpp"
#include "web/ui/theme.hpp"

namespace leptoscope::web {

struct Font {
    float size;
    bool is_bold = false;
};
inline constexpr Font small_font{12};
inline constexpr Font small_bold_font{12, true};
inline constexpr Font body_font{14};
inline constexpr Font bold_font{14, true};
inline constexpr Font headline_font{16, true};

/// Anchors: the point of the text that lies on the given position, as a fraction of its size.
inline constexpr vec2 top_left{0, 0};
inline constexpr vec2 top_right{1, 0};
inline constexpr vec2 top_center{0.5F, 0};
inline constexpr vec2 middle_left{0, 0.5F};
inline constexpr vec2 middle_right{1, 0.5F};
inline constexpr vec2 middle_center{0.5F, 0.5F};
inline constexpr vec2 bottom_left{0, 1};
inline constexpr vec2 bottom_center{0.5F, 1};

struct TextDrawStyle {
    Color color;
    Font font = body_font;
    vec2 anchor = top_left;
    /// 0 disables wrapping.
    float wrap_width = 0;
};

/// Strokes on a 20 by 20 grid: "M x y" starts a polyline through each "x y" after it, "Z" closes it, "F" fills it, and
/// "O x y r" is a circle.
struct Icon {
    const char* path = nullptr;
};

/// False if `box` lies outside the current clip rectangle.
bool is_rect_visible(Rect box);

vec2 measure_text(std::string_view text, Font font = body_font, float wrap_width = 0);
/// Inserts newlines at spaces, but not inside "(12, 4)". A `width` of 0 disables wrapping.
std::string wrap_text(std::string_view text, Font font, float width);
/// The first line of `text`, ending in an ellipsis if it is wider than `width`.
std::string truncate_text(std::string_view text, Font font, float width);

void draw_text(vec2 position, std::string_view text, const TextDrawStyle& style);
void draw_truncated_text(Rect box, std::string_view text, const TextDrawStyle& style);
inline constexpr vec2 label_padding{6, 2};
/// Text on a rounded background. If `position` is inside the clip rectangle, the whole label is moved inside it.
Rect draw_label(vec2 position, std::string_view text, Color background, const TextDrawStyle& style);
void draw_icon(vec2 center, Icon icon, Color color);

void draw_line(vec2 from, vec2 to, Color color, float thickness = 1);
void draw_path(std::span<const vec2> points, Color color, float thickness = 1, bool is_closed = false);
void draw_dashed_path(std::span<const vec2> points, Color color, float thickness = 1);
void draw_circle(vec2 center, float radius, Color color, float thickness = 1);
void draw_rect(Rect box, Color color, float radius = corner_radius);
void fill_circle(vec2 center, float radius, Color color);
void fill_rect(Rect box, Color color, float radius = corner_radius);
/// `corners` must be convex. Without anti-aliasing, adjacent polygons join with no seam.
void fill_polygon(std::span<const vec2> corners, Color color, bool is_anti_aliased = true);

/// Clips drawing to `box` until the end of the scope.
class ClipScope {
public:
    explicit ClipScope(Rect box);
    ~ClipScope();
    ClipScope(const ClipScope&) = delete;
    ClipScope& operator=(const ClipScope&) = delete;
};

}  // namespace leptoscope::web
