#include "core/scene/westwood/object_fields.hpp"

#include <algorithm>

#include "core/scene/westwood/import/type_catalog.hpp"

namespace leptoscope::westwood {
namespace {

template <class Predicate>
bool has_weapon_where(const Object& object, const Predicate& predicate) {
    return std::ranges::any_of(object.type->weapons, predicate);
}

bool is_state_relevant(const Document& document, const Object& object, const RulesKey<PartyState>& key) {
    const auto is_member = [&](auto member) { return key.member == KeyMember<PartyState>(member); };
    const TypeRules& type = object.type->rules;
    const RangeRules& rules = document.rules;
    const TechnoKind kind = object.get_kind();
    const bool is_building = kind == TechnoKind::building;
    if (is_member(&PartyState::is_garrisoned)) {
        return is_building && !object.occupant && (type.can_be_occupied || !object.has_imported_type());
    }
    if (is_member(&PartyState::is_bunkered)) return kind == TechnoKind::vehicle;
    if (is_member(&PartyState::is_in_open_transport)) return !is_building && !object.transport;
    if (is_member(&PartyState::is_veteran)) return type.has_veteran_range_ability;
    if (is_member(&PartyState::is_elite)) {
        return object.occupant || type.has_veteran_range_ability || type.has_elite_range_ability ||
               has_weapon_where(object, [](const MountedWeapon& weapon) { return weapon.slot.starts_with("Elite"); });
    }
    if (is_member(&PartyState::is_deployed)) return type.deploy_fire && kind == TechnoKind::infantry;
    if (is_member(&PartyState::turret_mode)) return type.turret_count > 0 && !type.is_gattling && !object.occupant;
    if (is_member(&PartyState::gattling_stage)) return type.is_gattling;
    if (is_member(&PartyState::is_overpowered) || is_member(&PartyState::is_allied_target)) {
        return type.is_overpowerable || (type.is_drainable && is_member(&PartyState::is_allied_target));
    }
    if (is_member(&PartyState::is_submerged)) return type.is_underwater;
    if (is_member(&PartyState::has_soviet_occupant))
        return object.state.is_garrisoned || (is_building && object.occupant);
    if (is_member(&PartyState::are_obstacles_allied)) {
        return rules.allied_wall_transparency || rules.allied_solid_transparency ||
               has_weapon_where(
                   object, [](const MountedWeapon& mounted) { return mounted.weapon.projectile.subject_to_buildings; });
    }
    if (is_member(&PartyState::is_moving)) return !is_building;
    if (is_member(&PartyState::is_prefiring)) {
        return rules.prefiring_extra_range != Leptons{} || has_weapon_where(object, [](const MountedWeapon& mounted) {
                   return mounted.weapon.prefiring_extra_range.has_value();
               });
    }
    return is_member(&PartyState::is_reloading) && has_weapon_where(object, [](const MountedWeapon& mounted) {
               return mounted.weapon.keep_range != Leptons{};
           });
}

template <class Predicate>
std::vector<TypeChoice> list_type_choices(const Scene& scene, const Predicate& is_eligible) {
    std::vector<TypeChoice> choices;
    if (const TypeCatalog* catalog = scene.imported.catalog.get()) {
        for (const TechnoType& type : catalog->get_rules().types) {
            const Object& object = catalog->get_object(type);
            if (!is_eligible(*object.type)) continue;
            choices.push_back(
                {object.name.empty() ? type.name : format_text("{} ({})", object.name, type.name), object.type});
        }
    }
    if (!choices.empty()) return choices;
    for (const Object& preset : get_unit_presets()) {
        if (is_eligible(*preset.type)) choices.push_back({preset.name, create_named_profile(preset)});
    }
    return choices;
}

}  // namespace

std::vector<const RulesKey<PartyState>*> list_state_keys(const Document& document, const Object& object) {
    std::vector<const RulesKey<PartyState>*> keys;
    for (const RulesKey<PartyState>& key : get_keys<PartyState>()) {
        if (key.member == KeyMember<PartyState>(&PartyState::forced_slot)) continue;
        if (!key.info.applies_to(document.game, document.extensions)) continue;
        if (key.is_key_set(object.state) || is_state_relevant(document, object, key)) keys.push_back(&key);
    }
    return keys;
}

bool accepts_occupant(const Document& document, const Object& object) {
    const TypeRules& type = object.type->rules;
    return document.game != Game::ts && (object.occupant || type.can_be_occupied || type.has_gunner);
}

bool accepts_transport(const Document& document, const Object& object) {
    return document.game == Game::yr && (object.transport || object.get_kind() == TechnoKind::infantry);
}

std::vector<TypeChoice> list_occupant_choices(const Scene& scene, const Object& object) {
    return list_type_choices(scene, [&](const TypeProfile& type) {
        return type.kind == TechnoKind::infantry && (type.rules.is_occupier || object.type->rules.has_gunner);
    });
}

std::vector<TypeChoice> list_transport_choices(const Scene& scene) {
    return list_type_choices(scene, [](const TypeProfile& type) { return type.rules.is_open_topped; });
}

std::vector<RangeEffect> list_effects(const Scene& scene, const Object& object) {
    std::vector<RangeEffect> effects;
    if (!scene.document.extensions.is_active(Extension::phobos, scene.document.game)) return effects;
    effects = object.type->effects;
    for (const RangeEffect& effect : object.effects) {
        const auto found = std::ranges::find(effects, effect.name, &RangeEffect::name);
        (found != effects.end() ? *found : effects.emplace_back()) = effect;
    }
    if (!scene.imported.catalog) return effects;
    for (const EffectType& type : scene.imported.catalog->get_rules().effects) {
        if (!std::ranges::contains(effects, type.name, &RangeEffect::name))
            effects.push_back({type.name, type.values, false});
    }
    return effects;
}

}  // namespace leptoscope::westwood
