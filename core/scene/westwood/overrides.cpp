#include "core/scene/westwood/overrides.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "core/scene/westwood/formatting.hpp"
#include "core/scene/westwood/object.hpp"

namespace leptoscope::westwood {
namespace {

constexpr std::int32_t foundation_radix = 256;

/// An unknown foundation is the empty value.
KeyValue encode_foundation(const Placement& placement) {
    if (!placement.foundation || placement.foundation_unknown) return {};
    return placement.foundation->width * foundation_radix + placement.foundation->height;
}

std::optional<Foundation> decode_foundation(const KeyValue& value) {
    const auto* code = std::get_if<std::int32_t>(&value);
    if (code == nullptr) return std::nullopt;
    return Foundation{static_cast<std::uint8_t>(*code / foundation_radix),
                      static_cast<std::uint8_t>(*code % foundation_radix)};
}

KeyValue encode_verses(const VersesEntry& entry) {
    return entry.may_fire ? static_cast<float>(entry.multiplier * 100) : 0.0F;
}

KeyValue encode_slot(const TypeProfile& type, std::string_view slot) {
    const MountedWeapon* weapon = type.find_weapon(slot);
    return weapon != nullptr ? KeyValue{weapon->name} : KeyValue{};
}

bool is_slot_overridden(std::span<const FieldOverride> overrides, const std::string& slot) {
    return find_override(overrides, {FieldGroup::slot, slot}) != nullptr;
}

/// A typed value settles whatever the files left open about its key.
void settle_unknown(std::vector<UnknownValue>& unknown_values, KeyGroup group, std::string_view key) {
    std::erase_if(unknown_values, [&](const UnknownValue& value) { return value.group == group && value.key == key; });
}

/// Returns the previous value, or nothing if `Owner` has no key `json_key`.
template <class Owner>
std::optional<KeyValue> exchange_key(Owner& owner, std::string_view json_key, const KeyValue& value) {
    const RulesKey<Owner>* key = find_key<Owner>(json_key);
    if (key == nullptr) return std::nullopt;
    KeyValue previous = key->get_value(owner);
    key->set_value(owner, value);
    return previous;
}

KeyValue exchange_verses(MountedWeapon& weapon, const std::string& armor, const KeyValue& value) {
    KeyValue previous = encode_verses(weapon.get_verses(armor));
    const auto* percent = std::get_if<float>(&value);
    if (percent == nullptr) return previous;
    const VersesEntry entry{armor, *percent / 100.0, *percent != 0};
    const auto found = std::ranges::find(weapon.verses, armor, &VersesEntry::armor);
    if (found == weapon.verses.end()) {
        weapon.verses.push_back(entry);
    } else {
        *found = entry;
    }
    return previous;
}

std::optional<KeyValue> exchange_weapon_field(MountedWeapon& mounted, const FieldId& field, const KeyValue& value) {
    const auto exchange = [&](auto& owner, KeyGroup group) {
        settle_unknown(mounted.unknown_values, group, field.key);
        return exchange_key(owner, field.key, value);
    };
    if (field.group == FieldGroup::weapon) return exchange(mounted.weapon, KeyGroup::weapon);
    if (field.group == FieldGroup::projectile) return exchange(mounted.weapon.projectile, KeyGroup::projectile);
    if (field.group == FieldGroup::warhead) return exchange(mounted.weapon.warhead, KeyGroup::warhead);
    if (field.group != FieldGroup::verses) return std::nullopt;
    settle_unknown(mounted.unknown_values, KeyGroup::verses, field.key);
    return exchange_verses(mounted, field.key, value);
}

std::optional<KeyValue> exchange_object_field(Object& object, std::string_view key, const KeyValue& value) {
    const auto* name = std::get_if<std::string>(&value);
    if (key == name_field_key && name != nullptr) return std::exchange(object.name, *name);
    if (key != foundation_field_key || !object.placement.foundation) return std::nullopt;
    KeyValue previous = encode_foundation(object.placement);
    const std::optional<Foundation> foundation = decode_foundation(value);
    object.placement.foundation = foundation.value_or(Foundation{});
    object.placement.foundation_unknown = !foundation;
    if (!object.type->occupied_cells.empty()) object.type.get_mutable().occupied_cells.clear();
    return previous;
}

/// Sets any field but a slot. Returns the previous value, or nothing if `object` lacks the field.
std::optional<KeyValue> exchange_field(Object& object, const FieldId& field, const KeyValue& value) {
    if (field.group == FieldGroup::object) return exchange_object_field(object, field.key, value);
    TypeProfile& type = object.type.get_mutable();
    if (field.group == FieldGroup::type) {
        settle_unknown(type.unknown_values, KeyGroup::type, field.key);
        return exchange_key(type.rules, field.key, value);
    }
    std::optional<KeyValue> previous;
    for (MountedWeapon& weapon : type.weapons) {
        if (weapon.name == field.weapon_name && !is_slot_overridden(object.overrides, weapon.slot)) {
            previous = exchange_weapon_field(weapon, field, value);
        }
    }
    return previous;
}

/// Puts `weapon`, or none if it is null, into `slot`.
void fill_slot(TypeProfile& type, const std::string& slot, const MountedWeapon* weapon) {
    // With no rules for the type, the user's weapon is all that there is to evaluate.
    if (type.weapons.empty()) type.unknown_values.clear();
    settle_unknown(type.unknown_values, KeyGroup::slot, slot);
    const auto found = std::ranges::find(type.weapons, slot, &MountedWeapon::slot);
    if (found == type.weapons.end()) {
        if (weapon != nullptr) type.weapons.push_back(*weapon);
    } else if (weapon != nullptr) {
        *found = *weapon;
    } else {
        type.weapons.erase(found);
    }
}

/// The fields that one edit changed, each with its old value as `imported_value`.
struct ChangeList {
    std::vector<FieldOverride> changes;

