#include "web/westwood/select_tool.hpp"

#include <algorithm>

#include "web/viewport/rotation_handle.hpp"
#include "web/westwood/map_colors.hpp"
#include "web/westwood/object_rendering.hpp"
#include "web/westwood/terrain_rendering.hpp"

namespace leptoscope::web::westwood_view {
namespace {

/// A building has a facing too, for its turret, but outside the facing query its handle would only be in the way.
bool has_facing_handle(const Scene& scene) {
    const Object* object = scene.get_active_object();
    return object && (object->get_kind() != TechnoKind::building || scene.view.query_kind == QueryKind::facing);
}

bool has_goal_handle(const Scene& scene) {
    return has_facing_handle(scene) && scene.view.query_kind == QueryKind::facing &&
           !scene.get_active_object()->orders.empty();
}

RotationHandle compute_turn_handle(const Scene& scene, const Viewport& viewport, bool is_goal) {
    const Object& object = *scene.get_active_object();
    const ObjectBounds bounds = compute_object_bounds(object, scene.document.terrain);
    const Facing facing = is_goal ? object.orders.back().goal : compute_facing(object, scene.view.playhead);
    // Far enough from the model that a finger can hit either.
    const float min_radius =
        3 * viewport.pointer.hit_radius / viewport.get_projection().compute_tile_size(bounds.center);
    const float radius = std::max(glm::length(vec2(bounds.size)) + 0.45F, min_radius);
    return {bounds.center, compute_direction(facing.raw), is_goal ? radius * 1.6F : radius};
}

/// Deselects the target first, so that a stray click does not remove the reach overlay too.
void deselect_last(FrameContext& frame) {
    if (frame.is_embedded) return;
    const westwood::Selection selection = get_scene(frame).view.selection;
    frame.apply_view_command(
        westwood::SetSelection{{.attacker = selection.target ? selection.attacker : std::nullopt}});
}

void select_coverage_cell(FrameContext& frame, std::optional<Cell> cell) {
    westwood::CoverageSettings settings = get_scene(frame).view.coverage;
    settings.selected_cell = cell;
    frame.apply_view_command(westwood::SetCoverage{std::move(settings)});
}

void handle_ground_click(FrameContext& frame, const Viewport& viewport) {
    const Scene& scene = get_scene(frame);
    if (scene.view.query_kind != QueryKind::coverage) return deselect_last(frame);
    const std::optional<vec3> point = pick_terrain_point(scene.document.terrain, viewport);
    select_coverage_cell(frame, point ? std::optional(convert_tile_to_cell(convert_to_tile(*point))) : std::nullopt);
}

/// `height`, in tiles, decides between the deck and the ground if `position` has a bridge.
void queue_move(FrameContext& frame, const Object& object, Position position, float height) {
    westwood::MoveObject move{object.id, position.x, position.y};
    if (!object.placement.foundation) {
        move.on_deck = is_nearer_to_deck(get_scene(frame).document.terrain, position, height);
    }
    frame.queue_edit(move);
}

}  // namespace

bool SelectTool::is_moved_by_lepton(const Scene& scene, const Object& object) const {
    const Position position = object.placement.get_position();
    const bool is_centered = position == get_tile_center(convert_to_tile(convert_to_viewport(position)));
    return object.get_kind() != TechnoKind::building &&
           is_by_lepton_.value_or(!is_centered || scene.view.query_kind == QueryKind::position);
}

Position SelectTool::snap_position(vec2 point, bool is_by_lepton) {
    return is_by_lepton ? convert_to_position(point) : get_tile_center(convert_to_tile(point));
}

std::optional<SelectTool::DragState> SelectTool::pick_drag_state(const Scene& scene, const Viewport& viewport,
                                                                 const Object* object) const {
    const auto is_on_handle = [&](bool is_goal) {
        return viewport.is_handle_hovered(compute_turn_handle(scene, viewport, is_goal).get_position());
    };
    if (has_goal_handle(scene) && is_on_handle(true)) return DragState{scene.get_active_object()->id, DragHandle::goal};
    if (has_facing_handle(scene) && is_on_handle(false)) {
        return DragState{scene.get_active_object()->id, DragHandle::facing};
    }
    if (!object || !viewport.pointer.position) return std::nullopt;
    const Terrain& terrain = scene.document.terrain;
    const Position position = object->placement.get_position();
    const vec3 anchor{vec2(convert_to_viewport(position)), compute_object_bounds(*object, terrain).ground_point.z};
    return DragState{object->id, DragHandle::body,
                     *viewport.get_projection().project_point(anchor) - *viewport.pointer.position,
                     is_moved_by_lepton(scene, *object),
                     terrain.get_ground_under(position).has_bridge() && !object->placement.on_deck};
}

void SelectTool::apply_drag(FrameContext& frame, const Viewport& viewport) const {
    const Scene& scene = get_scene(frame);
    const Object* object = scene.get_active_object();
    if (!object || object->id != drag_state_->id || !viewport.pointer.position) return;
    if (drag_state_->handle != DragHandle::body) {
        const std::optional<vec2> direction =
            compute_turn_handle(scene, viewport, false).compute_drag_direction(viewport);
        if (!direction) return;
        const Facing facing = compute_facing_along(*direction);
        if (drag_state_->handle == DragHandle::goal) return frame.queue_edit(westwood::OrderTurn{object->id, facing});
        return frame.queue_edit(westwood::SetFacing{object->id, facing});
    }
    const Terrain& terrain = scene.document.terrain;
    const Ray ray = viewport.get_projection().cast_ray(*viewport.pointer.position + drag_state_->offset);
    const bool ignores_decks = drag_state_->starts_under_bridge || object->placement.foundation;
    const std::optional<vec3> point =
        pick_terrain_point(terrain, viewport.ground, ray, ignores_decks ? DeckPicking::ignore : DeckPicking::include);
    if (!point) return;
    const Position position = snap_position(*point, drag_state_->is_by_lepton);
    if (terrain.get_ground_under(position).presence != westwood::Presence::off_map) {
        queue_move(frame, *object, position, point->z);
    }
}

void SelectTool::handle_input(FrameContext& frame, Viewport& viewport, const Object* hovered_object) {
    const PointerState& pointer = viewport.pointer;
    if (pointer.is_dragging && drag_state_) return apply_drag(frame, viewport);
    if (pointer.is_held && !pointer.is_pressed) return;

    const std::optional<DragState> hovered = pick_drag_state(get_scene(frame), viewport, hovered_object);
    if (hovered) viewport.cursor = "grab";
    if (pointer.is_pressed || (pointer.is_clicked && pointer.is_cursor)) {
        drag_state_ = hovered;
        viewport.is_pointer_captured = hovered.has_value();
        if (hovered && hovered->handle == DragHandle::body) select_object(frame, hovered->id, pointer.is_shift_down);
    }
    if (pointer.is_clicked && !drag_state_) handle_ground_click(frame, viewport);
}

void SelectTool::handle_keys(FrameContext& frame, const KeyState& keys) const {
    const Scene& scene = get_scene(frame);
    if (keys.cancel && scene.view.query_kind == QueryKind::coverage && scene.view.coverage.selected_cell) {
        return select_coverage_cell(frame, std::nullopt);
    }
    const Object* object = scene.get_active_object();
    if (!object) return;
    if (keys.nudge != ivec2{}) {
        const ivec2 step = keys.nudge * (is_moved_by_lepton(scene, *object) ? 1 : westwood::leptons_per_cell);
        queue_move(frame, *object, {object->placement.x + step.x, object->placement.y + step.y},
                   compute_object_bounds(*object, scene.document.terrain).ground_point.z);
    }
    if (keys.turn != 0) {
        const int step = keys.turn * get_sector_width(westwood::Compass::of_32);
        frame.queue_edit(westwood::SetFacing{object->id, westwood::wrap_facing(object->facing.raw + step)});
    }
    if (keys.lift != 0 && object->get_kind() != TechnoKind::building) {
        edit_object(frame, *object, [&](Object& changed) {
            Leptons& altitude = changed.placement.altitude;
            altitude.value = std::max(altitude.value + keys.lift * westwood::leptons_per_level, 0);
        });
    }
    if (keys.remove && !frame.is_embedded) frame.queue_edit(westwood::RemoveObject{object->id});
    if (keys.cancel) deselect_last(frame);
}

void SelectTool::draw_handles(const FrameContext& frame, const Viewport& viewport) const {
    const Scene& scene = get_scene(frame);
    const Theme& theme = frame.ui.get_theme();
    const Color color = scene.view.selection.is_target_active ? get_target_color(theme) : get_attacker_color(theme);
    if (has_goal_handle(scene)) compute_turn_handle(scene, viewport, true).draw(viewport, theme.get_color(Hue::orange));
    if (has_facing_handle(scene)) {
        compute_turn_handle(scene, viewport, false).draw(viewport, color);
    } else if (const Object* building = scene.get_active_object()) {
        const ObjectBounds bounds = compute_object_bounds(*building, scene.document.terrain);
        const vec2 half_size = vec2(bounds.size) + 0.06F;
        // Only the two near sides, since annotations have no depth test.
        viewport.draw_polyline(
            std::array{bounds.center + vec3{half_size.x, -half_size.y, 0}, bounds.center + vec3{half_size, 0},
                       bounds.center + vec3{-half_size.x, half_size.y, 0}},
            color, 2.5F);
    }
}

}  // namespace leptoscope::web::westwood_view
