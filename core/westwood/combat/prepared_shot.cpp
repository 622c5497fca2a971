#include "core/westwood/combat/prepared_shot.hpp"

#include <algorithm>
#include <utility>

#include "core/westwood/margin.hpp"

namespace leptoscope::westwood {
namespace {

/// One scenario at one pair of combatants.
struct Trial {
    const FiringPlan* plan = nullptr;
    PlanOutcome outcome{};
    Uncertainties range_uncertainties{};
};

/// Evaluates a prepared shot at one pair of placements.
class ShotEvaluator {
public:
    ShotEvaluator(PreparedShot& shot, const CombatEnvironment& environment, const Placement& attacker,
                  const Placement& target)
        : shot_(shot),
          environment_(environment),
          attacker_placement_(attacker),
          target_placement_(target),
          attacker_(place_combatant(attacker, environment.terrain)),
          target_(place_combatant(target, environment.terrain)),
          is_ground_unknown_(is_on_unknown_ground(attacker, environment.terrain) ||
                             is_on_unknown_ground(target, environment.terrain)),
          analysis_(environment.game, attacker, target, environment.terrain,
                    get_attacker_variant_filter(environment.game, shot.has_cell_rangefinding())),
          checker_(environment.terrain, *environment.structures) {}

    ShotEvaluation evaluate() {
        const Trial nominal = run_trial(0, attacker_, target_);
        const FiringOption& option = *nominal.outcome.option;
        ShotEvaluation evaluation{.dependencies = find_dependencies(nominal, &PlanOutcome::can_fire),
                                  .range_dependencies = find_dependencies(nominal, &PlanOutcome::in_range),
                                  .slot = option.slot,
                                  .choice_rule = option.rule,
                                  .gate = option.gate,
                                  .verses = option.verses,
                                  .range = {attacker_, target_}};
        if (evaluation.dependencies.empty()) evaluation.can_fire = nominal.outcome.can_fire.value;
        if (evaluation.range_dependencies.empty()) evaluation.in_range = nominal.outcome.in_range.value;
        if (option.weapon == nullptr) return evaluation;

        const Gun& gun = evaluation.gun.emplace(shot_.get_gun(option.gun_index));
        evaluation.weapon_name = option.weapon->name;
        evaluation.range =
            rule_on(gun, attacker_placement_, target_placement_, environment_.terrain, *environment_.structures);
        evaluation.margin = compute_margin(gun, evaluation.range.check);
        std::vector<std::string>& keys = evaluation.unrecognized_range_keys;
        keys = shot_.get_scenarios().front().attacker.type->unrecognized_range_keys;
        keys.insert(keys.end(), option.weapon->unrecognized_range_keys.begin(),
                    option.weapon->unrecognized_range_keys.end());
        return evaluation;
    }

private:
    using Result = Truth PlanOutcome::*;

    Trial run_trial(std::size_t scenario_index, const Combatant& attacker, const Combatant& target) {
        Trial trial{&shot_.get_plan(scenario_index, get_target_situation(attacker, target))};
        const auto test_range = [&](const FiringOption* option) -> Truth {
            if (option == nullptr || option->weapon == nullptr) return {};
            RangeCheck check = checker_.check_variant(shot_.get_gun(option->gun_index), attacker, target);
            if (is_ground_unknown_) check.uncertainties = {.unknown_ground = true};
            trial.range_uncertainties.merge(check.uncertainties);
            return {check.in_range(), !check.uncertainties.any()};
        };
        const FiringPlan& plan = *trial.plan;
        const Truth is_first_in_range = test_range(&plan.first);
        trial.outcome = resolve_plan(plan, is_first_in_range, test_range(plan.second ? &*plan.second : nullptr));
        if (!is_ground_unknown_ || !trial.outcome.can_fire.is_certain) return trial;
        // Variants are not enumerated on unknown ground, so an uncertain flight state is tried here.
        if (may_pass_gates(scenario_index, target.is_airborne) ||
            (is_flight_uncertain(environment_.game, target_placement_.altitude) &&
             may_pass_gates(scenario_index, !target.is_airborne))) {
            trial.outcome.can_fire.is_certain = false;
            trial.range_uncertainties.unknown_ground = true;
        }
        return trial;
    }

