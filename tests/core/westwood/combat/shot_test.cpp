#include "core/westwood/combat/shot.hpp"

#include <doctest/doctest.h>

#include <functional>
#include <set>

#include "core/westwood/combat/firing_map.hpp"
#include "tests/core/westwood/combat/combat_fixtures.hpp"

namespace leptoscope::westwood {
namespace {

struct PhobosFixture : ShotFixture {
    PhobosFixture() { environment.extensions.phobos = true; }
    int get_range() const { return evaluate().range.check.reach.range.value; }
};

struct World {
    CombatEnvironment environment;
    Party attacker;
    Party target;
};

/// An unknown that a test adds to a world, with every value that it could have.
struct Unknown {
    std::function<void(World&)> make_unknown;
    int value_count;
    std::function<void(World&, int)> set_value;
};

void edit_ground(World& world, Cell cell, const std::function<void(Ground&)>& edit) {
    Ground ground = world.environment.terrain.at(cell);
    edit(ground);
    world.environment.terrain.set_ground(cell, ground);
}

std::vector<Unknown> list_unknowns(testing::SeededRandom& random, const World& base) {
    const Cell attacker_cell = convert_to_cell(base.attacker.placement.get_position());
    const Cell target_cell = convert_to_cell(base.target.placement.get_centre());
    const Cell middle_cell = make_cell((attacker_cell.x + target_cell.x) / 2, (attacker_cell.y + target_cell.y) / 2);
    const Leptons other_range{random.next_int(300, 2200)};
    const auto get_primary = [](World& world) -> MountedWeapon& {
        return world.attacker.type.get_mutable().weapons[0];
    };
    std::vector<Unknown> unknowns{
        {[=](World& world) {
             edit_ground(world, attacker_cell, [](Ground& ground) { ground.ramp = Ramp::uncertain; });
         },
         ramp_count,
         [=](World& world, int value) {
             edit_ground(world, attacker_cell, [=](Ground& ground) { ground.ramp = static_cast<Ramp>(value); });
         }},
        {[=](World& world) { edit_ground(world, target_cell, [](Ground& ground) { ground.land = LandType::shore; }); },
         3,
         [=](World& world, int value) {
             edit_ground(world, target_cell, [=](Ground& ground) {
                 ground.land = std::array{LandType::clear, LandType::beach, LandType::water}[value];
             });
         }},
        {[=](World& world) {
             edit_ground(world, middle_cell, [](Ground& ground) { ground.has_unknown_overlay = true; });
         },
         4,
         [=](World& world, int value) {
             edit_ground(world, middle_cell, [=](Ground& ground) { ground.wall = static_cast<Wall>(value); });
         }},
        {[=](World& world) {
             get_primary(world).unknown_values.push_back(
                 {UnknownCause::ambiguous_repeat, "Range", KeyGroup::weapon, "range", other_range});
         },
         2,
         [=](World& world, int value) {
             if (value == 1) get_primary(world).weapon.range = other_range;
         }},
        {[=](World& world) {
             get_primary(world).unknown_values.push_back(
                 {UnknownCause::unreadable_value, "AA", KeyGroup::projectile, "anti_air"});
         },
         2, [=](World& world, int value) { get_primary(world).weapon.projectile.anti_air = value == 1; }},
        {[](World& world) {
             world.target.type.get_mutable().unknown_values.push_back(
                 {UnknownCause::missing_file, "a.ini", KeyGroup::type, "armor"});
         },
         12,
         [](World& world, int value) {
             world.target.type.get_mutable().rules.armor = value < 11 ? test_armors[value] : "other";
         }},
        {[](World& world) { world.target.state.is_submerged.reset(); }, 2,
         [](World& world, int value) { world.target.state.is_submerged = value == 1; }}};
    if (base.target.placement.foundation) {
        // A shore cell would be under only some of the foundations, and is then not one unknown.
        unknowns[1] = {
            [](World& world) { world.target.placement.foundation_unknown = true; }, named_foundations.size(),
            [](World& world, int value) { world.target.placement.foundation = named_foundations[value].size; }};
    }
    while (unknowns.size() > 3)
        unknowns.erase(unknowns.begin() + random.next_int(0, static_cast<int>(unknowns.size()) - 1));
    return unknowns;
}

void collect_verdicts(const World& world, std::span<const Unknown> unknowns, std::set<std::optional<bool>>& verdicts) {
    if (unknowns.empty()) {
        verdicts.insert(evaluate_shot(world.environment, world.attacker, world.target).can_fire);
        return;
    }
    for (int value = 0; value < unknowns.front().value_count && verdicts.size() < 2; ++value) {
        World settled = world;
        unknowns.front().set_value(settled, value);
        collect_verdicts(settled, unknowns.subspan(1), verdicts);
    }
}

}  // namespace

TEST_CASE_FIXTURE(PhobosFixture, "effects multiply in order, and then add their extra ranges") {
    type.effects = {{"Slow", {0.9F}}};
    CHECK(get_range() == 1151);
    type.effects = {{"Scope", {1.1F}}};
    CHECK(get_range() == 1408);
    type.effects = {{"First", {1.5F, -0.3F}}, {"Second", {0.9F, 1}}};
    CHECK(get_range() == 1906);
    environment.extensions.phobos = false;
    CHECK(get_range() == 1280);
}

TEST_CASE_FIXTURE(PhobosFixture, "an effect's weapon lists select the weapons that it changes") {
    type.effects = {{"Scope", {1, 2, "B, C"}}};
    CHECK(get_range() == 1280);
    type.effects = {{"Scope", {1, 2, "B, a"}}};
    CHECK(get_range() == 1792);
    type.effects = {{"Scope", {1, 2, "", "A"}}};
    CHECK(get_range() == 1280);
}

TEST_CASE_FIXTURE(PhobosFixture, "a passenger gets its transport's bonus, and its effects if it shares them") {
    type.rules.open_transport_range_bonus = 1;
    type.effects = {{"Own", {1, 1}}};
    TypeProfile transport{.rules = {.is_open_topped = true, .open_topped_range_bonus = 10},
                          .effects = {{"Shared", {2}}}};
    attacker.transport = transport;
    CHECK(get_range() == (5 + 1 + 10 + 1) * 256);
    transport.rules.shares_range_modifiers = true;
    attacker.transport = transport;
    CHECK(get_range() == (5 * 2 + 10 + 1) * 256);
}

TEST_CASE_FIXTURE(PhobosFixture, "an uncertain effect is named only between the two ranges, until it is switched") {
    type.effects = {{"Scope", {1, 2}, std::nullopt}};
    CHECK(format_verdict() == "A ok");
    set_distance(2048);
    CHECK(format_verdict() == "A too_far");
    set_distance(1536);
    CHECK(format_verdict() == "depends: Scope");
    attacker.effects = {{"Scope", {1, 2}, true}};
    CHECK(format_verdict() == "A ok");
}

TEST_CASE_FIXTURE(PhobosFixture, "extra ranges that change the verdict only together are both named") {
    environment.rules.target_moving_extra_range = environment.rules.attacker_moving_extra_range = {256};
    set_distance(1700);
    CHECK(format_verdict() == "depends: ExtraRange.TargetMoving ExtraRange.FirerMoving");
    attacker.state.is_moving = true;
    CHECK(format_verdict() == "depends: ExtraRange.TargetMoving");
    target_type.kind = TechnoKind::building;
    CHECK(format_verdict() == "A too_far");
}

TEST_CASE_FIXTURE(PhobosFixture, "a weapon's own ExtraRange stays open, because Phobos may start to read it") {
    get_primary().attacker_moving_extra_range = Leptons{512};
    attacker.state.is_moving = true;
    set_distance(1536);
    CHECK(format_verdict() == "depends: ExtraRange.*");
}

TEST_CASE_FIXTURE(PhobosFixture, "VeteranRange decides unless one lepton would change the verdict") {
    environment.rules.veteran_range = 2;
    type.rules.has_veteran_range_ability = true;
    set_distance(2304);
    CHECK(format_verdict() == "A too_far");
    attacker.state.is_elite = true;
    CHECK(format_verdict() == "A ok");
    set_distance(2560);
    CHECK(format_verdict() == "depends: VeteranRange");
}

TEST_CASE_FIXTURE(PhobosFixture, "KeepRange replaces a limit while the attacker reloads") {
    get_primary().keep_range = {512};
    CHECK(format_verdict() == "A ok");
    get_primary().keep_range = {-512};
    CHECK(format_verdict() == "depends: KeepRange");
    attacker.state.is_reloading = true;
    CHECK(format_verdict() == "A too_far");
    get_primary().keep_range = {1100};
    CHECK(format_verdict() == "A too_close");
}

TEST_CASE_FIXTURE(PhobosFixture,
                  "a key that changes the choice is named only if the slots differ, and none is forced") {
    type.rules.has_forced_weapon = true;
    CHECK(format_verdict() == "A ok");
    get_secondary().range = {256};
    CHECK(format_verdict() == "depends: ForceWeapon.*");
    attacker.state.forced_slot = "Primary";
    CHECK(format_verdict() == "A ok");
}

TEST_CASE_FIXTURE(PhobosFixture, "a shield does not select an empty slot") {
    target_type.rules.has_shield = true;
    type.weapons.pop_back();
    CHECK(format_verdict() == "A ok");
}

TEST_CASE_FIXTURE(ShotFixture, "a gate that is not modelled leaves only an allowed shot open") {
    get_primary().warhead.is_mind_control = true;
    CHECK(format_verdict() == "depends: MindControl");
    CHECK(evaluate().in_range == true);
    set_distance(2048);
    CHECK(format_verdict() == "A too_far");
}

TEST_CASE_FIXTURE(ShotFixture, "in YR a target below 208 may already need AA") {
    target.placement.altitude = {100};
    CHECK(format_verdict() == "depends: flight");
    get_primary().projectile.anti_air = true;
    CHECK(format_verdict() == "A ok");
}

TEST_CASE_FIXTURE(ShotFixture, "a gate's refusal is definite even if the range is not") {
    get_primary().range = {1024};
    set_target_ground({.ramp = Ramp::uncertain});
    type.rules.land_targeting = 1;
    CHECK(format_verdict() == "A land");
    CHECK(!evaluate().in_range.has_value());
    CHECK(format_dependencies(evaluate().range_dependencies) == "the slope of the ground");
}

TEST_CASE_FIXTURE(ShotFixture, "on unknown ground only a gate that reads no land type is definite") {
    set_target_ground(unknown_ground);
    type.rules.land_targeting = 1;
    CHECK(format_verdict() == "depends: unknown_ground");
    target.placement.altitude = {500};
    CHECK(format_verdict() == "A not_aa");
}

TEST_CASE_FIXTURE(ShotFixture, "an unknown value is named only for the weapon that could be selected") {
    type.weapons[1].unknown_values = {{UnknownCause::unreadable_value, "[B] Range", KeyGroup::weapon, "range"}};
    CHECK(format_verdict() == "A ok");
    type.rules.land_targeting = 2;
    CHECK(format_dependencies(evaluate().dependencies) == "the unreadable [B] Range");
}

TEST_CASE_FIXTURE(ShotFixture, "a repeated slot is tried with both weapons") {
    type.weapons.push_back({std::string(alternative_slot), "Short", {.range = {512}}});
    type.unknown_values = {
        {UnknownCause::ambiguous_repeat, "Primary", KeyGroup::slot, "Primary", std::string("Short")}};
    CHECK(format_verdict() == "depends: Primary");
    set_distance(256);
    CHECK(format_verdict() == "A ok");
}

TEST_CASE_FIXTURE(ShotFixture, "missing projectile and warhead sections leave a distant target definitely too far") {
    for (const KeyGroup group : {KeyGroup::projectile, KeyGroup::warhead, KeyGroup::verses})
        type.weapons[0].unknown_values.push_back(
            {UnknownCause::missing_section, group == KeyGroup::projectile ? "[Shot]" : "[AP]", group});
    type.weapons.pop_back();
    set_distance(5000);
    CHECK(format_verdict() == "A too_far");

    // This shot needs two of the unknown keys to be set: AA and no Arcing.
    get_primary().projectile.arcing = true;
    target.placement.altitude = {1000};
    set_distance(700);
    CHECK(!evaluate().can_fire.has_value());
    CHECK(evaluate().dependencies.front().name == "[Shot]");
}

TEST_CASE_FIXTURE(ShotFixture, "a missing file that could hold any weapon leaves every distance open") {
    type.unknown_values = {{UnknownCause::missing_file, "stock.ini", KeyGroup::slot}};
    set_distance(5000);
    CHECK(format_dependencies(evaluate().dependencies) == "the missing stock.ini");
    CHECK(!evaluate().in_range.has_value());
}

TEST_CASE_FIXTURE(ShotFixture, "more unknowns than can be tried leave the verdict open") {
    type.weapons[0].unknown_values.assign(200, {UnknownCause::missing_section, "[A]", KeyGroup::warhead});
    set_distance(5000);
    CHECK(format_verdict() == "depends: [A]");
}

TEST_CASE_FIXTURE(ShotFixture, "an attacker far outside the terrain has a map on which every sample is open") {
    get_primary().projectile.subject_to_cliffs = true;
    attacker.placement.x = attacker.placement.y = 20'000 * 256;
    const ReachMap map = compute_firing_map(environment, attacker, target, Sampling::cell_centres);
    CHECK(map.at(5, 5) == ReachSample::depends);
}

TEST_CASE("a building type with no known foundation is placed as a building of unknown size") {
    const Placement placement = place_type({.kind = TechnoKind::building}, {});
    CHECK(placement.foundation.has_value());
    CHECK(placement.foundation_unknown);
    CHECK(create_probe(placement).foundation_unknown);
}

TEST_CASE("a verdict is open exactly when settling its unknowns can give both results") {
    testing::SeededRandom random(12);
    int open_count = 0;
    for (int trial_index = 0; trial_index < 400; ++trial_index) {
        CAPTURE(trial_index);
        const auto create_random_party = [&] {
            const TypeProfile type = create_typical_type(random, static_cast<TechnoKind>(random.next_int(0, 3)));
            Party party =
                create_party(type, get_cell_centre(make_cell(random.next_int(3, 12), random.next_int(3, 12))));
            if (type.kind == TechnoKind::aircraft) party.placement.altitude = {600};
            party.state.is_submerged = true;
            return party;
        };
        const World base{{.game = static_cast<Game>(random.next_int(0, 2)),
                          .terrain = create_rough_terrain(random, {{1, 1}, 18, 18})},
                         create_random_party(),
                         create_random_party()};
        const std::vector<Unknown> unknowns = list_unknowns(random, base);
        std::set<std::optional<bool>> verdicts;
        collect_verdicts(base, unknowns, verdicts);
        REQUIRE(!verdicts.contains(std::nullopt));

        World world = base;
        for (const Unknown& unknown : unknowns) unknown.make_unknown(world);
        const std::optional<bool> expected = verdicts.size() == 1 ? *verdicts.begin() : std::nullopt;
        REQUIRE(evaluate_shot(world.environment, world.attacker, world.target).can_fire == expected);
        open_count += expected ? 0 : 1;
    }
    CHECK(open_count > 40);
}

TEST_CASE("each sample of a firing map is the verdict after moving the party there") {
    testing::SeededRandom random(11);
    std::set<ReachSample> seen_samples;
    for (int trial_index = 0; trial_index < 200; ++trial_index) {
        CAPTURE(trial_index);
        const CombatEnvironment environment = create_irregular_environment(random, {{-3, -3}, 28, 28});
        Party attacker = create_irregular_party(random, environment);
        Party target = create_irregular_party(random, environment);
        const bool moves_target = random.is_one_in(2);
        const auto sampling = static_cast<Sampling>(random.next_int(0, 2));
        const ReachMap map =
            (moves_target ? compute_firing_map : compute_firing_position_map)(environment, attacker, target, sampling);
        Placement& moved = (moves_target ? target : attacker).placement;
        for (int count = 0; count < 100 && !map.samples.empty(); ++count) {
            const int column = random.next_int(0, map.columns - 1);
            const int row = random.next_int(0, map.rows - 1);
            moved = place_probe(create_probe(moved), map.get_point(column, row), sampling);
            const ReachSample expected = convert_to_sample(evaluate_shot(environment, attacker, target));
            seen_samples.insert(map.at(column, row));
            if (map.at(column, row) != ReachSample::none) {
                REQUIRE(map.at(column, row) == expected);
            } else if (!is_on_unknown_ground(moved, environment.terrain)) {
                REQUIRE(!may_be_in_range(expected));
            }
        }
        if (!moves_target) continue;
        const Leptons bound = compute_firing_bound(environment, attacker, target);
        for (int count = 0; count < 30; ++count) {
            const Position point = create_random_placement(random, environment.terrain.get_area()).get_position();
            moved = place_probe(create_probe(moved), point, Sampling::fine);
            const double distance = compute_true_length(point - attacker.placement.get_centre(), Measure::planar);
            if (distance > bound.value && !is_on_unknown_ground(moved, environment.terrain))
                REQUIRE(evaluate_shot(environment, attacker, target).can_fire == false);
        }
    }
    CHECK(seen_samples.size() >= 10);
}

TEST_CASE("on unknown ground, a target that may not be airborne is not refused for lack of AA") {
    ShotFixture fixture;
    fixture.environment.game = Game::ts;
    fixture.type.weapons.pop_back();
    fixture.environment.terrain.set_ground({4, 4}, unknown_ground);
    fixture.target.placement.altitude = {385};
    CHECK(!fixture.evaluate().can_fire.has_value());
    fixture.target.placement.altitude = {1500};
    CHECK(fixture.format_verdict() == "A not_aa");
}

}  // namespace leptoscope::westwood
