#include "core/sentinel/march.hpp"

#include <doctest/doctest.h>

#include "tests/core/sentinel/random_worlds.hpp"
#include "tests/core/sentinel/recorded_worlds.hpp"
#include "tests/core/sentinel/reference_sweep.hpp"

namespace leptoscope::sentinel {
namespace {

TEST_CASE("rays end where the game's do") {
    testing::check_rows("sentinel/rays.tsv", [](const testing::Row& row) {
        Ray ray{{row["viewer"]}, make_aim(row["yaw"], row["pitch"]), row.get_bool("may_rise")};
        if (row["target"] >= 0) ray.target = Slot{row["target"]};
        const MarchResult result = march_ray(get_recorded_world(row.get_text("scene")), ray);
        CHECK(static_cast<char>(result.outcome) == row.get_text("outcome").front());
        CHECK(result.get_tile() == Tile{row["tile_x"], row["tile_z"]});
        CHECK(result.last_sample.position.x.raw == row.get_int64("x", 16));
        CHECK(result.last_sample.position.y.raw == row.get_int64("y", 16));
        CHECK(result.last_sample.position.z.raw == row.get_int64("z", 16));
        CHECK(result.step_count == row["steps"]);
        CHECK(result.has_reached_target == row.get_bool("reached"));
        CHECK(result.foliage_slot.has_value() == row.get_bool("foliage"));
    });
}

TEST_CASE("skipping empty space never changes where a ray ends") {
    testing::SeededRandom random(2);
    for (int round = 0; round < 100 * get_soak_factor(); ++round) {
        const World world = generate_random_world(random);
        for (const Slot viewer : world.list_slots()) {
            const int pitch = random.is_one_in(4) ? random.next_int(0, 65535) : random.next_int(-4000, 2000);
            const Ray ray{viewer, make_aim(random.next_int(0, 65535), pitch), random.is_one_in(2)};
            const MarchResult optimized = march_ray(world, ray);
            const MarchResult reference = march_without_skipping(world, ray);
            CHECK(optimized.outcome == reference.outcome);
            CHECK(optimized.step_count == reference.step_count);
            CHECK(optimized.last_sample.position == reference.last_sample.position);
        }
    }
}

TEST_CASE("a ray ends at every pitch, even straight up or down from the tallest stack") {
    World world(Terrain{max_level});
    for (int index = 0; index < 63; ++index) REQUIRE(world.add_object(Kind::tower, {15, 15}));
    const Slot robot = *world.add_object(Kind::robot, {15, 15});
    int max_step_count = 0;
    for (int pitch = 0; pitch < 65536; ++pitch)
        max_step_count = std::max(max_step_count, march_ray(world, {robot, make_aim(8192, pitch), true}).step_count);
    CHECK(max_step_count < 4200);
}

TEST_CASE("a gaze's profile lists each sample and the tiles under them") {
    // Down a level's worth in about four tiles, over flat ground.
    World world(Terrain{5});
    const Ray ray{*world.add_object(Kind::robot, {8, 8}), make_aim(0, -2240)};
    const MarchResult march = march_ray(world, ray);
    const std::vector<Sample> samples = collect_samples(world, ray);
    REQUIRE(std::ssize(samples) == march.step_count);
    CHECK(samples.front().position == get_tile_centre({8, 8}, Height{1504}) + march.step);
    CHECK(samples.back().position == march.last_sample.position);
    CHECK(std::ranges::count_if(samples, &Sample::touches_surface) == 1);

    const std::vector<TileCrossing> crossings = group_samples_by_tile(samples);
    REQUIRE(crossings.size() == 5);
    CHECK(crossings[1].tile == Tile{8, 9});
    CHECK(crossings[1].first_index == 8);
    CHECK(crossings[1].last_index == 23);
    CHECK(crossings[4].last_index == march.step_count - 1);
}

TEST_CASE("a stack's surface names the object on top and the rim that prevents a hit") {
    World world(Terrain{2});
    const Slot tower = *world.add_object(Kind::tower, {4, 4});
    const Slot boulder = *world.add_object(Kind::boulder, {4, 4});
    const auto get_surface_at = [&](int x) { return get_surface(world, {4, 4}, {x, 128}); };
    CHECK((get_surface_at(191).object == boulder && !get_surface_at(191).rim &&
           get_surface_at(191).height.to_levels() == 3.5));
    CHECK((get_surface_at(192).object == tower && get_surface_at(192).rim == boulder &&
           get_surface_at(192).height.to_levels() == 3));
    CHECK((!get_surface_at(228).object && get_surface_at(228).rim == tower &&
           get_surface_at(228).height.to_levels() == 2));
}

}  // namespace
}  // namespace leptoscope::sentinel
