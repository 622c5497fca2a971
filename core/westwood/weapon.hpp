// The values of a weapon, its projectile and its warhead, and the global values, that decide whether a shot is allowed.
// rules_keys.cpp gives each member's INI key, and the games and the extension that read it.
#pragma once

#include <cstdint>
#include <optional>

#include "core/westwood/coordinates.hpp"

namespace leptoscope::westwood {

struct Projectile {
    bool arcing = false;
    bool floater = false;  ///< Falls under half the gravity.
    bool anti_air = false;
    bool homing = false;  ///< ROT is not 0.
    bool subject_to_elevation = false;
    bool subject_to_cliffs = false;
    bool subject_to_walls = false;
    bool anti_ground = true;

    bool subject_to_buildings = false;
    std::int32_t solid_level = 0;

    bool has_trajectory = false;  ///< Overrides `arcing`.
    std::optional<float> gravity{};
    bool anti_air_only = false;
    bool subject_to_land = false;
    bool subject_to_water = false;
    bool subject_to_ground = false;

    bool is_torpedo = false;
    bool operator==(const Projectile&) const = default;
};

/// Verses is not here, because its length depends on the mod; see `MountedWeapon`.
struct Warhead {
    bool destroys_walls = false;
    bool is_webby = false;
    bool is_airstrike = false;
    bool is_locomotor = false;
    bool is_electric_assault = false;
    bool is_psychedelic = false;
    bool is_temporal = false;

    bool is_mind_control = false;
    bool is_parasite = false;
    bool is_ivan_bomb = false;
    bool is_bomb_disarm = false;
    bool has_airstrike_targets = false;
    bool operator==(const Warhead&) const = default;
};

struct Weapon {
    Leptons range{};
    Leptons minimum_range{};
    bool cell_rangefinding = false;
    Projectile projectile{};
    Warhead warhead{};

    bool never_use = false;
    bool is_drain_weapon = false;
    bool fires_in_transport = true;
    bool is_spawner = false;
    bool is_area_fire = false;
    bool is_ion_sensitive = false;
    bool is_healing = false;  ///< Damage is negative.

    std::optional<bool> cylinder_rangefinding{};  ///< If empty, the global value applies.
    bool can_target_infantry = true;
    bool can_target_units = true;  ///< Vehicles and aircraft.
    bool can_target_buildings = true;
    bool can_target_land = true;
    bool can_target_water = true;
    Leptons keep_range{};
    std::optional<Leptons> target_moving_extra_range{};
    std::optional<Leptons> attacker_moving_extra_range{};
    std::optional<Leptons> prefiring_extra_range{};
    bool has_house_filter = false;
    bool has_veterancy_filter = false;
    bool has_health_filter = false;
    bool has_required_effects = false;
    bool has_disallowed_effects = false;
    bool operator==(const Weapon&) const = default;
};

/// `Range=-2`, which in RA2 and YR reaches everything.
inline constexpr Leptons unlimited_range{-512};

/// The global values. The initialisers are the stock files' values; see `engine_default_rules`.
struct RangeRules {
    std::int32_t gravity = 6;
    std::int32_t elevation_increment = 4;        ///< In levels.
    float elevation_increment_bonus = 2;         ///< In cells.
    float elevation_bonus_cap = 2;               ///< In cells.
    std::int32_t occupy_weapon_range = 5;        ///< In cells.
    std::int32_t bunker_weapon_range_bonus = 2;  ///< In cells.
    std::int32_t open_topped_range_bonus = 2;    ///< In cells.
    bool allied_wall_transparency = false;
    std::int32_t flight_level = 1500;  ///< In leptons.
    std::int32_t cruise_height = 500;  ///< In leptons.

    bool allied_solid_transparency = false;

    bool cylinder_rangefinding = false;
    Leptons target_moving_extra_range{};
    Leptons attacker_moving_extra_range{};
    Leptons prefiring_extra_range{};
    bool is_extra_range_close_only = false;
    float veteran_range = 1;
    bool operator==(const RangeRules&) const = default;
};

/// The values that the executables use for a key that no file sets.
inline constexpr RangeRules engine_default_rules{.gravity = 3,
                                                 .elevation_increment = 0,
                                                 .elevation_increment_bonus = 1,
                                                 .elevation_bonus_cap = 0,
                                                 .flight_level = 500};

/// Rounds toward zero. A value that does not fit in 64 bits becomes the x87's "indefinite" integer, whose low half is
/// 0.
constexpr std::int32_t truncate_to_int32(double value) {
    constexpr double limit = 0x1p63;
    return value > -limit && value < limit ? wrap_to_int32(static_cast<std::int64_t>(value)) : 0;
}

/// Converts a length as the rules give it: 1.83 cells are 468 leptons.
constexpr Leptons convert_to_leptons(float cells) { return {truncate_to_int32(double{cells} * leptons_per_cell)}; }

/// Exact, so that `convert_to_leptons` returns `length` again if it is below 2^24.
constexpr double convert_to_cells(Leptons length) { return static_cast<double>(length.value) / leptons_per_cell; }

}  // namespace leptoscope::westwood
