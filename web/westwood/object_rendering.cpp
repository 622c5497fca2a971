#include "web/westwood/object_rendering.hpp"

#include <algorithm>
#include <utility>

#include "web/westwood/map_colors.hpp"

namespace leptoscope::web::westwood_view {
namespace {

/// Indexed by `TechnoKind`.
constexpr std::array unit_sizes{vec3{0.4F, 0.4F, 0.42F}, vec3{0.2F, 0.2F, 0.55F}, vec3{0.5F, 0.5F, 0.3F}};

/// Below this tile size, in pixels, units and defenses stop shrinking, up to `max_magnification`.
constexpr float min_legible_tile_size = 11;
constexpr float max_magnification = 2;

ModelShape select_shape(const Object& object) {
    const westwood::TypeRules& rules = object.type->rules;
    const bool is_armed = !object.type->weapons.empty();
    switch (object.get_kind()) {
        case TechnoKind::infantry:
            return ModelShape::infantry;
        case TechnoKind::aircraft:
            return ModelShape::aircraft;
        case TechnoKind::building:
            return is_armed && !rules.can_be_occupied ? ModelShape::defense : ModelShape::building;
        case TechnoKind::vehicle:
            break;
    }
    if (rules.has_jumpjet_locomotor || rules.has_fly_locomotor == true) return ModelShape::helicopter;
    if (rules.is_naval) return ModelShape::ship;
    return is_armed || !object.has_imported_type() ? ModelShape::tank : ModelShape::truck;
}

/// A foundation of 0x0 is still drawn, small.
vec3 compute_building_scale(westwood::Foundation foundation) {
    const vec2 sides = glm::max(vec2{foundation.width, foundation.height}, 0.4F);
    return {sides, std::min(0.7F + 0.2F * std::min(sides.x, sides.y), 1.6F)};
}

/// Height never changes a point's screen X, so this rejects most objects without reading the terrain.
class ScreenColumnFilter {
public:
    ScreenColumnFilter(const Projection& projection, float left, float right)
        : left_(left), right_(right), tile_size_(projection.compute_tile_size({})) {
        // A long baseline keeps the rounding error small across the largest map.
        constexpr float baseline = Terrain::max_side;
        const auto project_x = [&](vec3 point) { return projection.project_point(point).value_or(vec2{}).x; };
        origin_x_ = project_x({});
        pixels_per_lepton_ = (vec2{project_x({baseline, 0, 0}), project_x({0, baseline, 0})} - origin_x_) /
                             (baseline * leptons_per_tile);
    }

