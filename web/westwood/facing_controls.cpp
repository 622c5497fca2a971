#include "web/westwood/facing_controls.hpp"

#include <algorithm>

#include "web/ui/icons.hpp"
#include "web/westwood/compass_dial.hpp"
#include "web/westwood/fields.hpp"
#include "web/westwood/key_fields.hpp"

namespace leptoscope::web::westwood_view {
namespace {

/// Slower than the game, so that each tick can be seen.
constexpr float ticks_per_second = 10;

bool is_shown(const FrameContext& frame) {
    return get_scene(frame).view.query_kind == QueryKind::facing && get_scene(frame).get_active_object();
}
int get_last_playback_tick(const FrameContext& frame) {
    return static_cast<int>(compute_last_tick(*get_scene(frame).get_active_object()));
}
int get_playhead(const FrameContext& frame) {
    return std::min(static_cast<int>(get_scene(frame).view.playhead), get_last_playback_tick(frame));
}
void set_playhead(FrameContext& frame, int tick) {
    frame.apply_view_command(
        westwood::SetPlayhead{static_cast<westwood::Tick>(std::clamp(tick, 0, get_last_playback_tick(frame)))});
}

void show_aim_buttons(FrameContext& frame, const Object& object) {
    const Scene& scene = get_scene(frame);
    const Object* other = scene.get_inactive_object();
    if (other &&
        show_button(frame.ui, "Face it", {.tooltip = "Face the other object at once, by the game's arctangent"})) {
        frame.queue_edit(westwood::FaceObject{object.id, other->id, true});
    }
    if (other && show_button(frame.ui, "Turn to it", {.tooltip = "Make the other object this turn's goal"})) {
        frame.queue_edit(westwood::FaceObject{object.id, other->id});
    }
    if (!object.orders.empty() && show_button(frame.ui, "Clear turn")) {
        edit_object(frame, object, [](Object& changed) { changed.orders.clear(); });
    }
}

}  // namespace

void FacingControls::advance_playback(FrameContext& frame, bool is_toggled) {
    if (!is_shown(frame) || get_scene(frame).get_active_object()->orders.empty()) return playback_.pause();
    const int tick =
        playback_.advance(frame, is_toggled, get_playhead(frame), {get_last_playback_tick(frame), ticks_per_second});
    if (tick != get_playhead(frame)) set_playhead(frame, tick);
}

void FacingControls::show_playback_controls(FrameContext& frame) {
    Ui& ui = frame.ui;
    if (ui.is_form()) ui.begin_row(3);
    playback_.show_play_button(frame);
    if (playback_.show_step_button(ui, "Previous tick", icons::left)) set_playhead(frame, get_playhead(frame) - 1);
    if (playback_.show_step_button(ui, "Next tick", icons::right)) set_playhead(frame, get_playhead(frame) + 1);
    const int entered_tick =
        playback_.show_playhead_field(ui, "Tick", get_playhead(frame), get_last_playback_tick(frame));
    if (entered_tick != get_playhead(frame)) set_playhead(frame, entered_tick);
}

void FacingControls::show_dial(FrameContext& frame, const Object& object) {
    const Facing facing = compute_facing(object, get_scene(frame).view.playhead);
    const std::optional<Facing> goal = object.orders.empty() ? std::nullopt : std::optional(object.orders.back().goal);
    const std::optional<Facing> pointed_facing = show_compass_dial(frame.ui, facing, goal);
    if (!pointed_facing) return is_dragging_goal_.reset();
    const auto measure_arc_to = [&](Facing needle) { return std::abs(compute_arc(needle, *pointed_facing)); };
    if (!is_dragging_goal_) is_dragging_goal_ = goal && measure_arc_to(*goal) <= measure_arc_to(facing);
    if (*is_dragging_goal_) {
        frame.queue_edit(westwood::OrderTurn{object.id, *pointed_facing});
    } else {
        frame.queue_edit(westwood::SetFacing{object.id, *pointed_facing});
    }
}

void FacingControls::show_controls(FrameContext& frame) {
    if (!is_shown(frame)) return;
    Ui& ui = frame.ui;
    const Object& object = *get_scene(frame).get_active_object();
    if (!frame.is_embedded) show_dial(frame, object);

    ui.begin_row(2);
    Facing facing = object.facing;
    if (edit_facing(ui, "Facing", facing)) frame.queue_edit(westwood::SetFacing{object.id, facing});
    Facing goal = object.orders.empty() ? object.facing : object.orders.back().goal;
    if (edit_facing(ui, "Goal", goal)) frame.queue_edit(westwood::OrderTurn{object.id, goal});
    show_overridable_field(frame, {&object, westwood::FieldGroup::type}, "rot", [&] {
        std::int32_t rot = object.type->rules.rot;
        if (!edit_integer(ui, "ROT", rot)) return;
        edit_object(frame, object, [&](Object& changed) { changed.type.get_mutable().rules.rot = rot; });
    });
    ui.begin_row();
    if (get_playhead(frame) > 0 && get_playhead(frame) < get_last_playback_tick(frame)) {
        const std::string label = format_text("New goal at tick {}", get_playhead(frame));
        if (edit_facing(ui, label, goal)) frame.queue_edit(westwood::OrderTurn{object.id, goal, true});
    }
    show_aim_buttons(frame, object);
}

}  // namespace leptoscope::web::westwood_view
