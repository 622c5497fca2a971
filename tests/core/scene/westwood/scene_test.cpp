#include <cmath>

#include "core/scene/westwood/readouts.hpp"
#include "tests/core/scene/westwood/random_edits.hpp"
#include "tests/core/scene/westwood/scene_helpers.hpp"

namespace leptoscope::westwood {
namespace {

PlaceObject make_place_edit(TechnoKind kind, int x, int y) {
    Object object = create_default_object(kind);
    object.placement.x = x;
    object.placement.y = y;
    return {object};
}

/// A rifle, Range=4, and a vehicle 1024 leptons east of it.
Scene create_rifle_scene() {
    return apply_to_copy(apply_to_copy({}, make_place_edit(TechnoKind::infantry, 384, 384)),
                         make_place_edit(TechnoKind::vehicle, 1408, 384));
}

Scene replace_cell(Scene scene, Cell cell, Ground ground) {
    scene.document.terrain.set_ground(cell, ground);
    return scene;
}

}  // namespace

TEST_CASE("the first object placed is the attacker and the next its target, which takes over if the attacker goes") {
    const Scene scene = create_rifle_scene();
    CHECK(scene.view.selection == Selection{ObjectId{1}, ObjectId{2}, true});
    CHECK(apply_to_copy(scene, RemoveObject{{1}}).view.selection == Selection{ObjectId{2}});
    CHECK(apply_to_copy(scene, RemoveObject{{2}}).view.selection == Selection{ObjectId{1}});
}

TEST_CASE("moving one object shares the others with the scene before") {
    const Scene before = create_rifle_scene();
    const Scene moved = apply_to_copy(before, MoveObject{{2}, 0, 0});
    CHECK(moved.get_attacker() == before.get_attacker());
    CHECK(before.get_target()->placement.x == 1408);
}

TEST_CASE("edits past a limit give an error that names it" * doctest::test_suite("limits")) {
    CHECK(get_edit_error(create_rifle_scene(), MoveObject{{1}, 20000, 0}) == "Cell (78, 0) is off the map.");
    CHECK(get_edit_error(create_rifle_scene(), MoveObject{{1}, INT32_MIN, 0}) ==
          "X and Y must be from -8388352 to 8388352 leptons; received -2147483648, 0.");
    CHECK(get_edit_error(create_rifle_scene(), RemoveObject{{7}}) == "The scene has no object with id 7.");
    CHECK(get_edit_error(create_rifle_scene(), ResizeTerrain{{{0, 0}, 512, 512}}).empty());
    CHECK(get_edit_error(create_rifle_scene(), ResizeTerrain{{{0, 0}, 513, 4}}) ==
          "Terrain width and height must be from 1 to 512 cells; received 513 × 4.");
    CHECK(get_edit_error(create_rifle_scene(), ResizeTerrain{{{0, 0}, 4, 4}}) ==
          "That would leave Vehicle 2 off the map.");
    CHECK(get_edit_error(create_rifle_scene(), SetRules{{.elevation_bonus_cap = NAN}}) ==
          "ElevationBonusCap must be finite.");

    Scene crowded;
    while (crowded.document.objects.size() < 19'999) crowded.document.objects.add({});
    CHECK(get_edit_error(apply_to_copy(crowded, make_place_edit(TechnoKind::vehicle, 0, 0)),
                         make_place_edit(TechnoKind::vehicle, 0, 0)) == "A scene can hold at most 20,000 objects.");
}

TEST_CASE("a brush leaves unknown ground unknown") {
    const Scene scene =
        apply_to_copy(replace_cell({}, {1, 0}, unknown_ground), PaintTerrain{.area = {{0, 0}, 2, 1}, .level = 3});
    CHECK(scene.document.terrain.at({0, 0}).level == 3);
    CHECK(scene.document.terrain.at({1, 0}) == unknown_ground);
}

TEST_CASE("an order at the playhead starts from the facing there, and is named in the answer") {
    Scene scene = apply_to_copy(create_rifle_scene(), OrderTurn{{2}, {16384}});
    scene.view.playhead = 2;
    scene = apply_to_copy(scene, OrderTurn{{2}, {0}, true});
    CHECK(compute_turner(*scene.get_target(), 2).from.raw == 2734);
    CHECK(compute_last_tick(*scene.get_target()) == 4);
    CHECK(get_readout(scene, "facing").answer.ends_with(", by order 2 of 2, given at tick 2"));
    CHECK(apply_to_copy(scene, FaceObject{{2}, {1}}).get_target()->orders == std::vector<TurnOrder>{{0, {49153}}});
}

TEST_CASE("the range readout gives the verdict, the margin, the smallest range and the three games") {
    const Readout range = get_readout(apply_to_copy(create_rifle_scene(), MoveObject{{2}, 384 + 1280, 384}), "range");
    CHECK(range.answer == "Too far by 256 leptons");
    CHECK(range.fields.front() == ReadoutField{"Margin", "-256 leptons", "-1 cell, at 256 leptons to a cell."});
    CHECK(get_field_value(range, "Smallest range") == "Range=5");
    CHECK(get_field_value(range, "Rules") == "Assumed");
    CHECK(range.tables.front().rows == std::vector<std::vector<std::string>>{{"TS", "Too far", "-341", "5.333"},
                                                                             {"RA2", "Too far", "-256", "5"},
                                                                             {"YR", "Too far", "-256", "5"}});
}

TEST_CASE("an answer depends on the unknown only where that could change it") {
    CHECK(get_readout(create_rifle_scene(), "range").answer == "In range, with nothing to spare");
    const Scene sloping = replace_cell(create_rifle_scene(), {5, 1}, {.ramp = Ramp::uncertain});
    CHECK(get_readout(sloping, "range").answer == "Depends on the slope of the ground");
    CHECK(get_readout(sloping, "distance").answer == "1024 leptons, by YR's planar measure");
    CHECK(get_readout(apply_to_copy(sloping, SetGame{Game::ts}), "distance").answer ==
          "Depends on the slope of the ground");
    CHECK(get_readout(apply_to_copy(sloping, MoveObject{{1}, 900, 384}), "range").status == ReadoutStatus::good);
    CHECK(get_readout(replace_cell(create_rifle_scene(), {3, 1}, {.has_unknown_overlay = true}), "range").answer ==
          "Depends on whether the line crosses a wall");
}

TEST_CASE("unknown ground gives no verdict, margin, calculation or plot") {
    const Scene scene = replace_cell(create_rifle_scene(), {5, 1}, unknown_ground);
    const Readout range = get_readout(scene, "range");
    CHECK(range.answer == "Depends on ground that this scene does not hold");
    CHECK(range.fields.size() == 1);
    CHECK(range.calculation.empty());
    CHECK(range.tables.front().rows.back() == std::vector<std::string>{"YR", "Depends", "–", "–"});
    CHECK(!compute_uncached_results(scene).plot);
}

TEST_CASE("against an airborne target, a projectile without AA cannot fire") {
    const Scene scene = apply_to_copy(create_rifle_scene(), make_place_edit(TechnoKind::aircraft, 600, 384));
    CHECK(get_verdict(scene) == "Cannot fire: Rifle has no AA");
    CHECK(compute_uncached_results(scene).overlay->find_legend_entry(2, 1)->label == "Cannot fire");
    CHECK(compute_uncached_results(scene).westwood_results->shot->label == "Cannot fire");
}

// A building's fine map and its map of cell centres cover different cells, so one overlay must never hold both.
TEST_CASE("an overlay has one centre sample for each of its cells, for every kind of target") {
    for (const TechnoKind target_kind : {TechnoKind::vehicle, TechnoKind::building}) {
        const Scene pair = apply_to_copy(create_rifle_scene(), make_place_edit(target_kind, 1408, 640));
        const OverlaySettings rows[] = {{},
                                        {.kind = OverlayKind::threat},
                                        {.target_kind = TargetKind::ground},
                                        {.target_kind = TargetKind::flyer},
                                        {.target_kind = TargetKind::building, .foundation = {3, 2}},
                                        {.target_kind = TargetKind::building, .foundation = {4, 5}}};
        for (const OverlaySettings& settings : rows) {
            for (const int attacker_x : {256, 384, 511}) {
                const Scene moved = apply_to_copy(pair, MoveObject{{1}, attacker_x, 384});
                const auto overlay = compute_uncached_results(apply_view_to_copy(moved, SetOverlay{settings})).overlay;
                REQUIRE(overlay);
                const auto& centres = overlay->samples_per_side == 1 ? overlay->samples : overlay->centre_samples;
                CHECK(!centres.empty());
                CHECK(std::ssize(centres) == overlay->width * overlay->height);
            }
        }
    }
}

TEST_CASE("a new goal after playback turns from the facing in the field") {
    Scene scene = apply_view_to_copy(apply_to_copy(create_rifle_scene(), OrderTurn{{2}, {16384}}), SetPlayhead{12});
    scene = apply_to_copy(scene, OrderTurn{{2}, {8192}});
    CHECK(get_readout(scene, "facing").answer == "Turns 45° clockwise in 6 ticks");
    CHECK(scene.view.playhead == 0);
}

TEST_CASE("a facing can be typed in degrees") {
    constexpr std::pair<std::string_view, int> rows[] = {{"90°", 16384}, {" 45 ° ", 8192}, {"-90deg", 49152},
                                                         {"360°", 0},    {"22,5º", 4096},  {"180 Degrees", 32768},
                                                         {"90", 90}};
    for (const auto& [input, expected_raw] : rows) {
        CAPTURE(input);
        CHECK(testing::require_value(parse_facing_input("Facing", input)).raw == expected_raw);
    }
    for (const std::string_view input : {"°", "400°", "65536", "east"})
        CHECK_FALSE(parse_facing_input("Facing", input));
}

TEST_CASE("an invalid view command changes nothing") {
    const Scene original = apply_to_copy(create_rifle_scene(), RemoveObject{{2}});
    const ViewCommand commands[] = {SetSelection{{ObjectId{9}}},           SetSelection{{ObjectId{1}, ObjectId{1}}},
                                    SetSelection{{.target = ObjectId{1}}}, SetOverlay{{.kind = OverlayKind::threat}},
                                    SetOverlay{{.altitude = {-1}}},        SetCoverage{{.owners = {House{3}}}}};
    for (const ViewCommand& command : commands) {
        Scene scene = original;
        CHECK_FALSE(apply_view_command(scene, command));
        CHECK(scene == original);
    }
}

TEST_CASE("a placed object can become the attacker of the current target") {
    PlaceObject edit = make_place_edit(TechnoKind::vehicle, 900, 900);
    edit.is_attacker = true;
    CHECK(apply_to_copy(create_rifle_scene(), edit).view.selection == Selection{ObjectId{3}, ObjectId{2}});
}

TEST_CASE("the results hold the diagrams that the front end draws") {
    const Scene scene = create_rifle_scene();
    const auto range = compute_uncached_results(scene).westwood_results;
    CHECK(range->weapon_slot == "Primary");
    CHECK(range->shot->path.front() == Position{384, 384});
    CHECK(range->shot->path.back() == Position{1408, 384});
    CHECK(range->range_circle->radius == Leptons{1024});
    const auto distance =
        compute_uncached_results(apply_view_to_copy(scene, SetQueryKind{QueryKind::distance})).westwood_results;
    CHECK(distance->ruler->planar_distance == Leptons{1024});
    CHECK_FALSE(distance->shot);
}

TEST_CASE("the overlay marks a point as too far only inside the nominal circle") {
    // TS reaches 939 leptons of the nominal 1024.
    const Scene scene =
        apply_to_copy(apply_to_copy(create_rifle_scene(), MoveObject{{1}, 400, 384}), SetGame{Game::ts});
    const auto overlay = compute_uncached_results(scene).overlay;
    CHECK(overlay->find_legend_entry(4, 1)->label == "In range");
    CHECK(overlay->find_legend_entry(5, 1)->label == "Too far");
    CHECK(overlay->find_legend_entry(5, 3) == nullptr);
}

TEST_CASE("the overlay's table is for the exact centre of each cell") {
    // The rifle's 1024 leptons end on the centre of the fourth cell in each direction.
    const Scene scene = apply_to_copy(create_rifle_scene(), MoveObject{{1}, 6 * 256 + 128, 6 * 256 + 128});
    const auto rows = build_overlay_table(*compute_uncached_results(scene).overlay).rows;
    const auto in_range = [&](const char* x, const char* y) {
        return std::ranges::count(rows, std::vector<std::string>{x, y, "In range"}) == 1;
    };
    CHECK((in_range("2", "6") && in_range("6", "2")));
    CHECK((in_range("10", "6") && in_range("6", "10")));
    // As many as there are whole-numbered points in a circle of radius 4.
    CHECK(std::ranges::count_if(rows, [](const auto& row) { return row.back() == "In range"; }) == 49);
}

TEST_CASE("the overlay can be for a building, for an altitude, or of where to fire from") {
    Scene scene = apply_to_copy(create_rifle_scene(), MoveObject{{2}, 384 + 2560, 384});
    const auto in_range = [&](int x) {
        const auto overlay = compute_uncached_results(scene).overlay;
        return overlay->find_legend_entry(x, 1) != nullptr && overlay->find_legend_entry(x, 1)->label == "In range";
    };
    // A 4x4 adds two cells to the rifle's four.
    scene.view.overlay = {.target_kind = TargetKind::building, .foundation = {4, 4}};
    CHECK((in_range(6) && !in_range(8)));
    // At altitude 900 the rifle, given AA, has 488 leptons left.
    scene = modify_attacker(scene, [](Object& attacker) { get_first_weapon(attacker).projectile.anti_air = true; });
    scene.view.overlay = {.target_kind = TargetKind::flyer, .altitude = {900}};
    CHECK((in_range(2) && !in_range(3)));
    scene.view.overlay = {.kind = OverlayKind::threat};
    CHECK((in_range(8) && !in_range(6)));
}

TEST_CASE("the overlay is kept while only the target moves") {
    WorldResultCache cache;
    CHECK(compute_results(create_rifle_scene(), cache).overlay ==
          compute_results(apply_to_copy(create_rifle_scene(), MoveObject{{2}, 0, 0}), cache).overlay);
}

TEST_CASE("the cursor's line gives the cell, the leptons and the pixel") {
    const Scene scene = replace_cell({}, {2, 1}, {.level = 2});
    CHECK(describe_position(scene.document, {640, 384}) ==
          "Cell (2, 1), level 2 · leptons 640, 384, 208 · pixel 30, 30");
}

TEST_CASE("after any edits, every readout has an answer and every plotted number is finite") {
    testing::SeededRandom random(5);
    Scene scene;
    for (int step = 0; step < 400; ++step) {
        CAPTURE(step);
        if (Scene edited = scene; apply_edit(edited, create_random_edit(random, scene))) scene = edited;
        randomize_view(random, scene);
        const SceneResults results = compute_uncached_results(scene);
        CHECK(std::ranges::none_of(results.readouts, &std::string::empty, &Readout::answer));
        if (!results.plot) continue;
        for (const Series& series : results.plot->series) {
            CHECK(std::ranges::all_of(series.points, [](PlotPoint point) { return std::isfinite(point.x + point.y); }));
        }
    }
}

}  // namespace leptoscope::westwood
