#include "web/sentinel/panels.hpp"

#include <array>

#include "core/scene/sentinel/formatting.hpp"
#include "core/scene/sentinel/platforms.hpp"
#include "core/scene/sentinel/selection.hpp"
#include "core/scene/sentinel/sights_control.hpp"
#include "web/sentinel/fields.hpp"
#include "web/ui/fields.hpp"
#include "web/ui/text_widgets.hpp"

namespace leptoscope::web::sentinel_view {
namespace {

void show_timing_fields(FrameContext& frame, Slot slot, sentinel::TurnTiming timing) {
    frame.ui.begin_row(2);
    const auto turn = show_integer_field(frame.ui, "Turn", timing.turn, {-128, 127});
    const auto delay = show_integer_field(frame.ui, "Delay", timing.delay, {5, 63});
    if (!turn && !delay) return;
    frame.queue_edit(sentinel::SetTurnTiming{slot, {turn.value_or(timing.turn), delay.value_or(timing.delay)}});
}

/// The label names the object. While the query imagines another count for it, that count is the only one with a
/// stepper, and a button makes it real.
void show_stack_stepper(FrameContext& frame, Slot slot) {
    Ui& ui = frame.ui;
    const Scene& scene = get_scene(frame);
    const std::string_view noun = get_object_noun(scene.get_world(), slot);
    const int real_count = scene.get_world().count_boulders_under(slot);
    const int imagined_count = scene.view.hypothetical_boulders.value_or(real_count);
    ui.begin_row();
    if (get_hypothetical_subject(scene) == slot && imagined_count != real_count) {
        const std::string note =
            format_text("The answers imagine the {} {}. It really stands {}.", noun,
                        sentinel::format_stack(imagined_count), sentinel::format_stack(real_count));
        show_note(ui, note);
        add_screen_reader_text(ui, note);
        if (show_button(ui, "Make it real")) frame.queue_edit(sentinel::SetBoulderCount{slot, imagined_count});
        return;
    }
    const std::string label = format_text("Boulders under the {}", noun);
    if (const auto count = show_stepper(ui, label, real_count, {0, sentinel::slot_count - 1})) {
        frame.queue_edit(sentinel::SetBoulderCount{slot, *count});
    }
}

void show_object_form(FrameContext& frame, Slot slot) {
    Ui& ui = frame.ui;
    const Scene& scene = get_scene(frame);
    const World& world = scene.get_world();
    const Object& object = world[slot];
    ui.begin_row(2);
    if (const auto tile = show_tile_field(frame, "Stands on", object.tile)) {
        frame.queue_edit(sentinel::MoveObject{slot, *tile});
    }
    if (const auto facing = show_integer_field(ui, "Facing", object.facing.raw, {0, 255})) {
        frame.queue_edit(sentinel::SetFacing{slot, Facing::from_units(*facing)});
    }
    if (is_watcher(object.kind)) show_timing_fields(frame, slot, object.turn_timing);
    if (slot != get_subject_robot(scene) && world.get_top_slot(object.tile) == slot) show_stack_stepper(frame, slot);
    ui.begin_row();
    if (show_button(ui, "Delete")) frame.queue_edit(sentinel::RemoveObject{slot});
    if (slot != scene.view.viewer && show_button(ui, "Look from here")) change_view(frame, sentinel::SetViewer{slot});
    if (object.kind == Kind::robot && slot != world.get_player_slot() && show_button(ui, "Make it the player")) {
        frame.queue_edit(sentinel::SetPlayer{slot});
    }
}

std::optional<int> show_stepped_field(Ui& ui, std::string_view label, int value, sentinel::SteppedRange range) {
    return show_integer_field(ui, label, value, {range.first, range.last}, range.spacing);
}

}  // namespace

void show_selection_panel(FrameContext& frame) {
    if (!show_section_header(frame.ui, "Selection")) return;
    const View& view = get_view(frame);
    // The robot's stepper comes first, and keeps its subject whatever is picked or selected.
    if (const std::optional<Slot> robot = get_subject_robot(get_scene(frame))) show_stack_stepper(frame, *robot);
    frame.ui.begin_row();
    if (const auto tile = show_tile_field(frame, "Tile to ask about", view.picked_tile)) {
        change_view(frame, sentinel::PickTile{tile});
    }
    if (const auto slot = show_object_field(frame, "Object", view.selected, ObjectFilter::objects, "None")) {
        change_view(frame, sentinel::SelectObject{*slot});
    }
    if (view.selected) show_object_form(frame, *view.selected);
}

void show_embed_panel(FrameContext& frame) {
    const Scene& scene = get_scene(frame);
    const View& view = scene.view;
    const std::optional<Slot> robot = get_subject_robot(scene);
    // "Visible now" has a stepper of its own.
    if (robot && view.query_kind != QueryKind::visible) show_stack_stepper(frame, *robot);
    frame.ui.begin_row();
    if (!view.selected || has_eyes(scene.get_world()[*view.selected].kind)) return;
    if (show_button(frame.ui, format_text("Delete the {}", get_kind_name(scene.get_world()[*view.selected].kind)))) {
        frame.queue_edit(sentinel::RemoveObject{*view.selected});
    }
}

void show_watcher_panel(FrameContext& frame) {
    frame.ui.begin_row();
    const std::optional<Slot> filter = get_view(frame).watcher_filter;
    if (const auto slot = show_object_field(frame, "Map shows", filter, ObjectFilter::watchers, "All watchers")) {
        change_view(frame, sentinel::SetWatcherFilter{*slot});
    }
}

void show_sights_panel(FrameContext& frame) {
    Ui& ui = frame.ui;
    if (!show_section_header(ui, "The game's controls")) return;
    const View& view = get_view(frame);
    const sentinel::Sights sights = get_sights(view);
    ui.begin_row(2);
    const auto facing = show_stepped_field(ui, "Pan", sights.facing.raw, sentinel::sights_facings);
    const auto tilt = show_stepped_field(ui, "Tilt", sights.tilt, sentinel::sights_tilts);
    const auto x = show_stepped_field(ui, "Sights across", sights.x, sentinel::sights_xs);
    const auto y = show_stepped_field(ui, "Sights up", sights.y, sentinel::sights_ys);
    if (facing || tilt || x || y) {
        change_view(frame,
                    sentinel::SetSights{{Facing::from_units(facing.value_or(sights.facing.raw)),
                                         tilt.value_or(sights.tilt), x.value_or(sights.x), y.value_or(sights.y)}});
    }
    ui.begin_row();
    if (view.gaze_origin && show_button(ui, "Look from the real robot")) {
        change_view(frame, sentinel::SetViewer{*view.viewer});
    }
}

void show_tile_panel(FrameContext& frame) {
    const Scene& scene = get_scene(frame);
    if (!scene.view.picked_tile) return;
    struct NamedCorner {
        const char* name;
        ivec2 offset;
    };
    constexpr std::array<NamedCorner, 4> corners{
        {{"Back left", {0, 1}}, {"Back right", {1, 1}}, {"Front left", {0, 0}}, {"Front right", {1, 0}}}};
    frame.ui.begin_row(2);
    for (const auto& [name, offset] : corners) {
        const sentinel::Corner corner{scene.view.picked_tile->x + offset.x, scene.view.picked_tile->z + offset.y};
        const auto level = show_integer_field(frame.ui, name, scene.get_world().get_terrain().get_level(corner),
                                              {sentinel::min_level, sentinel::max_level});
        if (level) frame.queue_edit(sentinel::SetCornerLevel{corner, *level});
    }
}

void show_platform_panel(FrameContext& frame) {
    Choices names;
    for (const auto& descriptor : sentinel::platform_descriptors)
        names.push_back(get_platform_name(descriptor.platform));
    const auto platform = sentinel::get_preferred_platform(frame.get_workspace().get_preferences());
    frame.ui.begin_row();
    if (const auto index = show_dropdown(frame.ui, "Machine", names, static_cast<std::size_t>(platform))) {
        frame.set_preference(sentinel::platform_preference, std::string(sentinel::platform_descriptors[*index].key));
    }
}

}  // namespace leptoscope::web::sentinel_view
