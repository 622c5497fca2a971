#include "web/westwood/analysis_panel.hpp"

#include <algorithm>
#include <utility>

#include "core/scene/westwood/browse/diff_tables.hpp"
#include "core/scene/westwood/browse/object_index.hpp"
#include "core/scene/westwood/import/import.hpp"
#include "core/scene/westwood/import/tables.hpp"
#include "web/app/sheets.hpp"
#include "web/ui/data_table.hpp"
#include "web/ui/text_widgets.hpp"
#include "web/westwood/fields.hpp"
#include "web/westwood/files_panel.hpp"

namespace leptoscope::web::westwood_view {
namespace {

using westwood::MatchupColumn;

constexpr std::array<std::string_view, 3> page_titles{"Matchups", "What changed", "Diagnostics"};

FilteredTable filter_table(const Table& table, std::string_view query) {
    FilteredTable filtered{{table.title, table.header}};
    for (std::size_t index = 0; index < table.rows.size(); ++index) {
        std::string text;
        for (const std::string& cell : table.rows[index]) text.append(cell).push_back(' ');
        if (!westwood::contains_all_words(text, query)) continue;
        filtered.table.rows.push_back(table.rows[index]);
        filtered.row_indices.push_back(index);
    }
    return filtered;
}

/// Shows `table`, with each column as wide as its longest cell, within limits. Returns the clicked row.
std::optional<std::size_t> show_plain_table(Ui& ui, const Table& table, bool has_clickable_rows) {
    constexpr std::size_t sampled_row_count = 200;
    constexpr float character_width = 7.2F;
    std::vector<DataColumn> columns;
    for (std::size_t column = 0; column < table.header.size(); ++column) {
        std::size_t max_length = table.header[column].size();
        for (std::size_t row = 0; row < std::min(table.rows.size(), sampled_row_count); ++row) {
            max_length = std::max(max_length, table.rows[row][column].size());
        }
        columns.push_back({.title = table.header[column],
                           .min_width = std::min(max_length * character_width + 20, 900.0F),
                           .is_sortable = false});
    }
    const auto get_cell = [&](std::size_t row, std::size_t column) { return DataCell{table.rows[row][column]}; };
    return show_data_table(ui, {.name = table.title,
                                .columns = std::move(columns),
                                .row_count = table.rows.size(),
                                .get_cell = get_cell,
                                .has_clickable_rows = has_clickable_rows})
        .clicked_row;
}

/// `party` is "Attacker" or "Defender".
void show_type_filter(Ui& ui, std::string_view party, std::span<const std::string> sides,
                      westwood::TypeFilter& filter) {
    Choices side_labels{"Any"};
    side_labels.insert(side_labels.end(), sides.begin(), sides.end());
    std::size_t side_index = std::ranges::find(sides, filter.side) - sides.begin() + 1;
    if (side_index == side_labels.size()) side_index = 0;
    side_index = show_dropdown(ui, format_text("{}'s side", party), side_labels, side_index).value_or(side_index);
    filter.side = side_index == 0 ? "" : side_labels[side_index];

    Choices kind_labels{"Any"};
    kind_labels.insert(kind_labels.end(), westwood::object_kind_titles.begin(), westwood::object_kind_titles.end());
    const std::size_t kind_index = filter.kind ? std::to_underlying(*filter.kind) + 1 : 0;
    if (const auto index = show_dropdown(ui, format_text("{}'s kind", party), kind_labels, kind_index)) {
        filter.kind = *index == 0 ? std::nullopt : std::optional(static_cast<TechnoKind>(*index - 1));
    }
}

void edit_search_query(Ui& ui, std::string_view label, std::string& query, float width) {
    if (auto entered = show_search_field(ui, label, query, label, width).query) query = std::move(*entered);
}

}  // namespace

const AnalysisPanel::Changes& AnalysisPanel::get_changes(const westwood::ImportState& imported) {
    return changes_.get_or_compute({imported.previous_catalog, imported.catalog}, [&] {
        const westwood::ModDiff diff = diff_mods(imported.previous_catalog->get_mod(), imported.catalog->get_mod());
        return Changes{diff,
                       format_diff_summary(diff),
                       {build_matchup_change_table(diff), build_value_change_table(diff),
                        build_new_diagnostic_table(diff), build_coverage_change_table(diff)}};
    });
}

void AnalysisPanel::show_mod_panel(FrameContext& frame) {
    Ui& ui = frame.ui;
    const westwood::ImportState& imported = get_scene(frame).imported;
    if (!imported.catalog || !show_section_header(ui, "Your mod")) return;
    show_map_and_mode_fields(frame);
    ui.begin_row();
    const auto show_page_button = [&](std::string_view label, Page page) {
        if (!show_button(ui, label, {.is_pressed = page_ == page})) return;
        page_ = page_ == page ? std::nullopt : std::optional(page);
    };
    if (!imported.catalog->get_rules().types.empty()) show_page_button("Matchups", Page::matchups);
    if (imported.catalog->get_mod().diagnostics.count() > 0) show_page_button("Diagnostics", Page::diagnostics);
    if (show_button(ui, "Options", {.tooltip = "What was read, the game, extensions, options and encoding"})) {
        frame.sheet_to_open = Sheet::files;
    }
    if (ui.get_host().has_directory() &&
        show_button(ui, "Read again", {.tooltip = "Read the directory's changed files"})) {
        ui.get_host().reload_directory(encode_import_options(get_import_options(get_scene(frame))));
    }
    if (imported.previous_catalog) {
        show_page_button("What changed", Page::changes);
        show_note(ui, format_text("Since the last reading: {}.", get_changes(imported).summary));
    }
    ui.begin_row();
}

std::string AnalysisPanel::get_title(const FrameContext& frame) const {
    const westwood::ImportState& imported = get_scene(frame).imported;
    if (!page_ || !imported.catalog || (page_ == Page::changes && !imported.previous_catalog)) return {};
    return std::string(page_titles[std::to_underlying(*page_)]);
}

void AnalysisPanel::show_page(FrameContext& frame) {
    if (get_title(frame).empty()) return;
    switch (*page_) {
        case Page::matchups:
            return show_matchups(frame);
        case Page::changes:
            return show_changes(frame);
        case Page::diagnostics:
            return show_diagnostics(frame);
    }
}

void AnalysisPanel::open_pair(FrameContext& frame, std::string_view attacker, std::string_view defender,
                              const westwood::MatchupOptions& options) {
    frame.open_scene(create_pair_scene(get_scene(frame), attacker, defender, options));
    close();
}

void AnalysisPanel::show_matchup_filters(FrameContext& frame) {
    Ui& ui = frame.ui;
    westwood::MatchupQuery& query = matchup_query_;
    const SharedCatalog& catalog = get_scene(frame).imported.catalog;
    const std::vector<std::string>& sides = sides_.get_or_compute(catalog, [&] { return list_sides(*catalog); });
    const float search_width = std::min(170.0F, (ui.get_width() - item_spacing) / 2 - 1);
    if (!frame.is_wide_layout) {
        edit_search_query(ui, "Find attackers", query.attackers.query, search_width);
        edit_search_query(ui, "Find defenders", query.defenders.query, search_width);
        if (!show_tree_node(ui, "Filters", "Filters")) return;
    }
    const auto show_party_row = [&](std::string_view party, std::string_view search_label, westwood::TypeFilter& filter,
                                    bool& is_elite) {
        if (frame.is_wide_layout) edit_search_query(ui, search_label, filter.query, search_width);
        show_type_filter(ui, party, sides, filter);
        edit_bool(ui, format_text("{} is elite", party), is_elite);
        ui.begin_row();
    };
    show_party_row("Attacker", "Find attackers", query.attackers, query.options.is_attacker_elite);
    show_party_row("Defender", "Find defenders", query.defenders, query.options.is_defender_elite);

    Choices outcome_labels{"Any"};
    outcome_labels.insert(outcome_labels.end(), westwood::matchup_outcome_titles.begin(),
                          westwood::matchup_outcome_titles.end());
    if (const auto index =
            show_dropdown(ui, "Outcome", outcome_labels, query.outcome ? std::to_underlying(*query.outcome) + 1 : 0)) {
        query.outcome = *index == 0 ? std::nullopt : std::optional(static_cast<westwood::MatchupOutcome>(*index - 1));
    }
    std::int32_t& height_difference = query.options.height_difference;
    height_difference =
        show_stepper(ui, "Attacker's levels above", height_difference, {-14, 14}).value_or(height_difference);
    edit_bool(ui, "Buildable only", query.is_buildable_only);
    edit_bool(ui, "Unarmed defenders", query.includes_unarmed_defenders);
}

void AnalysisPanel::show_matchups(FrameContext& frame) {
    Ui& ui = frame.ui;
    show_matchup_filters(frame);
    matchups_.update(get_scene(frame), matchup_query_);
    if (show_button(ui, "Save as CSV", {.is_enabled = matchups_.size() > 0}))
        frame.download_table(matchups_.build_table());
    show_note(ui,
              matchups_.size() == 0
                  ? "No pair passes these filters."
                  : format_count(matchups_.size(), "pair") +
                        ". Reach is in cells, centre to centre, on open ground. Click a row to see its calculation.");

    const float name_width = std::clamp((ui.get_width() - 145) / 2, 80.0F, 150.0F);
    // In the order of `MatchupColumn`. The titles are shorter than the CSV's, so that all but the last fit a laptop.
    std::vector<DataColumn> columns{{"Attacker", name_width}, {"Defender", name_width}, {"Outcome", 135},
                                    {"By", 62, true},         {"Weapon", 100},          {"Reach", 76, true},
                                    {"Reply", 100},           {"Reach back", 92, true}, {"Why", 460}};
    const auto get_cell = [&](std::size_t row, std::size_t index) {
        const auto column = static_cast<MatchupColumn>(index);
        return DataCell{matchups_.format_cell(row, column),
                        column == MatchupColumn::outcome ? get_readout_status(matchups_.get_pair(row).get_outcome())
                                                         : ReadoutStatus::plain};
    };
    const DataTableEvent event = show_data_table(
        ui, {.name = "Matchups",
             .columns = std::move(columns),
             .row_count = matchups_.size(),
             .get_cell = get_cell,
             .sort_order = SortOrder{std::to_underlying(matchup_query_.sort_column), matchup_query_.is_descending}});
    if (event.sort_order) {
        matchup_query_.sort_column = static_cast<MatchupColumn>(event.sort_order->column);
        matchup_query_.is_descending = event.sort_order->is_descending;
        frame.request_redraw();
    }
    if (const std::optional<std::size_t> row = event.clicked_row) {
        open_pair(frame, matchups_.get_attacker(*row).name, matchups_.get_defender(*row).name, matchup_query_.options);
    }
}

void AnalysisPanel::open_coverage_change(FrameContext& frame, const westwood::CoverageDifference& difference) {
    const Scene& scene = get_scene(frame);
    const westwood::TypeCatalog& catalog = *scene.imported.catalog;
    const std::vector<westwood::Owner>& owners = *scene.document.owners;
    const auto owner = std::ranges::find(owners, difference.owner, &westwood::Owner::name);
    const auto type = std::ranges::find(catalog.get_rules().types, difference.target, &westwood::TechnoType::name);
    if (owner == owners.end() || type == catalog.get_rules().types.end() || !scene.imported.get_map()) {
        return frame.show_error({"This scene does not show the map. Go back to the map's scene to see its coverage."});
    }
    frame.apply_view_command(
        westwood::SetCoverage{{.owners = {static_cast<westwood::House>(owner - owners.begin() + 1)},
                               .target = catalog.get_object(*type),
                               .shows_changes = true}});
    frame.apply_view_command(westwood::SetQueryKind{QueryKind::coverage});
    close();
}

void AnalysisPanel::show_changes(FrameContext& frame) {
    Ui& ui = frame.ui;
    const westwood::ImportState& imported = get_scene(frame).imported;
    const Changes& changes = get_changes(imported);
    show_paragraph(ui, changes.summary, ui.get_theme().text, headline_font);
    add_screen_reader_text(ui, changes.summary);

    constexpr std::array<std::string_view, 4> kind_titles{"Matchups", "Values", "Diagnostics", "Coverage"};
    for (std::size_t index = 0; index < kind_titles.size(); ++index) {
        const std::string label = format_text("{} ({})", kind_titles[index], changes.tables[index].rows.size());
        if (show_button(ui, label, {.is_pressed = std::to_underlying(change_kind_) == index})) {
            change_kind_ = static_cast<ChangeKind>(index);
        }
    }
    edit_search_query(ui, "Find a type, key or file", change_query_, 190);
    const auto& [table, row_indices] = filtered_changes_.get_or_compute(
        {imported.previous_catalog, imported.catalog, change_kind_, change_query_},
        [&] { return filter_table(changes.tables[std::to_underlying(change_kind_)], change_query_); });
    if (table.rows.empty())
        return show_note(ui, change_query_.empty() ? "None of these changed." : "No change matches.");
    if (show_button(ui, "Save as CSV", {.emphasis = Emphasis::quiet})) frame.download_table(table);

    const std::optional<std::size_t> row =
        show_plain_table(ui, table, change_kind_ == ChangeKind::matchups || change_kind_ == ChangeKind::coverage);
    if (row && change_kind_ == ChangeKind::coverage)
        open_coverage_change(frame, changes.diff.coverage[row_indices[*row]]);
    if (row && change_kind_ == ChangeKind::matchups) {
        const westwood::MatchupChange& change = changes.diff.matchups[row_indices[*row]];
        open_pair(frame, change.attacker, change.defender,
                  {.is_attacker_elite = change.is_elite,
                   .is_defender_elite = change.is_elite,
                   .forced_slot = change.forced_slot});
    }
}

void AnalysisPanel::show_diagnostics(FrameContext& frame) {
    Ui& ui = frame.ui;
    const SharedCatalog& catalog = get_scene(frame).imported.catalog;
    edit_search_query(ui, "Find a file, code or message", diagnostic_query_, std::min(260.0F, ui.get_width()));
    const Table& table = diagnostics_.get_or_compute({catalog, diagnostic_query_}, [&] {
        Table filtered = filter_table(build_diagnostic_table(catalog->get_mod().diagnostics), diagnostic_query_).table;
        // The message is too wide for the columns after it to be seen, so it goes last.
        constexpr std::ptrdiff_t message_column = 2;
        const auto move_message_last = [](std::vector<std::string>& cells) {
            std::rotate(cells.begin() + message_column, cells.begin() + message_column + 1, cells.end());
        };
        move_message_last(filtered.header);
        std::ranges::for_each(filtered.rows, move_message_last);
        return filtered;
    });
    if (table.rows.empty()) return show_note(ui, "No diagnostic matches.");
    if (show_button(ui, "Save as CSV")) frame.download_table(table);
    show_note(ui, format_count(table.rows.size(), "diagnostic") + ", errors first.");
    show_plain_table(ui, table, false);
}

}  // namespace leptoscope::web::westwood_view
