#include "tests/core/scene/sentinel/scene_helpers.hpp"

namespace leptoscope::sentinel::scene_test {
namespace {

// On landscape 0000.
constexpr Slot player{62};
constexpr Slot sentinel_slot{0};
constexpr Slot tower{63};

TEST_CASE("a placed robot becomes the viewer, and a placed boulder does not") {
    Scene scene = create_query_scene(QueryKind::boulders);
    require_edit(scene, PlaceObject{Kind::boulder, {8, 19}});
    CHECK(scene.view.selected == Slot{45});
    CHECK(scene.view.viewer == player);
    require_edit(scene, PlaceObject{Kind::robot, {8, 19}});
    CHECK(scene.view.viewer == Slot{44});
    CHECK(scene.get_world()[{44}].y.value == 1888);
    CHECK(scene.get_world().get_player_slot() == player);
}

TEST_CASE("a placed watcher starts with turn 20 and delay 5, and both can be changed") {
    Scene scene = create_query_scene(QueryKind::exposure);
    require_edit(scene, PlaceObject{Kind::sentry, {8, 19}});
    CHECK(scene.get_world()[{45}].turn_timing == TurnTiming{20, 5});
    require_edit(scene, SetTurnTiming{{45}, {-20, 63}});
    CHECK(scene.get_world()[{45}].turn_timing == TurnTiming{-20, 63});
}

TEST_CASE("an invalid Sentinel edit names the game's rule") {
    const Scene scene = create_query_scene(QueryKind::boulders);
    CHECK(get_edit_error(scene, PlaceObject{Kind::tree, {0, 0}}).contains("slopes"));
    CHECK(get_edit_error(scene, PlaceObject{Kind::boulder, {8, 17}}).contains("only boulders and towers"));
    CHECK(get_edit_error(scene, MoveObject{player, {31, 0}}).contains("off the map"));
    CHECK(get_edit_error(scene, RemoveObject{tower}).contains("top of a stack"));
    CHECK(get_edit_error(scene, SetBoulderCount{player, 46}).contains("room for 45 boulders"));
    CHECK(get_edit_error(scene, SetPlayer{tower}).contains("must be a robot"));
    CHECK(get_edit_error(scene, SetCornerLevel{{3, 3}, 12}).contains("between 1 and 11"));
    CHECK(get_edit_error(scene, SetTileLevel{{31, 3}, 5}).contains("off the map"));
}

TEST_CASE("changing the boulder count keeps the object's slot and the player") {
    Scene scene = create_query_scene(QueryKind::boulders);
    require_edit(scene, PlaceObject{Kind::robot, {8, 19}});
    const World before = scene.get_world();
    require_edit(scene, SetBoulderCount{player, 3});
    CHECK(scene.get_world()[player].y.value == 5 * 256 + 224 + 3 * 128);
    CHECK(scene.get_world().get_player_slot() == player);
    require_edit(scene, SetBoulderCount{player, 0});
    CHECK(scene.get_world() == before);
}

TEST_CASE("sculpting lifts a stack on a tile that stays flat, and removes one from a tile that does not") {
    Scene scene = create_query_scene(QueryKind::boulders);
    require_edit(scene, SetTileLevel{{8, 17}, 9});
    CHECK(scene.get_world()[player].y.value == 9 * 256 + 224);
    require_edit(scene, SetCornerLevel{{9, 18}, 8});
    CHECK_FALSE(scene.get_world().contains_slot(player));
    CHECK_FALSE(scene.view.selected);
    CHECK(scene.get_world().contains_slot(*scene.view.viewer));
}

TEST_CASE("turning the viewer turns its gaze") {
    Scene scene = create_query_scene(QueryKind::gaze);
    require_edit(scene, SetFacing{player, {0}});
    set_aim(scene.view, make_aim(100, -200));
    require_edit(scene, SetFacing{player, {255}});
    require_edit(scene, SetFacing{sentinel_slot, {7}});
    CHECK(scene.view.aim == make_aim(100 - 256, -200));
}

TEST_CASE("another landscape keeps only the query kind and the camera mode") {
    Scene scene = create_query_scene(QueryKind::vantage);
    scene.document.caption = "About 0000";
    scene.view.goal = Tile{3, 1};
    scene.view.settings = {CameraMode::top_down, {.span = 1024}, "tile"};
    scene = create_next_scene(scene.view, *LandscapeNumber::parse("42"));
    Scene expected = create_query_scene(QueryKind::vantage, "0042");
    expected.view.settings.camera_mode = CameraMode::top_down;
    CHECK(scene == expected);
    CHECK(get_title(scene) == "Landscape 0042");
}

TEST_CASE("the next landscape after a decimal one is decimal") {
    struct Row {
        const char* number;
        int offset;
        const char* expected;
    };
    constexpr Row rows[] = {{"0009", 1, "0010"}, {"0100", -1, "0099"}, {"0000", -1, "9999"},
                            {"9999", 1, "0000"}, {"00AF", 1, "00B0"},  {"DFFF", 1, "0000"}};
    for (const Row& row : rows) {
        CHECK(offset_landscape(*LandscapeNumber::parse(row.number), row.offset).format_digits() == row.expected);
    }
}

TEST_CASE("only an unmodified landscape is named by its number alone") {
    CHECK(get_unmodified_landscape(*create_landscape_scene(" 42 ")) == "0042");
    CHECK_FALSE(get_unmodified_landscape(create_query_scene(QueryKind::gaze)));
    CHECK_FALSE(get_unmodified_landscape(create_initial_scene(std::nullopt)));
    CHECK(create_landscape_scene("E000").error().reason.contains("DFFF"));
}

TEST_CASE("a keyboard move steps over slopes and occupied tiles") {
    const World world = create_query_scene(QueryKind::boulders).get_world();
    CHECK(find_next_free_tile(world, {8, 17}, {0, -1}) == Tile{8, 16});
    CHECK(find_next_free_tile(world, {8, 17}, {0, 1}) == Tile{8, 19});
    CHECK(find_next_free_tile(world, {0, 1}, {-1, 0}) == Tile{-1, 1});
}

}  // namespace
}  // namespace leptoscope::sentinel::scene_test
