// Where a watcher would see a robot, once it has turned to face it.
#pragma once

#include <optional>

#include "core/sentinel/placement.hpp"
#include "core/sentinel/watchers.hpp"

namespace leptoscope::sentinel {

struct ExposureResult {
    Exposure exposure = Exposure::hidden;
    bool is_screened = false;  ///< The head ray passes through foliage, so the watcher would not choose the robot.

    bool operator==(const ExposureResult&) const = default;
};

/// For a robot on `boulder_count` boulders on `tile`. None if the tile slopes or is the watcher's, or if the slots run
/// out. For the rays themselves, call `check_visibility` on `create_placement`'s robot with `full_circle_arc`.
std::optional<ExposureResult> compute_tile_exposure(const World& world, Slot watcher, Tile tile, int boulder_count);

using ExposureMap = TileMap<std::optional<ExposureResult>>;

/// `compute_tile_exposure` for every tile.
ExposureMap compute_exposure_map(const World& world, Slot watcher, int boulder_count);

}  // namespace leptoscope::sentinel
