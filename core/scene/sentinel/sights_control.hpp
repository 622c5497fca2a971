// The game's controls for the gaze: a screen that pans in steps, and sights that move on it. They keep `View::aim` and
// `View::pan` consistent.
#pragma once

#include "core/scene/sentinel/scene.hpp"
#include "core/sentinel/sights.hpp"

namespace leptoscope::sentinel {

/// The setting that gives `view.aim`, or the nearest aim that the controls can give.
Sights get_sights(const View& view);
/// Rounds each field of `sights` to its nearest valid value.
void set_sights(View& view, Sights sights);
/// Aims along `direction`, with the sights near the centre of the screen.
void reset_sights(View& view, ViewDirection direction);
/// Keeps the pan if the sights can reach `aim` from it.
void set_aim(View& view, Aim aim);

/// Moves the sights as near to `aim` as they go without a pan.
void move_sights_to(View& view, Aim aim);
/// Offsets are in pixels, rightwards and upwards. At the screen's edge the sights jump back and it pans, as in the
/// game.
void move_sights_by(View& view, int x_offset, int y_offset);
/// The sights keep their position on the screen.
void pan_screen(View& view, int pan_count, int tilt_count);

}  // namespace leptoscope::sentinel
