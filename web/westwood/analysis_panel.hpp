// The tables about a whole mod, which take the viewport's place: matchups, changes and diagnostics.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "core/scene/westwood/browse/matchup_list.hpp"
#include "core/support/memo.hpp"
#include "core/westwood/analysis/diff.hpp"
#include "web/westwood/scene_access.hpp"

namespace leptoscope::web::westwood_view {

/// The rows of a table that match a search, with the index of each in the whole table.
struct FilteredTable {
    Table table;
    std::vector<std::size_t> row_indices{};
};

class AnalysisPanel {
public:
    enum class Page : std::size_t { matchups, changes, diagnostics };

    /// An inspector section with the map, the mode, and the buttons that open the pages.
    void show_mod_panel(FrameContext& frame);
    void open_page(Page page) { page_ = page; }

    /// Empty while the panel is closed.
    std::string get_title(const FrameContext& frame) const;
    void show_page(FrameContext& frame);
    void close() { page_.reset(); }

private:
    using SharedCatalog = std::shared_ptr<const westwood::TypeCatalog>;
    enum class ChangeKind : std::size_t { matchups, values, diagnostics, coverage };
    struct Changes {
        westwood::ModDiff diff;
        std::string summary;
        /// Indexed by `ChangeKind`.
        std::array<Table, 4> tables;
    };

    /// `imported` must have a previous catalog.
    const Changes& get_changes(const westwood::ImportState& imported);
    void show_matchup_filters(FrameContext& frame);
    void show_matchups(FrameContext& frame);
    void show_changes(FrameContext& frame);
    void show_diagnostics(FrameContext& frame);
    void open_pair(FrameContext& frame, std::string_view attacker, std::string_view defender,
                   const westwood::MatchupOptions& options);
    void open_coverage_change(FrameContext& frame, const westwood::CoverageDifference& difference);

    std::optional<Page> page_;
    westwood::MatchupQuery matchup_query_;
    westwood::MatchupList matchups_;
    Memo<SharedCatalog, std::vector<std::string>> sides_;
    ChangeKind change_kind_ = ChangeKind::matchups;
    Memo<std::pair<SharedCatalog, SharedCatalog>, Changes> changes_;
    std::string change_query_;
    Memo<std::tuple<SharedCatalog, SharedCatalog, ChangeKind, std::string>, FilteredTable> filtered_changes_;
    std::string diagnostic_query_;
    Memo<std::pair<SharedCatalog, std::string>, Table> diagnostics_;
};

}  // namespace leptoscope::web::westwood_view
