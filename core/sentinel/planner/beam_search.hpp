// A beam search in which positions compete with those reached at about the same frame.
//
// Moves differ in length, and waiting is often the right move, so the layers are spans of time rather than counts of
// moves. Each layer holds predicted positions. The best are played by the rules, and the best of those are expanded.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "core/sentinel/planner/scoring.hpp"

namespace leptoscope::sentinel::planner {

struct BeamSettings {
    PlayRules rules;
    int width = 1;  ///< The positions expanded in each layer.
    ScoreWeights weights{};
    int same_tile_penalty = 0;      ///< In points, for each better entry of the layer that ends on the same tile.
    TileMap<int> tile_penalties{};  ///< In points, for ending on each tile.
};

struct BeamResult {
    std::vector<RouteStep> steps;  ///< Empty if no route was found.
    TileSet expanded_tiles;
    bool is_exhaustive = true;  ///< No move was dropped, so a wider beam would find nothing more.
};

/// Adds its cost to `work`, and gives up when `should_continue` returns false.
BeamResult run_beam_search(const Game& game, VisibilityCache& cache, const BeamSettings& settings, std::int64_t& work,
                           const std::function<bool()>& should_continue);

}  // namespace leptoscope::sentinel::planner
