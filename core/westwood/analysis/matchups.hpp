// Each type against each other on open ground: the weapon that the game selects, and its exact reach.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/westwood/combat/shot.hpp"

namespace leptoscope::westwood {

/// Flying types are at their cruising altitude, ships are on water and `Underwater` types are submerged.
struct MatchupOptions {
    bool is_attacker_elite = false;
    bool is_defender_elite = false;
    /// The attacker's level less the defender's, from -14 to 14.
    std::int32_t height_difference = 0;
    /// A slot key that replaces the game's choice for the attackers. If empty, that choice applies.
    std::string forced_slot{};
    bool operator==(const MatchupOptions&) const = default;
};

inline constexpr Leptons no_reach{-1};

/// One direction of a pair.
struct Matchup {
    /// The greatest X offset, centre to centre, at which the shot is allowed; `max_offset` if unlimited. Empty if there
    /// is none. This and the next three take every unknown at its nominal value.
    std::optional<Leptons> reach{};
    /// Into the firing type's `weapons`, or -1 for an empty slot.
    std::int16_t weapon_index = -1;
    Gate gate = Gate::none;
    /// If no gate refuses and `reach` is empty, the range rule that refuses every distance.
    Verdict verdict = Verdict::ok;
    /// For `MatchupTable::get_dependencies`. 0 if `reach` depends on nothing.
    std::uint32_t dependency_list_index = 0;
    /// The least and the greatest reach for any value of the unknowns. `no_reach` means that it cannot fire.
    Leptons min_reach = no_reach;
    Leptons max_reach = no_reach;

    bool operator==(const Matchup&) const = default;
    bool is_certain() const { return dependency_list_index == 0; }
    /// "ok", the gate's key or the range verdict's key.
    std::string_view get_reason() const;
};

enum class MatchupOutcome : std::uint8_t {
    neither_fires,
    only_attacker_fires,
    only_defender_fires,
    attacker_outranges,
    defender_outranges,
    equal_reach,
    depends,
};

/// The enumerator's name, as the module and CSV files spell it.
std::string_view get_key(MatchupOutcome outcome);

struct MatchupPair {
    Matchup attack{};
    Matchup response{};

    /// `depends` only if the unknowns could change the outcome, and not just a reach.
    MatchupOutcome get_outcome() const;
    /// The attacker's reach less the defender's, if both can fire.
    std::optional<Leptons> get_advantage() const;
};

struct MatchupTable {
    std::size_t attacker_count = 0;
    std::size_t defender_count = 0;
    std::vector<MatchupPair> pairs{};  ///< One row for each attacker.
    std::vector<std::vector<Dependency>> dependency_lists{{}};

    const MatchupPair& get_pair(std::size_t attacker_index, std::size_t defender_index) const {
        return pairs[attacker_index * defender_count + defender_index];
    }
    const std::vector<Dependency>& get_dependencies(const Matchup& matchup) const {
        return dependency_lists[matchup.dependency_list_index];
    }
};

/// The environment's terrain and structures are ignored.
MatchupTable compute_matchups(const CombatEnvironment& environment, std::span<const SharedProfile> attackers,
                              std::span<const SharedProfile> defenders, const MatchupOptions& options = {});

/// A scene in which `evaluate_shot` gives a pair's verdicts.
struct MatchupScene {
    Terrain terrain{};
    Party attacker{};
    Party defender{};
};

/// The defender's centre is `distance` east of the attacker's; `distance` is clamped to what a terrain can hold.
MatchupScene create_matchup_scene(const CombatEnvironment& environment, const SharedProfile& attacker,
                                  const SharedProfile& defender, const MatchupOptions& options, Leptons distance);

}  // namespace leptoscope::westwood
