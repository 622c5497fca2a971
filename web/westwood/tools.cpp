#include "web/westwood/tools.hpp"

#include <array>

#include "core/scene/westwood/browse/object_index.hpp"
#include "core/scene/westwood/readouts.hpp"
#include "web/ui/icons.hpp"
#include "web/westwood/object_rendering.hpp"
#include "web/westwood/terrain_rendering.hpp"

namespace leptoscope::web::westwood_view {
namespace {

constexpr std::array<Tool, 8> tool_descriptors{{
    {"Select", icons::pointer,
     "Click an attacker, then its target, and drag either. Shift-click selects a new attacker."},
    {"Place", icons::place, "Click the ground to put an object there."},
    {"Levels", {"M2 16 2 12 7 12 7 8 12 8 12 4 18 4 18 16Z"}, "Click or drag over cells."},
    {"Ramps", {"M2 16 14 6 18 6 18 16Z"}, "Click or drag over cells."},
    {"Bridges", {"M1 6 19 6 M3 6 3 16 M17 6 17 16 M3 14 6 10 10 9 14 10 17 14"}, "Drag along the ground beneath it."},
    {"Walls", {"M2 5 18 5 18 15 2 15Z M2 10 18 10 M10 5 10 10 M6 10 6 15 M14 10 14 15"}, "Click or drag over cells."},
    {"Water", {"M2 8 5 6 8 8 11 6 14 8 18 6 M2 14 5 12 8 14 11 12 14 14 18 12"}, "Click or drag over cells."},
    {"Remove", icons::trash, "Click an object."},
}};

std::optional<PaintLayer> find_paint_layer(const FrameContext& frame) {
    if (frame.tool_index < Tools::levels || frame.tool_index > Tools::water) return std::nullopt;
    return static_cast<PaintLayer>(frame.tool_index - Tools::levels);
}

/// Sets the status line, and the tooltip of `object`, which may be null.
void describe_pointer(const Scene& scene, Viewport& viewport, const Object* object) {
    const PointerState& pointer = viewport.pointer;
    if (const std::optional<vec3> point = pick_terrain_point(scene.document.terrain, viewport)) {
        viewport.status = describe_position(scene.document, convert_to_position(*point));
    }
    if (!object) return;
    if (pointer.is_cursor) viewport.status = format_text("{} · {}", format_label(*object), viewport.status);
    // The label of a selected generic object already says all that the tooltip would.
    const bool is_selected = object == scene.get_attacker() || object == scene.get_target();
    if (is_selected && !object->has_imported_type() && object->house == westwood::House::unknown) return;
    viewport.tooltip = ViewportTooltip{compute_object_bounds(*object, scene.document.terrain).get_top(),
                                       format_label(*object), format_object_details(scene.document, *object)};
}

}  // namespace

std::span<const Tool> Tools::get_descriptors() { return tool_descriptors; }

void Tools::handle_input(FrameContext& frame, Viewport& viewport) {
    const PointerState& pointer = viewport.pointer;
    const bool picks_objects = frame.tool_index == select || frame.tool_index == remove || pointer.is_cursor;
    const bool is_moving = pointer.is_held && !pointer.is_pressed;
    const Object* object = picks_objects && !is_moving ? pick_object(get_scene(frame), viewport) : nullptr;
    describe_pointer(get_scene(frame), viewport, object);

    if (frame.tool_index == select) {
        select_tool.handle_input(frame, viewport, object);
    } else if (const std::optional<PaintLayer> layer = find_paint_layer(frame)) {
        paint_tool_.handle_input(frame, viewport, *layer);
    } else if (frame.tool_index == place) {
        if (place_tool.handle_input(frame, viewport, select_tool.is_placed_by_lepton())) frame.tool_index = select;
    } else if (object) {
        viewport.cursor = "pointer";
        if (pointer.is_clicked) frame.queue_edit(westwood::RemoveObject{object->id});
    }
}

void Tools::draw_preview(const FrameContext& frame, Viewport& viewport, const Models& models) const {
    const Scene& scene = get_scene(frame);
    if (frame.tool_index == select) select_tool.draw_handles(frame, viewport);
    if (const std::optional<PaintLayer> layer = find_paint_layer(frame))
        paint_tool_.draw_preview(frame, viewport, *layer);
    if (frame.tool_index != place || viewport.pointer.is_held) return;
    if (const std::optional<Object> object =
            place_tool.build_object(scene, viewport, select_tool.is_placed_by_lepton())) {
        add_object_model(viewport.render_list, models, scene, *object, frame.ui.get_theme().accent.with_opacity(0.5F));
    }
}

void Tools::show_controls(FrameContext& frame) {
    if (const std::optional<PaintLayer> layer = find_paint_layer(frame)) paint_tool_.show_controls(frame.ui, *layer);
    if (frame.tool_index == place) place_tool.show_controls(frame);
}

}  // namespace leptoscope::web::westwood_view
