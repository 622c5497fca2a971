// A world's surface, for picking and occlusion tests.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "web/viewport/projection.hpp"

namespace leptoscope::web {

struct BoundingBox {
    vec3 min;
    vec3 max;
};

struct Ground {
    /// The bounding box of the surface.
    vec3 min{};
    vec3 max{};
    /// The height as drawn, or nothing where there is no ground. Called only within the bounding box.
    std::function<std::optional<float>(vec2)> sample_height;
    /// The objects on the surface. Each occludes what is behind it, but not what is under or inside it.
    std::vector<BoundingBox> obstacles{};

    std::optional<float> get_height(vec2 point) const;
    /// The first point of the surface along `ray`.
    std::optional<vec3> intersect_ray(const Ray& ray) const;
    bool is_occluded(vec3 point, const Projection& projection) const;
};

}  // namespace leptoscope::web
