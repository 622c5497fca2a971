// The planner's moves: short sequences of actions, played by the rules in every variant of a game.
#pragma once

#include <cstdint>
#include <vector>

#include "core/sentinel/planner/visibility_cache.hpp"

namespace leptoscope::sentinel::planner {

enum class MoveKind : std::uint8_t {
    relocate,    ///< Builds the stack on `target` up to its boulder count, adds a robot and transfers.
    absorb,      ///< Absorbs everything on the tile of `target`.
    plant_tree,  ///< Creates a tree there, to screen the player from a watcher.
    hyperspace,
    finish,  ///< Clears the tower on the tile of `target`, moves on to it and hyperspaces.
};

struct Move {
    MoveKind kind = MoveKind::relocate;
    Viewpoint target{};
    int start_frame = 0;  ///< Its first action comes no sooner than this.
};

enum class RouteQuality : std::uint8_t {
    any,
    clean,   ///< No drain, meanie, planting or hyperspace before the win.
    robust,  ///< Clean under each of `robust_turn_delays`.
};

struct PlayRules {
    int pace = human_pace;
    RouteQuality quality = RouteQuality::robust;

    constexpr bool must_be_clean() const { return quality != RouteQuality::any; }
};

/// The steps of a route so far, and the games that they lead to.
class PartialRoute {
public:
    /// `variants` differ only in their turn delay.
    explicit PartialRoute(std::vector<Game> variants) : variants_(std::move(variants)) {}

    const std::vector<Game>& get_variants() const { return variants_; }
    const Game& get_game() const { return variants_.front(); }
    const std::vector<RouteStep>& get_steps() const { return steps_; }
    /// The newly aimed steps whose target is too thin for the sights to be one position off.
    int get_narrow_aim_count() const { return narrow_aim_count_; }

    /// Returns false, leaving the route unusable, if an action is refused, a variant is lost or `rules` are broken.
    /// Adds its cost to `work`.
    bool apply_move(const Move& move, PlayRules rules, std::int64_t& work);

private:
    class MovePlayer;

    std::vector<Game> variants_;
    std::vector<RouteStep> steps_;
    int narrow_aim_count_ = 0;
};

struct AimTiming {
    Frame frame;  ///< The earliest that the pace allows.
    bool needs_uturn = false;
    ViewDirection view{};  ///< Afterwards.
};

/// When the next action of `game` can be made with `aim`, after a U-turn if that is quicker.
AimTiming compute_aim_timing(const Game& game, Aim aim, int pace);

}  // namespace leptoscope::sentinel::planner
