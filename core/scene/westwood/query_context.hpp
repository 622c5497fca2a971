// What the functions of the query table share while they compute one scene's results.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/scene/westwood/coverage_query.hpp"
#include "core/scene/westwood/environment.hpp"
#include "core/scene/westwood/overlays.hpp"
#include "core/scene/westwood/results.hpp"
#include "core/support/memo.hpp"
#include "core/westwood/combat/shot.hpp"

namespace leptoscope::westwood {

struct WorldResultCache::Entries {
    StructureCache all_structures;
    /// Without the object that an overlay moves.
    StructureCache fixed_structures;
    Memo<ReachOverlayInput, std::shared_ptr<const Overlay>> reach_overlay;
    CoverageQueryCache coverage;
};

struct QueryContext {
    const Scene& scene;
    WorldResultCache::Entries& cache;
    CombatEnvironment environment;
    /// The attacker's shot at the target, if there is a pair.
    std::optional<ShotEvaluation> shot{};
    /// That shot's gun. With no target, that of the weapon that the attacker would use on the reach overlay's.
    std::optional<Gun> gun{};

    SceneResults results{};
    WorldResults world_results{};
};

}  // namespace leptoscope::westwood
