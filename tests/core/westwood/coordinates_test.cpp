#include "core/westwood/coordinates.hpp"

#include <doctest/doctest.h>

#include "core/westwood/ground.hpp"
#include "core/westwood/projection.hpp"
#include "tests/support/vectors.hpp"

namespace leptoscope::westwood {
using testing::check_rows;
using testing::Row;

TEST_CASE("table: cells") {
    check_rows("westwood/cells.tsv", [](const Row& row) {
        const Cell cell = convert_to_cell({row["lepton"], row["lepton"]});
        CHECK(cell == make_cell(row["cell"], row["cell"]));
        CHECK(get_cell_centre(cell) == Position{row["centre"], row["centre"], 0});
    });
}

TEST_CASE("255 is in cell 0, 256 in cell 1, -1 in cell 0, and -256 and -257 in cell -1") {
    CHECK(convert_to_cell({255, 256}) == Cell{0, 1});
    CHECK(convert_to_cell({-1, -256}) == Cell{0, -1});
    CHECK(convert_to_cell({-257, 0}) == Cell{-1, 0});
}

TEST_CASE("cell -12 converts to lepton -2944, which converts to cell -11") {
    CHECK(get_cell_centre(Cell{-12, 0}) == Position{-2944, 128, 0});
    CHECK(convert_to_cell({-2944, 128}) == Cell{-11, 0});
}

TEST_CASE("table: ground") {
    check_rows("westwood/ground.tsv", [](const Row& row) {
        const Ground ground{static_cast<std::uint8_t>(row["level"]), static_cast<Ramp>(row["ramp"])};
        CHECK(compute_ground_height(ground, {row["x"], row["y"]}) == row["z"]);
    });
}

TEST_CASE("the centre of ramp 1 on level 2 is at 260") {
    CHECK(compute_ground_height({2, Ramp{1}}, {128, 128}) == 260);
}

TEST_CASE("table: projection") {
    check_rows("westwood/projection.tsv", [](const Row& row) {
        CHECK(project_position(*find_game(row.get_text("game")), {row["x"], row["y"], row["z"]}) ==
              Pixel{row["px"], row["py"]});
    });
}

TEST_CASE("table: unprojection") {
    check_rows("westwood/unprojection.tsv", [](const Row& row) {
        CHECK(unproject_pixel(*find_game(row.get_text("game")), {row["px"], row["py"]}) ==
              Position{row["x"], row["y"], 0});
    });
}

TEST_CASE("each of the levels 0 to 14 raises a point by 12 pixels in TS and by 15 in RA2 and YR") {
    for (const Game game : games) {
        const int pixels_per_level = game == Game::ts ? 12 : 15;
        for (int level = 0; level <= 14; ++level)
            CHECK(project_position(game, {0, 0, 104 * level}).y == -pixels_per_level * level);
        CHECK(get_renderer_scale(game).pixels_per_z * 104 == doctest::Approx(pixels_per_level));
    }
}

TEST_CASE("the centre of every cell of the largest map is in the same cell after projection and unprojection") {
    int mismatch_count = 0;
    for (const Game game : {Game::ts, Game::yr}) {
        for (int index = 0; index < 512 * 512; ++index) {
            const Cell cell = make_cell(index % 512, index / 512);
            mismatch_count +=
                convert_to_cell(unproject_pixel(game, project_position(game, get_cell_centre(cell)))) != cell ? 1 : 0;
        }
    }
    CHECK(mismatch_count == 0);
}

TEST_CASE("differences of 32-bit coordinates wrap") {
    CHECK(Position{INT32_MAX, INT32_MIN} - Position{-1, 1} == Offset{INT32_MIN, INT32_MAX});
    CHECK(convert_to_cell({INT32_MAX, INT32_MIN}) == Cell{-1, 0});
    CHECK(project_position(Game::yr, {INT32_MAX, INT32_MAX, 0}).x == 0);
}

}  // namespace leptoscope::westwood
