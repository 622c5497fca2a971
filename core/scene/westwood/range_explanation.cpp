#include <cmath>

#include "core/scene/westwood/formatting.hpp"
#include "core/scene/westwood/readouts.hpp"
#include "core/westwood/rules_value.hpp"

namespace leptoscope::westwood {
namespace {

std::string_view format_test_result(bool is_passed) { return is_passed ? "Passed" : "Failed"; }

/// Lists the steps of a check in the order in which the game takes them.
struct RangeExplainer {
    const Gun& gun;
    const RangeEvaluation& evaluation;
    const RangeCheck& check = evaluation.check;
    const LineOfFire& line = check.line;
    const Projectile& projectile = gun.weapon.projectile;
    std::vector<ReadoutField> steps{};

    void add_step(std::string_view label, const FormatArgument& value, std::string note = {}) {
        steps.push_back({std::string(label), format_arguments("{}", {value}), std::move(note)});
    }

    void explain_endpoints() {
        std::string origin_note = "The attacker's centre.";
        if (line.from_cell_centre) origin_note = "CellRangefinding moves it to the ground at its cell's centre.";
        if (evaluation.attacker.is_airborne) origin_note += " An airborne attacker takes the target's height.";
        add_step("From", format_position(line.from), origin_note);
        add_step("To", format_position(line.to),
                 line.to == evaluation.target.centre
                     ? "The target's centre."
                     : "YR puts a grounded target on top of its cell: the ground, or the deck over it.");
        const Offset offset = line.to - line.from;
        for (const Measure measure : {Measure::full, Measure::planar}) {
            const bool is_full = measure == Measure::full;
            add_step(
                is_full ? "3D length" : "Planar length", (is_full ? line.full : line.planar).value,
                format_text("The game's root of {}; the true length is {}.", compute_squared_length(offset, measure),
                            format_fixed(compute_true_length(offset, measure), 2)));
        }
        add_step("Rise", line.rise.value);
    }

    void explain_bonuses() {
        const EffectiveRange& reach = check.reach;
        add_step("Range", gun.weapon.range.value,
                 format_text("Range={} × 256, rounded toward zero.", format_rules_value(gun.weapon.range)));
        if (reach.base_range != gun.weapon.range) {
            add_step("With Phobos's modifiers", reach.base_range.value,
                     format_text("After {}, and any extra range for movement or promotion.",
                                 format_count(std::ssize(gun.mount.range_modifiers), "effect")));
        }
        if (reach.air_bonus != Leptons{})
            add_step("Air bonus", reach.air_bonus.value, "AirRangeBonus, as the target is airborne.");
        if (reach.garrison_range) {
            add_step("Garrison's range", reach.garrison_range->value,
                     format_text("Instead: OccupyWeaponRange={} cells, and half the shorter side.",
                                 gun.rules.occupy_weapon_range));
        }
        if (reach.bunker_bonus != Leptons{})
            add_step("Bunker bonus", reach.bunker_bonus.value, "BunkerWeaponRangeBonus.");
        if (reach.open_topped_bonus != Leptons{})
            add_step(
                "Open-topped bonus", reach.open_topped_bonus.value,
                gun.mount.transport_range_bonus ? "The transport's OpenTopped.RangeBonus." : "OpenToppedRangeBonus.");
    }

    void explain_elevation() {
        const EffectiveRange& reach = check.reach;
        if (!projectile.subject_to_elevation) return;
        if (gun.game == Game::ts) return add_step("Elevation bonus", "None", "Tiberian Sun has none.");
        if (!reach.elevation_applies) return add_step("Elevation bonus", "None", "One of the two is airborne.");
        if (check.verdict == Verdict::divides_by_zero)
            return add_step("Elevation bonus", "Crash", "The drop is divided by 0.");
        add_step("Drop", format_count(reach.drop, "level"),
                 format_text("From level {} to level {}. A bridge's anchor cell counts 4 higher.",
                             evaluation.attacker.effective_level, evaluation.target.effective_level));
        add_step("Elevation bonus", reach.elevation_bonus.value,
                 format_text("{} cells for each {} levels, at most {}, in whole cells.",
                             format_decimal(gun.rules.elevation_increment_bonus, 3), gun.rules.elevation_increment,
                             format_decimal(gun.rules.elevation_bonus_cap, 3)));
        if (gun.is_arcing() || reach.elevation_gain == Leptons{}) return;
        add_step("With the drop", reach.elevation_gain.value,
                 format_text("A direct shot gains the root of {}² + {}².", reach.elevation_bonus.value,
                             reach.drop * leptons_per_level));
    }

    void explain_limit(const DistanceLimit& limit) {
        std::string sum = format_text("{}", check.reach.range.value);
        if (gun.game == Game::ts) {
            add_step("Shortfall", -ts_shortfall.value, "A direct weapon in Tiberian Sun loses a third of a cell.");
            sum += format_text(" - {}", ts_shortfall.value);
        }
        if (check.reach.elevation_gain != Leptons{}) sum += format_text(" + {}", check.reach.elevation_gain.value);
        if (const std::optional<Foundation>& foundation = evaluation.target.foundation) {
            add_step("Foundation allowance", limit.allowance.value,
                     gun.is_arcing() ? "An arcing weapon gets none."
                                     : format_text("64 × ({} + {}).", foundation->width, foundation->height));
            sum += format_text(" + {}", limit.allowance.value);
        }
        add_step("Limit", limit.value.value, sum.contains(' ') ? sum : "The range, with nothing added.");
        const bool is_within = limit.measured <= limit.value;
        add_step("Distance test", format_test_result(is_within),
                 format_text("{} length {} {} {}.", limit.measure == Measure::full ? "3D" : "Planar",
                             limit.measured.value, is_within ? "≤" : ">", limit.value.value));
    }