    void add_change(FieldId field, KeyValue before, KeyValue after) {
        if (before != after) changes.push_back({std::move(field), std::move(after), std::move(before)});
    }

    template <class Owner>
    void add_keys(FieldGroup group, const Owner& before, const Owner& after, const std::string& weapon_name = {}) {
        if (before == after) return;
        for (const RulesKey<Owner>& key : get_keys<Owner>()) {
            add_change({group, std::string(key.info.json_key), weapon_name}, key.get_value(before),
                       key.get_value(after));
        }
    }

    void add_weapon(const MountedWeapon& before, const MountedWeapon& after) {
        add_keys(FieldGroup::weapon, before.weapon, after.weapon, after.name);
        add_keys(FieldGroup::projectile, before.weapon.projectile, after.weapon.projectile, after.name);
        add_keys(FieldGroup::warhead, before.weapon.warhead, after.weapon.warhead, after.name);
        for (const MountedWeapon* weapon : {&before, &after}) {
            for (const VersesEntry& entry : weapon->verses) {
                add_change({FieldGroup::verses, entry.armor, after.name}, encode_verses(before.get_verses(entry.armor)),
                           encode_verses(after.get_verses(entry.armor)));
            }
        }
    }

    void add_type(const Object& before, const TypeProfile& after) {
        add_keys(FieldGroup::type, before.type->rules, after.rules);
        for (const MountedWeapon& weapon : before.type->weapons) {
            if (after.find_weapon(weapon.slot) == nullptr) add_change({FieldGroup::slot, weapon.slot}, weapon.name, {});
        }
        for (const MountedWeapon& weapon : after.weapons) {
            const MountedWeapon* previous = before.type->find_weapon(weapon.slot);
            if (previous == nullptr || previous->name != weapon.name) {
                add_change({FieldGroup::slot, weapon.slot}, encode_slot(*before.type, weapon.slot), weapon.name);
            } else if (!is_slot_overridden(before.overrides, weapon.slot)) {
                add_weapon(*previous, weapon);
            }
        }
    }

