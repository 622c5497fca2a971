#include "core/scene/sentinel/formatting.hpp"
#include "core/sentinel/game/game.hpp"
#include "tests/core/scene/sentinel/random_edits.hpp"
#include "tests/core/scene/sentinel/scene_helpers.hpp"

namespace leptoscope::sentinel::scene_test {
namespace {

constexpr std::string_view verdict_for_0013 =
    "The player on (2, 27) is first watched at frame 619 (12.38 s), fully exposed, by the sentry on (7, 28).";

Scene create_filtered_scene(QueryKind kind) {
    Scene scene = create_query_scene(kind, "0013");
    require_command(scene, SetWatcherFilter{scene.get_world().get_top_slot({7, 28})});
    return scene;
}

/// A verdict without its subject.
std::string get_predicate(const std::string& answer) {
    return answer.substr(std::min(answer.find("first watched"), answer.find("never watched")));
}

TEST_CASE("0013: the player is first watched at frame 619") {
    Scene scene = create_query_scene(QueryKind::exposure, "0013");
    CHECK(get_first_answer(scene) == verdict_for_0013);
    CHECK(get_diagram(scene).playback->pause_frame == Frame{619});
    require_command(scene, SetPlayhead{{618}});
    CHECK(get_readout(scene, "timeline").answer.contains("no watcher has chosen"));
    require_command(scene, SetPlayhead{{619}});
    CHECK(get_readout(scene, "timeline").answer.contains("the sentry on (7, 28) has chosen the player"));
}

TEST_CASE("0013: neither selecting, placing nor filtering a watcher hides the others from the verdict") {
    Scene scene = create_query_scene(QueryKind::exposure, "0013");
    require_command(scene, ClickTile{scene.get_world()[{0}].tile, Slot{0}});
    CHECK(get_first_answer(scene) == verdict_for_0013);
    CHECK_FALSE(scene.view.watcher_filter);

    require_command(scene, SetWatcherFilter{Slot{0}});
    CHECK(get_first_answer(scene) == verdict_for_0013);
    CHECK(compute_uncached_results(scene).overlay->title.contains("by the Sentinel on"));

    require_command(scene, SetWatcherFilter{});
    const Tile distant_tile = find_next_free_tile(scene.get_world(), {30, 0}, {0, 1});
    require_edit(scene, PlaceObject{Kind::sentry, distant_tile});
    CHECK(get_first_answer(scene) == verdict_for_0013);
}

TEST_CASE("0013: the player moved to (3, 20) would be fully exposed at 24.44 s") {
    Scene scene = create_query_scene(QueryKind::exposure, "0013");
    pick_tile(scene, {3, 20});
    CHECK(get_first_answer(scene).starts_with(
        "If it stood on (3, 20) at ground level, the player would be first watched at frame 1222 (24.44 s), fully "
        "exposed"));
}

TEST_CASE("imagined boulders are named in the verdict, which agrees with the overlay") {
    Scene scene = create_query_scene(QueryKind::exposure);
    require_edit(scene, MoveObject{{62}, {12, 14}});
    CHECK(get_first_answer(scene).contains("partly exposed"));
    require_command(scene, SetHypotheticalBoulders{3});
    CHECK(get_first_answer(scene).starts_with("If it stood on (12, 14) on 3 boulders, the player would be"));
    CHECK(get_first_answer(scene).contains("fully exposed"));
    CHECK(compute_uncached_results(scene).overlay->find_legend_entry(12, 14)->label == "Fully exposed");
}

TEST_CASE("0000: the timeline goes on past the lock, to the drains and the loss") {
    Scene scene = create_query_scene(QueryKind::exposure);
    const Readout watched = get_readout(scene, "watched");
    CHECK(get_field_value(watched, "Locks on") == "frame 3064");
    CHECK(get_field_value(watched, "First drained") == "68.48 s");
    CHECK(get_field_value(watched, "The game is lost") == "87.68 s");
    require_command(scene, SetPlayhead{{3423}});
    CHECK(get_field_value(get_readout(scene, "timeline"), "Energy") == "10");
    require_command(scene, SetPlayhead{{3519}});
    CHECK(get_field_value(get_readout(scene, "timeline"), "Energy") == "9");
    CHECK(find_field(get_readout(scene, "timeline"), "Left to chance").note.contains("a tree was planted"));
    CHECK(get_diagram(scene).world->count_free_slots() == scene.get_world().count_free_slots() - 1);
}

TEST_CASE("the time until seen counts from the playhead") {
    Scene scene = create_filtered_scene(QueryKind::arrival);
    require_command(scene, SetPlayhead{{119}});
    CHECK(compute_uncached_results(scene).overlay->find_legend_entry(2, 27)->values ==
          std::vector<std::string>{"619", "10"});
}

TEST_CASE("a partly exposed robot that is not the player does not delay the time until seen") {
    Scene scene = create_query_scene(QueryKind::arrival);
    const Table expected = build_overlay_table(*compute_uncached_results(scene).overlay);
    require_edit(scene, PlaceObject{Kind::robot, {12, 14}});
    require_command(scene, SelectObject{Slot{62}});
    CHECK(build_overlay_table(*compute_uncached_results(scene).overlay) == expected);
}

TEST_CASE("with nowhere hidden, a time that depends on another robot's lock is shown as unknown") {
    Scene scene = create_initial_scene(std::nullopt);
    scene.view.query_kind = QueryKind::arrival;
    require_edit(scene, PlaceObject{Kind::sentry, {15, 20}});
    require_edit(scene, PlaceObject{Kind::robot, {15, 22}});
    require_command(scene, SelectObject{scene.get_world().get_player_slot()});
    // The sentry starts facing the other robot, and locks on to it before it can turn towards (20, 20).
    const std::shared_ptr<const Overlay> overlay = compute_uncached_results(scene).overlay;
    CHECK(overlay->find_legend_entry(15, 24)->values.front() == "0");
    CHECK(overlay->find_legend_entry(20, 20)->label == "Exposed, time unknown");
}

TEST_CASE("the next turn is found until the watcher locks on") {
    Scene scene = create_filtered_scene(QueryKind::exposure);
    for (const int frame : {16, 619}) {
        require_command(scene, SetPlayhead{get_diagram(scene).playback->next_turn_frame.value()});
        CHECK(scene.view.playhead.value == frame);
    }
    CHECK_FALSE(get_diagram(scene).playback->next_turn_frame);
}

TEST_CASE("a watcher that turns slowly is followed until it faces the player") {
    Scene scene = create_initial_scene(std::nullopt);
    scene.view.query_kind = QueryKind::exposure;
    require_edit(scene, PlaceObject{Kind::sentry, {15, 20}});
    require_edit(scene, SetTurnTiming{*scene.view.selected, {.turn = 1, .delay = 5}});
    // The player's bearing is 128, and the arc reaches 9 past the facing: turn 119 falls on frame 10 + 118 * 603.
    CHECK(get_first_answer(scene).contains("first watched at frame 71164"));
}

TEST_CASE("a what-if equals the answer after really making that move") {
    testing::SeededRandom random(11);
    int watched_count = 0;
    int unwatched_count = 0;
    for (int iteration = 0; iteration < 60; ++iteration) {
        Scene scene = create_query_scene(QueryKind::arrival,
                                         format_text("{}", random.next_int(0, iteration % 2 == 0 ? 9999 : 19)));
        const Slot player = *scene.get_world().get_player_slot();
        const bool is_edited = iteration % 3 == 0;
        for (int count = 0; is_edited && count < 4; ++count) {
            const Kind kind = std::array{Kind::boulder, Kind::robot, Kind::sentry, Kind::tree}[count];
            std::ignore = scene.document.world.get_mutable().add_object(kind, draw_tile(random, scene.get_world()));
        }
        // Few tiles are unwatched, so every fourth iteration looks for one.
        const std::shared_ptr<const Overlay> overlay = compute_uncached_results(scene).overlay;
        Tile tile;
        for (int attempt = 0;; ++attempt) {
            tile = draw_tile(random, scene.get_world());
            if (!scene.get_world().get_terrain().is_flat(tile) || scene.get_world().get_top_slot(tile)) continue;
            if (iteration % 4 != 1 || attempt > 500 || overlay->find_legend_entry(tile.x, tile.z)->label == "Not seen")
                break;
        }
        const int boulder_count = random.is_one_in(2) ? 0 : random.next_int(1, 3);
        CAPTURE(get_title(scene));
        CAPTURE(format_tile(tile));

        Scene moved = scene;
        require_edit(moved, MoveObject{player, tile});
        require_edit(moved, SetBoulderCount{player, boulder_count});
        const Readout expected = get_readout(moved, "watched");

        require_command(scene, SetHypotheticalBoulders{boulder_count});
        pick_tile(scene, tile);
        const SceneResults results = compute_uncached_results(scene);
        const Readout& actual = results.readouts.front();
        CHECK(get_predicate(actual.answer) == get_predicate(expected.answer));
        CHECK(actual.status == expected.status);
        CHECK(actual.tables == expected.tables);
        CHECK(actual.fields == expected.fields);

        const bool is_watched = expected.answer.contains("first watched");
        ++(is_watched ? watched_count : unwatched_count);
        if (is_edited) continue;
        const std::string& overlay_frame = results.overlay->find_legend_entry(tile.x, tile.z)->values.front();
        CHECK((is_watched ? expected.answer.contains("at frame " + overlay_frame + " ") : overlay_frame == "none"));
    }
    CHECK(watched_count > 5);
    CHECK(unwatched_count > 5);
}

}  // namespace
}  // namespace leptoscope::sentinel::scene_test
