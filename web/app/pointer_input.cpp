#include "web/app/pointer_input.hpp"

#include <algorithm>

namespace leptoscope::web {
namespace {

void forward_pointer_event(const Window& window, const PointerEvent& event, int button_mask) {
    window.forward_pointer_state(event.phase == PointerPhase::cancel ? std::nullopt : std::optional(event.position),
                                 button_mask, event.is_touch, event.is_shift_down);
}

}  // namespace

void PointerInput::handle_event(const PointerEvent& event, const Window& window, ViewportController& viewport) {
    if (event.phase == PointerPhase::cancel) viewport.cancel_press();
    if (event.is_touch) return handle_touch(event, window, viewport);
    is_mouse_down_ = event.button_mask != 0;
    forward_pointer_event(window, event, event.button_mask);
}

void PointerInput::handle_touch(const PointerEvent& event, const Window& window, ViewportController& viewport) {
    if (event.phase == PointerPhase::down) touches_.push_back({event.id, event.position});
    if (touches_.size() > 1 && !is_pinching_) {
        is_pinching_ = true;
        viewport.cancel_press();
        window.forward_pointer_state(std::nullopt, 0, true, false);
    }
    const bool is_end = event.phase == PointerPhase::up || event.phase == PointerPhase::cancel;
    const auto touch = std::ranges::find(touches_, event.id, &TouchPoint::id);
    const bool is_tracked = touch != touches_.end();
    if (!is_pinching_) forward_pointer_event(window, event, is_tracked && !is_end ? 1 : 0);
    if (!is_tracked) return;

    if (touches_.size() == 2 && event.phase == PointerPhase::move) {
        const vec2 other = touches_[touch == touches_.begin() ? 1 : 0].position;
        const auto measure_spread = [&](vec2 position) { return std::max(glm::distance(position, other), 1.0F); };
        viewport.pan((event.position - touch->position) / 2.0F);
        viewport.zoom(measure_spread(event.position) / measure_spread(touch->position),
                      (event.position + other) / 2.0F);
    }
    touch->position = event.position;
    if (is_end) touches_.erase(touch);
    if (touches_.empty()) is_pinching_ = false;
}

}  // namespace leptoscope::web
