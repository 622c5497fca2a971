// The range routine: is the target in range of one weapon? combat/shot.hpp adds the choice of weapon and the gates.
// Yuri's Revenge's routine is confirmed by recordings; each of the others rests on one reconstruction.
#pragma once

#include <cstdint>
#include <optional>

#include "core/westwood/ballistics.hpp"
#include "core/westwood/combatant.hpp"
#include "core/westwood/distance.hpp"
#include "core/westwood/gun.hpp"
#include "core/westwood/line_walk.hpp"
#include "core/westwood/terrain.hpp"

namespace leptoscope::westwood {

/// A direct weapon in Tiberian Sun is a third of a cell short.
inline constexpr Leptons ts_shortfall{85};
/// The least rise at which an arcing shot into a cell that has a bridge is refused.
inline constexpr Leptons bridge_arc_rise{3 * leptons_per_level};

/// The line that is measured, which need not join the two centres.
struct LineOfFire {
    Position from{};
    Position to{};
    bool from_cell_centre = false;  ///< CellRangefinding moved `from`.
    std::int32_t ground_z = 0;      ///< Under `from`.
    Leptons full{};
    Leptons planar{};
    Leptons rise{};
};

/// The weapon's range and what changes it, in the order applied.
struct EffectiveRange {
    Leptons base_range{};  ///< See `Gun::get_base_range`.
    Leptons air_bonus{};
    std::optional<Leptons> garrison_range{};  ///< Replaces the base range and the air bonus.
    Leptons bunker_bonus{};
    Leptons open_topped_bonus{};
    Leptons range{};  ///< After all of the above.

    bool elevation_applies = false;
    std::int32_t drop = 0;  ///< In levels.
    Leptons elevation_bonus{};
    Leptons elevation_gain{};  ///< For an arcing shot the bonus; otherwise its hypotenuse with the drop.
};

/// The distance limit, which is inclusive.
struct DistanceLimit {
    Measure measure = Measure::full;
    Leptons measured{};
    Leptons allowance{};
    Leptons value{};
};

/// A verdict with its calculation. Steps that the routine did not reach are empty.
struct RangeCheck {
    Verdict verdict = Verdict::ok;
    LineOfFire line{};
    bool is_unlimited = false;
    EffectiveRange reach{};
    std::optional<DistanceLimit> limit{};
    std::optional<Arc> arc{};
    bool is_arc_unknown = false;  ///< In TS a homing shell flies at the weapon's Speed, which is not modelled.
    std::optional<LineWalk> walk{};
    /// The unknowns that could change `in_range` for these two combatants. `rule_on` also varies the combatants.
    Uncertainties uncertainties{};

    bool in_range() const { return verdict == Verdict::ok; }
    bool may_be_in_range() const { return in_range() || uncertainties.any(); }
};

/// The X and Y at which the line of fire starts, with a Z of 0. CellRangefinding moves it to the cell's centre.
constexpr Position get_line_start(const Gun& gun, const Combatant& attacker) {
    const Position centre{attacker.centre.x, attacker.centre.y};
    return gun.fires_from_cell_centre() ? get_cell_centre(convert_to_cell(centre)) : centre;
}

LineOfFire compute_line_of_fire(const Gun& gun, const Combatant& attacker, const Combatant& target);

/// Runs every step but the walks, so it needs no terrain.
RangeCheck check_unobstructed_range(const Gun& gun, const Combatant& attacker, const Combatant& target);

/// Completes a result of `check_unobstructed_range` that may be in range.
void apply_line_walk(RangeCheck& check, const LineWalk& walk);

RangeCheck check_range(const Gun& gun, const Combatant& attacker, const Combatant& target, const Terrain& terrain,
                       const StructureMap& structures = get_empty_structure_map());

}  // namespace leptoscope::westwood
