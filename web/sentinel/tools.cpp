#include "web/sentinel/tools.hpp"

#include <array>
#include <utility>

#include "core/scene/sentinel/object_readouts.hpp"
#include "web/ui/fields.hpp"
#include "web/ui/icons.hpp"

namespace leptoscope::web::sentinel_view {
namespace {

enum class ToolKind : std::size_t { select, place, sculpt, aim, measure, remove };

constexpr std::array<Tool, 6> tool_descriptors{{
    {"Select", icons::pointer, "Click a tile to ask about it. Drag an object to move it, or its handle to turn it."},
    {"Place", icons::place, "Click a flat tile, a boulder or a tower."},
    {"Sculpt",
     {"M1 17 7 7 11 13 13 10 19 17Z M15 7 15 2 M13 4 15 2 17 4"},
     "Click or drag the ground. Objects are removed from a tile that stops being flat."},
    {"Aim",
     {"O10 10 5 M10 1 10 7 M10 13 10 19 M1 10 7 10 M13 10 19 10"},
     "Click a tile to aim at it, or drag to sweep the gaze."},
    {"Ruler", {"M2 14 14 2 18 6 6 18Z M6 10 8 12 M10 6 12 8"}, "Click one object, then another."},
    {"Remove", icons::trash, "Click the top object of a stack."},
}};

constexpr std::array palette{Kind::boulder,  Kind::robot,  Kind::tree, Kind::sentry,
                             Kind::sentinel, Kind::meanie, Kind::tower};

ToolKind get_tool_kind(const FrameContext& frame) { return static_cast<ToolKind>(frame.tool_index); }

std::string describe_pointer(const Scene& scene, const Viewport& viewport, std::optional<Slot> object) {
    if (object) return describe_object(scene.get_world(), *object);
    if (!viewport.pointer.ground) return "";
    const ivec2 offset = glm::fract(vec2(*viewport.pointer.ground)) * 256.0F;
    return describe_position(scene.get_world(), convert_to_tile(*viewport.pointer.ground), {offset.x, offset.y});
}

void handle_selection_keys(FrameContext& frame, const KeyState& keys) {
    const Scene& scene = get_scene(frame);
    if (!scene.view.selected) return;
    const Slot slot = *scene.view.selected;
    const World& world = scene.get_world();
    if (keys.nudge != ivec2{}) {
        frame.queue_edit(
            sentinel::MoveObject{slot, find_next_free_tile(world, world[slot].tile, {keys.nudge.x, keys.nudge.y})});
    }
    if (keys.turn != 0) {
        const int facing = world[slot].facing.raw + keys.turn * sentinel::sights_facings.spacing;
        frame.queue_edit(sentinel::SetFacing{slot, Facing::from_units(facing)});
    }
    if (keys.lift != 0) frame.queue_edit(sentinel::SetBoulderCount{slot, world.count_boulders_under(slot) + keys.lift});
    if (keys.remove) frame.queue_edit(sentinel::RemoveObject{slot});
}

void sweep_gaze(FrameContext& frame, const PointerState& pointer) {
    const std::optional<sentinel::SightsResult>& sights = get_diagram(frame).sights;
    if (!pointer.ground || !sights) return;
    const vec3 direction = *pointer.ground - convert_to_viewport(sights->viewer.get_eye_position());
    change_view(frame, sentinel::SetQueryKind{QueryKind::gaze});
    change_view(frame, sentinel::SetAim{find_nearest_aim(convert_to_aim(direction))});
}

void show_hit_volume_legend(Ui& ui) {
    constexpr std::array<std::pair<Hue, const char*>, 4> entries{{{Hue::green, "Can be hit"},
                                                                  {Hue::red, "Only stops a gaze"},
                                                                  {Hue::purple, "Hollow"},
                                                                  {Hue::sky, "Screens a robot"}}};
    for (const auto& [hue, label] : entries) show_legend_entry(ui, {label, SeriesStyle::area, hue});
}

}  // namespace

std::span<const Tool> Tools::get_descriptors() { return tool_descriptors; }

void Tools::handle_input(FrameContext& frame, Viewport& viewport) {
    const std::span<const Object> ghosts = get_diagram(frame).ghosts;
    const bool is_first_person = viewport.get_projection().get_kind() == Projection::Kind::first_person;
    const PointerState& pointer = viewport.pointer;
    const Scene& scene = get_scene(frame);
    object_ = pick_object(frame, viewport, scene.get_world(),
                          get_tool_kind(frame) == ToolKind::select ? ghosts : ghosts.first(0));
    tile_ = pointer.ground ? std::optional(convert_to_tile(*pointer.ground)) : std::nullopt;
    if (object_) tile_ = scene.get_world()[*object_].tile;
    if (tile_ && !tile_->is_on_map()) tile_.reset();
    viewport.status = describe_pointer(scene, viewport, object_);
    viewport.cursor = get_tool_kind(frame) == ToolKind::select ? "default" : "crosshair";
    if (get_tool_kind(frame) == ToolKind::sculpt) return sculpt_tool_.handle_input(frame, viewport);

    if (is_first_person) {
        sights_.handle_input(frame, viewport);
    } else {
        if (!pointer.is_held || pointer.is_pressed) handle_press(frame, viewport);
        if (pointer.is_dragging) handle_drag(frame, viewport);
    }
    if (pointer.is_clicked && (drag_target_ == DragTarget::none || drag_target_ == DragTarget::object))
        handle_tool_click(frame, viewport);
    if (!pointer.is_held) {
        drag_target_ = DragTarget::none;
        if (const auto error = std::exchange(drag_error_, std::nullopt)) frame.show_error(*error);
    }
    handle_selection_keys(frame, viewport.keys);
    if (!viewport.keys.cancel) return;
    change_view(frame, scene.view.picked_tile ? sentinel::ViewCommand(sentinel::PickTile{}) : sentinel::SelectObject{});
}

Tools::DragTarget Tools::find_drag_target(const Handles& handles, const Viewport& viewport) const {
    if (handles.aim && viewport.is_handle_hovered(handles.aim->get_position())) return DragTarget::aim;
    if (handles.facing && viewport.is_handle_hovered(handles.facing->get_position())) return DragTarget::facing;
    if (handles.goal && viewport.is_handle_hovered(*handles.goal)) return DragTarget::goal;
    return object_ ? DragTarget::object : DragTarget::none;
}

/// Also sets the cursor for whatever a press would drag.
void Tools::handle_press(FrameContext& frame, Viewport& viewport) {
    const PointerState& pointer = viewport.pointer;
    if (get_tool_kind(frame) == ToolKind::aim && pointer.is_pressed && pointer.ground)
        viewport.is_pointer_captured = true;
    if (get_tool_kind(frame) != ToolKind::select) return;

    const Handles handles = compute_handles(frame, viewport);
    const DragTarget target = find_drag_target(handles, viewport);
    if (target == DragTarget::none) return;
    viewport.cursor = "grab";
    if (!pointer.is_pressed) return;
    viewport.is_pointer_captured = true;
    drag_target_ = target;
    if (target != DragTarget::object && target != DragTarget::goal) return;

    const vec2 base = target == DragTarget::goal ? vec2(*handles.goal) : get_tile_center(*tile_);
    const auto base_pixel = viewport.get_projection().project_point({base, *viewport.ground.get_height(base)});
    drag_offset_ = base_pixel.value_or(*pointer.position) - *pointer.position;
    if (target != DragTarget::object) return;
    dragged_slot_ = *object_;
    change_view(frame, sentinel::GrabObject{dragged_slot_});
}

void Tools::handle_drag(FrameContext& frame, Viewport& viewport) {
    const Scene& scene = get_scene(frame);
    const PointerState& pointer = viewport.pointer;
    if (!pointer.position) return;
    if (get_tool_kind(frame) == ToolKind::aim) return sweep_gaze(frame, pointer);

    const Handles handles = compute_handles(frame, viewport);
    if (drag_target_ == DragTarget::aim && handles.aim) {
        return change_view(frame, sentinel::SetAim{handles.aim->compute_dragged_aim(pointer.ray)});
    }
    if (drag_target_ == DragTarget::facing && handles.facing) {
        const std::optional<vec2> direction = handles.facing->compute_drag_direction(viewport);
        if (direction) frame.queue_edit(sentinel::SetFacing{*scene.view.selected, convert_to_facing(*direction)});
        return;
    }
    const auto ground =
        viewport.ground.intersect_ray(viewport.get_projection().cast_ray(*pointer.position + drag_offset_));
    if (!ground) return;
    const Tile tile = convert_to_tile(*ground);
    if (drag_target_ == DragTarget::goal && scene.get_world().get_terrain().is_flat(tile)) {
        change_view(frame, sentinel::SetGoal{tile});
    }
    if (drag_target_ == DragTarget::object && scene.get_world().contains_slot(dragged_slot_)) {
        drag_object(frame, viewport, dragged_slot_, tile);
    }
}

void Tools::drag_object(FrameContext& frame, Viewport& viewport, Slot slot, Tile tile) {
    const World& world = get_scene(frame).get_world();
    drag_error_.reset();
    if (world[slot].tile == tile) return;
    const Result<sentinel::Height> height = world.compute_placement_height(tile);
    if (height) return frame.queue_edit(sentinel::MoveObject{slot, tile});
    drag_error_ = height.error();
    viewport.status = drag_error_->reason;
    viewport.draw_tile_outline({tile.x, tile.z}, frame.ui.get_theme().bad);
}

void Tools::handle_tool_click(FrameContext& frame, const Viewport& viewport) const {
    const ToolKind tool_kind = get_tool_kind(frame);
    if (tool_kind == ToolKind::place && tile_) frame.queue_edit(sentinel::PlaceObject{palette[palette_index_], *tile_});
    if (tool_kind == ToolKind::remove && object_) frame.queue_edit(sentinel::RemoveObject{*object_});
    if (tool_kind == ToolKind::place || tool_kind == ToolKind::remove) return;

    if (tool_kind == ToolKind::measure && object_) return change_view(frame, sentinel::MeasureToObject{*object_});
    if (tool_kind != ToolKind::select) {
        change_view(frame, sentinel::SetQueryKind{tool_kind == ToolKind::aim ? QueryKind::gaze : QueryKind::measure});
    }
    if (!get_first_person_viewer(frame)) {
        return change_view(frame, sentinel::ClickTile{tile_, tool_kind == ToolKind::select ? object_ : std::nullopt});
    }
    change_view(frame, sentinel::SetAim{find_nearest_aim(convert_to_aim(viewport.pointer.ray.direction))});
    if (get_view(frame).query_kind != QueryKind::gaze) change_view(frame, sentinel::PickTile{tile_});
}

void Tools::draw_preview(const FrameContext& frame, Viewport& viewport, const ObjectRenderer& object_renderer) const {
    const Scene& scene = get_scene(frame);
    const Theme& theme = frame.ui.get_theme();
    if (get_tool_kind(frame) == ToolKind::sculpt) return sculpt_tool_.draw_preview(scene, viewport, theme);
    if (!tile_ || viewport.pointer.is_held) return;
    const Result<sentinel::Height> height = scene.get_world().compute_placement_height(*tile_);
    const bool is_placing = get_tool_kind(frame) == ToolKind::place;
    viewport.draw_tile_outline({tile_->x, tile_->z},
                               is_placing && !height ? theme.bad : theme.text.with_opacity(0.45F));
    if (is_placing && height)
        object_renderer.add_ghost(viewport.render_list,
                                  {.kind = palette[palette_index_], .tile = *tile_, .y = *height});
}

void Tools::show_controls(FrameContext& frame) {
    if (get_tool_kind(frame) == ToolKind::sculpt) sculpt_tool_.show_controls(frame);
    if (get_tool_kind(frame) == ToolKind::select && get_scene(frame).view.shows_hit_volumes)
        show_hit_volume_legend(frame.ui);
    if (get_tool_kind(frame) != ToolKind::place) return;
    const Choices names{"Boulder", "Robot", "Tree", "Sentry", "Sentinel", "Meanie", "Tower"};
    // Seven buttons do not fit across a phone's viewport.
    Ui& ui = frame.ui;
    palette_index_ = (ui.get_width() < 480 ? show_dropdown(ui, "Kind", names, palette_index_)
                                           : show_segmented_control(ui, names, palette_index_))
                         .value_or(palette_index_);
}

}  // namespace leptoscope::web::sentinel_view
