// Lists the unknowns that apply to one pair, and combines their values into scenarios.
#include <algorithm>
#include <functional>
#include <utility>

#include "core/westwood/combat/shot_scenario.hpp"

namespace leptoscope::westwood {
namespace {

constexpr std::size_t max_exhaustive_scenario_count = 128;
/// Bounds the time and the memory of one pair.
constexpr std::size_t max_edit_count = 512;

using ScenarioEdit = std::function<void(ShotScenario&)>;

/// One unknown, with an edit for each of its values other than the nominal one.
struct Variable {
    Dependency dependency;
    std::vector<ScenarioEdit> edits{};
    ScenarioEdit permissive_edit{};  ///< Empty if the nominal value is the least likely to refuse the shot.
    bool is_alternative_reading = false;
};

/// Values that between them give every verdict that any value of the member's type could.
std::vector<KeyValue> list_candidates(bool /*type*/) { return {false, true}; }
std::vector<KeyValue> list_candidates(std::int32_t /*type*/) { return {0, 1, 2, 6, 4096, -4096}; }
std::vector<KeyValue> list_candidates(float /*type*/) { return {0.0F, 4096.0F, -4096.0F}; }
std::vector<KeyValue> list_candidates(const std::string& /*type*/) { return {std::string(), std::string("hover")}; }
std::vector<KeyValue> list_candidates(Leptons /*type*/) {
    return {Leptons{0}, whole_cells(4096), whole_cells(-4096), unlimited_range};
}
template <class Value>
std::vector<KeyValue> list_candidates(const std::optional<Value>& /*type*/) {
    return list_candidates(Value{});
}

/// Converts `number` to the type of `example`.
KeyValue convert_to_type(std::int32_t number, const KeyValue& example) {
    if (std::holds_alternative<bool>(example)) return number != 0;
    if (std::holds_alternative<float>(example)) return static_cast<float>(number);
    if (std::holds_alternative<Leptons>(example)) return Leptons{number};
    return number;
}

/// Selects one of a scenario's profiles for editing.
using ProfileSelector = TypeProfile& (*)(ShotScenario&);

TypeProfile& select_attacker(ShotScenario& scenario) { return scenario.attacker.type.get_mutable(); }
TypeProfile& select_target(ShotScenario& scenario) { return scenario.target.type.get_mutable(); }
TypeProfile& select_occupant(ShotScenario& scenario) { return scenario.attacker.occupant->get_mutable(); }
TypeProfile& select_transport(ShotScenario& scenario) { return scenario.attacker.transport->get_mutable(); }

void set_verses(MountedWeapon& weapon, const std::string& armor, double multiplier) {
    std::erase_if(weapon.verses, [&](const VersesEntry& entry) { return entry.armor == armor; });
    weapon.verses.push_back({armor, multiplier, multiplier != 0});
}

void set_slot(TypeProfile& type, const std::string& slot, const std::string& weapon_name) {
    const auto source = std::ranges::find(type.weapons, weapon_name, &MountedWeapon::name);
    std::optional<MountedWeapon> weapon = source != type.weapons.end() ? std::optional(*source) : std::nullopt;
    // Other edits refer to weapons by index, so the previous one stays in the list.
    for (MountedWeapon& previous : type.weapons) {
        if (previous.slot == slot) previous.slot = alternative_slot;
    }
    if (weapon) type.weapons.emplace_back(std::move(*weapon)).slot = slot;
}

class VariableCollector {
public:
    explicit VariableCollector(const ShotScenario& nominal) : nominal_(nominal) {}

