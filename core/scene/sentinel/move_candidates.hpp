// The first moves that the player can afford: boulders and a robot on a tile in reach, and a transfer to it.
#pragma once

#include <optional>
#include <vector>

#include "core/sentinel/exposure.hpp"
#include "core/sentinel/gaze_heights.hpp"

namespace leptoscope::sentinel {

struct MoveCandidate {
    Tile tile;
    /// Including those already on the tile. It is the fewest that hit the goal, or else the most that can be built.
    int boulder_count = 0;
    int energy_cost = 0;
    /// Of the new robot's eye above the player's.
    Height height_gain{};
    bool hits_goal = false;
    /// The worst over all watchers.
    ExposureResult exposure{};
};

/// The boulders that a robot created on `tile` would stand on.
int count_boulders_on(const World& world, Tile tile);
/// The energy for a robot on `boulder_count` boulders on `tile`, which has at most that many.
int compute_move_cost(const World& world, Tile tile, int boulder_count);

/// One for each tile that is free and in the player's reach, with the initial energy. Those that hit `goal` come
/// first, then those that climb; within each, the unwatched, and then the cheapest or the highest. `vantages` is the
/// vantage map of `goal`.
Result<std::vector<MoveCandidate>> find_move_candidates(const World& world, Tile goal, const BoulderMap& vantages);

}  // namespace leptoscope::sentinel
