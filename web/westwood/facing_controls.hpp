// The controls of a facing and its turn: the compass dial, the goal, and playing the turn tick by tick.
#pragma once

#include <optional>

#include "web/app/playback.hpp"
#include "web/westwood/scene_access.hpp"

namespace leptoscope::web::westwood_view {

class FacingControls {
public:
    /// Call once per frame. `is_toggled` is whether the play key was pressed.
    void advance_playback(FrameContext& frame, bool is_toggled);
    /// For the facing readout.
    void show_controls(FrameContext& frame);
    /// Requires an active object.
    void show_playback_controls(FrameContext& frame);

private:
    void show_dial(FrameContext& frame, const Object& object);

    Playback playback_;
    /// Set while the dial is held.
    std::optional<bool> is_dragging_goal_;
};

}  // namespace leptoscope::web::westwood_view
