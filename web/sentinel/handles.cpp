#include "web/sentinel/handles.hpp"

#include <algorithm>
#include <limits>

#include "web/sentinel/first_person.hpp"
#include "web/sentinel/models.hpp"

namespace leptoscope::web::sentinel_view {

Aim AimHandle::compute_dragged_aim(const Ray& ray) const {
    const vec3 nearest = ray.at(glm::dot(eye - ray.origin, ray.direction)) - eye;
    const float half_chord = std::sqrt(std::max(radius * radius - glm::dot(nearest, nearest), 0.0F));
    // The ray meets the sphere twice; the handle stays on its present hemisphere.
    const float side = glm::dot(direction, ray.direction) < 0 ? -1 : 1;
    return sentinel::find_nearest_aim(convert_to_aim(nearest + ray.direction * half_chord * side));
}

Handles compute_handles(const FrameContext& frame, const Viewport& viewport) {
    const World& world = get_scene(frame).get_world();
    const View& view = get_view(frame);
    const WorldResults& diagram = get_diagram(frame);
    const auto convert_to_tiles = [&](float pixels, vec3 point) {
        return pixels / viewport.get_projection().compute_tile_size(point);
    };
    Handles handles;
    if (get_first_person_viewer(frame) || diagram.game) return handles;

    const bool is_aiming = view.query_kind == QueryKind::gaze && diagram.sights;
    if (is_aiming) {
        const vec3 eye = convert_to_viewport(diagram.sights->viewer.get_eye_position());
        handles.aim = {eye, convert_to_direction(view.aim), convert_to_tiles(80, eye)};
    }
    if (view.selected && !(is_aiming && view.selected == view.viewer)) {
        const Object& object = world[*view.selected];
        const Facing facing = is_watcher(object.kind) ? (*diagram.world)[*view.selected].facing : object.facing;
        const vec3 base = get_base_position(object);
        const float radius = std::max(convert_to_tiles(viewport.pointer.hit_radius + 24, base), 0.62F);
        handles.facing = {base, convert_to_direction(facing.to_yaw()), radius};
    }
    if (const std::optional<Tile> goal = diagram.goal) {
        const vec3 top = get_surface_position(world, *goal);
        handles.goal = top + vec3{0, 0, 1.4F + convert_to_tiles(14, top)};
    }
    return handles;
}

std::optional<Slot> pick_object(const FrameContext& frame, const Viewport& viewport, const World& world,
                                std::span<const Object> ghosts) {
    const PointerState& pointer = viewport.pointer;
    if (!pointer.position) return std::nullopt;
    if (pointer.is_cursor) return pointer.ground ? world.get_top_slot(convert_to_tile(*pointer.ground)) : std::nullopt;

    const std::optional<Object> viewer = get_first_person_viewer(frame);
    std::optional<Slot> nearest;
    float max_distance =
        pointer.ground ? glm::distance(*pointer.ground, pointer.ray.origin) : std::numeric_limits<float>::max();
    const auto test_object = [&](const Object& object, Slot slot) {
        // A distant object is only a few pixels wide. Trees are not widened, so that tiles behind them can be picked.
        const float min_radius =
            0.6F * pointer.hit_radius / viewport.get_projection().compute_tile_size(get_base_position(object));
        const BoundingBox box = get_object_bounds(object, object.kind == Kind::tree ? 0 : min_radius);
        const std::optional<float> distance = pointer.ray.intersect_box(box.min, box.max);
        if (!distance || *distance >= max_distance || encloses_eye(object, viewer)) return;
        max_distance = *distance;
        nearest = slot;
    };
    for (const Slot slot : world.list_slots()) test_object(world[slot], slot);
    for (const Object& ghost : ghosts) {
        if (const std::optional<Slot> top = world.get_top_slot(ghost.tile)) test_object(ghost, *top);
    }
    return nearest;
}

}  // namespace leptoscope::web::sentinel_view
