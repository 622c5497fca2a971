// Whether the rules allow a shot: the game's choice of weapon, its gates, and then range. Reloading, ammunition, power,
// shroud and facing are not considered.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/westwood/combat/party.hpp"
#include "core/westwood/ruling.hpp"

namespace leptoscope::westwood {

/// The first test that refuses a shot at any distance.
enum class Gate : std::uint8_t {
    none,
    garrison,
    unnatural,
    no_weapon,
    can_target,
    immune,
    bunker,
    transport,
    not_aa,
    not_ag,
    aa_only,
    naval,
    land,
    torpedo,
    verses,
    deck,
};

/// The enumerator's name, as the module and CSV files spell it.
std::string_view get_key(Gate gate);

/// The rule that selected the slot.
enum class ChoiceRule : std::uint8_t {
    default_slot,
    forced,
    deploy_fire,
    turret_mode,
    occupant,
    occupant_side,
    single_weapon,
    open_transport,
    gattling_stage,
    airstrike,
    locomotor,
    drain,
    overpower,
    can_target,
    verses,
    naval_targeting,
    land_targeting,
    anti_air,
    score,
    web,
};

/// An unknown that changes a verdict.
struct Dependency {
    enum class Kind : std::uint8_t {
        geometry,      ///< `name` is the key of an `UncertaintyInfo`: "slope".
        state,         ///< `name` is "submerged", "soviet_occupant" or "occupant".
        effect,        ///< `name` is the effect's.
        rules_key,     ///< `name` is an INI key whose effect depends on the state of play, or is not modelled.
        missing_file,  ///< For this and the rest, `name` is the `UnknownValue`'s.
        missing_section,
        unreadable_value,
        ambiguous_repeat,
    };
    Kind kind = Kind::geometry;
    std::string name{};
    /// The `json_key` of the `PartyState` member with which the user can settle it, if there is one.
    std::string_view state_key{};
    bool operator==(const Dependency&) const = default;
};

/// The verdict with its calculation. Members after `range_dependencies` take every unknown at its nominal value.
struct ShotEvaluation {
    std::optional<bool> can_fire{};  ///< Empty if and only if `dependencies` is not.
    std::optional<bool> in_range{};  ///< Of the selected weapon, and false if there is none.
    std::vector<Dependency> dependencies{};
    std::vector<Dependency> range_dependencies{};  ///< Those of `in_range`.

    std::string slot{};  ///< The selected slot's key.
    ChoiceRule choice_rule = ChoiceRule::default_slot;
    std::string weapon_name{};
    Gate gate = Gate::none;
    double verses = 1;  ///< The selected weapon's multiplier against the target's armour.
    /// Empty if the slot is. Otherwise `rule_on` with this gun gives `range`.
    std::optional<Gun> gun{};
    RangeEvaluation range{};
    std::optional<Leptons> margin{};
    std::vector<std::string> unrecognized_range_keys{};

    /// "ok", the gate's key or the range verdict's key.
    std::string_view get_reason() const;
};

ShotEvaluation evaluate_shot(const CombatEnvironment& environment, const Party& attacker, const Party& target);

/// A noun phrase to follow "depends on": "the missing stock.ini".
std::string format_dependency(const Dependency& dependency);
/// Joins the phrases with commas and "and".
std::string format_dependencies(const std::vector<Dependency>& dependencies);
/// A clause to follow "Cannot fire: ", such as "120mm has no AA". `gate` must not be `Gate::none`.
std::string format_gate(Gate gate, std::string_view weapon_name, const TypeProfile& attacker,
                        const TypeProfile& target);
/// A sentence that says why the slot was selected.
std::string_view get_description(ChoiceRule rule);
/// A sentence on Verses of 1% or 2%, which restrict automatic targeting only. Empty for other values.
std::string_view get_verses_note(Game game, double verses);

}  // namespace leptoscope::westwood
