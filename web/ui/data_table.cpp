#include "web/ui/data_table.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>

#include "web/ui/fonts.hpp"
#include "web/ui/imgui_support.hpp"

namespace leptoscope::web {
namespace {

constexpr Font cell_font{13};
constexpr float cell_padding = 8;
/// Tab needs a row beyond each edge. Focusing it scrolls the table, which adds the next.
constexpr std::size_t overscan_rows = 2;

float sum_min_widths(const DataTable& table) {
    float sum = 0;
    for (const DataColumn& column : table.columns) sum += column.min_width;
    return sum;
}

TableSlice build_slice(const DataTable& table, vec2 size, float row_height, float scroll_offset) {
    TableSlice slice{.row_count = table.row_count,
                     .row_height = row_height,
                     .selected_row = table.selected_row,
                     .has_clickable_rows = table.has_clickable_rows};
    const float stretch = std::max((size.x - scrollbar_width) / sum_min_widths(table), 1.0F);
    for (const DataColumn& column : table.columns) {
        const bool is_sorted = table.sort_order && table.sort_order->column == slice.columns.size();
        slice.columns.push_back({std::string(column.title), std::floor(column.min_width * stretch), column.is_sortable,
                                 is_sorted ? (table.sort_order->is_descending ? -1 : 1) : 0});
    }
    const auto top_row =
        std::min(static_cast<std::size_t>(std::max(scroll_offset, 0.0F) / row_height), table.row_count);
    slice.first_row = top_row - std::min(top_row, overscan_rows);
    const std::size_t end_row =
        std::min(top_row + static_cast<std::size_t>(size.y / row_height) + overscan_rows, table.row_count);
    for (std::size_t row = slice.first_row; row < end_row; ++row) {
        for (std::size_t column = 0; column < table.columns.size(); ++column) {
            slice.cells.push_back(table.get_cell(row, column).text);
        }
    }
    return slice;
}

void align_cell_right(float text_width, float column_width) {
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(column_width - 2 * cell_padding - text_width, 0.0F));
}

void show_header_row(const Theme& theme, const DataTable& table, const TableSlice& slice) {
    constexpr float sort_arrow_width = 14;
    for (const TableSlice::Column& column : slice.columns) {
        ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, column.width - 2 * cell_padding);
    }
    ImGui::TableSetupScrollFreeze(0, 1);
    ImGui::TableNextRow(ImGuiTableRowFlags_Headers, slice.row_height);
    StyleScope scope;
    scope.set(small_bold_font).set(ImGuiCol_Text, theme.muted_text).set(ImGuiCol_HeaderHovered, theme.control_hovered);
    for (int index = 0; const TableSlice::Column& column : slice.columns) {
        // The caller owns the sort order, and Dear ImGui only displays it.
        const ImGuiSortDirection direction = column.sort_direction == 0  ? ImGuiSortDirection_None
                                             : column.sort_direction > 0 ? ImGuiSortDirection_Ascending
                                                                         : ImGuiSortDirection_Descending;
        const ImGuiTableColumn& state = ImGui::GetCurrentTable()->Columns[index];
        if (direction != (state.SortOrder < 0 ? ImGuiSortDirection_None : state.SortDirection)) {
            ImGui::TableSetColumnSortDirection(index, direction, false);
        }
        ImGui::TableNextColumn();
        const float arrow_width = column.sort_direction != 0 ? sort_arrow_width : 0;
        if (table.columns[index].is_numeric) {
            align_cell_right(measure_text(column.title, small_bold_font).x + arrow_width, column.width);
        }
        ImGui::PushID(index++);
        ImGui::TableHeader(escape_label(column.title).c_str());
        ImGui::PopID();
    }
}

