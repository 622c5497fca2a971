#include "core/scene/sentinel/formatting.hpp"
#include "core/scene/workspace.hpp"
#include "tests/core/scene/sentinel/scene_helpers.hpp"

namespace leptoscope::sentinel::scene_test {
namespace {

TEST_CASE("the sights pan the screen at its edge, and stop at the ends of the tilt") {
    View view;
    set_sights(view, {{248}, -11, 143, 95});
    move_sights_by(view, 1, 0);
    CHECK(get_sights(view) == Sights{{0}, -11, 80, 95});
    move_sights_by(view, -64, 64);
    CHECK(get_sights(view) == Sights{{0}, -11, 16, 159});
    move_sights_by(view, -1, 1);
    CHECK(get_sights(view) == Sights{{248}, -7, 79, 96});
    for (int press = 0; press < 2000; ++press) move_sights_by(view, 0, -1);
    CHECK(view.aim.pitch.to_signed() == -11824);
    pan_screen(view, 1, -1);
    CHECK(get_sights(view) == Sights{{0}, -51, 79, 32});
}

TEST_CASE("a click on a tower asks about its tile, and one on a watcher looks from it") {
    Scene scene = create_query_scene(QueryKind::boulders);
    const Slot player = *scene.view.viewer;
    require_command(scene, ClickTile{Tile{12, 4}, Slot{63}});
    CHECK(scene.view.picked_tile == Tile{12, 4});
    CHECK(scene.view.viewer == player);
    require_command(scene, ClickTile{Tile{12, 4}, Slot{0}});
    CHECK_FALSE(scene.view.picked_tile);
    CHECK(scene.view.viewer == Slot{0});
    require_command(scene, ClickTile{Tile{3, 1}, std::nullopt});
    require_command(scene, ClickTile{Tile{3, 1}, std::nullopt});
    CHECK_FALSE(scene.view.picked_tile);
}

TEST_CASE("two clicks measure from the first object to the second") {
    Scene scene = create_query_scene(QueryKind::measure);
    require_command(scene, MeasureToObject{{0}});
    require_command(scene, MeasureToObject{{62}});
    CHECK(get_first_answer(scene).starts_with("From the Sentinel on (12, 4), the player on (8, 17) is"));
}

TEST_CASE("the ruler does not change the viewer of the sight queries") {
    Scene scene = create_query_scene(QueryKind::boulders);
    const std::string expected = get_first_answer(scene);
    require_command(scene, MeasureToObject{{0}});
    require_command(scene, MeasureToObject{*scene.get_world().get_top_slot({8, 17})});
    require_command(scene, MeasureToObject{{0}});
    require_command(scene, MeasureToObject{{61}});
    CHECK(get_first_answer(scene).starts_with("From the Sentinel on (12, 4), the tree"));
    require_command(scene, SetQueryCategory{QueryCategory::sight});
    CHECK(get_first_answer(scene) == expected);
}

TEST_CASE("dragging either end of a measurement keeps it") {
    Scene scene = create_query_scene(QueryKind::measure);
    require_edit(scene, PlaceObject{Kind::robot, {8, 12}});
    const Slot other_robot = *scene.view.selected;
    require_command(scene, GrabObject{{62}});
    require_edit(scene, MoveObject{{62}, {8, 16}});
    CHECK(get_first_answer(scene).starts_with("From the player on (8, 16), the robot on (8, 12) is 4 tiles away"));
    require_command(scene, GrabObject{other_robot});
    require_edit(scene, MoveObject{other_robot, {8, 19}});
    CHECK(get_first_answer(scene).starts_with("From the player on (8, 16), the robot on (8, 19) is 3 tiles away"));
}

TEST_CASE("first person keeps the offered aim and the imagined boulders") {
    struct Row {
        QueryKind kind;
        const char* landscape;
        Tile picked_tile;
        Tile expected_tile;
        int expected_boulder_count;
        const char* expected_caption;
    };
    constexpr Row rows[] = {{QueryKind::vantage, "0042", {30, 12}, {30, 12}, 1, "Hits the Sentinel on (21, 3)"},
                            {QueryKind::boulders, "0000", {12, 4}, {8, 17}, 7, "Hits the Sentinel on (12, 4)"},
                            {QueryKind::boulders, "0000", {8, 19}, {8, 17}, 1, "Hits (8, 19)"}};
    for (const Row& row : rows) {
        Scene scene = create_query_scene(row.kind, row.landscape);
        pick_tile(scene, row.picked_tile);
        const std::string offered_sights = get_field_value(get_readout(scene, "tile"), "Sights");
        require_command(scene, EnterFirstPerson{});
        const SightsResult sights = *get_diagram(scene).sights;
        CHECK(sights.viewer.tile == row.expected_tile);
        CHECK(sights.viewer.y.value == scene.get_world().get_terrain().get_tile_level(row.expected_tile) * 256 + 224 +
                                           row.expected_boulder_count * 128);
        CHECK(sights.caption == row.expected_caption);
        CHECK(get_field_value(get_readout(scene, "gaze"), "Sights") == offered_sights);
        CHECK(get_first_answer(scene).contains("imagined robot"));
    }
}

TEST_CASE("undo restores the viewer, although another landscape reuses its slot") {
    Workspace workspace;
    workspace.reset_to_scene(create_query_scene(QueryKind::boulders));
    const auto get_scene = [&] { return std::get<Scene>(workspace.get_scene()); };
    workspace.open_scene(create_next_scene(get_scene().view, std::nullopt));
    REQUIRE(get_scene().view.viewer == Slot{63});
    workspace.undo();
    CHECK(get_scene().view.viewer == Slot{62});

    REQUIRE(workspace.apply_edit(Edit{RemoveObject{{62}}}));
    REQUIRE(get_scene().view.viewer == Slot{63});
    workspace.undo();
    CHECK(get_scene().view.viewer == Slot{62});
    CHECK(get_scene().view.selected == Slot{62});
}

TEST_CASE("an invalid view command names the value and changes nothing") {
    struct Row {
        ViewCommand command;
        const char* expected;
    };
    const Row rows[] = {{SelectObject{Slot{7}}, "slot 7"},
                        {SetViewer{{64}}, "slot 64"},
                        {PickTile{Tile{31, 2}}, "(31, 2) is off the map"},
                        {ClickTile{Tile{3, 1}, Slot{-1}}, "slot -1"},
                        {SetGoal{{0, 0}}, "slopes"},
                        {SetWatcherFilter{Slot{62}}, "received the player"},
                        {SetHypotheticalBoulders{22}, "between 0 and 21; received 22"},
                        {SetPlayhead{{-1}}, "received -1"},
                        {SeekGameStep{1}, "between 0 and 0; received 1"},
                        {SetPace{0}, "between 1 and 1000; received 0"}};
    const Scene initial = create_query_scene(QueryKind::exposure);
    for (const Row& row : rows) {
        CAPTURE(row.expected);
        Scene scene = initial;
        CHECK(testing::get_error_reason(apply_view_command(scene, row.command)).contains(row.expected));
        CHECK(scene == initial);
    }
}

TEST_CASE("a tile can be typed as people write it") {
    for (const char* input : {"8, 17", "(8,17)", " 08 17 "}) CHECK(parse_tile(input).value_or(Tile{}) == Tile{8, 17});
    for (const char* input : {"", "8", "8, 31", "-8, 17", "8.5", "8, 17, 3", "99999999999, 1"})
        CHECK_FALSE(parse_tile(input));
}

}  // namespace
}  // namespace leptoscope::sentinel::scene_test
