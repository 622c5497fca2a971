#include "core/sentinel/visibility_explanation.hpp"

#include "core/sentinel/bearing.hpp"
#include "core/sentinel/search/visibility_search.hpp"
#include "core/sentinel/sights.hpp"

namespace leptoscope::sentinel {

Aim compute_direct_aim(const World& world, Slot viewer, Tile tile) {
    const Bearing yaw = compute_tile_bearing(world[viewer].tile, tile);
    const Height rise = get_sample(world, get_tile_centre(tile, {})).surface.height - world[viewer].y;
    return find_nearest_aim({yaw.angle, compute_bearing(rise.value, yaw.distance).angle});
}

VisibilityExplanation explain_visibility(const HypotheticalPlacement& placement, Tile tile) {
    const World& world = placement.world;
    const Object& robot = world[placement.robot];
    const auto explain_with = [&](Visibility visibility, Aim aim) {
        const Ray ray{placement.robot, aim};
        return VisibilityExplanation{visibility, ray, march_ray(world, ray)};
    };
    const Aim direct_aim = compute_direct_aim(world, placement.robot, tile);
    if (tile == robot.tile) return explain_with(Visibility::own_tile, direct_aim);
    if (!world.get_terrain().is_flat(tile)) return explain_with(Visibility::not_flat, direct_aim);

    // The centre of a tile tolerates the most aiming error, so it is tried first.
    if (const VisibilityExplanation centre = explain_with(Visibility::visible, direct_aim);
        centre.march.hits_tile(tile))
        return centre;
    search::VisibilitySearch search(world);
    const int boulder_count = world.count_boulders_under(placement.robot);
    search::VisibilityQuery query{robot.tile, tile, boulder_count, boulder_count};
    if (const auto hit = search.find_hit(query)) return explain_with(Visibility::visible, hit->aim);

    const Surface surface = get_surface(world, tile);
    const bool must_rise = surface.material != Material::boulder && surface.height >= robot.y;
    if (must_rise) return explain_with(Visibility::above_the_eye, direct_aim);
    query.ignores_obstacles = true;
    if (const auto unobstructed_hit = search.find_hit(query)) {
        // It is the highest ray of its yaw that does not overshoot. Ground level with the tile's own is no obstacle.
        VisibilityExplanation explanation = explain_with(Visibility::blocked, unobstructed_hit->aim);
        const Surface& final_surface = explanation.march.last_sample.surface;
        const bool is_short = explanation.march.outcome == RayOutcome::hit && !final_surface.object &&
                              final_surface.height == surface.height;
        if (is_short) explanation.visibility = Visibility::between_aims;
        return explanation;
    }
    const bool is_lowest_pitch = direct_aim.pitch.to_signed() == aim_pitches.first;
    return explain_with(is_lowest_pitch ? Visibility::below_lowest_pitch : Visibility::between_aims, direct_aim);
}

}  // namespace leptoscope::sentinel
