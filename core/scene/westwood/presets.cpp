#include "core/scene/westwood/presets.hpp"

#include <algorithm>
#include <utility>

namespace leptoscope::westwood {
namespace {

constexpr std::int32_t default_rot = 5;
constexpr Leptons default_altitude{750};
/// Values of `NavalTargeting`.
constexpr std::int32_t naval_targeting_none = 6;

MountedWeapon create_weapon(std::string_view slot, std::string_view name, float range_cells, Projectile projectile) {
    return {.slot = std::string(slot),
            .name = std::string(name),
            .weapon = {.range = convert_to_leptons(range_cells), .projectile = projectile}};
}

Object create_unit(TechnoKind kind, std::string_view name, TypeRules rules, std::vector<MountedWeapon> weapons) {
    Object object = create_default_object(kind);
    object.name = name;
    rules.rot = default_rot;
    object.type = TypeProfile{.kind = kind, .rules = std::move(rules), .weapons = std::move(weapons)};
    return object;
}

Object create_structure_preset(std::string_view name, TypeRules rules, std::vector<MountedWeapon> weapons,
                               Foundation foundation = {1, 1}) {
    rules.armor = "concrete";
    Object object = create_unit(TechnoKind::building, name, std::move(rules), std::move(weapons));
    object.placement.foundation = foundation;
    return object;
}

std::vector<Object> create_unit_presets() {
    using enum TechnoKind;
    const Projectile bullet{.subject_to_elevation = true, .subject_to_cliffs = true, .subject_to_walls = true};
    const Projectile missile{.anti_air = true, .homing = true, .anti_ground = false};
    const Projectile flak{.anti_air = true, .anti_ground = false};

    MountedWeapon cannon = weapon_presets[0].create_weapon();
    cannon.weapon.warhead.destroys_walls = true;
    MountedWeapon sniper_rifle = create_weapon("Primary", "Sniper rifle", 10, bullet);
    for (const char* armor : {"light", "medium", "heavy", "wood", "steel", "concrete"}) {
        sniper_rifle.verses.push_back({armor, 0, false});
    }
    return {
        create_unit(vehicle, "Heavy tank", {.armor = "heavy"}, {cannon}),
        create_unit(vehicle, "Half-track", {.armor = "light"},
                    {create_weapon("Primary", "Machine gun", 5, bullet), create_weapon("Secondary", "Flak", 10, flak)}),
        create_unit(vehicle, "Artillery", {.armor = "light"}, {weapon_presets[4].create_weapon()}),
        create_unit(vehicle, "Open transport", {.is_open_topped = true, .armor = "heavy"}, {}),
        create_unit(vehicle, "Submarine",
                    {.speed_type = "float", .is_naval = true, .land_targeting = land_targeting_none, .armor = "heavy"},
                    {create_weapon("Primary", "Torpedo", 7, {})}),
        create_unit(infantry, "Rifleman", {.deploy_fire = true, .is_occupier = true},
                    {weapon_presets[1].create_weapon(), create_weapon("Secondary", "Machine gun", 5, bullet),
                     create_weapon("ElitePrimary", "Long rifle", 6, bullet)}),
        create_unit(infantry, "Sniper", {}, {sniper_rifle}),
        create_unit(aircraft, "Airship", {.armor = "medium"}, {weapon_presets[6].create_weapon()}),
        create_structure_preset("Pillbox", {}, {create_weapon("Primary", "Machine gun", 5.5F, bullet)}),
        create_structure_preset("Beam tower", {}, {weapon_presets[3].create_weapon()}),
        create_structure_preset("Missile site",
                                {.land_targeting = land_targeting_none, .naval_targeting = naval_targeting_none},
                                {create_weapon("Primary", "Missile", 12, missile)}),
        create_structure_preset("House", {.can_be_occupied = true, .can_occupy_fire = true}, {}, {2, 2}),
    };
}

}  // namespace

MountedWeapon WeaponPreset::create_weapon(std::string_view slot) const {
    return {.slot = std::string(slot), .name = std::string(name), .weapon = weapon};
}

std::optional<std::size_t> find_preset_index(const MountedWeapon& weapon) {
    for (std::size_t index = 0; index < weapon_presets.size(); ++index) {
        const WeaponPreset& preset = weapon_presets[index];
        if (weapon.name == preset.name && weapon == preset.create_weapon(weapon.slot)) return index;
    }
    return std::nullopt;
}

Object create_default_object(TechnoKind kind) {
    Object object;
    TypeProfile& type = object.type.get_mutable();
    type.kind = kind;
    type.rules.rot = default_rot;
    if (kind == TechnoKind::building) {
        object.placement.foundation = {3, 2};
        return object;
    }
    // The first three presets are in the order of the kinds.
    type.weapons = {weapon_presets[std::to_underlying(kind)].create_weapon()};
    object.placement.on_deck = kind != TechnoKind::aircraft;
    if (kind == TechnoKind::aircraft) object.placement.altitude = default_altitude;
    return object;
}

std::span<const Object> get_unit_presets() {
    static const std::vector<Object> presets = create_unit_presets();
    return presets;
}

const Object& get_unit_preset(std::string_view name) {
    return *std::ranges::find(get_unit_presets(), name, &Object::name);
}

SharedProfile create_named_profile(const Object& preset) {
    SharedProfile type = preset.type;
    type.get_mutable().name = preset.name;
    return type;
}

}  // namespace leptoscope::westwood
