#include "core/sentinel/gaze_heights.hpp"

#include <doctest/doctest.h>

#include "core/sentinel/visibility_explanation.hpp"
#include "tests/core/sentinel/recorded_worlds.hpp"
#include "tests/core/sentinel/reference_sweep.hpp"

namespace leptoscope::sentinel {
namespace {

using testing::Row;

TileSet read_visible_tiles(const Row& row) {
    const auto row_masks = testing::split_text(row.get_text("visible"), ' ');
    TileSet visible;
    for (const Tile tile : every_tile)
        visible[tile] = (std::stoul(row_masks.at(tile.z), nullptr, 16) >> tile.x & 1) != 0;
    return visible;
}

Visibility classify_visibility(const World& world, Tile from, int boulder_count, Tile to) {
    return explain_visibility(*create_placement(world, from, boulder_count), to).visibility;
}

TEST_CASE("the visible tiles and the gaze heights are those of the table") {
    BoulderMap heights;
    TileSet visible_from_lower;
    testing::check_rows("sentinel/gaze_heights.tsv", [&](const Row& row) {
        const World& world = get_recorded_world(row.get_text("scene"));
        const Tile from{row["x"], row["z"]};
        const int boulder_count = row["boulders"];
        const TileSet expected = read_visible_tiles(row);
        CHECK(get_stack_base(world, from).get_eye_height(boulder_count).value == row["eye"]);
        CHECK(compute_visible_tiles(world, from, boulder_count).value() == expected);

        // A viewer's rows count up from no boulders.
        if (boulder_count == 0) {
            heights = *gaze_heights(world, from);
            visible_from_lower = {};
        }
        int count = 0;
        int mismatch_count = 0;
        for (const Tile tile : every_tile) {
            count += expected[tile] ? 1 : 0;
            mismatch_count += (heights[tile] == boulder_count) != (expected[tile] && !visible_from_lower[tile]) ? 1 : 0;
            visible_from_lower[tile] |= expected[tile];
        }
        CHECK(count == row["tiles"]);
        CHECK(mismatch_count == 0);
    });
}

TEST_CASE("the sweep counts the table's hitting aims") {
    // A row takes seconds, so only a soak run checks the whole table.
    int index = 0;
    testing::read_rows("sentinel/gaze_heights.tsv", [&](const Row& row) {
        if (index++ * get_soak_factor() % 400 >= get_soak_factor()) return;
        const SweepResult sweep = sweep_all_aims(
            *create_placement(get_recorded_world(row.get_text("scene")), {row["x"], row["z"]}, row["boulders"]));
        CHECK(sweep.hit_count == row["hitting_aims"]);
        CHECK(sweep.visible == read_visible_tiles(row));
    });
}

TEST_CASE("0042: one boulder hits the tower's top from (20, 3), (21, 4), (30, 12) and five other tiles") {
    const World world = generate_world(0x42);
    REQUIRE(world[tower_start_slot].tile == Tile{21, 3});
    const BoulderMap boulder_map = *compute_vantage(world, {21, 3});
    std::array<int, max_boulder_count + 1> tiles_needing{};
    for (const Tile tile : every_tile) {
        if (boulder_map[tile]) ++tiles_needing[*boulder_map[tile]];
    }
    CHECK(tiles_needing[0] == 0);
    CHECK(tiles_needing[1] == 8);
    for (const Tile tile : {Tile{20, 3}, Tile{21, 4}, Tile{30, 12}}) CHECK(boulder_map[tile] == 1);
}

TEST_CASE("0000: (8, 16) vanishes from (8, 17) at five boulders because it lies below the lowest pitch") {
    const VisibilityExplanation explanation =
        explain_visibility(*create_placement(generate_world(0), {8, 17}, 5), {8, 16});
    CHECK(explanation.visibility == Visibility::below_lowest_pitch);
    CHECK(explanation.ray.aim == make_aim(32768, -11824));
    CHECK(explanation.march.get_tile() == Tile{8, 15});
}

TEST_CASE("0369: (29, 12) first sees the tower from 21 boulders") {
    const World world = generate_world(0x369);
    CHECK(compute_vantage(world, world[tower_start_slot].tile).value()[{29, 12}] == 21);
}

TEST_CASE("explain_visibility gives the reason for a hidden tile") {
    Terrain terrain(3);
    for (int x = 0; x < corners_per_side; ++x) {
        for (const int z : {10, 11}) REQUIRE(terrain.set_level({x, z}, 6));
    }
    const World world(terrain);
    CHECK(classify_visibility(world, {5, 5}, 0, {5, 8}) == Visibility::visible);
    CHECK(classify_visibility(world, {5, 5}, 0, {5, 5}) == Visibility::own_tile);
    CHECK(classify_visibility(world, {5, 5}, 0, {5, 9}) == Visibility::not_flat);
    CHECK(classify_visibility(world, {5, 5}, 0, {-1, 99}) == Visibility::not_flat);
    CHECK(classify_visibility(world, {5, 5}, 0, {5, 10}) == Visibility::above_the_eye);
    CHECK(classify_visibility(world, {5, 5}, 21, {5, 7}) == Visibility::below_lowest_pitch);
    const VisibilityExplanation explanation = explain_visibility(*create_placement(world, {5, 5}, 0), {5, 20});
    CHECK(explanation.visibility == Visibility::blocked);
    CHECK(explanation.march.outcome == RayOutcome::slope);
    CHECK(explanation.march.get_tile() == Tile{5, 9});
}

TEST_CASE("far across level ground, a tile can fall between two pitches") {
    // 41 tiles away, one step of pitch moves the landing by about three tiles.
    const HypotheticalPlacement placement = *create_placement(World(), {0, 0}, 0);
    int miss_count = 0;
    for (int step = 20; step < tiles_per_side; ++step) {
        const VisibilityExplanation explanation = explain_visibility(placement, {step, step});
        if (explanation.visibility == Visibility::visible) continue;
        CHECK(explanation.visibility == Visibility::between_aims);
        ++miss_count;
    }
    CHECK(miss_count > 0);
}

TEST_CASE("maps refuse a tile that no robot can stand on") {
    const World world = generate_world(0);
    CHECK_FALSE(gaze_heights(world, {0, 0}));
    CHECK_FALSE(gaze_heights(world, {-1, 40}));
    CHECK_FALSE(compute_visible_tiles(world, {8, 17}, 22));
    CHECK_FALSE(compute_vantage(world, {0, 0}));
}

}  // namespace
}  // namespace leptoscope::sentinel
