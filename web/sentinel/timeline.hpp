// Playing, stepping and scrubbing the watchers' timeline and the game. Only the playhead belongs to the scene.
#pragma once

#include <cstddef>

#include "web/app/playback.hpp"

namespace leptoscope::web::sentinel_view {

class TimelineControls {
public:
    /// Call once a frame. `is_toggled` reports the play key.
    void advance_playback(FrameContext& frame, bool is_toggled);
    void show_playback_controls(FrameContext& frame);
    /// Starts playing once the frame's edits have been applied.
    void request_play() { is_play_requested_ = true; }
    void pause() { playback_.pause(); }

private:
    std::size_t& get_speed_index(const FrameContext& frame);
    void show_step_buttons(FrameContext& frame);

    Playback playback_;
    std::size_t timeline_speed_index_ = 1;
    std::size_t game_speed_index_ = 0;
    bool is_play_requested_ = false;
    bool was_game_shown_ = false;
};

}  // namespace leptoscope::web::sentinel_view
