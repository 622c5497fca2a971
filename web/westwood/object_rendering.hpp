// Objects in the viewport: their bounds, their models, and picking.
#pragma once

#include "web/viewport/viewport.hpp"
#include "web/westwood/coordinate_conversion.hpp"
#include "web/westwood/models.hpp"

namespace leptoscope::web::westwood_view {

struct ObjectBounds {
    /// The engine's center, on which the model stands.
    vec3 center;
    /// Half the extent along each ground axis, and the full height.
    vec3 size;
    /// The ground or deck directly beneath.
    vec3 ground_point;

    vec3 get_top() const { return center + vec3{0, 0, size.z}; }
};

ObjectBounds compute_object_bounds(const Object& object, const Terrain& terrain);

void add_object_model(RenderList& render_list, const Models& models, const Scene& scene, const Object& object,
                      Color tint);
/// An object takes its house's color. One without an owner is gray, or has the color of its role in the selected pair.
void add_object_models(RenderList& render_list, const Models& models, const Scene& scene, const Theme& theme);

/// Returns the object under the pointer. Units take precedence over the buildings that may hide them.
const Object* pick_object(const Scene& scene, const Viewport& viewport);

}  // namespace leptoscope::web::westwood_view
