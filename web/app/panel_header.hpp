// The title and the Close button of a sheet, the gallery or a world's main panel.
#pragma once

#include <string_view>

#include "web/ui/ui.hpp"

namespace leptoscope::web {

/// Cuts the header from the top of `panel_box`, begins a region there and shows `title`.
void begin_panel_header(Ui& ui, std::string_view region_name, Rect& panel_box, std::string_view title);
/// Shows the Close button and ends the region. Returns true if the button was clicked.
bool end_panel_header(Ui& ui, bool requests_focus);

}  // namespace leptoscope::web
