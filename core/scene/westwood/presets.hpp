// Generic weapons and units of our own, so that a scene needs no files.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

#include "core/scene/westwood/object.hpp"

namespace leptoscope::westwood {

struct WeaponPreset {
    std::string_view name;
    Weapon weapon;

    MountedWeapon create_weapon(std::string_view slot = "Primary") const;
};

// clang-format off
/// Links refer to a preset by its index, so neither the order nor a value may change.
inline constexpr std::array<WeaponPreset, 8> weapon_presets{{
    {"Cannon",    {.range = {1472}, .projectile = {.arcing = true, .subject_to_elevation = true, .subject_to_cliffs = true, .subject_to_walls = true}}},
    {"Rifle",     {.range = {1024}, .projectile = {.subject_to_elevation = true, .subject_to_cliffs = true, .subject_to_walls = true}}},
    {"Missile",   {.range = {1536}, .projectile = {.anti_air = true, .homing = true}}},
    {"Beam",      {.range = {2048}, .projectile = {.subject_to_elevation = true, .subject_to_cliffs = true}}},
    {"Howitzer",  {.range = {3072}, .minimum_range = {1024}, .projectile = {.arcing = true, .subject_to_elevation = true}}},
    {"Flak",      {.range = {2560}, .projectile = {.anti_air = true}}},
    {"Bomb",      {.range = {384}, .cell_rangefinding = true}},
    {"Unlimited", {.range = unlimited_range}},
}};
// clang-format on

/// Returns the index of the preset that `weapon` equals, in whichever slot.
std::optional<std::size_t> find_preset_index(const MountedWeapon& weapon);

/// Returns an object with a weapon that suits `kind`. An aircraft flies, and a building is unarmed.
Object create_default_object(TechnoKind kind);

/// Units that exercise the game's choice of weapon and its gates. Each has a name, and is not yet placed.
std::span<const Object> get_unit_presets();
/// `name` must be that of one of `get_unit_presets`.
const Object& get_unit_preset(std::string_view name);
/// Returns the type of `preset` under its name, as an occupant or a transport needs it.
SharedProfile create_named_profile(const Object& preset);

}  // namespace leptoscope::westwood
