#include "core/sentinel/search/target_volume.hpp"

#include <algorithm>

#include "core/sentinel/surface.hpp"

namespace leptoscope::sentinel::search {
namespace {

/// The first multiple of `step` that is not short of the range `low` to `high`, or 0 if none gets nearer to it.
int count_steps_to_range(int low, int high, int step) {
    if (low > 0 && step > 0) return (low + step - 1) / step;
    if (high < 0 && step < 0) return (high + step + 1) / step;
    return 0;
}

}  // namespace

TargetVolume::TargetVolume(const World& world, Tile tile) : tile_(tile) {
    const Surface centre_surface = get_surface(world, tile);
    is_hittable_from_below_ = centre_surface.material == Material::boulder;
    radius_ = is_hittable_from_below_                      ? boulder_radius
              : centre_surface.material == Material::tower ? tower_radius
                                                           : tile_radius;
    top_ = centre_surface.height;
    bottom_ = centre_surface.height - centre_surface.tolerance + Height{1};
}

std::optional<int> TargetVolume::find_hit_step(Tile from, Height eye, Step step) const {
    const int width = 2 * 256 * radius_ - 1;
    const int left = (tile_.x - from.x) * 65536 - 256 * radius_;
    const int front = (tile_.z - from.z) * 65536 - 256 * radius_;
    const int min_y = (bottom_ - eye).value * 256;
    const int max_y = (top_ - eye).value * 256 + 255;

    // The first sample inside the post stops the ray, whether or not it is in the slab.
    const int step_count =
        std::max({count_steps_to_range(left, left + width, step.x), count_steps_to_range(front, front + width, step.z),
                  count_steps_to_range(0, max_y, step.y)});
    if (step_count > 4096) return std::nullopt;  // 256 tiles away
    const auto [x, y, z] = step * step_count;
    const bool is_inside =
        x >= left && x <= left + width && z >= front && z <= front + width && y >= min_y && y <= max_y;
    return is_inside ? std::optional(step_count) : std::nullopt;
}

}  // namespace leptoscope::sentinel::search
