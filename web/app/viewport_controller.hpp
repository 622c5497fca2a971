// Runs the viewport for one frame: reads the pointer and keys, lets the world handle them, moves the camera with the
// input that the world leaves, and draws the text that both worlds share.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "web/app/world_view.hpp"
#include "web/viewport/camera_control.hpp"

namespace leptoscope::web {

/// Draws the scene with no pointer, and without its labels. The caller renders the result's `render_list`.
Viewport draw_static_view(FrameContext& frame, WorldView& world, Rect box);

class ViewportController {
public:
    /// These take effect in the next frame.
    void zoom(float factor, std::optional<vec2> pixel);
    void pan(vec2 pixels) { pending_.pan += pixels; }
    /// `key` is a `KeyboardEvent.key`. Returns false if it is not bound.
    bool handle_key(std::string_view key, bool is_shift_down);
    /// The current press will not become a click, because a second touch has begun or the browser has taken over.
    void cancel_press() { press_.reset(); }
    /// Discards the state that belonged to the previous scene.
    void reset();
    /// The camera will not follow the next change of selection, which undo or redo has made together with its own
    /// camera.
    void reset_selection_tracking() { selected_tile_.reset(); }

    /// The scene is framed for `framing_box`, and drawn in all of `box`, which contains it.
    void run_frame(FrameContext& frame, WorldView& world, Rect box, Rect framing_box);
    /// Replaces `run_frame` while something else covers the viewport, or is drawn in its place.
    void skip_frame(std::optional<RenderList> replacement = {});

    const RenderList& get_render_list() const { return render_list_; }
    bool has_captured_pointer() const { return press_ && press_->is_captured; }

private:
    struct Press {
        vec2 origin;
        /// With the right or the middle button.
        bool is_pan;
        bool is_captured = false;
        bool has_moved = false;
    };
    struct PendingInput {
        KeyState keys{};
        vec2 cursor_direction{};
        vec2 nudge_direction{};
        bool is_enter_pressed = false;
        bool fits_camera = false;
        vec2 pan{};
        float orbit = 0;
        float zoom = 1;
        std::optional<vec2> zoom_pixel{};
    };

    void read_pointer(const FrameContext& frame, Viewport& viewport, const WidgetState& widget);
    void read_keys(Viewport& viewport, ivec2 selected_tile);
    void follow_selection(Viewport& viewport, ivec2 selected_tile);
    Camera compute_camera(Camera camera, const Viewport& viewport);
    void update_tooltip(Viewport& viewport);
    void update_page(const Host& host, const Viewport& viewport);

    PendingInput pending_;
    std::optional<Press> press_;
    std::optional<ivec2> cursor_tile_;
    std::optional<ivec2> selected_tile_;
    std::optional<ViewportTooltip> tap_tooltip_;
    std::vector<std::string> bound_keys_;
    CameraControl camera_control_;
    RenderList render_list_;
    std::string css_cursor_;
    std::string announced_status_;
};

}  // namespace leptoscope::web
