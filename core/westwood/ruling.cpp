#include "core/westwood/ruling.hpp"

namespace leptoscope::westwood {

RangeCheck VariantRangeChecker::check_variant(const Gun& gun, const Combatant& attacker, const Combatant& target) {
    // These two tests read heights, which differ between variants.
    if (gun.is_subject_to_buildings() || gun.needs_second_walk())
        return check_range(gun, attacker, target, terrain_, structures_);

    RangeCheck check = check_unobstructed_range(gun, attacker, target);
    if (!check.may_be_in_range() || !gun.needs_line_walk()) return check;
    const LineOfFire& line = check.line;
    const WalkKey key{&gun, {attacker.centre.x, attacker.centre.y}, {target.centre.x, target.centre.y}};
    if (key != last_key_) last_walk_ = walk_line(gun, attacker, target, line.from, line.to, terrain_, structures_);
    last_key_ = key;
    apply_line_walk(check, last_walk_);
    return check;
}

RangeEvaluation rule_on(const Gun& gun, const Placement& attacker, const Placement& target, const Terrain& terrain,
                        const StructureMap& structures) {
    RangeEvaluation evaluation{place_combatant(attacker, terrain), place_combatant(target, terrain)};
    evaluation.check = check_range(gun, evaluation.attacker, evaluation.target, terrain, structures);
    if (is_on_unknown_ground(attacker, terrain) || is_on_unknown_ground(target, terrain)) {
        evaluation.uncertainties.unknown_ground = true;
        return evaluation;
    }
    evaluation.uncertainties = evaluation.check.uncertainties;
    const SensitivityAnalysis analysis(gun.game, attacker, target, terrain,
                                       get_attacker_variant_filter(gun.game, gun.fires_from_cell_centre()));
    if (!analysis.has_variants()) return evaluation;

    VariantRangeChecker checker(terrain, structures);
    const bool is_nominal_certain = !evaluation.check.uncertainties.any();
    Uncertainties variant_uncertainties;
    evaluation.uncertainties.merge(analysis.find_uncertainties([&](const Combatant& from, const Combatant& to) {
        const RangeCheck check = checker.check_variant(gun, from, to);
        if (check.in_range() != evaluation.check.in_range()) return true;
        if (!is_nominal_certain || !check.uncertainties.any()) return false;
        variant_uncertainties.merge(check.uncertainties);
        return true;
    }));
    evaluation.uncertainties.merge(variant_uncertainties);
    return evaluation;
}

}  // namespace leptoscope::westwood
