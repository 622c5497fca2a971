// Dear ImGui's clickable widgets, each with an HTML proxy. A label is also the control's accessible name.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "web/ui/ui.hpp"

namespace leptoscope::web {

enum class Emphasis { normal, quiet, primary };

struct ButtonStyle {
    Icon icon{};
    /// The label is then shown as a tooltip.
    bool is_icon_only = false;
    Emphasis emphasis = Emphasis::normal;
    /// The state of a toggle button.
    std::optional<bool> is_pressed{};
    bool is_enabled = true;
    /// Replaces the label in the tooltip.
    std::string_view tooltip{};
    /// Overrides the natural size.
    std::optional<vec2> size{};
    /// Takes the keyboard focus in this frame.
    bool requests_focus = false;
    /// Puts the label, in a small font, below the icon. Requires `size`.
    bool is_stacked = false;
};

vec2 compute_button_size(const Ui& ui, std::string_view label, const ButtonStyle& style = {});
bool show_button(Ui& ui, std::string_view label, const ButtonStyle& style = {});
/// A button at `box`, which takes no space in the layout.
bool show_button_at(Ui& ui, Rect box, std::string_view label, const ButtonStyle& style = {});
/// A button that opens `url` in a new tab.
void show_link_button(Ui& ui, std::string_view label, const std::string& url, const ButtonStyle& style = {});

using Choices = std::vector<std::string_view>;
/// Mutually exclusive buttons side by side. Returns the index of a newly selected one.
std::optional<std::size_t> show_segmented_control(Ui& ui, const Choices& choices, std::size_t selected_index,
                                                  const Choices& tooltips = {}, float width = 0);
/// A segmented control that sets the enumeration `value`. Returns true if it changed.
template <class Enum>
bool show_enum_selector(Ui& ui, const Choices& choices, Enum& value, const Choices& tooltips = {}, float width = 0) {
    const auto index = show_segmented_control(ui, choices, static_cast<std::size_t>(value), tooltips, width);
    if (index) value = static_cast<Enum>(*index);
    return index.has_value();
}

/// A full-width row, with `detail` at its right and an optional color swatch at its left.
bool show_list_item(Ui& ui, std::string_view label, std::string_view detail = {}, bool is_selected = false,
                    std::optional<Color> swatch = {});

struct ListItem {
    std::string label;
    std::string detail{};
    bool is_selected = false;
    std::optional<Color> swatch{};
};
/// Single-line rows that scroll with the region. `get_item` is called only for the visible ones. Returns the index of
/// a clicked row.
std::optional<std::size_t> show_list(Ui& ui, std::size_t item_count,
                                     const std::function<ListItem(std::size_t)>& get_item);

/// A collapsing header below a separator. Returns true while it is open.
bool show_section_header(Ui& ui, std::string_view title, bool starts_open = true);
/// A collapsed node within a section. Returns true while it is open.
bool show_tree_node(Ui& ui, std::string_view label, std::string_view accessible_name);

/// `fraction` runs from 0 to 1; without one the bar is indeterminate. Returns true if its button, "Cancel", is clicked.
bool show_progress_bar(Ui& ui, std::string_view label, std::optional<float> fraction);

/// A custom-drawn area, such as a dial or a plot. Each value that it sets also needs a field, for the keyboard.
struct DragArea {
    Rect box;
    /// The pointer's position, while it hovers over the area or drags from it.
    std::optional<vec2> pointer;
    bool is_held;
};
DragArea show_drag_area(Ui& ui, std::string_view name, vec2 size);

}  // namespace leptoscope::web
