#include "core/sentinel/game/route_table.hpp"

#include <doctest/doctest.h>

#include "tests/core/sentinel/game/recorded_games.hpp"
#include "tests/support/results.hpp"

namespace leptoscope::sentinel {
namespace {

TEST_CASE("a route table is written as it was read") {
    const std::string text = read_vector_file("play-route-won.tsv");
    CHECK(format_route_table(testing::require_value(parse_route_table(text))) == text);
}

TEST_CASE("a route table is read as editors, spreadsheets and people save it") {
    const RouteTable expected{LandscapeNumber::from_index(0x42),
                              {{{0}, Action::boulder, 34816, -1776}, {{200}, Action::uturn}}};
    for (const char* text : {
             "0042\n0\tboulder\t34816\t-1776\n200\tuturn\t0\t0",
             "\xEF\xBB\xBF# A comment, with a comma\r\n\r\n0042\r\n0\tboulder\t34816\t-1776\r\n200\tuturn\t0\t0\r\n",
             "0042\r0\tboulder\t34816\t-1776\r200\tuturn\t0\t0\r",
             "42\t\t\t\n0\tboulder\t34816\t-1776\n\t\t\t\n200\tuturn\t\t\n",
             "42,,,\nframe,action,yaw,pitch\n0,boulder,34816,-1776\n200,uturn,0,0\n",
             "\"0042\";;;\n\"0\";\"boulder\";\"34816\";\"-1776\"\n200;uturn;0;0\n",
             "0042\n0.0\tboulder\t34816.0\t\u22121776\n200.0\tuturn\t0.0\t0.0\n",
             "  0042 \n  0   Boulder  +34816  -1776\n200 UTURN\n",
         }) {
        CAPTURE(text);
        CHECK(testing::require_value(parse_route_table(text)) == expected);
    }
}

TEST_CASE("a bad route table is refused by line and field" * doctest::test_suite("limits")) {
    const std::pair<const char*, const char*> rows[] = {
        {"# nothing\n", "The route table is empty"},
        {"0\tboulder\t0\t0\n", "Line 1: landscape"},
        {"E000\n", "Line 1: landscape"},
        {"0000\n5\tuturn\t0\t0\n", "Line 2: frame must be 0"},
        {"0000\n0\twait\t0\t0\n", "Line 2: action must not be wait"},
        {"0000\n\n0\tjump\t0\t0\n", "Line 3: action must be tree"},
        {"0000\n0\ttree\t1.5\t0\n", "Line 2: yaw must be a whole number"},
        {"0000\n0\ttree\t\t0\n", "Line 2: yaw must be a whole number"},
        {"0000\n0\ttree\t34,816\t0\n", "Line 2: yaw must be a whole number"},
        {"0000\n0\ttree\t0\t99999999999\n", "Line 2: pitch must be a whole number"},
        {"0000\n0\ttree\t0\n", "Line 2: pitch is missing"},
        {"0000\n0\ttree\t0\t0\t0\n", "Line 2: a step must have the 4 fields"},
        {"0000\r\n0 uturn\r\n9 uturn\r\n8 uturn\r\n", "Line 4: frame must be between 9"},
        {"0000\n0 uturn\n1000001 uturn\n", "Line 3: frame must be a whole number between 0 and 1000000"},
    };
    for (const auto& [text, expected_prefix] : rows) {
        const std::string reason = testing::get_error_reason(parse_route_table(text));
        CAPTURE(reason);
        CHECK(reason.starts_with(expected_prefix));
    }
    CHECK(
        testing::get_error_reason(parse_route_table(std::string(max_route_table_bytes + 1, '\n'))).contains("at most"));
    CHECK(testing::get_error_reason(parse_route_table(std::string("0\0\n\0", 4))).contains("UTF-16"));
    std::string long_table = "0000\n";
    for (std::size_t index = 0; index <= max_route_step_count; ++index) long_table += "0 uturn\n";
    CHECK(testing::get_error_reason(parse_route_table(long_table)) == "Line 10002: a route has at most 10000 steps.");
}

}  // namespace
}  // namespace leptoscope::sentinel
