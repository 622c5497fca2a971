#include "core/westwood/combat/weapon_choice.hpp"

#include <algorithm>
#include <utility>

namespace leptoscope::westwood {
namespace {

/// A weapon with less range cannot fire on a vehicle in a bunker.
constexpr Leptons min_bunker_range{384};

struct SlotContent {
    std::string key;
    const MountedWeapon* weapon = nullptr;
};

struct Choice {
    std::int32_t slot_index;
    ChoiceRule rule;
};

template <class Owner>
void append_unmodelled_gates(const ShotScenario& scenario, const Owner& values, std::vector<Dependency>& gates) {
    for (const RulesKey<Owner>& key : get_keys<Owner>()) {
        if (key.info.is_unmodelled_gate && key.info.applies_to(scenario.game, scenario.extensions) &&
            key.is_key_set(values))
            gates.push_back({Dependency::Kind::rules_key, std::string(key.info.ini_key)});
    }
}

class FiringPlanner {
public:
    FiringPlanner(const ShotScenario& scenario, const TargetSituation& situation)
        : scenario_(scenario), situation_(situation) {}

    FiringPlan create_plan() && {
        if (!state_.forced_slot.empty()) {
            const TypeProfile& owner = uses_occupant() ? **attacker_.occupant : *attacker_.type;
            plan_.first = create_option(read_slot(owner, state_.forced_slot), ChoiceRule::forced);
        } else if (scenario_.overriding_slot_index) {
            plan_.first = create_option(resolve_slot(*scenario_.overriding_slot_index), ChoiceRule::forced);
        } else if (scenario_.game == Game::ts) {
            choose_in_ts();
        } else {
            const Choice choice = choose_in_ra2();
            plan_.first = create_option(
                choice.rule == ChoiceRule::occupant ? resolve_occupant_slot() : resolve_slot(choice.slot_index),
                choice.rule);
        }
        // These two gates do not read the weapon.
        if (plan_.first.gate == Gate::garrison || plan_.first.gate == Gate::unnatural) plan_.unknown_weapon.reset();
        if (const UnknownValue* unknown = attacker_.type->find_unknown_slot())
            plan_.unknown_weapon = create_dependency(*unknown);
        if (scenario_.untried_unknown) plan_.unknown_weapon = scenario_.untried_unknown;
        return std::move(plan_);
    }

private:
    bool uses_occupant() const { return is_yr_ && attacker_.is_garrisoned() && attacker_.occupant; }

    SlotContent read_slot(const TypeProfile& type, std::string key) {
        if (const UnknownValue* unknown = type.find_unknown_slot(key))
            plan_.unknown_weapon = create_dependency(*unknown);
        const MountedWeapon* weapon = type.find_weapon(key);
        return {std::move(key), weapon};
    }

    /// An elite object uses a slot's elite weapon where one is set.
    SlotContent resolve_key(const TypeProfile& type, std::string key) {
        if (state_.is_elite) {
            SlotContent elite = read_slot(type, "Elite" + key);
            if (elite.weapon == nullptr && key == "Primary") elite = read_slot(type, "Elite");
            if (elite.weapon != nullptr) return elite;
        }
        return read_slot(type, std::move(key));
    }

    SlotContent resolve_slot(const TypeProfile& type, std::int32_t index) {
        return resolve_key(type, scenario_.get_slot_key(type, index));
    }
    SlotContent resolve_slot(std::int32_t index) { return resolve_slot(*attacker_.type, index); }

    SlotContent resolve_occupant_slot() {
        if (attacker_.occupant) {
            SlotContent content = resolve_key(**attacker_.occupant, "OccupyWeapon");
            return content.weapon != nullptr ? content : resolve_slot(**attacker_.occupant, 0);
        }
        // With no occupant named, the building's own weapon stands for the occupant's.
        SlotContent content = resolve_slot(0);
        if (content.weapon == nullptr) plan_.unknown_weapon = {Dependency::Kind::state, "occupant"};
        return content;
    }

    double get_verses(const MountedWeapon& weapon) const { return weapon.get_verses(target_rules_.armor).multiplier; }

