// The distance between two objects. Weapon range does not use these measures; it has a routine of its own.
#pragma once

#include <cstdint>
#include <optional>

#include "core/westwood/coordinates.hpp"
#include "core/westwood/foundation.hpp"
#include "core/westwood/game.hpp"
#include "core/westwood/root.hpp"

namespace leptoscope::westwood {

/// Every game has both.
enum class Measure : std::uint8_t { full, planar };

/// The engine squares and adds in floating point, so this does not wrap at 32 bits.
constexpr std::uint64_t compute_squared_length(Offset offset, Measure measure) {
    const auto square = [](std::int64_t side) { return static_cast<std::uint64_t>(side * side); };
    return square(offset.x) + square(offset.y) + (measure == Measure::full ? square(offset.z) : 0);
}

inline Leptons compute_length(Offset offset, Measure measure) {
    return {static_cast<std::int32_t>(compute_root(compute_squared_length(offset, measure)))};
}

/// For comparison with the engine's.
double compute_true_length(Offset offset, Measure measure);

/// A measure's target.
struct Body {
    Position centre{};
    std::optional<Foundation> foundation{};  ///< Only a building has one.
};

struct Distance {
    Measure measure = Measure::full;
    Offset offset{};
    std::uint64_t squared = 0;
    Leptons length{};
    Leptons allowance{};  ///< The target's. The source's foundation is never subtracted.
    Leptons result{};
};

/// If `target` is empty, every length is 0.
Distance compute_distance(Measure measure, Position from, const std::optional<Body>& target);

/// The routine that the community's headers for each game call plain "distance".
constexpr Measure get_object_measure(Game game) { return game == Game::yr ? Measure::planar : Measure::full; }

inline Distance compute_object_distance(Game game, Position from, const std::optional<Body>& target) {
    return compute_distance(get_object_measure(game), from, target);
}

/// A third routine, with no root and no allowance. It wraps from 46341 leptons along one axis.
std::int32_t compute_planar_squared_distance(Position from, const std::optional<Body>& target);

}  // namespace leptoscope::westwood
