#include "web/app/layout.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace leptoscope::web {
namespace {

LayoutMode select_layout_mode(vec2 size) {
    if (size.x >= 900 && size.y >= 560) return LayoutMode::wide;
    return size.x > size.y && size.x >= 560 ? LayoutMode::landscape : LayoutMode::portrait;
}

}  // namespace

Layout compute_layout(const Ui& ui, const LayoutRequirements& requirements) {
    // A gap between regions is drawn as a border.
    constexpr float border = 1;
    const vec2 size = ui.display.size;
    Layout layout{.mode = select_layout_mode(size)};
    const bool is_wide = layout.mode == LayoutMode::wide;
    const bool is_covered = layout.mode == LayoutMode::portrait && requirements.sheet_height == SheetHeight::full;
    Rect remaining{{}, size};
    const auto cut_text_strip = [&](float height) {
        return remaining.cut_top(std::min(height, std::round(remaining.height() * 0.3F)));
    };

    layout.top_bar = remaining.cut_top(ui.get_control_height() + (is_wide ? 16 : 8));
    remaining.cut_top(border);
    layout.body = remaining;
    if (!is_covered) layout.banner = cut_text_strip(requirements.banner_height);
    layout.main_panel = is_wide ? remaining : layout.body;
    if (layout.mode == LayoutMode::portrait) {
        constexpr std::array sheet_fractions{0.3F, 0.45F, 0.6F};
        const float fraction = sheet_fractions[std::to_underlying(requirements.sheet_height)];
        layout.inspector = remaining.cut_bottom(std::round(size.y * fraction));
        remaining.cut_bottom(border);
        layout.tools = remaining.cut_bottom(50);
        remaining.cut_bottom(border);
    } else {
        layout.tools = remaining.cut_left(is_wide ? 64 : 58);
        remaining.cut_left(border);
        // Spanning the inspector too halves the number of lines.
        if (!is_wide) layout.caption = cut_text_strip(requirements.caption_height);
        layout.inspector =
            remaining.cut_right(std::round(std::clamp(size.x * 0.29F, is_wide ? 340.0F : 280.0F, 400.0F)));
        remaining.cut_right(border);
    }
    if (is_wide) {
        layout.main_panel.max.x = remaining.max.x;
        layout.scene_toolbar = remaining.cut_top(requirements.toolbar_height);
        remaining.cut_top(border);
        layout.plot = remaining.cut_bottom(std::round(std::clamp(size.y * 0.23F, 150.0F, 240.0F)));
        remaining.cut_bottom(border);
    }
    if (layout.mode != LayoutMode::landscape && !is_covered)
        layout.caption = cut_text_strip(requirements.caption_height);
    layout.viewport = remaining;
    return layout;
}

}  // namespace leptoscope::web
