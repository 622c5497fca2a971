// The whole screen, for one frame. Its own state is only what a link has no reason to carry.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string_view>

#include "web/app/embed.hpp"
#include "web/app/gallery.hpp"
#include "web/app/layout.hpp"
#include "web/app/side_panel.hpp"
#include "web/app/viewport_controller.hpp"

namespace leptoscope::web {

class Shell {
public:
    Shell(Workspace& workspace, bool is_embedded);

    void run_frame(FrameContext& frame);

    /// Handles a key pressed outside a field. Returns false if it is left to the browser.
    bool handle_key(std::string_view key, bool is_shift_down, bool is_command_down, bool is_in_viewport);
    /// Call after a link, an example or a file has replaced the scene.
    void handle_scene_opened();
    void open_sheet(Sheet sheet) { sheet_ = sheet; }

    /// While enabled, a frame fills the canvas with the image to export, and handles no input.
    void set_image_export(bool is_enabled) { is_exporting_image_ = is_enabled; }
    bool is_exporting_image() const { return is_exporting_image_; }

    ViewportController& get_viewport() { return viewport_; }
    WorldView& get_world() { return *worlds_[workspace_.get_scene().index()]; }

private:
    void show_playground(FrameContext& frame);
    void show_body(FrameContext& frame, const Layout& layout);
    void show_scene(FrameContext& frame, const Layout& layout);
    void show_main_panel(FrameContext& frame, Rect box, const std::string& title);
    void toggle_sheet(Sheet sheet);
    void switch_world(Engine engine);
    void reset_scene_state();

    Workspace& workspace_;
    bool is_embedded_;
    std::array<std::unique_ptr<WorldView>, 2> worlds_{make_westwood_view(), make_sentinel_view()};
    std::array<Scene, 2> default_scenes_;
    ViewportController viewport_;
    SidePanel side_panel_;
    std::optional<Gallery> gallery_;
    std::optional<Embed> embed_;

    std::size_t tool_index_ = 0;
    std::optional<PlotPointer> plot_pointer_;
    Sheet sheet_ = Sheet::none;
    /// As of the previous frame.
    Sheet previous_sheet_ = Sheet::none;
    bool was_main_panel_open_ = false;
    bool is_escape_pending_ = false;
    /// The welcome stays through edits, so that the viewport does not shift under the first drag.
    bool is_welcome_visible_ = true;
    bool is_welcome_dismissed_ = false;
    bool is_main_action_pending_ = false;
    bool is_exporting_image_ = false;
};

}  // namespace leptoscope::web
