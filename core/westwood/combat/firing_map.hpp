// The whole verdict of `evaluate_shot` over the terrain, for one party that stays and one that is moved to each point.
#pragma once

#include "core/westwood/combat/shot.hpp"
#include "core/westwood/reach_map.hpp"

namespace leptoscope::westwood {

ReachSample convert_to_sample(const ShotEvaluation& evaluation);

/// Where `attacker` can fire on `target`, whose X and Y are ignored. The sample at a point is the verdict for
/// `place_probe(create_probe(target.placement), point, sampling)`. A gate gives `ReachSample::refused`.
ReachMap compute_firing_map(const CombatEnvironment& environment, const Party& attacker, const Party& target,
                            Sampling sampling = Sampling::fine);

/// From where `attacker`, whose X and Y are ignored, can fire on `target`.
ReachMap compute_firing_position_map(const CombatEnvironment& environment, const Party& attacker, const Party& target,
                                     Sampling sampling = Sampling::fine);

/// No target whose centre is farther than this from the attacker's, in the plane, can be fired on.
Leptons compute_firing_bound(const CombatEnvironment& environment, const Party& attacker, const Party& target);

}  // namespace leptoscope::westwood
