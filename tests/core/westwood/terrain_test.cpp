#include "core/westwood/terrain.hpp"

#include <doctest/doctest.h>

namespace leptoscope::westwood {

TEST_CASE("changing a copy of a terrain copies one chunk and does not change the original") {
    const Terrain original({{-40, -5}, 70, 40}, Ground{.level = 2});
    Terrain copy = original;
    copy.set_ground({-8, 27}, {.level = 9});
    CHECK(original.at({-8, 27}).level == 2);
    CHECK(copy.at({-8, 27}).level == 9);
    CHECK(copy.get_max_level() == 9);
    CHECK(copy != original);
    REQUIRE(copy.get_chunk_count() == 6);
    for (std::size_t chunk = 0; chunk < 6; ++chunk) CHECK(copy.shares_chunk(original, chunk) == (chunk != 4));
    CHECK(copy.get_chunk_area(4) == Area{{-8, 27}, 32, 8});

    copy.set_ground({-8, 27}, {.level = 2});
    CHECK(copy == original);
}

TEST_CASE("terrains with the same cells are equal, however they were built") {
    const Area area{{1, 1}, 3, 2};
    const std::vector<Ground> cells(6, Ground{.level = 1});
    CHECK(Terrain(area, cells) == Terrain(area, Ground{.level = 1}));
}

TEST_CASE("cells outside a terrain are off the map and cannot be set") {
    Terrain terrain({{0, 0}, 4, 4});
    terrain.set_ground({4, 0}, {.level = 3});
    CHECK(terrain.at({4, 0}) == off_map_ground);
    CHECK(terrain.at({0, -1}) == off_map_ground);
    CHECK(Terrain().at({0, 0}) == off_map_ground);
}

TEST_CASE("the known area is the smallest rectangle outside which all ground is unknown") {
    Terrain terrain({{-5, 3}, 100, 70}, unknown_ground);
    CHECK(terrain.compute_known_area().get_cell_count() == 1);
    terrain.set_ground({60, 10}, {});
    terrain.set_ground({26, 72}, off_map_ground);
    CHECK(terrain.compute_known_area() == Area{{26, 10}, 35, 63});
    CHECK(Terrain(terrain.get_area(), terrain.copy_cells(terrain.get_area())).compute_known_area() ==
          Area{{26, 10}, 35, 63});
}

TEST_CASE("cell 0 is two squares wide") {
    CHECK(compute_cell_extent(0, 1).from == -256);
    CHECK(compute_cell_extent(0, 1).to == 256);
    CHECK(compute_cell_extent(-2, 2).from == -768);
    CHECK(compute_cell_extent(-2, 2).to == -256);
    CHECK(compute_cell_extent(3, 2).get_length() == 512);
}

TEST_CASE("an anchor marks two cells before it and one after, and stays an anchor under another's strip") {
    Terrain terrain({{0, 0}, 8, 8});
    add_bridge(terrain, {3, 3}, true);
    add_bridge(terrain, {4, 3}, false);
    std::string row;
    std::string column;
    for (int index = 0; index < 8; ++index) {
        row += ".sA"[static_cast<int>(terrain.at(make_cell(index, 3)).bridge)];
        column += ".sA"[static_cast<int>(terrain.at(make_cell(3, index)).bridge)];
    }
    CHECK(row == "..sAAs..");
    CHECK(column == ".ssAs...");
}

TEST_CASE("the maximum level follows raised and lowered cells") {
    Terrain terrain({{-3, -3}, 40, 40}, {.level = 2});
    CHECK(terrain.get_max_level() == 2);
    terrain.set_ground({0, 0}, {.level = 9});
    terrain.set_ground({1, 0}, {.level = 7});
    terrain.set_ground({35, 35}, {.level = 5});
    CHECK(terrain.get_max_level() == 9);
    terrain.set_ground({0, 0}, {});
    CHECK(terrain.get_max_level() == 7);
    terrain.set_ground({1, 0}, {});
    CHECK(terrain.get_max_level() == 5);
}

}  // namespace leptoscope::westwood
