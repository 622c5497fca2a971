#include "core/sentinel/game/replay.hpp"

#include <doctest/doctest.h>

#include "core/sentinel/game/route_table.hpp"
#include "core/sentinel/visibility_explanation.hpp"
#include "tests/core/sentinel/game/recorded_games.hpp"
#include "tests/core/sentinel/random_worlds.hpp"
#include "tests/core/sentinel/reference_sweep.hpp"

namespace leptoscope::sentinel {
namespace {

using testing::Row;

std::vector<Frame> list_event_frames(const EventLog& events, EventKind kind) {
    std::vector<Frame> frames;
    for (const GameEvent& event : events) {
        if (event.kind == kind) frames.push_back(event.frame);
    }
    return frames;
}

/// Aimed near the player or at an object, so that many actions succeed.
RouteStep choose_random_step(testing::SeededRandom& random, const World& world, Frame frame) {
    const auto action = static_cast<Action>(random.next_int(0, random.is_one_in(4) ? 7 : 4));
    const std::optional<Slot> player = world.get_player_slot();
    if (!player || !is_aimed(action)) return {frame, action};
    const std::vector<Slot> slots = world.list_slots();
    Tile tile = world[slots[random.next_int(0, std::min(static_cast<int>(slots.size()) - 1, 12))]].tile;
    if (random.is_one_in(2)) {
        tile = {world[*player].tile.x + random.next_int(-3, 3), world[*player].tile.z + random.next_int(-3, 3)};
    }
    return RouteStep::from_aim(frame, action, compute_direct_aim(world, *player, tile));
}

TEST_CASE("a replay gives the original's verdict and totals") {
    testing::check_rows("sentinel/play-routes.tsv", [](const Row& row) {
        const ReplayResult result =
            replay_route(create_game(read_landscape_index(row)), parse_steps(row.get_text("steps")));
        CHECK(route_verdict_names[static_cast<int>(result.verdict)] == row.get_text("verdict"));
        CHECK(result.step_number == row["step"]);
        CHECK((result.refusal ? get_result_name(*result.refusal) : "-") == row.get_text("reason"));
        CHECK(result.frame.value == row["frame"]);
        CHECK(result.energy == row["energy"]);
        CHECK(result.counters.drain_count == row["drain_count"]);
        CHECK(result.counters.meanie_count == row["meanie_count"]);
        CHECK(result.counters.hyperspace_count == row["hyperspace_count"]);
        CHECK((result.next_landscape ? result.next_landscape->format_digits() : "-1") ==
              row.get_text("next_landscape"));
        CHECK(result.first_early_step.value_or(-1) == row["first_early_step"]);
    });
}

TEST_CASE("the routes that won on the whole game are robust, and no route with an incident is") {
    int index = 0;
    testing::read_rows("sentinel/play-routes.tsv", [&](const Row& row) {
        const bool is_robust =
            is_robust_route(create_game(read_landscape_index(row)), parse_steps(row.get_text("steps")));
        if (index++ < 49) CHECK(is_robust);
        if (row.get_text("verdict") != "won" || row["drain_count"] > 0) CHECK_FALSE(is_robust);
    });
}

TEST_CASE("the two recorded route tables win and lose as on the original") {
    const ReplayResult won =
        replay_route(create_game(0), parse_route_table(read_vector_file("play-route-won.tsv"))->steps);
    CHECK(std::tuple(won.verdict, won.step_number, won.frame.value, won.energy) ==
          std::tuple(RouteVerdict::won, 25, 6790, 2));
    const ReplayResult lost =
        replay_route(create_game(0), parse_route_table(read_vector_file("play-route-lost.tsv"))->steps);
    CHECK(std::tuple(lost.verdict, lost.frame.value, lost.counters.drain_count) ==
          std::tuple(RouteVerdict::lost, 4192, 9));
}

TEST_CASE("0000: an idle player is locked on frame 3064, first drained on 3424, and loses on 4384") {
    const Timeline timeline = record_timeline(create_game(0), {}, {10'000});
    REQUIRE(timeline.find_player_lock() != nullptr);
    CHECK(timeline.find_player_lock()->frame == Frame{3064});
    CHECK(list_event_frames(timeline.events, EventKind::drain).front() == Frame{3424});
    CHECK(list_event_frames(timeline.events, EventKind::plant).size() == 10);
    CHECK(list_event_frames(timeline.events, EventKind::lost) == std::vector{Frame{4384}});
    CHECK(timeline.end.get_state().frame == Frame{4384});
}

TEST_CASE("0013: the player moved to (3, 20) is faced at 24.44 s, since no sentry stops at its old tile") {
    World world = generate_world(0x13);
    REQUIRE(world.move_object(player_start_slot, {3, 20}));
    const Timeline timeline = record_timeline(Game(world), {}, {3000});
    const GameEvent* const lock = timeline.find_player_lock();
    REQUIRE(lock != nullptr);
    CHECK(lock->exposure == Exposure::full);
    CHECK(timeline.find_arc_arrival(*lock->watcher, {3, 20}) == Frame{1222});
}

TEST_CASE("an idle watcher's period follows the turn delay") {
    World world;
    REQUIRE(world.add_object(Kind::sentry, {15, 15}));
    for (const auto& [turn_delay, period] : {std::pair{-3, 594}, {0, 603}, {6, 621}, {15, 648}}) {
        const Timeline timeline = record_timeline(Game(world, {}, {.turn_delay = turn_delay}), {}, {700});
        CHECK(list_event_frames(timeline.events, EventKind::turn) == std::vector{Frame{10}, Frame{10 + period}});
    }
}

TEST_CASE("a timeline records where the leftover bit decides who is seen") {
    World world = generate_edited_world(3, "+0,23,24");
    REQUIRE(world.set_facing(sentinel_start_slot, Facing{30}));
    const Timeline timeline = record_timeline(Game(world), {}, {200});
    const auto event = std::ranges::find(timeline.events, EventKind::stale_bit, &GameEvent::kind);
    REQUIRE(event != timeline.events.end());
    CHECK(event->object.tile == Tile{23, 24});
}

TEST_CASE("scrubbing to any frame equals playing to it") {
    int success_count = 0;
    for (int seed = 0; seed < 40 * get_soak_factor(); ++seed) {
        CAPTURE(seed);
        testing::SeededRandom random(seed);
        const Game start(seed % 4 == 0 ? generate_random_world(random) : generate_random_landscape(random));
        Game played = start;
        EventLog played_events;
        std::vector<RouteStep> steps;
        std::vector<std::pair<Frame, Game>> snapshots;
        for (Frame frame; frame.value < 4000; ++frame.value) {
            played.advance_to(frame, &played_events);
            if (frame.value == 0 || random.is_one_in(60)) {
                steps.push_back(choose_random_step(random, played.get_world(), frame));
                success_count += played.apply_step(steps.back(), &played_events).result == ActionResult::ok ? 1 : 0;
            }
            if (random.is_one_in(500)) snapshots.emplace_back(frame, played);
        }
        for (const auto& [frame, expected] : snapshots) CHECK(play_to_frame(start, steps, frame) == expected);
        CHECK(record_timeline(start, steps, {3999}).events == played_events);
    }
    CHECK(success_count > 100);
}

}  // namespace
}  // namespace leptoscope::sentinel
