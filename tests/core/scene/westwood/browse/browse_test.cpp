#include "core/scene/westwood/browse/diff_tables.hpp"
#include "core/scene/westwood/browse/matchup_list.hpp"
#include "core/scene/westwood/browse/object_index.hpp"
#include "tests/core/scene/westwood/import_helpers.hpp"

namespace leptoscope::westwood {
namespace {

using Strings = std::vector<std::string>;

/// A tank of Range 5, a rifleman of Range 4, an unarmed truck, and a jet of Range 6 that cannot be built.
File create_rules(std::string_view tank_range = "5") {
    return {"rulesmd.ini", format_text(R"([General]
FlightLevel=300
[AudioVisual]
Gravity=6
[VehicleTypes]
1=TANK
2=TRUCK
[InfantryTypes]
1=GI
[AircraftTypes]
1=JET
[TANK]
Name=Battle tank
Owner=East
TechLevel=1
Primary=Gun
[TRUCK]
Owner=East,West
TechLevel=1
[GI]
Name=Rifleman
Owner=west
TechLevel=1
Primary=Rifle
ElitePrimary=Bomb
[JET]
Owner=West
TechLevel=-1
Primary=Bomb
[Gun]
Range={}
Projectile=Shot
[Rifle]
Range=4
Projectile=Shot
[Bomb]
Range=6
Projectile=Shot
[Shot]
AA=no
)",
                                       tank_range)};
}

Scene create_ridge_scene() {
    std::vector<File> files = testing::read_all_fixtures();
    std::ranges::find(files, "ridge.map", &File::name)->bytes += "\n[Waypoints]\n0=20018\n1=22025\n12=30021\n";
    return require_import({}, std::move(files));
}

Strings list_labels(const Scene& scene, std::string_view query) {
    Strings labels;
    for (const SearchMatch& match : search_scene(scene, query)) labels.push_back(match.label);
    return labels;
}

Strings list_pairs(const Scene& scene, const MatchupQuery& query) {
    MatchupList list;
    list.update(scene, query);
    Strings pairs;
    for (std::size_t row = 0; row < list.size(); ++row) {
        pairs.push_back(list.get_attacker(row).name + ">" + list.get_defender(row).name);
    }
    return pairs;
}

}  // namespace

TEST_CASE("search_scene reads a cell as people type it, if the map has it") {
    const Scene scene = create_ridge_scene();
    for (const std::string query : {"21,22", " 21, 22 ", "(21, 22)", "21 22", "21;22", "21\t22"}) {
        CAPTURE(query);
        CHECK(list_labels(scene, query) == Strings{"Cell (21, 22)"});
    }
    for (const std::string query : {"1,1", "21,22,23", "21,", "99999,22", "", "  "}) {
        CAPTURE(query);
        CHECK(list_labels(scene, query).empty());
    }
    CHECK(list_labels(Scene{}, "-3,-4") == Strings{"Cell (-3, -4)"});
}

TEST_CASE("search_scene finds waypoints by number, and starts by the number that players use") {
    const Scene scene = create_ridge_scene();
    for (const std::string query : {"12", "Waypoint 12", "wp12"}) {
        CAPTURE(query);
        REQUIRE(list_labels(scene, query) == Strings{"Waypoint 12"});
        CHECK(search_scene(scene, query).front().cell == Cell{21, 30});
    }
    CHECK(list_labels(scene, "start 2") == Strings{"Start 2 (waypoint 1)"});
    CHECK(list_labels(scene, "start").size() == 2);
    CHECK(list_labels(scene, "waypoint").size() == 3);
}

TEST_CASE("search_scene lists types and then placed objects, by name, weapon or owner") {
    const Scene scene = create_ridge_scene();
    CHECK(list_labels(scene, "GUN tow") == Strings{"Place Gun tower", "Gun tower at (27, 13)"});
    CHECK(list_labels(scene, "red longlance") == Strings{"Gun tower at (27, 13)"});
}

TEST_CASE("group_objects_by_owner sorts armed objects first, and locates the base by its buildings") {
    Scene scene = create_ridge_scene();
    require_place(scene, "TRUCK", {16, 20});
    const std::vector<OwnerGroup> groups = group_objects_by_owner(scene.document);
    REQUIRE(groups.size() == 2);
    Strings labels;
    for (const ObjectId id : groups[0].object_ids) labels.push_back(format_label(*scene.document.objects.find(id)));
    CHECK(groups[0].name == "Red");
    CHECK(labels == Strings{"Gun tower", "Kite", "Mortar carriage", "Scout", "Keep", "Supply truck"});
    CHECK(groups[0].armed_count == 4);
    CHECK((groups[0].base_cell == Cell{23, 19} || groups[0].base_cell == Cell{27, 13}));
    CHECK(groups[1].name == "No owner");
    CHECK(groups[1].base_cell == Cell{16, 20});
}

