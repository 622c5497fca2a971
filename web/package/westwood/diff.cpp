// The differences in outcomes between two loaded mods.
#include "core/scene/westwood/browse/diff_tables.hpp"
#include "web/package/cli/tables.hpp"
#include "web/package/westwood/mod_handle.hpp"
#include "web/package/westwood/values.hpp"

namespace leptoscope::package {
namespace {

Output convert_value(const ValueVersion& value) {
    return make_object({{"text", value.text}, {"file", value.file}, {"line", value.line}});
}

Output convert_matchup(const MatchupVersion& matchup) {
    return make_object({{"outcome", get_key(matchup.outcome)},
                        {"weapon", matchup.weapon_name.empty() ? std::nullopt : Output(matchup.weapon_name)},
                        {"reason", matchup.reason},
                        {"reach", matchup.reach},
                        {"isCertain", matchup.is_certain}});
}

Output convert_diff(const ModDiff& diff) {
    val rows = val::array();
    const auto append = [&](std::initializer_list<std::pair<const char*, Output>> entries) {
        rows.call<void>("push", make_object(entries).js);
    };
    for (const std::string& name : diff.added_types) append({{"kind", "added_type"}, {"type", name}});
    for (const std::string& name : diff.removed_types) append({{"kind", "removed_type"}, {"type", name}});
    for (const ValueChange& change : diff.values) {
        append({{"kind", "value"},
                {"section", change.section},
                {"key", change.key},
                {"before", convert_value(change.before)},
                {"after", convert_value(change.after)}});
    }
    for (const MatchupChange& change : diff.matchups) {
        append({{"kind", "matchup"},
                {"attacker", change.attacker},
                {"defender", change.defender},
                {"elite", change.is_elite},
                {"isFlipped", change.is_flipped()},
                {"before", convert_matchup(change.before)},
                {"after", convert_matchup(change.after)}});
    }
    for (const NewDiagnostic& diagnostic : diff.diagnostics) {
        append({{"kind", "diagnostic"},
                {"file", diagnostic.file},
                {"line", diagnostic.line},
                {"severity", diagnostic.severity},
                {"code", diagnostic.code},
                {"message", diagnostic.message}});
    }
    for (const CoverageDifference& difference : diff.coverage) {
        append({{"kind", "coverage"},
                {"owner", difference.owner},
                {"target", difference.target},
                {"gainedCellCount", difference.gained_cell_count},
                {"lostCellCount", difference.lost_cell_count},
                {"uncertainCellCount", difference.uncertain_cell_count}});
    }
    return rows;
}

Output describe_diff(const ModDiff& diff, const std::optional<CsvOptions>& csv) {
    const auto format_part = [&](const Table& table) {
        return make_object(
            {{"title", table.title}, {"rowCount", table.rows.size()}, {"bytes", format_table(table, csv)}});
    };
    const Output tables = make_object({{"values", format_part(build_value_change_table(diff))},
                                       {"matchups", format_part(build_matchup_change_table(diff))},
                                       {"diagnostics", format_part(build_new_diagnostic_table(diff))},
                                       {"coverage", format_part(build_coverage_change_table(diff))}});
    return make_object(
        {{"summary", format_diff_summary(diff)}, {"hasOutcomeChange", diff.has_outcome_change()}, {"tables", tables}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(westwood_diff) {
    define_function("westwood.diffMods", {"before", "after"}, [](const ModHandle& before, const ModHandle& after) {
        return convert_diff(diff_mods(before.get_mod(), after.get_mod()));
    });
    define_function("cli.describeDiff", {"before", "after", "csv"},
                    [](const ModHandle& before, const ModHandle& after, const std::optional<CsvOptions>& csv) {
                        return describe_diff(diff_mods(before.get_mod(), after.get_mod()), csv);
                    });
}

}  // namespace leptoscope::package
