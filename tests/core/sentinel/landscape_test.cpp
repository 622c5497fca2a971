#include "core/sentinel/landscape.hpp"

#include <doctest/doctest.h>

#include <vector>

#include "core/support/crc32.hpp"
#include "tests/core/sentinel/recorded_worlds.hpp"

namespace leptoscope::sentinel {
namespace {

using testing::check_rows;
using testing::Row;

int get_shape_number(const Terrain& terrain, Tile tile) {
    return tile.is_on_map() ? static_cast<int>(terrain.get_shape(tile)) : 0;
}
int get_slot_below(const Object& object) { return object.below ? object.below->index : -1; }
TurnTiming get_turn_timing(const Object& object) {
    return is_watcher(object.kind) ? object.turn_timing : TurnTiming{0, 0};
}

std::uint32_t compute_terrain_crc(const Terrain& terrain) {
    std::array<std::uint8_t, 1024> bytes{};
    for (int z = 0; z < corners_per_side; ++z) {
        for (int x = 0; x < corners_per_side; ++x)
            bytes[32 * z + x] = 16 * terrain.get_level({x, z}) + get_shape_number(terrain, {x, z});
    }
    return compute_crc32(bytes);
}

std::uint32_t compute_objects_crc(const World& world) {
    std::vector<std::uint8_t> bytes;
    for (const Slot slot : world.list_slots()) {
        const Object& object = world[slot];
        for (const int value : {slot.index, static_cast<int>(object.kind), object.tile.x, object.tile.z, object.y.value,
                                object.y.value >> 8, int{object.facing.raw}, get_slot_below(object),
                                get_turn_timing(object).turn, get_turn_timing(object).delay}) {
            bytes.push_back(static_cast<std::uint8_t>(value));
        }
    }
    return compute_crc32(bytes);
}

TEST_CASE("every landscape has the game's terrain, objects, random state and secret code") {
    check_rows("sentinel/landscapes.tsv", [](const Row& row) {
        const auto [world, code, state] = generate_landscape(*LandscapeNumber::parse(row.get_text("landscape")));
        const auto slots = world.list_slots();
        CHECK(compute_terrain_crc(world.get_terrain()) == row.get_int64("terrain_crc", 16));
        CHECK(compute_objects_crc(world) == row.get_int64("objects_crc", 16));
        CHECK(std::ranges::count_if(slots, [&](Slot slot) { return is_watcher(world[slot].kind); }) == row["watchers"]);
        CHECK(std::ssize(slots) == row["objects"]);
        CHECK(state == row.get_int64("random_state", 16));
        CHECK(code == row.get_text("code"));
    });
}

TEST_CASE("corner heights and tile shapes match the game's, row by row") {
    check_rows("sentinel/terrain.tsv", [](const Row& row) {
        const Terrain terrain = generate_world(read_landscape_index(row)).get_terrain();
        std::string heights;
        std::string shapes;
        for (int x = 0; x < corners_per_side; ++x) {
            heights += format_hexadecimal(terrain.get_level({x, row["z"]}), 1);
            shapes += format_hexadecimal(get_shape_number(terrain, {x, row["z"]}), 1);
        }
        CHECK(heights == row.get_text("heights"));
        CHECK(shapes == row.get_text("shapes"));
    });
}

TEST_CASE("objects start where the game puts them") {
    check_rows("sentinel/objects.tsv", [](const Row& row) {
        const World world = generate_world(read_landscape_index(row));
        REQUIRE(world.contains_slot({row["slot"]}));
        const Object& object = world[{row["slot"]}];
        CHECK(static_cast<int>(object.kind) == row["kind"]);
        CHECK(object.tile == Tile{row["x"], row["z"]});
        CHECK(object.y.value == row["y"]);
        CHECK(object.facing.raw == row["facing"]);
        CHECK(get_slot_below(object) == row["below"]);
        CHECK(get_turn_timing(object) == TurnTiming{row["turn"], row["delay"]});
        CHECK(world.get_player_slot() == player_start_slot);
    });
}

TEST_CASE("a landscape number is read as people type it" * doctest::test_suite("limits")) {
    for (const char* input : {"42", "0042", " 0042 ", "042", "00042", "42\n"}) {
        CAPTURE(input);
        CHECK(LandscapeNumber::parse(input).value().get_value() == 0x42);
    }
    CHECK(LandscapeNumber::parse("dFfF").value().format_digits() == "DFFF");
    CHECK(LandscapeNumber::parse("0").value().format_digits() == "0000");
}

TEST_CASE("a bad landscape number is refused with the cause" * doctest::test_suite("limits")) {
    const auto has_parse_error = [](const char* input, const char* expected_text) {
        const auto number = LandscapeNumber::parse(input);
        return !number && number.error().reason.contains(expected_text);
    };
    for (const char* input : {"E000", "ffff"}) CHECK(has_parse_error(input, "never finishes"));
    for (const char* input : {"10000", "123456789abcdef0123"}) CHECK(has_parse_error(input, "at most four digits"));
    for (const char* input : {"", "  ", "-1", "4 2", "0x42", "4.2", "G"}) CHECK(has_parse_error(input, "such as 0042"));
}

TEST_CASE("landscape numbers wrap at both ends" * doctest::test_suite("limits")) {
    CHECK(LandscapeNumber::from_index(-1).format_digits() == "DFFF");
    CHECK(LandscapeNumber::from_index(0xE000).format_digits() == "0000");
}

}  // namespace
}  // namespace leptoscope::sentinel
