// Which tiles a robot on boulders can hit with some setting of its sights. A hit on a boulder or tower counts for the
// tile under it; slopes and the robot's own tile are never hit.
//
// Climbing can hide a tile, since the sights cannot dip below -64.95 degrees: a tile's least number of boulders says
// nothing certain about greater numbers.
#pragma once

#include <cstdint>
#include <optional>

#include "core/sentinel/march.hpp"
#include "core/sentinel/placement.hpp"

namespace leptoscope::sentinel {

/// The least number of boulders for each tile, or none if no number up to `StackBase::max_boulders` gives a hit.
using BoulderMap = TileMap<std::optional<std::uint8_t>>;

// These return the errors of `create_placement`.

/// The boulders needed on `from` to hit each tile. `compute_gaze_height` turns them into heights.
Result<BoulderMap> gaze_heights(const World& world, Tile from);

/// For a robot that is already standing, pass its tile and `World::count_boulders_under`.
Result<TileSet> compute_visible_tiles(const World& world, Tile from, int boulder_count);

/// The boulders needed on each tile to hit `target`, which must be flat.
Result<BoulderMap> compute_vantage(const World& world, Tile target);

}  // namespace leptoscope::sentinel