    void merge_into(std::vector<FieldOverride>& overrides) const {
        for (const FieldOverride& change : changes) {
            const auto found = std::ranges::find(overrides, change.field, &FieldOverride::field);
            if (found == overrides.end()) {
                overrides.push_back(change);
            } else if (found->imported_value == change.value && change.field.group != FieldGroup::slot) {
                overrides.erase(found);
            } else {
                found->value = change.value;
            }
        }
    }
};

template <class Owner>
std::string get_key_name(std::string_view json_key) {
    const RulesKey<Owner>* key = find_key<Owner>(json_key);
    if (key == nullptr) return std::string(json_key);
    return std::string(key->info.label);
}

std::string format_field_name(const FieldId& field) {
    switch (field.group) {
        case FieldGroup::global:
            return get_key_name<RangeRules>(field.key);
        case FieldGroup::object:
            return field.key == name_field_key ? "Name" : "Foundation";
        case FieldGroup::type:
            return get_key_name<TypeRules>(field.key);
        case FieldGroup::slot:
            return field.key;
        case FieldGroup::weapon:
            return get_key_name<Weapon>(field.key);
        case FieldGroup::projectile:
            return get_key_name<Projectile>(field.key);
        case FieldGroup::warhead:
            return get_key_name<Warhead>(field.key);
        case FieldGroup::verses:
            return "Verses against " + field.key;
    }
    std::unreachable();
}

std::string format_field_value(const FieldId& field, const KeyValue& value) {
    if (field.group == FieldGroup::object && field.key == foundation_field_key) {
        const std::optional<Foundation> foundation = decode_foundation(value);
        return foundation ? format_foundation(*foundation) : "unknown";
    }
    if (field.group == FieldGroup::slot && value == KeyValue{}) return "none";
    return format_key_value(value) + (field.group == FieldGroup::verses ? "%" : "");
}

/// Removes the override of `field` and returns it.
std::optional<FieldOverride> extract_override(std::vector<FieldOverride>& overrides, const FieldId& field) {
    const auto found = std::ranges::find(overrides, field, &FieldOverride::field);
    if (found == overrides.end()) return std::nullopt;
    FieldOverride extracted = std::move(*found);
    overrides.erase(found);
    return extracted;
}

}  // namespace

const FieldOverride* find_override(std::span<const FieldOverride> overrides, const FieldId& field) {
    const auto found = std::ranges::find(overrides, field, &FieldOverride::field);
    return found != overrides.end() ? &*found : nullptr;
}

OverrideText format_override(const FieldOverride& field_override) {
    const FieldId& field = field_override.field;
    return {field.weapon_name + (field.weapon_name.empty() ? "" : " ") + format_field_name(field),
            format_field_value(field, field_override.value), format_field_value(field, field_override.imported_value)};
}

void record_overrides(const Object& before, Object& after) {
    after.overrides.clear();
    if (!after.has_imported_type() || after.type->name != before.type->name) return;
    ChangeList list;
    list.add_change({FieldGroup::object, std::string(name_field_key)}, before.name, after.name);
    list.add_change({FieldGroup::object, std::string(foundation_field_key)}, encode_foundation(before.placement),
                    encode_foundation(after.placement));
    if (before.type != after.type) list.add_type(before, *after.type);
    // An armour that both weapons list was added twice.
    for (auto change = list.changes.begin(); change != list.changes.end(); ++change) {
        list.changes.erase(std::remove(change + 1, list.changes.end(), *change), list.changes.end());
    }
    after.overrides = before.overrides;
    list.merge_into(after.overrides);

    // Only the recorded changes are applied, so that the result is what reading the files again would give.
    const SharedProfile edited = std::exchange(after.type, before.type);
    for (const FieldOverride& entry : after.overrides) {
        const std::string& slot = entry.field.key;
        if (entry.field.group == FieldGroup::slot && edited != before.type) {
            fill_slot(after.type.get_mutable(), slot, edited->find_weapon(slot));
        }
    }
    for (const FieldOverride& change : list.changes) exchange_field(after, change.field, change.value);
}

void record_overrides(const RangeRules& before, const RangeRules& after, std::vector<FieldOverride>& overrides) {
    ChangeList list;
    list.add_keys(FieldGroup::global, before, after);
    list.merge_into(overrides);
}

void rebase_object(Object& object, const Object& imported) {
    const SharedProfile previous = std::exchange(object.type, imported.type);
    object.name = imported.name;
    object.placement.foundation = imported.placement.foundation;
    object.placement.foundation_unknown = imported.placement.foundation_unknown;
    for (FieldOverride& entry : object.overrides) {
        if (entry.field.group == FieldGroup::slot) {
            entry.imported_value = encode_slot(*imported.type, entry.field.key);
            fill_slot(object.type.get_mutable(), entry.field.key, previous->find_weapon(entry.field.key));
        } else if (std::optional<KeyValue> replaced = exchange_field(object, entry.field, entry.value)) {
            entry.imported_value = std::move(*replaced);
        }
    }
}

RangeRules rebase_rules(RangeRules imported, std::vector<FieldOverride>& overrides) {
    for (FieldOverride& entry : overrides) {
        if (std::optional<KeyValue> replaced = exchange_key(imported, entry.field.key, entry.value)) {
            entry.imported_value = std::move(*replaced);
        }
    }
    return imported;
}

bool reset_override(Object& object, const FieldId& field) {
    const std::optional<FieldOverride> removed = extract_override(object.overrides, field);
    if (removed) exchange_field(object, field, removed->imported_value);
    return removed.has_value();
}

bool reset_override(RangeRules& rules, std::vector<FieldOverride>& overrides, const FieldId& field) {
    const std::optional<FieldOverride> removed = extract_override(overrides, field);
    if (removed) exchange_key(rules, field.key, removed->imported_value);
    return removed.has_value();
}

}  // namespace leptoscope::westwood
