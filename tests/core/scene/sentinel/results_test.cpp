#include "core/scene/sentinel/object_readouts.hpp"
#include "core/scene/sentinel/platforms.hpp"
#include "core/sentinel/gaze_heights.hpp"
#include "tests/core/scene/sentinel/random_edits.hpp"
#include "tests/core/scene/sentinel/scene_helpers.hpp"

namespace leptoscope::sentinel::scene_test {
namespace {

std::string get_gaze_answer(Scene scene, int yaw, int pitch) {
    set_aim(scene.view, make_aim(yaw, pitch));
    return get_first_answer(scene);
}

TEST_CASE("0042: the tower's top is hit with one boulder from eight tiles") {
    CHECK(get_first_answer(create_query_scene(QueryKind::vantage, "0042")) ==
          "The tower's top on (21, 3) can be hit with 1 boulder, from (20, 3), (21, 4), (30, 12) and 5 others.");
}

TEST_CASE("0013: a tile's answer also says whether the robot that sees it would be seen") {
    Scene scene = create_query_scene(QueryKind::boulders, "0013");
    const std::shared_ptr<const Overlay> map = compute_uncached_results(scene).overlay;
    for (const Tile tile : every_tile) {
        const LegendEntry* entry = map->find_legend_entry(tile.x, tile.z);
        if (entry != nullptr && entry->tile_label == "0") pick_tile(scene, tile);
    }
    CHECK(get_field_value(get_readout(scene, "tile"), "The robot would be") == "fully exposed");
}

TEST_CASE("0000: at five boulders (8, 16) lies below the lowest pitch") {
    Scene scene = create_query_scene(QueryKind::visible);
    pick_tile(scene, {8, 16});
    scene.view.hypothetical_boulders = 4;
    CHECK(get_first_answer(scene) == "(8, 16) can be hit from (8, 17) on 4 boulders.");
    scene.view.hypothetical_boulders = 5;
    CHECK(get_first_answer(scene) ==
          "(8, 16) is hidden from (8, 17) on 5 boulders: it lies below the lowest pitch, -64.95°.");
    CHECK(get_field_value(get_readout(scene, "tile"), "Boulders that hit it") == "0 to 4");
    CHECK(compute_uncached_results(scene).overlay->find_legend_entry(8, 16)->label == "Lost by climbing");
}

TEST_CASE("a tile that no height brings into view says what is in the way") {
    Scene scene = create_initial_scene(std::nullopt);
    for (int x = 0; x < tiles_per_side; ++x) require_edit(scene, SetTileLevel{{x, 28}, max_level});
    require_edit(scene, SetTileLevel{{15, 30}, min_level});
    pick_tile(scene, {15, 30});
    CHECK(get_first_answer(scene).starts_with(
        "(15, 30) cannot be hit from (15, 15) within 21 boulders. At ground level, a gaze at it "));
    CHECK(compute_uncached_results(scene).overlay->find_legend_entry(15, 30)->label == "Out of reach");
}

TEST_CASE("far across level ground, a tile can fall between two positions of the sights") {
    Scene scene = create_initial_scene(std::nullopt);
    scene.view.query_kind = QueryKind::visible;
    require_edit(scene, MoveObject{*scene.view.viewer, {0, 0}});
    const TileSet visible = *compute_visible_tiles(scene.get_world(), {0, 0}, 0);
    int hidden = 0;
    for (int along = 20; along < tiles_per_side; ++along) {
        if (visible[{along, along}]) continue;
        ++hidden;
        pick_tile(scene, {along, along});
        CHECK(get_first_answer(scene).contains("nothing is in the way"));
    }
    CHECK(hidden > 0);
}

TEST_CASE("every way for a gaze to end has a sentence with its tile and its rule") {
    Scene scene = create_query_scene(QueryKind::gaze);
    CHECK(get_gaze_answer(scene, 19744, -272).starts_with("Hits: it ends 0.496 below the ground of (22, 12)"));
    CHECK(get_gaze_answer(scene, 19744, 0).contains("(22, 12), but level"));
    CHECK(get_gaze_answer(scene, 0, 2048).contains("leaves by the back edge"));
    CHECK(get_gaze_answer(scene, 0, 0).contains("the slope on (8, 18)"));
    CHECK(get_gaze_answer(scene, 8192, -11824).contains("(8, 17), and a hit must be less than 0.5 below"));
    CHECK(get_gaze_answer(scene, 0, 16384).contains("the height comparison wraps"));
    require_edit(scene, PlaceObject{Kind::boulder, {8, 12}});
    CHECK(get_gaze_answer(scene, 32768, -1936).contains("rim round the boulder on (8, 12)"));

    scene = create_next_scene(scene.view, std::nullopt);
    require_edit(scene, SetCornerLevel{{15, 18}, 6});
    require_edit(scene, SetCornerLevel{{16, 18}, 7});
    CHECK(get_gaze_answer(scene, 0, -4400).contains("irregular tile (15, 17)"));
}

TEST_CASE("pointing at a visible tile finds an aim that hits it") {
    Scene scene = create_query_scene(QueryKind::gaze);
    const TileSet visible = *compute_visible_tiles(scene.get_world(), {8, 17}, 0);
    for (const Tile tile : every_tile) {
        if (!visible[tile]) continue;
        pick_tile(scene, tile);
        CHECK(compute_aim(get_sights(scene.view)) == scene.view.aim);
        CHECK(march_ray(scene.get_world(), get_gaze_ray(scene)).hits_tile(tile));
    }
}

TEST_CASE("a position reads as a tile, a decimal and three bytes") {
    Scene scene = create_query_scene(QueryKind::measure);
    require_edit(scene, PlaceObject{Kind::tree, {3, 1}});
    const Readout tree = get_readout(scene, "object");
    CHECK(get_field_value(tree, "x (Hi Lo Bot)") == "3.5 = (3 128 0)");
    CHECK(get_field_value(tree, "y (Hi Lo Bot)") == "7.875 = (7 224 0)");
    CHECK(describe_position(scene.get_world(), {3, 1}, {64, 192}) ==
          "Tile (3, 1)   x 3.25 (3 64 0)   y 7.00 (7 0 0)   z 1.75 (1 192 0)");
    CHECK(get_readout(scene, "landscape").answer ==
          "Landscape 0000, here edited, has the BBC Micro secret code 06045387.");
}

TEST_CASE("the secret code is that of the preferred machine") {
    struct Row {
        const char* preference;
        const char* expected;
    };
    constexpr Row rows[] = {
        {"", "BBC Micro secret code 74557326."},           {"cpc", "Amstrad CPC secret code 51957584."},
        {"spectrum", "ZX Spectrum secret code 00544319."}, {"pc_st", "PC and Atari ST secret code 67887349."},
        {"amiga", "Amiga secret code 48865969."},          {"unknown", "BBC Micro secret code 74557326."}};
    WorldResultCache cache;
    for (const Row& row : rows) {
        Preferences preferences;
        preferences.set_value(platform_preference, row.preference);
        const Readout readout =
            compute_results(create_query_scene(QueryKind::measure, "0042"), cache, preferences).readouts.back();
        CHECK(readout.answer == std::string("Landscape 0042 has the ") + row.expected);
    }
}

TEST_CASE("a bearing is read from the viewer to the selection") {
    Scene scene = create_query_scene(QueryKind::measure);
    require_edit(scene, PlaceObject{Kind::tree, {8, 12}});
    CHECK(get_first_answer(scene) ==
          "From the player on (8, 17), the tree on (8, 12) is 5 tiles away on a bearing of 180°.");
}

TEST_CASE("a Sentinel overlay stays the same object until what it shows changes") {
    Scene scene = create_query_scene(QueryKind::visible);
    WorldResultCache cache;
    const auto before = compute_results(scene, cache).overlay;
    pick_tile(scene, {8, 16});
    CHECK(compute_results(scene, cache).overlay == before);
    scene.view.hypothetical_boulders = 1;
    CHECK(compute_results(scene, cache).overlay != before);
}

TEST_CASE("every query has an answer in an empty world and in a full one") {
    Scene empty = create_initial_scene(std::nullopt);
    require_edit(empty, RemoveObject{*empty.get_world().get_player_slot()});
    Scene full = empty;
    for (int count = 0; count < slot_count; ++count) require_edit(full, PlaceObject{Kind::tower, {4, 4}});
    for (Scene scene : {empty, full}) {
        for (const QueryDescriptor& query : get_queries()) {
            scene.view.query_kind = query.kind;
            pick_tile(scene, {6, 6});
            CHECK(get_first_answer(scene).ends_with('.'));
        }
    }
}

TEST_CASE("cached Sentinel results equal those of an empty cache") {
    testing::SeededRandom random(7);
    Scene scene = create_query_scene(QueryKind::boulders, "0013");
    WorldResultCache cache;
    for (int iteration = 0; iteration < 40; ++iteration) {
        if (Scene edited = scene; apply_edit(edited, create_random_edit(random, scene))) scene = edited;
        if (random.is_one_in(2)) randomize_view(random, scene);
        const SceneResults cached = compute_results(scene, cache);
        const SceneResults fresh = compute_uncached_results(scene);
        CHECK(cached.readouts == fresh.readouts);
        REQUIRE((cached.overlay == nullptr) == (fresh.overlay == nullptr));
        if (fresh.overlay) CHECK(build_overlay_table(*cached.overlay) == build_overlay_table(*fresh.overlay));
    }
}

}  // namespace
}  // namespace leptoscope::sentinel::scene_test
