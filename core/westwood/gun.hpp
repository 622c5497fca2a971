// The input of the range routine, apart from the positions: one weapon, under one game's rules, on one attacker.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/westwood/game.hpp"
#include "core/westwood/structure_map.hpp"
#include "core/westwood/weapon.hpp"

namespace leptoscope::westwood {

/// An active Phobos effect, after its weapon filters.
struct RangeModifier {
    float multiplier = 1;
    float extra_range = 0;  ///< In cells.
    bool applies_to_weapon = true;
    bool applies_to_garrison = true;  ///< False if the effect has a list of allowed weapons.
    bool operator==(const RangeModifier&) const = default;
};

/// Phobos's VeteranRange. Its order among the effects and its rounding are not known, so the caller varies both.
struct PromotionBonus {
    float multiplier = 1;
    bool is_before_effects = false;
    std::int8_t rounding_error = 0;  ///< In leptons.
    bool operator==(const PromotionBonus&) const = default;
};

/// What the attacker's type and state add to its weapon.
struct Mount {
    bool aircraft = false;      ///< Its type is an aircraft, flying or not (TS, Ares, Phobos).
    Leptons air_range_bonus{};  ///< AirRangeBonus (RA2, YR)
    bool garrisoned = false;    ///< A building that fires for its occupants (YR).
    bool bunkered = false;      ///< (YR)
    bool open_topped = false;   ///< A passenger of an open-topped transport (YR).

    House house = House::unknown;
    std::optional<bool> are_obstacles_allied{};  ///< Applies where the houses do not settle it.

    // Phobos only.
    std::vector<RangeModifier> range_modifiers{};  ///< In the order attached.
    PromotionBonus promotion{};
    Leptons extra_range{};                                ///< The sum of the ExtraRange values that apply.
    std::optional<std::int32_t> transport_range_bonus{};  ///< The transport's OpenTopped.RangeBonus, in cells.
    std::int32_t passenger_range_bonus = 0;               ///< OpenTransport.RangeBonus, in cells.
    bool has_spawns = false;
    bool operator==(const Mount&) const = default;
};

struct Gun {
    Game game = Game::yr;
    RangeRules rules{};
    Weapon weapon{};
    Mount mount{};
    Extensions extensions{};
    bool operator==(const Gun&) const = default;

    constexpr bool has_ares() const { return extensions.is_active(Extension::ares, game); }
    constexpr bool has_phobos() const { return extensions.is_active(Extension::phobos, game); }

    /// Applies Phobos's effects to `range`. `is_garrison_radius` selects the filter for which no weapon is known.
    Leptons apply_range_modifiers(Leptons range, bool is_garrison_radius = false) const;
    /// The range with which the routine starts: without Phobos, the weapon's.
    Leptons get_base_range() const { return has_phobos() ? compute_phobos_range() : weapon.range; }

    bool is_unlimited() const { return game != Game::ts && get_base_range() == unlimited_range; }
    constexpr bool is_arcing() const {
        return weapon.projectile.arcing && !(weapon.projectile.has_trajectory && has_phobos());
    }
    /// CellRangefinding.
    constexpr bool fires_from_cell_centre() const { return game != Game::ts && weapon.cell_rangefinding; }

    constexpr bool is_subject_to_buildings() const { return weapon.projectile.subject_to_buildings && has_ares(); }
    /// Whether Phobos tests the terrain again after the first walk.
    constexpr bool needs_second_walk() const {
        const Projectile& projectile = weapon.projectile;
        return has_phobos() && (projectile.subject_to_land || projectile.subject_to_water ||
                                projectile.subject_to_ground || mount.has_spawns);
    }
    /// Whether a shot that passes every other rule is tested against the terrain between its ends.
    bool needs_line_walk() const {
        const Projectile& projectile = weapon.projectile;
        const bool has_test = projectile.subject_to_cliffs || projectile.subject_to_walls ||
                              is_subject_to_buildings() || needs_second_walk();
        return has_test && game != Game::ts && !is_unlimited();
    }

private:
    Leptons compute_phobos_range() const;
};

/// In range, or the first rule that refuses.
enum class Verdict : std::uint8_t {
    ok,
    too_close,
    too_far,
    no_arc,
    bridge,
    steep_up,
    steep_down,
    cliff,
    divides_by_zero,  ///< ElevationIncrement is 0, and the game crashes.
    wall,
    building,
    land,
    water,
};

/// The enumerator's name, as the module and CSV files spell it.
std::string_view get_key(Verdict verdict);

/// The two refusals that more range, or less distance, removes.
constexpr bool is_out_of_reach(Verdict verdict) { return verdict == Verdict::too_far || verdict == Verdict::no_arc; }

}  // namespace leptoscope::westwood
