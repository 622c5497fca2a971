// Every combatant that a placement could be, when a ramp, a foundation, a land type or the airborne altitude is
// unknown.
#pragma once

#include <functional>
#include <vector>

#include "core/westwood/combatant.hpp"
#include "core/westwood/game.hpp"
#include "core/westwood/uncertainties.hpp"

namespace leptoscope::westwood {

/// The ground heights that a caller reads. Variants that differ only in the others are listed once.
struct VariantFilter {
    bool reads_ground_z = true;  ///< It is always read in a cell that has a bridge.
    bool reads_cell_centre_z = true;
};

inline constexpr VariantFilter target_variant_filter{.reads_cell_centre_z = false};

constexpr VariantFilter get_attacker_variant_filter(Game game, bool has_cell_rangefinding) {
    return {.reads_ground_z = game == Game::ts, .reads_cell_centre_z = has_cell_rangefinding};
}

/// True for an object that has left the ground, but by less than twice YR's threshold, in TS or RA2.
constexpr bool is_flight_uncertain(Game game, Leptons altitude) {
    return game != Game::yr && altitude > Leptons{0} && altitude < airborne_altitude + airborne_altitude;
}

/// Whether the object stands on ground that a link left out, or outside the terrain.
bool is_on_unknown_ground(const Placement& placement, const Terrain& terrain);

/// Appends one combatant for each distinct result of the uncertain ramps among the two grounds, the flat one first.
void append_ramp_variants(const Placement& placement, Ground origin_ground, Ground centre_ground, VariantFilter filter,
                          std::vector<Combatant>& variants);

/// Varies the ramps, the foundation and flight. The nominal combatant is first, and those with one centre are adjacent.
/// A foundation that would put the centre off the map is not possible.
std::vector<Combatant> enumerate_variants(Game game, const Placement& placement, const Terrain& terrain,
                                          VariantFilter filter = {});

/// Finds which unknowns of a pair's placements change a result.
class SensitivityAnalysis {
public:
    /// Returns whether the result for an attacker and a target differs from the nominal one.
    using Predicate = std::function<bool(const Combatant&, const Combatant&)>;

    SensitivityAnalysis(Game game, const Placement& attacker, const Placement& target, const Terrain& terrain,
                        VariantFilter attacker_filter);

    /// False if each placement has only its nominal variant.
    bool has_variants() const { return varied_.any(); }
    bool has_differing_variant(const Predicate& differs) const { return has_differing_variant(differs, varied_); }
    /// Returns the unknowns that change the result alone or, failing that, those without which the rest cannot.
    Uncertainties find_uncertainties(const Predicate& differs) const;

private:
    bool has_differing_variant(const Predicate& differs, const Uncertainties& varied) const;
    bool has_differing_variant(const Predicate& differs, const Uncertainties& varied, const Terrain& terrain) const;

    Game game_;
    const Placement& attacker_;
    const Placement& target_;
    const Terrain& terrain_;
    VariantFilter attacker_filter_;
    Uncertainties varied_;
};

}  // namespace leptoscope::westwood
