#include "core/westwood/facing.hpp"

#include <doctest/doctest.h>

#include <cmath>

#include "core/westwood/direction.hpp"
#include "core/westwood/turner.hpp"
#include "tests/support/seeded_random.hpp"
#include "tests/support/vectors.hpp"

namespace leptoscope::westwood {
using testing::check_rows;
using testing::Row;

namespace {

Turner start_turn(int rot, int from, int goal) {
    Turner turner = Turner::create_at_rest(wrap_facing(from));
    turner.set_rot(rot);
    turner.set_goal(wrap_facing(goal), 0);
    return turner;
}

void check_turns(std::string_view table) {
    Turner turner;
    check_rows(table, [&](const Row& row) {
        const std::string& operation = row.get_text("op");
        const Facing facing = wrap_facing(row["value"]);
        const Tick now = row["tick"];
        if (operation == "new") turner = Turner::create_at_rest(facing);
        if (operation == "rot") turner.set_rot(row["value"]);
        if (operation == "aim") turner.set_goal(facing, now);
        if (operation == "snap") turner.set_facing(facing, now);
        if (row.get_text("facing") != "-") CHECK(turner.read_facing(now).raw == row["facing"]);
        if (row.get_text("turning") != "-") CHECK(turner.is_turning(now) == row.get_bool("turning"));
    });
}

}  // namespace

TEST_CASE("table: facing views") {
    check_rows("westwood/facing-views.tsv", [](const Row& row) {
        const Facing facing = wrap_facing(row["facing"]);
        CHECK(convert_to_direction(facing, Compass::of_8) == row["dir8"]);
        CHECK(convert_to_direction(facing, Compass::of_32) == row["dir32"]);
        CHECK(convert_to_direction(facing, Compass::of_256) == row["dir256"]);
    });
}

TEST_CASE("convert_to_direction rounds to the nearer direction, and convert_to_facing only shifts") {
    CHECK(convert_to_direction({4095}, Compass::of_8) == 0);
    CHECK(convert_to_direction({4096}, Compass::of_8) == 1);
    CHECK(convert_to_direction({65535}, Compass::of_256) == 0);
    CHECK(convert_to_facing(1, Compass::of_8).raw == 8192);
    CHECK(convert_to_facing(255, Compass::of_256).raw == 65280);
    CHECK(get_sector_start(0, Compass::of_32).raw == 64512);
}

TEST_CASE("a full turn is 65536 units, and a facing wraps") {
    CHECK(wrap_facing(65536 + 7).raw == 7);
    CHECK(convert_to_degrees(16384) == 90);
}

TEST_CASE("table: arctangent") {
    check_rows("westwood/atan-table.tsv",
               [](const Row& row) { CHECK(compute_arctangent_table_entry(row["index"]) == row["angle_q29"]); });
}

TEST_CASE("table: direction") {
    check_rows("westwood/direction.tsv",
               [](const Row& row) { CHECK(compute_direction({row["dx"], row["dy"]}).facing.raw == row["facing"]); });
}

TEST_CASE("the engine's direction is within 257 units of the true bearing, at any distance") {
    testing::SeededRandom random(1);
    for (int trial = 0; trial < 500; ++trial) {
        const int max_offset = trial % 2 == 0 ? 3000 : INT32_MAX;
        const Offset offset{random.next_int(-max_offset - 1, max_offset), random.next_int(-max_offset - 1, max_offset)};
        const Facing expected = wrap_facing(std::lround(compute_true_bearing_degrees(offset) / 360 * 65536));
        CHECK(std::abs(compute_arc(expected, compute_direction(offset).facing)) <= 257);
    }
}

TEST_CASE("table: turns") { check_turns("westwood/turns.tsv"); }
TEST_CASE("table: retail turns") { check_turns("westwood/turns-retail-yr.tsv"); }

TEST_CASE("ROT 5 takes 6, 12 and 25 ticks through 45, 90 and 180 degrees") {
    CHECK(start_turn(5, 0, 8192).end == 6);
    CHECK(start_turn(5, 0, 16384).end == 12);
    CHECK(start_turn(5, 0, 32768).end == 25);
    CHECK(start_turn(5, 0, 1279).end == 0);
}

TEST_CASE("a turn takes the shorter arc, and an exact half turn anticlockwise") {
    CHECK(start_turn(5, 57344, 8192).read_facing(6).raw == 2);
    CHECK(start_turn(5, 16384, 49152).read_facing(0).raw == 16366);
}

TEST_CASE("the rate is ROT times 256, with ROT capped at 127") {
    CHECK(compute_turn_rate(5) == 1280);
    CHECK(compute_turn_rate(128) == 32512);
    CHECK(compute_turn_rate(INT32_MAX) == 32512);
    CHECK(compute_turn_rate(-251) == 1280);
    CHECK(compute_turn_rate(INT32_MIN) == 0);
}

}  // namespace leptoscope::westwood
