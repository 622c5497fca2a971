// Fifteen quirks of the game, each as measured in an emulator. Landscape 0000 has the player on (8, 17).
#include <doctest/doctest.h>

#include "core/sentinel/gaze_heights.hpp"
#include "core/sentinel/watchers.hpp"
#include "tests/core/sentinel/recorded_worlds.hpp"

namespace leptoscope::sentinel {
namespace {

MarchResult march_gaze(const std::string& edits, int yaw, int pitch, Slot viewer = player_start_slot) {
    return march_ray(generate_edited_world(0, edits), {viewer, make_aim(yaw, pitch)});
}

std::string format_final_height(const MarchResult& march) {
    return format_fixed(march.last_sample.position.y.to_tiles(), 3);
}

TEST_CASE("quirk: irregular tiles are hollow, so a gaze can tunnel to a tile above the eye") {
    const World world = generate_world(0);
    const MarchResult tunnel = march_gaze(".", 19744, -272);
    CHECK(tunnel.hits_tile({22, 12}));
    CHECK(format_final_height(tunnel) == "5.506");
    CHECK(world.get_terrain().get_tile_level({22, 12}) == 6);
    CHECK(is_irregular(world.get_terrain().get_shape({21, 13})));
    CHECK(std::ranges::count(group_samples_by_tile(collect_samples(world, {player_start_slot, make_aim(19744, -272)})),
                             Tile{21, 13}, &TileCrossing::tile) == 1);
}

TEST_CASE("quirk: the viewer's own tile is soft for half a level") {
    CHECK(march_gaze(".", 25888, -11824).hits_tile({8, 16}));
    CHECK(format_final_height(march_gaze(".", 25888, -11824)) == "4.516");
    CHECK(march_gaze(".", 8192, -11824).outcome == RayOutcome::too_deep);
}

TEST_CASE("quirk: a level gaze cannot hit ground, but a watcher's head ray can") {
    CHECK(march_gaze(".", 19744, 0).outcome == RayOutcome::rising);
    CHECK(march_gaze(".", 19744, 0).get_tile() == Tile{22, 12});
    CHECK(march_ray(generate_world(0), {player_start_slot, make_aim(19744, 0), true}).hits_tile({22, 12}));
}

TEST_CASE("quirk: a boulder can be hit from below") {
    CHECK(march_gaze(".", 0, 2048).outcome == RayOutcome::left_map);
    CHECK(march_gaze("+3,8,19", 0, 2048).hits_tile({8, 19}));
}

TEST_CASE("quirk: only the top boulder of a stack is a target") {
    CHECK(march_gaze("+3,8,19 +3,8,19", 0, 2048).outcome == RayOutcome::too_deep);
    CHECK(march_gaze("+3,8,19 +3,8,19", 0, 4608).hits_tile({8, 19}));
}

TEST_CASE("quirk: the ground round a boulder is dead") {
    CHECK(march_gaze(".", 32768, -1936).hits_tile({8, 12}));
    CHECK(march_gaze("+3,8,12", 32768, -1936).outcome == RayOutcome::rim);
    CHECK(march_gaze("+3,8,12", 32768, -1936).step_count == march_gaze(".", 32768, -1936).step_count);
    CHECK(march_gaze("+3,8,12", 32768, -1360).hits_tile({8, 12}));
}

TEST_CASE("quirk: only the top sixteenth of a tower's side counts") {
    const MarchResult high = march_gaze("+3,12,2 +0,12,2", 0, -2624, {44});
    const MarchResult low = march_gaze("+3,12,2 +0,12,2", 0, -2880, {44});
    CHECK(high.hits_tile({12, 4}));
    CHECK(format_final_height(high) == "8.955");
    CHECK(low.outcome == RayOutcome::too_deep);
    CHECK(format_final_height(low) == "8.915");
}

TEST_CASE("quirk: a tree never blocks a gaze, yet it stops a watcher choosing the robot behind it") {
    const World world = generate_edited_world(0, "+0,12,25");
    const VisibilityCheck check = check_visibility(world, {sentinel_start_slot, {45}, Facing{0}});
    CHECK(check.get_exposure_bits() == 3);
    CHECK(check.get_screening_tree() == world.get_top_slot({12, 24}));
    CHECK_FALSE(choose_robot(world, sentinel_start_slot, Facing{0}));
}

TEST_CASE("quirk: reaching the target's tile is seeing the target") {
    const VisibilityCheck check =
        check_visibility(generate_world(0), {player_start_slot, sentinel_start_slot, Facing{115}});
    CHECK(check.foot->march.outcome == RayOutcome::too_deep);
    CHECK(check.foot->march.last_sample.surface.object == tower_start_slot);
    CHECK(check.get_exposure() == Exposure::full);
}

TEST_CASE("quirk: two rays make three degrees of exposure") {
    const VisibilityCheck check =
        check_visibility(generate_edited_world(0, "+0,12,14"), {sentinel_start_slot, {45}, Facing{0}});
    CHECK(check.foot->march.get_tile() == Tile{12, 12});
    CHECK(check.get_exposure() == Exposure::partial);
}

TEST_CASE("quirk: a leftover bit can decide who is seen") {
    const World world = generate_edited_world(3, "+0,23,24");
    const VisibilityCheck clear = check_visibility(world, {sentinel_start_slot, {50}, Facing{30}, watcher_arc, false});
    const VisibilityCheck set = check_visibility(world, {sentinel_start_slot, {50}, Facing{30}, watcher_arc, true});
    CHECK(clear.head->ray.aim.pitch.to_signed() == -1874);
    CHECK(clear.get_exposure() == Exposure::partial);
    CHECK(set.head->ray.aim.pitch.to_signed() == -1884);
    CHECK(set.get_exposure() == Exposure::hidden);
}

TEST_CASE("quirk: the sign leaks into the magnitude") {
    CHECK(compute_step_vector(make_aim(1024, -576)) == Step{401, -226, 4069});
    CHECK(compute_step_vector(make_aim(33792, -576)) == Step{-401, -226, -4070});
}

TEST_CASE("quirk: the sine is a sawtooth") {
    CHECK(compute_sine({9781}).magnitude == 52698);
    CHECK(compute_sine({9782}).magnitude == 52442);
}

TEST_CASE("quirk: the sky has a ceiling, and the sights tip past the vertical") {
    const MarchResult upwards = march_gaze(".", 0, 16384);
    CHECK(upwards.outcome == RayOutcome::too_deep);
    CHECK(upwards.step_count == 2035);
    CHECK(upwards.last_sample.position.y.get_high_byte() == 133);
    CHECK(march_gaze(".", 0, 16832).get_tile() == Tile{8, 12});
}

TEST_CASE("quirk: climbing can hide a tile") {
    const World world = generate_world(0);
    for (int boulder_count = 0; boulder_count <= max_boulder_count; ++boulder_count) {
        CHECK(compute_visible_tiles(world, {8, 17}, boulder_count).value()[{8, 16}] == (boulder_count <= 4));
    }
}

}  // namespace
}  // namespace leptoscope::sentinel
