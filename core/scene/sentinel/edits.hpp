// Every change to a Sentinel document. The game's rules validate each, and an error names the rule.
#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "core/scene/sentinel/scene.hpp"

namespace leptoscope::sentinel {

/// Stacks the object on `tile`, in the highest free slot, and selects it.
struct PlaceObject {
    Kind kind;
    Tile tile;
};

/// Also moves whatever stands on the object.
struct MoveObject {
    Slot slot;
    Tile to;
};

struct RemoveObject {
    Slot slot;
};

/// The viewer's gaze turns with it.
struct SetFacing {
    Slot slot;
    Facing facing;
};

struct SetTurnTiming {
    Slot watcher;
    TurnTiming timing;
};

struct SetPlayer {
    Slot robot;
};

/// As `set_boulder_count`.
struct SetBoulderCount {
    Slot slot;
    int boulder_count;
};

/// A stack follows a tile that stays flat, and is removed from one that does not.
struct SetCornerLevel {
    Corner corner;
    int level;
};

/// Sets the four corners of `tile`, under the same rule.
struct SetTileLevel {
    Tile tile;
    int level;
};

/// Acts at the view's position in the game, and discards the later steps. Outside real time, an action that repeats the
/// next step only advances past it.
struct PerformAction {
    Action action;
    /// The target of an aimed action. None uses the view's aim.
    std::optional<Tile> tile{};
};

/// Replaces the game's steps, and shows the game at `position`.
struct SetGameSteps {
    std::vector<RouteStep> steps;
    GamePosition position{};
};

using Edit = std::variant<PlaceObject, MoveObject, RemoveObject, SetFacing, SetTurnTiming, SetPlayer, SetBoulderCount,
                          SetCornerLevel, SetTileLevel, PerformAction, SetGameSteps>;

/// An edit that fails may leave `scene` partly changed, so apply it to a copy.
Result<> apply_edit(Scene& scene, const Edit& edit);

/// Adds or removes boulders under the object in `slot`, which must be the top of its stack and keeps its slot.
Result<> set_boulder_count(World& world, Slot slot, int boulder_count);

/// The first tile along `direction` with room for an object, so that keys can step over slopes, or else the neighbour.
Tile find_next_free_tile(const World& world, Tile from, Tile direction);

}  // namespace leptoscope::sentinel
