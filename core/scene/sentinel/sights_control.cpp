#include "core/scene/sentinel/sights_control.hpp"

namespace leptoscope::sentinel {
namespace {

/// The sights that give `aim` from `pan`, which may lie off the screen.
Sights compute_unclamped_sights(ViewDirection pan, Aim aim) {
    const Aim nearest = find_nearest_aim(aim);
    Sights sights{pan.facing, pan.tilt};
    const Aim center = compute_aim(sights);
    sights.x += wrap_to_int16(nearest.yaw.raw - center.yaw.raw) / aim_yaws.spacing;
    sights.y += wrap_to_int16(nearest.pitch.raw - center.pitch.raw) / aim_pitches.spacing;
    return sights;
}

/// 1 above `range`, -1 below it, and otherwise 0.
int get_overflow_sign(SteppedRange range, int value) { return int{value > range.last} - int{value < range.first}; }

}  // namespace

Sights get_sights(const View& view) {
    const Sights sights = compute_unclamped_sights(view.pan, view.aim);
    const bool is_on_screen =
        get_overflow_sign(sights_xs, sights.x) == 0 && get_overflow_sign(sights_ys, sights.y) == 0;
    return is_on_screen ? sights : compute_sights(view.aim);
}

void set_sights(View& view, Sights sights) {
    view.pan = {Facing::from_units(sights_facings.find_nearest(sights.facing.raw)),
                sights_tilts.find_nearest(sights.tilt)};
    view.aim = compute_aim(
        {view.pan.facing, view.pan.tilt, sights_xs.find_nearest(sights.x), sights_ys.find_nearest(sights.y)});
}

void reset_sights(View& view, ViewDirection direction) {
    set_sights(view, compute_sights(compute_aim({direction.facing, direction.tilt})));
}

void set_aim(View& view, Aim aim) {
    view.aim = aim;
    const Sights sights = get_sights(view);
    view.pan = {sights.facing, sights.tilt};
}

void move_sights_to(View& view, Aim aim) { set_sights(view, compute_unclamped_sights(view.pan, aim)); }

void move_sights_by(View& view, int x_offset, int y_offset) {
    constexpr int pixels_per_pan = 64;
    Sights sights = get_sights(view);
    sights.x += x_offset;
    sights.y += y_offset;
    const int pan_count = get_overflow_sign(sights_xs, sights.x);
    sights.facing = Facing::from_units(sights.facing.raw + pan_count * sights_facings.spacing);
    sights.x -= pan_count * pixels_per_pan;
    const int tilt =
        sights_tilts.find_nearest(sights.tilt + get_overflow_sign(sights_ys, sights.y) * sights_tilts.spacing);
    sights.y -= (tilt - sights.tilt) / sights_tilts.spacing * pixels_per_pan;
    sights.tilt = tilt;
    set_sights(view, sights);
}

void pan_screen(View& view, int pan_count, int tilt_count) {
    Sights sights = get_sights(view);
    sights.facing = Facing::from_units(sights.facing.raw + pan_count * sights_facings.spacing);
    sights.tilt += tilt_count * sights_tilts.spacing;
    set_sights(view, sights);
}

}  // namespace leptoscope::sentinel
