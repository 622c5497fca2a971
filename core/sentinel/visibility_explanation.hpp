// Why a robot can or cannot hit one tile, with a ray that shows it.
#pragma once

#include <cstdint>

#include "core/sentinel/march.hpp"
#include "core/sentinel/placement.hpp"

namespace leptoscope::sentinel {

enum class Visibility : std::uint8_t {
    visible,             ///< The ray hits it.
    blocked,             ///< The ray would hit it, but stops at `march.last_sample`.
    above_the_eye,       ///< It has no boulder, and its surface is no lower than the eye.
    below_lowest_pitch,  ///< The ray is as steep as the sights allow, which is not steep enough.
    between_aims,        ///< Nothing is in the way, but every pitch of the sights falls short or overshoots.
    not_flat,
    own_tile,
};

struct VisibilityExplanation {
    Visibility visibility = Visibility::blocked;
    Ray ray;  ///< From the placement's robot, and always in the aim set.
    MarchResult march;
};

/// Exact: `visible` if any aim of the sights hits the tile.
VisibilityExplanation explain_visibility(const HypotheticalPlacement& placement, Tile tile);

/// The aim of the set that points most nearly at the middle of a tile's surface, from any object's eye.
Aim compute_direct_aim(const World& world, Slot viewer, Tile tile);

}  // namespace leptoscope::sentinel
