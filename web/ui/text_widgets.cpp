#include "web/ui/text_widgets.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "web/ui/fonts.hpp"
#include "web/ui/imgui_support.hpp"

namespace leptoscope::web {
namespace {

constexpr float column_spacing = 10;
constexpr float row_padding = 3;
constexpr std::size_t max_column_count = 64;

struct Column {
    float width = 0;
    bool is_numeric = true;
};

struct TableLayout {
    std::vector<Column> columns;
    /// No cell wraps, so all rows have the same height.
    bool is_uniform = true;
};

bool is_numeric_cell(std::string_view cell) { return cell.find_first_of("0123456789-+(") == 0 || cell.size() < 4; }

/// Starts from natural widths. If they overflow `width`, the widest shrink first; spare width is shared equally.
TableLayout compute_table_layout(const Table& table, float width) {
    // Measuring every cell of a long table in every frame would cost more than drawing it.
    const std::size_t stride = table.rows.size() / 48 + 1;
    TableLayout layout{std::vector<Column>(std::min(table.header.size(), max_column_count))};
    float spare_width = width - column_spacing * (layout.columns.size() - 1);
    for (std::size_t index = 0; Column& column : layout.columns) {
        column.width = std::max(measure_text(table.header[index], small_bold_font).x, 1.0F);
        std::size_t max_length = 0;
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            if (index >= table.rows[row].size()) continue;
            const std::string& cell = table.rows[row][index];
            if (row % stride != 0 && cell.size() <= max_length) continue;
            max_length = std::max(max_length, cell.size());
            column.width = std::max(column.width, std::min(measure_text(cell, small_font).x, width + 1));
            column.is_numeric &= index > 0 && is_numeric_cell(cell);
        }
        spare_width -= column.width;
        ++index;
    }
    layout.is_uniform = spare_width >= 0;
    while (spare_width < 0) {
        std::ranges::max_element(layout.columns, {}, &Column::width)->width -= 2;
        spare_width += 2;
    }
    for (Column& column : layout.columns) column.width += std::floor(spare_width / layout.columns.size());
    return layout;
}

void show_row(std::span<const Column> columns, std::span<const std::string> cells, Font font, bool wraps) {
    ImGui::TableNextRow(ImGuiTableRowFlags_None, compute_line_height(font) + 2 * row_padding);
    for (std::size_t index = 0; index < std::min(cells.size(), columns.size()); ++index) {
        ImGui::TableNextColumn();
        const std::string text = wrap_text(cells[index], font, wraps ? columns[index].width + 1 : 0);
        if (columns[index].is_numeric) {
            ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x -
                                 measure_text(text, font).x);
        }
        ImGui::TextUnformatted(text.data(), text.data() + text.size());
    }
}

void show_readout_field(Ui& ui, const ReadoutField& field) {
    const Theme& theme = ui.get_theme();
    const float width = ui.get_width();
    const vec2 label_size = measure_text(field.label, body_font, width);
    const vec2 value_size = measure_text(field.value, body_font, width);
    const bool is_one_line = label_size.x + column_spacing + value_size.x <= width;
    const float note_height = field.note.empty() ? 0 : measure_text(field.note, small_font, width).y;
    const Rect row = ui.allocate_row(label_size.y + (is_one_line ? 0 : value_size.y) + note_height);
    if (!is_rect_visible(row)) return;
    draw_text(row.min, field.label, {theme.muted_text, body_font, top_left, width});
    if (is_one_line) {
        draw_text(row.at(top_right), field.value, {theme.text, body_font, top_right});
    } else {
        draw_text(row.min + vec2{0, label_size.y}, field.value, {theme.text, body_font, top_left, width});
    }
    draw_text(row.at(bottom_left), field.note, {theme.muted_text, small_font, bottom_left, width});
}

}  // namespace

void show_paragraph(Ui& ui, std::string_view text) { show_paragraph(ui, text, ui.get_theme().text); }

void show_paragraph(Ui& ui, std::string_view text, Color color, Font font) {
    if (text.empty()) return;
    // Dear ImGui's own wrapping would break "0.875" after its point.
    const std::string lines = wrap_text(text, font, ui.get_width());
    StyleScope scope;
    scope.set(font).set(ImGuiCol_Text, color);
    ImGui::SetCursorScreenPos(to_imgui(ui.allocate_row(measure_text(lines, font).y).min));
    ImGui::TextUnformatted(lines.data(), lines.data() + lines.size());
}

void show_note(Ui& ui, std::string_view text) { show_paragraph(ui, text, ui.get_theme().muted_text, small_font); }

void show_heading(Ui& ui, std::string_view text) {
    if (text.empty()) return;
    ui.add_spacing(item_spacing);
    show_paragraph(ui, text, ui.get_theme().muted_text, small_bold_font);
}

void add_screen_reader_text(Ui& ui, std::string_view text) {
    ui.register_control(ui.allocate_rect({0, 0}),
                        {.kind = ControlKind::paragraph, .value = std::string(text), .is_enabled = false});
    ui.begin_row();
}

void show_readout_fields(Ui& ui, std::span<const ReadoutField> fields) {
    for (const ReadoutField& field : fields) show_readout_field(ui, field);
}

void show_table(Ui& ui, const Table& table) {
    if (table.header.empty()) return;
    const TableLayout layout = compute_table_layout(table, ui.get_width());
    ui.begin_row();
    ImGui::SetCursorScreenPos(to_imgui(ui.get_cursor()));
    StyleScope scope;
    scope.set(small_font).set(ImGuiStyleVar_CellPadding, vec2{column_spacing / 2, row_padding});
    // Tables that share an ID share their column widths.
    const std::string id = "table " + std::to_string(ui.allocate_table_index());
    if (!ImGui::BeginTable(id.c_str(), static_cast<int>(layout.columns.size()),
                           ImGuiTableFlags_BordersInnerH | ImGuiTableFlags_NoClip | ImGuiTableFlags_NoSavedSettings,
                           {std::max(ui.get_width(), 1.0F), 0})) {
        return;
    }
    for (const Column& column : layout.columns) {
        ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch, std::max(column.width, 1.0F));
    }
    StyleScope header_scope;
    header_scope.set(small_bold_font).set(ImGuiCol_Text, ui.get_theme().muted_text);
    show_row(layout.columns, table.header, small_bold_font, !layout.is_uniform);
    header_scope.restore();
    if (layout.is_uniform) {
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(table.rows.size()), compute_line_height(small_font) + 2 * row_padding);
        while (clipper.Step()) {
            for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
                show_row(layout.columns, table.rows[row], small_font, false);
            }
        }
    } else {
        for (const auto& row : table.rows) show_row(layout.columns, row, small_font, true);
    }
    ImGui::EndTable();
    ui.allocate_row(ImGui::GetItemRectSize().y);
}

}  // namespace leptoscope::web