TEST_CASE("format_object_details gives the owner and the weapons") {
    const Scene scene = create_ridge_scene();
    CHECK(format_object_details(scene.document, find_object_by_type(scene, "TOWER")) == "Red\nLongLance, range 7.25");
    CHECK(format_object_details(scene.document, find_object_by_type(scene, "SCOUT")) == "Red\nCarbine, range 4");
    CHECK(format_object_details(scene.document, find_object_by_type(scene, "TRUCK")) == "Red\nNo weapon");
}

TEST_CASE("MatchupList applies each filter") {
    const Scene scene = require_import({}, {create_rules()});
    CHECK(list_sides(*scene.imported.catalog).size() == 2);
    CHECK(list_pairs(scene, {}) == Strings{"TANK>TANK", "TANK>GI", "GI>TANK", "GI>GI"});
    CHECK(list_pairs(scene, {.is_buildable_only = false}).size() == 9);
    CHECK(list_pairs(scene, {.includes_unarmed_defenders = true, .defenders = {.side = "West"}}) ==
          Strings{"TANK>GI", "TANK>TRUCK", "GI>GI", "GI>TRUCK"});
    CHECK(list_pairs(scene, {.attackers = {.query = "battle gun"}, .defenders = {.kind = TechnoKind::infantry}}) ==
          Strings{"TANK>GI"});
    CHECK(list_pairs(scene, {.outcome = MatchupOutcome::attacker_outranges}) == Strings{"TANK>GI"});
    CHECK(list_pairs(scene, {.options = {.is_attacker_elite = true}, .outcome = MatchupOutcome::attacker_outranges}) ==
          Strings{"TANK>GI", "GI>TANK", "GI>GI"});
}

TEST_CASE("MatchupList sorts numerically, with rows that lack the value last in either direction") {
    const Scene scene = require_import({}, {create_rules("12")});
    MatchupQuery query{
        .is_buildable_only = false, .attackers = {.query = "tank"}, .sort_column = MatchupColumn::advantage};
    CHECK(list_pairs(scene, query) == Strings{"TANK>TANK", "TANK>GI", "TANK>JET"});
    query.is_descending = true;
    CHECK(list_pairs(scene, query) == Strings{"TANK>GI", "TANK>TANK", "TANK>JET"});
    CHECK(list_pairs(scene, {.defenders = {.query = "tank"}, .sort_column = MatchupColumn::attacker_reach}) ==
          Strings{"GI>TANK", "TANK>TANK"});
}

TEST_CASE("MatchupList formats reach in cells, says why a shot is refused, and follows a re-import") {
    Scene scene = require_import({}, {create_rules()});
    const MatchupQuery query{.is_buildable_only = false, .attackers = {.query = "tank"}};
    MatchupList list;
    list.update(scene, query);
    const Table table = list.build_table();
    REQUIRE(table.rows.size() == 3);
    // Range=5 reaches 1281 leptons on the flat.
    CHECK(table.rows[0] == Strings{"Battle tank (TANK)", "Battle tank (TANK)", "Equal reach", "0.000", "Gun", "5.004",
                                   "Gun", "5.004", ""});
    CHECK(table.rows[1][2] == "Only defender fires");
    CHECK(table.rows[1][8] == "TANK: Gun has no AA.");
    CHECK(table.rows[2][2] == "Attacker outranges");

    scene = require_import(scene, {create_rules("3")});
    list.update(scene, query);
    CHECK(list.format_cell(2, MatchupColumn::outcome) == "Defender outranges");
}

TEST_CASE("the diff tables name a changed Range with its line, and the matchups that it flips") {
    const Scene scene = require_import(require_import({}, {create_rules()}), {create_rules("3")});
    REQUIRE(scene.imported.previous_catalog);
    const ModDiff diff = diff_mods(scene.imported.previous_catalog->get_mod(), scene.imported.catalog->get_mod());
    CHECK(build_value_change_table(diff).rows ==
          std::vector<Strings>{{"Gun", "Range", "5", "3", "rulesmd.ini line 31"}});
    const Table matchups = build_matchup_change_table(diff);
    const auto row = std::ranges::find_if(matchups.rows,
                                          [](const Strings& cells) { return cells[0] == "TANK" && cells[1] == "GI"; });
    REQUIRE(row != matchups.rows.end());
    CHECK(Strings(row->begin() + 2, row->begin() + 6) ==
          Strings{"Yes", "Attacker outranges", "Defender outranges", "Gun: 5.004"});
    CHECK(format_diff_summary(diff).starts_with("1 value changed, "));
}

}  // namespace leptoscope::westwood
