// Converts a mod's types and global rules to the self-contained values that a shot is evaluated with.
#pragma once

#include "core/westwood/analysis/safe_positions.hpp"
#include "core/westwood/files/mod.hpp"

namespace leptoscope::westwood {

/// `weapon` must be one of `rules.weapons`.
MountedWeapon create_mounted_weapon(const Rules& rules, const WeaponType& weapon, std::string slot);

/// `type` must be one of `mod.rules.types`.
TypeProfile create_type_profile(const Mod& mod, const TechnoType& type);
/// With the weapons of its fitted upgrades. Every value of a type that the rules do not list is unknown.
TypeProfile create_type_profile(const Mod& mod, const MapObject& object);

/// Has no structures, and no terrain unless the mod has a map.
CombatEnvironment create_combat_environment(const Mod& mod);

/// Where `type` can stand, by the rules' land type sections and the map's `[Terrain]` objects.
Passability compute_passability(const Mod& mod, const TypeProfile& type);

}  // namespace leptoscope::westwood