    void choose_in_ts() {
        FiringOption primary = create_option(resolve_slot(0), ChoiceRule::score);
        FiringOption secondary = create_option(resolve_slot(1), ChoiceRule::score);
        const auto is_webby = [](const FiringOption& option) {
            return option.weapon && option.weapon->weapon.warhead.is_webby;
        };
        if (is_webby(primary) || is_webby(secondary)) {
            const bool is_webbable = target_kind_ == TechnoKind::infantry && !target_rules_.is_web_immune;
            plan_.first = std::move(is_webbable == is_webby(secondary) ? secondary : primary);
            plan_.first.rule = ChoiceRule::web;
            return;
        }
        if (secondary.weapon == nullptr) primary.rule = ChoiceRule::single_weapon;
        plan_.first = std::move(primary);
        plan_.second = std::move(secondary);
        int second_count = 0;
        for (int in_range_bits = 0; in_range_bits < 4; ++in_range_bits)
            second_count += plan_.selects_second((in_range_bits & 1) != 0, (in_range_bits & 2) != 0) ? 1 : 0;
        if (second_count == 4) plan_.first = std::move(*plan_.second);
        if (second_count == 0 || second_count == 4) plan_.second.reset();
    }

    /// The first rule that applies decides.
    Choice choose_in_ra2() {
        const bool has_transport_slot = is_yr_ && attacker_.is_passenger() && rules_.open_transport_weapon != -1;
        const Choice transport_choice{rules_.open_transport_weapon, ChoiceRule::open_transport};
        const bool is_gattling = is_yr_ && rules_.is_gattling;
        if (attacker_.type->kind == TechnoKind::infantry && rules_.deploy_fire) {
            if (state_.is_deployed) return {rules_.deploy_fire_weapon, ChoiceRule::deploy_fire};
            return has_transport_slot ? transport_choice : Choice{0, ChoiceRule::deploy_fire};
        }
        if (rules_.turret_count > 0 && !is_gattling) {
            const bool has_gunner = rules_.has_gunner && attacker_.occupant;
            return {has_gunner ? (*attacker_.occupant)->rules.ifv_mode : state_.turret_mode, ChoiceRule::turret_mode};
        }
        if (is_yr_ && attacker_.is_garrisoned()) return {0, ChoiceRule::occupant};

        const MountedWeapon* primary = resolve_slot(0).weapon;
        const MountedWeapon* secondary = resolve_slot(1).weapon;
        if (primary == nullptr || secondary == nullptr || secondary->weapon.never_use)
            return {0, ChoiceRule::single_weapon};
        if (has_transport_slot) return transport_choice;
        if (is_gattling) return {choose_gattling_slot(*secondary), ChoiceRule::gattling_stage};
        if (const std::optional<Choice> choice = choose_for_special_weapon(primary->weapon, secondary->weapon))
            return *choice;
        return choose_for_target(*primary, *secondary);
    }

    std::int32_t choose_gattling_slot(const MountedWeapon& secondary) {
        // Mods list weapons for stages beyond WeaponStages, so that key does not bound the stage.
        constexpr std::int32_t max_stage = 1023;
        const std::int32_t index = 2 * std::clamp(state_.gattling_stage, 0, max_stage);
        if (!has_phobos_) return situation_.is_airborne && secondary.weapon.projectile.anti_air ? index + 1 : index;

        const MountedWeapon* first = resolve_slot(index).weapon;
        const MountedWeapon* second = resolve_slot(index + 1).weapon;
        if (first == nullptr || second == nullptr || !can_target(second->weapon)) return index;
        const bool needs_anti_air =
            situation_.is_airborne && second->weapon.projectile.anti_air && !first->weapon.projectile.anti_air;
        const bool selects_second = !can_target(first->weapon) || get_verses(*first) == 0 || needs_anti_air ||
                                    rules_.land_targeting == land_targeting_secondary;
        return selects_second ? index + 1 : index;
    }