    std::vector<Variable> collect_variables(const CombatEnvironment& environment) && {
        add_state_variables();
        add_choice_variables();
        if (nominal_.has_extension(Extension::phobos)) add_phobos_range_variables();

        for (const UnknownValue& unknown : environment.unknown_values) {
            add_key_variables<RangeRules>(unknown, nominal_.rules, KeyRole::attacker,
                                          [](ShotScenario& scenario) -> RangeRules& { return scenario.rules; });
        }
        add_type_variables(*target_.type, select_target, KeyRole::target);
        add_type_variables(*attacker_.type, select_attacker, KeyRole::attacker);
        add_weapon_variables(*attacker_.type, select_attacker);
        if (attacker_.transport) add_type_variables(**attacker_.transport, select_transport, KeyRole::attacker);
        if (attacker_.occupant) {
            add_type_variables(**attacker_.occupant, select_occupant, KeyRole::attacker);
            add_weapon_variables(**attacker_.occupant, select_occupant);
        }
        // A slot's alternative is copied when it is selected, so it must follow the edits of that weapon's values.
        add_slot_variables(*attacker_.type, select_attacker);
        if (attacker_.occupant) add_slot_variables(**attacker_.occupant, select_occupant);
        return std::move(variables_);
    }

private:
    void add_variable(Dependency dependency, ScenarioEdit edit, bool is_permissive = false) {
        variables_.push_back({std::move(dependency), {edit}, is_permissive ? edit : nullptr});
    }

    void add_state_variables() {
        const TypeRules& rules = attacker_.type->rules;
        if (nominal_.game != Game::ts && target_.type->rules.is_underwater && rules.naval_targeting == 0 &&
            !target_.state.is_submerged) {
            add_variable(
                {Dependency::Kind::state, "submerged", "submerged"},
                [](ShotScenario& scenario) { scenario.target.state.is_submerged = false; }, true);
        }
        if (nominal_.game == Game::ra2 && attacker_.is_garrisoned() && !attacker_.state.has_soviet_occupant) {
            add_variable({Dependency::Kind::state, "soviet_occupant", "soviet_occupant"},
                         [](ShotScenario& scenario) { scenario.attacker.state.has_soviet_occupant = true; });
        }
    }

    /// Keys that change the choice of weapon in a way that is not modelled.
    void add_choice_variables() {
        if (!attacker_.state.forced_slot.empty() || attacker_.type->weapons.empty()) return;
        const TypeRules& rules = attacker_.type->rules;
        const auto add_slots = [&](std::string_view ini_key, std::int32_t first_index, std::int32_t count) {
            has_choice_variables_ = true;
            Variable variable{{Dependency::Kind::rules_key, std::string(ini_key), "forced_slot"}};
            for (std::int32_t offset = 0; offset < count; ++offset) {
                const std::int32_t index = first_index + offset;
                if (attacker_.type->find_weapon(nominal_.get_slot_key(*attacker_.type, index)) == nullptr) continue;
                variable.edits.emplace_back(
                    [index](ShotScenario& scenario) { scenario.overriding_slot_index = index; });
            }
            variables_.push_back(std::move(variable));
        };
        if (nominal_.has_extension(Extension::ares) && rules.no_ammo_weapon >= 0)
            add_slots("NoAmmoWeapon", rules.no_ammo_weapon, 1);
        if (!nominal_.has_extension(Extension::phobos)) return;

        // The stock game has 18 numbered slots, and Ares any number.
        const auto slot_count = static_cast<std::int32_t>(attacker_.type->weapons.size()) + 18;
        const bool is_target_airborne = target_.placement.altitude >= airborne_altitude;
        if (rules.has_forced_weapon) add_slots("ForceWeapon.*", 0, slot_count);
        if (rules.has_forced_anti_air_weapon && is_target_airborne) add_slots("ForceAAWeapon.*", 0, slot_count);
        if (rules.is_multi_weapon) add_slots("MultiWeapon", 0, slot_count);
        if (rules.has_no_secondary_fallback) add_slots("NoSecondaryWeaponFallback", 0, 1);
        if (target_.type->rules.has_shield) add_slots("ShieldType", 0, 2);
    }

    bool has_weapon(bool (*predicate)(const Weapon&)) const {
        const auto has_match = [&](const TypeProfile& type) {
            return std::ranges::any_of(type.weapons, predicate, &MountedWeapon::weapon);
        };
        return has_match(*attacker_.type) || (attacker_.occupant && has_match(**attacker_.occupant));
    }

