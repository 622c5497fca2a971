// The Select tool: selects objects, drags them, and rotates them by their handles.
#pragma once

#include <optional>

#include "web/viewport/viewport.hpp"
#include "web/westwood/scene_access.hpp"

namespace leptoscope::web::westwood_view {

class SelectTool {
public:
    /// `hovered_object` is the object under the pointer, or null.
    void handle_input(FrameContext& frame, Viewport& viewport, const Object* hovered_object);
    /// Handles the keys that act on the active object, under any tool.
    void handle_keys(FrameContext& frame, const KeyState& keys) const;
    void draw_handles(const FrameContext& frame, const Viewport& viewport) const;

    /// Until the user chooses, an object at a cell's center moves by cells, except under the position query. A building
    /// always moves by cells.
    bool is_moved_by_lepton(const Scene& scene, const Object& object) const;
    bool is_placed_by_lepton() const { return is_by_lepton_.value_or(false); }
    void set_moved_by_lepton(bool is_by_lepton) { is_by_lepton_ = is_by_lepton; }
    /// Returns the position of an object that is placed at, or dragged to, `point`.
    static Position snap_position(vec2 point, bool is_by_lepton);

private:
    enum class DragHandle { body, facing, goal };
    struct DragState {
        ObjectId id;
        DragHandle handle;
        /// From the pointer to the ground under the object, in pixels.
        vec2 offset{};
        bool is_by_lepton = false;
        /// The deck hides the ground there, so such a drag ignores decks throughout.
        bool starts_under_bridge = false;
    };

    std::optional<DragState> pick_drag_state(const Scene& scene, const Viewport& viewport, const Object* object) const;
    void apply_drag(FrameContext& frame, const Viewport& viewport) const;

    std::optional<DragState> drag_state_;
    std::optional<bool> is_by_lepton_;
};

}  // namespace leptoscope::web::westwood_view
