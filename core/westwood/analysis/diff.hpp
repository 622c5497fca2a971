// What changed in outcomes between two versions of a mod. Types, weapons and keys are matched by name.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/westwood/analysis/matchups.hpp"

namespace leptoscope::westwood {

struct Mod;

/// One version of a value. `file` is empty if no file sets it.
struct ValueVersion {
    std::string text{};
    std::string file{};
    int line = 0;
};

struct ValueChange {
    std::string section{};
    std::string key{};  ///< Empty if the whole section was added or removed.
    ValueVersion before{};
    ValueVersion after{};
};

struct MatchupVersion {
    MatchupOutcome outcome = MatchupOutcome::neither_fires;
    std::string weapon_name{};
    std::string_view reason{};  ///< See `Matchup::get_reason`.
    std::optional<Leptons> reach{};
    bool is_certain = true;
    bool operator==(const MatchupVersion&) const = default;
};

/// A change in `attacker`'s shot at `defender`.
struct MatchupChange {
    std::string attacker{};
    std::string defender{};
    bool is_elite = false;  ///< Only the pair of elite objects changed in this way.
    /// Set for a slot that only a state selects, such as a gunner's mode or being deployed.
    std::string forced_slot{};
    MatchupVersion before{};
    MatchupVersion after{};

    /// Whether it changed who can fire or who outranges whom.
    bool is_flipped() const { return before.outcome != after.outcome; }
};

struct NewDiagnostic {
    std::string file{};
    int line = 0;
    std::string severity{};
    std::string code{};
    std::string message{};
};

/// Cells of the map that one owner's objects definitely cover against `target`, one of the mod's types.
struct CoverageDifference {
    std::string owner{};
    std::string target{};
    std::int32_t gained_cell_count = 0;
    std::int32_t lost_cell_count = 0;
    std::int32_t uncertain_cell_count = 0;
};

/// The limit on the flipped changes that a diff lists, and separately on the others.
inline constexpr std::size_t max_matchup_changes = 50'000;

struct ModDiff {
    std::vector<ValueChange> values{};
    std::vector<MatchupChange> matchups{};  ///< The flipped ones first.
    std::vector<NewDiagnostic> diagnostics{};
    std::vector<CoverageDifference> coverage{};  ///< Against a typical ground type and a typical flying type.
    std::size_t omitted_matchup_count = 0;       ///< See `max_matchup_changes`.
    std::vector<std::string> added_types{};
    std::vector<std::string> removed_types{};

    bool has_outcome_change() const {
        return !matchups.empty() || !coverage.empty() || !added_types.empty() || !removed_types.empty();
    }
};

/// The part of `diff_mods` that compares the rules' values.
std::vector<ValueChange> diff_values(const Mod& before, const Mod& after);

ModDiff diff_mods(const Mod& before, const Mod& after);

}  // namespace leptoscope::westwood
