#include "core/sentinel/watchers.hpp"

#include <doctest/doctest.h>

#include "core/sentinel/exposure.hpp"
#include "core/sentinel/game/replay.hpp"
#include "tests/core/sentinel/random_worlds.hpp"
#include "tests/core/sentinel/recorded_worlds.hpp"
#include "tests/core/sentinel/reference_sweep.hpp"

namespace leptoscope::sentinel {
namespace {

using testing::check_rows;
using testing::Row;

void check_visibility_ray(const Row& row, const std::string& name, const std::optional<VisibilityRay>& ray) {
    REQUIRE(ray.has_value() == (row.get_text(name + "_outcome") != "-"));
    if (!ray) return;
    CHECK(ray->ray.aim.pitch.to_signed() == row[name + "_pitch"]);
    CHECK(static_cast<char>(ray->march.outcome) == row.get_text(name + "_outcome").front());
    CHECK(ray->march.step_count == row[name + "_steps"]);
    CHECK(ray->march.foliage_slot.has_value() == row.get_bool(name + "_foliage"));
}

TEST_CASE("a check casts the game's two rays") {
    check_rows("sentinel/checks.tsv", [](const Row& row) {
        const VisibilityRequest request{
            {row["viewer"]}, {row["target"]}, Facing::from_units(row["facing"]), row["arc"], row.get_bool("stale")};
        const VisibilityCheck result = check_visibility(get_recorded_world(row.get_text("scene")), request);
        CHECK(result.is_in_view == row.get_bool("in_view"));
        CHECK(result.bearing.angle.raw == row["bearing"]);
        CHECK(result.bearing.distance == row["distance"]);
        CHECK(result.get_exposure_bits() == row["exposure"]);
        check_visibility_ray(row, "head", result.head);
        check_visibility_ray(row, "foot", result.foot);
    });
}

TEST_CASE("a watcher chooses the robot that the game's does") {
    check_rows("sentinel/locks.tsv", [](const Row& row) {
        World world = get_recorded_world(row.get_text("scene"));
        REQUIRE(world.set_player({row["player"]}));
        const VisibilityRequest request{
            .viewer = {row["watcher"]}, .target = {row["slot"]}, .facing = Facing::from_units(row["facing"])};
        const std::optional<RobotChoice> choice = choose_robot(world, request.viewer, request.facing);
        REQUIRE((choice ? choice->robot.index : -1) == row["slot"]);
        if (!choice) return;
        CHECK(choice->exposure == (row["exposure"] >= 2 ? Exposure::full : Exposure::partial));
        CHECK(check_visibility(world, request).get_exposure_bits() == row["exposure"]);
    });
}

TEST_CASE("an idle watcher turns on the game's frames") {
    check_rows("sentinel/turns.tsv", [](const Row& row) {
        World world = generate_world(read_landscape_index(row));
        REQUIRE(world.remove_object(player_start_slot));
        std::vector<std::string> events;
        for (const GameEvent& event : record_timeline(Game(world), {}, {row["frames"]}).events) {
            if (event.slot != Slot{row["slot"]}) continue;
            CHECK(event.frame == compute_turn_frame(event.object.turn_timing, static_cast<int>(events.size())));
            events.push_back(format_text("{}:{}", event.frame.value, event.object.facing.raw));
        }
        CHECK(events == testing::split_text(row.get_text("events"), ' '));
    });
}

TEST_CASE("0013: the player on (2, 27) is first watched at frame 619, fully exposed, by the sentry on (7, 28)") {
    const World world = generate_world(0x13);
    REQUIRE(world[player_start_slot].tile == Tile{2, 27});
    const Timeline timeline = record_timeline(Game(world), {}, {1000});
    const GameEvent* const lock = timeline.find_player_lock();
    REQUIRE(lock != nullptr);
    CHECK(world[*lock->watcher].kind == Kind::sentry);
    CHECK(world[*lock->watcher].tile == Tile{7, 28});
    CHECK(timeline.find_arc_arrival(*lock->watcher, {2, 27}) == Frame{619});
    CHECK(Frame{619}.to_seconds() == 12.38);
    CHECK(lock->frame == Frame{628});
    CHECK(find_idle_lock(world, *lock->watcher) == IdleLock{{628}, 2, {player_start_slot, Exposure::full}});
}

TEST_CASE("a watcher stops turning while it has a lock") {
    World world;
    // It faces 0, then 20 at frame 10, 40 at 613 and 60 at 1216.
    const Slot sentry = *world.add_object(Kind::sentry, {15, 15});
    const Timeline idle = record_timeline(Game(world), {}, {8000});
    CHECK(idle.find_arc_arrival(sentry, {15, 20}) == Frame{0});
    CHECK(idle.find_arc_arrival(sentry, {20, 15}) == Frame{1216});
    CHECK(idle.find_arc_arrival(sentry, {15, 20}, {10}) == Frame{10 + 12 * 603});  // 260 is 4

    const Slot robot = *world.add_object(Kind::robot, {20, 20});  // at 32
    CHECK(find_idle_lock(world, sentry) == IdleLock{{622}, 2, {robot, Exposure::full}});
    const Timeline locked = record_timeline(Game(world), {}, {100'000});
    CHECK(locked.get_facing(sentry, {100'000}) == Facing{40});
    CHECK_FALSE(locked.find_arc_arrival(sentry, {20, 15}));

    REQUIRE(world.move_object(robot, {15, 20}));
    CHECK(find_idle_lock(world, sentry) == IdleLock{{10}, 0, {robot, Exposure::full}});
}

TEST_CASE("a watcher that never faces a tile never reaches it") {
    World world;
    const Slot sentry = *world.add_object(Kind::sentry, {15, 15});
    REQUIRE(world.add_object(Kind::robot, {20, 15}));
    for (const int turn : {0, -128}) {
        REQUIRE(world.set_turn_timing(sentry, {.turn = turn}));
        CHECK_FALSE(find_idle_lock(world, sentry));
        CHECK_FALSE(record_timeline(Game(world), {}, {8000}).find_arc_arrival(sentry, {20, 15}));
    }
}

std::optional<ExposureResult> compute_reference_exposure(World world, Slot watcher, Tile tile, int boulder_count) {
    if (tile == world[watcher].tile) return std::nullopt;
    while (world.get_top_slot(tile) && world[*world.get_top_slot(tile)].kind != Kind::tower)
        REQUIRE(world.remove_object(*world.get_top_slot(tile)));
    for (int index = 0; index < boulder_count; ++index) std::ignore = world.add_object(Kind::boulder, tile);
    const auto robot = world.add_object(Kind::robot, tile);
    if (!robot) return std::nullopt;
    const VisibilityCheck check = check_visibility(
        world, {watcher, *robot, Facing::from_yaw(compute_tile_bearing(world[watcher].tile, tile).angle)});
    return ExposureResult{check.get_exposure(), check.get_exposure_bits() != 0 && check.head->march.foliage_slot};
}

TEST_CASE("an exposure map is what the watcher finds when a robot is really built on each tile") {
    testing::SeededRandom random(3);
    for (int round = 0; round < 20 * get_soak_factor(); ++round) {
        World world = random.is_one_in(2) ? generate_random_landscape(random) : generate_random_world(random);
        const auto watcher = world.add_object(Kind::sentry, choose_random_robot_tile(random, world));
        if (!watcher) continue;
        const int boulder_count = random.next_int(0, random.is_one_in(2) ? 2 : max_boulder_count);
        const ExposureMap map = compute_exposure_map(world, *watcher, boulder_count);
        for (const Tile tile : every_tile)
            CHECK(map[tile] == compute_reference_exposure(world, *watcher, tile, boulder_count));
    }
}

}  // namespace
}  // namespace leptoscope::sentinel