    void explain_arc(const Arc& arc) {
        add_step("Launch speed", arc.speed,
                 format_text("The game's root of 1.2 × {} × gravity {}.",
                             (check.reach.range + check.reach.elevation_gain).value,
                             format_decimal(static_cast<double>(arc.gravity.value) / 2, 1)));
        const std::optional<Leptons> run = compute_max_run(arc);
        std::string note =
            run ? format_text("At this rise it carries {}, and must cover {}.", run->value, arc.run.value)
                : format_text("It cannot rise {} at any distance.", arc.rise.value);
        if (arc.gravity.value == 0) note = "With no gravity it always arrives.";
        add_step("Arc test", format_test_result(arc.has_solution()), note);
    }

    void explain_obstacles() {
        if (check.verdict == Verdict::bridge) {
            add_step("Bridge test", "Failed",
                     gun.is_arcing() ? format_text("The target's cell has a bridge, and the rise is {} or more.",
                                                   bridge_arc_rise.value)
                                     : format_text("The attacker is under a deck at height {}, and the target is not.",
                                                   line.ground_z + deck_height));
        }
        if (check.verdict == Verdict::steep_up)
            add_step("Steepness test", "Failed", "Without AA, the rise must be less than the planar length.");
        if (check.verdict == Verdict::steep_down)
            add_step("Steepness test", "Failed", "From the ground, the drop must be less than the planar length.");
    }

    std::string_view get_walk_label() const {
        if (projectile.subject_to_cliffs) return "Cliff walk";
        return projectile.subject_to_walls ? "Walk for walls" : "Walk along the line";
    }

    std::string describe_obstruction(const LineWalk& walk) const {
        if (walk.cliff) {
            return format_text(
                "Cell {} is at level {}: 4 or more above the sample before, at {}, and above the attacker.",
                format_cell(walk.cliff->cell), walk.cliff->level, walk.cliff->previous_level);
        }
        if (!walk.obstruction) {
            if (walk.forgiven_obstruction) return "The walk ends early.";
            const bool clears_wall = walk.has_overlay && projectile.subject_to_walls && !walk.uncertainties.any();
            return clears_wall ? "The wall on the line does not block from higher ground, or for an ally."
                               : "No sample blocks the shot.";
        }
        const std::string cell = format_cell(walk.obstruction->cell);
        switch (walk.obstruction->verdict) {
            case Verdict::wall:
                return format_text("Cell {} has a wall, and the attacker's level is not above the target's.", cell);
            case Verdict::building:
                return format_text("Cell {} has a building whose SolidHeight reaches the line.", cell);
            case Verdict::land:
                return format_text("Cell {} is land, and the projectile has SubjectToLand.", cell);
            default:
                return format_text("Cell {} is water, and the projectile has SubjectToWater.", cell);
        }
    }

    void explain_walk(const LineWalk& walk) {
        add_step(get_walk_label(), format_test_result(!walk.obstruction),
                 format_text("{}, {} and {} leptons apart. {}", format_count(walk.samples.count, "sample"),
                             walk.samples.stride.x, walk.samples.stride.y, describe_obstruction(walk)));
        if (!walk.forgiven_obstruction) return;
        add_step("Breakable obstacle", "Ignored",
                 format_text("The weapon can destroy what blocks it in cell {}, so nothing beyond that is tested.",
                             format_cell(walk.forgiven_obstruction->cell)));
    }

    void explain_tests() {
        if (check.is_unlimited)
            return add_step("Range=-2", "Passed", "In RA2 and YR it is in range, and nothing else is tested.");
        if (gun.weapon.minimum_range != Leptons{}) {
            add_step("Minimum range test", format_test_result(check.verdict != Verdict::too_close),
                     format_text("The 3D length must be at least {}. Foundations do not count.",
                                 gun.weapon.minimum_range.value));
        }
        if (check.verdict == Verdict::too_close) return;
        explain_bonuses();
        explain_elevation();
        if (check.limit) explain_limit(*check.limit);
        if (check.arc) explain_arc(*check.arc);
        explain_obstacles();
        if (check.walk) explain_walk(*check.walk);
    }
};

}  // namespace

std::vector<ReadoutField> explain_range_check(const Gun& gun, const RangeEvaluation& evaluation) {
    RangeExplainer explainer{gun, evaluation};
    explainer.explain_endpoints();
    explainer.explain_tests();
    const bool has_recordings = gun.game == Game::yr;
    explainer.add_step(
        "Evidence", has_recordings ? "Recordings" : "One source",
        has_recordings
            ? "YR's routine agrees with recordings of the retail game. None has a building or an anchor cell."
            : format_text("{}'s routine rests on a single reconstruction.", get_initials(gun.game)));
    return std::move(explainer.steps);
}

}  // namespace leptoscope::westwood
