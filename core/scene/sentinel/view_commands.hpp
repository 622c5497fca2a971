// Every change to a Sentinel view. None is an undo step.
#pragma once

#include <optional>
#include <variant>

#include "core/scene/sentinel/scene.hpp"
#include "core/sentinel/sights.hpp"

namespace leptoscope::sentinel {

/// As `select_object`. None clears the selection.
struct SelectObject {
    std::optional<Slot> slot;
};

/// Starts a drag. It selects the object, unless that would erase a measurement that starts from it.
struct GrabObject {
    Slot slot;
};

struct SetViewer {
    Slot slot;
};

/// The gaze query and the game also aim at the tile, with an aim that hits if there is one.
struct PickTile {
    std::optional<Tile> tile;
};

/// A click on a tile, on an object, or on neither. A second click on the picked tile clears it.
struct ClickTile {
    std::optional<Tile> tile;
    std::optional<Slot> object{};
};

struct SetMeasurementOrigin {
    Slot slot;
};

/// Measures from the selection to `slot`, which becomes the selection.
struct MeasureToObject {
    Slot slot;
};

struct SetQueryKind {
    QueryKind kind;
};

/// Selects the category's first query kind. The picked tile is cleared, unless the gaze can go on to aim at it.
struct SetQueryCategory {
    QueryCategory category;
};

struct SetGoal {
    Tile tile;
};

struct SetWatcherFilter {
    std::optional<Slot> watcher;
};

struct SetHypotheticalBoulders {
    int count;
};

/// Outside the game it selects the gaze query, from the robot and along the aim that the previous query showed.
struct EnterFirstPerson {};

// These five are the functions of sights_control.hpp, and also clear the picked tile.
struct SetAim {
    Aim aim;
};
struct SetSights {
    Sights sights;
};
struct MoveSightsTo {
    Aim aim;
};
struct MoveSightsBy {
    int x_offset;
    int y_offset;
};
struct PanScreen {
    int pan_count;
    int tilt_count;
};

struct SetMayRise {
    bool may_rise;
};

struct ShowHitVolumes {
    bool is_shown;
};

/// Of the game while it is shown, where the steps up to `frame` count as played, and otherwise of the watchers'
/// timeline. Frame 0 is before the game's first step.
struct SetPlayhead {
    Frame frame;
};

/// Moves the game to just after its first `step_count` steps.
struct SeekGameStep {
    int step_count;
};

struct SetPace {
    int pace;
};

struct SetRealTime {
    bool is_real_time;
};

using ViewCommand =
    std::variant<SelectObject, GrabObject, SetViewer, PickTile, ClickTile, SetMeasurementOrigin, MeasureToObject,
                 SetQueryKind, SetQueryCategory, SetGoal, SetWatcherFilter, SetHypotheticalBoulders, EnterFirstPerson,
                 SetAim, SetSights, MoveSightsTo, MoveSightsBy, PanScreen, SetMayRise, ShowHitVolumes, SetPlayhead,
                 SeekGameStep, SetPace, SetRealTime>;

/// A command that fails leaves `scene` unchanged.
Result<> apply_view_command(Scene& scene, const ViewCommand& command);

}  // namespace leptoscope::sentinel
