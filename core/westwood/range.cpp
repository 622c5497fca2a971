#include "core/westwood/range.hpp"

#include <algorithm>

namespace leptoscope::westwood {
namespace {

/// Runs the routine for one shot. Each step records its intermediate values in `check`.
struct RangeRoutine {
    const Gun& gun;
    const Combatant& attacker;
    const Combatant& target;
    RangeCheck& check;
    /// Selects the elevation rule of Phobos versions later than the one that is modelled.
    bool uses_deck_elevation = false;
    const LineOfFire& line = check.line;
    const Projectile& projectile = gun.weapon.projectile;

    Verdict compute_verdict() {
        const Leptons base_range = gun.get_base_range();
        check.is_unlimited = gun.game != Game::ts && base_range == unlimited_range;
        if (check.is_unlimited) return Verdict::ok;
        if (gun.weapon.minimum_range != Leptons{0} && line.full < gun.weapon.minimum_range) return Verdict::too_close;
        check.reach.range = check.reach.base_range = base_range;
        return gun.game == Game::ts ? compute_ts_verdict() : compute_ra2_verdict();
    }

    Verdict compute_ts_verdict() {
        if (projectile.arcing) {
            // Only ballistics limit a shell, which travels about a fifth farther than its range.
            check.is_arc_unknown = projectile.homing;
            if (!check.is_arc_unknown && !test_arc(check.reach.range)) return Verdict::no_arc;
            if (is_arc_blocked_by_bridge()) return Verdict::bridge;
        } else {
            const Measure measure = gun.mount.aircraft ? Measure::planar : Measure::full;
            if (!test_limit(measure, check.reach.range - ts_shortfall, get_allowance())) return Verdict::too_far;
            if (is_blocked_by_deck()) return Verdict::bridge;
            if (!projectile.anti_air && line.rise >= line.planar) return Verdict::steep_up;
        }
        const bool is_on_surface = line.from.z <= attacker.get_surface_z();
        if (is_on_surface && Leptons{0} - line.rise >= line.planar) return Verdict::steep_down;
        check.uncertainties.shell_speed = check.is_arc_unknown;
        return Verdict::ok;
    }

    Verdict compute_ra2_verdict() {
        add_bonuses();
        EffectiveRange& reach = check.reach;
        reach.elevation_applies = projectile.subject_to_elevation && !attacker.is_airborne && !target.is_airborne;
        if (reach.elevation_applies) {
            if (gun.rules.elevation_increment == 0 && !uses_deck_elevation) return Verdict::divides_by_zero;
            add_elevation();
        }
        const Leptons range = reach.range + reach.elevation_gain;
        if (gun.is_arcing()) {
            if (!test_limit(Measure::planar, range, Leptons{0})) return Verdict::too_far;
            if (!test_arc(range)) return Verdict::no_arc;
            return is_arc_blocked_by_bridge() ? Verdict::bridge : Verdict::ok;
        }
        if (!test_limit(get_direct_measure(), range, get_allowance())) return Verdict::too_far;
        return is_blocked_by_deck() ? Verdict::bridge : Verdict::ok;
    }

    Measure get_direct_measure() const {
        const bool is_cylinder =
            gun.has_phobos() && gun.weapon.cylinder_rangefinding.value_or(gun.rules.cylinder_rangefinding);
        const bool is_planar_aircraft = gun.mount.aircraft && (gun.has_ares() || gun.has_phobos());
        return is_cylinder || is_planar_aircraft ? Measure::planar : Measure::full;
    }

    void add_bonuses() {
        EffectiveRange& reach = check.reach;
        const Mount& mount = gun.mount;
        if (target.is_airborne) reach.air_bonus = mount.air_range_bonus;
        if (gun.game == Game::yr) {
            if (mount.garrisoned && attacker.foundation) {
                const Leptons radius = gun.apply_range_modifiers(whole_cells(gun.rules.occupy_weapon_range), true);
                reach.garrison_range =
                    whole_cells(radius.value / leptons_per_cell + get_shorter_side(*attacker.foundation) / 2);
            }
            if (mount.bunkered) reach.bunker_bonus = whole_cells(gun.rules.bunker_weapon_range_bonus);
            if (mount.open_topped) reach.open_topped_bonus = compute_open_topped_bonus();
        }
        reach.range =
            reach.garrison_range.value_or(reach.range + reach.air_bonus) + reach.bunker_bonus + reach.open_topped_bonus;
    }

    Leptons compute_open_topped_bonus() const {
        const std::int32_t global_bonus = gun.rules.open_topped_range_bonus;
        if (!gun.has_phobos()) return whole_cells(global_bonus);
        return whole_cells(gun.mount.transport_range_bonus.value_or(global_bonus)) +
               whole_cells(gun.mount.passenger_range_bonus);
    }