    void add_phobos_range_variables() {
        using enum Dependency::Kind;
        for (RangeEffect effect : attacker_.list_effects()) {
            if (effect.is_active) continue;
            effect.is_active = true;
            add_variable(
                {Dependency::Kind::effect, effect.name},
                [effect](ShotScenario& scenario) { scenario.attacker.effects.push_back(effect); },
                effect.rules.range_multiplier > 1 || effect.rules.extra_range > 0);
        }

        const bool has_weapon_extra_range = has_weapon([](const Weapon& weapon) {
            return weapon.target_moving_extra_range || weapon.attacker_moving_extra_range ||
                   weapon.prefiring_extra_range;
        });
        const auto add_state = [&](Leptons global_range, Dependency dependency, Party ShotScenario::* party,
                                   std::optional<bool> PartyState::* state) {
            if ((global_range == Leptons{0} && !has_weapon_extra_range) || (nominal_.*party).state.*state) return;
            add_variable(
                std::move(dependency), [=](ShotScenario& scenario) { (scenario.*party).state.*state = true; }, true);
        };
        const RangeRules& rules = nominal_.rules;
        add_state(rules.target_moving_extra_range, {rules_key, "ExtraRange.TargetMoving", "moving"},
                  &ShotScenario::target, &PartyState::is_moving);
        add_state(rules.attacker_moving_extra_range, {rules_key, "ExtraRange.FirerMoving", "moving"},
                  &ShotScenario::attacker, &PartyState::is_moving);
        add_state(rules.prefiring_extra_range, {rules_key, "ExtraRange.Prefiring", "prefiring"},
                  &ShotScenario::attacker, &PartyState::is_prefiring);
        if (has_weapon_extra_range) {
            add_variable(
                {rules_key, "ExtraRange.*"}, [](ShotScenario& scenario) { scenario.uses_weapon_extra_ranges = true; },
                true);
        }
        if (rules.is_extra_range_close_only) {
            add_variable({rules_key, "ExtraRange.TargetMoving.CloseRangeOnly"},
                         [](ShotScenario& scenario) { scenario.drops_target_moving_range = true; });
        }
        if (!attacker_.state.is_reloading &&
            has_weapon([](const Weapon& weapon) { return weapon.keep_range != Leptons{0}; })) {
            add_variable({rules_key, "KeepRange", "reloading"},
                         [](ShotScenario& scenario) { scenario.attacker.state.is_reloading = true; });
        }

        if (!nominal_.is_attacker_promoted() || rules.veteran_range == 1) return;
        Variable& variable = variables_.emplace_back(Dependency{rules_key, "VeteranRange"});
        for (const PromotionBonus bonus : {PromotionBonus{1, false, -1}, {1, false, 1}, {1, true, -1}, {1, true, 1}})
            variable.edits.emplace_back([bonus](ShotScenario& scenario) { scenario.promotion = bonus; });
    }

    /// The keys of one repeated section change together.
    void add_alternative_reading(const UnknownValue& unknown, ScenarioEdit edit) {
        const Dependency dependency = create_dependency(unknown);
        for (Variable& variable : variables_) {
            if (!variable.is_alternative_reading || variable.dependency != dependency) continue;
            variable.edits.front() = [first = variable.edits.front(), edit = std::move(edit)](ShotScenario& scenario) {
                first(scenario);
                edit(scenario);
            };
            return;
        }
        variables_.push_back({dependency, {std::move(edit)}, nullptr, true});
    }

    /// The armours for which any of the attacker's weapons has an entry, and one for which none has.
    std::vector<KeyValue> list_armors() const {
        std::vector<KeyValue> armors{std::string()};
        const bool uses_occupant = attacker_.is_garrisoned() && attacker_.occupant;
        for (const MountedWeapon& weapon : (uses_occupant ? *attacker_.occupant : attacker_.type)->weapons) {
            for (const VersesEntry& entry : weapon.verses) {
                const bool matters = entry.multiplier == 0 || !entry.may_fire || nominal_.game == Game::ts;
                if (matters && !std::ranges::contains(armors, KeyValue(entry.armor))) armors.emplace_back(entry.armor);
            }
        }
        return armors;
    }

