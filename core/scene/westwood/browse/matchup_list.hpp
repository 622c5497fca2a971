// The matchups of a mod's types as the rows of a table, filtered and sorted. A row's text is formatted on demand.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/scene/results/readout.hpp"
#include "core/scene/westwood/scene.hpp"
#include "core/westwood/analysis/matchups.hpp"

namespace leptoscope::westwood {

struct TechnoType;

enum class MatchupColumn : std::uint8_t {
    attacker,
    defender,
    outcome,
    advantage,
    attacker_weapon,
    attacker_reach,
    defender_weapon,
    defender_reach,
    note,
};
inline constexpr std::array<std::string_view, 9> matchup_column_titles{
    "Attacker",         "Defender",          "Outcome",          "By cells", "Attacker's weapon",
    "Attacker's reach", "Defender's weapon", "Defender's reach", "Why"};

/// Indexed by `MatchupOutcome`.
inline constexpr std::array<std::string_view, 7> matchup_outcome_titles{"Neither can fire",
                                                                        "Only attacker fires",
                                                                        "Only defender fires",
                                                                        "Attacker outranges",
                                                                        "Defender outranges",
                                                                        "Equal reach",
                                                                        "Depends"};

ReadoutStatus get_readout_status(MatchupOutcome outcome);
/// In cells, to three decimals. An empty `reach` gives an empty string.
std::string format_reach(std::optional<Leptons> reach);

struct TypeFilter {
    std::string query{};  ///< Words of the type's name, display name or weapons.
    std::string side{};   ///< One of `list_sides`, or empty for all.
    std::optional<TechnoKind> kind{};
    bool operator==(const TypeFilter&) const = default;
};

struct MatchupQuery {
    MatchupOptions options{};
    bool is_buildable_only = true;
    bool includes_unarmed_defenders = false;
    TypeFilter attackers{};
    TypeFilter defenders{};
    std::optional<MatchupOutcome> outcome{};
    MatchupColumn sort_column = MatchupColumn::attacker;
    bool is_descending = false;
    bool operator==(const MatchupQuery&) const = default;
};

/// Returns the distinct names in the types' `Owner` keys, in order of first use.
std::vector<std::string> list_sides(const TypeCatalog& catalog);

class MatchupList {
public:
    /// Matchups are computed again only if `catalog`, `environment` or one of `query`'s first three members has
    /// changed.
    void update(std::shared_ptr<const TypeCatalog> catalog, const CombatEnvironment& environment,
                const MatchupQuery& query);
    /// Uses the document's global rules. `scene` must have imported files.
    void update(const Scene& scene, const MatchupQuery& query);

    std::size_t size() const { return pair_indices_.size(); }
    const TechnoType& get_attacker(std::size_t row) const;
    const TechnoType& get_defender(std::size_t row) const;
    const MatchupPair& get_pair(std::size_t row) const { return table_.pairs[pair_indices_[row]]; }
    /// `type` is the one that fires in `matchup`. Empty for an empty slot.
    std::string_view get_weapon_name(const Matchup& matchup, const TechnoType& type) const;
    const std::vector<Dependency>& get_dependencies(const Matchup& matchup) const {
        return table_.get_dependencies(matchup);
    }
    std::string format_cell(std::size_t row, MatchupColumn column) const;
    /// Every row, in order, for export.
    Table build_table() const;

private:
    struct Input {
        std::shared_ptr<const TypeCatalog> catalog{};
        CombatEnvironment environment{};
        MatchupOptions options{};
        bool is_buildable_only = true;
        bool includes_unarmed_defenders = false;
        bool operator==(const Input&) const = default;
    };

    void compute_table();
    void select_rows();
    void sort_rows();
    const TypeProfile& get_profile(const TechnoType& type) const;
    std::string format_note(const Matchup& matchup, const TechnoType& attacker, const TechnoType& target) const;

    Input input_;
    MatchupQuery query_;
    /// Both are sorted by display name.
    std::vector<const TechnoType*> attackers_;
    std::vector<const TechnoType*> defenders_;
    MatchupTable table_;
    /// Into `table_.pairs`, one for each row.
    std::vector<std::uint32_t> pair_indices_;
};

}  // namespace leptoscope::westwood
