#include "web/ui/fields.hpp"

#include <algorithm>
#include <cmath>

#include "core/support/number_input.hpp"
#include "core/support/text.hpp"
#include "web/ui/fonts.hpp"
#include "web/ui/icons.hpp"
#include "web/ui/imgui_support.hpp"

namespace leptoscope::web {
namespace {

constexpr float text_padding = 8;
constexpr float arrow_width = 24;

float get_reset_button_width(const Ui& ui) { return ui.reset_button ? ui.get_control_height() - 4 : 0; }

/// Cuts the reserved reset button, if there is one, from the right of `box`.
void position_reset_button(Ui& ui, Rect& box, std::string_view field_label) {
    if (ui.reset_button) ui.reset_button = {box.cut_right(get_reset_button_width(ui)), std::string(field_label)};
}

/// Allocates a label and an input box, draws the label, and returns the box. `buttons_width` is part of the box.
Rect allocate_field(Ui& ui, std::string_view label, float natural_width, float buttons_width = 0) {
    const float label_width = measure_text(label).x + item_spacing;
    const float extra_width = buttons_width + get_reset_button_width(ui);
    const float min_width = std::min(natural_width, 52.0F) + extra_width;
    const float width = ui.compute_field_width(label_width + natural_width + extra_width, label_width + min_width);
    Rect box = ui.allocate_rect({width, ui.get_control_height()});
    // A form's labels share a column, so that its boxes are aligned.
    const float column_width = ui.is_form() && width == ui.get_width() ? std::floor(width * 0.4F) : 0;
    const Color color = ui.reset_button ? ui.get_theme().accent : ui.get_theme().muted_text;
    draw_truncated_text(box.cut_left(std::min(std::max(column_width, label_width), width - min_width)), label,
                        {color, body_font, middle_left});
    position_reset_button(ui, box, label);
    return box;
}

/// Draws a field at rest. While it has the focus, its proxy is visible and edits the text.
WidgetState show_text_box(Ui& ui, Rect box, Control control, vec2 anchor, std::string_view placeholder = {}) {
    const Theme& theme = ui.get_theme();
    control.placeholder = placeholder;
    WidgetState widget = ui.register_control(box, std::move(control));
    if (!is_rect_visible(box)) return widget;
    const std::string& value = widget.control.value;
    const Color idle_border = ui.reset_button ? theme.accent : mix_colors(theme.border, theme.muted_text, 0.25F);
    draw_rect(box, widget.is_hovered ? theme.muted_text : idle_border);
    if (widget.control.kind == ControlKind::search) {
        draw_icon(box.cut_left(20).at({0.8F, 0.5F}), icons::search, theme.muted_text);
    }
    draw_truncated_text(box.inset({text_padding, 0}), value.empty() ? placeholder : value,
                        {value.empty() ? theme.muted_text : theme.text, body_font, anchor});
    return widget;
}

struct NumberField {
    std::string_view label;
    double value;
    Bounds bounds;
    int decimal_count;
    double step;
    const IntegerParser* parse = nullptr;

