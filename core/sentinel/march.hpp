// Following a gaze: the game steps along it, 1/16 of a tile at a time, and tests each sample against the surface.
#pragma once

#include <optional>
#include <vector>

#include "core/sentinel/angles.hpp"
#include "core/sentinel/surface.hpp"
#include "core/sentinel/world.hpp"

namespace leptoscope::sentinel {

/// The defaults are those of the player's gaze.
struct Ray {
    Slot viewer;  ///< Must be a used slot.
    Aim aim;
    bool may_rise = false;  ///< Lets a level or rising ray hit flat ground.
    std::optional<Slot> target{};
};

/// The game keeps only hit or miss. These name the branches that lead there, each with its letter in the test vectors.
enum class RayOutcome : char {
    hit = 'H',
    left_map = 'E',
    slope = 'S',
    irregular = 'I',
    too_deep = 'D',
    rim = 'R',
    rising = 'U',
};

struct Sample {
    Position position;
    Surface surface;  ///< All zero off the map.

    /// Negative above the surface. It wraps 128 levels up, which gives the sky a ceiling.
    constexpr Height get_depth() const {
        const int difference = (surface.height - position.get_height()).value;
        return {surface.material == Material::irregular ? difference : wrap_to_int16(difference)};
    }

    /// A ray touches a flat surface at its very height, but must be under any other.
    constexpr bool touches_surface() const {
        if (surface.material == Material::slope) return wrap_to_int16(-get_depth().value) < 0;
        return get_depth().value >= (surface.material == Material::irregular ? 1 : 0);
    }
};

[[gnu::always_inline]] inline Sample get_sample(const World& world, Position position) {
    if (!position.get_tile().is_on_map()) return {position, {}};
    return {position, get_surface(world, position.get_tile(), TileOffset::from_position(position))};
}

struct MarchResult {
    RayOutcome outcome = RayOutcome::left_map;
    Step step;
    int step_count = 0;
    Sample last_sample;
    bool has_reached_target = false;   ///< Some sample was over the target.
    std::optional<Slot> foliage_slot;  ///< The first tree that the ray went through before that.

    constexpr Tile get_tile() const { return last_sample.position.get_tile(); }
    constexpr bool hits_tile(Tile expected_tile) const {
        return outcome == RayOutcome::hit && get_tile() == expected_tile;
    }
};

/// Always ends, within about 4,100 steps: a ray that stays on the map meets the ground or the sky's ceiling.
MarchResult march_ray(const World& world, const Ray& ray);

struct ApproachResult {
    bool has_reached_target = false;
    std::optional<Slot> foliage_slot;
};

/// The flags that `ray` would set if its target were the top object on `goal`. Nothing on or beyond that tile affects
/// them, so the object need not exist.
ApproachResult march_to_tile(const World& world, const Ray& ray, Tile goal);

/// Samples 1 to `step_count` of a march. The eye, where it starts, is not tested.
std::vector<Sample> collect_samples(const World& world, const Ray& ray);

/// The samples of a march that lie over one tile, as indices into the list.
struct TileCrossing {
    Tile tile;
    int first_index = 0;
    int last_index = 0;
};

/// A gaze's profile: one entry for each run of `samples` over the same tile.
std::vector<TileCrossing> group_samples_by_tile(const std::vector<Sample>& samples);

/// How far off centre a tree's foliage reaches at a height: a pyramid with its tip 0.875 above the tree's eye, standing
/// on a post. Negative where it has none.
int compute_foliage_radius(const Object& tree, Height height);

/// `position` must be over the tile of `tree`.
bool is_in_foliage(const Object& tree, Position position);

}  // namespace leptoscope::sentinel
