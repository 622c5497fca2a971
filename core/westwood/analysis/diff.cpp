#include "core/westwood/analysis/diff.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "core/westwood/combat/combat_model.hpp"
#include "core/westwood/files/mod.hpp"

namespace leptoscope::westwood {
namespace {

/// The types that both versions have, at equal indices.
struct TypeLists {
    std::vector<SharedProfile> before;
    std::vector<SharedProfile> after;

    std::size_t get_size() const { return after.size(); }
    void append_type(const TypeLists& source, std::size_t index) {
        before.push_back(source.before[index]);
        after.push_back(source.after[index]);
    }
};

TypeLists match_types(const CombatModel& before, const CombatModel& after, ModDiff& diff) {
    std::map<std::pair<TechnoKind, std::string>, const SharedProfile*> unmatched_types;
    const auto get_identity = [](const SharedProfile& type) {
        return std::pair(type->kind, convert_to_lowercase(type->name));
    };
    for (const SharedProfile& type : before.get_types()) unmatched_types.emplace(get_identity(type), &type);
    TypeLists types;
    for (const SharedProfile& type : after.get_types()) {
        if (const auto match = unmatched_types.extract(get_identity(type))) {
            types.before.push_back(*match.mapped());
            types.after.push_back(type);
        } else {
            diff.added_types.push_back(type->name);
        }
    }
    for (const auto& [identity, type] : unmatched_types) diff.removed_types.push_back((*type)->name);
    return types;
}

bool has_same_rules(const CombatEnvironment& before, const CombatEnvironment& after) {
    return before.game == after.game && before.extensions == after.extensions && before.rules == after.rules &&
           before.unknown_values == after.unknown_values;
}

const MountedWeapon* get_weapon(const TypeProfile& type, const Matchup& matchup) {
    return matchup.weapon_index >= 0 ? &type.weapons[static_cast<std::size_t>(matchup.weapon_index)] : nullptr;
}

/// A pair's attack in both versions.
struct AttackVersions {
    const TypeProfile& old_attacker;
    const TypeProfile& new_attacker;
    const MatchupPair& before;
    const MatchupPair& after;

    static MatchupVersion create_version(const TypeProfile& attacker, const MatchupPair& pair) {
        const MountedWeapon* weapon = get_weapon(attacker, pair.attack);
        return {pair.get_outcome(), weapon ? weapon->name : "", pair.attack.get_reason(), pair.attack.reach,
                pair.attack.is_certain()};
    }

    bool has_changed() const {
        const Matchup& old_attack = before.attack;
        const Matchup& new_attack = after.attack;
        if (old_attack.reach != new_attack.reach || old_attack.min_reach != new_attack.min_reach ||
            old_attack.max_reach != new_attack.max_reach)
            return true;
        if (!new_attack.reach) return false;
        return get_weapon(old_attacker, old_attack)->name != get_weapon(new_attacker, new_attack)->name;
    }
};

class MatchupComparison {
public:
    MatchupComparison(const CombatEnvironment& before, const CombatEnvironment& after, ModDiff& diff)
        : before_(before), after_(after), diff_(diff) {}

    void compare_types(const TypeLists& types) {
        const bool have_rules_changed = !has_same_rules(before_, after_);
        TypeLists changed_types;
        TypeLists changed_attackers;
        TypeLists unchanged_attackers;
        for (std::size_t index = 0; index < types.get_size(); ++index) {
            const bool has_changed = have_rules_changed || types.before[index] != types.after[index];
            if (has_changed) changed_types.append_type(types, index);
            if (!types.before[index]->weapons.empty() || !types.after[index]->weapons.empty())
                (has_changed ? changed_attackers : unchanged_attackers).append_type(types, index);
        }
        compare_in_batches(changed_attackers, types);
        compare_in_batches(unchanged_attackers, changed_types);
        diff_.matchups.append_range(std::move(unflipped_changes_));
    }

private:
    struct Tables {
        MatchupTable before;
        MatchupTable after;
    };

    Tables compute_tables(const TypeLists& attackers, const TypeLists& defenders, const MatchupOptions& options) const {
        return {compute_matchups(before_, attackers.before, defenders.before, options),
                compute_matchups(after_, attackers.after, defenders.after, options)};
    }