    bool may_pass_gates(std::size_t scenario_index, bool is_airborne) {
        return std::ranges::any_of(list_ground_situations(is_airborne), [&](const TargetSituation& situation) {
            const FiringPlan& plan = shot_.get_plan(scenario_index, situation);
            return plan.first.gate == Gate::none || plan.second || plan.unknown_weapon;
        });
    }

    /// Appends what leaves `result` open within `trial`.
    static void merge_open_causes(std::vector<Dependency>& dependencies, const Trial& trial, Result result) {
        if ((trial.outcome.*result).is_certain) return;
        const FiringPlan& plan = *trial.plan;
        if (plan.unknown_weapon) return merge_dependencies(dependencies, std::span(&*plan.unknown_weapon, 1));
        merge_dependencies(dependencies, trial.range_uncertainties);
        if (result != &PlanOutcome::can_fire) return;
        merge_dependencies(dependencies, trial.outcome.option->open_gates);
        if (plan.second && trial.range_uncertainties.any()) {
            merge_dependencies(dependencies, plan.first.open_gates);
            merge_dependencies(dependencies, plan.second->open_gates);
        }
    }

    /// Names the unknowns that change `result` alone and, while that leaves a change unexplained, those that change it
    /// together. Scenarios with fewer changes come before those that add to them.
    std::vector<Dependency> find_dependencies(const Trial& nominal, Result result) {
        std::vector<Dependency> dependencies;
        merge_open_causes(dependencies, nominal, result);
        if (nominal.plan->unknown_weapon) return dependencies;

        const bool nominal_value = (nominal.outcome.*result).value;
        bool has_named_variants = is_ground_unknown_ || !analysis_.has_variants();
        const std::span<const ShotScenario> scenarios = shot_.get_scenarios();
        for (std::size_t index = 0; index < scenarios.size(); ++index) {
            const std::vector<Dependency>& changes = scenarios[index].changes;
            if (std::ranges::find_first_of(changes, dependencies) != changes.end()) continue;
            std::vector<Dependency> causes;
            const auto differs = [&](const Combatant& attacker, const Combatant& target) {
                const Trial trial = run_trial(index, attacker, target);
                const Truth truth = trial.outcome.*result;
                if (truth.is_certain) return truth.value != nominal_value;
                if (truth.value == nominal_value && !(nominal.outcome.*result).is_certain) return false;
                merge_open_causes(causes, trial, result);
                return true;
            };
            if (index == 0 || !differs(attacker_, target_)) {
                if (has_named_variants) continue;
                const Uncertainties uncertainties = analysis_.find_uncertainties(differs);
                has_named_variants = uncertainties.any();
                if (!has_named_variants) continue;
                merge_dependencies(dependencies, uncertainties);
            }
            merge_dependencies(dependencies, changes);
            // A key that only an unknown value could set is named by that unknown.
            if (changes.empty()) merge_dependencies(dependencies, causes);
        }
        return dependencies;
    }