    bool may_contain(const westwood::Placement& placement) const {
        const float x = origin_x_ + pixels_per_lepton_.x * placement.x + pixels_per_lepton_.y * placement.y;
        const int tile_count =
            placement.foundation ? placement.foundation->width + placement.foundation->height + 1 : 1;
        return x + tile_count * tile_size_ >= left_ && x - tile_count * tile_size_ <= right_;
    }

private:
    float left_;
    float right_;
    float tile_size_;
    float origin_x_;
    vec2 pixels_per_lepton_;
};

/// If several objects share the tile, returns the one after the active object, so that repeated presses cycle.
const Object* find_object_on_tile(const Scene& scene, vec2 point) {
    const Object* first = nullptr;
    for (const CopyOnWrite<Object>& object : scene.document.objects.get_all()) {
        const ObjectBounds bounds = compute_object_bounds(*object, scene.document.terrain);
        const vec2 distance = glm::abs(point - vec2(bounds.center)) - glm::max(vec2(bounds.size), 0.5F);
        if (distance.x > 0 || distance.y > 0) continue;
        if (object->id > scene.view.selection.get_active_id()) return &*object;
        if (!first) first = &*object;
    }
    return first;
}

}  // namespace

ObjectBounds compute_object_bounds(const Object& object, const Terrain& terrain) {
    const westwood::Placement& placement = object.placement;
    const vec3 center = convert_to_viewport(place_combatant(placement, terrain).centre);
    const float model_height = select_shape(object) == ModelShape::defense ? 1.16F : 0.8F;
    const vec3 size = placement.foundation
                          ? compute_building_scale(*placement.foundation) * vec3{0.5F, 0.5F, model_height}
                          : unit_sizes[std::to_underlying(object.get_kind())];
    return {center, size, center - vec3{0, 0, placement.altitude.value / leptons_per_tile}};
}

void add_object_model(RenderList& render_list, const Models& models, const Scene& scene, const Object& object,
                      Color tint) {
    const ObjectBounds bounds = compute_object_bounds(object, scene.document.terrain);
    const Projection& projection = render_list.projection;
    const float tile_size = projection.compute_tile_size(bounds.ground_point);
    const float margin =
        (bounds.size.x + bounds.size.y + bounds.get_top().z - bounds.ground_point.z) * 1.2F * tile_size;
    const vec2 pixel = projection.project_point(bounds.ground_point).value_or(vec2{});
    if (!projection.get_screen().inset(vec2{-margin}).contains(pixel)) return;

    const ModelShape shape = select_shape(object);
    Pose pose{.position = bounds.center, .tint = tint};
    if (object.placement.foundation) pose.scale = compute_building_scale(*object.placement.foundation);
    if (shape != ModelShape::building) {
        pose.scale *= std::clamp(min_legible_tile_size / tile_size, 1.0F, max_magnification);
    }
    // A rotation would turn an oblong foundation too.
    if (shape != ModelShape::building && pose.scale.x == pose.scale.y) {
        pose.forward = compute_direction(compute_facing(object, scene.view.playhead).raw);
    }
    render_list.add_instance(models.by_shape[std::to_underlying(shape)], pose);
    if (bounds.ground_point != bounds.center) {
        render_list.add_instance(models.shadow,
                                 {.position = bounds.ground_point, .tint = make_rgb(0).with_opacity(0.25F)});
    }
}

void add_object_models(RenderList& render_list, const Models& models, const Scene& scene, const Theme& theme) {
    const westwood::Selection& selection = scene.view.selection;
    const Rect screen = render_list.projection.get_screen();
    const ScreenColumnFilter filter(render_list.projection, screen.min.x, screen.max.x);
    for (const CopyOnWrite<Object>& object : scene.document.objects.get_all()) {
        if (!filter.may_contain(object->placement)) continue;
        Color tint = get_house_color(scene.document, object->house, theme);
        if (object->house == westwood::House::unknown) {
            if (object->id == selection.attacker) tint = get_attacker_color(theme);
            if (object->id == selection.target) tint = get_target_color(theme);
        }
        add_object_model(render_list, models, scene, *object, tint);
    }
}

const Object* pick_object(const Scene& scene, const Viewport& viewport) {
    constexpr float building_depth_bias = 1000;
    const PointerState& pointer = viewport.pointer;
    if (pointer.is_cursor) return find_object_on_tile(scene, *pointer.ground);
    if (!pointer.position) return nullptr;
    // However small a model is drawn, a finger can hit it.
    const float min_size = pointer.hit_radius * 0.6F / viewport.get_projection().compute_tile_size({});
    const ScreenColumnFilter filter(viewport.get_projection(), pointer.position->x - pointer.hit_radius,
                                    pointer.position->x + pointer.hit_radius);
    const Object* nearest = nullptr;
    float nearest_depth = INFINITY;
    for (const CopyOnWrite<Object>& object : scene.document.objects.get_all()) {
        if (!filter.may_contain(object->placement)) continue;
        const ObjectBounds bounds = compute_object_bounds(*object, scene.document.terrain);
        const vec3 size = glm::max(bounds.size, min_size);
        const auto distance = pointer.ray.intersect_box(bounds.center - vec3{vec2(size), 0.01F}, bounds.center + size);
        if (!distance) continue;
        const float depth = *distance + (object->get_kind() == TechnoKind::building ? building_depth_bias : 0);
        if (depth < nearest_depth) {
            nearest_depth = depth;
            nearest = &*object;
        }
    }
    return nearest;
}

}  // namespace leptoscope::web::westwood_view
