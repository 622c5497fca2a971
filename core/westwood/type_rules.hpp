// The values in the section of an infantry, vehicle, aircraft or building type, and in that of a Phobos effect.
// rules_keys.cpp gives each member's INI key, and the games and the extension that read it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/westwood/coordinates.hpp"

namespace leptoscope::westwood {

/// The list of the rules that names a type. It does not decide whether the type flies.
enum class TechnoKind : std::uint8_t { vehicle, infantry, aircraft, building };

/// The values of `LandTargeting` that have an effect.
inline constexpr std::int32_t land_targeting_none = 1;
inline constexpr std::int32_t land_targeting_secondary = 2;

struct TypeRules {
    std::int32_t rot = 0;
    Leptons air_range_bonus{};
    std::optional<std::int32_t> turret_rot{};

    // Movement.
    std::string speed_type{};  ///< In lower case. Empty if the key is not set.
    bool is_naval = false;
    std::optional<bool> has_fly_locomotor{};  ///< Empty if `Locomotor` is not set.
    bool has_jumpjet_locomotor = false;
    std::int32_t flight_level = -1;
    std::int32_t jumpjet_height = 500;
    bool is_balloon_hover = false;

    // As an attacker.
    std::int32_t land_targeting = 0;
    std::int32_t naval_targeting = 0;
    bool deploy_fire = false;
    std::int32_t deploy_fire_weapon = 1;
    std::int32_t turret_count = 0;
    std::int32_t weapon_count = 0;
    bool has_gunner = false;
    std::int32_t ifv_mode = 0;
    bool is_gattling = false;
    std::int32_t weapon_stages = 0;
    std::int32_t open_transport_weapon = -1;
    bool is_open_topped = false;
    bool is_natural = false;
    bool is_occupier = false;
    bool can_be_occupied = false;
    bool can_occupy_fire = false;
    bool is_hunter_seeker = false;
    bool deploy_to_fire = false;
    bool has_spawns = false;
    bool has_veteran_range_ability = false;
    bool has_elite_range_ability = false;
    std::int32_t no_ammo_weapon = -1;
    std::optional<std::int32_t> open_topped_range_bonus{};  ///< If empty, the global value applies.
    std::int32_t open_transport_range_bonus = 0;
    bool shares_range_modifiers = false;
    bool is_multi_weapon = false;
    bool has_forced_weapon = false;
    bool has_forced_anti_air_weapon = false;
    bool has_no_secondary_fallback = false;

    // As a target.
    std::string armor = "none";  ///< In lower case, and one that the game knows.
    bool is_underwater = false;
    bool is_organic = false;
    bool is_unnatural = false;
    bool is_drainable = false;
    bool can_c4 = true;
    bool is_resource_gatherer = false;
    bool is_resource_destination = false;
    bool is_overpowerable = false;
    bool is_immune_to_psionics = false;
    bool is_spawned = false;
    bool is_web_immune = false;
    bool has_shield = false;
    bool has_airstrike_rule = false;

    // As an obstacle.
    std::int32_t solid_height = 0;  ///< In cells. The reader replaces a negative value with the art's `Height`.
    std::int32_t solid_level = 1;
    bool is_gate = false;
    bool operator==(const TypeRules&) const = default;
};

/// The values in a section that `[AttachEffectTypes]` lists.
struct EffectRules {
    float range_multiplier = 1;
    float extra_range = 0;             ///< In cells.
    std::string allowed_weapons{};     ///< Comma-separated. Empty allows all.
    std::string disallowed_weapons{};  ///< Comma-separated.
    bool operator==(const EffectRules&) const = default;
};

}  // namespace leptoscope::westwood
