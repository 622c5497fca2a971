// What the range check knows about an attacker or a target, and how that follows from its placement.
#pragma once

#include <cstdint>
#include <optional>

#include "core/westwood/coordinates.hpp"
#include "core/westwood/foundation.hpp"
#include "core/westwood/ground.hpp"
#include "core/westwood/terrain.hpp"

namespace leptoscope::westwood {

/// Known for Yuri's Revenge, and assumed for the earlier games.
inline constexpr Leptons airborne_altitude{208};

/// The level that the elevation bonus and the stock line walk use. Of a bridge's cells, only the anchors are raised.
constexpr std::int32_t get_effective_level(Ground ground) {
    return ground.level + (ground.bridge == Bridge::anchor ? deck_levels : 0);
}

/// An object as a map or the user places it. Its height follows from the terrain.
struct Placement {
    std::int32_t x = 0;  ///< In leptons. For a building, the centre of its origin cell.
    std::int32_t y = 0;
    Leptons altitude{};
    bool on_deck = false;  ///< Has an effect only in a cell that has a bridge.
    std::optional<Foundation> foundation{};
    bool foundation_unknown = false;  ///< It may be any of `named_foundations`; `foundation` is the nominal one.

    bool operator==(const Placement&) const = default;
    constexpr Position get_position() const { return {x, y}; }
    constexpr Position get_centre() const {
        return foundation ? get_foundation_centre(*foundation, get_position()) : get_position();
    }
};

struct Combatant {
    Position centre{};
    std::int32_t ground_z = 0;         ///< Under `centre`.
    std::int32_t cell_centre_z = 0;    ///< The ground at the centre of the cell that holds `centre`.
    std::int32_t effective_level = 0;  ///< Of that cell.
    std::uint8_t level = 0;            ///< Of that cell, with nothing added for a bridge.
    LandType land = LandType::clear;   ///< Of that cell.
    bool is_in_bridge_cell = false;
    bool on_deck = false;
    bool is_airborne = false;
    std::optional<Foundation> foundation{};

    bool operator==(const Combatant&) const = default;
    /// The top of the cell: its deck if it has one, whether or not the object is on it.
    constexpr std::int32_t get_surface_z() const { return ground_z + (is_in_bridge_cell ? deck_height : 0); }
    /// Empty unless it is a building.
    constexpr std::optional<Cell> get_origin_cell() const {
        if (!foundation) return std::nullopt;
        return convert_to_cell(Position{} + (centre - get_foundation_centre(*foundation, {})));
    }
};

/// Returns an object whose centre is `altitude` above the ground or the deck at `position`.
constexpr Combatant create_combatant(Ground ground, Position position, Leptons altitude, bool on_deck) {
    const std::int32_t ground_z = compute_ground_height(ground, position);
    const bool is_raised = on_deck && ground.has_bridge();
    return {.centre = {position.x, position.y, (Leptons{ground_z + (is_raised ? deck_height : 0)} + altitude).value},
            .ground_z = ground_z,
            .cell_centre_z = compute_ground_height(ground, get_cell_centre(Cell{})),
            .effective_level = get_effective_level(ground),
            .level = ground.level,
            .land = ground.land,
            .is_in_bridge_cell = ground.has_bridge(),
            .on_deck = is_raised,
            .is_airborne = altitude >= airborne_altitude};
}

/// A building takes its height from `origin_ground`, and everything else from `centre_ground`.
constexpr Combatant place_combatant(const Placement& placement, Ground origin_ground, Ground centre_ground) {
    Combatant combatant =
        create_combatant(centre_ground, placement.get_centre(), placement.altitude, placement.on_deck);
    if (!placement.foundation) return combatant;
    combatant.centre.z =
        create_combatant(origin_ground, placement.get_position(), placement.altitude, placement.on_deck).centre.z;
    combatant.foundation = placement.foundation;
    return combatant;
}

inline Combatant place_combatant(const Placement& placement, const Terrain& terrain) {
    return place_combatant(placement, terrain.get_ground_under(placement.get_position()),
                           terrain.get_ground_under(placement.get_centre()));
}

}  // namespace leptoscope::westwood
