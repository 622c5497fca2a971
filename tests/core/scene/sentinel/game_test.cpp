#include "core/scene/formats/link.hpp"
#include "core/scene/sentinel/game/position.hpp"
#include "core/scene/sentinel/route_table.hpp"
#include "core/sentinel/game/replay.hpp"
#include "core/sentinel/gaze_heights.hpp"
#include "core/sentinel/planner/planner.hpp"
#include "tests/core/scene/sentinel/scene_helpers.hpp"
#include "tests/support/seeded_random.hpp"

namespace leptoscope::sentinel::scene_test {
namespace {

Scene create_game_scene(std::string_view landscape = "0000") {
    return create_query_scene(QueryKind::play_visible, landscape);
}

Scene create_planned_scene() {
    Scene scene = create_game_scene();
    static const std::vector<RouteStep> steps = plan_route(create_game(scene.document)).route.value().steps;
    require_edit(scene, SetGameSteps{steps});
    return scene;
}

std::string get_game_answer(const Scene& scene) { return get_readout(scene, "game").answer; }

TEST_CASE("actions cost energy, and each advances the clock by the stated pace") {
    Scene scene = create_game_scene();
    require_edit(scene, PerformAction{Action::uturn});
    require_edit(scene, PerformAction{Action::uturn});
    CHECK(scene.view.game.position == GamePosition{2, {75 + 50}});
    require_edit(scene, PerformAction{Action::boulder, Tile{8, 12}});
    CHECK(get_game_answer(scene).starts_with("Energy 8."));
    const int boulder_frame = scene.view.game.position.frame.value;
    require_command(scene, SetPace{30});
    require_edit(scene, PerformAction{Action::absorb, Tile{8, 12}});
    CHECK(get_game_answer(scene).starts_with("Energy 10."));
    CHECK(scene.view.game.position.frame.value - boulder_frame >= (150 + 50) * 30 / 100);
    CHECK_FALSE(replay_route(create_game(scene.document), scene.document.steps, 30).first_early_step);
    CHECK(scene.get_world() == create_game_scene().get_world());
}

TEST_CASE("in real time an action happens at the playhead") {
    Scene scene = create_game_scene();
    require_command(scene, SetRealTime{true});
    require_command(scene, SetPlayhead{{500}});
    CHECK(scene.view.game.position.frame == Frame{0});
    require_edit(scene, PerformAction{Action::uturn});
    require_command(scene, SetPlayhead{{7}});
    require_edit(scene, PerformAction{Action::tree, Tile{8, 12}});
    CHECK(scene.document.steps.back().frame == Frame{7});
}

TEST_CASE("a refused action says why") {
    Scene scene = create_game_scene();
    const auto get_error = [&](Action action, Tile tile) {
        return get_edit_error(scene, Edit{PerformAction{action, tile}});
    };
    CHECK(get_error(Action::absorb, {8, 12}) == "There is nothing on (8, 12) to absorb.");
    CHECK(get_error(Action::transfer, {8, 12}) == "There is nothing on (8, 12) to transfer to.");
    CHECK(get_error(Action::boulder, {8, 17}) == "The player cannot aim at its own tile.");
    CHECK(get_error(Action::boulder, {8, 18}).contains("slopes"));
    CHECK(get_error(Action::boulder, {8, 19}).starts_with("The player cannot hit (8, 19): it lies above the eye"));
    require_edit(scene, PerformAction{Action::tree, Tile{8, 12}});
    CHECK(get_error(Action::boulder, {8, 12}) == "Nothing can stand on the tree on (8, 12).");
    CHECK(get_error(Action::transfer, {8, 12}) == "The tree on (8, 12) is not a robot.");
    require_command(scene, SetRealTime{true});
    for (const Action action : {Action::boulder, Action::boulder, Action::robot}) {
        require_edit(scene, PerformAction{action, Tile{8, 16}});
    }
    CHECK(get_error(Action::robot, {10, 19}) == "A robot costs 3 energy, and the player has 2.");
    set_aim(scene.view, make_aim(0, 8192));
    CHECK(get_edit_error(scene, Edit{PerformAction{Action::tree}}).starts_with("The gaze misses: it leaves"));
    require_edit(scene, PerformAction{Action::hyperspace});
    CHECK(get_game_answer(scene).ends_with("a hyperspace needs 3 energy, and the player had 2."));
    CHECK(get_error(Action::tree, {8, 14}).starts_with("The game is over."));
}

TEST_CASE("0000: a player who sits still is warned, drained and loses") {
    struct Row {
        int frame;
        const char* expected_answer;
        const char* expected_scanner;
    };
    // The Sentinel turns to the player on frame 3055, locks on at 3064 and first drains at 3424.
    constexpr Row rows[] = {{55, "Energy 10. Seen in 60.0 s by the Sentinel on (12, 4), if you stay.", "quiet"},
                            {3060, "Energy 10. Seen in 0.0 s by the Sentinel on (12, 4), if you stay.", "quiet"},
                            {3064, "Energy 10. Seen by the Sentinel on (12, 4): drained in 7.2 s.", "fully seen"},
                            {3424, "Energy 9. Seen by the Sentinel on (12, 4): drained in 1.9 s.", "fully seen"},
                            {4384, "Lost at 1:27.6: the player was drained with no energy left.", ""}};
    Scene scene = create_game_scene();
    require_edit(scene, PerformAction{Action::uturn});
    CHECK(get_diagram(scene).playback->end_frame == Frame{4384});
    for (const Row& row : rows) {
        require_command(scene, SetPlayhead{{row.frame}});
        CHECK(get_game_answer(scene) == row.expected_answer);
        CHECK(get_field_value(get_readout(scene, "game"), "Scanner") == row.expected_scanner);
    }
}

TEST_CASE("a hyperspace is said to be left to chance") {
    Scene scene = create_game_scene();
    CHECK(get_field_value(get_readout(scene, "game"), "Left to chance") == "");
    require_edit(scene, PerformAction{Action::hyperspace});
    CHECK(find_field(get_readout(scene, "game"), "Left to chance").note.ends_with("picks that tile at random."));
}

TEST_CASE("the overlay follows the game") {
    Scene scene = create_game_scene();
    for (const Action action : {Action::boulder, Action::robot, Action::transfer}) {
        require_edit(scene, PerformAction{action, Tile{8, 16}});
    }
    CHECK(compute_uncached_results(scene).overlay->title == "Visible from (8, 16) on 1 boulder");
    require_command(scene, SeekGameStep{2});
    CHECK(compute_uncached_results(scene).overlay->title == "Visible from (8, 17) at ground level");
}

TEST_CASE("repeating a route's steps follows it to the win, and another action replaces the rest") {
    Scene scene = create_planned_scene();
    const std::vector<RouteStep> route = scene.document.steps;
    CHECK(get_readout(scene, "route").status == ReadoutStatus::good);
    const auto summaries = get_diagram(scene).game->steps;
    for (const StepSummary& step : *summaries) require_edit(scene, PerformAction{step.action, step.tile});
    CHECK(scene.document.steps == route);
    CHECK(get_first_answer(scene).starts_with("Won at"));
    CHECK(get_diagram(scene).world->get_top_slot({12, 4}) == get_diagram(scene).world->get_player_slot());

    require_command(scene, SeekGameStep{3});
    require_edit(scene, PerformAction{Action::hyperspace});
    CHECK(scene.document.steps.size() == 4);
}

TEST_CASE("a route's verdict names what makes it unreliable") {
    Scene scene = create_planned_scene();
    require_command(scene, SetPace{300});
    CHECK(get_readout(scene, "route").answer.contains("comes too soon for pace 300"));
    CHECK(get_readout(scene, "route").status == ReadoutStatus::unsure);

    scene = create_planned_scene();
    const auto summaries = get_diagram(scene).game->steps;
    const auto first_boulder = std::ranges::find(*summaries, Action::boulder, &StepSummary::action);
    require_edit(scene, PlaceObject{Kind::meanie, *first_boulder->tile});
    CHECK(get_readout(scene, "route").answer.contains("is refused: nothing can stand on the meanie"));
}

TEST_CASE("a route survives export and import, and fits a short link") {
    const Scene scene = create_planned_scene();
    const std::string table = *export_route_table(scene.document);
    REQUIRE(is_route_table(table));
    CHECK(*create_route_scene(table) == scene);
    const std::string fragment = write_link(scene)->fragment;
    CHECK(fragment.size() < 100 + 7 * scene.document.steps.size());
    CHECK(std::get<Scene>(*read_link(fragment)) == scene);

    const RouteSheet sheet = build_route_sheet(scene, {});
    CHECK(sheet.table.rows.size() == scene.document.steps.size());
    CHECK(sheet.table.rows.back()[3] == "Hyperspace");
    CHECK_FALSE(sheet.pictures.back());

    Scene edited = scene;
    require_edit(edited, PlaceObject{Kind::tree, {3, 1}});
    CHECK(export_route_table(edited.document).error().reason.contains("edited"));
}

TEST_CASE("a route table is recognised as editors and spreadsheets save it") {
    for (const char* text : {"0042\n0\tuturn\t0\t0", "\xEF\xBB\xBF# Mine\r\n\r\n42,,,\r\n0,uturn,0,0\r\n"}) {
        CHECK(is_route_table(text));
    }
    for (const char* text : {"", "0042", "#sentinel/0042", "[General]\nName=x\n", "{\n\"version\": 1}"}) {
        CHECK_FALSE(is_route_table(text));
    }
}

TEST_CASE("scrubbing to any frame equals playing to it") {
    testing::SeededRandom random(14);
    int step_count = 0;
    int drain_count = 0;
    for (int iteration = 0; iteration < 12; ++iteration) {
        Scene scene = create_game_scene(format_text("{}", random.next_int(0, 9999)));
        require_command(scene, SetRealTime{true});
        require_edit(scene, PerformAction{Action::uturn});

        // `played` only ever moves forward, as a running clock does.
        Game played = create_game(scene.document);
        played.apply_step(scene.document.steps.front());
        std::vector<std::pair<Frame, GameState>> checkpoints;
        for (int frame = 0; checkpoints.size() < 25 && played.is_playing();) {
            frame += random.next_int(1, 150);
            played.advance_to({frame});
            require_command(scene, SetPlayhead{{frame}});
            const World& world = played.get_world();
            const Slot player = *world.get_player_slot();
            const TileSet visible =
                *compute_visible_tiles(world, world[player].tile, world.count_boulders_under(player));
            std::vector<Tile> tiles{scene.view.picked_tile.value_or(Tile{})};
            for (const Tile tile : every_tile) {
                if (visible[tile]) tiles.push_back(tile);
            }
            const Tile tile = tiles[random.is_one_in(2) ? 0 : random.next_int(0, static_cast<int>(tiles.size()) - 1)];
            const auto action = static_cast<Action>(random.next_int(0, random.is_one_in(6) ? 6 : 4));
            if (Scene next = scene; apply_edit(next, PerformAction{action, tile})) {
                scene = next;
                played.apply_step(scene.document.steps.back());
            }
            checkpoints.emplace_back(Frame{frame}, played.get_state());
        }
        step_count += static_cast<int>(scene.document.steps.size());
        drain_count += played.get_state().counters.drain_count;

        WorldResultCache cache;
        for (int seek = 0; seek < 10; ++seek) {
            const auto& [frame, expected] = checkpoints[random.next_int(0, static_cast<int>(checkpoints.size()) - 1)];
            require_command(scene, SetPlayhead{frame});
            CHECK((replay_to_position(scene).get_state() == expected));
            const SceneResults results = compute_results(scene, cache);
            CHECK((*results.sentinel_results->world == expected.world));
            CHECK(results.sentinel_results->game->energy == expected.energy);
        }
    }
    CHECK(step_count > 60);
    CHECK(drain_count > 10);
}

}  // namespace
}  // namespace leptoscope::sentinel::scene_test
