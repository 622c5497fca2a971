#include "web/sentinel/timeline.hpp"

#include <array>
#include <utility>

#include "web/sentinel/frame_access.hpp"
#include "web/ui/buttons.hpp"

namespace leptoscope::web::sentinel_view {
namespace {

constexpr std::array speeds{1, 5, 25};
constexpr Icon previous_icon{"M15 5 8 10 15 15F M5 5 5 15"};
constexpr Icon next_icon{"M5 5 12 10 5 15F M15 5 15 15"};

}  // namespace

std::size_t& TimelineControls::get_speed_index(const FrameContext& frame) {
    return is_game_shown(frame) ? game_speed_index_ : timeline_speed_index_;
}

void TimelineControls::advance_playback(FrameContext& frame, bool is_toggled) {
    const std::optional<sentinel::PlaybackResult>& state = get_diagram(frame).playback;
    const bool is_game = is_game_shown(frame);
    if (std::exchange(was_game_shown_, is_game) != is_game || !state) playback_.pause();
    if (!state) return;
    if (std::exchange(is_play_requested_, false) && state->frame < state->end_frame) {
        playback_.pause();
        is_toggled = true;
    }

    constexpr auto frames_per_second = static_cast<float>(sentinel::frames_per_second);
    const Playback::PlaybackRange range{state->end_frame.value, speeds[get_speed_index(frame)] * frames_per_second,
                                        frames_per_second};
    sentinel::Frame playhead{playback_.advance(frame, is_toggled, state->frame.value, range)};
    const bool is_scrubbing = frame.plot_pointer && frame.plot_pointer->is_held;
    if (!is_scrubbing && state->pause_frame > state->frame && state->pause_frame <= playhead) {
        playhead = *state->pause_frame;
        playback_.pause();
    }
    if (playhead != state->frame) change_view(frame, sentinel::SetPlayhead{playhead});
}

void TimelineControls::show_step_buttons(FrameContext& frame) {
    Ui& ui = frame.ui;
    if (!is_game_shown(frame)) {
        const std::optional<sentinel::Frame> next_turn = get_diagram(frame).playback->next_turn_frame;
        if (playback_.show_step_button(ui, "Next turn", next_icon) && next_turn) {
            change_view(frame, sentinel::SetPlayhead{*next_turn});
        }
        return;
    }
    const int step_count = get_view(frame).game.position.step_count;
    if (playback_.show_step_button(ui, "Previous step", previous_icon) && step_count > 0) {
        change_view(frame, sentinel::SeekGameStep{step_count - 1});
    }
    if (playback_.show_step_button(ui, "Next step", next_icon) &&
        step_count < std::ssize(get_scene(frame).document.steps)) {
        change_view(frame, sentinel::SeekGameStep{step_count + 1});
    }
}

void TimelineControls::show_playback_controls(FrameContext& frame) {
    Ui& ui = frame.ui;
    const std::optional<sentinel::PlaybackResult> state = get_diagram(frame).playback;
    // A game's clock does not run before its first action.
    if (!state || state->end_frame.value == 0) return;
    playback_.show_play_button(frame);
    show_step_buttons(frame);
    std::size_t& speed_index = get_speed_index(frame);
    if (show_button(ui, format_text("{}×", speeds[speed_index]),
                    {.tooltip = "Change the speed", .size = vec2{48, ui.get_control_height()}})) {
        speed_index = (speed_index + 1) % speeds.size();
    }
    // A form's row is full by now, and the plot's own controls still have the field.
    if (ui.is_form()) return;
    const sentinel::Frame max_frame = is_game_shown(frame) ? sentinel::max_route_frame : sentinel::max_timeline_frame;
    const int playhead = playback_.show_playhead_field(ui, "Frame", state->frame.value, max_frame.value);
    if (playhead != state->frame.value) change_view(frame, sentinel::SetPlayhead{{playhead}});
}

}  // namespace leptoscope::web::sentinel_view
