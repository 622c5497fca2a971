// The game's choice of a weapon slot, and the gates that it then tests. Neither reads a distance, except that Tiberian
// Sun prefers a weapon that is in range.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/westwood/combat/shot_scenario.hpp"

namespace leptoscope::westwood {

/// All that the choice and the gates read of the two positions.
struct TargetSituation {
    /// One more than the greatest `get_index`.
    static constexpr std::size_t count = 48;

    LandType land = LandType::clear;  ///< `clear`, `beach` or `water`.
    bool is_airborne = false;
    bool is_in_bridge_cell = false;
    bool is_on_deck = false;
    /// Both cells have a bridge, exactly one party is on the deck, and the attacker is not airborne.
    bool is_deck_between = false;

    bool operator==(const TargetSituation&) const = default;
    constexpr std::size_t get_index() const {
        const std::size_t land_index = land == LandType::clear ? 0 : land == LandType::beach ? 1 : 2;
        return land_index * 16 + is_airborne * 8U + is_in_bridge_cell * 4U + is_on_deck * 2U + is_deck_between;
    }
    constexpr bool is_on_water() const { return !is_airborne && !is_on_deck && is_wet(land); }
    constexpr bool is_on_land() const { return !is_airborne && !is_on_water(); }
};

constexpr TargetSituation get_target_situation(const Combatant& attacker, const Combatant& target) {
    return {is_wet(target.land) ? target.land : LandType::clear, target.is_airborne, target.is_in_bridge_cell,
            target.on_deck,
            attacker.is_in_bridge_cell && target.is_in_bridge_cell && attacker.on_deck != target.on_deck &&
                !attacker.is_airborne};
}

/// A slot that the game may select, and the result of its gates.
struct FiringOption {
    std::string slot{};
    const MountedWeapon* weapon = nullptr;  ///< Into the scenario. Null if the slot is empty.
    ChoiceRule rule = ChoiceRule::default_slot;
    Gate gate = Gate::none;
    double verses = 1;
    std::int32_t score = 0;  ///< Tiberian Sun's, before it is doubled for a target in range.
    /// Further gates that could refuse the shot.
    std::vector<Dependency> open_gates{};
    std::size_t gun_index = 0;  ///< Set by `PreparedShot`, if `weapon` is not null.
};

struct FiringPlan {
    FiringOption first{};
    /// The secondary, if in Tiberian Sun the choice depends on which weapons are in range.
    std::optional<FiringOption> second{};
    /// Set if the selected weapon could be any, which leaves the verdict open at every distance.
    std::optional<Dependency> unknown_weapon{};

    bool selects_second(bool is_first_in_range, bool is_second_in_range) const {
        return second && std::int64_t{second->score} * (is_second_in_range ? 2 : 1) >
                             std::int64_t{first.score} * (is_first_in_range ? 2 : 1);
    }
};

FiringPlan create_firing_plan(const ShotScenario& scenario, const TargetSituation& situation);

}  // namespace leptoscope::westwood
