#include "core/scene/formats/link_trim.hpp"

#include "core/scene/westwood/serialization.hpp"
#include "core/serialization/packed_archive.hpp"
#include "tests/core/scene/westwood/import_helpers.hpp"
#include "tests/core/westwood/files/map_writer.hpp"
#include "tests/support/seeded_random.hpp"

namespace leptoscope::westwood {
namespace {

using namespace testing;

std::size_t measure_link_length(Scene scene) {
    PackedWriter writer;
    serialize_scene(writer, scene);
    return writer.get_bytes().size() * 4 / 3;
}

/// Rougher than any real ground.
File create_rough_map(SeededRandom& random) {
    MapWriter map{.width = 60, .height = 60};
    map.for_each_cell([&](int x, int y) {
        map.add_cell(x, y, random.is_one_in(6) ? random.next_int(0, 9) : 2,
                     random.is_one_in(3) ? random.next_int(20, 48) : 0);
        if (random.is_one_in(20)) map.set_overlay(x, y, random.next_int(22, 26));
    });
    return {"rough.map", map.format_file()};
}

TEST_CASE("a link keeps the ground within reach, and says what it leaves out") {
    const Scene whole = create_lancer_scene();
    const auto [scene, omissions] = trim_for_link(whole);
    CHECK(scene.imported == ImportState{});
    CHECK(scene.get_attacker()->type == whole.get_attacker()->type);
    CHECK(scene.document.objects.size() == 2);
    CHECK(scene.document.owners->empty());
    CHECK(trim_for_link(whole, LinkContent::nearby_objects).scene.document.objects.size() > 2);
    CHECK(scene.get_target()->placement == whole.get_target()->placement);
    CHECK(scene.document.terrain.at({18, 14}) == whole.document.terrain.at({18, 14}));
    CHECK(scene.document.terrain.at({29, 27}) == unknown_ground);
    CHECK(omissions == ContainsText("of the attacker and along the shot. It leaves out your files"));
    CHECK(trim_for_link(scene).scene == scene);
    CHECK(trim_for_link(scene).omissions == "");
}

TEST_CASE("with rules alone, a link leaves out only the files") {
    Scene whole =
        require_import({}, {read_fixture("rules.ini"), read_fixture("weapons.ini"), read_fixture("projectiles.ini")});
    require_place(whole, "MORTAR", {0, 0});
    CHECK(trim_for_link(whole).scene == Scene{whole.document, whole.view});
    CHECK(trim_for_link(whole).omissions == ContainsText("leaves out your files"));
}

TEST_CASE("any pair on rough ground has the same answer from a short link") {
    SeededRandom random(7);
    std::vector<File> files{read_fixture("rules.ini"), read_fixture("weapons.ini"), read_fixture("projectiles.ini"),
                            create_rough_map(random)};
    const Scene without_art = require_import({}, files);
    const Scene with_art = require_import(without_art, {read_fixture("art.ini")});
    constexpr std::array types{"SCOUT", "LANCER", "MORTAR", "TOWER", "WHARF", "KEEP"};
    for (int trial = 0; trial < 40; ++trial) {
        Scene whole = random.is_one_in(3) ? without_art : with_art;
        whole.view.overlay.kind = OverlayKind::none;
        const int spread = random.is_one_in(4) ? 20 : 5;
        for (const int last_type : {3, 5}) {
            const Cell cell = make_cell(60 + random.next_int(-spread, spread), 60 + random.next_int(-spread, spread));
            require_place(whole, types[random.next_int(0, last_type)], cell);
        }
        const Scene part = trim_for_link(whole).scene;
        CAPTURE(trial);
        CHECK(measure_link_length(part) < 1900);
        CHECK(get_readout(whole, "range").answer != "");
        CHECK(get_readout(part, "range") == get_readout(whole, "range"));
        CHECK(get_readout(part, "distance") == get_readout(whole, "distance"));
    }
}

TEST_CASE("with rules alone, a link omits the imported types that are not in the pair") {
    Scene whole =
        require_import({}, {read_fixture("rules.ini"), read_fixture("weapons.ini"), read_fixture("projectiles.ini")});
    for (const char* type : {"MORTAR", "SCOUT", "LANCER"}) require_place(whole, type, {3, 3});
    CHECK(reopen_link(whole).document.objects.size() == 2);
    CHECK(trim_for_link(whole).omissions ==
          "The link has the values of 2 objects. It leaves out your files and 1 other object.");
}

TEST_CASE("a link is never pinned to a readout that its recipient lacks") {
    Scene whole = create_lancer_scene();
    CHECK(is_readout_in_link(whole, "distance"));
    CHECK_FALSE(is_readout_in_link(whole, "sources"));
    whole.view.settings.pinned_readout_id = "sources";
    CHECK(reopen_link(whole).view.settings.pinned_readout_id.empty());
}

TEST_CASE("a link carries what its verdict depends on") {
    Scene whole = require_import({}, {read_fixture("rules.ini"), read_fixture("ridge.map")});
    require_place(whole, "LANCER", {16, 20});
    whole.view.selection.select_object(find_object_by_type(whole, "KEEP").id);
    CHECK(get_verdict(whole).starts_with("Depends on the missing"));
    CHECK(get_readout(reopen_link(whole), "range") == get_readout(whole, "range"));
}

TEST_CASE("a link carries a solid building in the line of fire, but not its type") {
    const File rules{"rules.ini",
                     "[VehicleTypes]\n1=TANK\n[BuildingTypes]\n1=HOUSE\n[TANK]\nPrimary=Gun\n[HOUSE]\nSolidHeight=2\n"
                     "[Gun]\nRange=9\nProjectile=Shot\n[Shot]\nSubjectToBuildings=yes\n"};
    Scene whole =
        require_import({}, {rules, {"art.ini", "[HOUSE]\nFoundation=3x3\n"}, {"flat.map", MapWriter{}.format_file()}});
    require_place(whole, "TANK", {16, 20});
    require_place(whole, "HOUSE", {19, 19});
    require_place(whole, "TANK", {24, 20});
    CHECK(get_verdict(whole) == "Blocked by the building in cell (19, 20)");
    const Scene part = reopen_link(whole);
    CHECK(get_verdict(part) == get_verdict(whole));
    CHECK_FALSE(part.document.objects.get_all()[1]->has_imported_type());
}

TEST_CASE("coverage and safe positions on rough ground are the same from a link") {
    SeededRandom random(11);
    std::vector<File> files = read_all_fixtures();
    files.back() = create_rough_map(random);
    const Scene empty = require_import({}, files);
    for (int trial = 0; trial < 6; ++trial) {
        CAPTURE(trial);
        Scene whole = empty;
        for (const char* type : {"MORTAR", "TOWER", "LANCER", "KEEP", "SCOUT", "TOWER"}) {
            require_place(whole, type, make_cell(random.next_int(45, 75), random.next_int(45, 75)));
        }
        if (trial % 2 == 0) whole.view.selection = {whole.view.selection.attacker};
        for (const QueryKind kind : {QueryKind::coverage, QueryKind::safe_positions}) {
            whole.view.query_kind = kind;
            const SceneResults expected = compute_uncached_results(whole);
            const SceneResults actual = compute_uncached_results(reopen_link(whole));
            CHECK(actual.readouts.front().answer == expected.readouts.front().answer);
            CHECK(build_overlay_table(*actual.overlay) == build_overlay_table(*expected.overlay));
        }
    }
}

}  // namespace
}  // namespace leptoscope::westwood
