#include "core/sentinel/secret_codes.hpp"

#include <doctest/doctest.h>

#include "tests/core/sentinel/recorded_worlds.hpp"

namespace leptoscope::sentinel {
namespace {

TEST_CASE("every machine's secret code matches the table") {
    testing::check_rows("sentinel/platform_codes.tsv", [](const testing::Row& row) {
        const LandscapeNumber number = LandscapeNumber::from_index(read_landscape_index(row));
        CHECK(generate_landscape(number).random_state == row.get_int64("random_state", 16));
        CHECK(get_secret_codes(number) == std::array{row.get_text("bbc_c64"), row.get_text("cpc"),
                                                     row.get_text("spectrum"), row.get_text("pc_st"),
                                                     row.get_text("amiga")});
    });
}

}  // namespace
}  // namespace leptoscope::sentinel
