// The text for a game's steps, refusals and events.
#pragma once

#include <optional>
#include <string>

#include "core/scene/results/readout.hpp"
#include "core/sentinel/game/game.hpp"

namespace leptoscope::sentinel {

/// "create a boulder on (8, 12)". `target_kind` is the top object on `tile` before the action.
std::string describe_action(Action action, std::optional<Tile> tile, std::optional<Kind> target_kind);
/// "3 pans left, 1 tilt down", or "none".
std::string describe_view_change(const ViewChange& change);
/// "pace 100 (a person on a BBC Micro)".
std::string describe_pace(int pace);

/// A clause that says why `step` had `outcome`, a refusal. `game` is the state at the step's frame, before it.
std::string describe_refusal(const Game& game, const RouteStep& step, const ActionOutcome& outcome);

/// "the sentry on (7, 28) drains the player". `start` is the world in which the watchers are looked up.
std::string describe_event(const World& start, const GameEvent& event);
/// Adds to `readout` a table of `events` other than turns, and a field for the latest that the real machine leaves to
/// chance.
void add_event_history(Readout& readout, const World& start, const EventLog& events);

}  // namespace leptoscope::sentinel
