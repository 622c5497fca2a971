#include "tests/core/scene/westwood/import_helpers.hpp"
#include "tests/core/scene/westwood/random_edits.hpp"

namespace leptoscope::westwood {
namespace {

using namespace testing;

const FieldId lance_range{FieldGroup::weapon, "range", "Lance"};

Scene type_range(const Scene& scene, int cells) {
    return modify_attacker(scene, [&](Object& attacker) { get_first_weapon(attacker).range = whole_cells(cells); });
}

const Weapon& get_weapon(const Scene& scene) { return scene.get_attacker()->type->weapons.at(0).weapon; }

Scene type_gravity(const Scene& scene, int gravity) {
    RangeRules rules = scene.document.rules;
    rules.gravity = gravity;
    return apply_to_copy(scene, SetRules{rules});
}

TEST_CASE("a typed Range outlasts a change to another key, and to Range itself") {
    Scene scene = type_range(create_lancer_scene(), 7);
    scene = require_import(scene, {edit_fixture("weapons.ini", "Range=4.5", "Range=4.5\nMinimumRange=1")});
    CHECK(get_weapon(scene).range == Leptons{1792});
    CHECK(get_weapon(scene).minimum_range == Leptons{256});

    scene = require_import(scene, {edit_fixture("ridge.map", "Range=5", "Range=6")});
    CHECK(get_weapon(scene).range == Leptons{1792});
    const OverrideText text = format_override(*find_override(scene.get_attacker()->overrides, lance_range));
    CHECK(format_text("{}: {}, not {}", text.label, text.value, text.imported_value) == "Lance Range: 7, not 6");
    require_edit(scene, ResetField{scene.get_attacker()->id, lance_range});
    CHECK(get_weapon(scene).range == Leptons{1536});
    CHECK(scene.get_attacker()->overrides.empty());
}

TEST_CASE("typing the imported value removes the override") {
    const Scene scene = create_lancer_scene();
    CHECK(type_range(type_range(scene, 7), 5) == scene);
    CHECK(type_gravity(type_gravity(scene, 9), 6) == scene);
}

TEST_CASE("a typed Gravity outlasts a change to another key, and the first import") {
    const File rules = edit_fixture("rules.ini", "ElevationBonusCap=2", "ElevationBonusCap=3");
    for (const Scene& before : {create_lancer_scene(), Scene{}}) {
        Scene scene = require_import(type_gravity(before, 9), {rules});
        CHECK(scene.document.rules.gravity == 9);
        CHECK(scene.document.rules.elevation_bonus_cap == 3);
        require_edit(scene, ResetField{{}, {FieldGroup::global, "gravity"}});
        CHECK(scene.document.rules.gravity == 6);
    }
}

TEST_CASE("typed values outlast YR, TS, YR") {
    const Scene scene = type_gravity(type_range(create_lancer_scene(), 7), 9);
    const Scene in_ts = apply_to_copy(scene, SetGame{Game::ts});
    CHECK(in_ts.document.rules.gravity == 9);
    CHECK(get_weapon(in_ts).range == Leptons{1792});
    CHECK(apply_to_copy(in_ts, SetGame{Game::yr}) == scene);
}

TEST_CASE("a typed value outlasts the removal of the rules and their return") {
    const Scene scene = type_range(create_lancer_scene(), 7);
    const Scene without_rules = reopen_scene_file(apply_to_copy(scene, RemoveFile{"rules.ini"}));
    CHECK_FALSE(without_rules.get_attacker()->is_armed());
    CHECK(get_weapon(require_import(without_rules, read_all_fixtures())).range == Leptons{1792});
}

TEST_CASE("a preset in one slot leaves the others to the files") {
    Scene scene = modify_attacker(create_lancer_scene(), [](Object& attacker) {
        attacker.type.get_mutable().weapons.at(0) = weapon_presets[4].create_weapon();
    });
    scene = reopen_scene_file(require_import(scene, {edit_fixture("weapons.ini", "Range=6", "Range=8")}));
    CHECK(scene.get_attacker()->type->find_weapon("Primary")->name == "Howitzer");
    CHECK(scene.get_attacker()->type->find_weapon("Secondary")->weapon.range == Leptons{2048});
    require_edit(scene, ResetField{scene.get_attacker()->id, {FieldGroup::slot, "Primary"}});
    CHECK(scene.get_attacker()->type->find_weapon("Primary")->name == "Lance");
}

TEST_CASE("a map object keeps its overrides and its moved position when its entry changes") {
    Scene scene = create_lancer_scene();
    Object keep = *scene.get_target();
    keep.placement.foundation = Foundation{2, 2};
    keep.placement.y += 256;
    require_edit(scene, ChangeObject{keep});
    scene = require_import(scene, {edit_fixture("ridge.map", "0=Red,KEEP,256,23,19", "0=Red,KEEP,256,24,19")});
    CHECK(scene.get_target()->placement == keep.placement);
}

TEST_CASE("a painted ramp outlasts uncertain slopes, saving and a new reading") {
    const Scene imported = create_lancer_scene();
    Scene scene = apply_to_copy(imported, PaintTerrain{.area = {{20, 20}, 1, 1}, .ramp = Ramp{2}});
    require_edit(scene, SetSlopesUncertain{true});
    CHECK(scene.document.terrain.at({20, 20}).ramp == Ramp{2});
    CHECK(scene.document.terrain.at({21, 20}).ramp == Ramp::uncertain);
    scene = require_import(reopen_packed(reopen_scene_file(scene)), read_all_fixtures());
    require_edit(scene, SetSlopesUncertain{false});
    CHECK(scene.document.terrain.at({20, 20}).ramp == Ramp{2});
    CHECK(scene.document.terrain.at({21, 20}).ramp == Ramp::flat);
    CHECK(apply_to_copy(scene, ResetTerrain{}) == imported);
}

TEST_CASE("a value that a format 1 file stored apart from its files becomes an override") {
    std::string json = read_file(get_test_path("fixtures/formats/v1/ridge.json"));
    const auto open_json = [&] { return std::get<Scene>(require_value(read_scene_file("ridge.json", json))); };
    const Scene unchanged = open_json();
    for (const CopyOnWrite<Object>& object : unchanged.document.objects.get_all()) CHECK(object->overrides.empty());
    CHECK(unchanged.document.painted_cells.get_entries().empty());
    CHECK(find_object_by_type(unchanged, "SCOUT").state == PartyState{.is_elite = true});

    json.replace(json.rfind("\"range\": 1280"), 13, "\"range\": 1792");
    json.replace(json.find("\"gravity\": 6"), 12, "\"gravity\": 9");
    const Scene scene = require_import(open_json(), read_all_fixtures());
    CHECK(find_override(scene.get_attacker()->overrides, lance_range)->imported_value == KeyValue{Leptons{1280}});
    CHECK(get_weapon(scene).range == Leptons{1792});
    CHECK(scene.document.rules.gravity == 9);
}

TEST_CASE("a script's change to the weapon in a scene file with files is kept") {
    std::string json = require_value(write_scene_file(create_lancer_scene()));
    json.replace(json.rfind("\"range\": 1280"), 13, "\"range\": 1792");
    CHECK(std::get<Scene>(require_value(read_scene_file("The file", json))) == type_range(create_lancer_scene(), 7));
}

TEST_CASE("after any edits, reading the same files again and saving change nothing") {
    SeededRandom random(3);
    Scene scene = create_lancer_scene();
    for (int step = 0; step < 120; ++step) {
        CAPTURE(step);
        Object object = *scene.document.objects.find(draw_object_id(random, scene));
        TypeProfile& type = object.type.get_mutable();
        randomize_keys(random, type.rules);
        for (MountedWeapon& mounted : type.weapons) {
            randomize_keys(random, mounted.weapon.projectile);
            if (random.is_one_in(4)) mounted.verses = {{"heavy", random.next_int(0, 4) / 4.0}};
            if (random.is_one_in(9)) mounted = weapon_presets[random.next_int(0, 7)].create_weapon(mounted.slot);
        }
        const Edit edit = random.is_one_in(2) ? ChangeObject{object} : create_random_edit(random, scene);
        if (Scene edited = scene; apply_edit(edited, edit) && edited.document.objects.size() > 0) scene = edited;
        if (step % 8 != 0) continue;
        CHECK(require_import(scene, {read_fixture("art.ini")}) == scene);
        CHECK(reopen_scene_file(scene).document == scene.document);
        CHECK(reopen_packed(scene) == scene);
    }
}

}  // namespace
}  // namespace leptoscope::westwood
