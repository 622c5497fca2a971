// The models of the seven object kinds. Each stands on the origin and faces +y, with any eye at the game's height.
#pragma once

#include "web/sentinel/coordinate_conversion.hpp"
#include "web/viewport/ground.hpp"
#include "web/viewport/mesh.hpp"

namespace leptoscope::web::sentinel_view {

Mesh build_object_mesh(Kind kind);
/// For the model's tinted parts.
Color get_object_color(Kind kind, bool is_player);
/// The bounds of the placed model, extending at least `min_radius` from its axis.
BoundingBox get_object_bounds(const Object& object, float min_radius = 0);

}  // namespace leptoscope::web::sentinel_view
