// An overlay predicts a verdict for each cell. These tests make the move and compare.
#include "core/scene/westwood/coverage_query.hpp"
#include "tests/core/scene/westwood/import_helpers.hpp"
#include "tests/core/scene/westwood/random_edits.hpp"

namespace leptoscope::westwood {
namespace {

using namespace testing;

Scene create_random_scene(SeededRandom& random) {
    Scene scene;
    scene.document.terrain = create_rough_terrain(random, default_area);
    for (int step = 0; step < 30 || scene.document.objects.size() < 3; ++step) {
        if (Scene edited = scene; apply_edit(edited, create_random_edit(random, scene))) scene = edited;
    }
    const auto objects = scene.document.objects.get_all();
    scene.view.selection = {objects.front()->id, objects.back()->id};
    return scene;
}

Cell draw_cell_near(SeededRandom& random, const Object& object) {
    const Cell cell = convert_to_cell(object.placement.get_centre());
    return make_cell(std::max(cell.x + random.next_int(-6, 6), 5), std::max(cell.y + random.next_int(-6, 6), 5));
}

/// Returns nothing if that would take the object off the map.
std::optional<Scene> move_centre_to_cell(Scene scene, const Object& object, Cell cell) {
    const Foundation size = object.placement.foundation.value_or(Foundation{});
    const Position position = get_cell_centre(make_cell(cell.x - size.width / 2, cell.y - size.height / 2));
    if (!apply_edit(scene, MoveObject{object.id, position.x, position.y})) return std::nullopt;
    return scene;
}

std::string get_cell_label(const Overlay& overlay, Cell cell) {
    const LegendEntry* entry = overlay.find_legend_entry(cell.x, cell.y);
    return entry != nullptr ? entry->label : "";
}

ReadoutStatus get_status(Scene scene, ObjectId attacker, ObjectId target) {
    scene.view = {.selection = {attacker, target}, .overlay = {.kind = OverlayKind::none}};
    return get_readout(scene, "range").status;
}

TEST_CASE("the reach and threat overlays give the verdict that moving the object there gives") {
    SeededRandom random(21);
    int in_range_count = 0;
    for (int trial = 0; trial < 120; ++trial) {
        Scene scene = create_random_scene(random);
        const bool is_threat = random.is_one_in(2);
        scene.view.overlay.kind = is_threat ? OverlayKind::threat : OverlayKind::reach;
        const auto overlay = compute_uncached_results(scene).overlay;
        const Object& moved = is_threat ? *scene.get_attacker() : *scene.get_target();
        const Object& fixed = is_threat ? *scene.get_target() : *scene.get_attacker();
        if (moved.placement.foundation == Foundation{0, 0}) continue;
        for (int sample = 0; overlay && sample < 8; ++sample) {
            const Cell cell = draw_cell_near(random, fixed);
            const std::optional<Scene> after = move_centre_to_cell(scene, moved, cell);
            if (!after || !scene.document.terrain.at(cell).is_known()) continue;
            CAPTURE(trial);
            CAPTURE(sample);
            const ReadoutStatus status = get_status(*after, scene.get_attacker()->id, scene.get_target()->id);
            const std::string label = get_cell_label(*overlay, cell);
            CHECK((label == "In range") == (status == ReadoutStatus::good));
            if (label == "Depends") CHECK(status == ReadoutStatus::unsure);
            in_range_count += label == "In range" ? 1 : 0;
        }
    }
    CHECK(in_range_count > 40);
}

TEST_CASE("a building below the cliff of the default scene has one verdict on the overlay and in the readout") {
    Scene scene = apply_to_copy(load_example("cliff"), SetGame{Game::ra2});
    Object depot = *scene.get_target();
    depot.placement.foundation = Foundation{3, 3};
    scene = move_object_to_cell(apply_to_copy(scene, ChangeObject{depot}), scene.get_attacker()->id, {17, 22});
    scene = move_object_to_cell(scene, depot.id, {15, 16});
    const SceneResults results = compute_uncached_results(scene);
    CHECK(get_cell_label(*results.overlay, {16, 17}) == results.westwood_results->shot->label);
}

TEST_CASE("coverage counts the defenders that can fire on a target that is placed there") {
    SeededRandom random(22);
    int covered_count = 0;
    for (int trial = 0; trial < 25; ++trial) {
        Scene scene = create_random_scene(random);
        scene = apply_view_to_copy(scene, SetCoverage{{.target = draw_unit_preset(random)}});
        scene.view.query_kind = QueryKind::coverage;
        const auto overlay = compute_uncached_results(scene).overlay;
        for (int sample = 0; sample < 4; ++sample) {
            const Cell cell = draw_cell_near(random, *scene.get_attacker());
            Scene after = scene;
            if (!apply_edit(after, PlaceCoverageTarget{scene.get_attacker()->id, cell})) continue;
            int expected_count = 0;
            for (const CopyOnWrite<Object>& defender : scene.document.objects.get_all()) {
                expected_count +=
                    get_status(after, defender->id, after.get_target()->id) == ReadoutStatus::good ? 1 : 0;
            }
            const LegendEntry* entry = overlay->find_legend_entry(cell.x, cell.y);
            CAPTURE(trial);
            CHECK((entry != nullptr ? entry->values[0] : "0") == format_text("{}", expected_count));
            covered_count += expected_count;
        }
    }
    CHECK(covered_count > 10);
}

TEST_CASE("example: the missile site adds no coverage on the ground, and all of it in the air") {
    Scene scene = load_example("coverage");
    const ObjectId site = scene.document.objects.get_all().back()->id;
    const auto build_table = [](const Scene& source) {
        return build_overlay_table(*compute_uncached_results(source).overlay);
    };
    CHECK(build_table(scene) == build_table(apply_to_copy(scene, RemoveObject{site})));

    // Four cells from one pillbox and five from the other, and beyond the tower's reach of 2707 leptons.
    scene.view.coverage.selected_cell = Cell{18, 21};
    CHECK(get_field_value(get_readout(scene, "coverage"), "Cell (18, 21)") == "2 can fire");
    scene.view.coverage.target = get_unit_preset("Airship");
    const std::vector<CoveringObject> covering = compute_uncached_results(scene).westwood_results->covering_objects;
    REQUIRE(covering.size() == 1);
    CHECK(covering[0].id == site);
}

TEST_CASE("example: from each safe cell the artillery can fire and no defender can") {
    const Scene scene = load_example("safe-positions");
    const SceneResults results = compute_uncached_results(scene);
    CHECK(results.readouts.front().status == ReadoutStatus::good);
    const ObjectId unit = scene.get_attacker()->id;
    int safe_count = 0;
    for (const std::vector<std::string>& row : build_overlay_table(*results.overlay).rows) {
        const Cell cell = make_cell(std::stoi(row[0]), std::stoi(row[1]));
        if (cell.x < 0 || cell.y < 0 || (cell.x + cell.y) % 3 != 0) continue;
        const Scene after = move_object_to_cell(scene, unit, cell);
        CHECK(get_status(after, unit, scene.get_target()->id) == ReadoutStatus::good);
        const bool is_under_fire = std::ranges::any_of(
            scene.document.objects.get_all().subspan(1),
            [&](const auto& defender) { return get_status(after, defender->id, unit) == ReadoutStatus::good; });
        CHECK(row[2] == (is_under_fire ? "Under fire" : "Safe"));
        safe_count += is_under_fire ? 0 : 1;
    }
    CHECK(safe_count > 10);
}

TEST_CASE("with no target, safe positions list the buildings of the base") {
    Scene scene = load_example("safe-positions");
    scene.view.selection = {scene.view.selection.attacker};
    CHECK(get_readout(scene, "safe_positions").answer ==
          "5 of 5 buildings can be attacked unanswered (counting only Red)");
    // A rifle is outranged by every defence.
    scene = modify_attacker(scene, [](Object& unit) { unit.type = get_unit_preset("Rifleman").type; });
    for (const SafeTarget& target : compute_uncached_results(scene).westwood_results->safe_targets) {
        CHECK(scene.document.objects.find(target.id)->name != "Pillbox");
    }
}

TEST_CASE("after a longer Range is read, coverage shows the cells that were gained and none lost") {
    Scene scene = require_import({}, read_all_fixtures());
    // Its unreadable Range would leave every cell uncertain.
    require_edit(scene, RemoveObject{find_object_by_type(scene, "KITE").id});
    scene.view.query_kind = QueryKind::coverage;
    const auto count_cells = [](const Scene& source) { return std::stoi(get_readout(source, "coverage").answer); };
    Scene next = require_import(scene, {edit_fixture("weapons.ini", "Range=9", "Range=14")});
    const int gained_count = count_cells(next) - count_cells(scene);
    CHECK(gained_count > 0);
    next.view.coverage.shows_changes = true;
    CHECK(get_readout(next, "coverage").answer.starts_with(format_text("{} cells gained and 0 lost", gained_count)));
}

}  // namespace
}  // namespace leptoscope::westwood
