// A canvas is opaque to keyboards, screen readers and on-screen keyboards. So each widget has an invisible HTML proxy
// above it, which takes the focus, clicks and text, and reports them as events.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "web/ui/geometry.hpp"

namespace leptoscope::web {

/// Equal to the widget's Dear ImGui ID.
using ControlId = std::uint32_t;

/// In the order of `controlKinds` in web/page/proxy-host.ts.
enum class ControlKind {
    button,
    disclosure,
    link,
    checkbox,
    select,
    combobox,
    number,
    signed_number,
    numeric_text,
    text,
    search,
    read_only,
    area,
    viewport,
    paragraph,
    progress,
    table,
};

/// The rows of a data table that are in or near view.
struct TableSlice {
    struct Column {
        std::string title;
        float width;
        bool is_sortable;
        /// 1 if the rows ascend by this column, -1 if they descend, otherwise 0.
        int sort_direction;
        bool operator==(const Column&) const = default;
    };
    std::vector<Column> columns{};
    std::size_t row_count = 0;
    float row_height = 0;
    std::size_t first_row = 0;
    /// Row by row, from `first_row`.
    std::vector<std::string> cells{};
    std::optional<std::size_t> selected_row{};
    bool has_clickable_rows = false;
    bool operator==(const TableSlice&) const = default;
};

struct Control {
    ControlId id = 0;
    ControlKind kind = ControlKind::button;
    std::string label{};
    /// A field's text, a list's selected index, a link's URL, a fraction of progress, or "true" or "false".
    std::string value{};
    std::string placeholder{};
    /// A list's entries, each followed by a newline.
    std::string choices{};
    /// Read by screen readers after the label.
    std::string description{};
    bool is_enabled = true;
    /// Relative to the top left of the region's content.
    Rect box{};
    std::optional<TableSlice> table{};
    bool operator==(const Control&) const = default;
};

/// A panel's proxy. The browser scrolls it, and the panel is drawn at the offset that the browser reports.
struct Region {
    ControlId id = 0;
    std::string name{};
    Rect box{};
    float content_height = 0;
    bool is_scrollable = false;
    std::vector<ControlId> controls{};
    bool operator==(const Region&) const = default;
};

/// In the order of `controlEventTypes` in web/page/proxy-host.ts.
enum class ControlEventType {
    activate,
    /// `text` is the new content.
    input,
    /// `number` is 1 for the up arrow and -1 for the down arrow.
    step,
    /// Enter, in a search field.
    submit,
    /// `number` is the index of a list's entry or of a table's row.
    select,
    /// `number` is the index of a table's column.
    sort,
};

struct ControlEvent {
    ControlId id = 0;
    ControlEventType type = ControlEventType::activate;
    std::string text{};
    int number = 0;
};

}  // namespace leptoscope::web
