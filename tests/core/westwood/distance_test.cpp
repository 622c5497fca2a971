#include "core/westwood/distance.hpp"

#include <doctest/doctest.h>

#include <bit>

#include "core/support/crc32.hpp"
#include "core/westwood/root.hpp"
#include "tests/support/vectors.hpp"

namespace leptoscope::westwood {
using testing::check_rows;
using testing::Row;

namespace {

int measure_distance(Game game, Position to, std::optional<Foundation> foundation = {}) {
    return compute_object_distance(game, {}, Body{to, foundation}).result.value;
}

}  // namespace

TEST_CASE("table: root") {
    check_rows("westwood/root.tsv", [](const Row& row) {
        const auto n = static_cast<std::uint64_t>(row.get_int64("n"));
        CHECK(std::bit_cast<std::uint32_t>(compute_root_as_single(n)) == row.get_int64("float_bits", 16));
        CHECK(compute_root(n) == row.get_int64("root"));
    });
}

TEST_CASE("table: retail root entries") {
    check_rows("westwood/root-table-retail.tsv",
               [](const Row& row) { CHECK(compute_root_table_entry(row["index"]) == row["entry"]); });
}

TEST_CASE("the whole root table has the published checksum") {
    std::uint32_t checksum = 0;
    for (int index = 0; index < root_table_size; ++index) {
        checksum = compute_crc32(std::bit_cast<std::array<std::uint8_t, 4>>(compute_root_table_entry(index)), checksum);
    }
    CHECK(checksum == 0x6f12f9f8);
}

TEST_CASE("compute_root equals the table's for every 14-bit pattern at every size") {
    int mismatch_count = 0;
    for (std::uint64_t pattern = 0; pattern < 16384; ++pattern) {
        for (int shift = 0; shift <= 50; ++shift) {
            const std::uint64_t n = ((pattern + 1) << shift) - 1;
            mismatch_count += compute_root(n) != static_cast<std::uint64_t>(compute_root_as_single(n)) ? 1 : 0;
        }
    }
    CHECK(mismatch_count == 0);
}

TEST_CASE("table: distance") {
    check_rows("westwood/distance.tsv", [](const Row& row) {
        const Position from{row["sx"], row["sy"], row["sz"]};
        Body target{{row["tx"], row["ty"], row["tz"]}};
        if (row.get_bool("building")) {
            target.foundation = {static_cast<std::uint8_t>(row["t_w"]), static_cast<std::uint8_t>(row["t_h"])};
            target.centre = get_foundation_centre(*target.foundation, target.centre);
        }
        CHECK(compute_distance(Measure::full, from, target).result.value == row["full"]);
        CHECK(compute_distance(Measure::planar, from, target).result.value == row["planar"]);
        CHECK(compute_planar_squared_distance(from, target) == row["planar_squared"]);
    });
}

TEST_CASE("255 leptons measure 254, and 256 measure 256") {
    for (const Game game : games) {
        CHECK(measure_distance(game, {255}) == 254);
        CHECK(measure_distance(game, {256}) == 256);
    }
}

TEST_CASE("no target is at distance 0") {
    for (const Game game : games)
        CHECK(compute_object_distance(game, {900, 900, 900}, std::nullopt).result == Leptons{0});
    CHECK(compute_planar_squared_distance({900, 900}, std::nullopt) == 0);
}

TEST_CASE("a building is nearer by 64 times the sum of its sides, but never nearer than 0") {
    for (const Game game : games) {
        CHECK(measure_distance(game, {1024}, Foundation{3, 2}) == 704);
        CHECK(measure_distance(game, {256}, Foundation{4, 4}) == 0);
    }
}

TEST_CASE("a target straight above is at distance 0 in YR, and at its height in TS and RA2") {
    CHECK(measure_distance(Game::yr, {0, 0, 512}) == 0);
    CHECK(measure_distance(Game::ts, {0, 0, 512}) == 512);
    CHECK(measure_distance(Game::ra2, {0, 0, 512}) == 512);
}

TEST_CASE("129 is the first length that measures short, and the error across a map is at most 6") {
    int first_inexact_length = 0;
    int max_error = 0;
    for (int length = 512 * 256; length > 0; --length) {
        const int error = length - measure_distance(Game::yr, {length});
        if (error > 0) first_inexact_length = length;
        max_error = std::max(max_error, error);
    }
    CHECK(first_inexact_length == 129);
    CHECK(max_error <= 6);
}

TEST_CASE("the sum of squares does not wrap, though the planar squared measure does") {
    CHECK(compute_squared_length({INT32_MIN, INT32_MIN, INT32_MIN}, Measure::full) == std::uint64_t{3} << 62);
    CHECK(measure_distance(Game::ts, {1 << 30}) == 1 << 30);
    CHECK(compute_planar_squared_distance({}, Body{{46340}}) == 2147395600);
    CHECK(compute_planar_squared_distance({}, Body{{46341}}) == -2147479015);
}

TEST_CASE("foundations are found by name in any case") {
    CHECK(find_foundation("3X3refinery") == Foundation{3, 3});
    CHECK(find_foundation("6x4") == Foundation{6, 4});
    CHECK(!find_foundation("5x4"));
}

}  // namespace leptoscope::westwood
