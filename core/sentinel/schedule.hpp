// Time, which starts at the player's first action, and the turns of an idle watcher in closed form. For all else that
// watchers do, see game/game.hpp.
#pragma once

#include <compare>
#include <optional>

#include "core/sentinel/watchers.hpp"

namespace leptoscope::sentinel {

inline constexpr int frames_per_second = 50;
/// Timers tick every third frame, and a watcher looks round every third tick.
inline constexpr int frames_per_look = 9;
/// A watcher turns at its first look once 199 ticks have passed since its last turn.
inline constexpr int frames_per_turn = 603;

struct Frame {
    int value = 0;

    /// For display only.
    constexpr double to_seconds() const { return value / double{frames_per_second}; }
    auto operator<=>(const Frame&) const = default;
};

/// The frame of an idle watcher's first (0), second (1), ... turn.
constexpr Frame compute_turn_frame(TurnTiming turn_timing, int turn) {
    return {3 * turn_timing.delay - 5 + frames_per_turn * turn};
}

constexpr Facing compute_facing_after_turns(const Object& watcher, int turn_count) {
    return Facing::from_units(watcher.facing.raw + watcher.turn_timing.turn * (turn_count % 256));
}

struct IdleLock {
    Frame frame;
    int turn_count = 0;  ///< Made before it.
    RobotChoice choice;

    bool operator==(const IdleLock&) const = default;
};

/// The first lock of `watcher` if no object ever changes, whatever the other watchers do. None if it turns for ever.
std::optional<IdleLock> find_idle_lock(const World& world, Slot watcher);

}  // namespace leptoscope::sentinel
