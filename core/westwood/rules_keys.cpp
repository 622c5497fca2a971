#include "core/westwood/rules_keys.hpp"

#include <algorithm>
#include <array>

#include "core/support/text.hpp"
#include "core/westwood/rules_value.hpp"

namespace leptoscope::westwood {
namespace {

using enum Extension;
using enum KeyRole;

bool contains_any(std::string_view list, std::initializer_list<std::string_view> items) {
    return std::ranges::any_of(items, [&](std::string_view item) { return contains_list_item(list, item); });
}

KeyValue parse_lowercase(std::string_view text) { return convert_to_lowercase(text); }
KeyValue parse_negative(std::string_view text) {
    return text.starts_with('-') && text.find_first_of("123456789") < text.find('.');
}
KeyValue parse_presence(std::string_view /*text*/) { return true; }
KeyValue parse_any_name(std::string_view text) { return !contains_any(text, {"none", "<none>"}); }
KeyValue parse_filter(std::string_view text) { return !contains_list_item(text, "all"); }
KeyValue parse_range_ability(std::string_view text) { return contains_list_item(text, "range"); }
KeyValue parse_trajectory(std::string_view text) { return contains_any(text, {"straight", "bombard", "parabola"}); }
KeyValue parse_fly_locomotor(std::string_view text) { return convert_to_lowercase(text).starts_with("{4a582746"); }
KeyValue parse_jumpjet_locomotor(std::string_view text) { return convert_to_lowercase(text).starts_with("{92612c46"); }

/// `CanTarget` restricts a category only if it lists a member of that category.
bool is_targetable(std::string_view list, std::string_view item, std::initializer_list<std::string_view> category) {
    if (contains_any(list, {"all", item})) return true;
    if (contains_any(list, category)) return false;
    return !contains_list_item(list, "none") ||
           contains_any(list, {"infantry", "units", "buildings", "aircraft", "empty", "land", "water"});
}
bool is_kind_targetable(std::string_view list, std::string_view kind) {
    return is_targetable(list, kind, {"infantry", "units", "buildings", "aircraft", "empty"});
}
KeyValue parse_targets_infantry(std::string_view text) { return is_kind_targetable(text, "infantry"); }
KeyValue parse_targets_units(std::string_view text) { return is_kind_targetable(text, "units"); }
KeyValue parse_targets_buildings(std::string_view text) { return is_kind_targetable(text, "buildings"); }
KeyValue parse_targets_land(std::string_view text) { return is_targetable(text, "land", {"water"}); }
KeyValue parse_targets_water(std::string_view text) { return is_targetable(text, "water", {"land"}); }

constexpr std::array<std::string_view, 3> land_targeting_labels{"Allowed", "Not allowed", "With the secondary"};
constexpr std::array<std::string_view, 7> naval_targeting_labels{
    "Not if submerged",     "Secondary if underwater",        "Only if underwater",
    "Secondary if organic", "Primary if organic or hovering", "Any target",
    "Not allowed"};

/// In leptons: farther than any two cells of a map are apart.
constexpr std::int32_t long_range = 1 << 20;
/// In cells.
constexpr std::int32_t long_range_cells = long_range / leptons_per_cell;

// clang-format off
constexpr RulesKey<RangeRules> global_keys[] = {
    {&RangeRules::gravity, {.ini_key = "Gravity", .json_key = "gravity", .label = "Gravity", .since_version = 1,
        .ini_section = "AudioVisual", .is_common = true}},
    {&RangeRules::elevation_increment, {.ini_key = "ElevationIncrement", .json_key = "elevation_increment",
        .label = "Levels per elevation step", .games = ra2_and_yr, .since_version = 1,
        .ini_section = "ElevationModel", .is_common = true, .permissive_value = 1}},
    {&RangeRules::elevation_increment_bonus, {.ini_key = "ElevationIncrementBonus",
        .json_key = "elevation_increment_bonus", .label = "Cells per elevation step", .games = ra2_and_yr,
        .since_version = 1, .ini_section = "ElevationModel", .is_common = true, .permissive_value = long_range_cells}},
    {&RangeRules::elevation_bonus_cap, {.ini_key = "ElevationBonusCap", .json_key = "elevation_bonus_cap",
        .label = "Maximum elevation bonus", .games = ra2_and_yr, .since_version = 1, .ini_section = "ElevationModel",
        .is_common = true, .permissive_value = long_range_cells}},
    {&RangeRules::occupy_weapon_range, {.ini_key = "OccupyWeaponRange", .json_key = "occupy_weapon_range",
        .label = "Garrison range", .games = yr_only, .since_version = 1, .ini_section = "CombatDamage",
        .is_common = true, .permissive_value = long_range_cells}},
    {&RangeRules::bunker_weapon_range_bonus, {.ini_key = "BunkerWeaponRangeBonus",
        .json_key = "bunker_weapon_range_bonus", .label = "Bunker bonus", .games = yr_only, .since_version = 1,
        .ini_section = "CombatDamage", .is_common = true, .permissive_value = long_range_cells}},
    {&RangeRules::open_topped_range_bonus, {.ini_key = "OpenToppedRangeBonus", .json_key = "open_topped_range_bonus",
        .label = "Open-topped transport bonus", .games = yr_only, .since_version = 1, .ini_section = "CombatDamage",
        .is_common = true, .permissive_value = long_range_cells}},
    {&RangeRules::allied_wall_transparency, {.ini_key = "AlliedWallTransparency",
        .json_key = "allied_wall_transparency", .label = "Shots pass allied walls", .games = ra2_and_yr,
        .ini_section = "WallModel", .is_common = true, .permissive_value = 1}},
    {&RangeRules::flight_level, {.ini_key = "FlightLevel", .json_key = "flight_level", .label = "Aircraft altitude",
        .ini_section = "General", .role = placement}},
    {&RangeRules::cruise_height, {.ini_key = "CruiseHeight", .json_key = "cruise_height", .label = "Jumpjet altitude",
        .games = ts_only, .ini_section = "JumpjetControls", .role = placement}},
    {&RangeRules::allied_solid_transparency, {.ini_key = "AlliedSolidTransparency",
        .json_key = "allied_solid_transparency", .label = "Shots pass allied buildings", .extension = ares,
        .ini_section = "CombatDamage", .is_common = true, .permissive_value = 1}},
    {&RangeRules::cylinder_rangefinding, {.ini_key = "CylinderRangefinding", .json_key = "cylinder_rangefinding",
        .label = "Range ignores height", .extension = phobos, .ini_section = "General", .is_common = true,
        .permissive_value = 1}},
    {&RangeRules::target_moving_extra_range, {.ini_key = "ExtraRange.TargetMoving",
        .json_key = "target_moving_extra_range", .label = "Extra range at a moving target", .extension = phobos,
        .ini_section = "General"}},
    {&RangeRules::attacker_moving_extra_range, {.ini_key = "ExtraRange.FirerMoving",
        .json_key = "attacker_moving_extra_range", .label = "Extra range while moving", .extension = phobos,
        .ini_section = "General"}},
    {&RangeRules::prefiring_extra_range, {.ini_key = "ExtraRange.Prefiring", .json_key = "prefiring_extra_range",
        .label = "Extra range during a wind-up", .extension = phobos, .ini_section = "General"}},
    {&RangeRules::is_extra_range_close_only, {.ini_key = "ExtraRange.TargetMoving.CloseRangeOnly",
        .json_key = "extra_range_close_only", .label = "Moving-target range only for close combat",
        .extension = phobos, .ini_section = "General"}},
    {&RangeRules::veteran_range, {.ini_key = "VeteranRange", .json_key = "veteran_range",
        .label = "Range multiplier when promoted", .extension = phobos, .ini_section = "General"}},
};

constexpr RulesKey<Weapon> weapon_keys[] = {
    {&Weapon::range, {.ini_key = "Range", .json_key = "range", .label = "Range", .since_version = 1,
        .is_common = true, .permissive_value = long_range}},
    {&Weapon::minimum_range, {.ini_key = "MinimumRange", .json_key = "minimum_range", .label = "Minimum range",
        .since_version = 1, .is_common = true}},
    {&Weapon::cell_rangefinding, {.ini_key = "CellRangefinding", .json_key = "cell_rangefinding",
        .label = "Measures from the cell's centre", .games = ra2_and_yr, .since_version = 1, .is_common = true}},
    {&Weapon::never_use, {.ini_key = "NeverUse", .json_key = "never_use", .label = "Never selected",
        .games = ra2_and_yr}},
    {&Weapon::is_drain_weapon, {.ini_key = "DrainWeapon", .json_key = "drain_weapon", .label = "Drains its target",
        .games = yr_only}},
    {&Weapon::fires_in_transport, {.ini_key = "FireInTransport", .json_key = "fire_in_transport",
        .label = "Fires from a transport", .games = yr_only}},
    {&Weapon::is_spawner, {.ini_key = "Spawner", .json_key = "spawner", .label = "Launches spawns",
        .games = ra2_and_yr, .is_unmodelled_gate = true}},
    {&Weapon::is_area_fire, {.ini_key = "AreaFire", .json_key = "area_fire", .label = "Fires at its own cell",
        .games = ra2_and_yr, .is_unmodelled_gate = true}},
    {&Weapon::is_ion_sensitive, {.ini_key = "IonSensitive", .json_key = "ion_sensitive",
        .label = "Disabled by ion storms", .games = ts_only, .is_unmodelled_gate = true}},
    {&Weapon::is_healing, {.ini_key = "Damage", .json_key = "healing", .label = "Negative damage",
        .parse = parse_negative, .is_unmodelled_gate = true}},
    {&Weapon::cylinder_rangefinding, {.ini_key = "CylinderRangefinding", .json_key = "cylinder_rangefinding",
        .label = "Range ignores height", .extension = phobos, .is_common = true, .permissive_value = 1}},
    {&Weapon::can_target_infantry, {.ini_key = "CanTarget", .json_key = "can_target_infantry",
        .label = "Can target infantry", .extension = phobos, .parse = parse_targets_infantry}},
    {&Weapon::can_target_units, {.ini_key = "CanTarget", .json_key = "can_target_units",
        .label = "Can target vehicles and aircraft", .extension = phobos, .parse = parse_targets_units}},
    {&Weapon::can_target_buildings, {.ini_key = "CanTarget", .json_key = "can_target_buildings",
        .label = "Can target buildings", .extension = phobos, .parse = parse_targets_buildings}},
    {&Weapon::can_target_land, {.ini_key = "CanTarget", .json_key = "can_target_land",
        .label = "Can target land cells", .extension = phobos, .parse = parse_targets_land}},
    {&Weapon::can_target_water, {.ini_key = "CanTarget", .json_key = "can_target_water",
        .label = "Can target water cells", .extension = phobos, .parse = parse_targets_water}},
    {&Weapon::keep_range, {.ini_key = "KeepRange", .json_key = "keep_range", .label = "Range kept while reloading",
        .extension = phobos}},
    {&Weapon::target_moving_extra_range, {.ini_key = "ExtraRange.TargetMoving",
        .json_key = "target_moving_extra_range", .label = "Extra range at a moving target", .extension = phobos}},
    {&Weapon::attacker_moving_extra_range, {.ini_key = "ExtraRange.FirerMoving",
        .json_key = "attacker_moving_extra_range", .label = "Extra range while moving", .extension = phobos}},
    {&Weapon::prefiring_extra_range, {.ini_key = "ExtraRange.Prefiring", .json_key = "prefiring_extra_range",
        .label = "Extra range during a wind-up", .extension = phobos}},
    {&Weapon::has_house_filter, {.ini_key = "CanTargetHouses", .json_key = "house_filter",
        .label = "Filters targets by owner", .extension = phobos, .parse = parse_filter, .is_unmodelled_gate = true}},
    {&Weapon::has_veterancy_filter, {.ini_key = "CanTargetVeterancy", .json_key = "veterancy_filter",
        .label = "Filters targets by rank", .extension = phobos, .parse = parse_filter, .is_unmodelled_gate = true}},
    {&Weapon::has_health_filter, {.ini_key = "CanTarget.*", .json_key = "health_filter",
        .label = "Filters targets by health", .extension = phobos, .parse = parse_presence,
        .is_unmodelled_gate = true}},
    {&Weapon::has_required_effects, {.ini_key = "AttachEffect.Required*", .json_key = "required_effects",
        .label = "Requires effects on the target", .extension = phobos, .parse = parse_presence,
        .is_unmodelled_gate = true}},
    {&Weapon::has_disallowed_effects, {.ini_key = "AttachEffect.Disallowed*", .json_key = "disallowed_effects",
        .label = "Forbids effects on the target", .extension = phobos, .parse = parse_presence,
        .is_unmodelled_gate = true}},
};

constexpr RulesKey<Projectile> projectile_keys[] = {
    {&Projectile::arcing, {.ini_key = "Arcing", .json_key = "arcing", .label = "Arcing", .since_version = 1,
        .is_common = true}},
    {&Projectile::floater, {.ini_key = "Floater", .json_key = "floater", .label = "Half gravity", .since_version = 1,
        .is_common = true, .permissive_value = 1}},
    {&Projectile::anti_air, {.ini_key = "AA", .json_key = "anti_air", .label = "Hits air targets", .since_version = 1,
        .is_common = true, .permissive_value = 1}},
    {&Projectile::homing, {.ini_key = "ROT", .json_key = "homing", .label = "Homing", .since_version = 1,
        .is_common = true, .is_nonzero_test = true}},
    {&Projectile::subject_to_elevation, {.ini_key = "SubjectToElevation", .json_key = "subject_to_elevation",
        .label = "Gains range downhill", .games = ra2_and_yr, .since_version = 1, .is_common = true,
        .permissive_value = 1}},
    {&Projectile::subject_to_cliffs, {.ini_key = "SubjectToCliffs", .json_key = "subject_to_cliffs",
        .label = "Blocked by cliffs", .games = ra2_and_yr, .since_version = 1, .is_common = true}},
    {&Projectile::subject_to_walls, {.ini_key = "SubjectToWalls", .json_key = "subject_to_walls",
        .label = "Blocked by walls", .games = ra2_and_yr, .since_version = 1, .is_common = true}},
    {&Projectile::anti_ground, {.ini_key = "AG", .json_key = "anti_ground", .label = "Hits the ground",
        .is_common = true}},
    {&Projectile::subject_to_buildings, {.ini_key = "SubjectToBuildings", .json_key = "subject_to_buildings",
        .label = "Blocked by solid buildings", .extension = ares, .is_common = true}},
    {&Projectile::solid_level, {.ini_key = "SolidLevel", .json_key = "solid_level", .label = "Solid level",
        .extension = ares}},
    {&Projectile::has_trajectory, {.ini_key = "Trajectory", .json_key = "trajectory", .label = "Custom trajectory",
        .extension = phobos, .parse = parse_trajectory}},
    {&Projectile::gravity, {.ini_key = "Gravity", .json_key = "gravity", .label = "Own gravity", .extension = phobos,
        .is_common = true}},
    {&Projectile::anti_air_only, {.ini_key = "AAOnly", .json_key = "anti_air_only", .label = "Air targets only",
        .extension = phobos}},
    {&Projectile::subject_to_land, {.ini_key = "SubjectToLand", .json_key = "subject_to_land",
        .label = "Blocked by land", .extension = phobos, .is_common = true}},
    {&Projectile::subject_to_water, {.ini_key = "SubjectToWater", .json_key = "subject_to_water",
        .label = "Blocked by water", .extension = phobos, .is_common = true}},
    {&Projectile::subject_to_ground, {.ini_key = "SubjectToGround", .json_key = "subject_to_ground",
        .label = "Blocked by rising ground", .extension = phobos}},
    {&Projectile::is_torpedo, {.ini_key = "Torpedo", .json_key = "torpedo", .label = "Torpedo", .extension = vinifera,
        .is_common = true}},
};

constexpr RulesKey<Warhead> warhead_keys[] = {
    {&Warhead::destroys_walls, {.ini_key = "Wall", .json_key = "destroys_walls", .label = "Destroys walls",
        .games = ra2_and_yr, .is_common = true, .permissive_value = 1}},
    {&Warhead::is_webby, {.ini_key = "Webby", .json_key = "webby", .label = "Web", .games = ts_only}},
    {&Warhead::is_airstrike, {.ini_key = "Airstrike", .json_key = "airstrike", .label = "Calls an airstrike",
        .games = yr_only}},
    {&Warhead::is_locomotor, {.ini_key = "IsLocomotor", .json_key = "locomotor", .label = "Lifts its target",
        .games = yr_only}},
    {&Warhead::is_electric_assault, {.ini_key = "ElectricAssault", .json_key = "electric_assault",
        .label = "Charges buildings", .games = ra2_and_yr}},
    {&Warhead::is_psychedelic, {.ini_key = "Psychedelic", .json_key = "psychedelic", .label = "Psychedelic",
        .games = yr_only}},
    {&Warhead::is_temporal, {.ini_key = "Temporal", .json_key = "temporal", .label = "Temporal", .games = yr_only}},
    {&Warhead::is_mind_control, {.ini_key = "MindControl", .json_key = "mind_control", .label = "Mind control",
        .games = ra2_and_yr, .is_unmodelled_gate = true}},
    {&Warhead::is_parasite, {.ini_key = "Parasite", .json_key = "parasite", .label = "Parasite", .games = ra2_and_yr,
        .is_unmodelled_gate = true}},
    {&Warhead::is_ivan_bomb, {.ini_key = "IvanBomb", .json_key = "ivan_bomb", .label = "Plants a bomb",
        .games = ra2_and_yr, .is_unmodelled_gate = true}},
    {&Warhead::is_bomb_disarm, {.ini_key = "BombDisarm", .json_key = "bomb_disarm", .label = "Disarms bombs",
        .games = ra2_and_yr, .is_unmodelled_gate = true}},
    {&Warhead::has_airstrike_targets, {.ini_key = "AirstrikeTargets", .json_key = "airstrike_targets",
        .label = "Filters airstrike targets", .extension = phobos, .parse = parse_presence,
        .is_unmodelled_gate = true}},
};

constexpr RulesKey<TypeRules> type_keys[] = {
    {&TypeRules::rot, {.ini_key = "ROT", .json_key = "rot", .label = "Rate of turn", .since_version = 1,
        .role = placement, .is_common = true}},
    {&TypeRules::air_range_bonus, {.ini_key = "AirRangeBonus", .json_key = "air_range_bonus",
        .label = "Range bonus against air", .games = ra2_and_yr, .since_version = 1, .is_common = true,
        .permissive_value = long_range}},
    {&TypeRules::turret_rot, {.ini_key = "TurretROT", .json_key = "turret_rot", .label = "Turret's rate of turn",
        .extension = ares, .role = placement}},
    {&TypeRules::speed_type, {.ini_key = "SpeedType", .json_key = "speed_type", .label = "Speed type", .role = target,
        .parse = parse_lowercase}},
    {&TypeRules::is_naval, {.ini_key = "Naval", .json_key = "naval", .label = "Ship", .role = placement}},
    {&TypeRules::has_fly_locomotor, {.ini_key = "Locomotor", .json_key = "fly_locomotor",
        .label = "Flies as an aircraft", .role = placement, .parse = parse_fly_locomotor}},
    {&TypeRules::has_jumpjet_locomotor, {.ini_key = "Locomotor", .json_key = "jumpjet_locomotor",
        .label = "Flies as a jumpjet", .role = placement, .parse = parse_jumpjet_locomotor}},
    {&TypeRules::flight_level, {.ini_key = "FlightLevel", .json_key = "flight_level", .label = "Aircraft altitude",
        .role = placement}},
    {&TypeRules::jumpjet_height, {.ini_key = "JumpjetHeight", .json_key = "jumpjet_height",
        .label = "Jumpjet altitude", .games = ra2_and_yr, .role = placement}},
    {&TypeRules::is_balloon_hover, {.ini_key = "BalloonHover", .json_key = "balloon_hover", .label = "Never lands",
        .role = placement}},

    {&TypeRules::land_targeting, {.ini_key = "LandTargeting", .json_key = "land_targeting",
        .label = "Targets on land", .games = ra2_and_yr, .is_common = true, .value_labels = land_targeting_labels}},
    {&TypeRules::naval_targeting, {.ini_key = "NavalTargeting", .json_key = "naval_targeting",
        .label = "Targets on water", .games = ra2_and_yr, .is_common = true, .value_labels = naval_targeting_labels,
        .permissive_value = 5}},
    {&TypeRules::deploy_fire, {.ini_key = "DeployFire", .json_key = "deploy_fire", .label = "Fires when deployed"}},
    {&TypeRules::deploy_fire_weapon, {.ini_key = "DeployFireWeapon", .json_key = "deploy_fire_weapon",
        .label = "Slot when deployed", .games = ra2_and_yr}},
    {&TypeRules::turret_count, {.ini_key = "TurretCount", .json_key = "turret_count", .label = "Turrets",
        .games = ra2_and_yr}},
    {&TypeRules::weapon_count, {.ini_key = "WeaponCount", .json_key = "weapon_count", .label = "Numbered weapons",
        .games = ra2_and_yr, .role = placement}},
    {&TypeRules::has_gunner, {.ini_key = "Gunner", .json_key = "gunner", .label = "Passenger selects the weapon",
        .games = ra2_and_yr}},
    {&TypeRules::ifv_mode, {.ini_key = "IFVMode", .json_key = "ifv_mode", .label = "Mode as a gunner",
        .games = ra2_and_yr}},
    {&TypeRules::is_gattling, {.ini_key = "IsGattling", .json_key = "gattling", .label = "Gattling", .games = yr_only}},
    {&TypeRules::weapon_stages, {.ini_key = "WeaponStages", .json_key = "weapon_stages", .label = "Gattling stages",
        .games = yr_only}},
    {&TypeRules::open_transport_weapon, {.ini_key = "OpenTransportWeapon", .json_key = "open_transport_weapon",
        .label = "Slot in a transport", .games = yr_only}},
    {&TypeRules::is_open_topped, {.ini_key = "OpenTopped", .json_key = "open_topped_transport",
        .label = "Passengers can fire", .games = yr_only, .permissive_value = 1}},
    {&TypeRules::is_natural, {.ini_key = "Natural", .json_key = "natural", .label = "Natural", .games = yr_only}},
    {&TypeRules::is_occupier, {.ini_key = "Occupier", .json_key = "occupier", .label = "Can garrison",
        .games = ra2_and_yr, .role = placement}},
    {&TypeRules::can_be_occupied, {.ini_key = "CanBeOccupied", .json_key = "can_be_occupied",
        .label = "Can be garrisoned", .games = ra2_and_yr}},
    {&TypeRules::can_occupy_fire, {.ini_key = "CanOccupyFire", .json_key = "can_occupy_fire",
        .label = "Occupants can fire", .games = yr_only, .permissive_value = 1}},
    {&TypeRules::is_hunter_seeker, {.ini_key = "HunterSeeker", .json_key = "hunter_seeker", .label = "Hunter-seeker",
        .is_unmodelled_gate = true}},
    {&TypeRules::deploy_to_fire, {.ini_key = "DeployToFire", .json_key = "deploy_to_fire",
        .label = "Must deploy to fire", .is_unmodelled_gate = true}},
    {&TypeRules::has_spawns, {.ini_key = "Spawns", .json_key = "spawns", .label = "Carries spawns", .games = yr_only,
        .parse = parse_any_name}},
    {&TypeRules::has_veteran_range_ability, {.ini_key = "VeteranAbilities", .json_key = "veteran_range_ability",
        .label = "Gains range as a veteran", .games = yr_only, .parse = parse_range_ability}},
    {&TypeRules::has_elite_range_ability, {.ini_key = "EliteAbilities", .json_key = "elite_range_ability",
        .label = "Gains range when elite", .games = yr_only, .parse = parse_range_ability}},
    {&TypeRules::no_ammo_weapon, {.ini_key = "NoAmmoWeapon", .json_key = "no_ammo_weapon",
        .label = "Slot without ammunition", .extension = ares}},
    {&TypeRules::open_topped_range_bonus, {.ini_key = "OpenTopped.RangeBonus", .json_key = "open_topped_range_bonus",
        .label = "Range bonus for passengers", .extension = phobos, .permissive_value = long_range_cells}},
    {&TypeRules::open_transport_range_bonus, {.ini_key = "OpenTransport.RangeBonus",
        .json_key = "open_transport_range_bonus", .label = "Range bonus as a passenger", .extension = phobos,
        .permissive_value = long_range_cells}},
    {&TypeRules::shares_range_modifiers, {.ini_key = "OpenTopped.UseTransportRangeModifiers",
        .json_key = "shares_range_modifiers", .label = "Passengers use its effects", .extension = phobos}},
    {&TypeRules::is_multi_weapon, {.ini_key = "MultiWeapon", .json_key = "multi_weapon",
        .label = "Uses numbered weapons", .extension = phobos}},
    {&TypeRules::has_forced_weapon, {.ini_key = "ForceWeapon.*", .json_key = "forced_weapon",
        .label = "Forces a weapon on some targets", .extension = phobos, .parse = parse_presence}},
    {&TypeRules::has_forced_anti_air_weapon, {.ini_key = "ForceAAWeapon.*", .json_key = "forced_anti_air_weapon",
        .label = "Forces a weapon on some air targets", .extension = phobos, .parse = parse_presence}},
    {&TypeRules::has_no_secondary_fallback, {.ini_key = "NoSecondaryWeaponFallback",
        .json_key = "no_secondary_fallback", .label = "No fallback to the secondary", .extension = phobos}},

    {&TypeRules::armor, {.ini_key = "Armor", .json_key = "armor", .label = "Armour", .role = target,
        .is_common = true, .parse = parse_lowercase}},
    {&TypeRules::is_underwater, {.ini_key = "Underwater", .json_key = "underwater", .label = "Can submerge",
        .games = ra2_and_yr, .role = target, .is_common = true}},
    {&TypeRules::is_organic, {.ini_key = "Organic", .json_key = "organic", .label = "Organic", .games = ra2_and_yr,
        .role = target}},
    {&TypeRules::is_unnatural, {.ini_key = "Unnatural", .json_key = "unnatural", .label = "Unnatural",
        .games = yr_only, .role = target}},
    {&TypeRules::is_drainable, {.ini_key = "Drainable", .json_key = "drainable", .label = "Drainable",
        .games = yr_only, .role = target, .permissive_value = 1}},
    {&TypeRules::can_c4, {.ini_key = "CanC4", .json_key = "can_c4", .label = "Can be demolished", .games = yr_only,
        .role = target}},
    {&TypeRules::is_resource_gatherer, {.ini_key = "ResourceGatherer", .json_key = "resource_gatherer",
        .label = "Gathers ore", .games = yr_only, .role = target}},
    {&TypeRules::is_resource_destination, {.ini_key = "ResourceDestination", .json_key = "resource_destination",
        .label = "Receives ore", .games = yr_only, .role = target}},
    {&TypeRules::is_overpowerable, {.ini_key = "Overpowerable", .json_key = "overpowerable",
        .label = "Can be charged", .games = ra2_and_yr, .role = target}},
    {&TypeRules::is_immune_to_psionics, {.ini_key = "ImmuneToPsionics", .json_key = "immune_to_psionics",
        .label = "Immune to psionics", .games = yr_only, .role = target}},
    {&TypeRules::is_spawned, {.ini_key = "Spawned", .json_key = "spawned", .label = "Spawned", .games = yr_only,
        .role = target}},
    {&TypeRules::is_web_immune, {.ini_key = "WebImmune", .json_key = "web_immune", .label = "Immune to webs",
        .games = ts_only, .role = target}},
    {&TypeRules::has_shield, {.ini_key = "ShieldType", .json_key = "shield", .label = "Shielded", .extension = phobos,
        .role = target, .parse = parse_any_name}},
    {&TypeRules::has_airstrike_rule, {.ini_key = "AllowAirstrike", .json_key = "airstrike_rule",
        .label = "Has an airstrike rule", .extension = phobos, .role = target, .parse = parse_presence}},

    {&TypeRules::solid_height, {.ini_key = "SolidHeight", .json_key = "solid_height", .label = "Solid height",
        .extension = ares, .role = obstacle, .is_common = true}},
    {&TypeRules::solid_level, {.ini_key = "SolidLevel", .json_key = "solid_level", .label = "Solid level",
        .extension = ares, .role = obstacle}},
    {&TypeRules::is_gate, {.ini_key = "Gate", .json_key = "gate", .label = "Gate", .games = yr_only, .role = obstacle}},
};

constexpr RulesKey<EffectRules> effect_keys[] = {
    {&EffectRules::range_multiplier, {.ini_key = "WeaponRange.Multiplier", .json_key = "range_multiplier",
        .label = "Range multiplier", .extension = phobos, .is_common = true}},
    {&EffectRules::extra_range, {.ini_key = "WeaponRange.ExtraRange", .json_key = "extra_range",
        .label = "Extra range in cells", .extension = phobos, .is_common = true}},
    {&EffectRules::allowed_weapons, {.ini_key = "WeaponRange.AllowWeapons", .json_key = "allowed_weapons",
        .label = "Only for these weapons", .extension = phobos}},
    {&EffectRules::disallowed_weapons, {.ini_key = "WeaponRange.DisallowWeapons", .json_key = "disallowed_weapons",
        .label = "Not for these weapons", .extension = phobos}},
};

constexpr RulesKey<PartyState> state_keys[] = {
    {&PartyState::is_garrisoned, {.json_key = "garrisoned", .label = "Garrisoned", .games = ra2_and_yr,
        .since_version = 1, .is_common = true}},
    {&PartyState::is_bunkered, {.json_key = "bunkered", .label = "In a bunker", .games = yr_only, .since_version = 1,
        .role = both, .is_common = true}},
    {&PartyState::is_in_open_transport, {.json_key = "open_topped", .label = "In an open-topped transport",
        .games = yr_only, .since_version = 1, .is_common = true}},
    {&PartyState::is_veteran, {.json_key = "veteran", .label = "Veteran", .extension = phobos}},
    {&PartyState::is_elite, {.json_key = "elite", .label = "Elite", .is_common = true}},
    {&PartyState::is_deployed, {.json_key = "deployed", .label = "Deployed", .games = ra2_and_yr}},
    {&PartyState::turret_mode, {.json_key = "turret_mode", .label = "Turret mode", .games = ra2_and_yr}},
    {&PartyState::gattling_stage, {.json_key = "gattling_stage", .label = "Gattling stage", .games = yr_only}},
    {&PartyState::is_overpowered, {.json_key = "overpowered", .label = "Overpowered", .games = ra2_and_yr}},
    {&PartyState::is_allied_target, {.json_key = "allied_target", .label = "Allied with the attacker",
        .games = ra2_and_yr, .role = target}},
    {&PartyState::is_submerged, {.json_key = "submerged", .label = "Submerged", .games = ra2_and_yr, .role = target}},
    {&PartyState::has_soviet_occupant, {.json_key = "soviet_occupant", .label = "First occupant is Soviet",
        .games = ra2_only}},
    {&PartyState::are_obstacles_allied, {.json_key = "obstacles_allied",
        .label = "Walls and buildings in the way are allied", .games = ra2_and_yr}},
    {&PartyState::is_moving, {.json_key = "moving", .label = "Moving", .extension = phobos, .role = both}},
    {&PartyState::is_prefiring, {.json_key = "prefiring", .label = "In a wind-up or burst", .extension = phobos}},
    {&PartyState::is_reloading, {.json_key = "reloading", .label = "Reloading", .extension = phobos}},
    {&PartyState::forced_slot, {.json_key = "forced_slot", .label = "Forced slot"}},
};
// clang-format on

template <class Value>
KeyValue wrap_value(const Value& value) {
    return value;
}

template <class Value>
KeyValue wrap_value(const std::optional<Value>& value) {
    return value ? KeyValue(*value) : KeyValue();
}

template <class Value>
bool assign_value(Value& member, const KeyValue& value) {
    const Value* typed_value = std::get_if<Value>(&value);
    if (typed_value != nullptr) member = *typed_value;
    return typed_value != nullptr;
}

template <class Value>
bool assign_value(std::optional<Value>& member, const KeyValue& value) {
    const Value* typed_value = std::get_if<Value>(&value);
    if (typed_value == nullptr && !std::holds_alternative<std::monostate>(value)) return false;
    member = typed_value != nullptr ? std::optional(*typed_value) : std::nullopt;
    return true;
}

constexpr std::span<const RulesKey<RangeRules>> get_table(const RangeRules*) { return global_keys; }
constexpr std::span<const RulesKey<TypeRules>> get_table(const TypeRules*) { return type_keys; }
constexpr std::span<const RulesKey<Weapon>> get_table(const Weapon*) { return weapon_keys; }
constexpr std::span<const RulesKey<Projectile>> get_table(const Projectile*) { return projectile_keys; }
constexpr std::span<const RulesKey<Warhead>> get_table(const Warhead*) { return warhead_keys; }
constexpr std::span<const RulesKey<EffectRules>> get_table(const EffectRules*) { return effect_keys; }
constexpr std::span<const RulesKey<PartyState>> get_table(const PartyState*) { return state_keys; }

}  // namespace

std::string KeyInfo::get_js_key() const {
    std::string js_key;
    bool starts_word = false;
    for (const char character : json_key) {
        if (character != '_') js_key += starts_word ? static_cast<char>(character - 'a' + 'A') : character;
        starts_word = character == '_';
    }
    return js_key;
}

template <class Owner>
KeyValue RulesKey<Owner>::get_value(const Owner& owner) const {
    return visit_member(owner, [](const auto& value) { return wrap_value(value); });
}

template <class Owner>
bool RulesKey<Owner>::set_value(Owner& owner, const KeyValue& value) const {
    return visit_member(owner, [&](auto& destination) { return assign_value(destination, value); });
}

template <class Owner>
bool RulesKey<Owner>::is_key_set(const Owner& owner) const {
    static const Owner defaults{};
    return std::visit([&](auto pointer) { return owner.*pointer != defaults.*pointer; }, member);
}

template <class Owner>
std::span<const RulesKey<Owner>> get_keys() {
    return get_table(static_cast<const Owner*>(nullptr));
}

template <class Owner>
const RulesKey<Owner>* find_key(std::string_view json_key) {
    for (const RulesKey<Owner>& key : get_keys<Owner>()) {
        if (key.info.json_key == json_key) return &key;
    }
    return nullptr;
}

// NOLINTBEGIN(bugprone-macro-parentheses): `Owner` is a type.
#define INSTANTIATE_KEYS(Owner)                                  \
    template struct RulesKey<Owner>;                             \
    template std::span<const RulesKey<Owner>> get_keys<Owner>(); \
    template const RulesKey<Owner>* find_key<Owner>(std::string_view)
// NOLINTEND(bugprone-macro-parentheses)

INSTANTIATE_KEYS(RangeRules);
INSTANTIATE_KEYS(TypeRules);
INSTANTIATE_KEYS(Weapon);
INSTANTIATE_KEYS(Projectile);
INSTANTIATE_KEYS(Warhead);
INSTANTIATE_KEYS(EffectRules);
INSTANTIATE_KEYS(PartyState);

std::string format_key_value(const KeyValue& value) {
    if (const bool* flag = std::get_if<bool>(&value)) return *flag ? "yes" : "no";
    if (const std::int32_t* integer = std::get_if<std::int32_t>(&value)) return format_text("{}", *integer);
    if (const float* real = std::get_if<float>(&value)) return format_decimal(*real, 6);
    if (const Leptons* length = std::get_if<Leptons>(&value)) return format_rules_value(*length);
    if (const std::string* text = std::get_if<std::string>(&value)) return *text;
    return "not set";
}

bool contains_list_item(std::string_view list, std::string_view item) {
    const std::string lowercase_item = convert_to_lowercase(item);
    for (std::size_t start = 0; start <= list.size();) {
        const std::size_t end = std::min(list.find(',', start), list.size());
        if (convert_to_lowercase(trim_whitespace(list.substr(start, end - start))) == lowercase_item) return true;
        start = end + 1;
    }
    return false;
}

}  // namespace leptoscope::westwood
