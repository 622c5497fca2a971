// The time that a person needs between actions on a BBC Micro, and the pans and tilts that aiming takes.
#pragma once

#include <cstdlib>
#include <optional>

#include "core/sentinel/game/actions.hpp"
#include "core/sentinel/sights.hpp"

namespace leptoscope::sentinel {

// A pace is a percentage of the stated gaps between actions, so a lower pace is faster.
inline constexpr int human_pace = 100;   ///< A person on a BBC Micro.
inline constexpr int machine_pace = 65;  ///< The fastest that a BBC Micro can follow.
inline constexpr int mouse_pace = 30;    ///< A remake or emulator that aims with a mouse.
inline constexpr int min_pace = 1;
inline constexpr int max_pace = 1000;

/// Where a robot's screen points.
struct ViewDirection {
    Facing facing{};
    int tilt = initial_tilt;  ///< In 1/256 of a turn.

    bool operator==(const ViewDirection&) const = default;
};

/// The fewest key presses that bring an aim within reach of the sights.
struct ViewChange {
    int pan_count = 0;   ///< Steps of 8 in facing; positive is rightwards.
    int tilt_count = 0;  ///< Steps of 4 in tilt; positive is upwards.
    ViewDirection result{};

    int count_steps() const { return std::abs(pan_count) + std::abs(tilt_count); }
};

/// `aim` must be in the aim set.
ViewChange compute_view_change(ViewDirection view, Aim aim);

/// The latest action other than `wait`.
struct PreviousAction {
    RouteStep step;
    bool is_refused = false;

    bool operator==(const PreviousAction&) const = default;
};

/// The frames that `pace` allows between `previous` and `next`, whose frame is ignored. `view` is the player's before
/// `next`.
int compute_action_gap(const PreviousAction& previous, ViewDirection view, const RouteStep& next, int pace);

/// Creating and absorbing leave the sights where they are. Every other action switches them off.
constexpr bool leaves_sights_on(Action action) { return action <= Action::absorb; }

/// Whether `next` needs no aiming after `previous`.
constexpr bool keeps_aim(const RouteStep& previous, const RouteStep& next) {
    return leaves_sights_on(previous.action) && is_aimed(next.action) && previous.yaw == next.yaw &&
           previous.pitch == next.pitch;
}

/// Whether `step` is aimed within the aim set.
constexpr bool has_valid_aim(const RouteStep& step) {
    const Aim aim = step.get_aim();
    return is_aimed(step.action) && aim.yaw.raw == step.yaw && aim.pitch.to_signed() == step.pitch &&
           is_in_aim_set(aim);
}

}  // namespace leptoscope::sentinel
