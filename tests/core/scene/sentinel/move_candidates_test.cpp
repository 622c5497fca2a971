#include "core/scene/sentinel/move_candidates.hpp"

#include "core/scene/sentinel/formatting.hpp"
#include "core/scene/sentinel/game/position.hpp"
#include "tests/core/scene/sentinel/scene_helpers.hpp"

namespace leptoscope::sentinel::scene_test {
namespace {

std::vector<MoveCandidate> find_moves(const Scene& scene) {
    const Tile goal = *get_goal_tile(scene);
    return *find_move_candidates(scene.get_world(), goal, *compute_vantage(scene.get_world(), goal));
}

/// Plays `move` by the rules, with the clock stopped so that no watcher interferes.
void check_move(Scene scene, const MoveCandidate& move) {
    CAPTURE(format_tile(move.tile));
    const Tile goal = *get_goal_tile(scene);
    const Height initial_eye = scene.get_world()[*scene.get_world().get_player_slot()].y;
    require_command(scene, SetRealTime{true});
    for (int count = count_boulders_on(scene.get_world(), move.tile); count < move.boulder_count; ++count) {
        require_edit(scene, PerformAction{Action::boulder, move.tile});
    }
    require_edit(scene, PerformAction{Action::robot, move.tile});
    require_edit(scene, PerformAction{Action::transfer, move.tile});
    const Game game = replay_to_position(scene);
    CHECK(game.get_state().energy == 10 - move.energy_cost);
    CHECK(game.get_world()[*game.get_world().get_player_slot()].y - initial_eye == move.height_gain);
    CHECK(apply_edit(scene, PerformAction{Action::absorb, goal}).has_value() == move.hits_goal);
}

TEST_CASE("0013 and 1442: every next move can be afforded and played") {
    for (const char* landscape : {"0013", "1442"}) {
        const Scene scene = create_query_scene(QueryKind::next_move, landscape);
        const std::vector<MoveCandidate> moves = find_moves(scene);
        REQUIRE(moves.size() > 3);
        for (const MoveCandidate& move : moves) check_move(scene, move);
        const SceneResults results = compute_uncached_results(scene);
        CHECK(results.readouts.front().answer.contains("of your 10 energy"));
        CHECK(results.readouts.front().answer.contains("No affordable move reaches the tower's top"));
        CHECK(results.plot->title.starts_with("Affordable moves"));
    }
}

TEST_CASE("a next move that brings the tower into view comes first") {
    Scene scene = create_query_scene(QueryKind::next_move);
    require_edit(scene, SetBoulderCount{*scene.get_world().get_player_slot(), 6});
    require_edit(scene, PlaceObject{Kind::boulder, {3, 1}});
    const std::vector<MoveCandidate> moves = find_moves(scene);
    REQUIRE(moves.size() > 20);
    CHECK(moves.front().hits_goal);
    CHECK(std::ranges::is_partitioned(moves, &MoveCandidate::hits_goal));
    for (std::size_t index = 0; index < moves.size(); index += 7) check_move(scene, moves[index]);
}

TEST_CASE("a vantage that is occupied or too costly is not shown as a plain success") {
    Scene scene = create_query_scene(QueryKind::next_move);
    pick_tile(scene, {8, 16});
    CHECK(get_first_answer(scene).ends_with("But that costs 17 energy, and the player has 10."));
    CHECK(get_readout(scene, "tile").status == ReadoutStatus::unsure);

    scene = create_query_scene(QueryKind::vantage, "0042");
    require_edit(scene, PlaceObject{Kind::tree, {20, 3}});
    CHECK_FALSE(get_first_answer(scene).contains("(20, 3)"));
    CHECK(find_field(get_readout(scene, "vantage"), "Best tiles").note.contains("(20, 3) once its tree is absorbed"));
    pick_tile(scene, {20, 3});
    CHECK(get_first_answer(scene).ends_with("The tree there must be absorbed first."));
}

}  // namespace
}  // namespace leptoscope::sentinel::scene_test
