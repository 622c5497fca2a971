// The range query's verdict at every point, as an overlay on the terrain.
#pragma once

#include "core/scene/results/overlay.hpp"
#include "core/scene/westwood/scene.hpp"

namespace leptoscope::westwood {

/// All that the overlay depends on. The party that `kind` moves has X and Y 0.
struct ReachOverlayInput {
    OverlayKind kind;
    CombatEnvironment environment;
    Party attacker;
    Party target;
    Leptons nominal_range;
    bool operator==(const ReachOverlayInput&) const = default;
};

/// Returns what the reach overlay aims at: the selected target, or a generic party of the view's target kind.
Party create_overlay_target(const Scene& scene);
/// Whether that is the selected target.
bool is_aimed_at_target(const Scene& scene);

/// A point that is out of reach is coloured only inside the nominal circle, where a map editor would promise a hit.
Overlay build_overlay(const ReachOverlayInput& input);

}  // namespace leptoscope::westwood
