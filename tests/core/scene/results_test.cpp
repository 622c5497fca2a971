#include <doctest/doctest.h>

#include "core/scene/results/overlay.hpp"
#include "core/scene/results/table.hpp"
#include "core/support/number_input.hpp"
#include "tests/core/scene/scene_fixtures.hpp"

namespace leptoscope::testing {
namespace {

TEST_CASE("CSV quotes what it must, and a spreadsheet runs none of it") {
    const Table table{.header = {"name", "range"},
                      .rows = {{"=1+1", "-512"}, {"a,\"b\"", "-1.5"}, {" @x", "+cmd"}, {"-2+3", "坦克"}}};
    CHECK(format_csv(table) ==
          "\xEF\xBB\xBF"
          "name,range\r\n'=1+1,-512\r\n\"a,\"\"b\"\"\",-1.5\r\n' @x,'+cmd\r\n'-2+3,坦克\r\n");
}

TEST_CASE("CSV for European spreadsheets converts numbers and leaves names alone") {
    const Table table{.header = {"name", "range"},
                      .rows = {{"v1.5 gun", "5.75"}, {"a;b", "-0.5"}, {"007", "12"}, {"1E5", "1-2"}, {"1,5", "-"}}};
    CHECK(format_csv(table, {';', ','}).substr(3) ==
          "name;range\r\nv1.5 gun;5,75\r\n\"a;b\";-0,5\r\n'007;12\r\n'1E5;'1-2\r\n\"'1,5\";-\r\n");
    CHECK(format_csv({.header = {"5.75", "1"}}, {',', ','}).substr(3) == "\"5,75\",1\r\n");
}

TEST_CASE("a map's table has a row for each shaded tile, read at its centre") {
    const Overlay overlay{.columns = {"x", "y", "value"},
                          .legend = {{.values = {"near"}}, {.values = {"far"}}},
                          .first_x = -1,
                          .first_y = 4,
                          .width = 3,
                          .height = 1,
                          .samples_per_side = 2,
                          .samples = {2, 2, 1, 1, 1, 1, 2, 1, 1, 1, 1, 1},
                          .centre_samples = {1, 0, 2}};
    const std::vector<std::vector<std::string>> rows{{"-1", "4", "near"}, {"1", "4", "far"}};
    CHECK(build_overlay_table(overlay).rows == rows);
}

TEST_CASE("a typed number is parsed as people write it") {
    const auto parse = [](const char* input) { return parse_number_input("Range", input, {-100, 2000}, false); };
    for (const char* input : {"6.75", " 6.75 ", "+6.75", "6,75", "06.750"}) CHECK(require_value(parse(input)) == 6.75);
    CHECK(require_value(parse("−12")) == -12);
    CHECK(require_value(parse("0,875")) == 0.875);
    CHECK(get_error_reason(parse("1,280")).find("thousands or decimals") != std::string::npos);
    for (const char* input : {"", "-", "six", "6x", "nan", "0x10", "1.2.3", "2001"}) {
        CHECK(get_error_reason(parse(input)) == "Range must be a number from -100 to 2000.");
    }
    CHECK(get_error_reason(parse_number_input("ROT", "5.5", {0, 127}, true)) ==
          "ROT must be a whole number from 0 to 127.");
}

}  // namespace
}  // namespace leptoscope::testing
