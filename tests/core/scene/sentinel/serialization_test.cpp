#include "core/scene/formats/link.hpp"
#include "core/scene/formats/scene_file.hpp"
#include "core/scene/opening.hpp"
#include "tests/core/scene/sentinel/scene_helpers.hpp"
#include "tests/support/seeded_random.hpp"
#include "tests/support/vectors.hpp"

namespace leptoscope::sentinel::scene_test {
namespace {

std::size_t measure_link_length(const Scene& scene) {
    const std::string fragment = write_link(scene)->fragment;
    CHECK(std::get<Scene>(*read_link(fragment)) == scene);
    return fragment.size();
}

/// The error for a scene's file after one replacement in its text.
std::string get_file_error(const Scene& scene, std::string_view from, std::string_view to) {
    std::string file = *write_scene_file(scene);
    const std::size_t position = file.find(from);
    REQUIRE(position != std::string::npos);
    return testing::get_error_reason(read_scene_file("scene.json", file.replace(position, from.size(), to)));
}

Scene open_v2_fixture(std::string_view name) {
    const std::string content = testing::read_file(testing::get_test_path("fixtures/formats/v2") / name);
    return std::get<Scene>(testing::require_value(open_text(content)));
}

TEST_CASE("a game's link of format 2 opens") {
    const Scene scene = open_v2_fixture("sentinel-game.link");
    CHECK(scene.view.game.position == GamePosition{1, {0}});
    CHECK(get_first_answer(scene) == "At 0:04.0, create a robot on (9, 7).");
    CHECK(get_readout(scene, "route").answer.starts_with("This route wins in 22 steps and 2:04.3, at pace 100"));
}

TEST_CASE("a Sentinel scene file of format 2 opens with every new field") {
    const Scene scene = open_v2_fixture("sentinel-game.json");
    REQUIRE(scene.document.steps.size() == 3);
    CHECK(scene.document.steps[1] == RouteStep{{200}, Action::robot, 34816, -1776});
    CHECK(scene.view.measurement_origin == Slot{0});
    CHECK(scene.view.gaze_origin == RobotStack{{8, 16}, 2});
    CHECK(scene.view.game == GameView{{2, {250}}, 65, true});
    CHECK(get_file_error(scene, "\"frame\": 400", "\"frame\": 100").contains("document.steps"));
}

TEST_CASE("a landscape with a few changes has a short link, which keeps the slots") {
    Scene scene = create_query_scene(QueryKind::gaze, "9999");
    const Slot player = *scene.get_world().get_player_slot();
    require_edit(scene, SetBoulderCount{player, 3});
    require_edit(scene, SetFacing{{0}, {77}});
    require_edit(scene, SetCornerLevel{{20, 20}, 11});
    pick_tile(scene, {4, 4});
    CHECK(measure_link_length(scene) < 150);
}

TEST_CASE("the largest Sentinel scene has a link of under 2,000 characters") {
    testing::SeededRandom random(1);
    Scene scene = create_query_scene(QueryKind::exposure, "DFFF");
    CornerGrid levels;
    for (auto& row : levels) std::ranges::generate(row, [&] { return random.next_int(min_level, max_level); });
    scene.document.world = World(Terrain(levels));
    for (int index = 0; index < slot_count; ++index) {
        const Tile tile{index % 8 * 4, index / 8 * 4};
        require_edit(scene, SetTileLevel{tile, random.next_int(min_level, max_level)});
        require_edit(scene, PlaceObject{Kind::sentry, tile});
    }
    scene.document.caption.assign(max_caption_bytes, 'x');
    scene.view.settings.pinned_readout_id.assign(24, 'x');
    scene.view.picked_tile = scene.view.goal = Tile{30, 30};
    scene.view.hypothetical_boulders = max_boulder_count;
    CHECK(measure_link_length(scene) < 1900);
}

TEST_CASE("a Sentinel file that breaks the game's rules is rejected with the field's path") {
    Scene scene = create_initial_scene(std::nullopt);
    require_edit(scene, PlaceObject{Kind::tree, {20, 15}});
    CHECK(get_file_error(scene, "\"x\": 20", "\"x\": 15").contains("document.objects[1]"));
    CHECK(get_file_error(scene, "\"slot\": 62", "\"slot\": 63") ==
          "scene.json cannot be opened: document.objects[1] cannot be used: Slot 63 is taken.");
    CHECK(get_file_error(scene, "\"player\": 63", "\"player\": 62").contains("document.player"));
    CHECK(get_file_error(scene, "\"555", "\"055") ==
          "scene.json cannot be opened: document.corners must have heights from 1 to b.");
    CHECK(get_file_error(scene, "\"landscape\": null", "\"landscape\": \"E000\"").contains("DFFF"));
    CHECK(get_file_error(scene, "\"tilt\": -11", "\"tilt\": -10").contains("view.gaze.tilt"));
}

}  // namespace
}  // namespace leptoscope::sentinel::scene_test
