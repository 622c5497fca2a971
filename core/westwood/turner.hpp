// A facing that turns at a rate of turn, ROT. No state changes from tick to tick: the facing is computed from
// the goal and a timer whenever it is read.
#pragma once

#include <algorithm>
#include <cstdint>

#include "core/westwood/facing.hpp"

namespace leptoscope::westwood {

/// A logic frame. Its length depends on the game's speed.
using Tick = std::int64_t;

/// Facing units per tick. `rot` is capped at 127 but has no minimum, so it wraps: -251 acts as 5.
constexpr std::int32_t compute_turn_rate(std::int32_t rot) {
    return wrap_to_int16(std::int64_t{256} * std::min(rot, 127));
}

struct Turner {
    Facing goal{};
    Facing from{};
    std::int32_t rate = 0;
    Tick end = 0;

    bool operator==(const Turner&) const = default;
    static constexpr Turner create_at_rest(Facing facing) { return {facing, facing}; }

    constexpr std::int32_t get_arc() const { return compute_arc(from, goal); }
    /// Rounded down, so an arc smaller than the rate is turned at once.
    constexpr std::int32_t get_duration() const { return rate > 0 ? std::max(get_arc(), -get_arc()) / rate : 0; }
    /// The remainder of this division is also turned at once.
    constexpr std::int32_t get_step() const { return get_duration() > 0 ? get_arc() / get_duration() : 0; }

    constexpr Tick get_ticks_left(Tick now) const { return std::max(Tick{0}, end - now); }
    constexpr bool is_turning(Tick now) const { return rate > 0 && get_ticks_left(now) > 0; }
    constexpr Facing read_facing(Tick now) const { return wrap_facing(goal.raw - get_step() * get_ticks_left(now)); }

    /// The timer is not reset, so a change in mid-turn makes the facing jump, even outside its arc.
    constexpr void set_rot(std::int32_t rot) { rate = compute_turn_rate(rot); }

    constexpr void set_goal(Facing new_goal, Tick now) {
        if (new_goal == goal) return;
        from = read_facing(now);
        goal = new_goal;
        if (rate > 0) end = now + get_duration();
    }

    /// If `facing` is the current reading, the old goal is kept and is reached at once. That follows OpenTS and
    /// YRpp; in VERA20k the facing does not change.
    constexpr void set_facing(Facing facing, Tick now) {
        if (read_facing(now) != facing) goal = from = facing;
        end = now;
    }
};

}  // namespace leptoscope::westwood
