// Read-only content: paragraphs, readout fields and tables. Each takes whole rows and wraps to the region.
#pragma once

#include <span>
#include <string_view>

#include "core/scene/results/readout.hpp"
#include "web/ui/ui.hpp"

namespace leptoscope::web {

void show_paragraph(Ui& ui, std::string_view text);
void show_paragraph(Ui& ui, std::string_view text, Color color, Font font = body_font);
/// Small and muted.
void show_note(Ui& ui, std::string_view text);
void show_heading(Ui& ui, std::string_view text);

/// Readouts need none, since the page has them as HTML.
void add_screen_reader_text(Ui& ui, std::string_view text);

void show_readout_fields(Ui& ui, std::span<const ReadoutField> fields);
/// Omits the title.
void show_table(Ui& ui, const Table& table);

}  // namespace leptoscope::web
