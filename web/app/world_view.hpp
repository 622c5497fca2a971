// One world's front end. The shell lays out the screen, moves the camera and presents the results; a world adds its
// tools, its rendering and its controls. It stores nothing that belongs in a link: only meshes, and the state of a
// drag.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "web/app/frame_context.hpp"
#include "web/viewport/viewport.hpp"

namespace leptoscope::web {

struct Tool {
    /// About eight characters fit under the icon.
    std::string_view name;
    Icon icon;
    /// One line on how to use it, for its tooltip and its card.
    std::string_view hint;
};

struct KeyBinding {
    /// A `KeyboardEvent.key`, in either case.
    std::string_view key;
    std::string_view description;
};

class WorldView {
public:
    virtual ~WorldView() = default;

    /// Bound to the keys from 1 up. The first selects and drags, and is the only one in an embed.
    virtual std::span<const Tool> get_tools() const = 0;
    /// Keys that reach `handle_input` as `KeyState::pressed`, in preference to the camera's. Help lists them.
    virtual std::span<const KeyBinding> get_key_bindings(const FrameContext& /*frame*/) const { return {}; }

    virtual Projection compute_projection(const FrameContext& frame, Rect screen) const = 0;
    /// May refer to the scene: it is built again after every edit.
    virtual Ground build_ground(const FrameContext& frame) const = 0;
    /// The tile of the selection, if there is one. The keyboard cursor appears there, and the camera follows it.
    virtual ivec2 get_initial_cursor_tile(const FrameContext& frame) const = 0;

    /// Translates the pointer and keys into edits and view commands.
    virtual void handle_input(FrameContext& frame, Viewport& viewport) = 0;
    /// Fills the render list and draws the annotations, after those edits.
    virtual void draw(FrameContext& frame, Viewport& viewport) = 0;

    /// The toolbar above the viewport: the game or landscape, the camera mode, the overlay. A phone shows it as a form.
    virtual void show_scene_controls(FrameContext& frame) = 0;
    /// Selects the query. It is part of the toolbar, or follows the first readout where there is no toolbar.
    virtual void show_query_controls(FrameContext& frame) = 0;
    /// A card over the viewport, for the current tool. It may be left empty.
    virtual void show_tool_controls(FrameContext& frame) = 0;
    /// Called outside any region, so that the world can begin its own over the viewport.
    virtual void show_popups(FrameContext& /*frame*/, Rect /*viewport_box*/) {}
    /// A form inside the readout `id`, between its answer and its fields. Embeds show it too.
    virtual void show_readout_controls(FrameContext& frame, std::string_view id) = 0;
    /// Further sections of the inspector, after the first readout.
    virtual void show_panels(FrameContext& frame) = 0;
    /// For a plot that has a playhead. `FrameContext::plot_pointer` reports hovering and scrubbing.
    virtual void show_playback_controls(FrameContext& frame) = 0;
    /// Further imports and exports for the Files sheet.
    virtual void show_file_controls(FrameContext& /*frame*/) {}

    /// While this is not empty, the main panel replaces the tools, the toolbar, the viewport and the plot.
    virtual std::string get_main_panel_title(const FrameContext& /*frame*/) const { return {}; }
    virtual void show_main_panel(FrameContext& /*frame*/) {}
    virtual void close_main_panel(FrameContext& /*frame*/) {}

    /// The welcome banner's button for this world: opening a mod, or planning a route.
    virtual void run_main_action(FrameContext& /*frame*/) {}
};

std::unique_ptr<WorldView> make_westwood_view();
std::unique_ptr<WorldView> make_sentinel_view();

}  // namespace leptoscope::web
