#include "web/ui/buttons.hpp"

#include <algorithm>
#include <cmath>

#include "core/support/text.hpp"
#include "web/ui/fonts.hpp"
#include "web/ui/imgui_support.hpp"

namespace leptoscope::web {
namespace {

constexpr float side_padding = 10;
constexpr float icon_width = 24;
constexpr float swatch_width = 18;
constexpr Font section_font{13, true};

const char* format_bool(bool value) { return value ? "true" : "false"; }

struct ButtonColors {
    Color background;
    Color hovered_background;
    Color text;
};

ButtonColors select_button_colors(const Theme& theme, const ButtonStyle& style) {
    if (style.emphasis == Emphasis::primary) {
        return {theme.accent, mix_colors(theme.accent, theme.text, 0.2F), get_contrast_color(theme.accent)};
    }
    if (style.is_pressed == true) return {theme.accent_background, theme.accent_background, theme.accent};
    return {style.emphasis == Emphasis::normal ? theme.control : transparent, theme.control_hovered, theme.text};
}

/// `box` is the visible button, which may be smaller than its proxy.
bool submit_button(Ui& ui, const WidgetState& widget, Rect box, std::string_view label, const ButtonStyle& style) {
    const ButtonColors colors = select_button_colors(ui.get_theme(), style);
    const Font font = style.is_stacked ? small_font : body_font;
    const float inline_icon_width = style.icon.path != nullptr && !style.is_stacked ? icon_width : 0;
    const std::string text = style.is_icon_only ? "" : truncate_text(label, font, box.width() - inline_icon_width - 2);
    const vec2 text_size = measure_text(text, font);
    const vec2 text_offset = glm::round(vec2{(box.width() + inline_icon_width - text_size.x) / 2,
                                             (box.height() + (style.is_stacked ? 20 : 0) - text_size.y) / 2});

    StyleScope scope;
    scope.set(ImGuiCol_Button, colors.background)
        .set(ImGuiCol_ButtonHovered, colors.hovered_background)
        .set(ImGuiCol_ButtonActive, colors.hovered_background)
        .set(ImGuiCol_Text, colors.text)
        .set(ImGuiStyleVar_FramePadding, text_offset)
        .set(ImGuiStyleVar_ButtonTextAlign, top_left)
        .set(font);
    ImGui::SetCursorScreenPos(to_imgui(box.min));
    ImGui::BeginDisabled(!style.is_enabled);
    const bool is_clicked = ImGui::Button((escape_label(text) + widget.id_suffix).c_str(), to_imgui(box.size()));
    const bool is_hovered = ImGui::IsItemHovered();
    if (style.icon.path != nullptr) {
        vec2 center = box.center();
        if (style.is_stacked) center.y -= 9;
        if (!style.is_stacked && !style.is_icon_only) center.x = box.min.x + text_offset.x - 15;
        draw_icon(center, style.icon, colors.text.with_opacity(ImGui::GetStyle().Alpha));
    }
    ImGui::EndDisabled();
    scope.restore();
    if (is_hovered) show_tooltip(ui, style.tooltip.empty() && text != label ? label : style.tooltip);
    return is_clicked;
}

/// The label is truncated to one line unless `wraps` is true.
bool submit_list_item(Ui& ui, Rect row, const ListItem& item, bool wraps) {
    const Theme& theme = ui.get_theme();
    const WidgetState widget = ui.register_control(
        row.inset({-8, 0}), {.label = item.label, .value = item.is_selected ? "true" : "", .description = item.detail});
    StyleScope scope;
    if (item.is_selected) scope.set(ImGuiCol_HeaderHovered, theme.accent_background);
    const bool is_clicked =
        ImGui::Selectable(widget.id_suffix.c_str(), item.is_selected, 0, to_imgui(widget.box.size()));
    if (!is_rect_visible(row)) return is_clicked;

    if (item.swatch) {
        fill_rect(Rect::from_size(row.cut_left(swatch_width).at(middle_left) - vec2{0, 6}, {12, 12}), *item.swatch, 3);
    }
    const float label_width = wraps ? row.width() : measure_text(item.label).x + item_spacing;
    const float max_detail_width = std::max(ui.get_width() * 0.45F, row.width() - label_width);
    if (!item.detail.empty()) {
        const float width = std::min(measure_text(item.detail, small_font).x + item_spacing, max_detail_width);
        draw_truncated_text(row.cut_right(width), item.detail, {theme.muted_text, small_font, middle_right});
    }
    const Color color = item.is_selected ? theme.accent : theme.text;
    if (wraps) {
        draw_text(row.at(middle_left), item.label, {color, body_font, middle_left, row.width()});
    } else {
        draw_truncated_text(row, item.label, {color, body_font, middle_left});
    }
    return is_clicked;
}

struct TreeNodeStyle {
    Font font;
    Color color;
    Color hovered_color;
    bool starts_open;
};

/// Whether a node is open is no part of the scene, so Dear ImGui stores it.
bool submit_tree_node(Ui& ui, Rect row, std::string_view label, std::string_view name, const TreeNodeStyle& style) {
    const WidgetState widget = ui.register_control(row, {.kind = ControlKind::disclosure, .label = std::string(name)});
    const float line_height = compute_line_height(style.font);
    StyleScope scope;
    scope.set(ImGuiCol_Text, widget.is_hovered ? style.hovered_color : style.color)
        .set(ImGuiCol_HeaderHovered, transparent)
        .set(ImGuiCol_HeaderActive, transparent)
        .set(ImGuiStyleVar_FramePadding, vec2{0, std::floor((row.height() - line_height) / 2)})
        .set(style.font);
    // The arrow's glyph box is wider than the arrow.
    ImGui::SetCursorScreenPos(to_imgui(row.min - vec2{4, 0}));
    const std::string text = escape_label(truncate_text(label, style.font, row.width() - line_height));
    const bool is_open = ImGui::TreeNodeEx((text + widget.id_suffix).c_str(),
                                           ImGuiTreeNodeFlags_FramePadding | ImGuiTreeNodeFlags_NoTreePushOnOpen |
                                               (style.starts_open ? ImGuiTreeNodeFlags_DefaultOpen : 0));
    widget.control.value = format_bool(is_open);
    return is_open;
}

}  // namespace

vec2 compute_button_size(const Ui& ui, std::string_view label, const ButtonStyle& style) {
    if (style.size) return *style.size;
    const float height = ui.get_control_height();
    if (style.is_icon_only) return vec2{height};
    const float width = measure_text(label).x + 2 * side_padding + (style.icon.path != nullptr ? icon_width : 0);
    return {std::clamp(width, height, std::max(ui.get_width(), height)), height};
}

bool show_button_at(Ui& ui, Rect box, std::string_view label, const ButtonStyle& style) {
    const WidgetState widget =
        ui.register_control(box, {.label = std::string(label),
                                  .value = style.is_pressed ? format_bool(*style.is_pressed) : "",
                                  .description = std::string(style.tooltip),
                                  .is_enabled = style.is_enabled});
    if (style.requests_focus) ui.focus_last_control();
    return submit_button(ui, widget, box, label, style) && style.is_enabled;
}

bool show_button(Ui& ui, std::string_view label, const ButtonStyle& style) {
    return show_button_at(ui, ui.allocate_rect(compute_button_size(ui, label, style)), label, style);
}

void show_link_button(Ui& ui, std::string_view label, const std::string& url, const ButtonStyle& style) {
    const Rect box = ui.allocate_rect(compute_button_size(ui, label, style));
    const WidgetState widget =
        ui.register_control(box, {.kind = ControlKind::link, .label = std::string(label), .value = url});
    submit_button(ui, widget, box, label, style);
}

std::optional<std::size_t> show_segmented_control(Ui& ui, const Choices& choices, std::size_t selected_index,
                                                  const Choices& tooltips, float width) {
    const auto sum_text_widths = [&](std::size_t first, std::size_t end) {
        float sum = 0;
        for (std::size_t index = first; index < end; ++index) sum += measure_text(choices[index]).x;
        return sum;
    };
    const float min_width = sum_text_widths(0, choices.size()) + side_padding * choices.size();
    if (width == 0) width = ui.compute_field_width(min_width + side_padding * choices.size(), min_width);
    const std::size_t row_count = width < min_width && choices.size() > 3 ? 2 : 1;
    const std::size_t column_count = (choices.size() + row_count - 1) / row_count;

    Rect remaining = ui.allocate_rect({width, row_count * ui.get_control_height()});
    fill_rect(remaining, ui.get_theme().control);
    StyleScope scope;
    scope.set(ImGuiStyleVar_FrameRounding, 4);
    std::optional<std::size_t> clicked_index;
    for (std::size_t first = 0; first < choices.size(); first += column_count) {
        const std::size_t end = std::min(first + column_count, choices.size());
        const float padding = (width - sum_text_widths(first, end)) / (end - first);
        Rect row = remaining.cut_top(ui.get_control_height());
        for (std::size_t index = first; index < end; ++index) {
            const ButtonStyle style{.emphasis = Emphasis::quiet,
                                    .is_pressed = index == selected_index,
                                    .tooltip = index < tooltips.size() ? tooltips[index] : ""};
            const Rect box = row.cut_left(measure_text(choices[index]).x + padding);
            const WidgetState widget = ui.register_control(box, {.label = std::string(choices[index]),
                                                                 .value = format_bool(index == selected_index),
                                                                 .description = std::string(style.tooltip)});
            const Rect inner_box = Rect{glm::round(box.min), glm::round(box.max)}.inset({padding >= 6 ? 2 : 0, 2});
            if (submit_button(ui, widget, inner_box, choices[index], style) && index != selected_index) {
                clicked_index = index;
            }
        }
    }
    return clicked_index;
}

bool show_list_item(Ui& ui, std::string_view label, std::string_view detail, bool is_selected,
                    std::optional<Color> swatch) {
    const float detail_width =
        detail.empty() ? 0 : std::min(measure_text(detail, small_font).x + item_spacing, ui.get_width() * 0.45F);
    const float wrap_width = ui.get_width() - detail_width - (swatch ? swatch_width : 0);
    const Rect row =
        ui.allocate_row(std::max(ui.get_control_height(), measure_text(label, body_font, wrap_width).y + 10));
    ui.add_spacing(-item_spacing);
    return submit_list_item(ui, row, {std::string(label), std::string(detail), is_selected, swatch}, true);
}

std::optional<std::size_t> show_list(Ui& ui, std::size_t item_count,
                                     const std::function<ListItem(std::size_t)>& get_item) {
    // Tab needs a proxy beyond each edge of the region. Focusing it scrolls the region, which adds the next.
    constexpr int overscan = 2;
    if (item_count == 0) return std::nullopt;
    const float row_height = ui.get_control_height();
    const Rect box = ui.allocate_row(row_height * item_count);
    ImGui::SetCursorScreenPos(to_imgui(box.min));
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(item_count), row_height);
    int first = box.min.y > 0 ? 0 : static_cast<int>(item_count);
    int last = first;
    while (clipper.Step()) {
        first = clipper.DisplayStart;
        last = clipper.DisplayEnd;
    }
    std::optional<std::size_t> clicked_index;
    for (int index = std::max(first - overscan, 0); index < std::min<int>(last + overscan, item_count); ++index) {
        const Rect row = Rect::from_size(box.min + vec2{0, index * row_height}, {box.width(), row_height});
        if (submit_list_item(ui, row, get_item(index), false)) clicked_index = index;
    }
    return clicked_index;
}

