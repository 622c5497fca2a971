#include "core/sentinel/march.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>

namespace leptoscope::sentinel {
namespace {

/// Scans the stack under `position` from the top down to `surface_slot`, for the target and for foliage.
void record_object_contacts(const World& world, const Ray& ray, Position position, std::optional<Slot> surface_slot,
                            MarchResult& march) {
    for (auto slot = world.get_top_slot(position.get_tile()); slot; slot = world[*slot].below) {
        const Object& object = world[*slot];
        if (slot == ray.target) march.has_reached_target = true;
        if (object.kind == Kind::tree && !march.has_reached_target && !march.foliage_slot &&
            is_in_foliage(object, position)) {
            march.foliage_slot = slot;
        }
        if (slot == surface_slot) return;
    }
}

/// The outcome for a `sample` that touches the surface. None if the ray continues, which only the viewer's tile allows.
std::optional<RayOutcome> classify_contact(const World& world, const Ray& ray, Step step, const Sample& sample) {
    const Surface& surface = sample.surface;
    if (surface.material == Material::irregular) return RayOutcome::irregular;
    if (surface.material == Material::slope) return RayOutcome::slope;
    if (sample.get_depth() >= surface.tolerance) return RayOutcome::too_deep;
    if (surface.rim) return RayOutcome::rim;
    if (step.y >= 0 && !ray.may_rise && surface.material != Material::boulder) return RayOutcome::rising;
    if (sample.position.get_tile() == world[ray.viewer].tile) return std::nullopt;
    return RayOutcome::hit;
}

/// Counts the samples that need no test, because they lie above everything on the same tile.
class EmptySpaceSkipper {
public:
    explicit EmptySpaceSkipper(Step step) : x_(step.x), y_(step.y), z_(step.z) {}

    static bool is_empty_space(Position position, Height ceiling) {
        return position.get_height() > ceiling && position.y.raw <= max_unwrapped_y;
    }

    int count_skippable_steps(Position position, Height ceiling) const {
        const int horizontal_count = std::min(x_.count_steps_within(position.x.raw & 0xFFFF, 0, 0xFFFF),
                                              z_.count_steps_within(position.z.raw & 0xFFFF, 0, 0xFFFF));
        return std::min(horizontal_count,
                        y_.count_steps_within(position.y.raw, (ceiling.value + 1) * 256, max_unwrapped_y));
    }

private:
    static constexpr std::uint32_t max_unwrapped_y = 0x7FFFFF;  // depths cannot wrap below this

    struct Axis {
        explicit Axis(int step) : is_positive(step > 0), reciprocal(0xFFFFFFFFU / std::max(std::abs(step), 1)) {}

        /// May be one too few, never too many.
        int count_steps_within(std::uint32_t coordinate, std::uint32_t low, std::uint32_t high) const {
            return static_cast<int>((std::uint64_t{is_positive ? high - coordinate : coordinate - low} * reciprocal) >>
                                    32);
        }

        bool is_positive;
        std::uint32_t reciprocal;
    };
    Axis x_, y_, z_;
};

constexpr Tile no_tile{-1, -1};

/// Stops early, with `has_reached_target` set, at the first sample over `goal`.
MarchResult march_until_tile(const World& world, const Ray& ray, Tile goal) {
    const Step step = compute_step_vector(ray.aim);
    const EmptySpaceSkipper skipper(step);
    const Tile target = ray.target && world.contains_slot(*ray.target) ? world[*ray.target].tile : no_tile;
    MarchResult march{.step = step};
    Position position = world[ray.viewer].get_eye_position();
    int step_count = 0;
    while (true) {
        position = position + step;
        ++step_count;
        const Tile tile = position.get_tile();
        if (!tile.is_on_map() || tile == goal) break;
        if (EmptySpaceSkipper::is_empty_space(position, world.get_ceiling(tile)) && tile != target) {
            const int skipped_count = skipper.count_skippable_steps(position, world.get_ceiling(tile));
            position = position + step * skipped_count;
            step_count += skipped_count;
            continue;
        }

        const Sample sample = get_sample(world, position);
        record_object_contacts(world, ray, position, sample.surface.object, march);
        if (!sample.touches_surface()) continue;
        if (const auto outcome = classify_contact(world, ray, step, sample)) {
            march.outcome = *outcome;
            break;
        }
    }
    march.step_count = step_count;
    march.last_sample = get_sample(world, position);
    march.has_reached_target |= position.get_tile() == goal;
    return march;
}

}  // namespace

MarchResult march_ray(const World& world, const Ray& ray) { return march_until_tile(world, ray, no_tile); }

ApproachResult march_to_tile(const World& world, const Ray& ray, Tile goal) {
    const MarchResult march = march_until_tile(world, ray, goal);
    return {march.has_reached_target, march.foliage_slot};
}

std::vector<Sample> collect_samples(const World& world, const Ray& ray) {
    const MarchResult march = march_ray(world, ray);
    std::vector<Sample> samples(march.step_count);
    Position position = world[ray.viewer].get_eye_position();
    for (Sample& sample : samples) {
        position = position + march.step;
        sample = get_sample(world, position);
    }
    return samples;
}

std::vector<TileCrossing> group_samples_by_tile(const std::vector<Sample>& samples) {
    std::vector<TileCrossing> crossings;
    for (int index = 0; index < std::ssize(samples); ++index) {
        const Tile tile = samples[index].position.get_tile();
        if (crossings.empty() || crossings.back().tile != tile) crossings.push_back({tile, index});
        crossings.back().last_index = index;
    }
    return crossings;
}

int compute_foliage_radius(const Object& tree, Height height) {
    const int below_tip = wrap_to_int16((tree.get_tip_height() - height).value);
    return below_tip < 0 || below_tip >= 1024 ? -1 : std::min(below_tip / 4, tree_radius - 1);
}

bool is_in_foliage(const Object& tree, Position position) {
    return TileOffset::from_position(position).get_centre_distance() <=
           compute_foliage_radius(tree, position.get_height());
}

}  // namespace leptoscope::sentinel
