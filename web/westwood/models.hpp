// Our own low-polygon models for the games' objects.
#pragma once

#include <array>
#include <cstdint>

#include "web/viewport/mesh.hpp"

namespace leptoscope::web::westwood_view {

enum class ModelShape : std::uint8_t { tank, truck, infantry, aircraft, helicopter, ship, building, defense };

struct Models {
    Models();

    /// Indexed by `ModelShape`. A building or a defense is one tile square, and is scaled to its foundation.
    std::array<Model, 8> by_shape;
    /// Marks the ground beneath an airborne object.
    Model shadow;
};

}  // namespace leptoscope::web::westwood_view
