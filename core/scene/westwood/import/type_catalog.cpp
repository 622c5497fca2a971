#include "core/scene/westwood/import/type_catalog.hpp"

#include <algorithm>

#include "core/scene/westwood/formatting.hpp"
#include "core/westwood/files/type_values.hpp"
#include "core/westwood/rules_value.hpp"

namespace leptoscope::westwood {
namespace {

std::pair<TechnoKind, std::string> make_index_key(TechnoKind kind, std::string_view name) {
    return {kind, convert_to_lowercase(truncate_name(name))};
}

/// A scene holds short names, and keeps a building's foundation in its placement alone.
SharedProfile convert_to_scene_profile(SharedProfile profile) {
    const auto is_too_long = [](const auto& named) { return named.name.size() > max_name_bytes; };
    if (!profile->foundation && !is_too_long(*profile) && std::ranges::none_of(profile->weapons, is_too_long)) {
        return profile;
    }
    TypeProfile& type = profile.get_mutable();
    type.foundation.reset();
    type.name = truncate_name(type.name);
    for (MountedWeapon& weapon : type.weapons) weapon.name = truncate_name(weapon.name);
    return profile;
}

bool contains_all_words(std::string_view text, std::string_view words) {
    while (!words.empty()) {
        const std::string_view word = words.substr(0, words.find(' '));
        if (!text.contains(word)) return false;
        words.remove_prefix(std::min(words.size(), word.size() + 1));
    }
    return true;
}

}  // namespace

TypeCatalog::TypeCatalog(Mod mod, std::vector<SharedFile> files)
    : mod_(std::move(mod)), files_(std::move(files)), model_(mod_) {
    add_types();
    if (mod_.map) add_map_objects(*mod_.map);
}

void TypeCatalog::add_types() {
    const Rules& rules = mod_.rules;
    type_objects_.reserve(rules.types.size());
    for (std::size_t index = 0; index < rules.types.size(); ++index) {
        const TechnoType& type = rules.types[index];
        const SharedProfile& profile = model_.get_types()[index];
        type_indices_.try_emplace(make_index_key(type.kind, type.name), index);
        Object& object = type_objects_.emplace_back();
        object.type = convert_to_scene_profile(profile);
        if (type.display_name != type.name) object.name = truncate_name(type.display_name);
        object.placement = place_type(*profile, {});
        const Leptons altitude = get_cruising_altitude(mod_.game, rules.globals.values, *profile);
        object.placement.altitude = {std::clamp<std::int32_t>(altitude.value, 0, altitude_bounds.high)};
        object.placement.on_deck = type.kind != TechnoKind::building && altitude == Leptons{};
        const auto mask = rules.land_type_masks.find(get_speed_type(*profile));
        if (mask != rules.land_type_masks.end()) object.land_type_mask = mask->second;
    }
}

void TypeCatalog::add_map_objects(const Map& map) {
    const auto convert_to_house = [](std::size_t index) {
        return index < max_owners ? static_cast<House>(index + 1) : House::unknown;
    };
    for (const MapHouse& house : std::span(map.houses).first(std::min(map.houses.size(), max_owners))) {
        Owner& owner = owners_.emplace_back(house.name);
        if (house.color) owner.color = {house.color->red, house.color->green, house.color->blue};
        for (const std::size_t ally : house.allies) owner.allies.push_back(convert_to_house(ally));
    }
    map_objects_.reserve(map.objects.size());
    for (std::size_t index = 0; index < map.objects.size(); ++index) {
        const MapObject& entry = map.objects[index];
        const Party& party = model_.get_map_objects()[index];
        Object& object = map_objects_.emplace_back(entry.type_index ? type_objects_[*entry.type_index] : Object{});
        if (!entry.type_index || !entry.fitted_upgrades.empty()) object.type = convert_to_scene_profile(party.type);
        object.state = party.state;
        object.house = convert_to_house(entry.house_index);
        object.facing = entry.facing;
        object.map_object_index = static_cast<std::int32_t>(index);
        Placement& placement = object.placement = party.placement;
        placement.altitude.value = std::clamp<std::int32_t>(placement.altitude.value, 0, altitude_bounds.high);
        // Away from a bridge the flag has no effect, and decides only where the unit goes when it is moved onto one.
        const bool is_ground_unit = !placement.foundation && placement.altitude == Leptons{};
        if (is_ground_unit && !map.terrain.get_ground_under(placement.get_position()).has_bridge()) {
            placement.on_deck = true;
        }
    }
}

const TechnoType* TypeCatalog::find_type(const TypeProfile& type) const {
    const auto found = type_indices_.find(make_index_key(type.kind, type.name));
    return found != type_indices_.end() ? &get_rules().types[found->second] : nullptr;
}

std::vector<const TechnoType*> TypeCatalog::search_types(std::string_view query) const {
    const std::string words = convert_to_lowercase(trim_whitespace(query));
    std::vector<const TechnoType*> matches;
    for (const TechnoType& type : get_rules().types) {
        std::string text = format_text("{} {} {} {}", type.name, type.title.value, type.display_name,
                                       object_kind_titles[std::to_underlying(type.kind)]);
        for (const MountedWeapon& weapon : get_object(type).type->weapons) text += " " + weapon.name;
        if (!contains_all_words(convert_to_lowercase(text), words)) continue;
        matches.insert(convert_to_lowercase(type.name) == words ? matches.begin() : matches.end(), &type);
    }
    return matches;
}

const Object& TypeCatalog::get_object(const TechnoType& type) const {
    return type_objects_[static_cast<std::size_t>(&type - get_rules().types.data())];
}

std::string TypeCatalog::format_summary(const TechnoType& type) const {
    const std::vector<MountedWeapon>& weapons = get_object(type).type->weapons;
    if (!type.slots.empty() && !weapons.empty()) return format_text("{}, {}", type.name, format_range(weapons.front()));
    return type.foundation ? format_text("{}, {}", type.name, format_foundation(type.foundation->value)) : type.name;
}

SharedProfile create_missing_profile(const std::string& name, TechnoKind kind) {
    return create_type_profile(Mod{}, MapObject{.kind = kind, .owner = {}, .type = name});
}

std::string truncate_name(std::string_view name) {
    std::size_t length = std::min(name.size(), max_name_bytes);
    while (length < name.size() && (name[length] & 0xC0) == 0x80) --length;
    return std::string(name.substr(0, length));
}

}  // namespace leptoscope::westwood
