#include <doctest/doctest.h>

#include "core/westwood/files/maps/lcw.hpp"
#include "core/westwood/files/maps/lzo.hpp"
#include "core/westwood/files/maps/pack.hpp"
#include "tests/core/westwood/files/map_writer.hpp"
#include "tests/support/seeded_random.hpp"

namespace leptoscope::westwood {
namespace {

using namespace testing;

std::string unpack_to_string(Unpacker unpack, const Bytes& packed, std::size_t size) {
    Bytes output(size);
    return unpack(packed, output) ? std::string(output.begin(), output.end()) : "damaged";
}

/// Also checks that no shorter stream, and no other size, is accepted.
void check_stream(Unpacker unpack, Bytes packed, const std::string& expected) {
    CHECK(unpack_to_string(unpack, packed, expected.size()) == expected);
    CHECK(unpack_to_string(unpack, packed, expected.size() + 1) == "damaged");
    CHECK(unpack_to_string(unpack, packed, expected.size() - 1) == "damaged");
    while (!packed.empty()) {
        packed.pop_back();
        CHECK(unpack_to_string(unpack, packed, expected.size()) == "damaged");
    }
}

TEST_CASE("LZO: literals and near matches") {
    check_stream(unpack_lzo, {19, 'a', 'b', 17, 0, 0}, "ab");
    check_stream(unpack_lzo, {1, 'a', 'b', 'c', 'd', 17, 0, 0}, "abcd");
    check_stream(unpack_lzo, {19, 'a', 'b', 0b0101, 0, 'c', 17, 0, 0}, "ababc");
    check_stream(unpack_lzo, {19, 'a', 'b', 0b100'001'10, 0, 'c', 'd', 17, 0, 0}, "abababacd");
    check_stream(unpack_lzo, {18, 'a', 34, 0, 0, 1, 'w', 'x', 'y', 'z', 17, 0, 0}, "aaaaawxyz");
    check_stream(unpack_lzo, {18, 'a', 32, 0, 2, 0, 0, 17, 0, 0}, std::string(1 + 2 + 31 + 255 + 2, 'a'));
    CHECK(unpack_to_string(unpack_lzo, {18, 'a', 34, 4, 0, 17, 0, 0}, 5) == "damaged");
}

TEST_CASE("LZO: far matches") {
    // "abc", and then enough dashes to put it at the given distance.
    const auto build_far_match = [](std::size_t distance, const Bytes& rest) {
        const std::size_t extra_length = distance - 4 - 33 - 1;
        Bytes packed{21, 'a', 'b', 'c', '-', 32};
        packed.insert(packed.end(), extra_length / 255, 0);
        packed.insert(packed.end(), {static_cast<std::uint8_t>(extra_length % 255 + 1), 0, 0});
        packed.insert(packed.end(), rest.begin(), rest.end());
        packed.insert(packed.end(), {17, 0, 0});
        return packed;
    };
    CHECK(
        unpack_to_string(unpack_lzo, build_far_match(2050, {1, 'w', 'x', 'y', 'z', 4, 1}), 2057).ends_with("-wxyzabc"));
    CHECK(unpack_to_string(unpack_lzo, build_far_match(16385, {17, 4, 0}), 16388).ends_with("-abc"));
    CHECK(unpack_to_string(unpack_lzo, build_far_match(32768, {25, 0, 0}), 32771).ends_with("-abc"));
}

TEST_CASE("LCW: every opcode") {
    check_stream(unpack_lcw, {130, 'a', 'b', 0x20, 2, 128}, "abababa");
    check_stream(unpack_lcw, {130, 'a', 'b', 193, 1, 0, 128}, "abbbbb");
    check_stream(unpack_lcw, {254, 3, 1, 'z', 128}, std::string(259, 'z'));
    check_stream(unpack_lcw, {131, 'a', 'b', 'c', 255, 5, 0, 1, 0, 128}, "abcbcbcb");
    check_stream(unpack_lcw, {129, 'a', 254, 0, 1, '-', 0x01, 1, 128}, "a" + std::string(256, '-') + "a--");
    CHECK(unpack_to_string(unpack_lcw, {129, 'a', 0, 2, 128}, 4) == "damaged");
    CHECK(unpack_to_string(unpack_lcw, {129, 'a', 0, 0, 128}, 4) == "damaged");
    CHECK(unpack_to_string(unpack_lcw, {129, 'a', 192, 1, 0, 128}, 4) == "damaged");
}

TEST_CASE("random blocks round-trip through both compressors") {
    SeededRandom random(4);
    for (int round = 0; round < 200; ++round) {
        std::string expected(random.next_int(1, 700), 'a');
        const int max_letter_index = random.next_int(0, 5);
        for (char& letter : expected) letter = static_cast<char>('a' + random.next_int(0, max_letter_index));
        const Bytes bytes(expected.begin(), expected.end());
        CHECK(unpack_to_string(unpack_lzo, pack_lzo(bytes), expected.size()) == expected);
        CHECK(unpack_to_string(unpack_lcw, pack_lcw(bytes), expected.size()) == expected);
    }
}

}  // namespace
}  // namespace leptoscope::westwood
