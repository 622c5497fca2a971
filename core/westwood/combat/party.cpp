#include "core/westwood/combat/party.hpp"

#include <algorithm>

namespace leptoscope::westwood {

const VersesEntry& MountedWeapon::get_verses(std::string_view armor) const {
    static const VersesEntry full_damage;
    const auto entry = std::ranges::find(verses, armor, &VersesEntry::armor);
    return entry != verses.end() ? *entry : full_damage;
}

const MountedWeapon* TypeProfile::find_weapon(std::string_view slot) const {
    const auto weapon = std::ranges::find(weapons, slot, &MountedWeapon::slot);
    return weapon != weapons.end() ? &*weapon : nullptr;
}

const UnknownValue* TypeProfile::find_unknown_slot(std::string_view slot) const {
    for (const UnknownValue& unknown : unknown_values) {
        if (unknown.group == KeyGroup::slot && !unknown.alternative && (unknown.key.empty() || unknown.key == slot))
            return &unknown;
    }
    return nullptr;
}

std::vector<RangeEffect> Party::list_effects() const {
    const bool uses_transport =
        transport && (*transport)->rules.is_open_topped && (*transport)->rules.shares_range_modifiers;
    std::vector<RangeEffect> all_effects = uses_transport ? (*transport)->effects : type->effects;
    for (const RangeEffect& effect : effects) {
        if (!std::ranges::contains(all_effects, effect.name, &RangeEffect::name)) all_effects.push_back(effect);
        std::ranges::replace(all_effects, effect.name, effect, &RangeEffect::name);
    }
    return all_effects;
}

Leptons get_cruising_altitude(Game game, const RangeRules& rules, const TypeProfile& type) {
    const TypeRules& values = type.rules;
    if (type.kind == TechnoKind::building) return {};
    if (values.has_jumpjet_locomotor)
        return {std::max(game == Game::ts ? rules.cruise_height : values.jumpjet_height, 0)};
    if (!values.has_fly_locomotor.value_or(type.kind == TechnoKind::aircraft)) return {};
    return {std::max(values.flight_level == -1 ? rules.flight_level : values.flight_level, 0)};
}

Placement place_type(const TypeProfile& type, Position position) {
    if (type.kind != TechnoKind::building) return {position.x, position.y};
    return {.x = position.x,
            .y = position.y,
            .foundation = type.foundation.value_or(Foundation{}),
            .foundation_unknown = !type.foundation};
}

Structure create_structure(const Party& building) {
    const TypeProfile& type = *building.type;
    const Placement& placement = building.placement;
    const bool is_height_unknown = std::ranges::any_of(type.unknown_values, [](const UnknownValue& unknown) {
        return unknown.group == KeyGroup::type && (unknown.key.empty() || unknown.key == "solid_height");
    });
    Structure structure{.origin = convert_to_cell(placement.get_position()),
                        .solid_height = is_height_unknown ? std::nullopt : std::optional(type.rules.solid_height),
                        .solid_level = type.rules.solid_level,
                        .is_gate = type.rules.is_gate,
                        .owner = building.house};
    if (!placement.foundation_unknown) structure.foundation = placement.foundation;
    if (structure.foundation && structure.foundation == type.foundation) structure.occupied_cells = type.occupied_cells;
    return structure;
}

}  // namespace leptoscope::westwood
