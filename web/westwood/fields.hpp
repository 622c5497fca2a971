// Fields for this world's value types. Each changes `value` in place, and returns true if the user entered one.
#pragma once

#include <cstdint>
#include <limits>
#include <string_view>

#include "web/ui/fields.hpp"
#include "web/westwood/coordinate_conversion.hpp"

namespace leptoscope::web::westwood_view {

inline constexpr Bounds int32_bounds{std::numeric_limits<std::int32_t>::min(),
                                     std::numeric_limits<std::int32_t>::max()};
/// The number of cells that 32 bits of leptons can hold.
inline constexpr Bounds cell_count_bounds{-(1 << 23), (1 << 23) - 1};

bool edit_bool(Ui& ui, std::string_view label, bool& value, std::string_view tooltip = {});
/// An empty value is shown as `empty_label`.
bool edit_optional_bool(Ui& ui, std::string_view label, std::optional<bool>& value, std::string_view empty_label);
bool edit_integer(Ui& ui, std::string_view label, std::int32_t& value, Bounds bounds = int32_bounds, int step = 1);
bool edit_float(Ui& ui, std::string_view label, float& value);
/// Accepts raw units, or degrees such as "90°".
bool edit_facing(Ui& ui, std::string_view label, Facing& value);
/// Shows `value` in cells, and converts an entry as the games convert a rules value.
bool edit_cells(Ui& ui, std::string_view label, Leptons& value);
/// Offers the games' named foundations, the current one if it is custom, and "Unknown" if `is_unknown` is not null.
bool edit_foundation(Ui& ui, westwood::Foundation& value, bool* is_unknown = nullptr);

/// A row with `title` above `detail`, and an icon button unless `button_label` is empty. Returns true on a click.
bool show_row_with_button(Ui& ui, std::string_view title, std::string_view detail, std::string_view button_label,
                          Icon icon);

}  // namespace leptoscope::web::westwood_view
