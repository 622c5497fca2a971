// The compass: 65536 units to the turn, clockwise from north, which is -Y.
#pragma once

#include <cstdint>

#include "core/westwood/coordinates.hpp"

namespace leptoscope::westwood {

inline constexpr std::int32_t units_per_turn = 65536;

struct Facing {
    std::uint16_t raw = 0;
    bool operator==(const Facing&) const = default;
};

constexpr Facing wrap_facing(std::int64_t units) { return {static_cast<std::uint16_t>(units)}; }

/// The shorter arc, positive if clockwise. An exact half turn is -32768, and so goes anticlockwise.
constexpr std::int32_t compute_arc(Facing from, Facing to) { return wrap_to_int16(to.raw - from.raw); }

/// The coarser compasses that the engine reads a facing through. The value is the number of bits kept.
enum class Compass : std::uint8_t { of_8 = 3, of_32 = 5, of_256 = 8 };

constexpr std::int32_t get_direction_count(Compass compass) { return 1 << static_cast<int>(compass); }
constexpr std::int32_t get_sector_width(Compass compass) { return units_per_turn / get_direction_count(compass); }

/// The nearest direction; a tie goes clockwise.
constexpr std::int32_t convert_to_direction(Facing facing, Compass compass) {
    return (facing.raw + get_sector_width(compass) / 2) / get_sector_width(compass) % get_direction_count(compass);
}

/// The centre of a direction's sector. A map's facings are directions of `Compass::of_256`.
constexpr Facing convert_to_facing(std::int32_t direction, Compass compass) {
    return wrap_facing(std::int64_t{direction} * get_sector_width(compass));
}

/// The first facing, going clockwise, that reads as this direction.
constexpr Facing get_sector_start(std::int32_t direction, Compass compass) {
    return wrap_facing(convert_to_facing(direction, compass).raw - get_sector_width(compass) / 2);
}

/// For display; the engine has no degrees.
constexpr double convert_to_degrees(std::int32_t units) { return units * 360.0 / units_per_turn; }

}  // namespace leptoscope::westwood
