// The hypothetical robot behind every map: on some boulders, on a tile cleared down to the ground or to a tower.
#pragma once

#include "core/sentinel/world.hpp"

namespace leptoscope::sentinel {

/// Enough to lift an eye from the lowest ground above a tower on the highest.
inline constexpr int max_boulder_count = 21;

/// The eye's height above the ground or the tower's top.
constexpr Height compute_gaze_height(int boulder_count) {
    return eye_height + Height{boulder_count * boulder_height.value};
}

/// A flat tile after clearing.
struct StackBase {
    Height height;
    int max_boulders = 0;  ///< 21, or fewer if the slots run out; -1 if even the robot has none.

    constexpr Height get_eye_height(int boulder_count) const { return height + compute_gaze_height(boulder_count); }
};

/// `tile` must be flat.
StackBase get_stack_base(const World& world, Tile tile);

/// A copy of a world with the robot placed. The rays that explain a map start from this robot or aim at it.
struct HypotheticalPlacement {
    World world;
    Slot robot{};

    /// Clears `tile` and builds the robot there. The arguments must be ones that `create_placement` accepts.
    void place_robot(Tile tile, int boulder_count);
};

/// Fails if `tile` is not flat or `boulder_count` is outside 0..`StackBase::max_boulders`.
Result<HypotheticalPlacement> create_placement(const World& world, Tile tile, int boulder_count);

}  // namespace leptoscope::sentinel
