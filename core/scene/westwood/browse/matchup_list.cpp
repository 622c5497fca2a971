#include "core/scene/westwood/browse/matchup_list.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <utility>

#include "core/scene/westwood/browse/object_index.hpp"
#include "core/scene/westwood/formatting.hpp"
#include "core/scene/westwood/import/type_catalog.hpp"
#include "core/support/text.hpp"
#include "core/westwood/margin.hpp"

namespace leptoscope::westwood {
namespace {

constexpr int cell_decimal_count = 3;

std::string format_type(const TechnoType& type) {
    return type.display_name == type.name ? type.name : format_text("{} ({})", type.display_name, type.name);
}

bool is_unlimited(std::optional<Leptons> reach) { return reach && *reach >= max_offset; }

/// Empty unless both reaches are certain and finite.
std::optional<Leptons> find_exact_advantage(const MatchupPair& pair) {
    const auto is_exact = [](const Matchup& matchup) { return matchup.is_certain() && !is_unlimited(matchup.reach); };
    return is_exact(pair.attack) && is_exact(pair.response) ? pair.get_advantage() : std::nullopt;
}

bool has_side(const TechnoType& type, std::string_view side) {
    return std::ranges::any_of(type.owners, [&](const std::string& owner) {
        return convert_to_lowercase(owner) == convert_to_lowercase(side);
    });
}

}  // namespace

ReadoutStatus get_readout_status(MatchupOutcome outcome) {
    using enum MatchupOutcome;
    if (outcome == only_attacker_fires || outcome == attacker_outranges) return ReadoutStatus::good;
    if (outcome == only_defender_fires || outcome == defender_outranges) return ReadoutStatus::bad;
    return outcome == depends ? ReadoutStatus::unsure : ReadoutStatus::plain;
}

std::string format_reach(std::optional<Leptons> reach) {
    if (!reach) return {};
    return is_unlimited(reach) ? "Unlimited" : format_fixed(convert_to_cells(*reach), cell_decimal_count);
}

std::vector<std::string> list_sides(const TypeCatalog& catalog) {
    std::vector<std::string> sides;
    std::vector<std::string> lowercase_sides;
    for (const TechnoType& type : catalog.get_rules().types) {
        for (const std::string& owner : type.owners) {
            std::string lowercase_owner = convert_to_lowercase(owner);
            if (std::ranges::contains(lowercase_sides, lowercase_owner)) continue;
            lowercase_sides.push_back(std::move(lowercase_owner));
            sides.push_back(owner);
        }
    }
    return sides;
}

void MatchupList::update(const Scene& scene, const MatchupQuery& query) {
    const Document& document = scene.document;
    update(scene.imported.catalog, {document.game, document.extensions, document.rules, document.unknown_values},
           query);
}

void MatchupList::update(std::shared_ptr<const TypeCatalog> catalog, const CombatEnvironment& environment,
                         const MatchupQuery& query) {
    Input input{std::move(catalog), environment, query.options, query.is_buildable_only,
                query.includes_unarmed_defenders};
    if (input == input_ && query == query_) return;
    query_ = query;
    if (input != input_) {
        input_ = std::move(input);
        compute_table();
    }
    select_rows();
    sort_rows();
}

void MatchupList::compute_table() {
    std::multimap<std::string, const TechnoType*> types_by_label;
    for (const TechnoType& type : input_.catalog->get_rules().types) {
        if (type.is_buildable || !input_.is_buildable_only) {
            types_by_label.emplace(convert_to_lowercase(format_type(type)), &type);
        }
    }
    attackers_.clear();
    defenders_.clear();
    std::vector<SharedProfile> attacker_profiles;
    std::vector<SharedProfile> defender_profiles;
    for (const auto& [label, type] : types_by_label) {
        const Object& object = input_.catalog->get_object(*type);
        if (object.is_armed()) {
            attackers_.push_back(type);
            attacker_profiles.push_back(object.type);
        }
        if (object.is_armed() || input_.includes_unarmed_defenders) {
            defenders_.push_back(type);
            defender_profiles.push_back(object.type);
        }
    }
    table_ = compute_matchups(input_.environment, attacker_profiles, defender_profiles, input_.options);
}

void MatchupList::select_rows() {
    const auto filter_types = [&](const std::vector<const TechnoType*>& types, const TypeFilter& filter) {
        std::vector<std::uint32_t> indices;
        for (std::uint32_t index = 0; index < types.size(); ++index) {
            const TechnoType& type = *types[index];
            if ((filter.kind && type.kind != filter.kind) || (!filter.side.empty() && !has_side(type, filter.side))) {
                continue;
            }
            std::string keywords = format_type(type);
            for (const MountedWeapon& weapon : get_profile(type).weapons) keywords += " " + weapon.name;
            if (contains_all_words(keywords, filter.query)) indices.push_back(index);
        }
        return indices;
    };
    const std::vector<std::uint32_t> defender_indices = filter_types(defenders_, query_.defenders);
    pair_indices_.clear();
    for (const std::uint32_t attacker_index : filter_types(attackers_, query_.attackers)) {
        for (const std::uint32_t defender_index : defender_indices) {
            const auto pair_index = static_cast<std::uint32_t>(attacker_index * defenders_.size() + defender_index);
            if (!query_.outcome || table_.pairs[pair_index].get_outcome() == query_.outcome) {
                pair_indices_.push_back(pair_index);
            }
        }
    }
}

void MatchupList::sort_rows() {
    const MatchupColumn column = query_.sort_column;
    if (column == MatchupColumn::attacker && !query_.is_descending) return;

    std::map<std::string_view, std::int32_t> weapon_ranks;
    for (const TechnoType* type : attackers_) {
        for (const MountedWeapon& weapon : get_profile(*type).weapons) weapon_ranks.emplace(weapon.name, 0);
    }
    for (std::int32_t next_rank = 0; auto& [name, rank] : weapon_ranks) rank = next_rank++;

    using SortKey = std::optional<std::int32_t>;
    const auto rank_weapon = [&](const Matchup& matchup, const TechnoType& type) -> SortKey {
        const auto found = weapon_ranks.find(get_weapon_name(matchup, type));
        return found != weapon_ranks.end() ? SortKey(found->second) : std::nullopt;
    };
    const auto rank_length = [](std::optional<Leptons> length) {
        return length ? SortKey(length->value) : std::nullopt;
    };
    const auto compute_key = [&](std::size_t row) -> SortKey {
        const MatchupPair& pair = get_pair(row);
        switch (column) {
            case MatchupColumn::attacker:
                return pair_indices_[row] / defenders_.size();
            case MatchupColumn::defender:
                return pair_indices_[row] % defenders_.size();
            case MatchupColumn::outcome:
                return std::to_underlying(pair.get_outcome());
            case MatchupColumn::advantage:
                return rank_length(find_exact_advantage(pair));
            case MatchupColumn::attacker_weapon:
                return rank_weapon(pair.attack, get_attacker(row));
            case MatchupColumn::attacker_reach:
                return rank_length(pair.attack.reach);
            case MatchupColumn::defender_weapon:
                return rank_weapon(pair.response, get_defender(row));
            case MatchupColumn::defender_reach:
                return rank_length(pair.response.reach);
            case MatchupColumn::note:
                return std::to_underlying(pair.attack.gate);
        }
        std::unreachable();
    };

    // Rows without a value come last in either direction, and ties keep the order of attacker and then defender.
    std::vector<std::pair<std::int32_t, std::uint32_t>> keyed_indices;
    keyed_indices.reserve(size());
    for (std::size_t row = 0; row < size(); ++row) {
        const SortKey key = compute_key(row);
        keyed_indices.emplace_back(!key                   ? std::numeric_limits<std::int32_t>::max()
                                   : query_.is_descending ? -*key
                                                          : *key,
                                   pair_indices_[row]);
    }
    std::ranges::sort(keyed_indices);
    for (std::size_t row = 0; row < size(); ++row) pair_indices_[row] = keyed_indices[row].second;
}

const TechnoType& MatchupList::get_attacker(std::size_t row) const {
    return *attackers_[pair_indices_[row] / defenders_.size()];
}

const TechnoType& MatchupList::get_defender(std::size_t row) const {
    return *defenders_[pair_indices_[row] % defenders_.size()];
}

const TypeProfile& MatchupList::get_profile(const TechnoType& type) const {
    return *input_.catalog->get_object(type).type;
}

std::string_view MatchupList::get_weapon_name(const Matchup& matchup, const TechnoType& type) const {
    return matchup.weapon_index < 0 ? std::string_view{} : get_profile(type).weapons[matchup.weapon_index].name;
}

std::string MatchupList::format_note(const Matchup& matchup, const TechnoType& attacker,
                                     const TechnoType& target) const {
    if (!matchup.is_certain()) {
        return format_text("{} depends on {}.", attacker.name, format_dependencies(table_.get_dependencies(matchup)));
    }
    if (matchup.reach) return {};
    if (matchup.gate == Gate::none) {
        return format_text("{}: {} at every distance.", attacker.name, get_verdict_style(matchup.verdict).name);
    }
    return format_text(
        "{}: {}.", attacker.name,
        format_gate(matchup.gate, get_weapon_name(matchup, attacker), get_profile(attacker), get_profile(target)));
}

std::string MatchupList::format_cell(std::size_t row, MatchupColumn column) const {
    const MatchupPair& pair = get_pair(row);
    const TechnoType& attacker = get_attacker(row);
    const TechnoType& defender = get_defender(row);
    const auto format_certain_reach = [](const Matchup& matchup) {
        return matchup.is_certain() ? format_reach(matchup.reach) : "Depends";
    };
    switch (column) {
        case MatchupColumn::attacker:
            return format_type(attacker);
        case MatchupColumn::defender:
            return format_type(defender);
        case MatchupColumn::outcome:
            return std::string(matchup_outcome_titles[std::to_underlying(pair.get_outcome())]);
        case MatchupColumn::advantage:
            return format_reach(find_exact_advantage(pair));
        case MatchupColumn::attacker_weapon:
            return std::string(get_weapon_name(pair.attack, attacker));
        case MatchupColumn::attacker_reach:
            return format_certain_reach(pair.attack);
        case MatchupColumn::defender_weapon:
            return std::string(get_weapon_name(pair.response, defender));
        case MatchupColumn::defender_reach:
            return format_certain_reach(pair.response);
        case MatchupColumn::note: {
            const std::string attack = format_note(pair.attack, attacker, defender);
            const std::string response = format_note(pair.response, defender, attacker);
            return attack == response ? attack : std::string(trim_whitespace(attack + " " + response));
        }
    }
    std::unreachable();
}

Table MatchupList::build_table() const {
    Table table{.title = "Matchups", .header = {matchup_column_titles.begin(), matchup_column_titles.end()}};
    table.rows.resize(size());
    for (std::size_t row = 0; row < size(); ++row) {
        for (std::size_t column = 0; column < matchup_column_titles.size(); ++column) {
            table.rows[row].push_back(format_cell(row, static_cast<MatchupColumn>(column)));
        }
    }
    return table;
}

}  // namespace leptoscope::westwood
