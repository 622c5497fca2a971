#include "web/app/top_bar.hpp"

#include <vector>

#include "web/ui/buttons.hpp"
#include "web/ui/icons.hpp"

namespace leptoscope::web {
namespace {

struct SheetButton {
    Sheet sheet;
    const char* label;
    Icon icon;
};

void show_logo(Ui& ui) {
    Rect box = ui.allocate_rect({measure_text("Leptoscope", headline_font).x + 48, ui.get_control_height()});
    draw_icon(box.cut_left(34).at({0.42F, 0.5F}), icons::logo, ui.get_theme().accent);
    draw_text(box.at(middle_left), "Leptoscope", {ui.get_theme().text, headline_font, middle_left});
}

}  // namespace

TopBarEvents show_top_bar(FrameContext& frame, Rect box, Sheet open_sheet, Sheet closed_sheet) {
    Ui& ui = frame.ui;
    const float height = ui.get_control_height();
    const bool is_wide = box.width() >= 900;
    const bool is_compact = box.width() < 480;
    const float spacing = is_compact ? 0 : item_spacing;
    ui.begin_region("Top bar", box,
                    {.padding = {is_compact ? 4 : 12, (box.height() - height) / 2}, .spacing = spacing});
    TopBarEvents events;

    if (box.width() >= 680) show_logo(ui);
    const Choices worlds{"Westwood", is_compact ? "Sentinel" : "The Sentinel"};
    const Choices tooltips{"The engine of Tiberian Sun, Red Alert 2 and Yuri's Revenge",
                           "Geoff Crammond's game of 1986"};
    const float worlds_width = is_compact ? std::min(ui.get_width() - 5 * height, 170.0F) : 0;
    if (const auto index = show_segmented_control(ui, worlds, frame.get_scene().index(), tooltips, worlds_width)) {
        events.engine = static_cast<Engine>(*index);
    }

    const auto get_style = [&](const SheetButton& button) {
        const bool is_primary = button.sheet == Sheet::share && is_wide && open_sheet != Sheet::share;
        return ButtonStyle{.icon = button.icon,
                           .is_icon_only = !is_wide,
                           .emphasis = is_primary ? Emphasis::primary : Emphasis::quiet,
                           .is_pressed = open_sheet == button.sheet,
                           .requests_focus = closed_sheet == button.sheet};
    };
    const auto show_sheet_button = [&](const SheetButton& button) {
        if (show_button(ui, button.label, get_style(button))) events.sheet = button.sheet;
    };
    show_sheet_button({Sheet::examples, "Examples", icons::examples});

    const SheetButton share{Sheet::share, "Share", icons::share};
    const std::vector<SheetButton> right_buttons =
        is_compact ? std::vector{share, {Sheet::menu, "Files and help", icons::menu}}
                   : std::vector{{Sheet::files, "Files", icons::files}, {Sheet::help, "Help", icons::help}, share};
    float right_width = 2 * height + spacing;
    for (const SheetButton& button : right_buttons) {
        right_width += spacing + compute_button_size(ui, button.label, get_style(button)).x;
    }
    ui.align_right(right_width);

    const auto show_history_button = [&](const char* label, Icon icon, bool is_enabled) {
        return show_button(ui, label,
                           {.icon = icon, .is_icon_only = true, .emphasis = Emphasis::quiet, .is_enabled = is_enabled});
    };
    events.is_undo_clicked = show_history_button("Undo", icons::undo, frame.get_workspace().can_undo());
    events.is_redo_clicked = show_history_button("Redo", icons::redo, frame.get_workspace().can_redo());
    for (const SheetButton& button : right_buttons) show_sheet_button(button);
    ui.end_region();
    return events;
}

}  // namespace leptoscope::web
