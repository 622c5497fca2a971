// Terrain from noise: a mean filter, scaling to the eleven levels, then a median filter.
#pragma once

#include "core/sentinel/landscape_number.hpp"
#include "core/sentinel/random.hpp"
#include "core/sentinel/terrain.hpp"

namespace leptoscope::sentinel {

/// `random` must be newly seeded from `number`. Populating the landscape continues from its final state.
Terrain generate_terrain(LandscapeNumber number, RandomStream& random);

}  // namespace leptoscope::sentinel