    std::int32_t get_elevation_level(const Combatant& combatant) const {
        if (!uses_deck_elevation) return combatant.effective_level;
        return combatant.level + (combatant.on_deck ? deck_levels : 0);
    }

    void add_elevation() {
        EffectiveRange& reach = check.reach;
        const RangeRules& rules = gun.rules;
        reach.drop = std::max(0, get_elevation_level(attacker) - get_elevation_level(target));
        if (rules.elevation_increment > 0 || !uses_deck_elevation) {
            const std::int32_t increment_count = reach.drop / rules.elevation_increment;
            const double cells = increment_count * double{rules.elevation_increment_bonus};
            reach.elevation_bonus = whole_cells(truncate_to_int32(std::min(cells, double{rules.elevation_bonus_cap})));
        }
        const Offset slant{reach.elevation_bonus.value, 0, reach.drop * leptons_per_level};
        reach.elevation_gain = gun.is_arcing() ? reach.elevation_bonus : compute_length(slant, Measure::full);
    }

    Leptons get_allowance() const { return compute_allowance(target.foundation); }

    bool test_limit(Measure measure, Leptons range, Leptons allowance) {
        check.limit = {measure, measure == Measure::full ? line.full : line.planar, allowance, range + allowance};
        return check.limit->measured <= check.limit->value;
    }

    bool test_arc(Leptons range) {
        const bool has_own_gravity = projectile.gravity && gun.has_phobos();
        const DoubledGravity gravity = compute_doubled_gravity(
            has_own_gravity ? double{*projectile.gravity} : static_cast<double>(gun.rules.gravity), projectile.floater);
        check.arc = {compute_launch_speed(range, gravity), gravity, line.planar, line.rise};
        return check.arc->has_solution();
    }

    bool is_blocked_by_deck() const {
        const std::int32_t deck_z = line.ground_z + deck_height;
        return attacker.is_in_bridge_cell && line.from.z < deck_z && deck_z <= line.to.z;
    }

    bool is_arc_blocked_by_bridge() const { return target.is_in_bridge_cell && line.rise >= bridge_arc_rise; }
};

}  // namespace

LineOfFire compute_line_of_fire(const Gun& gun, const Combatant& attacker, const Combatant& target) {
    LineOfFire line{.from = attacker.centre, .to = target.centre, .ground_z = attacker.ground_z};
    if (gun.fires_from_cell_centre()) {
        const std::int32_t deck_offset = gun.game == Game::yr && attacker.on_deck ? deck_height : 0;
        line.from = get_line_start(gun, attacker) + Offset{.z = attacker.cell_centre_z + deck_offset};
        line.ground_z = attacker.cell_centre_z;
        line.from_cell_centre = true;
    }
    if (attacker.is_airborne) line.from.z = line.to.z;
    // Even a target beneath a bridge is raised to its deck.
    if (gun.game == Game::yr && !target.is_airborne) line.to.z = target.get_surface_z();

    const Offset offset = line.to - line.from;
    line.full = compute_length(offset, Measure::full);
    line.planar = offset.z == 0 ? line.full : compute_length(offset, Measure::planar);
    line.rise = {offset.z};
    return line;
}

RangeCheck check_unobstructed_range(const Gun& gun, const Combatant& attacker, const Combatant& target) {
    RangeCheck check{.line = compute_line_of_fire(gun, attacker, target)};
    check.verdict = RangeRoutine{gun, attacker, target, check}.compute_verdict();
    if (check.reach.elevation_applies && gun.has_phobos() && (attacker.is_in_bridge_cell || target.is_in_bridge_cell)) {
        RangeCheck later_check{.line = check.line};
        const Verdict later_verdict = RangeRoutine{gun, attacker, target, later_check, true}.compute_verdict();
        check.uncertainties.bridge_elevation = (later_verdict == Verdict::ok) != check.in_range();
    }
    return check;
}

void apply_line_walk(RangeCheck& check, const LineWalk& walk) {
    check.walk = walk;
    if (check.in_range()) check.verdict = walk.get_verdict();
    if (walk.is_certainly_blocked()) check.uncertainties = {};
    check.uncertainties.merge(walk.uncertainties);
}

RangeCheck check_range(const Gun& gun, const Combatant& attacker, const Combatant& target, const Terrain& terrain,
                       const StructureMap& structures) {
    RangeCheck check = check_unobstructed_range(gun, attacker, target);
    if (check.may_be_in_range() && gun.needs_line_walk())
        apply_line_walk(check, walk_line(gun, attacker, target, check.line.from, check.line.to, terrain, structures));
    return check;
}

}  // namespace leptoscope::westwood
