#include "core/support/utf8.hpp"

#include <doctest/doctest.h>

namespace leptoscope {
namespace {

TEST_CASE("UTF-8 is kept, and any other byte is read as Latin-1") {
    for (const char* valid : {"", "plain", "é", "Танк", "戦車", "\U0010FFFF"}) CHECK(sanitize_utf8(valid) == valid);
    CHECK(sanitize_utf8("caf\xE9!") == "café!");
    CHECK(sanitize_utf8("\xC0\xAF") == "À¯");            // overlong
    CHECK(sanitize_utf8("\xED\xA1\xA1") == "í¡¡");       // a surrogate
    CHECK(sanitize_utf8("\xF4\xA1\xA1\xA1") == "ô¡¡¡");  // past the last character
    CHECK(sanitize_utf8("\xE6\xA1") == "æ¡");            // cut off
    CHECK(sanitize_utf8("\xFF\xC3\xA9") == "ÿé");
}

}  // namespace
}  // namespace leptoscope
