#include "core/westwood/files/type_values.hpp"

#include <algorithm>

namespace leptoscope::westwood {
namespace {

void append_weapons(const Rules& rules, std::span<const WeaponSlot> slots, TypeProfile& profile) {
    for (const WeaponSlot& slot : slots) {
        profile.weapons.push_back(create_mounted_weapon(rules, rules.weapons[*slot.weapon.value], slot.key));
    }
}

/// Puts the upgrade's ordinary weapon for `slot` there, in place of the host's ordinary and elite ones.
bool mount_upgrade(const Rules& rules, const TechnoType& upgrade, std::string_view slot, TypeProfile& host) {
    for (const UnknownValue& unknown : upgrade.unknown_values) {
        if (unknown.group == KeyGroup::slot && (unknown.key == slot || unknown.key.empty())) {
            host.unknown_values.push_back({unknown.cause, unknown.name, KeyGroup::slot, std::string(slot)});
        }
    }
    const auto found = std::ranges::find(upgrade.slots, slot, &WeaponSlot::key);
    if (found == upgrade.slots.end()) return false;
    const std::string elite_slot = format_text("Elite{}", slot);
    std::erase_if(host.weapons, [&](const MountedWeapon& weapon) {
        return weapon.slot == slot || weapon.slot == elite_slot || (slot == "Primary" && weapon.slot == "Elite");
    });
    const auto position = slot == "Primary" ? host.weapons.begin() : host.weapons.end();
    host.weapons.insert(position, create_mounted_weapon(rules, rules.weapons[*found->weapon.value], found->key));
    return true;
}

TypeProfile create_unlisted_profile(const Mod& mod, const MapObject& object) {
    UnknownValue unknown{UnknownCause::missing_section, format_text("[{}]", object.type)};
    if (!mod.rules.missing_path.empty()) {
        unknown = {UnknownCause::missing_file, mod.rules.missing_path};
    } else if (!mod.has_role(Role::rules)) {
        unknown = {UnknownCause::missing_file, "rules file"};
    }
    TypeProfile profile{.name = object.type, .kind = object.kind};
    // With complete rules the game does not create the object, so it fires at nothing.
    if (unknown.cause == UnknownCause::missing_section && !mod.assumes_stock_rules) {
        profile.unknown_values.push_back({unknown.cause, unknown.name, KeyGroup::type, "armor"});
        return profile;
    }
    for (const KeyGroup group : {KeyGroup::type, KeyGroup::slot})
        profile.unknown_values.push_back({unknown.cause, unknown.name, group});
    return profile;
}

}  // namespace

MountedWeapon create_mounted_weapon(const Rules& rules, const WeaponType& weapon, std::string slot) {
    MountedWeapon mounted{.slot = std::move(slot),
                          .name = weapon.name,
                          .weapon = weapon.values,
                          .unknown_values = weapon.unknown_values,
                          .unrecognized_range_keys = weapon.unrecognized_range_keys};
    // A part whose name is unknown is unknown as a whole.
    const auto append_unknown_values = [&](const SectionInfo& part) {
        for (const UnknownValue& unknown : part.unknown_values) {
            const auto covers = [&](const UnknownValue& other) {
                return other.group == unknown.group && other.key.empty();
            };
            if (std::ranges::none_of(weapon.unknown_values, covers)) mounted.unknown_values.push_back(unknown);
        }
    };
    if (weapon.projectile.value) {
        const ProjectileType& projectile = rules.projectiles[*weapon.projectile.value];
        append_unknown_values(projectile);
        mounted.unrecognized_range_keys.append_range(projectile.unrecognized_range_keys);
    }
    if (weapon.warhead.value) {
        append_unknown_values(rules.warheads[*weapon.warhead.value]);
        mounted.verses = rules.warheads[*weapon.warhead.value].verses;
    }
    return mounted;
}

TypeProfile create_type_profile(const Mod& mod, const TechnoType& type) {
    TypeProfile profile{.name = type.name,
                        .kind = type.kind,
                        .rules = type.values,
                        .effects = type.effects,
                        .unknown_values = type.unknown_values,
                        .unrecognized_range_keys = type.unrecognized_range_keys,
                        .foundation = type.foundation ? std::optional(type.foundation->value) : std::nullopt,
                        .occupied_cells = type.occupied_cells};
    append_weapons(mod.rules, type.slots, profile);
    append_weapons(mod.rules, type.extra_slots, profile);
    return profile;
}

TypeProfile create_type_profile(const Mod& mod, const MapObject& object) {
    if (!object.type_index) return create_unlisted_profile(mod, object);
    TypeProfile profile = create_type_profile(mod, mod.rules.types[*object.type_index]);
    for (const std::string_view slot : {"Secondary", "Primary"}) {
        for (const std::size_t upgrade : object.fitted_upgrades) {
            if (mount_upgrade(mod.rules, mod.rules.types[upgrade], slot, profile)) break;
        }
    }
    // An upgrade that the rules lack may be in a file that is missing.
    if (object.fitted_upgrades.size() < object.upgrade_names.size() && !mod.rules.missing_path.empty()) {
        profile.unknown_values.push_back({UnknownCause::missing_file, mod.rules.missing_path, KeyGroup::slot});
    }
    return profile;
}

CombatEnvironment create_combat_environment(const Mod& mod) {
    return {.game = mod.game,
            .extensions = mod.get_extensions(),
            .rules = mod.rules.globals.values,
            .unknown_values = mod.rules.globals.unknown_values,
            .terrain = mod.map ? mod.map->terrain : Terrain{}};
}

Passability compute_passability(const Mod& mod, const TypeProfile& type) {
    const auto found = mod.rules.land_type_masks.find(get_speed_type(type));
    Passability passability{found != mod.rules.land_type_masks.end() ? found->second
                                                                     : get_default_land_type_mask(type)};
    if (!mod.map) return passability;
    for (const TerrainObject& object : mod.map->terrain_objects) passability.blocked_cells.push_back(object.cell);
    return passability;
}

}  // namespace leptoscope::westwood
