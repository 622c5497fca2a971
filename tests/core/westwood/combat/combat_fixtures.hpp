// Synthetic types, parties and environments for the combat and analysis tests and benchmarks.
#pragma once

#include <array>
#include <string>

#include "core/support/text.hpp"
#include "core/westwood/combat/shot.hpp"
#include "tests/core/westwood/range_fixtures.hpp"

namespace leptoscope::westwood {

inline constexpr std::array<const char*, 11> test_armors{"none", "flak",  "plate",    "light",     "medium",   "heavy",
                                                         "wood", "steel", "concrete", "special_1", "special_2"};

inline Party create_party(const SharedProfile& type, Position position) { return {type, place_type(*type, position)}; }

/// With the key frequencies of a typical mod, and nothing unknown.
inline MountedWeapon create_typical_weapon(testing::SeededRandom& random, const std::string& slot) {
    MountedWeapon mounted{slot, slot + "Gun"};
    Weapon& weapon = mounted.weapon;
    weapon.range = {64 * random.next_int(16, 48)};
    if (random.is_one_in(6)) weapon.minimum_range = whole_cells(random.next_int(1, 3));
    weapon.cell_rangefinding = random.is_one_in(10);
    weapon.projectile = {.arcing = random.is_one_in(3),
                         .anti_air = random.is_one_in(3),
                         .subject_to_elevation = !random.is_one_in(3),
                         .subject_to_cliffs = !random.is_one_in(3),
                         .subject_to_walls = random.is_one_in(2)};
    weapon.warhead.destroys_walls = random.is_one_in(2);
    for (const char* armor : test_armors) {
        const double multiplier = random.is_one_in(12) ? 0 : random.next_int(1, 30) / 20.0;
        mounted.verses.push_back({armor, multiplier, multiplier != 0});
    }
    return mounted;
}

/// An armed type, with nothing unknown.
inline TypeProfile create_typical_type(testing::SeededRandom& random, TechnoKind kind) {
    TypeProfile type{format_text("TYPE{}", random.next_int(0, 999'999)), kind};
    TypeRules& rules = type.rules;
    rules.armor = test_armors[random.next_int(0, 10)];
    rules.is_organic = kind == TechnoKind::infantry;
    rules.is_immune_to_psionics = random.is_one_in(6);
    rules.is_naval = kind == TechnoKind::vehicle && random.is_one_in(5);
    rules.is_underwater = rules.is_naval && random.is_one_in(3);
    rules.has_jumpjet_locomotor = !rules.is_naval && kind != TechnoKind::building && random.is_one_in(10);
    if (random.is_one_in(6)) rules.naval_targeting = random.next_int(0, 6);
    if (random.is_one_in(10)) rules.land_targeting = random.next_int(0, 2);
    if (random.is_one_in(8)) rules.air_range_bonus = whole_cells(random.next_int(1, 4));
    if (kind == TechnoKind::building) type.foundation = named_foundations[random.next_int(0, 20)].size;
    type.weapons.push_back(create_typical_weapon(random, "Primary"));
    if (random.is_one_in(2)) type.weapons.push_back(create_typical_weapon(random, "Secondary"));
    if (random.is_one_in(2)) type.weapons.push_back(create_typical_weapon(random, "ElitePrimary"));
    return type;
}

/// A typical type with rare keys and unknowns added.
inline TypeProfile create_irregular_type(testing::SeededRandom& random) {
    TypeProfile type = create_typical_type(random, static_cast<TechnoKind>(random.next_int(0, 3)));
    if (random.is_one_in(4)) type.foundation.reset();
    if (random.is_one_in(6)) type.rules.jumpjet_height = type.rules.flight_level = random.next_int(1, 415);
    if (random.is_one_in(8)) type.effects.push_back({"Boost", {1.25F, 0.5F}, std::nullopt});
    if (random.is_one_in(40)) type.unknown_values.push_back({UnknownCause::missing_file, "base.ini", KeyGroup::slot});
    if (random.is_one_in(12))
        type.unknown_values.push_back({UnknownCause::unreadable_value, "Armor", KeyGroup::type, "armor"});
    type.rules.has_shield = random.is_one_in(12);
    for (MountedWeapon& mounted : type.weapons) {
        Weapon& weapon = mounted.weapon;
        weapon.range = {random.next_int(300, 2200)};
        randomize_extension_keys(random, weapon);
        weapon.projectile.homing = random.is_one_in(12);
        weapon.projectile.anti_ground = !random.is_one_in(8);
        weapon.projectile.is_torpedo = random.is_one_in(8);
        weapon.can_target_water = !random.is_one_in(8);
        weapon.warhead.is_mind_control = random.is_one_in(12);
        if (random.is_one_in(10))
            mounted.unknown_values.push_back({UnknownCause::ambiguous_repeat, "Range", KeyGroup::weapon, "range",
                                              Leptons{random.next_int(300, 2200)}});
    }
    return type;
}

/// Rough terrain with walls, water, solid buildings and some uncertain ramps, in any game.
inline CombatEnvironment create_irregular_environment(testing::SeededRandom& random, Area area) {
    CombatEnvironment environment{.game = static_cast<Game>(std::min(random.next_int(0, 3), 2)),
                                  .extensions = create_random_extensions(random),
                                  .terrain = create_rough_terrain(random, area),
                                  .structures = create_random_structures(random, area)};
    environment.rules.allied_wall_transparency = random.is_one_in(4);
    add_random_walls(random, environment.terrain, 100);
    add_random_lakes(random, environment.terrain);
    for (int count = 0; count < area.get_cell_count() / 30; ++count) {
        const Cell cell = area.get_cell(random.next_int(0, area.get_cell_count() - 1));
        Ground ground = environment.terrain.at(cell);
        ground.ramp = Ramp::uncertain;
        environment.terrain.set_ground(cell, random.is_one_in(12) ? unknown_ground : ground);
    }
    return environment;
}

inline Party create_irregular_party(testing::SeededRandom& random, const CombatEnvironment& environment) {
    const Area area = environment.terrain.get_area();
    Party party = create_party(create_irregular_type(random),
                               get_cell_centre(area.get_cell(random.next_int(0, area.get_cell_count() - 1))));
    if (!random.is_one_in(3))
        party.placement.altitude = get_cruising_altitude(environment.game, environment.rules, *party.type);
    party.placement.on_deck = random.is_one_in(2);
    party.state.is_elite = random.is_one_in(3);
    party.house = static_cast<House>(random.next_int(0, 2));
    return party;
}

/// A YR shot over four flat cells, by a vehicle whose two weapons have Range=5.
struct ShotFixture {
    CombatEnvironment environment{.terrain = Terrain({{0, 0}, 32, 32})};
    Party attacker = create_party(
        TypeProfile{.name = "TANK",
                    .weapons = {{"Primary", "A", {.range = {1280}}}, {"Secondary", "B", {.range = {1280}}}}},
        get_cell_centre({4, 4}));
    Party target = create_party(TypeProfile{.name = "DUMMY"}, get_cell_centre({8, 4}));

    TypeProfile& type = attacker.type.get_mutable();
    TypeProfile& target_type = target.type.get_mutable();

    Weapon& get_primary() { return type.weapons[0].weapon; }
    Weapon& get_secondary() { return type.weapons[1].weapon; }
    void set_distance(int leptons) { target.placement.x = attacker.placement.x + leptons; }
    void set_target_ground(Ground ground) {
        environment.terrain.set_ground(convert_to_cell(target.placement.get_position()), ground);
    }
    ShotEvaluation evaluate() const { return evaluate_shot(environment, attacker, target); }

    /// The selected weapon and the reason, such as "A ok", or else the dependencies, such as "depends: slope".
    std::string format_verdict() const {
        const ShotEvaluation evaluation = evaluate();
        if (evaluation.can_fire) return format_text("{} {}", evaluation.weapon_name, evaluation.get_reason());
        std::string text = "depends:";
        for (const Dependency& dependency : evaluation.dependencies) text += " " + dependency.name;
        return text;
    }
};

}  // namespace leptoscope::westwood