    std::optional<Choice> choose_for_special_weapon(const Weapon& primary, const Weapon& secondary) const {
        const bool is_building = target_kind_ == TechnoKind::building;
        const bool is_allied = scenario_.target.state.is_allied_target;
        if (is_yr_ && secondary.warhead.is_airstrike) {
            const bool is_slave_miner = target_rules_.is_resource_gatherer && target_rules_.is_resource_destination;
            return Choice{is_building && target_rules_.can_c4 && !is_slave_miner ? 1 : 0, ChoiceRule::airstrike};
        }
        if (is_yr_ && primary.warhead.is_locomotor && is_building) return Choice{1, ChoiceRule::locomotor};
        if (is_yr_ && secondary.is_drain_weapon && target_rules_.is_drainable && !is_allied)
            return Choice{1, ChoiceRule::drain};
        if ((attacker_.type->kind == TechnoKind::building && state_.is_overpowered) ||
            (secondary.warhead.is_electric_assault && is_building && is_allied && target_rules_.is_overpowerable))
            return Choice{1, ChoiceRule::overpower};
        if (!is_yr_ && attacker_.is_garrisoned())
            return Choice{state_.has_soviet_occupant.value_or(false) ? 1 : 0, ChoiceRule::occupant_side};
        return std::nullopt;
    }

    Choice choose_for_target(const MountedWeapon& primary, const MountedWeapon& secondary) const {
        if (!can_target(secondary.weapon)) return {0, ChoiceRule::can_target};
        if (!can_target(primary.weapon)) return {1, ChoiceRule::can_target};
        if (get_verses(secondary) == 0) return {0, ChoiceRule::verses};
        if (get_verses(primary) == 0) return {1, ChoiceRule::verses};
        if (situation_.is_on_water()) return {find_naval_slot().value_or(0), ChoiceRule::naval_targeting};
        if (is_yr_ && situation_.is_on_land() && rules_.land_targeting == land_targeting_secondary)
            return {1, ChoiceRule::land_targeting};
        const bool keeps_primary = has_phobos_ && primary.weapon.projectile.anti_air;
        if (situation_.is_airborne && secondary.weapon.projectile.anti_air && !keeps_primary)
            return {1, ChoiceRule::anti_air};
        return {0, ChoiceRule::default_slot};
    }

    /// Empty if NavalTargeting forbids the shot at a target on water.
    std::optional<std::int32_t> find_naval_slot() const {
        const TypeRules& target = target_rules_;
        switch (rules_.naval_targeting) {
            case 0:
                if (target.is_underwater && scenario_.target.state.is_submerged.value_or(true)) return std::nullopt;
                return 0;
            case 1:
                return target.is_underwater ? 1 : 0;
            case 2:
                return target.is_underwater ? std::optional(0) : std::nullopt;
            case 3:
                return target.is_organic || (is_yr_ && target.is_unnatural) ? 1 : 0;
            case 4:
                return target.is_organic || target.speed_type == "hover" ? 0 : 1;
            case 6:
                return std::nullopt;
            default:
                return 0;
        }
    }

    /// Phobos's CanTarget.
    bool can_target(const Weapon& weapon) const {
        if (!has_phobos_) return true;
        const bool allows_kind = target_kind_ == TechnoKind::infantry   ? weapon.can_target_infantry
                                 : target_kind_ == TechnoKind::building ? weapon.can_target_buildings
                                                                        : weapon.can_target_units;
        const bool is_water_cell = situation_.land == LandType::water && !situation_.is_in_bridge_cell;
        return allows_kind &&
               (situation_.is_airborne || (is_water_cell ? weapon.can_target_water : weapon.can_target_land));
    }

    FiringOption create_option(SlotContent content, ChoiceRule rule) const {
        FiringOption option{std::move(content.key), content.weapon, rule};
        option.gate = scenario_.game == Game::ts ? test_ts_gates(option.weapon) : test_ra2_gates(option.weapon);
        if (option.weapon == nullptr) return option;
        option.verses = get_verses(*option.weapon);
        if (option.gate != Gate::none) return option;
        option.score = truncate_to_int32(1000 * option.verses);
        option.open_gates = list_open_gates(option.weapon->weapon);
        return option;
    }

    Gate test_ts_gates(const MountedWeapon* mounted) const {
        if (mounted == nullptr) return Gate::no_weapon;
        const Projectile& projectile = mounted->weapon.projectile;
        if (situation_.is_airborne && !projectile.anti_air) return Gate::not_aa;
        if (!situation_.is_airborne && !projectile.anti_ground) return Gate::not_ag;
        if (!scenario_.has_extension(Extension::vinifera)) return Gate::none;
        if (projectile.is_torpedo && situation_.land != LandType::water) return Gate::torpedo;
        return mounted->get_verses(target_rules_.armor).may_fire ? Gate::none : Gate::verses;
    }