    template <class Owner>
    void add_key_variables(const UnknownValue& unknown, const Owner& values, KeyRole role,
                           const std::function<Owner&(ShotScenario&)>& select_owner) {
        for (const RulesKey<Owner>& key : get_keys<Owner>()) {
            if (key.info.role != role || !key.info.applies_to(nominal_.game, nominal_.extensions)) continue;
            if (!unknown.key.empty() && unknown.key != key.info.json_key) continue;
            const auto create_edit = [&](const KeyValue& value) -> ScenarioEdit {
                return [&key, select_owner, value](ShotScenario& scenario) {
                    key.set_value(select_owner(scenario), value);
                };
            };
            if (unknown.alternative) {
                add_alternative_reading(unknown, create_edit(*unknown.alternative));
                continue;
            }
            const std::vector<KeyValue> candidates =
                key.info.json_key == "armor"
                    ? list_armors()
                    : key.visit_member(values, [](const auto& type) { return list_candidates(type); });
            const KeyValue nominal_value = key.get_value(values);
            Variable variable{create_dependency(unknown)};
            for (const KeyValue& candidate : candidates) {
                if (candidate != nominal_value) variable.edits.push_back(create_edit(candidate));
            }
            const KeyValue permissive_value = key.info.permissive_value
                                                  ? convert_to_type(*key.info.permissive_value, candidates.front())
                                                  : key.get_value(Owner{});
            if (permissive_value != nominal_value) variable.permissive_edit = create_edit(permissive_value);
            variables_.push_back(std::move(variable));
        }
    }

    void add_type_variables(const TypeProfile& type, ProfileSelector select_profile, KeyRole role) {
        for (const UnknownValue& unknown : type.unknown_values) {
            if (unknown.group != KeyGroup::type) continue;
            add_key_variables<TypeRules>(unknown, type.rules, role, [=](ShotScenario& scenario) -> TypeRules& {
                return select_profile(scenario).rules;
            });
        }
    }

    void add_slot_variables(const TypeProfile& type, ProfileSelector select_profile) {
        for (const UnknownValue& unknown : type.unknown_values) {
            const std::string* name = unknown.alternative ? std::get_if<std::string>(&*unknown.alternative) : nullptr;
            if (unknown.group != KeyGroup::slot || name == nullptr) continue;
            add_alternative_reading(unknown,
                                    [select_profile, slot = unknown.key, name = *name](ShotScenario& scenario) {
                                        set_slot(select_profile(scenario), slot, name);
                                    });
        }
    }

    /// False for a slot that no scenario reads. A type with a turret for each mode has dozens of them.
    bool may_read_slot(const TypeProfile& type, std::string_view slot) const {
        const PartyState& state = attacker_.state;
        if (slot == alternative_slot || slot == state.forced_slot) return true;
        if (!state.forced_slot.empty() || (slot.starts_with("Elite") && !state.is_elite)) return false;
        const TypeRules& rules = type.rules;
        const bool has_fixed_mode = nominal_.game != Game::ts && rules.turret_count > 0 && !rules.is_gattling &&
                                    !rules.deploy_fire && !attacker_.occupant && type.unknown_values.empty() &&
                                    !has_choice_variables_;
        return !has_fixed_mode || slot.ends_with(nominal_.get_slot_key(type, state.turret_mode));
    }

    void add_weapon_variables(const TypeProfile& type, ProfileSelector select_profile) {
        for (std::size_t index = 0; index < type.weapons.size(); ++index) {
            if (type.weapons[index].unknown_values.empty() || !may_read_slot(type, type.weapons[index].slot)) continue;
            const auto select = [=](ShotScenario& scenario) -> MountedWeapon& {
                return select_profile(scenario).weapons[index];
            };
            const Weapon& weapon = type.weapons[index].weapon;
            for (const UnknownValue& unknown : type.weapons[index].unknown_values) {
                if (unknown.group == KeyGroup::weapon) {
                    add_key_variables<Weapon>(
                        unknown, weapon, KeyRole::attacker,
                        [=](ShotScenario& scenario) -> Weapon& { return select(scenario).weapon; });
                } else if (unknown.group == KeyGroup::projectile) {
                    add_key_variables<Projectile>(
                        unknown, weapon.projectile, KeyRole::attacker,
                        [=](ShotScenario& scenario) -> Projectile& { return select(scenario).weapon.projectile; });
                } else if (unknown.group == KeyGroup::warhead) {
                    add_key_variables<Warhead>(
                        unknown, weapon.warhead, KeyRole::attacker,
                        [=](ShotScenario& scenario) -> Warhead& { return select(scenario).weapon.warhead; });
                } else if (unknown.group == KeyGroup::verses) {
                    add_verses_variable(unknown, select);
                }
            }
        }
    }

