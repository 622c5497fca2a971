#include "core/westwood/line_walk.hpp"

#include <doctest/doctest.h>

#include "core/westwood/ruling.hpp"
#include "tests/core/westwood/range_fixtures.hpp"
#include "tests/support/vectors.hpp"

namespace leptoscope::westwood {
using testing::check_rows;
using testing::Row;

namespace {

constexpr Area table_area{{0, 0}, 8, 8};
constexpr House own_house{1};
constexpr House allied_house{2};
constexpr House enemy_house{3};

/// Reads a grid of digits into `cells`, unless it is "-".
void read_layer(const Row& row, std::string_view column, std::vector<Ground>& cells, void (*set_digit)(Ground&, int)) {
    const std::string& digits = row.get_text(column);
    for (std::size_t index = 0; digits != "-" && index < cells.size(); ++index)
        set_digit(cells[index], digits[index] - '0');
}

std::vector<Ground> read_levels(const Row& row) {
    std::vector<Ground> cells(64);
    read_layer(row, "levels", cells,
               [](Ground& ground, int digit) { ground.level = static_cast<std::uint8_t>(digit); });
    return cells;
}

/// Reads records of integers, such as "1,2,3;4,5,6".
std::vector<std::vector<int>> read_records(const Row& row, std::string_view column) {
    std::vector<std::vector<int>> records;
    if (row.get_text(column) == "-") return records;
    for (const std::string& record : testing::split_text(row.get_text(column), ';')) {
        std::vector<int>& fields = records.emplace_back();
        for (const std::string& field : testing::split_text(record, ',')) fields.push_back(std::stoi(field));
    }
    return records;
}

LineWalk walk_between(const Gun& gun, Position from, Position to, const Terrain& terrain,
                      const StructureMap& structures = {}) {
    return walk_line(gun, place_combatant({from.x, from.y}, terrain), place_combatant({to.x, to.y}, terrain), from, to,
                     terrain, structures);
}

void check_wall_row(const Row& row) {
    Gun gun = create_gun(*find_game(row.get_text("game")), 0,
                         {.subject_to_cliffs = row.get_bool("cliffs"),
                          .subject_to_walls = row.get_bool("walls"),
                          .subject_to_buildings = row.get_bool("buildings"),
                          .solid_level = row["solid_level"],
                          .subject_to_land = row.get_bool("to_land"),
                          .subject_to_water = row.get_bool("to_water")});
    gun.extensions = {row.get_bool("ares"), row.get_bool("phobos")};
    gun.weapon.warhead.destroys_walls = row.get_bool("warhead_wall");
    gun.rules.allied_wall_transparency = row.get_bool("transparency");
    gun.rules.allied_solid_transparency = row.get_bool("solid_transparency");
    gun.mount.house = own_house;

    std::vector<Ground> cells = read_levels(row);
    read_layer(row, "bridges", cells, [](Ground& ground, int digit) { ground.bridge = static_cast<Bridge>(digit); });
    read_layer(row, "water", cells,
               [](Ground& ground, int digit) { ground.land = digit != 0 ? LandType::water : LandType::clear; });
    std::vector<WallOwner> wall_owners;
    for (const std::vector<int>& overlay : read_records(row, "overlays")) {
        const Cell cell = make_cell(overlay[0], overlay[1]);
        const bool is_breakable = overlay[2] == 2 || overlay[2] == 26 || (overlay[2] == 243 && gun.game == Game::yr);
        cells[table_area.get_index(cell)].wall = overlay[3] != 0
                                                     ? (is_breakable ? Wall::breakable : Wall::unbreakable)
                                                     : (is_breakable ? Wall::breakable_non_wall : Wall::none);
        wall_owners.push_back({cell, overlay[4] != 0 ? allied_house : enemy_house});
    }
    std::vector<Structure> structures;
    for (const std::vector<int>& solid : read_records(row, "solids"))
        structures.push_back({make_cell(solid[0], solid[1]),
                              Foundation{},
                              {},
                              solid[2],
                              solid[3],
                              false,
                              solid[4] != 0 ? allied_house : enemy_house});

    LineWalk walk;
    if (gun.needs_line_walk()) {
        walk = walk_between(
            gun, {row["sx"], row["sy"], row["sz"]}, {row["tx"], row["ty"], row["tz"]}, Terrain(table_area, cells),
            StructureMap(structures, {{own_house, allied_house}, {allied_house, own_house}}, wall_owners));
    }
    CHECK(get_key(walk.get_verdict()) == row.get_text("reason"));
    CHECK(walk.forgiven_obstruction.has_value() == row.get_bool("forgiven"));
    CHECK(!walk.uncertainties.any());
    if (walk.obstruction) CHECK(walk.obstruction->cell == make_cell(row["block_x"], row["block_y"]));
}

/// A YR shot along row 1, from cell 1 to cell 7.
struct WalkFixture {
    Gun gun =
        create_gun(Game::yr, 2048, {.subject_to_cliffs = true, .subject_to_walls = true, .subject_to_buildings = true});
    Terrain terrain{{{0, 0}, 16, 16}};
    std::vector<Structure> structures;