    PreparedShot& shot_;
    const CombatEnvironment& environment_;
    const Placement& attacker_placement_;
    const Placement& target_placement_;
    Combatant attacker_;
    Combatant target_;
    bool is_ground_unknown_;
    SensitivityAnalysis analysis_;
    VariantRangeChecker checker_;
};

PlanOutcome resolve_certain_plan(const FiringPlan& plan, bool is_first_in_range, bool is_second_in_range) {
    const bool selects_second = plan.selects_second(is_first_in_range, is_second_in_range);
    const FiringOption& option = selects_second ? *plan.second : plan.first;
    const bool in_range = selects_second ? is_second_in_range : is_first_in_range;
    const bool can_fire = in_range && option.gate == Gate::none;
    const bool is_known = !plan.unknown_weapon;
    return {&option, {can_fire, is_known && (!can_fire || option.open_gates.empty())}, {in_range, is_known}};
}

}  // namespace

PlanOutcome resolve_plan(const FiringPlan& plan, Truth is_first_in_range, Truth is_second_in_range) {
    PlanOutcome outcome = resolve_certain_plan(plan, is_first_in_range.value, is_second_in_range.value);
    const auto include_outcome = [&](bool flips_first, bool flips_second) {
        const PlanOutcome other = resolve_certain_plan(plan, is_first_in_range.value != flips_first,
                                                       is_second_in_range.value != flips_second);
        outcome.can_fire.is_certain &= other.can_fire.is_certain && other.can_fire.value == outcome.can_fire.value;
        outcome.in_range.is_certain &= other.in_range.value == outcome.in_range.value;
    };
    if (!is_first_in_range.is_certain) include_outcome(true, false);
    if (!is_second_in_range.is_certain) include_outcome(false, true);
    if (!is_first_in_range.is_certain && !is_second_in_range.is_certain) include_outcome(true, true);
    return outcome;
}

std::vector<TargetSituation> list_ground_situations(bool is_airborne) {
    std::vector<TargetSituation> situations;
    for (const LandType land : {LandType::clear, LandType::beach, LandType::water})
        situations.insert(situations.end(),
                          {{land, is_airborne}, {land, is_airborne, true}, {land, is_airborne, true, true}});
    return situations;
}

void merge_dependencies(std::vector<Dependency>& list, std::span<const Dependency> dependencies) {
    for (const Dependency& dependency : dependencies) {
        if (!std::ranges::contains(list, dependency)) list.push_back(dependency);
    }
}

void merge_dependencies(std::vector<Dependency>& list, const Uncertainties& uncertainties) {
    for (const UncertaintyInfo& descriptor : get_uncertainty_descriptors()) {
        if (!(uncertainties.*descriptor.member)) continue;
        const bool is_alliance = descriptor.member == &Uncertainties::wall_alliance ||
                                 descriptor.member == &Uncertainties::building_alliance ||
                                 descriptor.member == &Uncertainties::solid_level;
        const Dependency dependency{Dependency::Kind::geometry, std::string(descriptor.key),
                                    is_alliance ? "obstacles_allied" : ""};
        merge_dependencies(list, std::span(&dependency, 1));
    }
}

PreparedShot::PreparedShot(const CombatEnvironment& environment, const Party& attacker, const Party& target)
    : environment_(environment),
      scenarios_(enumerate_scenarios(environment, attacker, target)),
      plans_(scenarios_.size()) {}

const FiringPlan& PreparedShot::get_plan(std::size_t scenario_index, const TargetSituation& situation) {
    std::unique_ptr<CachedPlan>* link = &plans_[scenario_index];
    while (*link && (*link)->situation != situation) link = &(*link)->next;
    if (*link) return (*link)->plan;

    const ShotScenario& scenario = scenarios_[scenario_index];
    *link = std::make_unique<CachedPlan>(situation, create_firing_plan(scenario, situation));
    FiringPlan& plan = (*link)->plan;
    assign_gun(scenario, plan.first);
    if (plan.second) assign_gun(scenario, *plan.second);
    return plan;
}

void PreparedShot::assign_gun(const ShotScenario& scenario, FiringOption& option) {
    if (option.weapon == nullptr) return;
    Gun gun = scenario.create_gun(*option.weapon);
    // Values that the range routine does not read would only make equal guns distinct.
    gun.weapon.warhead = {.destroys_walls = gun.weapon.warhead.destroys_walls};
    const auto equal_gun = std::ranges::find_if(guns_, [&](const auto& other) { return *other == gun; });
    option.gun_index = static_cast<std::size_t>(equal_gun - guns_.begin());
    if (equal_gun == guns_.end()) guns_.push_back(std::make_unique<Gun>(std::move(gun)));
}

bool PreparedShot::has_cell_rangefinding() const {
    const auto has_match = [](const TypeProfile& type) {
        return std::ranges::any_of(type.weapons,
                                   [](const MountedWeapon& mounted) { return mounted.weapon.cell_rangefinding; });
    };
    return std::ranges::any_of(scenarios_, [&](const ShotScenario& scenario) {
        const Party& attacker = scenario.attacker;
        return has_match(*attacker.type) || (attacker.occupant && has_match(**attacker.occupant));
    });
}

ShotEvaluation PreparedShot::evaluate(const Placement& attacker, const Placement& target) {
    return ShotEvaluator(*this, environment_, attacker, target).evaluate();
}

}  // namespace leptoscope::westwood
