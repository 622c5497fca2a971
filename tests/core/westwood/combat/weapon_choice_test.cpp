#include <doctest/doctest.h>

#include "tests/core/westwood/combat/combat_fixtures.hpp"

namespace leptoscope::westwood {
namespace {

constexpr Leptons flight_altitude{500};

void set_numbered_weapons(TypeProfile& type, int count) {
    type.rules.turret_count = 1;
    type.rules.weapon_count = count;
    type.weapons.clear();
    for (int number = 1; number <= count; ++number)
        type.weapons.push_back({format_text("Weapon{}", number), format_text("W{}", number), {.range = {1280}}});
}

}  // namespace

TEST_CASE_FIXTURE(ShotFixture, "in RA2 and YR the choice ignores range, and a refusal does not fall back") {
    get_primary().range = {256};
    CHECK(format_verdict() == "A too_far");
    target.placement.altitude = flight_altitude;
    CHECK(format_verdict() == "A not_aa");
    CHECK(evaluate().in_range == false);
}

TEST_CASE_FIXTURE(ShotFixture, "a gate refuses a target that is in range, and the range is still given") {
    target.placement.altitude = flight_altitude;
    const ShotEvaluation evaluation = evaluate();
    CHECK(evaluation.can_fire == false);
    CHECK(evaluation.in_range == true);
    CHECK(format_gate(evaluation.gate, evaluation.weapon_name, type, target_type) == "A has no AA");
}

TEST_CASE_FIXTURE(ShotFixture,
                  "an air target gets the secondary if it has AA; with Phobos, only if the primary lacks it") {
    target.placement.altitude = flight_altitude;
    get_primary().projectile.anti_air = get_secondary().projectile.anti_air = true;
    CHECK(format_verdict() == "B ok");
    environment.extensions.phobos = true;
    CHECK(format_verdict() == "A ok");
    get_primary().projectile.anti_air = false;
    CHECK(format_verdict() == "B ok");
    get_secondary().never_use = true;
    CHECK(format_verdict() == "A not_aa");
}

TEST_CASE_FIXTURE(ShotFixture, "Verses of 0 select the other weapon, and refuse if both have it") {
    target_type.rules.armor = "heavy";
    type.weapons[0].verses = {{"light", 0, false}};
    CHECK(format_verdict() == "A ok");
    type.weapons[0].verses = {{"heavy", 0, false}};
    CHECK(format_verdict() == "B ok");
    type.weapons[1].verses = {{"heavy", 0, true}};
    CHECK(format_verdict() == "A verses");
    attacker.state.forced_slot = "Secondary";
    CHECK(format_verdict() == "B verses");
    // Ares tests the flag alone.
    environment.extensions.ares = true;
    CHECK(format_verdict() == "B ok");
    type.weapons[1].verses = {{"heavy", 1, false}};
    CHECK(format_verdict() == "B verses");
}

TEST_CASE_FIXTURE(ShotFixture, "NavalTargeting selects the slot against a target on water") {
    struct Row {
        int naval_targeting;
        TypeRules target;
        std::string_view expected;
    };
    const Row rows[] = {{0, {}, "A ok"},
                        {0, {.is_underwater = true}, "A naval"},
                        {1, {}, "A ok"},
                        {1, {.is_underwater = true}, "B ok"},
                        {2, {}, "A naval"},
                        {2, {.is_underwater = true}, "A ok"},
                        {3, {}, "A ok"},
                        {3, {.is_organic = true}, "B ok"},
                        {3, {.is_unnatural = true}, "B ok"},
                        {4, {}, "B ok"},
                        {4, {.speed_type = "hover"}, "A ok"},
                        {5, {.is_underwater = true}, "A ok"},
                        {6, {}, "A naval"}};
    set_target_ground({.land = LandType::beach});
    target.state.is_submerged = true;
    for (const Row& row : rows) {
        CAPTURE(row.naval_targeting);
        type.rules.naval_targeting = row.naval_targeting;
        target_type.rules = row.target;
        CHECK(format_verdict() == row.expected);
    }
    set_target_ground({.bridge = Bridge::span, .land = LandType::water});
    target.placement.on_deck = true;
    CHECK(format_verdict() == "A ok");
}

TEST_CASE_FIXTURE(ShotFixture,
                  "LandTargeting refuses a dry target or, in YR, selects the secondary; AG=no does not refuse") {
    get_primary().projectile.anti_ground = false;
    CHECK(format_verdict() == "A ok");
    type.rules.land_targeting = 1;
    CHECK(format_verdict() == "A land");
    type.rules.land_targeting = 2;
    CHECK(format_verdict() == "B ok");
    environment.game = Game::ra2;
    CHECK(format_verdict() == "A ok");
}

TEST_CASE_FIXTURE(ShotFixture, "an elite object uses a slot's elite weapon only where one is set") {
    type.weapons.push_back({"ElitePrimary", "E", {.range = {1280}}});
    attacker.state.is_veteran = true;
    CHECK(format_verdict() == "A ok");
    attacker.state.is_elite = true;
    CHECK(format_verdict() == "E ok");
    type.rules.land_targeting = 2;
    CHECK(format_verdict() == "B ok");
}

TEST_CASE_FIXTURE(ShotFixture, "DeployFire infantry choose by their state, and a passenger by OpenTransportWeapon") {
    type.kind = TechnoKind::infantry;
    type.rules.deploy_fire = true;
    type.weapons[0].verses = {{"none", 0, false}};
    CHECK(format_verdict() == "A verses");
    SUBCASE("deployed") { attacker.state.is_deployed = true; }
    SUBCASE("passenger") {
        attacker.state.is_in_open_transport = true;
        type.rules.open_transport_weapon = 1;
    }
    CHECK(format_verdict() == "B ok");
}

TEST_CASE_FIXTURE(ShotFixture, "a turreted type fires the weapon of its mode, or of its gunner") {
    set_numbered_weapons(type, 4);
    CHECK(format_verdict() == "W1 ok");
    attacker.state.turret_mode = 2;
    CHECK(format_verdict() == "W3 ok");
    type.rules.has_gunner = true;
    attacker.occupant = TypeProfile{.rules = {.ifv_mode = 3}};
    CHECK(format_verdict() == "W4 ok");
    attacker.occupant = TypeProfile{.rules = {.ifv_mode = 9}};
    CHECK(format_verdict() == " no_weapon");
}

TEST_CASE_FIXTURE(ShotFixture, "a gattling stage has a ground and an air slot") {
    set_numbered_weapons(type, 6);
    type.rules.is_gattling = true;
    type.rules.weapon_stages = 3;
    attacker.state.gattling_stage = 1;
    type.weapons[2].verses = {{"none", 0, false}};
    CHECK(format_verdict() == "W3 verses");
    environment.extensions.phobos = true;
    CHECK(format_verdict() == "W4 ok");
    environment.extensions.phobos = false;
    target.placement.altitude = flight_altitude;
    // The stock game asks the first stage's secondary for AA, whatever the stage.
    type.weapons[3].weapon.projectile.anti_air = true;
    CHECK(format_verdict() == "W3 not_aa");
    get_secondary().projectile.anti_air = true;
    CHECK(format_verdict() == "W4 ok");
}

TEST_CASE_FIXTURE(ShotFixture, "a YR garrison fires its occupant's weapon at OccupyWeaponRange") {
    type = {.kind = TechnoKind::building, .rules = {.can_be_occupied = true, .can_occupy_fire = true}};
    attacker.placement.foundation = Foundation{};
    CHECK(format_verdict() == " garrison");
    attacker.state.is_garrisoned = true;
    CHECK(format_verdict() == "depends: occupant");
    attacker.occupant = TypeProfile{.weapons = {{"Primary", "Rifle"}}};
    CHECK(format_verdict() == "Rifle ok");
    CHECK(evaluate().margin == Leptons{256});
    attacker.occupant =
        TypeProfile{.weapons = {{"Primary", "Rifle"}, {"OccupyWeapon", "O"}, {"EliteOccupyWeapon", "E"}}};
    CHECK(format_verdict() == "O ok");
    attacker.state.is_elite = true;
    CHECK(format_verdict() == "E ok");
    type.rules.can_occupy_fire = false;
    CHECK(format_verdict() == "E garrison");
}

TEST_CASE_FIXTURE(ShotFixture, "an RA2 garrison chooses by its first occupant's side") {
    environment.game = Game::ra2;
    type.kind = TechnoKind::building;
    attacker.state.is_garrisoned = true;
    CHECK(format_verdict() == "A ok");
    get_secondary().range = {256};
    CHECK(format_verdict() == "depends: soviet_occupant");
    attacker.state.has_soviet_occupant = true;
    CHECK(format_verdict() == "B too_far");
}

TEST_CASE_FIXTURE(ShotFixture, "special weapons are selected against buildings") {
    target_type.kind = TechnoKind::building;
    SUBCASE("airstrike") {
        get_secondary().warhead.is_airstrike = true;
        CHECK(format_verdict() == "B ok");
        target_type.rules.is_resource_gatherer = target_type.rules.is_resource_destination = true;
    }
    SUBCASE("locomotor") {
        get_primary().warhead.is_locomotor = true;
        CHECK(format_verdict() == "B ok");
        target_type.kind = TechnoKind::vehicle;
    }
    SUBCASE("drain") {
        get_secondary().is_drain_weapon = target_type.rules.is_drainable = true;
        CHECK(format_verdict() == "B ok");
        target.state.is_allied_target = true;
    }
    SUBCASE("electric assault") {
        get_secondary().warhead.is_electric_assault = target_type.rules.is_overpowerable = true;
        attacker.house = target.house = House{1};
        CHECK(format_verdict() == "B ok");
        target.house = House{2};
    }
    CHECK(format_verdict() == "A ok");
}

TEST_CASE_FIXTURE(ShotFixture, "YR's own gates refuse, and RA2 lacks them") {
    std::string expected = "A immune";
    SUBCASE("natural") {
        type.rules.is_natural = target_type.rules.is_unnatural = true;
        expected = "A unnatural";
    }
    SUBCASE("drain") { get_primary().is_drain_weapon = true; }
    SUBCASE("psychedelic") { get_primary().warhead.is_psychedelic = target.state.is_bunkered = true; }
    SUBCASE("locomotor") { get_primary().warhead.is_locomotor = target_type.rules.is_organic = true; }
    SUBCASE("temporal") {
        get_primary().warhead.is_temporal = target_type.rules.is_spawned = true;
        target_type.kind = TechnoKind::aircraft;
    }
    SUBCASE("bunker") {
        set_distance(256);
        target.state.is_bunkered = true;
        get_primary().range = {384};
        CHECK(format_verdict() == "A ok");
        get_primary().range = {383};
        expected = "A bunker";
    }
    SUBCASE("transport") {
        attacker.state.is_in_open_transport = true;
        get_primary().fires_in_transport = false;
        expected = "A transport";
    }
    CHECK(format_verdict() == expected);
    environment.game = Game::ra2;
    CHECK(format_verdict() == "A ok");
}

TEST_CASE_FIXTURE(ShotFixture, "a deck between two bridge cells refuses; with Phobos, not an air target") {
    environment.terrain = Terrain(environment.terrain.get_area(), Ground{.bridge = Bridge::span});
    attacker.placement.on_deck = true;
    CHECK(format_verdict() == "A deck");
    get_primary().projectile.anti_air = true;
    target.placement.altitude = flight_altitude;
    CHECK(format_verdict() == "A deck");
    environment.extensions.phobos = true;
    CHECK(format_verdict() == "A ok");
}

TEST_CASE_FIXTURE(ShotFixture, "CanTarget and AAOnly act only with Phobos") {
    get_primary().can_target_units = false;
    CHECK(format_verdict() == "A ok");
    environment.extensions.phobos = true;
    CHECK(format_verdict() == "B ok");
    get_secondary().projectile = {.anti_air = true, .anti_air_only = true};
    CHECK(format_verdict() == "B aa_only");
    get_secondary().can_target_land = false;
    set_target_ground({.land = LandType::beach});
    CHECK(format_verdict() == "A can_target");
}

TEST_CASE_FIXTURE(ShotFixture, "in TS the higher score is selected, and being in range doubles it") {
    environment.game = Game::ts;
    CHECK(format_verdict() == "A ok");
    get_primary().range = {512};
    CHECK(format_verdict() == "B ok");
    type.weapons[1].verses = {{"none", 0.5}};
    CHECK(format_verdict() == "A too_far");
    type.weapons[1].verses = {{"none", 0.51}};
    CHECK(format_verdict() == "B ok");
    get_secondary().projectile.anti_ground = false;
    get_primary().range = {1280};
    type.weapons[0].verses = {{"none", 0, false}};
    CHECK(format_verdict() == "A ok");
    attacker.state.forced_slot = "Secondary";
    CHECK(format_verdict() == "B not_ag");
}

TEST_CASE_FIXTURE(ShotFixture, "in TS a web is selected only against infantry that it can hold") {
    environment.game = Game::ts;
    get_primary().warhead.is_webby = true;
    CHECK(format_verdict() == "B ok");
    target_type.kind = TechnoKind::infantry;
    CHECK(format_verdict() == "A ok");
    target_type.rules.is_web_immune = true;
    CHECK(format_verdict() == "B ok");
}

TEST_CASE_FIXTURE(ShotFixture, "Vinifera adds the torpedo and the may-fire gates") {
    environment.game = Game::ts;
    type.weapons.pop_back();
    get_primary().projectile.is_torpedo = true;
    type.weapons[0].verses = {{"none", 1, false}};
    CHECK(format_verdict() == "A ok");
    environment.extensions.vinifera = true;
    CHECK(format_verdict() == "A torpedo");
    set_target_ground({.land = LandType::water});
    CHECK(format_verdict() == "A verses");
}

TEST_CASE("the cruising altitude follows the locomotor, and not the list") {
    const RangeRules rules{.flight_level = 1200, .cruise_height = 600};
    const TypeRules jumpjet{.has_fly_locomotor = false, .has_jumpjet_locomotor = true, .jumpjet_height = 750};
    CHECK(get_cruising_altitude(Game::yr, rules, {.rules = jumpjet}).value == 750);
    CHECK(get_cruising_altitude(Game::ts, rules, {.rules = jumpjet}).value == 600);
    CHECK(get_cruising_altitude(Game::yr, rules, {.kind = TechnoKind::aircraft}).value == 1200);
    CHECK(get_cruising_altitude(Game::yr, rules, {.rules = {.has_fly_locomotor = true, .flight_level = 900}}).value ==
          900);
    CHECK(get_cruising_altitude(Game::yr, rules, {.kind = TechnoKind::aircraft, .rules = {.has_fly_locomotor = false}})
              .value == 0);
}

}  // namespace leptoscope::westwood
