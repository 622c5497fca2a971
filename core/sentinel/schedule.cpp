#include "core/sentinel/schedule.hpp"

#include <numeric>

namespace leptoscope::sentinel {

std::optional<IdleLock> find_idle_lock(const World& world, Slot watcher) {
    const Object& start = world[watcher];
    const int facing_count = 256 / std::gcd(start.turn_timing.turn, 256);
    for (int turn_count = 0; turn_count < facing_count; ++turn_count) {
        const auto choice = choose_robot(world, watcher, compute_facing_after_turns(start, turn_count));
        if (!choice) continue;
        // It locks at its first look, which would otherwise be its first turn, or at the look after a turn.
        if (turn_count == 0) return IdleLock{compute_turn_frame(start.turn_timing, 0), 0, *choice};
        return IdleLock{
            {compute_turn_frame(start.turn_timing, turn_count - 1).value + frames_per_look}, turn_count, *choice};
    }
    return std::nullopt;
}

}  // namespace leptoscope::sentinel