    RangeEvaluation evaluate() const {
        return rule_on(gun, place_in_cell(1, 1), place_in_cell(7, 1), terrain, StructureMap(structures));
    }
};

}  // namespace

TEST_CASE("table: cliffs") {
    check_rows("westwood/cliffs.tsv", [](const Row& row) {
        const LineWalk walk = walk_between(create_gun(Game::yr, 0, {.subject_to_cliffs = true}), {row["sx"], row["sy"]},
                                           {row["tx"], row["ty"]}, Terrain(table_area, read_levels(row)));
        REQUIRE(walk.cliff.has_value() == (row.get_text("block_x") != "-"));
        if (walk.cliff) CHECK(walk.cliff->cell == make_cell(row["block_x"], row["block_y"]));
    });
}

TEST_CASE("table: walls") { check_rows("westwood/walls.tsv", check_wall_row); }
TEST_CASE("table: retail walks") { check_rows("westwood/walls-retail.tsv", check_wall_row); }

TEST_CASE("table: retail walk samples") {
    check_rows("westwood/walls-sample-retail.tsv", [](const Row& row) {
        Gun gun = create_gun(Game::yr, 0,
                             {.subject_to_cliffs = row.get_bool("cliffs"), .subject_to_walls = row.get_bool("walls")});
        gun.rules.allied_wall_transparency = row.get_bool("transparency");
        gun.mount.house = own_house;
        std::vector<Alliance> alliances;
        if (row.get_bool("owner_allies_firer")) alliances.push_back({allied_house, own_house});
        if (row.get_bool("firer_allies_owner")) alliances.push_back({own_house, allied_house});
        const StructureMap structures({}, alliances, {{{2, 1}, allied_house}});

        // Two samples: the previous one in cell 1, and the recorded one in cell 2.
        Terrain terrain(table_area);
        terrain.set_ground({1, 1}, {static_cast<std::uint8_t>(row["previous_level"])});
        terrain.set_ground({2, 1}, {.level = static_cast<std::uint8_t>(row["level"]),
                                    .bridge = row.get_bool("anchor") ? Bridge::anchor : Bridge::none,
                                    .wall = row.get_bool("wall") ? Wall::unbreakable : Wall::none});
        const Combatant attacker;
        const Combatant target{get_cell_centre(make_cell(row.get_bool("target_cell") ? 2 : 6, 1))};
        LineWalker walker(gun, attacker, target, {static_cast<std::uint8_t>(row["s_level"])}, structures);
        walker.run_first_walk({get_cell_centre({1, 1}), {256}, 2}, terrain);
        CHECK((walker.get_verdict() != Verdict::ok) == row.get_bool("blocks"));
    });
}

TEST_CASE_FIXTURE(WalkFixture, "a wall's owner is an uncertainty only with AlliedWallTransparency, until it is given") {
    terrain.set_ground({3, 1}, {.wall = Wall::unbreakable});
    CHECK(evaluate().check.verdict == Verdict::wall);
    CHECK(evaluate().uncertainties == Uncertainties{});
    gun.rules.allied_wall_transparency = true;
    CHECK(evaluate().uncertainties == Uncertainties{.wall_alliance = true});
    gun.mount.are_obstacles_allied = true;
    CHECK(evaluate().check.in_range());
    CHECK(evaluate().uncertainties == Uncertainties{});
}

TEST_CASE_FIXTURE(WalkFixture, "a wall's owner does not matter if the shot ends the same way with either") {
    gun.rules.allied_wall_transparency = true;
    terrain.set_ground({3, 1}, {.wall = Wall::breakable});
    SUBCASE("the warhead breaks the wall") {
        gun.weapon.warhead.destroys_walls = true;
        CHECK(evaluate().check.in_range());
    }
    SUBCASE("a cliff follows the wall") {
        terrain.set_ground({5, 1}, {.level = 4});
        CHECK(!evaluate().check.in_range());
    }
    CHECK(evaluate().uncertainties == Uncertainties{});
}

TEST_CASE_FIXTURE(WalkFixture, "an unknown overlay before a cliff may be a wall whose forgiveness hides the cliff") {
    terrain.set_ground({3, 1}, {.has_unknown_overlay = true});
    terrain.set_ground({5, 1}, {.level = 4});
    CHECK(evaluate().uncertainties == Uncertainties{});
    gun.weapon.warhead.destroys_walls = true;
    CHECK(evaluate().uncertainties == Uncertainties{.walls = true});
}

TEST_CASE_FIXTURE(WalkFixture, "each unknown of a solid building is named") {
    gun.extensions.ares = true;
    structures = {{{4, 0}, Foundation{2, 2}, {}, 1}};
    Uncertainties expected;
    SUBCASE("none") { CHECK(evaluate().check.verdict == Verdict::building); }
    SUBCASE("a custom foundation's gap") {
        structures[0].occupied_cells = {{0, 0}, {1, 0}};
        CHECK(evaluate().check.in_range());
    }
    SUBCASE("gate") { structures[0].is_gate = expected.gate = true; }
    SUBCASE("alliance") { gun.rules.allied_solid_transparency = expected.building_alliance = true; }
    SUBCASE("foundation") {
        structures[0].foundation.reset();
        expected.foundation = true;
    }
    SUBCASE("height") {
        structures[0].solid_height.reset();
        expected.solid_height = true;
    }
    SUBCASE("solid level") {
        gun.weapon.projectile.solid_level = 1;
        expected.solid_level = true;
    }
    SUBCASE("an ally's building is passed and an enemy's is forgiven") {
        gun.weapon.projectile.solid_level = 1;
        gun.rules.allied_solid_transparency = true;
        CHECK(evaluate().check.in_range());
    }
    CHECK(evaluate().uncertainties == expected);
}

TEST_CASE_FIXTURE(WalkFixture, "a building does not obstruct a shot at itself") {
    gun.extensions.ares = true;
    Placement building = place_in_cell(4, 0);
    building.foundation = {4, 4};
    CHECK(rule_on(gun, place_in_cell(1, 1), building, terrain, StructureMap({{{4, 0}, building.foundation, {}, 4}}))
              .check.in_range());
}

TEST_CASE_FIXTURE(WalkFixture,
                  "Phobos keys that are not fully known are uncertainties only on terrain where they act") {
    gun.extensions.phobos = true;
    gun.weapon.projectile = {.subject_to_water = true, .subject_to_ground = true};
    gun.mount.has_spawns = true;
    Uncertainties expected;
    SUBCASE("flat") {}
    SUBCASE("hill") {
        terrain.set_ground({4, 1}, {.level = 1});
        expected.ground_collision = true;
    }
    SUBCASE("shore") {
        terrain.set_ground({4, 1}, {.land = LandType::shore});
        expected.land_type = true;
    }
    SUBCASE("bridge beside a carrier") {
        terrain.set_ground({1, 2}, {.bridge = Bridge::span});
        expected.carrier_bridge = true;
    }
    CHECK(evaluate().uncertainties == expected);
}

TEST_CASE_FIXTURE(WalkFixture, "with Phobos, a shot that needs an anchor's elevation bonus depends on its version") {
    gun = create_gun(Game::yr, 1280, {.subject_to_elevation = true});
    terrain.set_ground({1, 1}, {.bridge = Bridge::anchor});
    CHECK(evaluate().check.in_range());
    CHECK(evaluate().uncertainties == Uncertainties{});
    gun.extensions.phobos = true;
    CHECK(evaluate().uncertainties == Uncertainties{.bridge_elevation = true});
    gun.weapon.range = {1536};
    CHECK(evaluate().uncertainties == Uncertainties{});
}

}  // namespace leptoscope::westwood
