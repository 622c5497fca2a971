#include "core/sentinel/world.hpp"

#include <doctest/doctest.h>

#include <bit>

#include "core/sentinel/placement.hpp"
#include "tests/core/sentinel/random_worlds.hpp"
#include "tests/core/sentinel/recorded_worlds.hpp"

namespace leptoscope::sentinel {
namespace {

template <class Value>
bool has_error(const Result<Value>& result, const char* expected_text) {
    return !result && result.error().reason.contains(expected_text);
}

TEST_CASE("objects are added and removed as in the game") {
    testing::check_rows("sentinel/scenes.tsv", [](const testing::Row& row) {
        World world = generate_world(read_landscape_index(row));
        std::vector<std::string> results;
        for (const std::string& edit : testing::split_text(row.get_text("edits"), ' '))
            results.push_back(apply_edit(world, edit));
        CHECK(results == testing::split_text(row.get_text("results"), ' '));
    });
}

TEST_CASE("an invalid change returns its reason and leaves the world unmodified") {
    World world = generate_world(0);
    CHECK(has_error(world.add_object(Kind::tree, {0, 0}), "slopes"));
    CHECK(has_error(world.add_object(Kind::tree, {31, 4}), "off the map"));
    CHECK(has_error(world.add_object(Kind::tree, {8, 17}), "on the robot"));
    CHECK(has_error(world.add_object(std::bit_cast<Kind>(std::uint8_t{7}), {8, 19}), "between 0 and 6; received 7"));
    CHECK(has_error(world.insert_object(player_start_slot, {Kind::tree, {8, 19}}), "taken"));
    CHECK(has_error(world.insert_object({64}, {Kind::tree, {8, 19}}), "between 0 and 63; received 64"));
    CHECK(has_error(world.remove_object(tower_start_slot), "take the Sentinel off"));
    CHECK(has_error(world.remove_object({1}), "no object"));
    CHECK(has_error(world.move_object(player_start_slot, {12, 4}), "on the Sentinel"));
    CHECK(has_error(world.move_object({-1}, {8, 19}), "no object"));
    CHECK(has_error(world.set_turn_timing(player_start_slot, {}), "sentries"));
    CHECK(has_error(world.set_turn_timing(sentinel_start_slot, {.turn = 128}), "between -128 and 127; received 128"));
    CHECK(has_error(world.set_turn_timing(sentinel_start_slot, {.delay = 4}), "between 5 and 63; received 4"));
    CHECK(has_error(world.set_player(sentinel_start_slot), "robot"));
    CHECK(world == generate_world(0));
}

TEST_CASE("the sixty-fifth object has no slot" * doctest::test_suite("limits")) {
    World world;
    for (int index = 63; index >= 0; --index) CHECK(world.add_object(Kind::boulder, {3, 3}) == Slot{index});
    CHECK(has_error(world.add_object(Kind::tree, {4, 4}), "64 objects"));
    CHECK(has_error(create_placement(world, {4, 4}, 0), "no room"));
    CHECK(get_stack_base(world, {3, 3}).max_boulders == 21);
}

TEST_CASE("a moved object keeps its slot and moves the objects above it") {
    World world = generate_world(0);
    REQUIRE(world.move_object(tower_start_slot, {8, 19}));  // from level 8 to level 6
    CHECK(world.list_stack({8, 19}) == std::vector{tower_start_slot, sentinel_start_slot});
    CHECK(world[sentinel_start_slot].y == Height{7 * 256 + 224});
    CHECK_FALSE(world.get_top_slot({12, 4}));

    REQUIRE(world.move_object(sentinel_start_slot, {12, 4}));
    CHECK(world.get_top_slot({8, 19}) == tower_start_slot);
    REQUIRE(world.move_object(sentinel_start_slot, {8, 19}));
    REQUIRE(world.move_object(tower_start_slot, {12, 4}));
    CHECK(world == generate_world(0));
}

TEST_CASE("some robot is always the player") {
    World world;
    CHECK_FALSE(world.get_player_slot());
    for (const int index : {5, 9, 7}) REQUIRE(world.insert_object({index}, {Kind::robot, {index, 0}}));
    CHECK(world.get_player_slot() == Slot{5});
    REQUIRE(world.remove_object({5}));
    CHECK(world.get_player_slot() == Slot{9});
    REQUIRE(world.remove_object({7}));
    REQUIRE(world.remove_object({9}));
    CHECK(world == World());
}

TEST_CASE("sculpting lifts a stack whose tile stays flat and removes one whose tile does not") {
    World world(Terrain(3));
    const Slot boulder = *world.add_object(Kind::boulder, {1, 1});
    REQUIRE(world.add_object(Kind::robot, {9, 9}));
    Terrain terrain(5);
    REQUIRE(terrain.set_level({10, 10}, 7));
    const std::vector<Object> removed = world.set_terrain(terrain);
    REQUIRE(removed.size() == 1);
    CHECK(removed.front().kind == Kind::robot);
    CHECK(world[boulder].y == Height{5 * 256 + 224});
    CHECK_FALSE(world.get_player_slot());
    CHECK(terrain.get_shape({9, 9}) == Shape::back_right_high);
    CHECK(terrain.get_shape({10, 10}) == Shape::front_left_high);
    CHECK(has_error(terrain.set_level({0, 0}, 12), "between 1 and 11; received 12"));
    CHECK(has_error(terrain.set_level({32, 0}, 5), "off the map"));
}

TEST_CASE("any world can be rebuilt from its corners and slots") {
    testing::SeededRandom random(1);
    for (int round = 0; round < 100; ++round) {
        const World world = generate_random_world(random);
        World rebuilt{Terrain(world.get_terrain().get_levels())};
        for (const Slot slot : world.list_slots_bottom_up()) REQUIRE(rebuilt.insert_object(slot, world[slot]));
        if (world.get_player_slot()) REQUIRE(rebuilt.set_player(*world.get_player_slot()));
        CHECK(rebuilt == world);
    }
}

TEST_CASE("a placement clears its tile down to the highest tower") {
    World world(Terrain(2));
    for (const Kind kind : {Kind::boulder, Kind::tower, Kind::boulder, Kind::tree})
        REQUIRE(world.add_object(kind, {5, 5}));
    const HypotheticalPlacement placement = *create_placement(world, {5, 5}, 3);
    CHECK(get_stack_base(world, {5, 5}).height.to_levels() == 3.5);
    CHECK(placement.world[placement.robot].y.to_levels() == 3.5 + 1.5 + 0.875);
    CHECK(placement.world.count_boulders_under(placement.robot) == 3);
    CHECK(placement.world.list_stack({5, 5}).size() == 6);
    CHECK(has_error(create_placement(world, {5, 5}, 22), "between 0 and 21"));
    CHECK(has_error(create_placement(world, {5, 5}, -1), "between 0 and 21"));
}

}  // namespace
}  // namespace leptoscope::sentinel
