#include "web/app/playback.hpp"

#include <algorithm>
#include <cmath>

#include "web/ui/fields.hpp"
#include "web/ui/icons.hpp"

namespace leptoscope::web {

void Playback::toggle(FrameContext& frame) {
    is_playing_ = !is_playing_;
    frame.request_animation();
}

int Playback::advance(FrameContext& frame, bool is_toggled, int playhead, const PlaybackRange& range) {
    if (is_toggled) toggle(frame);
    if (frame.plot_pointer && frame.plot_pointer->is_held) {
        pause();
        return std::clamp<int>(std::lround(frame.plot_pointer->x * range.steps_per_unit), 0, range.last_step);
    }
    if (!is_playing_) return playhead;
    fraction_ += frame.elapsed_seconds * range.steps_per_second;
    const int step_count = static_cast<int>(fraction_);
    fraction_ -= step_count;
    playhead = playhead < range.last_step ? std::min(playhead + step_count, range.last_step) : 0;
    is_playing_ = playhead < range.last_step;
    frame.request_animation();
    return playhead;
}

void Playback::show_play_button(FrameContext& frame) {
    const ButtonStyle style{.icon = is_playing_ ? icons::pause : icons::play,
                            .emphasis = Emphasis::primary,
                            .size = vec2{84, frame.ui.get_control_height()}};
    if (show_button(frame.ui, is_playing_ ? "Pause" : "Play", style)) toggle(frame);
}

bool Playback::show_step_button(Ui& ui, std::string_view label, Icon icon) {
    const bool is_clicked = show_button(ui, label, {.icon = icon, .is_icon_only = true});
    if (is_clicked) pause();
    return is_clicked;
}

int Playback::show_playhead_field(Ui& ui, std::string_view label, int playhead, int last_step) {
    const std::optional<int> entered = show_integer_field(ui, label, playhead, {0, last_step});
    if (entered) pause();
    return entered.value_or(playhead);
}

}  // namespace leptoscope::web
