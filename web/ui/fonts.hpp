// IBM Plex Sans, whose digits are tabular. Characters outside its Latin subset come from the browser's fonts.
#pragma once

#include <cstdint>
#include <span>

#include "web/ui/painter.hpp"

struct ImFont;

namespace leptoscope::web {

class ProxyHost;

void load_fonts(ProxyHost& host);
ImFont* get_imgui_font(Font font);

/// Dear ImGui sizes a font by its line height, which in this typeface is 1.3 em.
float compute_line_height(Font font);

/// For the page's text fields.
std::span<const std::uint8_t> get_regular_font_file();

}  // namespace leptoscope::web
