#include "web/app/tool_rail.hpp"

#include <algorithm>
#include <cmath>

#include "web/ui/buttons.hpp"

namespace leptoscope::web {

void show_tool_rail(FrameContext& frame, const WorldView& world, const Layout& layout) {
    Ui& ui = frame.ui;
    const std::span<const Tool> tools = world.get_tools();
    const bool is_horizontal = layout.mode == LayoutMode::portrait;
    const bool is_wide = layout.mode == LayoutMode::wide;
    ui.begin_region(
        "Tools", layout.tools,
        {.padding = vec2{is_wide ? 4.0F : 2.0F}, .is_scrollable = !is_horizontal, .spacing = is_wide ? 2.0F : 0});
    // A horizontal rail shares its spare width, so that long names are not truncated.
    float spare_width = ui.get_width();
    for (const Tool& tool : tools) spare_width -= measure_text(tool.name, small_font).x;
    for (std::size_t index = 0; index < tools.size(); ++index) {
        const Tool& tool = tools[index];
        const float shared_width = measure_text(tool.name, small_font).x + spare_width / tools.size();
        const std::string tooltip = format_text("{} ({})\n{}", tool.name, index + 1, tool.hint);
        const ButtonStyle style{
            .icon = tool.icon,
            .emphasis = Emphasis::quiet,
            .is_pressed = index == frame.tool_index,
            .tooltip = tooltip,
            .size = vec2{is_horizontal ? std::floor(shared_width) : ui.get_width(), is_wide ? 50 : 46},
            .is_stacked = true};
        if (show_button(ui, tool.name, style)) frame.tool_index = index;
    }
    ui.end_region();
}

void show_tool_card(FrameContext& frame, WorldView& world, Rect viewport_box) {
    Ui& ui = frame.ui;
    Rect bounds = viewport_box.inset({8, 8});
    bounds.max.x = std::min(bounds.max.x, bounds.min.x + 620);
    ui.begin_region("Tool options", bounds, {.padding = {10, 6}, .is_card = true});
    if (frame.tool_index > 0) {
        const Tool& tool = world.get_tools()[frame.tool_index];
        const std::string text = format_text("{}: {}", tool.name, tool.hint);
        draw_text(ui.allocate_rect(measure_text(text, small_font, ui.get_width())).min, text,
                  {ui.get_theme().muted_text, small_font, top_left, ui.get_width()});
        ui.begin_row();
    }
    world.show_tool_controls(frame);
    ui.end_region();
}

}  // namespace leptoscope::web