    /// Batches bound the memory that the tables take.
    void compare_in_batches(const TypeLists& attackers, const TypeLists& defenders) {
        constexpr std::size_t max_pair_count = 100'000;
        if (defenders.get_size() == 0) return;
        TypeLists batch;
        for (std::size_t index = 0; index < attackers.get_size(); ++index) {
            batch.append_type(attackers, index);
            if (batch.get_size() * defenders.get_size() >= max_pair_count || index + 1 == attackers.get_size())
                compare_batch(std::exchange(batch, {}), defenders);
        }
    }

    void compare_batch(const TypeLists& attackers, const TypeLists& defenders) {
        const Tables rookie = compute_tables(attackers, defenders, {});
        const Tables elite =
            compute_tables(attackers, defenders, {.is_attacker_elite = true, .is_defender_elite = true});
        for (std::size_t row = 0; row < attackers.get_size(); ++row) {
            const TypeProfile& attacker = *attackers.after[row];
            std::vector<bool> is_selected(attacker.weapons.size());
            for (std::size_t column = 0; column < defenders.get_size(); ++column) {
                const std::string& defender = defenders.after[column]->name;
                const std::optional<MatchupChange> change = find_change(rookie, attackers, row, column, defender);
                std::optional<MatchupChange> elite_change = find_change(elite, attackers, row, column, defender);
                if (change) add_change(*change);
                if (elite_change &&
                    (!change || change->before != elite_change->before || change->after != elite_change->after)) {
                    elite_change->is_elite = true;
                    add_change(std::move(*elite_change));
                }
                for (const Tables* tables : {&rookie, &elite}) {
                    const std::int16_t weapon_index = tables->after.get_pair(row, column).attack.weapon_index;
                    if (weapon_index >= 0) is_selected[static_cast<std::size_t>(weapon_index)] = true;
                }
            }
            for (std::size_t index = 0; index < attacker.weapons.size(); ++index) {
                const MountedWeapon& weapon = attacker.weapons[index];
                const MountedWeapon* old_weapon = attackers.before[row]->find_weapon(weapon.slot);
                if (!is_selected[index] && (old_weapon == nullptr || *old_weapon != weapon))
                    compare_slot(attackers, row, defenders, weapon.slot);
            }
            for (const MountedWeapon& weapon : attackers.before[row]->weapons) {
                const bool is_default_slot = weapon.slot == "Primary" || weapon.slot.starts_with("Elite");
                if (!is_default_slot && attacker.find_weapon(weapon.slot) == nullptr)
                    compare_slot(attackers, row, defenders, weapon.slot);
            }
        }
    }

    void compare_slot(const TypeLists& attackers, std::size_t row, const TypeLists& defenders,
                      const std::string& slot) {
        if (slot == alternative_slot) return;
        TypeLists attacker;
        attacker.append_type(attackers, row);
        const Tables tables = compute_tables(attacker, defenders, {.forced_slot = slot});
        for (std::size_t column = 0; column < defenders.get_size(); ++column) {
            std::optional<MatchupChange> change =
                find_change(tables, attacker, 0, column, defenders.after[column]->name);
            if (!change) continue;
            change->forced_slot = slot;
            add_change(std::move(*change));
        }
    }

    static std::optional<MatchupChange> find_change(const Tables& tables, const TypeLists& attackers, std::size_t row,
                                                    std::size_t column, const std::string& defender) {
        const AttackVersions attack{*attackers.before[row], *attackers.after[row], tables.before.get_pair(row, column),
                                    tables.after.get_pair(row, column)};
        if (!attack.has_changed()) return std::nullopt;
        return MatchupChange{.attacker = attack.new_attacker.name,
                             .defender = defender,
                             .before = AttackVersions::create_version(attack.old_attacker, attack.before),
                             .after = AttackVersions::create_version(attack.new_attacker, attack.after)};
    }

    void add_change(MatchupChange change) {
        std::vector<MatchupChange>& changes = change.is_flipped() ? diff_.matchups : unflipped_changes_;
        if (changes.size() < max_matchup_changes) {
            changes.push_back(std::move(change));
        } else {
            ++diff_.omitted_matchup_count;
        }
    }

