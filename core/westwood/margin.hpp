// By how much a shot passes or fails the range routine, and what would change that. The games compute none of this;
// each result is read from a `RangeCheck`, or found by running the routine.
#pragma once

#include <cstdint>
#include <optional>

#include "core/westwood/range.hpp"

namespace leptoscope::westwood {

/// The leptons that remain under the nearest distance limit or, if negative, by which the refusing rule is missed.
/// Empty where no length decides: a bridge, an obstruction, a rise that no arc reaches, or an unlimited range.
std::optional<Leptons> compute_margin(const Gun& gun, const RangeCheck& check);

/// The least `Range`, from 0 up, that puts `target` in range. Empty if another rule refuses the shot at every range.
std::optional<Leptons> find_min_reaching_range(const Gun& gun, const Combatant& attacker, const Combatant& target,
                                               const Terrain& terrain,
                                               const StructureMap& structures = get_empty_structure_map());

/// Two flat levels, the attacker's and the target's, with no obstruction between them.
struct FlatTerrainSetup {
    std::uint8_t attacker_level = 0;
    std::uint8_t target_level = 0;
    std::optional<Foundation> target_foundation{};
};

/// The upper bound of `find_max_reach`: the greatest cell number, in leptons.
inline constexpr Leptons max_offset{32767 * leptons_per_cell};

/// The greatest X offset, centre to centre, that is in range from the centre of a cell. Empty if none is.
std::optional<Leptons> find_max_reach(const Gun& gun, const FlatTerrainSetup& setup = {});

/// The same for any pair: `target` is moved east of `attacker`, and keeps its height and its ground.
std::optional<Leptons> find_max_reach(const Gun& gun, const Combatant& attacker, Combatant target);

/// `check_unobstructed_range` with `target` moved to `offset` leptons east of the start of the line of fire.
RangeCheck check_range_at_offset(const Gun& gun, const Combatant& attacker, Combatant target, std::int32_t offset);

}  // namespace leptoscope::westwood
