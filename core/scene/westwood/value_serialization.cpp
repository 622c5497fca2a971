#include "core/scene/westwood/value_serialization.hpp"

#include <cmath>
#include <limits>
#include <utility>

namespace leptoscope::westwood {
namespace {

constexpr Bounds int32_bounds{std::numeric_limits<std::int32_t>::min(), std::numeric_limits<std::int32_t>::max()};
constexpr Bounds facing_bounds{0, units_per_turn - 1};
constexpr std::string_view primary_slot = "Primary";

constexpr EnumCode kind_codes[] = {{TechnoKind::vehicle, 0, "vehicle"},
                                   {TechnoKind::infantry, 1, "infantry"},
                                   {TechnoKind::aircraft, 2, "aircraft"},
                                   {TechnoKind::building, 3, "building"}};

constexpr EnumCode field_group_codes[] = {
    {FieldGroup::global, 0, "global"},   {FieldGroup::object, 1, "object"}, {FieldGroup::type, 2, "type"},
    {FieldGroup::slot, 3, "slot"},       {FieldGroup::weapon, 4, "weapon"}, {FieldGroup::projectile, 5, "projectile"},
    {FieldGroup::warhead, 6, "warhead"}, {FieldGroup::verses, 7, "verses"}};

constexpr EnumCode key_group_codes[] = {{KeyGroup::global, 0, "global"},
                                        {KeyGroup::type, 1, "type"},
                                        {KeyGroup::slot, 2, "slot"},
                                        {KeyGroup::weapon, 3, "weapon"},
                                        {KeyGroup::projectile, 4, "projectile"},
                                        {KeyGroup::warhead, 5, "warhead"},
                                        {KeyGroup::verses, 6, "verses"}};

constexpr EnumCode unknown_cause_codes[] = {{UnknownCause::missing_file, 0, "missing_file"},
                                            {UnknownCause::missing_section, 1, "missing_section"},
                                            {UnknownCause::unreadable_value, 2, "unreadable_value"},
                                            {UnknownCause::ambiguous_repeat, 3, "ambiguous_repeat"}};

void serialize_value(Archive& /*archive*/, std::string_view /*name*/, std::monostate& /*value*/) {}
void serialize_value(Archive& archive, std::string_view name, bool& value) { archive.serialize_bool(name, value); }
void serialize_value(Archive& archive, std::string_view name, float& value) { archive.serialize_float(name, value); }
void serialize_value(Archive& archive, std::string_view name, std::int32_t& value) {
    archive.serialize_integer(name, value);
}
void serialize_value(Archive& archive, std::string_view name, Leptons& length) {
    archive.serialize_integer(name, length.value);
}
void serialize_value(Archive& archive, std::string_view name, std::string& value) {
    archive.serialize_string(name, value, max_file_bytes);
}
template <class Value>
void serialize_value(Archive& archive, std::string_view name, std::optional<Value>& optional) {
    archive.serialize_optional(name, optional, [&](Value& value) { serialize_value(archive, name, value); });
}

void serialize_key_value(Archive& archive, std::string_view name, KeyValue& value) {
    static constexpr EnumCode type_codes[] = {{0, 0, "none"},  {1, 1, "boolean"}, {2, 2, "integer"},
                                              {3, 3, "float"}, {4, 4, "leptons"}, {5, 5, "string"}};
    const std::array<KeyValue, 6> defaults{std::monostate{}, false, 0, 0.0F, Leptons{}, std::string{}};
    archive.serialize_record(name, [&] {
        std::size_t type = 0;
        while (defaults[type].index() != value.index()) ++type;
        archive.serialize_enum("type", type, type_codes);
        if (archive.is_reading()) value = defaults[type];
        std::visit([&](auto& alternative) { serialize_value(archive, "value", alternative); }, value);
    });
}

template <class Owner>
void serialize_key(Archive& archive, const RulesKey<Owner>& key, Owner& owner) {
    key.visit_member(owner, [&](auto& member) { serialize_value(archive, key.info.json_key, member); });
}

template <class Owner>
void serialize_original_keys(Archive& archive, Owner& owner) {
    for (const RulesKey<Owner>& key : get_keys<Owner>()) {
        if (key.info.since_version == 1) serialize_key(archive, key, owner);
    }
}

template <class Owner>
bool has_original_defaults(const Owner& owner) {
    Owner original;
    copy_original_keys(owner, original);
    return original == Owner{};
}

template <class Owner>
bool has_added_defaults(const Owner& owner, Owner defaults = {}) {
    copy_original_keys(owner, defaults);
    if constexpr (std::is_same_v<Owner, Weapon>) {
        defaults.projectile = owner.projectile;
        defaults.warhead = owner.warhead;
    }
    return owner == defaults;
}

/// Only the keys that differ from `defaults`, which a reader's `owner` must already hold.
template <class Owner>
void serialize_added_keys(Archive& archive, Owner& owner, const Owner& defaults = {}) {
    const bool is_default = has_added_defaults(owner, defaults);
    if (archive.get_version() == 1) return archive.require_version(is_default ? 1 : 2);
    if (archive.serialize_shortcut(is_default) || (is_default && !archive.is_reading())) return;
    for (const RulesKey<Owner>& key : get_keys<Owner>()) {
        const KeyInfo& info = key.info;
        if (info.since_version == 1) continue;
        if (archive.serialize_extension(info.since_version, info.json_key,
                                        key.get_value(owner) == key.get_value(defaults))) {
            serialize_key(archive, key, owner);
        }
    }
}

template <class Owner>
void serialize_added_record(Archive& archive, std::string_view name, Owner& owner, const Owner& defaults = {}) {
    if (!archive.serialize_extension(2, name, has_added_defaults(owner, defaults))) return;
    archive.serialize_record(name, [&] { serialize_added_keys(archive, owner, defaults); });
}

void serialize_range_keys(Archive& archive, std::vector<std::string>& keys) {
    serialize_added_list(archive, "unrecognized_range_keys", keys, max_list_size,
                         [&](std::string& key) { serialize_value(archive, "key", key); });
}

void serialize_verses(Archive& archive, VersesEntry& entry) {
    serialize_value(archive, "armor", entry.armor);
    auto percent = static_cast<float>(entry.multiplier * 100);
    if (archive.serialize_shortcut(percent >= 0 && percent <= 255 && percent == std::trunc(percent))) {
        auto whole = static_cast<std::uint8_t>(percent);
        archive.serialize_integer("percent", whole);
        percent = whole;
    } else {
        archive.serialize_float("percent", percent);
    }
    if (archive.is_reading()) entry.multiplier = percent / 100.0;
    archive.serialize_bool("may_fire", entry.may_fire);
}

/// A weapon that no rules file gave is stored with an empty key for the primary slot.
void serialize_weapon(Archive& archive, MountedWeapon& mounted, bool has_imported_type) {
    const std::optional<std::size_t> preset = find_preset_index(mounted);
    if (archive.serialize_shortcut(preset && mounted.slot == primary_slot)) {
        std::size_t index = preset.value_or(0);
        archive.serialize_integer("preset", index, {0, weapon_presets.size() - 1});
        mounted = weapon_presets[index].create_weapon();
        return;
    }
    archive.serialize_string("name", mounted.name, max_name_bytes);
    std::string slot = mounted.slot == primary_slot && (preset || !has_imported_type) ? "" : mounted.slot;
    archive.serialize_string("slot", slot, max_name_bytes);
    mounted.slot = slot.empty() ? primary_slot : slot;
    Weapon& weapon = mounted.weapon;
    serialize_original_keys(archive, weapon);
    serialize_original_keys(archive, weapon.projectile);
    serialize_added_record(archive, "weapon_rules", weapon);
    serialize_added_record(archive, "projectile_rules", weapon.projectile);
    serialize_added_record(archive, "warhead_rules", weapon.warhead);
    serialize_added_list(archive, "verses", mounted.verses, max_list_size,
                         [&](VersesEntry& entry) { serialize_verses(archive, entry); });
    serialize_unknown_values(archive, mounted.unknown_values);
    serialize_range_keys(archive, mounted.unrecognized_range_keys);
}

void serialize_effects(Archive& archive, std::string_view name, std::vector<RangeEffect>& effects) {
    serialize_added_list(archive, name, effects, max_list_size, [&](RangeEffect& effect) {
        serialize_value(archive, "name", effect.name);
        serialize_value(archive, "active", effect.is_active);
        serialize_added_record(archive, "rules", effect.rules);
    });
}

void serialize_first_weapon(Archive& archive, TypeProfile& type) {
    if (!archive.serialize_presence("weapon", !type.weapons.empty())) return;
    if (archive.is_reading()) type.weapons.emplace_back();
    archive.serialize_record("weapon", [&] { serialize_weapon(archive, type.weapons.front(), !type.name.empty()); });
}

/// The parts of a type that format 2 added.
void serialize_type_details(Archive& archive, TypeProfile& type) {
    if (archive.serialize_extension(2, "other_weapons", type.weapons.size() <= 1)) {
        std::vector<MountedWeapon> others(type.weapons.begin() + (type.weapons.empty() ? 0 : 1), type.weapons.end());
        archive.serialize_list("other_weapons", others, max_list_size,
                               [&](MountedWeapon& weapon) { serialize_weapon(archive, weapon, !type.name.empty()); });
        if (archive.is_reading()) type.weapons.insert(type.weapons.end(), others.begin(), others.end());
    }
    serialize_added_record(archive, "type_rules", type.rules);
    serialize_effects(archive, "type_effects", type.effects);
    serialize_unknown_values(archive, type.unknown_values);
    serialize_range_keys(archive, type.unrecognized_range_keys);
    serialize_added_list(archive, "occupied_cells", type.occupied_cells, max_list_size,
                         [&](Cell& cell) { serialize_cell(archive, cell); });
}

void serialize_related_type(Archive& archive, std::string_view name, std::optional<SharedProfile>& profile) {
    if (!archive.serialize_extension(2, name, !profile)) return;
    TypeProfile type = profile ? **profile : TypeProfile{};
    archive.serialize_record(name, [&] {
        archive.serialize_enum("kind", type.kind, kind_codes);
        archive.serialize_string("type", type.name, max_name_bytes);
        serialize_original_keys(archive, type.rules);
        serialize_first_weapon(archive, type);
        serialize_type_details(archive, type);
    });
    if (archive.is_reading()) profile = std::move(type);
}

void serialize_placement(Archive& archive, Placement& placement, TechnoKind kind, const Area& area) {
    serialize_biased_integer(archive, "x", placement.x, {area.get_x_extent().from, area.get_x_extent().to - 1},
                             coordinate_bounds);
    serialize_biased_integer(archive, "y", placement.y, {area.get_y_extent().from, area.get_y_extent().to - 1},
                             coordinate_bounds);
    serialize_biased_integer(archive, "altitude", placement.altitude.value, {0, 0}, altitude_bounds);
    archive.serialize_bool("on_deck", placement.on_deck);
    if (kind != TechnoKind::building) return;
    if (!placement.foundation) placement.foundation.emplace();
    serialize_foundation(archive, *placement.foundation);
    archive.serialize_bool("foundation_unknown", placement.foundation_unknown);
}

void serialize_facing(Archive& archive, std::string_view name, Facing& facing) {
    // Maps give facings in 256ths of a turn.
    if (!archive.serialize_shortcut(facing.raw % 256 == 0)) {
        return archive.serialize_integer(name, facing.raw, facing_bounds);
    }
    auto direction = static_cast<std::uint8_t>(convert_to_direction(facing, Compass::of_256));
    archive.serialize_integer(name, direction);
    facing = convert_to_facing(direction, Compass::of_256);
}

void serialize_state(Archive& archive, PartyState& state, const TypeProfile& type) {
    // In format 1 an object fires its one weapon, whichever slot that came from.
    PartyState defaults;
    if (type.weapons.size() == 1 && type.weapons.front().slot != primary_slot) {
        defaults.forced_slot = type.weapons.front().slot;
    }
    if (archive.is_reading()) state.forced_slot = defaults.forced_slot;
    serialize_added_record(archive, "state", state, defaults);
}

}  // namespace

void serialize_biased_integer(Archive& archive, std::string_view name, std::int32_t& value, Bounds typical,
                              Bounds bounds) {
    archive.serialize_integer(name, value, archive.serialize_shortcut(typical.contains(value)) ? typical : bounds);
}

void serialize_foundation(Archive& archive, Foundation& foundation) {
    const bool is_small = archive.serialize_shortcut(foundation.width < 8 && foundation.height < 8);
    archive.serialize_record("foundation", [&] {
        archive.serialize_integer("width", foundation.width, {0, is_small ? 7 : 255});
        archive.serialize_integer("height", foundation.height, {0, is_small ? 7 : 255});
    });
}

void serialize_cell(Archive& archive, Cell& cell) {
    archive.serialize_integer("x", cell.x);
    archive.serialize_integer("y", cell.y);
}

void serialize_house(Archive& archive, std::string_view name, House& house) {
    std::int32_t number = std::to_underlying(house);
    serialize_biased_integer(archive, name, number, {0, 15}, {0, max_owners});
    house = static_cast<House>(number);
}

void serialize_rules(Archive& archive, RangeRules& rules) {
    if (!archive.serialize_shortcut(has_original_defaults(rules))) serialize_original_keys(archive, rules);
    serialize_added_keys(archive, rules);
}

void serialize_overrides(Archive& archive, std::vector<FieldOverride>& overrides) {
    serialize_added_list(archive, "overrides", overrides, max_list_size, [&](FieldOverride& entry) {
        archive.serialize_enum("group", entry.field.group, field_group_codes);
        serialize_value(archive, "key", entry.field.key);
        archive.serialize_string("weapon", entry.field.weapon_name, max_name_bytes);
        serialize_key_value(archive, "typed", entry.value);
        serialize_key_value(archive, "imported", entry.imported_value);
    });
}

void serialize_unknown_values(Archive& archive, std::vector<UnknownValue>& values) {
    serialize_added_list(archive, "unknown_values", values, max_list_size, [&](UnknownValue& value) {
        const UnknownValue* previous = &value == values.data() ? nullptr : &value - 1;
        archive.serialize_enum("cause", value.cause, unknown_cause_codes);
        if (previous != nullptr && archive.serialize_shortcut(value.name == previous->name)) {
            value.name = previous->name;
        } else {
            serialize_value(archive, "name", value.name);
        }
        archive.serialize_enum("group", value.group, key_group_codes);
        serialize_value(archive, "key", value.key);
        archive.serialize_optional("alternative", value.alternative, [&](KeyValue& alternative) {
            serialize_key_value(archive, "alternative", alternative);
        });
    });
}

void serialize_object(Archive& archive, Object& object, const Area& area, bool has_type) {
    TypeProfile type = *object.type;
    if (has_type) archive.serialize_enum("kind", type.kind, kind_codes);
    archive.serialize_string("name", object.name, max_name_bytes);
    if (has_type) archive.serialize_string("type", type.name, max_name_bytes);
    serialize_placement(archive, object.placement, type.kind, area);
    serialize_facing(archive, "facing", object.facing);
    if (has_type) serialize_biased_integer(archive, "rot", type.rules.rot, {0, 7}, int32_bounds);
    archive.serialize_list("orders", object.orders, max_orders, [&](TurnOrder& order) {
        archive.serialize_integer("tick", order.tick, order_tick_bounds);
        serialize_facing(archive, "goal", order.goal);
    });
    if (has_type) serialize_first_weapon(archive, type);
    if (!archive.serialize_shortcut(type.rules.air_range_bonus == Leptons{} && has_original_defaults(object.state))) {
        serialize_value(archive, "air_range_bonus", type.rules.air_range_bonus);
        serialize_original_keys(archive, object.state);
    }
    serialize_value(archive, "map_entry", object.map_object_index);

    if (has_type) serialize_type_details(archive, type);
    serialize_state(archive, object.state, type);
    archive.serialize_since(2, "owner", object.house, House::unknown,
                            [&] { serialize_house(archive, "owner", object.house); });
    serialize_related_type(archive, "occupant", object.occupant);
    serialize_related_type(archive, "transport", object.transport);
    serialize_effects(archive, "effects", object.effects);
    serialize_overrides(archive, object.overrides);
    if (archive.serialize_extension(2, "land_type_mask", !object.land_type_mask)) {
        if (!object.land_type_mask) object.land_type_mask.emplace();
        archive.serialize_integer("land_type_mask", *object.land_type_mask);
    }
    if (archive.is_reading() && has_type) object.type = std::move(type);
}

}  // namespace leptoscope::westwood
