// From a number to a landscape: the terrain, then the watchers, the player and the trees, then the secret code, all
// from one random stream.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/sentinel/landscape_number.hpp"
#include "core/sentinel/random.hpp"
#include "core/sentinel/world.hpp"

namespace leptoscope::sentinel {

struct Landscape {
    World world;
    std::string secret_code;     ///< The BBC Micro version's eight digits.
    std::uint64_t random_state;  ///< The stream's 40 bits after the last tree is placed.
};

Landscape generate_landscape(LandscapeNumber number);

/// A bare flat tile below `level_limit`, which rises by a level with every 256th attempt. None once it passes 11.
std::optional<Tile> draw_free_tile(const World& world, RandomStream& random, int level_limit);

/// The facing of a new object.
Facing draw_facing(RandomStream& random);

}  // namespace leptoscope::sentinel
