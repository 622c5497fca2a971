#include "web/app/side_panel.hpp"

#include <array>
#include <utility>

#include "web/app/inspector.hpp"
#include "web/app/panel_header.hpp"
#include "web/ui/buttons.hpp"
#include "web/ui/icons.hpp"

namespace leptoscope::web {
namespace {

constexpr RegionStyle form_style{.padding = {16, 0}, .is_form = true, .is_scrollable = true};

const char* get_sheet_title(Sheet sheet) {
    return std::array{"", "Examples", "Share", "Files", "Help", "Files and help"}[std::to_underlying(sheet)];
}

}  // namespace

SheetHeight SidePanel::get_sheet_height() const {
    if (is_expanded_) return SheetHeight::full;
    return tab_ == Tab::plot ? SheetHeight::half : SheetHeight::collapsed;
}

void SidePanel::reset() {
    tab_ = Tab::answers;
    needs_scroll_to_top_ = true;
}

std::optional<PlotPointer> SidePanel::show_inspector_tabs(FrameContext& frame, WorldView& world, const Layout& layout) {
    Ui& ui = frame.ui;
    Rect box = layout.inspector;
    if (std::exchange(needs_scroll_to_top_, false)) ui.get_host().scroll_to_top("Inspector");
    const bool has_tabs = layout.mode != LayoutMode::wide;
    if (has_tabs) show_tab_bar(ui, box.cut_top(ui.get_control_height() + 8), layout.mode == LayoutMode::portrait);

    std::optional<PlotPointer> plot_pointer;
    if (has_tabs && tab_ == Tab::plot) {
        ui.begin_region("Plot", box, {.padding = {12, 4}, .is_scrollable = true});
        plot_pointer = show_plot_panel(frame, world);
    } else if (has_tabs && tab_ == Tab::scene) {
        ui.begin_region("Scene", box, {.padding = {16, 6}, .is_form = true, .is_scrollable = true});
        world.show_scene_controls(frame);
    } else {
        ui.begin_region("Inspector", box, form_style);
        show_inspector(frame, world);
        ui.allocate_row(item_spacing);
    }
    ui.end_region();
    return plot_pointer;
}

void SidePanel::show_tab_bar(Ui& ui, Rect box, bool can_expand) {
    ui.begin_region("Tabs", box, {.padding = {8, 4}});
    const float width = ui.get_width() - (can_expand ? ui.get_control_height() + item_spacing : 0);
    show_enum_selector(ui, {"Answers", "Plot", "Scene"}, tab_, {}, width);
    const ButtonStyle style{.icon = is_expanded_ ? icons::down : icons::up,
                            .is_icon_only = true,
                            .emphasis = Emphasis::quiet,
                            .is_pressed = is_expanded_};
    if (can_expand && show_button(ui, "Taller panel", style)) is_expanded_ = !is_expanded_;
    ui.end_region();
}

bool SidePanel::show_sheet(FrameContext& frame, WorldView& world, Rect box, Sheet sheet, bool is_new) {
    Ui& ui = frame.ui;
    const bool has_files = sheet == Sheet::files || sheet == Sheet::menu;
    if (is_new && has_files) ui.get_host().list_recent();
    begin_panel_header(ui, "Sheet title", box, get_sheet_title(sheet));
    const bool is_closed = end_panel_header(ui, is_new);

    ui.begin_region(get_sheet_title(sheet), box, form_style);
    if (sheet == Sheet::share) share_sheet_.show(frame);
    if (has_files) files_sheet_.show(frame, world);
    if (sheet == Sheet::help || (sheet == Sheet::menu && show_section_header(ui, "Help")))
        show_help_sheet(frame, world);
    ui.allocate_row(item_spacing);
    ui.end_region();
    return !is_closed;
}

}  // namespace leptoscope::web
