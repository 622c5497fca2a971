// The game's arctangent and hypotenuse: a ten-bit division, then two small tables.
#pragma once

#include "core/sentinel/angles.hpp"

namespace leptoscope::sentinel {

/// The angle whose tangent is `index` / 256, for 0..256.
int get_arctangent(int index);
/// 512 times the tangent of half the angle whose tangent is `index` / 128, for 0..128.
int get_half_tangent(int index);

struct Bearing {
    Angle angle;
    int distance = 0;  ///< In the units of the inputs.

    // Intermediate values.
    int across = 0;
    int along = 0;
    int max_magnitude = 0;       ///< Of `across` and `along`.
    int min_magnitude = 0;       ///< Of `across` and `along`.
    int table_index = 0;         ///< About 256 * min_magnitude / max_magnitude.
    bool half_bit = false;       ///< The division's ninth bit.
    bool quarter_bit = false;    ///< Its tenth, which the stale bit can change.
    bool is_early_exit = false;  ///< The division stopped after three bits.
    int octant_angle = 0;        ///< From the nearest axis.
    int distance_factor = 0;     ///< distance = max_magnitude + min_magnitude * distance_factor / 512.

    /// Only a stack of over fifty towers exceeds the range measured in the game. Beyond it the formula is extrapolated.
    constexpr bool is_in_measured_range() const { return max_magnitude < 16384; }
};

/// About atan2(across, along), for inputs that fit 16 signed bits. The division's last step reads `stale_bit`, which
/// earlier work leaves behind.
Bearing compute_bearing(int across, int along, bool stale_bit = false);

/// The yaw from one tile to another, and their distance in 1/256 of a tile.
inline Bearing compute_tile_bearing(Tile from, Tile to) {
    return compute_bearing(256 * (to.x - from.x), 256 * (to.z - from.z));
}

}  // namespace leptoscope::sentinel
