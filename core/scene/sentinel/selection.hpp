// The objects and tiles that a view refers to, with the defaults of its optional fields resolved.
#pragma once

#include <optional>

#include "core/scene/sentinel/scene.hpp"
#include "core/sentinel/placement.hpp"
#include "core/sentinel/watchers.hpp"

namespace leptoscope::sentinel {

constexpr bool has_eyes(Kind kind) { return !is_platform(kind) && kind != Kind::tree; }

/// An object with eyes also becomes the viewer, except in a measurement. The world must contain `slot`.
void select_object(Scene& scene, Slot slot);
/// Also aims the gaze along the object's facing. The world must contain `slot`.
void set_viewer(Scene& scene, Slot slot);

/// `View::goal`, or else the Sentinel's tile, or else a tower's.
std::optional<Tile> get_goal_tile(const Scene& scene);
/// The tile of the selection or the viewer, or else the centre of the map.
Tile get_home_tile(const Scene& scene);
/// The robot that the watcher queries concern: the viewer if it is a robot, or else the player.
std::optional<Slot> get_subject_robot(const Scene& scene);

/// The object that `View::hypothetical_boulders` applies to, if the query kind uses that field.
std::optional<Slot> get_hypothetical_subject(const Scene& scene);
/// The boulders that the query assumes under its robot, which are the real ones unless it uses a hypothetical count.
int get_boulder_count(const Scene& scene);

/// The world and the object that the gaze query starts from. None without a viewer.
std::optional<HypotheticalPlacement> get_gaze_source(const Scene& scene);

std::optional<Slot> get_measurement_origin(const Scene& scene);
/// From the origin to the selected object, if that stands on another tile.
std::optional<VisibilityRequest> get_measurement_request(const Scene& scene);

}  // namespace leptoscope::sentinel
