// Playing a list of timed steps: as a route that is judged, as a game that is scrubbed, and on into the future.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/sentinel/game/game.hpp"

namespace leptoscope::sentinel {

enum class RouteVerdict : std::uint8_t { won, lost, refused, unfinished };

/// Indexed by `RouteVerdict`.
inline constexpr std::array<std::string_view, 4> route_verdict_names{"won", "lost", "refused", "unfinished"};

struct ReplayResult {
    RouteVerdict verdict = RouteVerdict::unfinished;
    int step_number = 0;  ///< Of the last step begun, counting from 1.
    std::optional<ActionResult> refusal{};
    Frame frame{};
    int energy = 0;
    GameCounters counters{};
    std::optional<LandscapeNumber> next_landscape{};
    std::optional<int> first_early_step{};  ///< The number of the first step made sooner than the pace allows.
};

/// Applies `steps` to `game` until one is refused or the game ends.
ReplayResult replay_route(Game game, std::span<const RouteStep> steps, int pace = human_pace);

/// The slips of the watchers' turns that a robust route survives: three that span the real machine's, and the rule's.
inline constexpr std::array robust_turn_delays{0, -3, 6, 15};

/// Whether `steps` win from `game` under each of `robust_turn_delays`, with no further drain, meanie, planting or
/// hyperspace.
bool is_robust_route(const Game& game, std::span<const RouteStep> steps);

/// `game` at the end of `frame`, after those of `steps` that come by then. Unlike a route, it goes on after a refusal.
Game play_to_frame(Game game, std::span<const RouteStep> steps, Frame frame, EventLog* events = nullptr);

/// Everything that happens in a game over a span of frames.
struct Timeline {
    Game start;
    Game end;  ///< Its frame is earlier than the one requested if the game ended.
    EventLog events;

    /// The facing of a watcher of `start` at the end of `frame`.
    Facing get_facing(Slot watcher, Frame frame) const;
    /// The first frame, from `from` to the end, at which `tile` is in the arc of a watcher of `start`.
    std::optional<Frame> find_arc_arrival(Slot watcher, Tile tile, Frame from = {}) const;
    /// The first lock on the player's robot, or null. Points into `events`.
    const GameEvent* find_player_lock(Frame from = {}) const;
};

/// Plays `steps` from `start` and runs on to `end_frame`. With no steps it forecasts what happens to an idle player.
Timeline record_timeline(const Game& start, std::span<const RouteStep> steps, Frame end_frame);

}  // namespace leptoscope::sentinel
