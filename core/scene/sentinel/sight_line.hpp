// The explanation of one tile of a sight or route overlay: the boulder counts that hit it, and the ray that does.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/scene/sentinel/scene.hpp"
#include "core/sentinel/visibility_explanation.hpp"

namespace leptoscope::sentinel {

struct SightLine {
    Tile from;
    Tile to;
    /// Every number of boulders on `from` that hits `to`, ascending.
    std::vector<int> hitting_boulder_counts;
    /// The highest count that was tested.
    int max_boulders = 0;
    /// The count that `placement` and `explanation` are for.
    int boulder_count = 0;
    HypotheticalPlacement placement;
    VisibilityExplanation explanation;
};

/// From the viewer to the picked tile, or from the picked tile to the goal. It uses the fewest boulders that hit,
/// unless the query fixes the count or none hits. None for other queries; an error if no robot can stand at its start.
std::optional<Result<SightLine>> compute_picked_sight_line(const Scene& scene);

/// A clause that says why a flat tile other than the robot's own is not hit.
std::string describe_occlusion(const World& world, const VisibilityExplanation& explanation);

}  // namespace leptoscope::sentinel
