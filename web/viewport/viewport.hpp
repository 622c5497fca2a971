// The 3D view, as a world sees it for one frame: the input that it receives, and what to draw.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "web/ui/painter.hpp"
#include "web/viewport/ground.hpp"
#include "web/viewport/render_list.hpp"

namespace leptoscope::web {

/// The mouse, a finger, or the keyboard cursor, which the arrow keys move from tile to tile.
struct PointerState {
    /// Empty while the pointer is outside the viewport.
    std::optional<vec2> position{};
    Ray ray{};
    std::optional<vec3> ground{};
    /// `ground` is then the center of the cursor's tile. Use that tile, since `ray` may hit something in front of it.
    bool is_cursor = false;
    /// The distance in pixels within which a handle is hit.
    float hit_radius = 10;
    bool is_shift_down = false;

    /// Pressed in this frame. Set `Viewport::is_pointer_captured` now to receive the drag; otherwise it moves the
    /// camera.
    bool is_pressed = false;
    /// Has moved since a captured press.
    bool is_dragging = false;
    /// Released without having moved, or Enter was pressed.
    bool is_clicked = false;
    /// Still down, after any press.
    bool is_held = false;
};

/// Keys that act on the selection.
struct KeyState {
    /// Shift with an arrow: one tile along the ground axis that runs that way on the screen.
    ivec2 nudge{};
    /// In the first person the arrows move no cursor. They steer right and up: by 1, or by 16 with Shift.
    ivec2 steer{};
    /// `]` is 1, clockwise, and `[` is -1.
    int turn = 0;
    /// Page Up is 1 and Page Down is -1.
    int lift = 0;
    bool remove = false;
    bool cancel = false;
    /// Space.
    bool play = false;
    /// The `key` of one of `WorldView::get_key_bindings`, in lower case, or empty.
    std::string pressed{};
};

/// A high-priority label is positioned first, stays visible when its point is off screen, and is never covered.
enum class LabelPriority { normal, high };

struct ViewportLabel {
    vec2 anchor;
    std::string text;
    Color background;
    float clearance;
    LabelPriority priority;
};

/// Describes what is under the pointer. One that is set during a tap stays until the next press.
struct ViewportTooltip {
    vec3 point;
    std::string title;
    /// May have several lines.
    std::string detail{};
};

/// A legend entry for a line that the world draws.
struct LegendLine {
    std::string text;
    Color color;
    bool is_dashed = false;
};

struct Viewport {
    RenderList render_list;
    Ground ground;
    PointerState pointer{};
    KeyState keys{};
    /// False for a thumbnail or an exported image, which show no handles.
    bool is_interactive = true;

    bool is_pointer_captured = false;
    /// A CSS cursor: "grab" over what can be dragged, "crosshair" for a tool.
    const char* cursor = "default";
    /// A status line about what is under the pointer. It is announced as the keyboard cursor moves.
    std::string status{};
    std::optional<ViewportTooltip> tooltip{};
    std::vector<LegendLine> legend_lines{};
    /// The camera pans, if necessary, to bring this point into view.
    std::optional<vec3> reveal_point{};
    /// The areas that labels avoid.
    mutable std::vector<Rect> occupied_rects{};
    mutable std::vector<ViewportLabel> labels{};

    const Projection& get_projection() const { return render_list.projection; }

    // Annotations are drawn over the 3D scene, with no depth test. Parts behind the eye are clipped.
    void draw_line(vec3 from, vec3 to, Color color, float thickness = 1.5F) const;
    void draw_polyline(std::span<const vec3> points, Color color, float thickness = 1.5F) const;
    /// The outline keeps it visible over any overlay.
    void draw_outlined_polyline(std::span<const vec3> points, Color color, Color outline_color) const;
    void draw_dashed_polyline(std::span<const vec3> points, Color color, float thickness = 1.5F) const;
    void draw_dot(vec3 point, float radius, Color color) const;
    /// A horizontal circle.
    void draw_circle(vec3 center, float radius, Color color, float thickness = 1.5F, bool is_dashed = false) const;
    /// The edge of a block of tiles, following the ground.
    void draw_tile_outline(ivec2 tile, Color color, ivec2 tile_count = {1, 1}) const;
    /// `clearance` pixels above `point`, or as near as possible without covering a label or a handle.
    void add_label(vec3 point, std::string_view text, Color background, float clearance = 6,
                   LabelPriority priority = LabelPriority::normal) const;
    /// A drag handle, which grows while it is hovered.
    void draw_handle(vec3 point, Color color) const;
    bool is_handle_hovered(vec3 point) const;
    /// Call after all other annotations, so that none crosses a label and every handle is known.
    void draw_labels() const;
};

}  // namespace leptoscope::web
