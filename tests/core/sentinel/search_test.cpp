// The search against the reference sweep, on random worlds with extreme terrain. `LEPTOSCOPE_SOAK` lengthens the run.
#include <doctest/doctest.h>

#include <cmath>

#include "core/sentinel/bearing.hpp"
#include "core/sentinel/gaze_heights.hpp"
#include "core/sentinel/search/aim_ranges.hpp"
#include "core/sentinel/search/visibility_search.hpp"
#include "core/sentinel/visibility_explanation.hpp"
#include "tests/core/sentinel/random_worlds.hpp"
#include "tests/core/sentinel/reference_sweep.hpp"

namespace leptoscope::sentinel {
namespace {

using search::VisibilitySearch;

/// Often past a stack, since few yaws would meet one by chance.
Angle choose_random_yaw(testing::SeededRandom& random, const World& world, Tile from) {
    const std::vector<Slot> slots = world.list_slots();
    if (slots.empty() || random.is_one_in(2))
        return Angle::from_units(aim_yaws[random.next_int(0, aim_yaws.get_count() - 1)]);
    const Tile to = world[slots[random.next_int(0, static_cast<int>(slots.size()) - 1)]].tile;
    const Bearing towards = compute_tile_bearing(from, to);
    const int spread = 1'500'000 / std::max(towards.distance, 256);
    return find_nearest_aim({Angle::from_units(towards.angle.raw + random.next_int(-spread, spread)), {}}).yaw;
}

/// Tests one yaw at a time: over a whole yaw range, another yaw usually hits and masks a wrong refutation.
void check_track(const World& world, VisibilitySearch& search, Tile from, Angle yaw) {
    BoulderMap min_boulders;
    int difference_count = 0;
    for (int boulder_count = get_stack_base(world, from).max_boulders; boulder_count >= 0; --boulder_count) {
        SweepResult sweep;
        sweep.add_track(*create_placement(world, from, boulder_count), yaw);
        for (const Tile to : every_tile) {
            if (sweep.visible[to]) min_boulders[to] = boulder_count;
            if (sweep.visible[to] && !search.find_hit({from, to, boulder_count, boulder_count, yaw}))
                ++difference_count;
        }
    }
    for (const Tile to : every_tile) {
        const auto hit = search.find_hit({.from = from, .to = to, .yaw_filter = yaw});
        if ((hit ? hit->boulder_count : -1) != (min_boulders[to] ? *min_boulders[to] : -1)) ++difference_count;
    }
    CHECK(difference_count == 0);
}

TEST_CASE("along any one yaw, the search finds what marching every pitch at every height finds") {
    for (int seed = 0; seed < 100 * get_soak_factor(); ++seed) {
        CAPTURE(seed);
        testing::SeededRandom random(seed);
        const World world = generate_random_world(random);
        const Tile from = choose_random_robot_tile(random, world);
        const Angle yaw = choose_random_yaw(random, world, from);
        // The later tracks inherit cached occluders that lie behind and beside them.
        VisibilitySearch search(world);
        for (const int turn : {0, 32768, 32768 + 320})
            check_track(world, search, from, Angle::from_units(yaw.raw + turn));
    }
}

TEST_CASE("the visible tiles are those that a sweep of every aim hits") {
    for (int seed = 0; seed < get_soak_factor(); ++seed) {
        CAPTURE(seed);
        testing::SeededRandom random(seed);
        const World world = generate_random_world(random);
        const Tile from = choose_random_robot_tile(random, world);
        const int boulder_count =
            random.next_int(0, std::min(get_stack_base(world, from).max_boulders, random.is_one_in(2) ? 3 : 21));
        CHECK(compute_visible_tiles(world, from, boulder_count).value() ==
              sweep_all_aims(*create_placement(world, from, boulder_count)).visible);
    }
}

TEST_CASE("gaze heights, vantage and explanations agree, and every returned aim hits") {
    for (int seed = 0; seed < 4 * get_soak_factor(); ++seed) {
        CAPTURE(seed);
        testing::SeededRandom random(seed);
        const World world = generate_random_world(random);
        const Tile from = choose_random_robot_tile(random, world);
        const Tile target = choose_random_robot_tile(random, world);
        const BoulderMap heights = *gaze_heights(world, from);
        CHECK(compute_vantage(world, target).value()[from] == heights[target]);
        for (const Tile to : every_tile) {
            if (!heights[to]) continue;
            const HypotheticalPlacement placement = *create_placement(world, from, *heights[to]);
            const Ray ray = explain_visibility(placement, to).ray;
            CHECK(is_in_aim_set(ray.aim));
            CHECK(march_without_skipping(placement.world, ray).hits_tile(to));
        }
    }
}

TEST_CASE("a boulder far overhead can be hit, even by sights tipped past the vertical") {
    for (int boulder_count = 1; boulder_count <= 42; ++boulder_count) {
        CAPTURE(boulder_count);
        World world;
        for (int index = 0; index < 21; ++index) REQUIRE(world.add_object(Kind::tower, {15, 16}));
        for (int index = 0; index < boulder_count; ++index) REQUIRE(world.add_object(Kind::boulder, {15, 16}));
        VisibilitySearch search(world);
        check_track(world, search, {15, 15}, Angle::from_units(32 * (boulder_count - 20)));
    }
}

TEST_CASE("no yaw outside a tile's yaw range can pass over it") {
    const World world;
    int crossing_count = 0;
    for (const Tile from : {Tile{0, 0}, Tile{30, 0}, Tile{0, 30}, Tile{30, 30}}) {
        for (const Tile to : every_tile) {
            if (to == from) continue;
            const search::YawRange yaw_range(from, {world, to}, compute_gaze_height(2), compute_gaze_height(2));
            for (int beyond = yaw_range.half_width + 1; beyond < yaw_range.half_width + 12; ++beyond) {
                for (const int offset : {-beyond, beyond}) {
                    const search::Track track(from, yaw_range.get_yaw(offset), yaw_range.min_run);
                    if (track.get_outer_span(to, tile_radius).get_length() >= 0) ++crossing_count;
                }
            }
        }
    }
    CHECK(crossing_count == 0);
}

TEST_CASE("the search's margins hold for every aim") {
    double min_error = 0;
    double max_error = 0;
    for (const search::Pitch& pitch : search::get_pitches_below(1e9)) {
        CHECK(std::hypot(pitch.rise, pitch.run) >= search::min_step_length);
        CHECK(pitch.run / 65536.0 <= search::max_run);
        for (int index = 0; index < aim_yaws.get_count(); ++index) {
            const Ratio ratio = compute_sine(Angle::from_units(aim_yaws[index]));
            const double error =
                std::abs(multiply_by_ratio(pitch.run, ratio)) - std::abs(pitch.run) * ratio.magnitude / 65536.0;
            min_error = std::min(min_error, error);
            max_error = std::max(max_error, error);
        }
    }
    CHECK(min_error > -search::max_rounding_down);
    CHECK(max_error < search::max_rounding_up);
}

}  // namespace
}  // namespace leptoscope::sentinel
