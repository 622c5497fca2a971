#include "web/app/playground.hpp"

#include <algorithm>
#include <utility>

namespace leptoscope::web {

Playground::Playground(Host host, bool is_embedded) : host_(std::move(host)), shell_(get_workspace(), is_embedded) {}

UpdateEvents Playground::update(double now) {
    if (session_.take_scene_opened()) shell_.handle_scene_opened();

    // An animation in a tab that was hidden resumes where it stopped.
    constexpr double max_step_seconds = 0.25;
    FrameContext frame(ui_, get_workspace());
    if (animation_time_)
        frame.elapsed_seconds = static_cast<float>(std::clamp(now - *animation_time_, 0.0, max_step_seconds));

    window_.begin_frame();
    ui_.begin_frame();
    shell_.run_frame(frame);
    const bool has_layout_changed =
        ui_.end_frame(!shell_.get_viewport().has_captured_pointer() && !shell_.is_exporting_image());
    animation_time_ = frame.is_animating ? std::optional(now) : std::nullopt;

    UpdateEvents events = session_.collect_events(pointer_input_.is_any_down(), std::move(frame.scene_to_open));
    events.needs_redraw = events.needs_redraw || has_layout_changed || frame.needs_redraw;
    return events;
}

void Playground::handle_pointer_event(const PointerEvent& event) {
    pointer_input_.handle_event(event, window_, shell_.get_viewport());
    if (event.phase == PointerPhase::down) get_workspace().begin_gesture();
}

std::optional<vec2> Playground::locate_point(vec2 point, std::optional<float> height) {
    if (!height) height = shell_.get_world().build_ground(FrameContext(ui_, get_workspace())).get_height(point);
    return height ? shell_.get_viewport().get_render_list().projection.project_point({point, *height}) : std::nullopt;
}

}  // namespace leptoscope::web
