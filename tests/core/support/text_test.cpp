#include "core/support/text.hpp"

#include <doctest/doctest.h>

namespace leptoscope {
namespace {

TEST_CASE("format_text substitutes strings and integers, and not braces inside an argument") {
    CHECK(format_text("{} is {} away", "{}", -12) == "{} is -12 away");
    CHECK(format_byte_size(1) + ", " + format_byte_size(2048) + ", " + format_byte_size(3 << 19) ==
          "1 byte, 2 KB, 1.5 MB");
    CHECK(format_fixed(-0.0001, 2) == "0.00");
    CHECK(format_decimal(12.380, 3) == "12.38");
    CHECK(format_decimal(100, 0) == "100");
    CHECK(format_count(1, "lepton") + ", " + format_count(0, "lepton") == "1 lepton, 0 leptons");
}

}  // namespace
}  // namespace leptoscope
