#include "core/scene/westwood/import/import.hpp"

#include "core/scene/examples.hpp"
#include "core/scene/westwood/edits.hpp"
#include "core/scene/westwood/import/tables.hpp"
#include "core/scene/westwood/import/type_catalog.hpp"
#include "core/scene/westwood/results.hpp"
#include "core/scene/westwood/serialization.hpp"
#include "core/serialization/packed_archive.hpp"
#include "tests/core/scene/westwood/import_helpers.hpp"
#include "tests/core/westwood/files/map_writer.hpp"

namespace leptoscope::westwood {
namespace {

using namespace testing;

/// "value (note)".
std::string format_field(const Readout& readout, std::string_view label) {
    const ReadoutField field = find_field(readout, label);
    return format_text("{} ({})", field.value, field.note);
}

std::string get_selected_slot(Scene scene, std::string_view type) {
    scene.view.selection = {find_object_by_type(scene, type).id};
    return compute_uncached_results(scene).westwood_results->weapon_slot;
}

TEST_CASE("a map gives its ground, and its objects with their types' values") {
    const Scene scene = require_import({}, read_all_fixtures());
    const Document& document = scene.document;
    CHECK(document.map_name == "The ridge");
    CHECK(document.game == Game::yr);
    CHECK_FALSE(document.are_rules_assumed);
    CHECK(document.terrain.at({16, 20}) == Ground{.level = 4});
    CHECK(document.terrain.at({18, 13}) == Ground{.level = 2, .ramp = Ramp{3}});
    CHECK(document.terrain.at({19, 30}).bridge == Bridge::anchor);
    CHECK(document.terrain.at({22, 26}).ramp == Ramp::uncertain);
    CHECK(document.objects.size() == 6);
    CHECK(find_object_by_type(scene, "KEEP").placement ==
          Placement{.x = 6016, .y = 4992, .foundation = Foundation{4, 4}});
    CHECK(find_object_by_type(scene, "TRUCK").placement.on_deck);
    CHECK(find_object_by_type(scene, "TRUCK").type->rules.rot == 4);
    CHECK(find_object_by_type(scene, "SCOUT").placement.get_position() == Position{22 * 256 + 192, 15 * 256 + 64});
    CHECK(get_selected_slot(scene, "SCOUT") == "ElitePrimary");
    CHECK(find_object_by_type(scene, "MORTAR").type->weapons.at(0).weapon.range == Leptons{2304});
}

TEST_CASE("files dropped one by one, in any order, give the same document") {
    std::vector<File> files = read_all_fixtures();
    const Document expected = require_import({}, files).document;
    std::ranges::sort(files, {}, &File::name);
    do {
        Scene scene;
        for (const File& file : files) scene = require_import(scene, {file});
        CHECK(scene.document == expected);
    } while (std::ranges::next_permutation(files, {}, &File::name).found);
}

TEST_CASE("a map alone assumes the stock rules, and knows no foundation or weapon") {
    const Scene scene = require_import({}, {read_fixture("ridge.map")});
    CHECK(scene.document.are_rules_assumed);
    CHECK(scene.document.rules == RangeRules{6, 4, 2, 2, 5, 2, 2});
    CHECK(find_object_by_type(scene, "KEEP").placement.foundation_unknown);
    CHECK_FALSE(find_object_by_type(scene, "MORTAR").is_armed());
    CHECK(format_field(get_readout(scene, "files"), "Main rules") == ContainsText("assumed"));
    for (Scene partial : {scene, require_import(scene, {read_fixture("rules.ini")})}) {
        partial.view.selection = {find_object_by_type(partial, "MORTAR").id, find_object_by_type(partial, "KEEP").id};
        CHECK(get_verdict(partial).starts_with("Depends on the missing"));
    }
}

TEST_CASE("an edited file changes what it changed, and nothing else") {
    Scene scene = create_lancer_scene();
    Object mortar = find_object_by_type(scene, "MORTAR");
    mortar.placement.x += 100;
    mortar.type.get_mutable().rules.rot = 77;
    require_edit(scene, ChangeObject{mortar});
    require_edit(scene, RemoveObject{find_object_by_type(scene, "KITE").id});
    require_edit(scene, PaintTerrain{{{20, 20}, 1, 1}, 9});

    File changed = edit_fixture("weapons.ini", "Range=9", "Range=10");
    changed.name = "Weapons.INI";
    const Scene next = require_import(scene, {changed});
    mortar = find_object_by_type(scene, "MORTAR");
    get_first_weapon(mortar).range = {2560};
    scene.document.objects.replace(mortar);
    CHECK(next.document == scene.document);
    CHECK(next.view == scene.view);
    CHECK(next.imported.catalog->get_mod().files.size() == 5);
}

TEST_CASE("an edited map keeps the user's objects and the selection") {
    const Scene scene = create_lancer_scene();
    File map = edit_fixture("ridge.map", "0=Red,KEEP,256,23,19",
                            "7=Red,BARN,256,20,24,0\n8=Red,BARN,256,20,25,0\n0=Red,KEEP,256,24,19");
    map.name = "ridge (1).map";
    const Scene next = require_import(scene, {map});
    CHECK(next.document.objects.size() == 9);
    CHECK(next.get_attacker()->type->name == "LANCER");
    CHECK(next.get_attacker()->placement == scene.get_attacker()->placement);
    CHECK(next.get_target()->type->name == "KEEP");
    CHECK(next.get_target()->placement.x == 24 * 256 + 128);
    CHECK(require_import(next, {read_fixture("ridge.map")}).document.objects.size() == 7);
}

TEST_CASE("another map starts a new scene with the same rules") {
    const Scene next = require_import(create_lancer_scene(), {{"plain.mpr", MapWriter{.width = 9}.format_file()}});
    CHECK(next.document.map_name == "plain.mpr");
    CHECK(next.document.objects.size() == 0);
    CHECK(next.document.terrain.get_area().width == 29);
    CHECK(next.document.rules.open_topped_range_bonus == 1);
    CHECK(next.imported.catalog->search_types("lancer").size() == 1);
}

TEST_CASE("changing the game reads the files again, and the choice outlasts a drop") {
    const Scene yr = require_import({}, read_all_fixtures());
    Scene scene = yr;
    require_edit(scene, SetGame{Game::ts});
    // Walls and land types follow the chosen game's rules.
    const Area area = yr.document.terrain.get_area();
    CHECK(std::ranges::equal(
        scene.document.terrain.copy_cells(area), yr.document.terrain.copy_cells(area),
        [](Ground first, Ground second) { return copy_fields(first, second, wall_field | land_field) == second; }));
    CHECK(get_selected_slot(scene, "SCOUT") == "Primary");
    CHECK(format_field(get_readout(scene, "files"), "Game") ==
          ContainsText("Your choice. The files suggest Yuri's Revenge"));
    CHECK(format_diagnostics(scene.imported.catalog->get_mod().diagnostics, DiagnosticCode::wrong_game) ==
          ContainsText("tiles are those of RA2 or YR"));
    CHECK(require_import(scene, {read_fixture("rules.ini")}).document.game == Game::ts);
    require_edit(scene, SetGame{Game::yr});
    CHECK(scene == yr);
}

TEST_CASE("a map whose tiles do not show their game is read as the chosen one's") {
    MapWriter map;
    map.set_overlay(20, 20, 59);
    Scene scene = require_import({}, {{"flat.map", map.format_file()}});
    CHECK(scene.document.terrain.at({20, 20}) == Ground{});
    require_edit(scene, SetGame{Game::ts});
    CHECK(scene.document.terrain.at({20, 20}) == Ground{.bridge = Bridge::anchor});
}

TEST_CASE("every slope can be marked uncertain, and restored") {
    const Scene certain = require_import({}, read_all_fixtures());
    Scene scene = certain;
    require_edit(scene, SetSlopesUncertain{true});
    CHECK(scene.document.terrain.at({16, 20}) == Ground{.level = 4, .ramp = Ramp::uncertain});
    CHECK(scene.document.terrain.at({1, 1}) == off_map_ground);
    CHECK(require_import(scene, {read_fixture("ridge.map")}).document == scene.document);
    require_edit(scene, SetSlopesUncertain{false});
    CHECK(scene == certain);
}

TEST_CASE("removing a file takes away what it gave") {
    Scene scene = require_import({}, read_all_fixtures());
    require_edit(scene, RemoveFile{"art.ini"});
    CHECK(find_object_by_type(scene, "KEEP").placement.foundation_unknown);
    for (const char* name : {"rules.ini", "weapons.ini", "projectiles.ini", "ridge.map"})
        require_edit(scene, RemoveFile{name});
    CHECK(scene == Scene{{.game = scene.document.game}});
}

TEST_CASE("every value names its file and line") {
    Scene scene = create_lancer_scene();
    const Readout sources = get_readout(scene, "sources");
    CHECK(sources.answer == "LANCER fires Lance");
    CHECK(format_field(sources, "Primary") == "Lance (rules.ini line 45)");
    CHECK(format_field(sources, "Range") == "5 (ridge.map line 8)");
    CHECK(format_field(sources, "SubjectToElevation") == "yes (projectiles.ini line 6)");
    CHECK(format_field(sources, "KEEP foundation") == "4x4 (art.ini line 2)");
    CHECK(format_field(sources, "MinimumRange") == "0 (not set: the game's default)");
    require_edit(scene, SetRules{{.gravity = 9}});
    CHECK(format_field(get_readout(scene, "sources"), "Gravity") == "9 (changed here from 6 (rules.ini line 7))");
    CHECK(format_field(get_readout(scene, "problems"), "art.ini line 5") == ContainsText("Foundation=5x4"));
}

TEST_CASE("the palette finds types by name, title, kind and weapon") {
    const Scene scene = require_import({}, read_all_fixtures());
    const auto search = [&](std::string_view query) {
        std::string names;
        for (const TechnoType* type : scene.imported.catalog->search_types(query)) names += type->name + " ";
        return names;
    };
    CHECK(search(" Troop  CARR") == "CARRIER ");
    CHECK(search("longlance") == "LANCER TOWER ");
    CHECK(search("building lance") == "TOWER ");
    CHECK(search("zeppelin") == "");
}

TEST_CASE("the reach table gives each weapon's true reach") {
    const auto find_row = [](const Scene& scene, std::string_view weapon) {
        for (const auto& row : build_reach_table(*scene.imported.catalog, scene.document.rules).rows) {
            if (row[0] == weapon) return row;
        }
        return std::vector<std::string>{};
    };
    Scene scene = require_import({}, read_all_fixtures());
    const std::vector<std::string> lance = find_row(scene, "Lance");
    CHECK(lance == std::vector<std::string>{"Lance", "5", "1280", "0", "no", "1281", "5.004", "1", "1665", "1894",
                                            "1211", "ridge.map line 8", "LANCER"});
    require_edit(scene, SetGame{Game::ts});
    CHECK(find_row(scene, "Lance")[5] == "1196");
    CHECK(find_row(require_import({}, {read_fixture("ridge.map"), read_fixture("rules.ini")}), "Lance")[5] ==
          ContainsText("depends on"));
}

TEST_CASE("files survive an autosave, and long or broken names do no harm") {
    const std::string long_name = "x" + std::string(200, '\xE9');
    const File mode{"\xFF.ini",
                    format_text("[VehicleTypes]\n9={}\n[{}]\nName={}\nPrimary=Lance", long_name, long_name, long_name)};
    Scene scene = require_import(create_lancer_scene(), {mode});
    require_edit(scene, SetImportOptions{{.enabled_paths = {"ÿ.ini"}}});
    require_place(scene, "xé", {20, 20});
    require_edit(scene, SetSlopesUncertain{true});
    CHECK(scene.get_active_object()->type->name.size() == 127);
    CHECK(scene.imported.catalog->find_type(*scene.get_active_object()->type) != nullptr);
    CHECK(reopen_packed(scene) == scene);
    CHECK(reopen_scene_file(scene) == scene);
}

TEST_CASE("an invalid import changes nothing") {
    const Scene scene = create_lancer_scene();
    CHECK(get_error_reason(import_files(scene, {read_fixture("art.ini"), {"cut.map", "[Map]\nSize=0,0,9,9"}})) ==
          ContainsText("cut.map"));
    CHECK(get_error_reason(import_files(scene, {{"a.ini", "[A]\nk=v"}, {"A.INI", "[A]\nk=v"}})) ==
          ContainsText("Two of these files"));

    File crowded = read_fixture("ridge.map");
    crowded.bytes += "[Units]\n";
    for (int unit = 6; unit < 19999; ++unit) crowded.bytes += format_text("{}=Red,TRUCK,256,20,20,0\n", unit);
    CHECK(require_import(scene, {crowded}).document.objects.size() == 20000);
    crowded.bytes += "last=Red,TRUCK,256,20,20,0\n";
    CHECK(get_error_reason(import_files(scene, {crowded})) == ContainsText("limit of 20,000 objects"));
}

TEST_CASE("adding the first map and removing it keep the placed objects") {
    Scene scene = require_import(load_example("cliff"), {read_fixture("rules.ini"), read_fixture("weapons.ini")});
    require_place(scene, "LANCER", {-5, -5});
    const Scene with_map = require_import(scene, {read_fixture("ridge.map")});
    CHECK(starts_new_scene(scene, with_map));
    // The map's six, and none of the example's.
    CHECK(with_map.document.objects.size() == 7);
    CHECK(with_map.document.terrain.get_ground_under(find_object_by_type(with_map, "LANCER").placement.get_position())
              .is_known());
    const Scene without_map = apply_to_copy(with_map, RemoveFile{"ridge.map"});
    REQUIRE(without_map.document.objects.size() == 1);
    CHECK(find_object_by_type(without_map, "LANCER").placement == find_object_by_type(with_map, "LANCER").placement);
    CHECK(without_map.document.map_name.empty());
}

TEST_CASE("the first map takes none of the default scene's objects, unless the user has changed one") {
    const Scene scene = std::get<Scene>(create_default_scene(Engine::westwood));
    CHECK(require_import(scene, read_all_fixtures()).document.objects.size() == 6);
    const Scene edited = move_object_to_cell(scene, scene.get_attacker()->id, {15, 16});
    CHECK(require_import(edited, read_all_fixtures()).document.objects.size() == 7);
}

TEST_CASE("a different map under the same file name starts a new scene") {
    const Scene scene = create_lancer_scene();
    MapWriter other;
    other.for_each_cell([&](int x, int y) { other.add_cell(x, y, (x / 3 + y / 5) % 3); });
    const Scene next = require_import(scene, {{"ridge.map", other.format_file()}});
    CHECK(starts_new_scene(scene, next));
    CHECK(next.document.objects.size() == 0);
    CHECK_FALSE(starts_new_scene(scene, require_import(scene, {edit_fixture("ridge.map", "The ridge", "Renamed")})));
}

TEST_CASE("a scene file has only the files in use, and an autosave keeps those that are off") {
    const Scene scene = require_import(create_lancer_scene(), {{"spawn.ini", "[Settings]\nPassword=hunter2\n"}});
    CHECK(list_saved_files(scene).size() == 5);
    CHECK_FALSE(require_value(write_scene_file(scene)).contains("spawn.ini"));
    CHECK(reopen_scene_file(scene).document == scene.document);
    CHECK(reopen_packed(scene).imported.catalog->get_files().size() == 6);
}

TEST_CASE("a mode is off until it is chosen, and the choice is saved") {
    Scene scene = require_import({}, {read_fixture("rules.ini"),
                                      read_fixture("weapons.ini"),
                                      read_fixture("projectiles.ini"),
                                      {"funmode.ini", "[Shell]\nRange=3\n"}});
    require_place(scene, "MORTAR", {1, 1});
    CHECK(get_field_value(get_readout(scene, "range"), "Nominal range") == "2304 leptons");
    CHECK(get_field_value(get_readout(scene, "files"), "Not read") == "funmode.ini");
    require_edit(scene, SetImportOptions{{.enabled_paths = {"funmode.ini"}}});
    CHECK(get_field_value(get_readout(reopen_scene_file(scene), "range"), "Nominal range") == "768 leptons");
}

TEST_CASE("a directory is imported through its scan, and a loose file then replaces its namesake") {
    std::vector<SharedFile> directory{std::make_shared<File>("mod/readme.txt", "Hello")};
    for (const File& file : read_all_fixtures())
        directory.push_back(std::make_shared<File>("mod/" + file.name, file.bytes));
    const DirectoryScan scan = require_value(scan_directory(MemoryFileSystem(directory), encode_import_options({})));
    std::vector<File> files;
    files.reserve(scan.files.size());
    for (const SharedFile& file : scan.files) files.push_back(*file);
    const Scene scene = require_value(import_directory({}, files, scan.listing));
    CHECK(scene.document == require_import({}, read_all_fixtures()).document);
    const Scene next = require_import(scene, {edit_fixture("weapons.ini", "Range=9", "Range=10")});
    CHECK(find_object_by_type(next, "MORTAR").type->weapons.at(0).weapon.range == Leptons{2560});
    CHECK(next.imported.catalog->get_files().size() == 5);
}

TEST_CASE("a missing projectile section is named") {
    Scene scene = require_import(
        {}, {{"rules.ini", "[VehicleTypes]\n1=TANK\n[TANK]\nPrimary=Gun\n[Gun]\nRange=5\nProjectile=Shot\n"}});
    require_place(scene, "TANK", {10, 10});
    require_place(scene, "TANK", {14, 10});
    CHECK(get_verdict(scene) == ContainsText("[Shot]"));
    CHECK(get_readout(scene, "sources").answer == "TANK fires Gun, whose projectile section [Shot] is missing");
}

TEST_CASE("an imported unit that is moved onto a bridge stands on its deck") {
    Scene scene = create_lancer_scene();
    for (const char* type : {"LANCER", "MORTAR"}) {
        const ObjectId id = find_object_by_type(scene, type).id;
        scene = move_object_to_cell(scene, id, {19, 30});
        CHECK(place_combatant(scene.document.objects.find(id)->placement, scene.document.terrain).on_deck);
    }
}

TEST_CASE("the diagnostic table has every line") {
    std::string rules = "[VehicleTypes]\n";
    for (int index = 0; index < 150; ++index) rules += format_text("{}=T{}\n", index, index);
    for (int index = 0; index < 150; ++index) rules += format_text("[T{}]\nrot=5\n", index);
    const Table table =
        build_diagnostic_table(require_import({}, {{"rules.ini", rules}}).imported.catalog->get_mod().diagnostics);
    CHECK(std::ranges::count_if(table.rows, [](const auto& row) { return row[4] == "wrong-case"; }) == 150);
}

TEST_CASE("a matchup opens as a pair at the attacker's maximum reach, with the map's rules but not its ground") {
    const Scene scene = require_value(create_pair_scene(create_lancer_scene(), "LANCER", "MORTAR", {}));
    CHECK(get_verdict(scene) == "In range, with nothing to spare");
    CHECK(get_field_value(get_readout(scene, "range"), "Maximum reach") == "1281");
    CHECK(reopen_scene_file(scene) == scene);
    CHECK(require_import(scene, {read_fixture("rules.ini")}).document == scene.document);
}

}  // namespace
}  // namespace leptoscope::westwood