void show_row(Ui& ui, const DataTable& table, const TableSlice& slice, std::size_t row) {
    const Theme& theme = ui.get_theme();
    ImGui::TableNextRow(ImGuiTableRowFlags_None, slice.row_height);
    if (row == table.selected_row) {
        ImGui::TableSetBgColor(ImGuiTableBgTarget_RowBg1, to_imgui(theme.accent_background));
    }
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        if (!ImGui::TableNextColumn()) continue;
        const DataCell cell = table.get_cell(row, column);
        const float width = slice.columns[column].width;
        const std::string text = truncate_text(cell.text, cell_font, width - 2 * cell_padding);
        if (table.columns[column].is_numeric) align_cell_right(measure_text(text, cell_font).x, width);
        ImGui::PushStyleColor(ImGuiCol_Text, to_imgui(theme.get_color(cell.status)));
        ImGui::TextUnformatted(text.data(), text.data() + text.size());
        ImGui::PopStyleColor();
        if (text != cell.text && ImGui::IsItemHovered()) show_tooltip(ui, cell.text);
    }
    const ImGuiTable& state = *ImGui::GetCurrentTable();
    const float mouse_y = ImGui::GetMousePos().y;
    if (table.has_clickable_rows && row != table.selected_row && ImGui::IsWindowHovered() &&
        mouse_y >= std::max(state.RowPosY1, state.OuterRect.Min.y + slice.row_height) &&
        mouse_y < state.RowPosY1 + slice.row_height) {
        ImGui::TableSetBgColor(ImGuiTableBgTarget_RowBg1, to_imgui(theme.control));
    }
}

DataTableEvent read_event(const WidgetState& widget, const DataTable& table) {
    if (widget.event == nullptr) return {};
    const auto index = static_cast<std::size_t>(widget.event->number);
    if (widget.has_event(ControlEventType::select) && index < table.row_count) return {.clicked_row = index};
    if (!widget.has_event(ControlEventType::sort) || index >= table.columns.size()) return {};
    return {.sort_order = SortOrder{index, table.sort_order == SortOrder{index, false}}};
}

}  // namespace

DataTableEvent show_data_table(Ui& ui, const DataTable& table) {
    if (table.columns.empty()) return {};
    const float row_height = ui.display.is_touch ? 37 : 27;
    const float footer_height = sum_min_widths(table) > ui.get_width() - scrollbar_width ? scrollbar_width : 0;
    const float height = table.max_visible_rows == 0
                             ? std::max(ui.get_remaining_height(), 4 * row_height)
                             : (std::min(table.row_count, table.max_visible_rows) + 1) * row_height + footer_height;
    const WidgetState widget =
        ui.register_control(ui.allocate_row(height), {.kind = ControlKind::table, .label = std::string(table.name)});
    const vec2 scroll_offset = ui.get_scroll_offset(widget.control.id);
    const TableSlice& slice =
        widget.control.table.emplace(build_slice(table, widget.box.size(), row_height, scroll_offset.y));

    StyleScope scope;
    scope.set(cell_font).set(ImGuiStyleVar_CellPadding,
                             vec2{cell_padding, (row_height - compute_line_height(cell_font)) / 2});
    ImGui::SetNextWindowScroll(to_imgui(scroll_offset));
    if (ImGui::BeginTable(widget.id_suffix.c_str(), static_cast<int>(table.columns.size()),
                          ImGuiTableFlags_ScrollX | ImGuiTableFlags_ScrollY | ImGuiTableFlags_BordersInnerH |
                              ImGuiTableFlags_PadOuterX | ImGuiTableFlags_Sortable | ImGuiTableFlags_SortTristate |
                              ImGuiTableFlags_NoSavedSettings,
                          to_imgui(glm::max(widget.box.size(), 1.0F)))) {
        show_header_row(ui.get_theme(), table, slice);
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(table.row_count), row_height);
        while (clipper.Step()) {
            for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) show_row(ui, table, slice, row);
        }
        ImGui::EndTable();
    }
    return read_event(widget, table);
}

}  // namespace leptoscope::web