bool show_section_header(Ui& ui, std::string_view title, bool starts_open) {
    if (title.empty()) return true;
    const Theme& theme = ui.get_theme();
    const bool is_first = ui.is_empty();
    ui.add_spacing(is_first ? 2 : item_spacing);
    const Rect row = ui.allocate_row(ui.get_control_height());
    ui.add_spacing(-4);
    if (!is_first) fill_rect(Rect::from_size(row.min - vec2{32, 3}, {row.width() + 64, 1}), theme.border, 0);
    return submit_tree_node(ui, row, title, title, {section_font, theme.text, theme.accent, starts_open});
}

bool show_tree_node(Ui& ui, std::string_view label, std::string_view accessible_name) {
    const Theme& theme = ui.get_theme();
    const Rect row = ui.allocate_row(ui.get_control_height() - 6);
    return submit_tree_node(ui, row, label, accessible_name, {body_font, theme.accent, theme.text, false});
}

bool show_progress_bar(Ui& ui, std::string_view label, std::optional<float> fraction) {
    constexpr std::string_view cancel_label = "Cancel";
    constexpr float bar_height = 6;
    Rect row = ui.allocate_row(ui.get_control_height());
    const Rect button_box = row.cut_right(compute_button_size(ui, cancel_label).x);
    row.cut_right(2 * item_spacing);
    row = row.inset({0, (row.height() - 26) / 2});
    draw_truncated_text(row, label, {ui.get_theme().muted_text, small_font});
    const Rect bar = row.cut_bottom(bar_height);
    ui.register_control(bar, {.kind = ControlKind::progress,
                              .label = std::string(label),
                              .value = fraction ? format_decimal(*fraction, 2) : ""});
    // A negative fraction selects the indeterminate animation.
    ImGui::ProgressBar(fraction.value_or(-static_cast<float>(ImGui::GetTime())), to_imgui(bar.size()), "");
    if (!fraction) ui.request_redraw();
    return show_button_at(ui, button_box, cancel_label);
}

DragArea show_drag_area(Ui& ui, std::string_view name, vec2 size) {
    const WidgetState widget =
        ui.register_control(ui.allocate_rect(size), {.kind = ControlKind::area, .label = std::string(name)});
    ImGui::InvisibleButton(widget.id_suffix.c_str(), to_imgui(glm::max(size, 1.0F)));
    if (!(ImGui::IsItemHovered() || ImGui::IsItemActive()) || !ImGui::IsMousePosValid()) return {widget.box, {}, false};
    return {widget.box, from_imgui(ImGui::GetMousePos()), ImGui::IsItemActive()};
}

}  // namespace leptoscope::web