    double apply_steps(int step_count) const {
        return std::clamp(value + step_count * step, static_cast<double>(bounds.low), static_cast<double>(bounds.high));
    }
    float compute_box_width() const {
        const std::size_t digit_count = std::max(std::to_string(bounds.low).size(), std::to_string(bounds.high).size());
        return std::clamp<std::size_t>(digit_count + decimal_count, 2, 7) * measure_text("0").x + 2 * text_padding;
    }
    Result<double> parse_input(std::string_view input) const {
        if (parse != nullptr && *parse) return (*parse)(input);
        return parse_number_input(label, input, bounds, decimal_count == 0);
    }
};

std::optional<double> show_number_box(Ui& ui, Rect box, const NumberField& field) {
    const WidgetState widget =
        show_text_box(ui, box,
                      {.kind = field.bounds.low < 0 ? ControlKind::signed_number : ControlKind::number,
                       .label = std::string(field.label),
                       .value = format_decimal(field.value, field.decimal_count)},
                      middle_right);
    if (widget.has_event(ControlEventType::step)) return field.apply_steps(widget.event->number);
    if (!widget.has_event(ControlEventType::input)) return std::nullopt;
    const Result<double> number = field.parse_input(widget.event->text);
    ui.get_host().show_alert(number ? "" : number.error().reason);
    return number ? std::optional(*number) : std::nullopt;
}

std::optional<double> show_number_field(Ui& ui, const NumberField& field) {
    return show_number_box(ui, allocate_field(ui, field.label, field.compute_box_width()), field);
}

std::optional<int> convert_to_integer(std::optional<double> value) {
    return value ? std::optional(static_cast<int>(*value)) : std::nullopt;
}

/// Shows a closed combo box, whose proxy opens the list.
WidgetState show_combo(Ui& ui, Control control, const Choices& choices, std::size_t selected_index) {
    const float max_text_width = control.kind == ControlKind::combobox ? 150 : 260;
    float text_width = 60;
    for (const std::string_view choice : choices) {
        if (!ui.is_form() && text_width < max_text_width) text_width = std::max(text_width, measure_text(choice).x);
        control.choices.append(choice.substr(0, choice.find('\n'))).push_back('\n');
    }
    Rect box = allocate_field(ui, control.label, std::min(text_width, max_text_width) + text_padding + arrow_width);
    const Icon icon = control.kind == ControlKind::combobox ? icons::search : icons::down;
    WidgetState widget = ui.register_control(box, std::move(control));

    const std::string_view preview = selected_index < choices.size() ? choices[selected_index] : "";
    const float preview_width = box.width() - text_padding - arrow_width;
    StyleScope scope;
    scope.set(ImGuiStyleVar_FramePadding, vec2{text_padding, (box.height() - compute_line_height(body_font)) / 2});
    ImGui::SetNextItemWidth(std::max(box.width(), 1.0F));
    if (ImGui::BeginCombo(widget.id_suffix.c_str(),
                          escape_label(truncate_text(preview, body_font, preview_width)).c_str(),
                          ImGuiComboFlags_NoArrowButton)) {
        ImGui::CloseCurrentPopup();
        ImGui::EndCombo();
    }
    draw_icon(box.cut_right(arrow_width).at({0.4F, 0.5F}), icon, ui.get_theme().muted_text);
    return widget;
}

/// The first choice that equals `query`, else starts with it, else contains it, ignoring ASCII case.
std::optional<std::size_t> find_best_match(const Choices& choices, std::string_view query) {
    const std::string needle = convert_to_lowercase(query);
    std::optional<std::size_t> best_index;
    int best_score = 0;
    for (std::size_t index = 0; index < choices.size(); ++index) {
        const std::string choice = convert_to_lowercase(choices[index]);
        const int score = (choices[index] == query) + (choice == needle) + choice.starts_with(needle) +
                          static_cast<int>(choice.contains(needle));
        if (score <= best_score) continue;
        best_score = score;
        best_index = index;
    }
    return best_index;
}

}  // namespace

std::optional<int> show_integer_field(Ui& ui, std::string_view label, int value, Bounds bounds, int step,
                                      const IntegerParser& parse) {
    return convert_to_integer(
        show_number_field(ui, {label, static_cast<double>(value), bounds, 0, static_cast<double>(step), &parse}));
}

std::optional<double> show_decimal_field(Ui& ui, std::string_view label, double value, Bounds bounds, int decimal_count,
                                         double step) {
    return show_number_field(ui, {label, value, bounds, decimal_count, step});
}

std::optional<int> show_stepper(Ui& ui, std::string_view label, int value, Bounds bounds, int step) {
    const NumberField field{label, static_cast<double>(value), bounds, 0, static_cast<double>(step)};
    const float side = ui.get_control_height();
    Rect box = allocate_field(ui, label, field.compute_box_width(), 2 * side + 6);
    const Rect decrement_box = box.cut_left(side);
    const Rect increment_box = box.cut_right(side);
    const auto show_step_button = [&](Rect button_box, std::string_view suffix, Icon icon, bool is_enabled) {
        return show_button_at(ui, button_box, format_text("{}: {}", label, suffix),
                              {.icon = icon, .is_icon_only = true, .is_enabled = is_enabled});
    };
    std::optional<double> result;
    if (show_step_button(decrement_box, "less", icons::minus, value > bounds.low)) result = field.apply_steps(-1);
    if (const auto number = show_number_box(ui, box.inset({3, 0}), field)) result = number;
    if (show_step_button(increment_box, "more", icons::plus, value < bounds.high)) result = field.apply_steps(1);
    return convert_to_integer(result);
}

std::optional<std::string> show_text_field(Ui& ui, std::string_view label, std::string_view value,
                                           const TextFieldStyle& style) {
    static constexpr std::array kinds{ControlKind::text, ControlKind::numeric_text, ControlKind::search,
                                      ControlKind::read_only};
    const Rect box = style.hides_label
                         ? ui.allocate_rect({ui.compute_field_width(style.width), ui.get_control_height()})
                         : allocate_field(ui, label, style.width);
    const WidgetState widget = show_text_box(
        ui, box,
        {.kind = kinds[std::to_underlying(style.mode)], .label = std::string(label), .value = std::string(value)},
        middle_left, style.placeholder);
    return widget.has_event(ControlEventType::input) ? std::optional(widget.event->text) : std::nullopt;
}

SearchEvent show_search_field(Ui& ui, std::string_view label, std::string_view query, std::string_view placeholder,
                              float width) {
    const WidgetState widget =
        show_text_box(ui, ui.allocate_rect({ui.compute_field_width(width), ui.get_control_height()}),
                      {.kind = ControlKind::search, .label = std::string(label), .value = std::string(query)},
                      middle_left, placeholder);
    return {.query = widget.has_event(ControlEventType::input) ? std::optional(widget.event->text) : std::nullopt,
            .is_submitted = widget.has_event(ControlEventType::submit)};
}

std::optional<bool> show_checkbox(Ui& ui, std::string_view label, bool is_checked, std::string_view tooltip) {
    constexpr float mark_width = 24;
    const Theme& theme = ui.get_theme();
    const float natural_width =
        std::min(mark_width + measure_text(label).x + item_spacing + get_reset_button_width(ui), ui.get_width());
    const float width =
        ui.get_column_count() > 1 ? ui.compute_field_width(natural_width, natural_width - item_spacing) : natural_width;
    Rect box = ui.allocate_rect({width, ui.get_control_height()});
    box.max.x = std::min(box.max.x, ui.reset_button ? box.min.x + natural_width : box.max.x);
    position_reset_button(ui, box, label);
    const WidgetState widget = ui.register_control(box, {.kind = ControlKind::checkbox,
                                                         .label = std::string(label),
                                                         .value = is_checked ? "true" : "false",
                                                         .description = std::string(tooltip)});

    const float side = compute_line_height(body_font);
    StyleScope scope;
    scope.set(ImGuiStyleVar_FrameRounding, 4)
        .set(ImGuiStyleVar_ItemInnerSpacing, vec2{mark_width - side, 0})
        .set(ImGuiStyleVar_FrameBorderSize, is_checked ? 0 : 1)
        .set(ImGuiCol_Border, theme.muted_text.with_opacity(0.6F))
        .set(ImGuiCol_Text, ui.reset_button ? theme.accent : theme.text);
    if (is_checked) {
        for (const ImGuiCol_ slot : {ImGuiCol_FrameBg, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive}) {
            scope.set(slot, theme.accent);
        }
    }
    ImGui::SetCursorScreenPos(to_imgui(box.at(middle_left) - vec2{0, side / 2}));
    const std::string text = escape_label(truncate_text(label, body_font, box.width() - mark_width));
    const bool is_toggled = ImGui::Checkbox((text + widget.id_suffix).c_str(), &is_checked);
    scope.restore();
    if (widget.is_hovered) show_tooltip(ui, tooltip);
    return is_toggled ? std::optional(is_checked) : std::nullopt;
}

std::optional<std::size_t> show_dropdown(Ui& ui, std::string_view label, const Choices& choices,
                                         std::size_t selected_index) {
    const WidgetState widget = show_combo(
        ui, {.kind = ControlKind::select, .label = std::string(label), .value = std::to_string(selected_index)},
        choices, selected_index);
    if (!widget.has_event(ControlEventType::select)) return std::nullopt;
    const auto index = static_cast<std::size_t>(widget.event->number);
    return index < choices.size() ? std::optional(index) : std::nullopt;
}

std::optional<std::size_t> show_searchable_dropdown(Ui& ui, std::string_view label, const Choices& choices,
                                                    std::size_t selected_index) {
    const std::string_view selection = selected_index < choices.size() ? choices[selected_index] : "";
    const WidgetState widget = show_combo(ui,
                                          {.kind = ControlKind::combobox,
                                           .label = std::string(label),
                                           .value = std::string(selection),
                                           .placeholder = std::string(selection)},
                                          choices, selected_index);
    if (!widget.has_event(ControlEventType::input)) return std::nullopt;
    const std::string_view query = trim_whitespace(widget.event->text);
    if (query.empty()) return std::nullopt;
    const std::optional<std::size_t> index = find_best_match(choices, query);
    ui.get_host().show_alert(index ? "" : format_text("{} has no entry that contains “{}”.", label, query));
    return index;
}

bool show_resettable_field(Ui& ui, const std::optional<std::string>& reset_tooltip,
                           const std::function<void()>& show_field) {
    if (reset_tooltip) ui.reset_button = Ui::ResetButton{};
    show_field();
    const std::optional<Ui::ResetButton> button = std::exchange(ui.reset_button, std::nullopt);
    return reset_tooltip && button && !button->field_label.empty() &&
           show_button_at(
               ui, button->box, format_text("Reset {}", button->field_label),
               {.icon = icons::reset, .is_icon_only = true, .emphasis = Emphasis::quiet, .tooltip = *reset_tooltip});
}

}  // namespace leptoscope::web
