#include "core/scene/westwood/import/stored_values.hpp"

#include <algorithm>

#include "core/scene/westwood/import/import_merge.hpp"
#include "core/scene/westwood/import/type_catalog.hpp"
#include "core/scene/westwood/value_serialization.hpp"

namespace leptoscope::westwood {
namespace {

void copy_original_weapon_keys(const Weapon& source, Weapon& destination) {
    copy_original_keys(source, destination);
    copy_original_keys(source.projectile, destination.projectile);
}

bool has_slot_override(const Object& object) {
    return std::ranges::any_of(object.overrides,
                               [](const FieldOverride& entry) { return entry.field.group == FieldGroup::slot; });
}

void reduce_to_name(const TypeCatalog& catalog, std::optional<SharedProfile>& profile) {
    if (profile && catalog.find_type(**profile))
        profile = TypeProfile{.name = (*profile)->name, .kind = (*profile)->kind};
}

/// Whether format 1 would have given `object` the weapon in `slot` without the user's choosing it.
bool is_default_slot(const Object& object, std::string_view slot) {
    if (object.state.is_elite && (slot == "Elite" || slot == "ElitePrimary" || slot == "EliteWeapon1")) return true;
    return object.type->weapons.empty() || object.type->weapons.front().slot == slot;
}

void apply_stored_weapon(const MountedWeapon& stored, int version, Object& object) {
    std::vector<MountedWeapon>& weapons = object.type.get_mutable().weapons;
    const auto imported = std::ranges::find(weapons, stored.slot, &MountedWeapon::slot);
    const bool is_same_weapon = imported != weapons.end() && imported->name == stored.name;
    const bool is_preset = !is_same_weapon && std::ranges::contains(weapon_presets, stored.name, &WeaponPreset::name);
    if (version == 1) {
        const bool is_chosen = is_preset || (is_same_weapon && !is_default_slot(object, stored.slot));
        object.state.forced_slot = is_chosen ? stored.slot : "";
        // Any other weapon, or one with no range, is what an incomplete reading of the files gave.
        if (!is_preset && (!is_same_weapon || stored.weapon.range == Leptons{})) return;
    }
    if (is_same_weapon) {
        copy_original_weapon_keys(stored.weapon, imported->weapon);
    } else if (imported != weapons.end()) {
        *imported = stored;
    } else {
        weapons.push_back(stored);
    }
}

/// Unlinks an object whose index is no longer that of an object of its type.
void validate_map_link(const ImportState& imported, Object& object) {
    const auto index = static_cast<std::size_t>(object.map_object_index.value_or(-1));
    const auto objects = imported.get_map() ? imported.catalog->get_map_objects() : std::span<const Object>{};
    const bool is_linked = index < objects.size() && objects[index].get_kind() == object.get_kind() &&
                           convert_to_lowercase(objects[index].type->name) == convert_to_lowercase(object.type->name);
    if (!is_linked) object.map_object_index.reset();
}

Object restore_object(const ImportState& imported, Object stored, int version, std::span<const House> houses) {
    validate_map_link(imported, stored);
    Object restored = stored;
    if (!refresh_object(imported, restored)) return restored;
    if (version == 1 && stored.map_object_index) {
        const Object& source = *find_imported_object(imported, stored);
        restored.house = houses[std::to_underlying(source.house)];
        restored.state.is_veteran = source.state.is_veteran;
        restored.state.is_elite = source.state.is_elite;
    }

    Object edited = restored;
    if (version > 1 || !stored.name.empty()) edited.name = stored.name;
    if (version == 1 && edited.name == edited.type->name) edited.name = restored.name;
    if (!stored.placement.foundation_unknown) {
        edited.placement.foundation = stored.placement.foundation;
        edited.placement.foundation_unknown = false;
    }
    copy_original_keys(stored.type->rules, edited.type.get_mutable().rules);
    if (!stored.type->weapons.empty()) apply_stored_weapon(stored.type->weapons.front(), version, edited);
    record_overrides(restored, edited);
    refresh_object(imported, edited);
    return edited;
}

void restore_rules(Scene& scene, int version) {
    Document& document = scene.document;
    const RangeRules stored = document.rules;
    refresh_rules(scene);
    RangeRules edited = version == 1 ? document.rules : stored;
    copy_original_keys(stored, edited);
    record_overrides(document.rules, edited, document.rule_overrides);
    refresh_rules(scene);
}

}  // namespace

Object remove_imported_values(const ImportState& imported, Object object) {
    if (!imported.catalog) return object;
    reduce_to_name(*imported.catalog, object.occupant);
    reduce_to_name(*imported.catalog, object.transport);
    if (!find_imported_object(imported, object)) return object;
    TypeProfile reduced{.name = object.type->name, .kind = object.get_kind()};
    copy_original_keys(object.type->rules, reduced.rules);
    if (has_slot_override(object)) {
        reduced.weapons = object.type->weapons;
    } else if (!object.type->weapons.empty()) {
        const MountedWeapon& first = object.type->weapons.front();
        reduced.weapons = {{.slot = first.slot, .name = first.name}};
        copy_original_weapon_keys(first.weapon, reduced.weapons.front().weapon);
    }
    object.type = std::move(reduced);
    object.land_type_mask.reset();
    return object;
}

void restore_imported_values(Scene& scene, int version) {
    const ImportState& imported = scene.imported;
    Document& document = scene.document;
    restore_terrain(scene, version);
    if (!imported.catalog) return;
    restore_rules(scene, version);
    const std::vector<House> houses =
        imported.get_map() ? merge_owners(document, *imported.catalog) : std::vector<House>{};
    ObjectList restored;
    for (const CopyOnWrite<Object>& object : document.objects.get_all()) {
        const Object* source = object->map_object_index ? find_imported_object(imported, *object) : nullptr;
        // An autosave's reference to an unchanged map object already has its effective values.
        const bool is_complete = source != nullptr && &*source->type == &*object->type;
        restored.add(is_complete ? object : restore_object(imported, *object, version, houses));
    }
    document.objects = std::move(restored);
    scene.view.coverage.target = restore_object(imported, *scene.view.coverage.target, version, houses);
}

}  // namespace leptoscope::westwood
