#include "core/scene/westwood/browse/diff_tables.hpp"

#include <algorithm>
#include <utility>

#include "core/scene/westwood/browse/matchup_list.hpp"
#include "core/support/text.hpp"
#include "core/westwood/files/source.hpp"

namespace leptoscope::westwood {
namespace {

std::string format_outcome(const MatchupVersion& version) {
    return std::string(matchup_outcome_titles[std::to_underlying(version.outcome)]);
}

std::string format_shot(const MatchupVersion& version) {
    if (version.weapon_name.empty()) return version.is_certain ? "No weapon" : "Depends";
    if (!version.is_certain) return format_text("{}: depends", version.weapon_name);
    if (!version.reach) return format_text("{}: cannot fire ({})", version.weapon_name, version.reason);
    return format_text("{}: {}", version.weapon_name, format_reach(version.reach));
}

}  // namespace

std::string format_diff_summary(const ModDiff& diff) {
    const auto flipped_count = std::ranges::count_if(diff.matchups, &MatchupChange::is_flipped);
    const auto unflipped_count = std::ssize(diff.matchups) - flipped_count;
    std::string summary = format_text("{} changed, {} flipped", format_count(std::ssize(diff.values), "value"),
                                      format_count(flipped_count, "matchup"));
    if (unflipped_count > 0) summary += format_text(", {} changed without flipping", unflipped_count);
    if (diff.omitted_matchup_count > 0)
        summary += format_text(", {} more changes not listed", diff.omitted_matchup_count);
    if (!diff.added_types.empty())
        summary += format_text(", {} added", format_count(std::ssize(diff.added_types), "type"));
    if (!diff.removed_types.empty()) {
        summary += format_text(", {} removed", format_count(std::ssize(diff.removed_types), "type"));
    }
    if (!diff.diagnostics.empty()) summary += ", " + format_count(std::ssize(diff.diagnostics), "new diagnostic");
    return summary;
}

Table build_matchup_change_table(const ModDiff& diff) {
    Table table{"Matchup changes",
                {"Attacker", "Defender", "Flipped", "Outcome before", "Outcome now", "Reach before", "Reach now"}};
    for (const MatchupChange& change : diff.matchups) {
        const std::string rank = change.is_elite ? " (elite)" : "";
        const std::string slot = change.forced_slot.empty() ? "" : " with " + change.forced_slot;
        table.rows.push_back({format_text("{}{}{}", change.attacker, rank, slot), change.defender + rank,
                              change.is_flipped() ? "Yes" : "No", format_outcome(change.before),
                              format_outcome(change.after), format_shot(change.before), format_shot(change.after)});
    }
    return table;
}

Table build_value_change_table(const ModDiff& diff) {
    Table table{"Value changes", {"Section", "Key", "Before", "Now", "Set in"}};
    for (const ValueChange& change : diff.values) {
        const ValueVersion& version = change.after.file.empty() ? change.before : change.after;
        const std::string source = format_source({version.file, version.line});
        table.rows.push_back({change.section, change.key, change.before.text, change.after.text,
                              change.after.file.empty() && !source.empty() ? "Was in " + source : source});
    }
    for (const std::string& type : diff.added_types) table.rows.push_back({type, "", "Not listed", "Listed", ""});
    for (const std::string& type : diff.removed_types) table.rows.push_back({type, "", "Listed", "Not listed", ""});
    return table;
}

Table build_new_diagnostic_table(const ModDiff& diff) {
    Table table{"New diagnostics", {"Severity", "Source", "Message", "Code"}};
    for (const NewDiagnostic& diagnostic : diff.diagnostics) {
        table.rows.push_back({diagnostic.severity, format_source({diagnostic.file, diagnostic.line}),
                              diagnostic.message, diagnostic.code});
    }
    return table;
}

Table build_coverage_change_table(const ModDiff& diff) {
    Table table{"Coverage changes", {"Owner", "Target", "Cells gained", "Cells lost", "Cells that depend"}};
    for (const CoverageDifference& change : diff.coverage) {
        table.rows.push_back({change.owner, change.target, format_text("{}", change.gained_cell_count),
                              format_text("{}", change.lost_cell_count),
                              format_text("{}", change.uncertain_cell_count)});
    }
    return table;
}

}  // namespace leptoscope::westwood
