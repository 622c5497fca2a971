// The facing toward a target. The engine's arctangent is a table, indexed by slope, and has an error of up to 1.4
// degrees.
#pragma once

#include <cstdint>
#include <optional>

#include "core/westwood/coordinates.hpp"
#include "core/westwood/facing.hpp"

namespace leptoscope::westwood {

inline constexpr std::int32_t arctangent_table_size = 4097;

/// In units of 2^-29 radian. Computed on demand; all entries equal those of the retail Yuri's Revenge table.
std::int32_t compute_arctangent_table_entry(std::int32_t index);

struct Direction {
    std::optional<std::int32_t> table_index;  ///< Empty along the Y axis, or for a slope past the table's end.
    double acute_angle = 0;                   ///< Radians from the X axis, before the quadrant is applied.
    double angle = 0;                         ///< Radians anticlockwise from east.
    Facing facing{};
};

/// Ignores Z. A zero `to_target` gives east.
Direction compute_direction(Offset to_target);

/// Clockwise from north, from 0 to 360, for comparison with the engine's.
double compute_true_bearing_degrees(Offset to_target);

}  // namespace leptoscope::westwood
