#include "web/westwood/fields.hpp"

#include <algorithm>

#include "core/scene/westwood/formatting.hpp"
#include "core/scene/westwood/view_commands.hpp"
#include "core/support/text.hpp"
#include "core/westwood/rules_value.hpp"

namespace leptoscope::web::westwood_view {
namespace {

template <class Value, class Entered>
bool assign_if_entered(Value& value, const std::optional<Entered>& entered) {
    if (entered) value = static_cast<Value>(*entered);
    return entered.has_value();
}

}  // namespace

bool edit_bool(Ui& ui, std::string_view label, bool& value, std::string_view tooltip) {
    return assign_if_entered(value, show_checkbox(ui, label, value, tooltip));
}

bool edit_optional_bool(Ui& ui, std::string_view label, std::optional<bool>& value, std::string_view empty_label) {
    const std::optional<std::size_t> index = show_dropdown(ui, label, {"No", "Yes", empty_label}, value ? *value : 2);
    if (index) value = *index == 2 ? std::nullopt : std::optional(*index == 1);
    return index.has_value();
}

bool edit_integer(Ui& ui, std::string_view label, std::int32_t& value, Bounds bounds, int step) {
    return assign_if_entered(value, show_integer_field(ui, label, value, bounds, step));
}

bool edit_float(Ui& ui, std::string_view label, float& value) {
    return assign_if_entered(value, show_decimal_field(ui, label, value, cell_count_bounds, 3, 0.5));
}

bool edit_facing(Ui& ui, std::string_view label, Facing& value) {
    const auto parse_raw_facing = [&](std::string_view input) {
        return westwood::parse_facing_input(label, input).transform([](Facing facing) -> int { return facing.raw; });
    };
    return assign_if_entered(
        value.raw, show_integer_field(ui, label, value.raw, {0, westwood::units_per_turn - 1}, 1, parse_raw_facing));
}

bool edit_cells(Ui& ui, std::string_view label, Leptons& value) {
    const std::optional<double> cells =
        show_decimal_field(ui, label, convert_to_rules_value(value), cell_count_bounds, 3, 0.25);
    if (cells == -1) {
        ui.get_host().show_alert(format_text("The games read -1 as \"not given\", so {} keeps its value.", label));
        return false;
    }
    if (cells) value = westwood::convert_to_leptons(static_cast<float>(*cells));
    return cells.has_value();
}

bool edit_foundation(Ui& ui, westwood::Foundation& value, bool* is_unknown) {
    const auto& foundations = westwood::named_foundations;
    Choices names;
    for (const westwood::NamedFoundation& foundation : foundations) names.push_back(foundation.name);
    std::size_t selected_index =
        std::ranges::find(foundations, value, &westwood::NamedFoundation::size) - foundations.begin();
    const std::string custom_name = "Custom " + format_foundation(value);
    if (selected_index == names.size()) names.push_back(custom_name);
    if (is_unknown) {
        if (*is_unknown) selected_index = names.size();
        names.emplace_back("Unknown");
    }
    const std::optional<std::size_t> index = show_dropdown(ui, "Foundation", names, selected_index);
    if (!index) return false;
    if (*index < foundations.size()) value = foundations[*index].size;
    if (is_unknown) *is_unknown = *index == names.size() - 1;
    return true;
}

bool show_row_with_button(Ui& ui, std::string_view title, std::string_view detail, std::string_view button_label,
                          Icon icon) {
    constexpr float line_height = 18;
    const float button_side = ui.get_control_height();
    Rect box = ui.allocate_row(std::max(2 * line_height, button_side));
    const Rect button_box = box.cut_right(button_side).inset({0, (box.height() - button_side) / 2});
    draw_truncated_text(box.cut_top(box.height() / 2), title, {ui.get_theme().text, body_font, middle_left});
    draw_truncated_text(box, detail, {ui.get_theme().muted_text, small_font, middle_left});
    return !button_label.empty() && show_button_at(ui, button_box, button_label,
                                                   {.icon = icon, .is_icon_only = true, .emphasis = Emphasis::quiet});
}

}  // namespace leptoscope::web::westwood_view
