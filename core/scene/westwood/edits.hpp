// Every way in which a Westwood document changes.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "core/scene/westwood/scene.hpp"
#include "core/support/result.hpp"
#include "core/westwood/files/mod_options.hpp"

namespace leptoscope::westwood {

/// Adds `object` under a new id, and selects it.
struct PlaceObject {
    Object object;
    bool is_attacker = false;  ///< Otherwise it becomes the target of the current attacker, if there is one.
};

struct MoveObject {
    ObjectId id;
    std::int32_t x;
    std::int32_t y;
    std::optional<bool> on_deck{};  ///< If empty, unchanged.
};

/// Replaces the object that has the same id. For an imported type, each changed field becomes an override, and
/// `object.overrides` is ignored.
struct ChangeObject {
    Object object;
};

struct RemoveObject {
    ObjectId id;
};

/// Restores the imported value of `field` in the object `id`, or in the global rules if `id` is empty.
struct ResetField {
    std::optional<ObjectId> id;
    FieldId field;
};

/// Sets the facing from which the object's turns start, and rewinds the playhead.
struct SetFacing {
    ObjectId id;
    Facing facing;
};

/// Replaces all of the object's orders with one turn to `goal`, and rewinds the playhead.
struct OrderTurn {
    ObjectId id;
    Facing goal;
    bool is_at_playhead = false;  ///< Keeps the orders before the playhead, and adds this one there.
};

/// Orders a turn toward `other`, by the game's arctangent.
struct FaceObject {
    ObjectId id;
    ObjectId other;
    bool is_immediate = false;  ///< Sets the facing and removes all orders instead.
};

/// Sets the given fields in every known cell of `area`.
struct PaintTerrain {
    Area area;
    std::optional<std::uint8_t> level{};
    std::optional<Ramp> ramp{};
    std::optional<Bridge> bridge{};
    std::optional<Wall> wall{};
    std::optional<LandType> land{};
};

/// Adds one cell's length of high bridge: an anchor and its strip.
struct LayBridge {
    Cell anchor;
    bool is_along_x;
};

/// Restores the imported map's ground in every painted cell.
struct ResetTerrain {};

/// New cells are flat and at level 0. An imported map cannot be resized.
struct ResizeTerrain {
    Area area;
};

struct SetGame {
    Game game;
};

struct SetExtensions {
    Extensions extensions;
};

/// With files, each changed field becomes an override.
struct SetRules {
    RangeRules rules;
};

/// Gives the object `id` to the house named `owner_name`, which is added if it is new. An empty name is no owner.
struct SetOwner {
    ObjectId id;
    std::string owner_name;
};

/// Places the coverage target in `cell` and selects it as the target of `defender`, under the range query.
struct PlaceCoverageTarget {
    ObjectId defender;
    Cell cell;
};

/// Reads the scene's files again with `options`.
struct SetImportOptions {
    ModOptions options;
};

/// `name` is the path of one of the imported files.
struct RemoveFile {
    std::string name;
};

/// Makes every slope of an imported map uncertain, except for painted ones, or restores them.
struct SetSlopesUncertain {
    bool is_uncertain;
};

using Edit = std::variant<PlaceObject, MoveObject, ChangeObject, RemoveObject, ResetField, SetFacing, OrderTurn,
                          FaceObject, PaintTerrain, LayBridge, ResetTerrain, ResizeTerrain, SetGame, SetExtensions,
                          SetRules, SetOwner, PlaceCoverageTarget, SetImportOptions, RemoveFile, SetSlopesUncertain>;

/// An error may leave `scene` partly changed, so apply `edit` to a copy.
Result<> apply_edit(Scene& scene, const Edit& edit);

}  // namespace leptoscope::westwood
