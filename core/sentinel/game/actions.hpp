// The player's actions, their results, and the energy that objects are worth.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "core/sentinel/object.hpp"
#include "core/sentinel/schedule.hpp"

namespace leptoscope::sentinel {

inline constexpr int initial_energy = 10;
inline constexpr int hyperspace_cost = 3;

/// The energy that creating an object of `kind` costs and absorbing it gains. 0 for a tower, which allows neither.
constexpr int get_energy_value(Kind kind) {
    constexpr std::array<int, kind_count> values{3, 3, 1, 2, 1, 4, 0};
    return values[static_cast<int>(kind)];
}

/// `tree`, `boulder` and `robot` create that object. `wait` only lets the clock run.
enum class Action : std::uint8_t { tree, boulder, robot, absorb, transfer, uturn, hyperspace, wait };

/// As a route table spells them, indexed by `Action`.
inline constexpr std::array<std::string_view, 8> action_names{"tree",     "boulder", "robot",      "absorb",
                                                              "transfer", "uturn",   "hyperspace", "wait"};

constexpr std::string_view get_action_name(Action action) { return action_names[static_cast<int>(action)]; }
constexpr bool is_aimed(Action action) { return action <= Action::transfer; }

constexpr std::optional<Kind> get_created_kind(Action action) {
    if (action == Action::tree) return Kind::tree;
    if (action == Action::boulder) return Kind::boulder;
    if (action == Action::robot) return Kind::robot;
    return std::nullopt;
}

/// Every value but `ok` is a refusal.
enum class ActionResult : std::uint8_t {
    ok,
    game_over,
    invalid_aim,        ///< The sights cannot produce this yaw and pitch.
    miss,               ///< The gaze hits no tile.
    no_free_slot,       ///< All 64 slots are in use.
    low_energy,         ///< The object costs more than the player has.
    occupied,           ///< The tile's top object is neither a boulder nor a tower.
    empty_tile,         ///< There is nothing to absorb or to transfer into.
    sentinel_absorbed,  ///< Nothing can be absorbed after the Sentinel.
    wrong_kind,         ///< A tower cannot be absorbed, and only a robot can be entered.
    no_free_tile,       ///< A hyperspace found no tile to land on.
    no_player,          ///< The world has no robot, which only editing can cause.
};

/// Indexed by `ActionResult`.
inline constexpr std::array<std::string_view, 12> action_result_names{
    "ok",       "game_over",  "invalid_aim",       "miss",       "no_free_slot", "low_energy",
    "occupied", "empty_tile", "sentinel_absorbed", "wrong_kind", "no_free_tile", "no_player"};

constexpr std::string_view get_result_name(ActionResult result) {
    return action_result_names[static_cast<int>(result)];
}

/// The last frame that a route may name: about five and a half hours.
inline constexpr Frame max_route_frame{1'000'000};

/// One timed action. `yaw` and `pitch` are as written in a route table, so they may lie outside the aim set.
struct RouteStep {
    Frame frame{};
    Action action = Action::wait;
    int yaw = 0;    ///< 0..65535; 0 if the action is not aimed.
    int pitch = 0;  ///< Signed; 0 if the action is not aimed.

    static constexpr RouteStep from_aim(Frame frame, Action action, Aim aim) {
        return {frame, action, aim.yaw.raw, aim.pitch.to_signed()};
    }
    constexpr Aim get_aim() const { return {Angle::from_units(yaw), Angle::from_units(pitch)}; }

    bool operator==(const RouteStep&) const = default;
};

}  // namespace leptoscope::sentinel
