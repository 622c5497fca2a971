// The worked numbers of Mark Moxon's article on the game's Cartesian coordinates.
#include <doctest/doctest.h>

#include "core/sentinel/gaze_heights.hpp"
#include "tests/core/sentinel/recorded_worlds.hpp"

namespace leptoscope::sentinel {
namespace {

std::array<int, 3> get_bytes(Coordinate coordinate) {
    return {coordinate.get_high_byte(), coordinate.get_low_byte(), coordinate.get_bottom_byte()};
}

/// The greatest depth at which any aim along +z hits the tile ahead, and the least at which one is too deep in it.
std::pair<int, int> measure_depth_limits(Kind platform) {
    std::pair limit{0, 1000};
    for (int distance = 2; distance < 12; ++distance) {
        World world;
        REQUIRE(world.add_object(Kind::boulder, {0, distance}));
        const Slot top = *world.add_object(platform, {0, distance});
        const HypotheticalPlacement placement = *create_placement(world, {0, 0}, 3);
        for (int pitch = aim_pitches.first; pitch < 0; pitch += aim_pitches.spacing) {
            const MarchResult result = march_ray(placement.world, {placement.robot, make_aim(0, pitch)});
            if (result.last_sample.surface.object != top) continue;
            const int depth = result.last_sample.get_depth().value;
            if (result.outcome == RayOutcome::hit) limit.first = std::max(limit.first, depth);
            if (result.outcome == RayOutcome::too_deep) limit.second = std::min(limit.second, depth);
        }
    }
    return limit;
}

TEST_CASE("article: 32 by 32 corners make 31 by 31 tiles, numbered 0 to 30") {
    int tiles = 0;
    for (const Tile tile : every_tile) tiles += tile.is_on_map() ? 1 : 0;
    CHECK(tiles == 31 * 31);
    CHECK(Corner{31, 31}.is_on_map());
    CHECK_FALSE(Tile{31, 30}.is_on_map());
}

TEST_CASE("article: the front left of landscape 0000 has a row of slopes, then flat tiles at altitude 7") {
    const Terrain terrain = generate_world(0).get_terrain();
    for (int x = 0; x < 4; ++x) {
        CHECK_FALSE(terrain.is_flat({x, 0}));
        CHECK(terrain.is_flat({x, 1}));
        CHECK(terrain.get_tile_level({x, 1}) == 7);
        CHECK(terrain.is_flat({x, 2}) == (x == 3));
    }
}

TEST_CASE("article: an object on tile (3, 1) is at (3 128 0) and (1 128 0), which is (3.5, 1.5)") {
    World world = generate_world(0);
    const Position eye = world[world.add_object(Kind::tree, {3, 1}).value()].get_eye_position();
    CHECK(get_bytes(eye.x) == std::array{3, 128, 0});
    CHECK(get_bytes(eye.z) == std::array{1, 128, 0});
    CHECK(eye.x.to_tiles() == 3.5);
    CHECK(eye.z.to_tiles() == 1.5);
}

TEST_CASE("article: an eye is 0.875 above its tile, a fraction byte of 224") {
    World world = generate_world(0);
    const Position eye = world[world.add_object(Kind::robot, {3, 1}).value()].get_eye_position();
    CHECK(get_bytes(eye.y) == std::array{7, 224, 0});
    CHECK(eye.y.to_tiles() == 7.875);
}

TEST_CASE("article: a boulder adds 0.5, which lifts the eye to 1.375") {
    const World world = generate_edited_world(0, "+3,3,1 +0,3,1");
    CHECK(world[*world.get_top_slot({3, 1})].y.to_levels() == 7 + 1.375);
    CHECK(compute_gaze_height(1).to_levels() == 1.375);
}

TEST_CASE("article: the next level up takes one boulder to see") {
    Terrain terrain(3);
    for (int x = 0; x < corners_per_side; ++x) {
        for (int z = 10; z < corners_per_side; ++z) REQUIRE(terrain.set_level({x, z}, 4));
    }
    CHECK(gaze_heights(World(terrain), {5, 5}).value()[{5, 12}] == 1);
}

TEST_CASE("article: the tolerance is 128, half a level, so a boulder's whole side counts") {
    CHECK(ground_tolerance.to_levels() == 0.5);
    CHECK(measure_depth_limits(Kind::boulder) == std::pair{127, 128});
}

TEST_CASE("article: a tower's tolerance is 16, so only its top 6.25% counts") {
    CHECK(tower_tolerance.to_levels() == 0.0625);
    CHECK(measure_depth_limits(Kind::tower) == std::pair{15, 16});
}

}  // namespace
}  // namespace leptoscope::sentinel
