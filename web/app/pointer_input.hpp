// Routes the page's pointer events. The mouse, or the first finger, goes to Dear ImGui; two fingers pan and zoom.
#pragma once

#include <vector>

#include "web/app/viewport_controller.hpp"
#include "web/platform/window.hpp"

namespace leptoscope::web {

/// In the order of `pointerEventTypes` in web/page/input/pointers.ts.
enum class PointerPhase { down, move, up, cancel };

struct PointerEvent {
    PointerPhase phase;
    int id;
    vec2 position;
    bool is_touch;
    /// `MouseEvent.buttons`.
    int button_mask;
    bool is_shift_down;
};

class PointerInput {
public:
    void handle_event(const PointerEvent& event, const Window& window, ViewportController& viewport);
    bool is_any_down() const { return is_mouse_down_ || !touches_.empty(); }

private:
    struct TouchPoint {
        int id;
        vec2 position;
    };
    void handle_touch(const PointerEvent& event, const Window& window, ViewportController& viewport);

    std::vector<TouchPoint> touches_;
    /// From the start of the second touch until the end of the last.
    bool is_pinching_ = false;
    bool is_mouse_down_ = false;
};

}  // namespace leptoscope::web
