// A route as instructions for a person, and aims that tolerate the sights being a little off.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/sentinel/game/game.hpp"

namespace leptoscope::sentinel {

inline constexpr int max_aim_tolerance = 3;

/// By how many positions, up to `max_aim_tolerance`, the sights can be off `aim` on either or both axes and still hit
/// `tile` from `viewer`. -1 if `aim` itself misses.
int measure_aim_tolerance(const World& world, Slot viewer, Aim aim, Tile tile);

/// Whether fewer than three neighbouring pitches, or yaws, round `aim` hit `tile`, so that centring cannot give it a
/// tolerance. Much quicker than `measure_aim_tolerance`. `aim` must hit.
bool is_narrow_aim(const World& world, Slot viewer, Aim aim, Tile tile);

/// An aim with which the player hits `tile`, or none if no aim does. It keeps the previous action's aim if that hits,
/// and otherwise prefers few pans and tilts, then the middle of the target.
std::optional<Aim> find_action_aim(const Game& game, Action action, Tile tile);

struct StepGuide {
    RouteStep step;
    ActionOutcome outcome{};            ///< With the tile, and the pans and tilts.
    Tile player_tile;                   ///< Before the step.
    std::optional<Kind> target_kind{};  ///< The top object on the tile before the step.
    Sights sights{};                    ///< That give the aim after `outcome.view_change`.
    bool is_aim_kept = false;           ///< The sights stay where the previous step left them.
    int aim_tolerance = 0;              ///< By `measure_aim_tolerance`; 0 if the step is not aimed.
    int energy = 0;                     ///< After the step.
    int wait_frames = 0;                ///< How long after the pace allows it the step comes; negative if it is early.
    /// How much later the step could come before a watcher drains something or makes a meanie, up to
    /// `max_spare_frames`. Later steps may have less.
    int spare_frames = 0;
};

inline constexpr int max_spare_frames = 60 * frames_per_second;

/// One entry for each of `steps` up to the end of the game. For a step's first-person picture, use `play_to_frame`.
std::vector<StepGuide> build_route_guide(Game game, std::span<const RouteStep> steps, int pace);

/// Moves the aims of `steps` to where they tolerate the most error, keeping each step's tile, pans and tilts.
void centre_route_aims(Game game, std::span<RouteStep> steps);

}  // namespace leptoscope::sentinel
