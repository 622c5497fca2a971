// Playing, pausing and scrubbing a playhead that counts whole steps. The playhead itself belongs to the scene.
#pragma once

#include <string_view>

#include "web/app/frame_context.hpp"

namespace leptoscope::web {

class Playback {
public:
    struct PlaybackRange {
        int last_step;
        float steps_per_second;
        /// Per unit of the plot's x axis.
        float steps_per_unit = 1;
    };

    void pause() { is_playing_ = false; }
    /// Call once a frame. `is_toggled` reports the play key. Returns the new playhead; playing from the end restarts.
    int advance(FrameContext& frame, bool is_toggled, int playhead, const PlaybackRange& range);

    void show_play_button(FrameContext& frame);
    /// Pauses if it is clicked.
    bool show_step_button(Ui& ui, std::string_view label, Icon icon);
    /// Pauses if a value is entered. Returns the new playhead.
    int show_playhead_field(Ui& ui, std::string_view label, int playhead, int last_step);

private:
    void toggle(FrameContext& frame);

    bool is_playing_ = false;
    /// The part of a step not yet added to the playhead.
    float fraction_ = 0;
};

}  // namespace leptoscope::web
