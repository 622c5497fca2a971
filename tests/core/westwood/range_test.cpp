#include "core/westwood/range.hpp"

#include <doctest/doctest.h>

#include "core/westwood/margin.hpp"
#include "core/westwood/rules_value.hpp"
#include "tests/core/westwood/range_fixtures.hpp"
#include "tests/support/vectors.hpp"

namespace leptoscope::westwood {
using testing::check_rows;
using testing::Row;

namespace {

constexpr Projectile arcing_projectile{.arcing = true};
constexpr Projectile elevation_projectile{.subject_to_elevation = true};

Combatant read_combatant(const Row& row, const std::string& prefix) {
    const Ground ground{.level = static_cast<std::uint8_t>(row[prefix + "_level"]),
                        .bridge = row.get_bool(prefix + "_bridge") ? Bridge::span : Bridge::none};
    const bool on_deck = row[prefix + "_bridge"] == 2;
    const int altitude = row[prefix + "z"] - 104 * ground.level - (on_deck ? 416 : 0);
    Combatant combatant = create_combatant(ground, {row[prefix + "x"], row[prefix + "y"]}, {altitude}, on_deck);
    if (prefix == "t" && row.get_bool("t_w"))
        combatant.foundation = {static_cast<std::uint8_t>(row["t_w"]), static_cast<std::uint8_t>(row["t_h"])};
    return combatant;
}

/// Reads the columns that the range and the extension tables share.
Gun read_gun(const Row& row, Game game) {
    const Projectile projectile{.arcing = row.get_bool("arcing"),
                                .floater = row.get_bool("floater"),
                                .subject_to_elevation = row.get_bool("elevation")};
    return {game,
            {row["gravity"], row["elev_increment"], static_cast<float>(row.get_double("elev_bonus")),
             static_cast<float>(row.get_double("elev_cap"))},
            {{row["range"]}, {row["min_range"]}, row.get_bool("cell_rf"), projectile},
            {.air_range_bonus = {row["air_bonus"]}}};
}

RangeCheck check_row(const Row& row) {
    Gun gun = read_gun(row, *find_game(row.get_text("game")));
    gun.weapon.projectile.anti_air = row.get_bool("aa");
    return check_range(gun, read_combatant(row, "s"), read_combatant(row, "t"), Terrain());
}

RangeCheck check_extension_row(const Row& row) {
    Gun gun = read_gun(row, Game::yr);
    gun.extensions = {row.get_bool("ares"), row.get_bool("phobos")};
    gun.rules.occupy_weapon_range = row["occupy_range"];
    gun.rules.bunker_weapon_range_bonus = row["bunker_bonus"];
    gun.rules.open_topped_range_bonus = row["open_topped_bonus"];
    gun.weapon.cylinder_rangefinding = row.get_bool("cylinder");
    gun.weapon.projectile.has_trajectory = row.get_bool("trajectory");
    if (row.get_text("own_gravity") != "-") gun.weapon.projectile.gravity = std::stof(row.get_text("own_gravity"));

    Mount& mount = gun.mount;
    mount.aircraft = row.get_bool("aircraft");
    mount.garrisoned = row.get_bool("garrison");
    mount.bunkered = row.get_bool("bunker_bonus");
    mount.open_topped = row.get_bool("open_topped");
    if (row.get_text("transport_bonus") != "-") mount.transport_range_bonus = row["transport_bonus"];
    mount.passenger_range_bonus = row["passenger_bonus"];
    mount.extra_range = {row["extra"]};
    for (const std::string& effect : testing::split_text(row.get_text("effects"), ';')) {
        const std::vector<std::string> values = testing::split_text(effect, ':');
        if (effect != "-") mount.range_modifiers.push_back({std::stof(values[0]), std::stof(values[1])});
    }
    Combatant attacker = read_combatant(row, "s");
    const auto side = static_cast<std::uint8_t>(row["garrison"]);
    if (mount.garrisoned) attacker.foundation = {side, side};
    return check_unobstructed_range(gun, attacker, read_combatant(row, "t"));
}

int get_max_reach(const Gun& gun, const FlatTerrainSetup& setup = {}) {
    return find_max_reach(gun, setup).value_or(Leptons{-1}).value;
}

Combatant create_flat_combatant(int x, int z = 0) { return create_combatant({}, {x, 128}, {z}, false); }

}  // namespace

TEST_CASE("table: range") {
    check_rows("westwood/range.tsv", [](const Row& row) {
        const RangeCheck check = check_row(row);
        CHECK(check.in_range() == row.get_bool("in_range"));
        CHECK(get_key(check.verdict) == row.get_text("reason"));
    });
}

TEST_CASE("table: retail range") {
    check_rows("westwood/range-retail-yr.tsv",
               [](const Row& row) { CHECK(check_row(row).in_range() == row.get_bool("in_range")); });
}

TEST_CASE("table: extensions") {
    check_rows("westwood/extensions.tsv", [](const Row& row) {
        const RangeCheck check = check_extension_row(row);
        CHECK(check.in_range() == row.get_bool("in_range"));
        CHECK(get_key(check.verdict) == row.get_text("reason"));
        // The routine stops before it computes a range in these two cases.
        CHECK(check.is_unlimited == (row["range_used"] == -512));
        if (!check.is_unlimited && check.verdict != Verdict::too_close)
            CHECK(check.reach.range.value == row["range_used"]);
    });
}

TEST_CASE("table: retail garrisons") {
    check_rows("westwood/extensions-retail.tsv",
               [](const Row& row) { CHECK(check_extension_row(row).in_range() == row.get_bool("in_range")); });
}

TEST_CASE("table: launch speed") {
    check_rows("westwood/launch-speed.tsv", [](const Row& row) {
        CHECK(compute_launch_speed({row["range"]}, compute_doubled_gravity(row["gravity"], row.get_bool("floater"))) ==
              row["speed"]);
    });
}

TEST_CASE("the maximum reaches for Range=5") {
    CHECK(get_max_reach(create_gun(Game::ts, 1280)) == 1196);
    CHECK(get_max_reach(create_gun(Game::ts, 1280, arcing_projectile)) == 1505);
    for (const Game game : {Game::ra2, Game::yr}) {
        CHECK(get_max_reach(create_gun(game, 1280)) == 1281);
        CHECK(get_max_reach(create_gun(game, 1280, arcing_projectile)) == 1281);
        CHECK(get_max_reach(create_gun(game, 1280, elevation_projectile), {.attacker_level = 4}) == 1894);
        CHECK(get_max_reach(create_gun(game, 1280, {.arcing = true, .subject_to_elevation = true}),
                            {.attacker_level = 4}) == 1793);
        CHECK(get_max_reach(create_gun(game, 1280), {.target_level = 4}) == 1211);
        CHECK(get_max_reach(create_gun(game, 1280, arcing_projectile), {.target_level = 4}) == 1006);
    }
}

TEST_CASE("a minimum range does not hide the maximum reach, unless it leaves no offset in range") {
    Gun gun = create_gun(Game::yr, 1280);
    gun.weapon.minimum_range = {1280};
    CHECK(get_max_reach(gun) == 1281);
    gun.weapon.minimum_range = {1281};
    CHECK(get_max_reach(gun) == -1);
    gun.weapon.range = unlimited_range;
    CHECK(find_max_reach(gun) == max_offset);
}

TEST_CASE(
    "in YR a garrison replaces the range and the air bonus, and a bunker and an open-topped transport add to it") {
    Gun gun = create_gun(Game::yr, 1000);
    gun.mount = {.air_range_bonus = {300}, .garrisoned = true};
    Combatant building = create_flat_combatant(128);
    building.foundation = {5, 3};
    CHECK(check_unobstructed_range(gun, building, create_flat_combatant(900, 600)).reach.range.value == 256 * 6);
    gun.mount = {.air_range_bonus = {300}, .bunkered = true, .open_topped = true};
    CHECK(
        check_unobstructed_range(gun, create_flat_combatant(128), create_flat_combatant(900, 600)).reach.range.value ==
        1000 + 300 + 512 + 512);
    gun.game = Game::ra2;
    CHECK(
        check_unobstructed_range(gun, create_flat_combatant(128), create_flat_combatant(900, 600)).reach.range.value ==
        1300);
}

TEST_CASE("a TS aircraft's distance limit ignores height even when it has landed") {
    Gun gun = create_gun(Game::ts, 1109, {.anti_air = true});
    CHECK(check_unobstructed_range(gun, create_flat_combatant(0), create_flat_combatant(1024, 600)).verdict ==
          Verdict::too_far);
    gun.mount.aircraft = true;
    CHECK(check_unobstructed_range(gun, create_flat_combatant(0), create_flat_combatant(1024, 600)).verdict ==
          Verdict::ok);
}

TEST_CASE("a bridge's anchor counts four levels higher for the elevation bonus and the cliff walk") {
    Terrain terrain({{0, 0}, 8, 8});
    add_bridge(terrain, {3, 3}, true);
    const Gun gun = create_gun(Game::yr, 2000, {.subject_to_elevation = true, .subject_to_cliffs = true});
    const auto check_shot = [&](Placement from, Placement to) {
        return check_range(gun, place_combatant(from, terrain), place_combatant(to, terrain), terrain);
    };
    CHECK(check_shot(place_in_cell(3, 3), place_in_cell(6, 3)).reach.drop == 4);
    CHECK(check_shot(place_in_cell(3, 2), place_in_cell(6, 2)).reach.drop == 0);
    CHECK(check_shot(place_in_cell(1, 3), place_in_cell(6, 3)).verdict == Verdict::cliff);
    CHECK(check_shot(place_in_cell(1, 2), place_in_cell(6, 2)).verdict == Verdict::ok);
}

TEST_CASE("an elevation increment of 0 crashes the game, but only where the bonus applies") {
    Gun gun = create_gun(Game::yr, 1280, elevation_projectile);
    gun.rules.elevation_increment = 0;
    CHECK(check_unobstructed_range(gun, create_flat_combatant(0), create_flat_combatant(500)).verdict ==
          Verdict::divides_by_zero);
    CHECK(check_unobstructed_range(gun, create_flat_combatant(0), create_flat_combatant(500, 500)).verdict ==
          Verdict::ok);
}

TEST_CASE("without gravity a TS shell reaches any distance") {
    Gun gun = create_gun(Game::ts, 256, arcing_projectile);
    gun.rules.gravity = 0;
    CHECK(find_max_reach(gun) == max_offset);
}

TEST_CASE("under extreme values a refusal for distance never has a positive margin") {
    constexpr std::array extremes{INT32_MIN, INT32_MIN + 1, -512, -1, 0, 1, 1280, INT32_MAX};
    testing::SeededRandom random(2);
    const auto pick_extreme = [&] { return extremes[random.next_int(0, 7)]; };
    const Terrain terrain({{0, 0}, 8, 8}, Ground{.level = 255});
    for (int trial = 0; trial < 3000; ++trial) {
        Gun gun = create_random_gun(random);
        gun.rules = {pick_extreme(), pick_extreme(), pick_extreme() * 1e28F, pick_extreme() * 1e28F,
                     pick_extreme(), pick_extreme(), pick_extreme()};
        gun.weapon.range = {pick_extreme()};
        gun.weapon.minimum_range = {pick_extreme()};
        gun.mount.air_range_bonus = {pick_extreme()};
        const auto create_extreme_combatant = [&] {
            return place_combatant({pick_extreme(), pick_extreme(), {pick_extreme()}, true, Foundation{255, 0}},
                                   terrain);
        };
        const RangeCheck check = check_range(gun, create_extreme_combatant(), create_extreme_combatant(), terrain);
        const std::optional<Leptons> margin = compute_margin(gun, check);
        if (margin && check.verdict == Verdict::too_far) CHECK(margin->value < 0);
    }
}

TEST_CASE("the margin is positive in range, and negative by the shortfall") {
    const auto compute_flat_margin = [](const Gun& gun, int x, int z = 0) {
        return compute_margin(gun,
                              check_unobstructed_range(gun, create_flat_combatant(0), create_flat_combatant(x, z)));
    };
    CHECK(compute_flat_margin(create_gun(Game::yr, 1280), 1024) == Leptons{256});
    CHECK(compute_flat_margin(create_gun(Game::ts, 1280), 1280) == Leptons{-85});
    // Speed 95 gives a run of 95 x 95 / 6 = 1504 leptons.
    CHECK(compute_flat_margin(create_gun(Game::ts, 1280, arcing_projectile), 1536) == Leptons{-32});
    CHECK(compute_flat_margin(create_gun(Game::ts, 1280), 256, 300) == Leptons{-45});
    CHECK(!compute_flat_margin(create_gun(Game::yr, 1280, arcing_projectile), 256, 1500));
    CHECK(!compute_flat_margin(create_gun(Game::yr, -512), 256));
}

TEST_CASE("find_min_reaching_range equals a linear search from 0") {
    testing::SeededRandom random(3);
    const Area area{{-2, -2}, 7, 7};
    for (int trial = 0; trial < 200; ++trial) {
        const Terrain terrain = create_rough_terrain(random, {area.origin, 16, 16});
        Gun gun = create_random_gun(random);
        const Combatant attacker = place_combatant(create_random_placement(random, area), terrain);
        const Combatant target = place_combatant(create_random_placement(random, area), terrain);
        const std::optional<Leptons> min_range = find_min_reaching_range(gun, attacker, target, terrain);
        constexpr int max_range = 6000;
        int& range = gun.weapon.range.value = 0;
        while (range < max_range && !check_range(gun, attacker, target, terrain).in_range()) ++range;
        CHECK(min_range.value_or(Leptons{max_range}).value == range);
    }
}

TEST_CASE("a length is written as the shortest Range= value that reads back as it") {
    CHECK(convert_to_leptons(1.5F).value == 384);
    CHECK(convert_to_leptons(1.83F).value == 468);
    CHECK(format_rules_value({468}) == "1.83");
    CHECK(format_rules_value({1280}) == "5");
    CHECK(format_rules_value({-512}) == "-2");
    int mismatch_count = 0;
    for (int length = -600; length < 9000; ++length) {
        mismatch_count += convert_to_leptons(std::stof(format_rules_value({length}))).value != length ? 1 : 0;
    }
    CHECK(mismatch_count == 0);
}

}  // namespace leptoscope::westwood
