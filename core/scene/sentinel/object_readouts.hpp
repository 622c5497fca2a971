// The readouts of an object, a tile, the bearing between two objects, and the landscape.
#pragma once

#include <string>

#include "core/scene/results/readout.hpp"
#include "core/scene/sentinel/scene.hpp"
#include "core/sentinel/secret_codes.hpp"
#include "core/sentinel/surface.hpp"

namespace leptoscope::sentinel {

Readout build_object_readout(const World& world, Slot slot);
Readout build_ground_readout(const World& world, Tile tile);
Readout build_bearing_readout(const World& world, Slot from, Slot to);
Readout build_landscape_readout(const Document& document, Platform platform);

// Status lines for the pointer.
std::string describe_object(const World& world, Slot slot);
std::string describe_position(const World& world, Tile tile, TileOffset offset);

}  // namespace leptoscope::sentinel
