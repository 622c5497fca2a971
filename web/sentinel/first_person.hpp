// The first-person camera. Its view is wider than the game's screen, but pans in the same steps, and a dashed frame
// shows how far the sights move before it does.
#pragma once

#include "web/sentinel/frame_access.hpp"
#include "web/viewport/viewport.hpp"

namespace leptoscope::web::sentinel_view {

/// The object that the camera looks from. None unless the camera mode is first person.
std::optional<Object> get_first_person_viewer(const FrameContext& frame);
/// Whether `object` is not drawn, because it would enclose the eye of `viewer`.
bool encloses_eye(const Object& object, const std::optional<Object>& viewer);

Projection compute_eye_projection(const Object& viewer, sentinel::ViewDirection pan, Rect screen);
/// Where the sights appear for `aim`. None if that is behind the eye.
std::optional<vec2> project_sights(const Projection& projection, const Object& viewer, Aim aim);
void draw_crosshair(vec2 center);
/// The first-person camera must be active.
void draw_sights(const FrameContext& frame, const Viewport& viewport);

/// Dragging the sights moves them, dragging elsewhere pans, and the arrow keys do what the game's keys do.
class SightsControl {
public:
    /// The first-person camera must be active.
    void handle_input(FrameContext& frame, Viewport& viewport);

private:
    bool is_dragging_sights_ = false;
    /// The pointer's position at the last pan step.
    vec2 anchor_{};
};

}  // namespace leptoscope::web::sentinel_view
