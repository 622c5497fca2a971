// The plot for each query.
#pragma once

#include <optional>

#include "core/scene/results/plot.hpp"
#include "core/scene/westwood/object.hpp"
#include "core/westwood/combat/shot.hpp"
#include "core/westwood/distance.hpp"

namespace leptoscope::westwood {

/// Side on, along the line of fire: the ground, the shot, and the limit that it must stay within.
/// `shot` must have a gun.
Plot build_shot_plot(const ShotEvaluation& shot, const Terrain& terrain);

/// The maximum reach against the target's level, between two flat areas. Empty if that is unlimited or unknown.
std::optional<Plot> build_elevation_plot(const Gun& gun, Leptons altitude);

/// The ground along X through an object.
Plot build_section_plot(const Object& object, const Terrain& terrain);

/// Which of 8 and of 32 directions each raw facing reads as.
Plot build_facing_views_plot(Facing facing);

/// The error of the game's square root, for lengths near that of `offset` in the same direction.
Plot build_root_error_plot(Offset offset, Measure measure, bool has_pair);

/// The facing at each tick, unwrapped so that a turn through north is one line.
Plot build_turn_plot(const Object& object, Tick playhead);

}  // namespace leptoscope::westwood
