#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/scene/results/overlay.hpp"
#include "core/scene/results/plot.hpp"
#include "core/scene/results/readout.hpp"

namespace leptoscope {

namespace westwood {
struct WorldResults;
}
namespace sentinel {
struct WorldResults;
}

/// Everything that is computed from a scene. The front ends only present it.
struct SceneResults {
    /// The answer to the current query comes first.
    std::vector<Readout> readouts{};
    /// Stays the same object for as long as the map is unchanged, so that it is not uploaded again.
    std::shared_ptr<const Overlay> overlay{};
    std::optional<Plot> plot{};
    /// What only one world's front end draws. Null in a scene of the other world.
    std::shared_ptr<const westwood::WorldResults> westwood_results{};
    std::shared_ptr<const sentinel::WorldResults> sentinel_results{};
};

}  // namespace leptoscope
