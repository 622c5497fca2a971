#include "core/westwood/files/ini.hpp"

#include "core/westwood/files/ini/syntax.hpp"
#include "core/westwood/files/values.hpp"
#include "tests/core/westwood/files/mod_helpers.hpp"
#include "tests/support/seeded_random.hpp"

namespace leptoscope::westwood {
namespace {

using namespace testing;
using namespace std::string_literals;

/// "[A]k=v|" for each entry.
std::string format_entries(std::string bytes) {
    DiagnosticList diagnostics;
    const File file{"a.ini", std::move(bytes)};
    const Result<Ini> ini = Ini::read(file, diagnostics);
    if (!ini) return ini.error().reason;
    std::string entries;
    for (const IniSection& section : ini->get_sections()) {
        for (const IniEntry& entry : section.get_entries())
            entries += format_text("[{}]{}={}|", section.name, entry.key, entry.value);
    }
    return entries;
}

TEST_CASE("INI lines are parsed as the games parse them") {
    const std::pair<std::string, std::string> rows[] = {
        {"[A]\nk=v", "[A]k=v|"},
        {" \t[A] junk ; note\r\n\x01 k \t=  two words \x1A", "[A]k=two words|"},
        {"[A]\nk=a=b;c", "[A]k=a=b|"},
        {"[A]\nk=\"a;b\"\n#j=1 // 2", "[A]k=\"a|[A]#j=1 // 2|"},
        {"[A;B]]\nk=v", "[A;B]k=v|"},
        {"[A]\n[B\nk=v", "[A]k=v|"},
        {"k=v\n[A]\nbare\n=v\nk=\nj=;v\n;i=v", ""},
        {"[A]\nk=1\nk=", "[A]k=1|"},
        {"[A]\nRa\rnge=1\r2\r\r\n", "[A]Range=12|"},
        {"[A]\nk=1\nK=2\n[a]\nk=3", "[A]k=1|[A]K=2|[a]k=3|"},
        {"[A]\nk=1\nj=2\nk=3", "[A]k=3|[A]j=2|"},
        {"[A]\nk=1\nj=2\n[B]\ni=0\n[A]\nk=3\n[A]\nh=4", "[A]k=3|[A]j=2|[A]h=4|[B]i=0|"},
        {"[A]\n+=x\n+=y", "[A]+=x|[A]+=y|"},
        {"\xEF\xBB\xBF[A]\nk=v", "[A]k=v|"},
        {"[A]\rk=v\r", "[A]k=v|"},
        {"[A]\nk=v ; caf\xE9\n"s + std::string(5000, '\0'), "[A]k=v|"},
    };
    for (const auto& [bytes, entries] : rows) CHECK(format_entries(bytes) == entries);
}

TEST_CASE("only the first 511 bytes of a line count") {
    const std::string longest_value(509, 'v');
    CHECK(format_entries("[A]\nk=" + longest_value + "\r\n") == "[A]k=" + longest_value + "|");
    CHECK(format_entries("[A]\nk=" + longest_value + "x=y\nj=1") == "[A]k=" + longest_value + "|[A]j=1|");
}

TEST_CASE("what the game would skip is reported with its line") {
    struct Case {
        std::string bytes;
        DiagnosticCode code;
        const char* expected;
    };
    const Case cases[] = {
        {"[A]\n\nk=1\nk=2", DiagnosticCode::repeated_key, "a.ini line 4: [A] repeats k: 2 here, 1 on line 3."},
        {"[A]\nk=1\n[A]\nj=2", DiagnosticCode::repeated_section, "line 3: [A] was already opened on line 1."},
        {"[A]\nk=1\n[A]\nk=2", DiagnosticCode::repeated_key, "line 4: [A] repeats k"},
        {"[A]\nPrimary=", DiagnosticCode::ignored_key, "line 2: Primary= has no value"},
        {"[A]\n\xA0Range=1", DiagnosticCode::ignored_key, "\"\u00A0Range\" starts or ends with a non-ASCII byte"},
        {"[A]\nRange 5", DiagnosticCode::ignored_line, "line 2: \"Range 5\" is ignored"},
        {"[A]\nk=" + std::string(510, 'v'), DiagnosticCode::ignored_line, "first 511 bytes"},
        {"[A]:[B]\nk=1", DiagnosticCode::missing_parent, "line 1: [A] inherits nothing: [B] has no keys"},
        {"[A]\nk=1\nk=1", DiagnosticCode::redundant_key, "line 3: [A] repeats k=1 from line 2."},
        {"\xEF\xBB\xBF[A]\nk=1", DiagnosticCode::line_format, "byte-order mark"},
    };
    for (const Case& row : cases) {
        DiagnosticList diagnostics;
        const File file{"a.ini", row.bytes};
        REQUIRE(Ini::read(file, diagnostics));
        CHECK(format_diagnostics(diagnostics, row.code) == ContainsText(row.expected));
    }
}

TEST_CASE("diagnostics past the limit for a code are counted but not retained") {
    File file{"a.ini", "[A]\n"};
    for (int line = 0; line < 25000; ++line) file.bytes += format_text("k={}\n", line);
    DiagnosticList diagnostics;
    REQUIRE(Ini::read(file, diagnostics));
    CHECK(diagnostics.get_retained(DiagnosticCode::repeated_key).size() == 20000);
    CHECK(diagnostics.count() == 24999);
}

TEST_CASE("UTF-16 and binary files are refused by name") {
    for (const std::string& bytes : {"\xFF\xFE[\0A\0]\0"s, "\xFE\xFF\0[\0A\0]"s, "[\0A\0]\0\n\0k\0=\0v\0"s}) {
        CHECK(format_entries(bytes) == ContainsText("a.ini is saved as UTF-16"));
    }
    SeededRandom random(1);
    std::string binary = "[A]\nk=v\n";
    while (binary.size() < 2000) binary += static_cast<char>(random.next_int(0, 255));
    CHECK(format_entries(binary) == ContainsText("a.ini is not a text file"));
}

TEST_CASE("a file may have 32 MB" * doctest::test_suite("limits")) {
    std::string bytes = "[A]\nk=v\n;";
    bytes.resize(32 << 20, '-');
    CHECK(format_entries(bytes) == "[A]k=v|");
    CHECK(format_entries(bytes + "-") == "a.ini is larger than the limit of 32 MB for one file.");
}

TEST_CASE("a file may have 4,000,000 sections and keys" * doctest::test_suite("limits")) {
    File file{"a.ini", "[A]\n"};
    for (int key = 1; key < 4'000'000; ++key) file.bytes += "k=v\n";
    DiagnosticList diagnostics;
    CHECK(scan_ini(file, IniSyntax::game).value().blocks.at(0).entries.size() == 3'999'999);
    file.bytes += "k=v";
    CHECK(get_error_reason(Ini::read(file, diagnostics)) ==
          "a.ini has more than the limit of 4,000,000 sections and keys.");
}

TEST_CASE("integers are decimal or hexadecimal, and end at the first non-digit") {
    const std::pair<const char*, ParsedValue<std::int32_t>> rows[] = {
        {"12", {12, true}},  {"-7", {-7, true}},  {"+7", {7, true}},          {"010", {10, true}},
        {"$1f", {31, true}}, {"1FH", {31, true}}, {"10h", {16, true}},        {"5.9", {5, false}},
        {"7x", {7, false}},  {"x", {0, false}},   {"0x10", {0, false}},       {"-2147483648", {INT32_MIN, true}},
        {"-", {0, false}},   {"1a", {1, false}},  {"4294967301", {5, false}},
    };
    for (const auto& [value, expected] : rows) CHECK_MESSAGE(parse_integer(value) == expected, value);
}

TEST_CASE("reals are single precision") {
    const std::pair<const char*, ParsedValue<double>> rows[] = {
        {"1.83", {1.83F, true}}, {".5", {0.5, true}},      {"-2.", {-2, true}},     {"50%", {0.5, true}},
        {"1e1", {10, true}},     {"5,75", {5, false}},     {"5 cells", {5, false}}, {"0x10", {0, false}},
        {"7e", {7, false}},      {"1.2.3", {1.2F, false}},
    };
    for (const auto& [value, expected] : rows) CHECK_MESSAGE(parse_real(value) == expected, value);
    for (const char* value : {"e", "inf", "nan", "-", ".", "%"}) CHECK_FALSE(parse_real(value));
}

TEST_CASE("names that share one hash are still told apart") {
    // The hash ignores bit 5, so all of these collide.
    std::vector<std::string> names;
    for (int number = 0; number < 200; ++number) {
        std::string& name = names.emplace_back();
        for (int bit = 0; bit < 8; ++bit) name += (number >> bit & 1) != 0 ? '[' : '{';
    }
    NameIndex index(LetterCase::ignored);
    for (const std::string& name : names) CHECK(index.insert(name).is_new);
    for (std::size_t number = 0; number < names.size(); ++number) CHECK(index.find(names[number]) == number);
    CHECK_FALSE(index.insert(names.back()).is_new);
    CHECK_FALSE(index.find("[[[[[[[["));  // Number 255.
}

TEST_CASE("a boolean is its first character") {
    for (const char* value : {"yes", "True", "1", "Yak"}) CHECK(parse_bool(value) == true);
    for (const char* value : {"no", "FALSE", "0", "01"}) CHECK(parse_bool(value) == false);
    for (const char* value : {"on", "off", "2"}) CHECK_FALSE(parse_bool(value).has_value());
}

}  // namespace
}  // namespace leptoscope::westwood
