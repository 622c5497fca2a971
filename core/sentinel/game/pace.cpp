#include "core/sentinel/game/pace.hpp"

namespace leptoscope::sentinel {
namespace {

// In frames, at a pace of 100.
constexpr int reaction_frames = 50;
constexpr int sights_frames = 75;
constexpr int frames_per_view_step = 60;

/// The frames for which the game shows an action and ignores the keyboard.
int get_display_frames(const PreviousAction& previous) {
    if (previous.is_refused) return 0;
    if (previous.step.action == Action::uturn) return 75;
    return leaves_sights_on(previous.step.action) ? 150 : 200;
}

/// The fewest signed multiples of `step_size` to subtract from `offset` to bring it within `min`..`max`.
int count_steps_to_window(int offset, int min, int max, int step_size) {
    if (offset > max) return (offset - max + step_size - 1) / step_size;
    if (offset < min) return -((min - offset + step_size - 1) / step_size);
    return 0;
}

}  // namespace

ViewChange compute_view_change(ViewDirection view, Aim aim) {
    const Aim lower_left = compute_aim({view.facing, view.tilt, sights_xs.first, sights_ys.first});
    const int yaw_window = (sights_xs.get_count() - 1) * aim_yaws.spacing;
    const int pitch_window = (sights_ys.get_count() - 1) * aim_pitches.spacing;

    // Measuring from the middle of the window makes the wrap choose the shorter way round.
    const int yaw_offset = wrap_to_int16(aim.yaw.raw - lower_left.yaw.raw - yaw_window / 2) + yaw_window / 2;
    const int pitch_offset = aim.pitch.to_signed() - lower_left.pitch.to_signed();
    const int pan_count = count_steps_to_window(yaw_offset, 0, yaw_window, 256 * sights_facings.spacing);
    const int tilt_count = count_steps_to_window(pitch_offset, 0, pitch_window, 256 * sights_tilts.spacing);
    return {pan_count,
            tilt_count,
            {Facing::from_units(view.facing.raw + pan_count * sights_facings.spacing),
             view.tilt + tilt_count * sights_tilts.spacing}};
}

int compute_action_gap(const PreviousAction& previous, ViewDirection view, const RouteStep& next, int pace) {
    int frames = get_display_frames(previous) + reaction_frames;
    if (is_aimed(next.action) && !keeps_aim(previous.step, next)) {
        frames += sights_frames;
        if (has_valid_aim(next))
            frames += frames_per_view_step * compute_view_change(view, next.get_aim()).count_steps();
    }
    return frames * pace / 100;
}

}  // namespace leptoscope::sentinel
