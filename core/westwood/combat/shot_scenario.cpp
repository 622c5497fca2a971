#include "core/westwood/combat/shot_scenario.hpp"

#include "core/support/text.hpp"

namespace leptoscope::westwood {
namespace {

Leptons compute_extra_range(const ShotScenario& scenario, const Weapon& weapon) {
    const auto get_extra_range = [&](std::optional<bool> applies, std::optional<Leptons> own_range,
                                     Leptons global_range) {
        if (!applies.value_or(false)) return Leptons{0};
        return scenario.uses_weapon_extra_ranges ? own_range.value_or(global_range) : global_range;
    };
    const RangeRules& rules = scenario.rules;
    const PartyState& state = scenario.attacker.state;
    Leptons sum = get_extra_range(state.is_prefiring, weapon.prefiring_extra_range, rules.prefiring_extra_range);
    if (scenario.attacker.type->kind == TechnoKind::building) return sum;
    sum = sum + get_extra_range(state.is_moving, weapon.attacker_moving_extra_range, rules.attacker_moving_extra_range);
    if (scenario.target.type->kind == TechnoKind::building || scenario.drops_target_moving_range) return sum;
    return sum + get_extra_range(scenario.target.state.is_moving, weapon.target_moving_extra_range,
                                 rules.target_moving_extra_range);
}

void add_phobos_modifiers(const ShotScenario& scenario, const MountedWeapon& mounted, Gun& gun) {
    const Party& attacker = scenario.attacker;
    Mount& mount = gun.mount;
    if (attacker.transport) mount.transport_range_bonus = (*attacker.transport)->rules.open_topped_range_bonus;
    mount.passenger_range_bonus = attacker.type->rules.open_transport_range_bonus;
    mount.has_spawns = attacker.type->rules.has_spawns;

    const Leptons keep_range = attacker.state.is_reloading.value_or(false) ? mounted.weapon.keep_range : Leptons{0};
    if (keep_range > Leptons{0}) gun.weapon.minimum_range = keep_range;
    if (keep_range < Leptons{0}) {
        gun.weapon.range = Leptons{0} - keep_range;
        return;
    }
    for (const RangeEffect& effect : attacker.list_effects()) {
        if (!effect.is_active.value_or(false)) continue;
        const EffectRules& rules = effect.rules;
        const bool is_allowed =
            rules.allowed_weapons.empty() || contains_list_item(rules.allowed_weapons, mounted.name);
        const bool is_disallowed =
            !rules.disallowed_weapons.empty() && contains_list_item(rules.disallowed_weapons, mounted.name);
        mount.range_modifiers.push_back(
            {rules.range_multiplier, rules.extra_range, is_allowed && !is_disallowed, rules.allowed_weapons.empty()});
    }
    mount.extra_range = compute_extra_range(scenario, mounted.weapon);
    if (!scenario.is_attacker_promoted()) return;
    mount.promotion = scenario.promotion;
    mount.promotion.multiplier = scenario.rules.veteran_range;
}

}  // namespace

bool ShotScenario::is_attacker_promoted() const {
    const TypeRules& type = attacker.type->rules;
    return (type.has_veteran_range_ability && (attacker.state.is_veteran || attacker.state.is_elite)) ||
           (type.has_elite_range_ability && attacker.state.is_elite);
}

std::string ShotScenario::get_slot_key(const TypeProfile& type, std::int32_t index) const {
    const bool has_numbered_slots = (game != Game::ts && type.rules.turret_count > 0) ||
                                    (has_extension(Extension::phobos) && type.rules.is_multi_weapon);
    if (has_numbered_slots || index < 0 || index > 1) return format_text("Weapon{}", std::int64_t{index} + 1);
    return index == 0 ? "Primary" : "Secondary";
}

Gun ShotScenario::create_gun(const MountedWeapon& weapon) const {
    Gun gun{game,
            rules,
            weapon.weapon,
            {.aircraft = attacker.type->kind == TechnoKind::aircraft,
             .air_range_bonus = attacker.type->rules.air_range_bonus,
             .garrisoned = attacker.is_garrisoned(),
             .bunkered = attacker.state.is_bunkered,
             .open_topped = attacker.is_passenger(),
             .house = attacker.house,
             .are_obstacles_allied = attacker.state.are_obstacles_allied},
            extensions};
    if (gun.has_phobos()) add_phobos_modifiers(*this, weapon, gun);
    return gun;
}

}  // namespace leptoscope::westwood