    void add_verses_variable(const UnknownValue& unknown, const std::function<MountedWeapon&(ShotScenario&)>& select) {
        const auto create_edit = [&](double multiplier) -> ScenarioEdit {
            return [select, multiplier, armor = unknown.key](ShotScenario& scenario) {
                const std::string target_armor = scenario.target.type->rules.armor;
                set_verses(select(scenario), armor.empty() ? target_armor : armor, multiplier);
            };
        };
        if (!unknown.alternative) {
            constexpr double high_multiplier = 1000;
            variables_.push_back(
                {create_dependency(unknown), {create_edit(0), create_edit(high_multiplier)}, create_edit(1)});
        } else if (const float* multiplier = std::get_if<float>(&*unknown.alternative)) {
            add_alternative_reading(unknown, create_edit(*multiplier));
        }
    }

    const ShotScenario& nominal_;
    const Party& attacker_ = nominal_.attacker;
    const Party& target_ = nominal_.target;
    std::vector<Variable> variables_;
    bool has_choice_variables_ = false;
};

ShotScenario create_nominal_scenario(const CombatEnvironment& environment, const Party& attacker, const Party& target) {
    ShotScenario scenario{environment.game, environment.extensions, environment.rules, attacker, target};
    scenario.target.state.is_allied_target |= environment.structures->is_ally(attacker.house, target.house) == true;
    return scenario;
}

void apply_edit(ShotScenario& scenario, const Variable& variable, const ScenarioEdit& edit) {
    edit(scenario);
    if (!std::ranges::contains(scenario.changes, variable.dependency)) scenario.changes.push_back(variable.dependency);
}

/// Appends a copy of each scenario from `first_index` up to `end_index` for each value of `variable`.
void append_variations(std::vector<ShotScenario>& scenarios, std::size_t first_index, std::size_t end_index,
                       const Variable& variable) {
    for (const ScenarioEdit& edit : variable.edits) {
        for (std::size_t index = first_index; index < end_index; ++index) {
            ShotScenario scenario = scenarios[index];
            apply_edit(scenario, variable, edit);
            scenarios.push_back(std::move(scenario));
        }
    }
}

}  // namespace

std::vector<ShotScenario> enumerate_scenarios(const CombatEnvironment& environment, const Party& attacker,
                                              const Party& target) {
    std::vector<ShotScenario> scenarios;
    scenarios.push_back(create_nominal_scenario(environment, attacker, target));
    // With unknown weapons the verdict is open whatever the other values are.
    if (attacker.type->find_unknown_slot() != nullptr) return scenarios;
    const std::vector<Variable> variables = VariableCollector(scenarios.front()).collect_variables(environment);

    std::size_t edit_count = 0;
    for (const Variable& variable : variables) {
        edit_count += variable.edits.size();
        if (edit_count <= max_edit_count) continue;
        scenarios.front().untried_unknown = variable.dependency;
        return scenarios;
    }

    std::size_t combination_count = 1;
    for (const Variable& variable : variables)
        combination_count =
            std::min(combination_count * (variable.edits.size() + 1), max_exhaustive_scenario_count + 1);
    if (combination_count <= max_exhaustive_scenario_count) {
        for (const Variable& variable : variables) append_variations(scenarios, 0, scenarios.size(), variable);
        return scenarios;
    }

    for (const Variable& variable : variables) append_variations(scenarios, 0, 1, variable);
    ShotScenario permissive_scenario = scenarios.front();
    for (const Variable& variable : variables) {
        if (variable.permissive_edit) apply_edit(permissive_scenario, variable, variable.permissive_edit);
    }
    if (permissive_scenario.changes.empty()) return scenarios;
    const std::size_t index = scenarios.size();
    scenarios.push_back(std::move(permissive_scenario));
    for (const Variable& variable : variables) append_variations(scenarios, index, index + 1, variable);
    return scenarios;
}

Dependency create_dependency(const UnknownValue& unknown) {
    using enum Dependency::Kind;
    constexpr Dependency::Kind kinds[] = {missing_file, missing_section, unreadable_value, ambiguous_repeat};
    return {kinds[std::to_underlying(unknown.cause)], unknown.name};
}

}  // namespace leptoscope::westwood
