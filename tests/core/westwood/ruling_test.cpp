#include "core/westwood/ruling.hpp"

#include <doctest/doctest.h>

#include "tests/core/westwood/range_fixtures.hpp"

namespace leptoscope::westwood {
namespace {

/// Flat, except that cell (`x`, 1) has `ground`.
Terrain create_terrain_with(int x, Ground ground) {
    Terrain terrain({{0, 0}, 16, 16});
    terrain.set_ground(make_cell(x, 1), ground);
    return terrain;
}

/// For a shot along row 1; by default over 1024 leptons.
Uncertainties find_uncertainties(const Gun& gun, const Terrain& terrain,
                                 const Placement& target = place_in_cell(5, 1)) {
    return rule_on(gun, place_in_cell(1, 1), target, terrain).uncertainties;
}

}  // namespace

TEST_CASE("an uncertain slope is an uncertainty only where some ramp changes the verdict") {
    // Its centre is 0, 52 or 104 up, which makes the distance 1024, 1025 or 1029.
    const Terrain terrain = create_terrain_with(5, {.ramp = Ramp::uncertain});
    CHECK(find_uncertainties(create_gun(Game::yr, 1023), terrain) == Uncertainties{});
    CHECK(find_uncertainties(create_gun(Game::yr, 1024), terrain) == Uncertainties{.slope = true});
    CHECK(find_uncertainties(create_gun(Game::yr, 1028), terrain) == Uncertainties{.slope = true});
    CHECK(find_uncertainties(create_gun(Game::yr, 1029), terrain) == Uncertainties{});
}

TEST_CASE("two objects in one uncertain cell share its ramp") {
    CHECK(find_uncertainties(create_gun(Game::yr, 10), create_terrain_with(1, {.ramp = Ramp::uncertain}),
                             place_in_cell(1, 1)) == Uncertainties{});
}

TEST_CASE("an unknown foundation is an uncertainty only where some foundation changes the verdict") {
    Placement building = place_in_cell(5, 1);
    building.foundation = Foundation{};
    building.foundation_unknown = true;
    CHECK(find_uncertainties(create_gun(Game::yr, 500), create_terrain_with(0, {}), building) == Uncertainties{});
    CHECK(find_uncertainties(create_gun(Game::yr, 900), create_terrain_with(0, {}), building) ==
          Uncertainties{.foundation = true});
    CHECK(find_uncertainties(create_gun(Game::yr, 1500), create_terrain_with(0, {}), building) == Uncertainties{});
}

TEST_CASE("a foundation that would overhang the map is not among the possible ones") {
    Placement building = place_in_cell(14, 1);
    building.foundation = Foundation{};
    building.foundation_unknown = true;
    CHECK(find_uncertainties(create_gun(Game::yr, 500), create_terrain_with(0, {}), building) == Uncertainties{});
}

TEST_CASE("an unknown overlay is an uncertainty only for a shot that is otherwise in range and crosses it") {
    constexpr Projectile wall_projectile{.subject_to_walls = true};
    const Terrain walled = create_terrain_with(3, {.has_unknown_overlay = true});
    CHECK(find_uncertainties(create_gun(Game::yr, 1280, wall_projectile), walled) == Uncertainties{.walls = true});
    CHECK(find_uncertainties(create_gun(Game::yr, 1000, wall_projectile), walled) == Uncertainties{});
    CHECK(find_uncertainties(create_gun(Game::ts, 1280, wall_projectile), walled) == Uncertainties{});
    CHECK(find_uncertainties(create_gun(Game::yr, 1280, {.subject_to_cliffs = true}), walled) == Uncertainties{});
    CHECK(find_uncertainties(create_gun(Game::yr, 1280, wall_projectile),
                             create_terrain_with(7, {.has_unknown_overlay = true})) == Uncertainties{});
}

TEST_CASE("unknown ground gives no verdict if either stands on it or the walk reads it") {
    constexpr Uncertainties unknown{.unknown_ground = true};
    CHECK(find_uncertainties(create_gun(Game::yr, 10), create_terrain_with(5, unknown_ground)) == unknown);
    CHECK(find_uncertainties(create_gun(Game::yr, 1280), create_terrain_with(1, unknown_ground)) == unknown);
    CHECK(find_uncertainties(create_gun(Game::yr, 1280), create_terrain_with(3, unknown_ground)) == Uncertainties{});
    Terrain terrain = create_terrain_with(3, unknown_ground);
    terrain.set_ground({4, 1}, {.level = 4});
    CHECK(find_uncertainties(create_gun(Game::yr, 1280, {.subject_to_cliffs = true}), terrain) == unknown);
}

TEST_CASE("a low flyer is an uncertainty in RA2, where the altitude for being airborne is not known") {
    Gun gun = create_gun(Game::ra2, 900);
    gun.mount.air_range_bonus = {512};
    CHECK(find_uncertainties(gun, create_terrain_with(0, {}), place_in_cell(5, 1, 220)) ==
          Uncertainties{.flight = true});
    CHECK(find_uncertainties(gun, create_terrain_with(0, {}), place_in_cell(5, 1, 500)) == Uncertainties{});
    gun.game = Game::yr;
    CHECK(find_uncertainties(gun, create_terrain_with(0, {}), place_in_cell(5, 1, 220)) == Uncertainties{});
}

TEST_CASE("a homing shell in TS depends on its speed, unless another rule refuses it") {
    Gun gun = create_gun(Game::ts, 100, {.arcing = true, .homing = true});
    CHECK(find_uncertainties(gun, create_terrain_with(0, {})) == Uncertainties{.shell_speed = true});
    gun.weapon.minimum_range = {2000};
    CHECK(find_uncertainties(gun, create_terrain_with(0, {})) == Uncertainties{});
}

}  // namespace leptoscope::westwood
