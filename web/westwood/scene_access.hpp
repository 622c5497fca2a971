// This world's scene and results within a frame, and the commands that several controls share.
#pragma once

#include <utility>

#include "core/scene/westwood/edits.hpp"
#include "core/scene/westwood/results.hpp"
#include "core/scene/westwood/view_commands.hpp"
#include "web/app/frame_context.hpp"
#include "web/westwood/coordinate_conversion.hpp"

namespace leptoscope::web::westwood_view {

inline const Scene& get_scene(const FrameContext& frame) { return frame.get_scene<Scene>(); }
inline const westwood::WorldResults& get_world_results(const FrameContext& frame) {
    return *frame.get_results().westwood_results;
}

/// Calls `show_form` with a copy of `object`, and queues an edit if the form changed it.
template <class Form>
void edit_object(FrameContext& frame, const Object& object, const Form& show_form) {
    Object changed = object;
    show_form(changed);
    if (changed != object) frame.queue_edit(westwood::ChangeObject{std::move(changed)});
}

/// Selects `id` as a click does. It becomes the attacker if `is_attacker` is set or there is none.
void select_object(FrameContext& frame, ObjectId id, bool is_attacker = false);

/// Centers the camera on `cell`, and zooms in until at most `max_span_cells` fit across the viewport.
void move_camera_to(FrameContext& frame, Cell cell, int max_span_cells = 28);
/// Selects the object `id`, which must exist, and centers the camera on it.
void reveal_object(FrameContext& frame, ObjectId id);

}  // namespace leptoscope::web::westwood_view