    const CombatEnvironment& before_;
    const CombatEnvironment& after_;
    ModDiff& diff_;
    std::vector<MatchupChange> unflipped_changes_;
};

/// What identifies a diagnostic when lines have moved, or the mod is in another directory.
std::string get_diagnostic_identity(const Diagnostic& diagnostic) {
    const std::string_view path = diagnostic.source.file;
    std::string identity =
        format_text("{} {} {}", get_code_name(diagnostic.code), path.substr(path.rfind('/') + 1), diagnostic.message);
    constexpr std::string_view line_prefix = "line ";
    for (std::size_t start = identity.find(line_prefix); start != std::string::npos;
         start = identity.find(line_prefix, start)) {
        start += line_prefix.size();
        identity.erase(start, std::min(identity.find_first_not_of("0123456789", start), identity.size()) - start);
    }
    return identity;
}

std::vector<NewDiagnostic> find_new_diagnostics(const Mod& before, const Mod& after) {
    std::map<std::string, int> old_counts;
    for (const Diagnostic& diagnostic : before.diagnostics.get_all()) ++old_counts[get_diagnostic_identity(diagnostic)];
    std::vector<NewDiagnostic> diagnostics;
    for (const Diagnostic& diagnostic : after.diagnostics.get_all()) {
        if (old_counts[get_diagnostic_identity(diagnostic)]-- > 0) continue;
        diagnostics.push_back({std::string(diagnostic.source.file), diagnostic.source.line,
                               std::string(get_severity_name(get_severity(diagnostic.code))),
                               std::string(get_code_name(diagnostic.code)), diagnostic.message});
    }
    return diagnostics;
}

/// The first armed vehicle that drives on land, and the first type that flies.
std::vector<std::string> select_coverage_targets(const CombatEnvironment& environment, const TypeLists& types) {
    std::vector<std::string> names;
    for (const bool is_airborne : {false, true}) {
        const auto get_suitability = [&](const SharedProfile& type) {
            const bool flies = get_cruising_altitude(environment.game, environment.rules, *type) >= airborne_altitude;
            if (flies != is_airborne || type->kind == TechnoKind::building || type->rules.is_naval) return 0;
            return 1 + (type->weapons.empty() ? 0 : 1) + (type->kind == TechnoKind::infantry ? 0 : 2);
        };
        const auto type = std::ranges::max_element(types.after, {}, get_suitability);
        if (type != types.after.end() && get_suitability(*type) > 0) names.push_back((*type)->name);
    }
    return names;
}

std::vector<CoverageDifference> find_coverage_differences(const Mod& before, const Mod& after,
                                                          const CombatModel& old_model, const CombatModel& new_model,
                                                          const TypeLists& types) {
    std::vector<std::string> owners;
    for (const Mod* mod : {&after, &before}) {
        for (const MapHouse& house : mod->map->houses) {
            if (!std::ranges::contains(owners, house.name)) owners.push_back(house.name);
        }
    }
    const std::vector<std::string> targets = select_coverage_targets(new_model.get_environment(), types);
    std::vector<CoverageDifference> differences;
    for (const std::string& target : targets) {
        const Party old_target = *old_model.create_party(TypeParty{target});
        const Party new_target = *new_model.create_party(TypeParty{target});
        for (const std::string& owner : owners) {
            const std::vector<Party> old_defenders =
                old_model.select_map_objects({&owner, 1}).value_or(std::vector<Party>{});
            const std::vector<Party> new_defenders =
                new_model.select_map_objects({&owner, 1}).value_or(std::vector<Party>{});
            if (old_defenders.empty() && new_defenders.empty()) continue;
            if (old_defenders == new_defenders && old_target == new_target &&
                old_model.get_environment() == new_model.get_environment())
                continue;
            const std::vector<CoverageChange> changes =
                compare_coverage(compute_coverage(old_model.get_environment(), old_defenders, old_target),
                                 compute_coverage(new_model.get_environment(), new_defenders, new_target));
            const auto count_cells = [&](CoverageChange change) {
                return static_cast<std::int32_t>(std::ranges::count(changes, change));
            };
            if (std::cmp_equal(count_cells(CoverageChange::none), changes.size())) continue;
            differences.push_back({owner, target, count_cells(CoverageChange::gained),
                                   count_cells(CoverageChange::lost), count_cells(CoverageChange::uncertain)});
        }
    }
    return differences;
}

}  // namespace

ModDiff diff_mods(const Mod& before, const Mod& after) {
    ModDiff diff{.values = diff_values(before, after), .diagnostics = find_new_diagnostics(before, after)};
    const CombatModel old_model(before);
    const CombatModel new_model(after);
    const TypeLists types = match_types(old_model, new_model, diff);
    MatchupComparison(old_model.get_environment(), new_model.get_environment(), diff).compare_types(types);
    if (before.map && after.map) diff.coverage = find_coverage_differences(before, after, old_model, new_model, types);
    return diff;
}

}  // namespace leptoscope::westwood
