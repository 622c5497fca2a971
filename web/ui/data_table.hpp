// A scrolling, sortable table of any length. Only the visible rows are requested, drawn and mirrored as HTML.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "web/ui/ui.hpp"

namespace leptoscope::web {

struct DataColumn {
    std::string_view title;
    /// In pixels. Spare width is shared in proportion; if the sum exceeds the region, the table scrolls horizontally.
    float min_width = 100;
    /// Right-aligned.
    bool is_numeric = false;
    bool is_sortable = true;
};

struct DataCell {
    std::string text;
    ReadoutStatus status = ReadoutStatus::plain;
};

struct SortOrder {
    std::size_t column = 0;
    bool is_descending = false;
    bool operator==(const SortOrder&) const = default;
};

struct DataTable {
    /// The accessible name, unique among the visible tables.
    std::string_view name;
    std::vector<DataColumn> columns;
    std::size_t row_count;
    /// `row` counts in display order: the caller sorts and filters.
    std::function<DataCell(std::size_t row, std::size_t column)> get_cell;
    /// The order that the rows are in, shown in the header.
    std::optional<SortOrder> sort_order{};
    std::optional<std::size_t> selected_row{};
    bool has_clickable_rows = true;
    /// The table is no taller than this many rows. 0 fills the rest of the region.
    std::size_t max_visible_rows = 0;
};

struct DataTableEvent {
    std::optional<std::size_t> clicked_row{};
    /// The order that the user requested by clicking a header.
    std::optional<SortOrder> sort_order{};
};

DataTableEvent show_data_table(Ui& ui, const DataTable& table);

}  // namespace leptoscope::web
