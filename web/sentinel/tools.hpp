// What a press, a drag, a click or a key does with each tool.
#pragma once

#include <optional>
#include <span>

#include "web/app/world_view.hpp"
#include "web/sentinel/first_person.hpp"
#include "web/sentinel/handles.hpp"
#include "web/sentinel/object_rendering.hpp"
#include "web/sentinel/sculpt_tool.hpp"

namespace leptoscope::web::sentinel_view {

class Tools {
public:
    static std::span<const Tool> get_descriptors();

    void handle_input(FrameContext& frame, Viewport& viewport);
    /// Marks the target of the tool.
    void draw_preview(const FrameContext& frame, Viewport& viewport, const ObjectRenderer& object_renderer) const;
    void show_controls(FrameContext& frame);

private:
    enum class DragTarget { none, object, facing, aim, goal };

    DragTarget find_drag_target(const Handles& handles, const Viewport& viewport) const;
    void handle_press(FrameContext& frame, Viewport& viewport);
    void handle_drag(FrameContext& frame, Viewport& viewport);
    void drag_object(FrameContext& frame, Viewport& viewport, Slot slot, Tile tile);
    void handle_tool_click(FrameContext& frame, const Viewport& viewport) const;

    /// Under the pointer this frame. An object counts as its tile.
    std::optional<Slot> object_;
    std::optional<Tile> tile_;

    /// An index into the palette.
    std::size_t palette_index_ = 0;
    SculptTool sculpt_tool_;
    SightsControl sights_;

    DragTarget drag_target_ = DragTarget::none;
    Slot dragged_slot_{};
    /// From the pointer to the ground under the dragged object or goal, in pixels.
    vec2 drag_offset_{};
    /// Why the dragged object has not followed the pointer. It is shown if the drag ends there.
    std::optional<Error> drag_error_;
};

}  // namespace leptoscope::web::sentinel_view
