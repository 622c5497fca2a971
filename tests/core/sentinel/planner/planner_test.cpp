#include "core/sentinel/planner/planner.hpp"

#include <doctest/doctest.h>

#include "core/sentinel/game/replay.hpp"
#include "core/sentinel/game/route_table.hpp"
#include "core/sentinel/gaze_heights.hpp"
#include "core/sentinel/planner/route_guide.hpp"
#include "tests/core/sentinel/game/recorded_games.hpp"
#include "tests/core/sentinel/random_worlds.hpp"
#include "tests/core/sentinel/reference_sweep.hpp"

namespace leptoscope::sentinel {
namespace {

/// Cancels a search that has used `fraction` of its budget, which keeps a test quick.
ProgressCallback limit_budget(double fraction) {
    return [fraction](PlanProgress progress) { return progress.fraction < fraction; };
}

/// Replays `route` after `history` from the start, and checks all that the planner claims of it.
void check_route(const Game& start, std::vector<RouteStep> history, const PlannedRoute& route) {
    const bool is_whole_route = history.empty();
    const Game game = play_to_frame(start, history, is_whole_route ? Frame{} : history.back().frame);
    const ReplayResult result = replay_route(game, route.steps, route.pace);
    CAPTURE(history.size());
    CHECK(result.verdict == RouteVerdict::won);
    CHECK_FALSE(result.first_early_step);
    history.insert(history.end(), route.steps.begin(), route.steps.end());
    CHECK(validate_route_steps(history));
    if (!route.is_robust || !is_whole_route) return;
    for (const int turn_delay : {-3, 6, 15}) {
        const Game variant(start.get_world(), {}, {.random_skip = 99, .turn_delay = turn_delay});
        const ReplayResult replay = replay_route(variant, route.steps);
        CHECK((replay.verdict == RouteVerdict::won && replay.counters == GameCounters{}));
    }
}

/// A robot on (5, 5) of a plain, and the Sentinel on a tower on (20, 20).
World create_plain_world() {
    World world(Terrain{3});
    REQUIRE(world.add_object(Kind::tower, {20, 20}));
    REQUIRE(world.insert_object({0}, {Kind::sentinel, {20, 20}}));
    REQUIRE(world.add_object(Kind::robot, {5, 5}));
    return world;
}

TEST_CASE("a planned route wins at its pace, and is the same every time") {
    const Game game = create_game(0);
    const PlanResult result = plan_route(game);
    REQUIRE(result.status == PlanStatus::found);
    CHECK(result.route->is_robust);
    check_route(game, {}, *result.route);
    CHECK(plan_route(game, {}, limit_budget(2)).route.value().steps == result.route->steps);
}

TEST_CASE("seeded landscapes are won at every pace") {
    int win_count = 0;
    const int game_count = 8 * get_soak_factor();
    for (int seed = 0; seed < game_count; ++seed) {
        CAPTURE(seed);
        testing::SeededRandom random(seed);
        const Game game(generate_random_landscape(random));
        const int pace = std::array{30, 65, 100, 1}[seed % 4];
        const PlanResult result = plan_route(game, {pace}, limit_budget(0.05));
        if (!result.route) continue;
        ++win_count;
        CHECK(result.route->pace == pace);
        check_route(game, {}, *result.route);
    }
    CHECK(win_count >= game_count * 3 / 4);
}

TEST_CASE("3368: a start with no tile in sight is left by hyperspace, and the route is not called robust") {
    const Game game = create_game(0x3368);
    REQUIRE(compute_visible_tiles(game.get_world(), {5, 15}, 0).value() == TileSet{});
    const PlannedRoute route = plan_route(game, {mouse_pace}).route.value();
    CHECK_FALSE(route.is_robust);
    CHECK(replay_route(game, route.steps).counters.hyperspace_count > 0);
    check_route(game, {}, route);
}

TEST_CASE("a plan continues from the middle of a move, from after the Sentinel, and from the tower") {
    const Game start = create_game(0);
    const std::vector<RouteStep> steps = parse_route_table(read_vector_file("play-route-won.tsv"))->steps;
    for (const int step_count : {1, 2, 3, 9, 18, 22, 23, 24}) {
        const std::vector<RouteStep> history(steps.begin(), steps.begin() + step_count);
        const PlanResult result = plan_route(play_to_frame(start, history, history.back().frame));
        REQUIRE(result.route);
        check_route(start, history, *result.route);
    }
}

TEST_CASE("0000: a player who is being drained is given a way out") {
    const Game start = create_game(0);
    const std::vector<RouteStep> history{{{0}, Action::uturn}, {{3430}, Action::wait}};
    const Game game = play_to_frame(start, history, {3430});
    REQUIRE(game.get_state().energy == 9);
    const PlannedRoute route = plan_route(game).route.value();
    CHECK_FALSE(route.is_robust);
    check_route(start, history, route);
}

TEST_CASE("edited worlds are planned by the same rules") {
    const Game plain(create_plain_world());
    check_route(plain, {}, plan_route(plain).route.value());
    for (int seed = 0; seed < 12 * get_soak_factor(); ++seed) {
        CAPTURE(seed);
        testing::SeededRandom random(seed);
        const Game game(generate_random_world(random));
        if (const PlanResult result = plan_route(game, {mouse_pace}, limit_budget(0.01)); result.route) {
            check_route(game, {}, *result.route);
        }
    }
}

TEST_CASE("a faster pace is tried only on request") {
    // The Sentinel locks on frame 10. At a pace of 1000 the action after a U-turn comes on frame 1250, with no energy
    // left.
    World world = create_plain_world();
    REQUIRE(world.set_facing({0}, Facing{160}));
    REQUIRE(world.set_turn_timing({0}, {.turn = 0}));
    const Game start(world);
    const std::vector<RouteStep> history{{{0}, Action::uturn}};
    const Game game = play_to_frame(start, history, {0});
    CHECK(plan_route(game, {max_pace}).status == PlanStatus::not_found);
    const PlannedRoute route = plan_route(game, {.pace = max_pace, .allows_faster_pace = true}).route.value();
    CHECK(route.pace <= machine_pace);
    check_route(start, history, route);
}

TEST_CASE("a plan reports why it cannot start, and can be cancelled") {
    World world;
    CHECK(plan_route(Game(world)).status == PlanStatus::no_player);
    REQUIRE(world.add_object(Kind::robot, {5, 5}));
    CHECK(plan_route(Game(world)).status == PlanStatus::no_tower);
    CHECK(plan_route(play_to_frame(create_game(0), {}, {5000})).status == PlanStatus::game_over);
    CHECK(plan_route(create_game(0), {}, limit_budget(0)).status == PlanStatus::cancelled);
}

TEST_CASE("find_action_aim finds an aim for exactly the tiles that can be hit") {
    for (int seed = 0; seed < 4 * get_soak_factor(); ++seed) {
        testing::SeededRandom random(seed);
        const World world = generate_random_world(random);
        const Tile tile = choose_random_robot_tile(random, world);
        const int boulder_count = std::min(seed % 4, get_stack_base(world, tile).max_boulders);
        HypotheticalPlacement placement = *create_placement(world, tile, boulder_count);
        REQUIRE(placement.world.set_player(placement.robot));
        const Game game(placement.world);
        TileSet hit_tiles;
        for (const Tile target : every_tile) {
            const std::optional<Aim> aim = find_action_aim(game, Action::absorb, target);
            hit_tiles[target] = aim && is_in_aim_set(*aim) &&
                                march_without_skipping(placement.world, {placement.robot, *aim}).hits_tile(target);
        }
        CHECK(hit_tiles == compute_visible_tiles(world, tile, boulder_count).value());
    }
}

TEST_CASE("a guide gives each step's tile, key presses, energy and time to spare") {
    const std::vector<StepGuide> guide = build_route_guide(
        create_game(0),
        parse_steps("0,boulder,34816,-1776 200,robot,34816,-1776 400,transfer,34816,-1776 900,absorb,2048,-2752"), 100);
    REQUIRE(guide.size() == 4);
    const StepGuide& absorb = guide[3];
    CHECK(absorb.outcome.tile == Tile{8, 17});
    CHECK(absorb.player_tile == guide[0].outcome.tile);
    CHECK(absorb.target_kind == Kind::robot);
    // The recorded route absorbs at frame 845, which allows 445 frames: 325, and 60 for each of two key presses.
    CHECK(absorb.outcome.view_change.count_steps() == 2);
    CHECK(absorb.wait_frames == 55);
    CHECK((guide[1].is_aim_kept && guide[2].is_aim_kept && !absorb.is_aim_kept));
    CHECK(compute_aim(absorb.sights) == make_aim(2048, -2752));
    CHECK(std::array{guide[0].energy, guide[1].energy, guide[2].energy, absorb.energy} == std::array{8, 5, 5, 8});

    // The idle player is first drained on frame 3424.
    CHECK(build_route_guide(create_game(0), parse_steps("0,uturn,0,0 3004,uturn,0,0"), 100)[1].spare_frames == 417);
}

TEST_CASE("centring moves an aim at the edge of a tile to where it tolerates error") {
    const Game game(create_plain_world());
    const World& world = game.get_world();
    const Slot player = *world.get_player_slot();
    int pitch = -2240;
    while (march_ray(world, {player, make_aim(0, pitch + 16)}).hits_tile({5, 9})) pitch += 16;
    REQUIRE(measure_aim_tolerance(world, player, make_aim(0, pitch), {5, 9}) == 0);
    std::vector<RouteStep> steps{{{0}, Action::robot, 0, pitch}, {{200}, Action::transfer, 0, pitch}};
    centre_route_aims(game, steps);
    CHECK(measure_aim_tolerance(world, player, steps[0].get_aim(), {5, 9}) == max_aim_tolerance);
    CHECK(steps[1].get_aim() == steps[0].get_aim());
}

}  // namespace
}  // namespace leptoscope::sentinel
