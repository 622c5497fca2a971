#include "web/app/shell.hpp"

#include <utility>

#include "web/app/banners.hpp"
#include "web/app/image_export.hpp"
#include "web/app/inspector.hpp"
#include "web/app/panel_header.hpp"
#include "web/app/tool_rail.hpp"
#include "web/app/top_bar.hpp"

namespace leptoscope::web {

Shell::Shell(Workspace& workspace, bool is_embedded)
    : workspace_(workspace),
      is_embedded_(is_embedded),
      default_scenes_{workspace.get_world_scene(Engine::westwood), workspace.get_world_scene(Engine::sentinel)} {}

void Shell::run_frame(FrameContext& frame) {
    frame.is_embedded = is_embedded_;
    if (is_exporting_image_) return viewport_.skip_frame(draw_export_image(frame, get_world()));
    if (!is_embedded_) return show_playground(frame);
    if (!embed_) embed_.emplace(frame);
    embed_->show(frame, get_world(), viewport_);
}

void Shell::show_playground(FrameContext& frame) {
    Ui& ui = frame.ui;
    const float caption_height = compute_caption_height(frame);
    const Layout layout = compute_layout(
        ui, {.banner_height = is_welcome_visible_ && caption_height == 0 ? compute_welcome_height(ui) : 0,
             .toolbar_height = ui.get_content_size("Scene").y,
             .caption_height = caption_height,
             .sheet_height = sheet_ != Sheet::none ? SheetHeight::full : side_panel_.get_sheet_height()});
    frame.is_wide_layout = layout.mode == LayoutMode::wide;
    if (tool_index_ >= get_world().get_tools().size()) tool_index_ = 0;
    frame.tool_index = tool_index_;
    frame.plot_pointer = std::exchange(plot_pointer_, std::nullopt);
    if (std::exchange(is_main_action_pending_, false)) get_world().run_main_action(frame);

    // Regions are shown in the order that Tab follows.
    const TopBarEvents top_bar =
        show_top_bar(frame, layout.top_bar, sheet_, sheet_ == Sheet::none ? previous_sheet_ : Sheet::none);
    WelcomeEvents welcome;
    if (sheet_ == Sheet::examples) {
        previous_sheet_ = sheet_;
        viewport_.skip_frame();
        if (!(gallery_ ? *gallery_ : gallery_.emplace()).show(frame, layout.body)) sheet_ = Sheet::none;
    } else {
        gallery_.reset();
        const bool is_covered = !frame.is_wide_layout && !get_world().get_main_panel_title(frame).empty();
        if (layout.banner.height() > 0 && !is_covered) welcome = show_welcome(frame, layout.banner);
        show_body(frame, layout);
    }
    frame.flush_edits();
    if (plot_pointer_ != frame.plot_pointer || tool_index_ != frame.tool_index) frame.request_redraw();
    tool_index_ = frame.tool_index;

    if (frame.sheet_to_open) sheet_ = *frame.sheet_to_open;
    if (top_bar.sheet) toggle_sheet(*top_bar.sheet);
    if (top_bar.sheet && sheet_ == Sheet::share) side_panel_.copy_link(frame);
    if (top_bar.is_undo_clicked) workspace_.undo();
    if (top_bar.is_redo_clicked) workspace_.redo();
    if (top_bar.is_undo_clicked || top_bar.is_redo_clicked) viewport_.reset_selection_tracking();
    if (top_bar.engine) switch_world(*top_bar.engine);
    if (welcome.action_engine) {
        if (*welcome.action_engine != get_engine(frame.get_scene())) switch_world(*welcome.action_engine);
        is_main_action_pending_ = true;
    }
    if (welcome.is_dismissed) {
        is_welcome_dismissed_ = true;
        is_welcome_visible_ = false;
    }
}

void Shell::show_body(FrameContext& frame, const Layout& layout) {
    WorldView& world = get_world();
    if (std::exchange(is_escape_pending_, false)) world.close_main_panel(frame);
    // On a small screen the main panel covers the side panel, so it gives way to a sheet.
    const std::string title = frame.is_wide_layout || sheet_ == Sheet::none ? world.get_main_panel_title(frame) : "";
    title.empty() ? show_scene(frame, layout) : show_main_panel(frame, layout.main_panel, title);
    was_main_panel_open_ = !title.empty();

    const bool is_new_sheet = std::exchange(previous_sheet_, sheet_) != sheet_;
    if (sheet_ != Sheet::none) {
        if (!side_panel_.show_sheet(frame, world, layout.inspector, sheet_, is_new_sheet)) sheet_ = Sheet::none;
    } else if (frame.is_wide_layout || title.empty()) {
        if (const auto pointer = side_panel_.show_inspector_tabs(frame, world, layout)) plot_pointer_ = pointer;
    }
}

void Shell::show_scene(FrameContext& frame, const Layout& layout) {
    Ui& ui = frame.ui;
    WorldView& world = get_world();
    show_tool_rail(frame, world, layout);
    if (frame.is_wide_layout) {
        ui.begin_region("Scene", layout.scene_toolbar, {.padding = {12, 7}, .spacing = 8});
        world.show_scene_controls(frame);
        ui.end_region();
    }
    if (layout.caption.height() > 0) show_caption(frame, layout.caption);
    frame.flush_edits();

    // Without a plot the viewport extends over its space, but the scene stays where it was.
    const bool has_plot = frame.is_wide_layout && frame.get_results().plot;
    const Rect viewport_box =
        frame.is_wide_layout && !has_plot ? Rect{layout.viewport.min, layout.plot.max} : layout.viewport;
    viewport_.run_frame(frame, world, viewport_box, layout.viewport);
    if (sheet_ == Sheet::none || layout.mode != LayoutMode::portrait) show_tool_card(frame, world, viewport_box);
    world.show_popups(frame, viewport_box);
    if (has_plot) {
        ui.begin_region("Plot", layout.plot, {.padding = {12, 8}});
        plot_pointer_ = show_plot_panel(frame, world);
        ui.end_region();
    }
}

void Shell::show_main_panel(FrameContext& frame, Rect box, const std::string& title) {
    Ui& ui = frame.ui;
    viewport_.skip_frame();
    begin_panel_header(ui, "Panel title", box, title);
    const bool is_closed = end_panel_header(ui, !was_main_panel_open_);
    ui.begin_region(title, box, {.padding = {16, 4}, .is_scrollable = true, .spacing = 8});
    get_world().show_main_panel(frame);
    ui.end_region();
    if (is_closed) get_world().close_main_panel(frame);
    frame.flush_edits();
}

void Shell::toggle_sheet(Sheet sheet) { sheet_ = sheet_ == sheet && sheet != Sheet::share ? Sheet::none : sheet; }

void Shell::switch_world(Engine engine) {
    workspace_.set_active_engine(engine);
    if (sheet_ == Sheet::examples) gallery_.reset();
    reset_scene_state();
}

void Shell::handle_scene_opened() {
    sheet_ = Sheet::none;
    reset_scene_state();
}

void Shell::reset_scene_state() {
    const Scene& scene = workspace_.get_scene();
    is_welcome_visible_ = !is_welcome_dismissed_ && has_same_content(scene, default_scenes_[scene.index()]);
    tool_index_ = 0;
    side_panel_.reset();
    viewport_.reset();
}

bool Shell::handle_key(std::string_view key, bool is_shift_down, bool is_command_down, bool is_in_viewport) {
    if (is_command_down) {
        const std::string letter = convert_to_lowercase(key);
        if (letter != "z" && letter != "y") return false;
        letter == "z" && !is_shift_down ? workspace_.undo() : workspace_.redo();
        viewport_.reset_selection_tracking();
    } else if (key == "Escape" && sheet_ != Sheet::none) {
        sheet_ = Sheet::none;
    } else if (key == "Escape" && was_main_panel_open_) {
        is_escape_pending_ = true;
    } else if (key == "Escape" && tool_index_ > 0) {
        tool_index_ = 0;
    } else if (key == "?" && !is_embedded_) {
        toggle_sheet(Sheet::help);
    } else if (key.size() == 1 && key[0] >= '1' && key[0] < '1' + std::ssize(get_world().get_tools()) &&
               !is_embedded_) {
        tool_index_ = key[0] - '1';
    } else {
        return is_in_viewport && viewport_.handle_key(key, is_shift_down);
    }
    return true;
}

}  // namespace leptoscope::web
