// A weapon's true reach over the terrain: the result of `rule_on` at a grid of points finer than the cells.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/westwood/ruling.hpp"

namespace leptoscope::westwood {

/// The object that is placed at each point: a `Placement` without its X and Y.
struct Probe {
    Leptons altitude{};
    bool on_deck = true;  ///< Where there is a bridge.
    std::optional<Foundation> foundation{};
    bool foundation_unknown = false;
    bool operator==(const Probe&) const = default;
};

constexpr Probe create_probe(const Placement& placement) {
    return {placement.altitude, placement.on_deck, placement.foundation, placement.foundation_unknown};
}

enum class Sampling : std::uint8_t {
    /// Several points to a cell. They straddle its centre, so they can differ from the next on the edge of the reach.
    /// A building has its centre on the point.
    fine,
    /// Each cell's centre. A building is aligned to the cells, with its centre in that cell.
    cell_centres,
    /// Each cell's centre. A building has that cell as its origin.
    origin_cells,
};

/// Returns the placement whose verdict is the sample at `point`.
Placement place_probe(const Probe& probe, Position point, Sampling sampling);

/// A `Verdict`, or one of these.
enum class ReachSample : std::uint8_t {
    refused = 13,  ///< By a gate. Only combat/firing_map.hpp gives it.
    depends = 14,  ///< On an unknown.
    none = 15,     ///< Off the map, on unknown ground, or beyond the map's radius.
};

constexpr ReachSample convert_to_sample(Verdict verdict) { return static_cast<ReachSample>(verdict); }
constexpr ReachSample convert_to_sample(Verdict verdict, const Uncertainties& uncertainties) {
    return uncertainties.any() ? ReachSample::depends : convert_to_sample(verdict);
}

inline constexpr ReachSample in_range_sample = convert_to_sample(Verdict::ok);

constexpr bool may_be_in_range(ReachSample sample) {
    return sample == in_range_sample || sample == ReachSample::depends;
}

/// Covers every point that may be in range, and the circle of the nominal range.
struct ReachMap {
    Position corner{};         ///< The north-west one.
    std::int32_t spacing = 1;  ///< In leptons. A sample is the verdict at the centre of a square this wide.
    std::int32_t columns = 0;
    std::int32_t rows = 0;
    std::vector<ReachSample> samples{};

    constexpr Position get_point(std::int32_t column, std::int32_t row) const {
        return corner + Offset{column * spacing + spacing / 2, row * spacing + spacing / 2};
    }
    ReachSample at(std::int32_t column, std::int32_t row) const { return samples[row * columns + column]; }
};

/// Where `target` is in range of `attacker`. Empty if `attacker` is on unknown ground.
ReachMap compute_reach_map(const Gun& gun, const Placement& attacker, const Probe& target, const Terrain& terrain,
                           Sampling sampling = Sampling::fine,
                           const StructureMap& structures = get_empty_structure_map());

/// From where `attacker` has `target` in range. Empty if `target` is on unknown ground.
ReachMap compute_threat_map(const Gun& gun, const Probe& attacker, const Placement& target, const Terrain& terrain,
                            Sampling sampling = Sampling::fine,
                            const StructureMap& structures = get_empty_structure_map());

}  // namespace leptoscope::westwood
