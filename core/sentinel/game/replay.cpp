#include "core/sentinel/game/replay.hpp"

#include <algorithm>

namespace leptoscope::sentinel {

ReplayResult replay_route(Game game, std::span<const RouteStep> steps, int pace) {
    ReplayResult result;
    for (const RouteStep& step : steps) {
        ++result.step_number;
        game.advance_to(step.frame);
        if (!game.is_playing()) break;
        const bool can_be_timed = !is_aimed(step.action) || has_valid_aim(step);
        if (!result.first_early_step && can_be_timed && step.frame < game.get_earliest_frame(step, pace)) {
            result.first_early_step = result.step_number;
        }
        if (const ActionResult action_result = game.apply_step(step).result; action_result != ActionResult::ok) {
            result.verdict = RouteVerdict::refused;
            result.refusal = action_result;
        }
        if (result.refusal || !game.is_playing()) break;
    }
    const GameState& state = game.get_state();
    if (!game.is_playing()) result.verdict = state.status == GameStatus::won ? RouteVerdict::won : RouteVerdict::lost;
    result.frame = state.frame;
    result.energy = state.energy;
    result.counters = state.counters;
    result.next_landscape = game.get_next_landscape();
    return result;
}

bool is_robust_route(const Game& game, std::span<const RouteStep> steps) {
    return std::ranges::all_of(robust_turn_delays, [&](int turn_delay) {
        Game variant = game;
        variant.set_turn_delay(turn_delay);
        const ReplayResult result = replay_route(std::move(variant), steps);
        return result.verdict == RouteVerdict::won && result.counters == game.get_state().counters;
    });
}

Game play_to_frame(Game game, std::span<const RouteStep> steps, Frame frame, EventLog* events) {
    for (const RouteStep& step : steps) {
        if (step.frame > frame) break;
        game.apply_step(step, events);
    }
    game.advance_to(frame, events);
    return game;
}

Facing Timeline::get_facing(Slot watcher, Frame frame) const {
    Facing facing = start.get_world()[watcher].facing;
    for (const GameEvent& event : events) {
        if (event.frame > frame) break;
        if (event.kind == EventKind::turn && event.slot == watcher) facing = event.object.facing;
    }
    return facing;
}

std::optional<Frame> Timeline::find_arc_arrival(Slot watcher, Tile tile, Frame from) const {
    from = std::max(from, start.get_state().frame);
    if (from > end.get_state().frame) return std::nullopt;
    const Angle yaw = compute_tile_bearing(start.get_world()[watcher].tile, tile).angle;
    if (is_in_arc(get_facing(watcher, from), yaw)) return from;
    for (const GameEvent& event : events) {
        const bool is_later_turn = event.kind == EventKind::turn && event.slot == watcher && event.frame > from;
        if (is_later_turn && is_in_arc(event.object.facing, yaw)) return event.frame;
    }
    return std::nullopt;
}

const GameEvent* Timeline::find_player_lock(Frame from) const {
    const auto lock = std::ranges::find_if(events, [from](const GameEvent& event) {
        return event.kind == EventKind::lock && event.is_player && event.frame >= from;
    });
    return lock == events.end() ? nullptr : &*lock;
}

Timeline record_timeline(const Game& start, std::span<const RouteStep> steps, Frame end_frame) {
    EventLog events;
    Game end = play_to_frame(start, steps, end_frame, &events);
    return {start, std::move(end), std::move(events)};
}

}  // namespace leptoscope::sentinel
