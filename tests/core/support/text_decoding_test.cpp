#include "core/support/text_decoding.hpp"

#include <doctest/doctest.h>

namespace leptoscope {
namespace {

using namespace std::string_view_literals;

TEST_CASE("decode_text converts each encoding to UTF-8") {
    struct Row {
        std::string_view label;
        std::string_view bytes;
        std::string_view expected;
    };
    constexpr Row rows[] = {
        {"utf-8", "Танк", "Танк"},           {"windows-1252", "\x80 caf\xE9", "€ café"},
        {"windows-1250", "\xB3", "ł"},       {"windows-1251", "\xD2\xE0\xED\xEA", "Танк"},
        {"windows-1253", "\xE1", "α"},       {"windows-1254", "\xF0", "ğ"},
        {"gbk", "\xCC\xB9\xBF\xCB", "坦克"}, {"big5", "\xA4\xA4", "中"},
        {"shift_jis", "\x82\xA0", "あ"},     {"euc-kr", "\xB0\xA1", "가"},
        {"utf-16le", "A\0\x22\x04"sv, "AТ"}, {"utf-16le", "", ""},
    };
    for (const Row& row : rows) {
        CAPTURE(row.label);
        CHECK(decode_text(row.bytes, row.label) == row.expected);
    }
}

TEST_CASE("decode_text rejects invalid bytes and unknown labels") {
    CHECK_FALSE(decode_text("caf\xE9", "utf-8"));
    CHECK_FALSE(decode_text("\xCC", "gbk"));
    CHECK_FALSE(decode_text("plain", "klingon"));
}

}  // namespace
}  // namespace leptoscope