    Gate test_ra2_gates(const MountedWeapon* mounted) const {
        if (is_yr_ && rules_.can_be_occupied && (!attacker_.is_garrisoned() || !rules_.can_occupy_fire))
            return Gate::garrison;
        if (is_yr_ && rules_.is_natural && target_rules_.is_unnatural) return Gate::unnatural;
        if (mounted == nullptr) return Gate::no_weapon;
        const Weapon& weapon = mounted->weapon;
        if (!can_target(weapon)) return Gate::can_target;
        if (const Gate gate = is_yr_ ? test_yr_weapon_gates(*mounted) : Gate::none; gate != Gate::none) return gate;

        const Projectile& projectile = weapon.projectile;
        if (situation_.is_airborne && !projectile.anti_air) return Gate::not_aa;
        if (has_phobos_ && !situation_.is_airborne && projectile.anti_air && projectile.anti_air_only)
            return Gate::aa_only;
        if (situation_.is_on_water() && !find_naval_slot()) return Gate::naval;
        if (situation_.is_on_land() && rules_.land_targeting == land_targeting_none) return Gate::land;
        const VersesEntry& verses = mounted->get_verses(target_rules_.armor);
        if (scenario_.has_extension(Extension::ares) ? !verses.may_fire : verses.multiplier == 0) return Gate::verses;
        return situation_.is_deck_between && !(has_phobos_ && situation_.is_airborne) ? Gate::deck : Gate::none;
    }

    Gate test_yr_weapon_gates(const MountedWeapon& mounted) const {
        const Weapon& weapon = mounted.weapon;
        const TypeRules& target = target_rules_;
        const bool is_bunkered = scenario_.target.state.is_bunkered;
        if ((weapon.is_drain_weapon && !target.is_drainable) ||
            (weapon.warhead.is_psychedelic && (target.is_immune_to_psionics || is_bunkered)) ||
            (weapon.warhead.is_locomotor && target.is_organic) ||
            (weapon.warhead.is_temporal && target.is_spawned && target_kind_ == TechnoKind::aircraft))
            return Gate::immune;
        if (is_bunkered && target_kind_ == TechnoKind::vehicle &&
            scenario_.create_gun(mounted).apply_range_modifiers(weapon.range) < min_bunker_range)
            return Gate::bunker;
        const bool is_enclosed = attacker_.transport && !(*attacker_.transport)->rules.is_open_topped;
        return is_enclosed || (attacker_.is_passenger() && !weapon.fires_in_transport) ? Gate::transport : Gate::none;
    }

    std::vector<Dependency> list_open_gates(const Weapon& weapon) const {
        std::vector<Dependency> gates;
        append_unmodelled_gates(scenario_, weapon.warhead, gates);
        append_unmodelled_gates(scenario_, weapon, gates);
        append_unmodelled_gates(scenario_, rules_, gates);
        if (rules_.deploy_fire && attacker_.type->kind == TechnoKind::vehicle)
            gates.push_back({Dependency::Kind::rules_key, "DeployFire"});
        if (has_phobos_ && weapon.warhead.is_airstrike && target_rules_.has_airstrike_rule)
            gates.push_back({Dependency::Kind::rules_key, "AllowAirstrike"});
        const bool has_left_ground = scenario_.target.placement.altitude > Leptons{0};
        if (is_yr_ && has_left_ground && !weapon.projectile.anti_air)
            gates.push_back({Dependency::Kind::geometry, "flight"});
        return gates;
    }

    const ShotScenario& scenario_;
    const TargetSituation& situation_;
    const Party& attacker_ = scenario_.attacker;
    const PartyState& state_ = attacker_.state;
    const TypeRules& rules_ = attacker_.type->rules;
    const TypeRules& target_rules_ = scenario_.target.type->rules;
    TechnoKind target_kind_ = scenario_.target.type->kind;
    bool is_yr_ = scenario_.game == Game::yr;
    bool has_phobos_ = scenario_.has_extension(Extension::phobos);
    FiringPlan plan_;
};

}  // namespace

FiringPlan create_firing_plan(const ShotScenario& scenario, const TargetSituation& situation) {
    return FiringPlanner(scenario, situation).create_plan();
}

}  // namespace leptoscope::westwood
