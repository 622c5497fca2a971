#include "web/app/panel_header.hpp"

#include <algorithm>

#include "web/ui/buttons.hpp"
#include "web/ui/icons.hpp"

namespace leptoscope::web {

void begin_panel_header(Ui& ui, std::string_view region_name, Rect& panel_box, std::string_view title) {
    const float height = ui.get_control_height();
    ui.begin_region(region_name, panel_box.cut_top(height + 14), {.padding = {16, 7}});
    const float width = std::min(measure_text(title, headline_font).x + 12, ui.get_width() - height - item_spacing);
    draw_truncated_text(ui.allocate_rect({width, height}), title, {ui.get_theme().text, headline_font, middle_left});
}

bool end_panel_header(Ui& ui, bool requests_focus) {
    ui.align_right(ui.get_control_height());
    const bool is_clicked = show_button(
        ui, "Close",
        {.icon = icons::close, .is_icon_only = true, .emphasis = Emphasis::quiet, .requests_focus = requests_focus});
    ui.end_region();
    return is_clicked;
}

}  // namespace leptoscope::web
