// The ways in which the unknowns of one pair could be resolved: values that the files do not settle, states that the
// user has not given, and extension keys whose effect is not fully known. Unknowns of the terrain are in variants.hpp.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/westwood/combat/shot.hpp"

namespace leptoscope::westwood {

/// One value for each unknown. The parties' X and Y are not read.
struct ShotScenario {
    Game game;
    Extensions extensions;
    RangeRules rules;
    Party attacker;
    Party target;

    /// Replaces the game's choice, as a key that is not modelled could.
    std::optional<std::int32_t> overriding_slot_index{};
    /// Phobos documents ExtraRange keys on weapons, and a restriction to close combat, but reads neither.
    bool uses_weapon_extra_ranges = false;
    bool drops_target_moving_range = false;
    /// Its multiplier is not read.
    PromotionBonus promotion{};

    /// Set if there are too many unknowns to try, so that this one stands for them and leaves the verdict open.
    std::optional<Dependency> untried_unknown{};
    /// The unknowns that do not have their nominal value.
    std::vector<Dependency> changes{};

    bool has_extension(Extension extension) const { return extensions.is_active(extension, game); }
    bool is_attacker_promoted() const;
    /// The key of the ordinary slot number `index` of `type`, counting from 0.
    std::string get_slot_key(const TypeProfile& type, std::int32_t index) const;
    Gun create_gun(const MountedWeapon& weapon) const;
};

/// The nominal scenario is first. Every combination is listed if there are few. Otherwise each unknown is varied alone,
/// from the nominal scenario and from the one that is least likely to refuse the shot.
std::vector<ShotScenario> enumerate_scenarios(const CombatEnvironment& environment, const Party& attacker,
                                              const Party& target);

Dependency create_dependency(const UnknownValue& unknown);

}  // namespace leptoscope::westwood
