// Labelled inputs. Each shows the given value, and returns a new one when the user enters it. Input that cannot be
// parsed, or is out of bounds, shows an error and returns nothing.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "core/serialization/archive.hpp"
#include "web/ui/buttons.hpp"
#include "web/ui/ui.hpp"

namespace leptoscope::web {

/// Replaces the default parser, for a field that also accepts a unit: "90°".
using IntegerParser = std::function<Result<int>(std::string_view input)>;

/// The arrow keys change the value by `step`.
std::optional<int> show_integer_field(Ui& ui, std::string_view label, int value, Bounds bounds, int step = 1,
                                      const IntegerParser& parse = {});
/// An integer field between two buttons, named "LABEL: less" and "LABEL: more".
std::optional<int> show_stepper(Ui& ui, std::string_view label, int value, Bounds bounds, int step = 1);
/// Shows at most `decimal_count` decimals.
std::optional<double> show_decimal_field(Ui& ui, std::string_view label, double value, Bounds bounds, int decimal_count,
                                         double step = 1);

enum class TextInputMode {
    /// Reports on Enter, or when the focus leaves.
    text,
    /// The same, with the numeric on-screen keyboard.
    numeric,
    /// Reports every keystroke.
    search,
    /// Can only be selected and copied.
    read_only,
};
struct TextFieldStyle {
    TextInputMode mode = TextInputMode::text;
    std::string_view placeholder{};
    /// Of the box alone, outside a form.
    float width = 120;
    /// The box also takes the label's space.
    bool hides_label = false;
};
std::optional<std::string> show_text_field(Ui& ui, std::string_view label, std::string_view value,
                                           const TextFieldStyle& style = {});

struct SearchEvent {
    /// The new text, after a keystroke.
    std::optional<std::string> query{};
    /// Enter was pressed.
    bool is_submitted = false;
};
/// A search box without a visible label.
SearchEvent show_search_field(Ui& ui, std::string_view label, std::string_view query, std::string_view placeholder,
                              float width = 160);

std::optional<bool> show_checkbox(Ui& ui, std::string_view label, bool is_checked, std::string_view tooltip = {});

/// Opens the browser's native list, which suits every device.
std::optional<std::size_t> show_dropdown(Ui& ui, std::string_view label, const Choices& choices,
                                         std::size_t selected_index);
/// For hundreds of choices, which must be distinct: typing filters the list, and Enter takes the best match.
std::optional<std::size_t> show_searchable_dropdown(Ui& ui, std::string_view label, const Choices& choices,
                                                    std::size_t selected_index);

/// Calls `show_field`, which shows one field, check box or dropdown. With a `reset_tooltip`, such as "Reset to 5.75",
/// the field is marked as overridden and gets a button named "Reset LABEL". Returns true if that button is clicked.
bool show_resettable_field(Ui& ui, const std::optional<std::string>& reset_tooltip,
                           const std::function<void()>& show_field);

}  // namespace leptoscope::web
