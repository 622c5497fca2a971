#include "core/westwood/analysis/coverage.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "core/westwood/analysis/safe_positions.hpp"
#include "tests/core/westwood/combat/combat_fixtures.hpp"

namespace leptoscope::westwood {
namespace {

std::vector<Party> create_defenders(testing::SeededRandom& random, const CombatEnvironment& environment, int count) {
    std::vector<Party> defenders;
    while (std::ssize(defenders) < count) defenders.push_back(create_irregular_party(random, environment));
    return defenders;
}

/// A tower with Range=5 at (8, 4), and a unit with Range=7.
struct SiegeFixture : ShotFixture {
    Passability passability{get_default_land_type_mask(type)};

    SiegeFixture() {
        get_primary().range = whole_cells(7);
        target_type.weapons = {{"Primary", "TowerGun", {.range = whole_cells(5)}}};
    }
    SafePositions compute_positions() const {
        return compute_safe_positions(environment, attacker, target,
                                      compute_coverage(environment, {&target, 1}, attacker), passability);
    }
    PositionSafety get_safety(Cell cell) const {
        const SafePositions positions = compute_positions();
        return positions.cells[positions.area.get_index(cell)];
    }
};

}  // namespace

TEST_CASE("coverage equals one shot at a time") {
    testing::SeededRandom random(13);
    int definite_total = 0;
    for (int trial_index = 0; trial_index < 25; ++trial_index) {
        CAPTURE(trial_index);
        const CombatEnvironment environment = create_irregular_environment(random, {{-2, -2}, 22, 22});
        const std::vector<Party> defenders = create_defenders(random, environment, 6);
        Party target = create_irregular_party(random, environment);
        const Coverage coverage = compute_coverage(environment, defenders, target);
        for (int index = random.next_int(0, 2); index < coverage.area.get_cell_count(); index += 3) {
            const Cell cell = coverage.area.get_cell(index);
            target.placement =
                place_probe(create_probe(target.placement), get_cell_centre(cell), Sampling::origin_cells);
            int definite_count = 0;
            int possible_count = 0;
            for (const Party& defender : defenders) {
                if (is_on_unknown_ground(target.placement, environment.terrain)) break;
                const std::optional<bool> can_fire = evaluate_shot(environment, defender, target).can_fire;
                definite_count += can_fire == true ? 1 : 0;
                possible_count += can_fire != false ? 1 : 0;
            }
            REQUIRE(coverage.definite_counts[index] == definite_count);
            REQUIRE(coverage.possible_counts[index] == possible_count);
            if (index % 10 == 0)
                REQUIRE(find_covering_defenders(environment, defenders, target, cell).size() == possible_count);
            definite_total += definite_count;
        }
    }
    CHECK(definite_total > 500);
}

TEST_CASE("updating coverage after any edit equals computing it again") {
    testing::SeededRandom random(14);
    const Area area{{1, 1}, 70, 70};
    CombatEnvironment environment = create_irregular_environment(random, area);
    environment.game = Game::yr;
    environment.extensions.ares = true;
    std::vector<Party> defenders = create_defenders(random, environment, 12);
    defenders[0].type.get_mutable().unknown_values = {{UnknownCause::missing_file, "base.ini", KeyGroup::slot}};
    Party target = create_party(TypeProfile{}, {});
    CoverageCache cache;
    for (int step = 0; step < 60; ++step) {
        CAPTURE(step);
        const auto defender = defenders.begin() + random.next_int(0, static_cast<int>(defenders.size()) - 1);
        const Cell nearby_cell =
            convert_to_cell(defender->placement.get_position() + Offset{256 * random.next_int(-2, 2), 256});
        switch (random.next_int(0, 6)) {
            case 0:
                defender->placement.x += 256;
                break;
            case 1:
                defenders.insert(defender, create_irregular_party(random, environment));
                break;
            case 2:
                if (defenders.size() > 1) defenders.erase(defender);
                break;
            case 3:
                environment.terrain.set_ground(
                    nearby_cell, random.is_one_in(3) ? unknown_ground : Ground{.level = 8, .wall = Wall::unbreakable});
                break;
            case 4:
                environment.structures = StructureMap({{nearby_cell, Foundation{3, 3}, {}, 9}});
                break;
            case 5:
                environment.rules.gravity = random.next_int(2, 9);
                break;
            default:
                target.placement.altitude = {random.is_one_in(3) ? 500 : 0};
        }
        REQUIRE(cache.update(environment, defenders, target) == compute_coverage(environment, defenders, target));
    }
}

TEST_CASE("compare_coverage separates definite changes from uncertain ones") {
    using enum CoverageChange;
    const Area area{{0, 0}, 5, 1};
    const Coverage before{area, {0, 1, 0, 1, 1}, {0, 1, 0, 1, 1}};
    const Coverage after{area, {2, 0, 0, 0, 3}, {2, 0, 1, 1, 3}};
    CHECK(compare_coverage(before, after) == std::vector{gained, lost, uncertain, uncertain, none});
}

TEST_CASE_FIXTURE(SiegeFixture, "a unit is safe between the tower's range and its own") {
    CHECK(get_safety({13, 4}) == PositionSafety::exposed);
    CHECK(get_safety({14, 4}) == PositionSafety::safe);
    CHECK(get_safety({15, 4}) == PositionSafety::safe);
    CHECK(get_safety({15, 5}) == PositionSafety::none);
    CHECK(compute_length(get_cell_centre(*compute_positions().best_cell) - target.placement.get_centre(),
                         Measure::planar) == whole_cells(7));
    get_primary().range = whole_cells(5);
    CHECK(compute_positions().safe_count == 0);
    CHECK(!compute_positions().best_cell);
}

TEST_CASE_FIXTURE(SiegeFixture, "a safe position is one where the unit can stand") {
    PositionSafety expected = PositionSafety::none;
    SUBCASE("water") { environment.terrain.set_ground({14, 4}, {.land = LandType::water}); }
    SUBCASE("wall") { environment.terrain.set_ground({14, 4}, {.wall = Wall::breakable}); }
    SUBCASE("tree") { passability.blocked_cells = {{14, 4}}; }
    SUBCASE("building") { environment.structures = StructureMap({{{13, 3}, Foundation{2, 2}}}); }
    SUBCASE("shore") {
        environment.terrain.set_ground({14, 4}, {.land = LandType::shore});
        expected = PositionSafety::depends;
    }
    SUBCASE("deck over water") {
        environment.terrain.set_ground({14, 4}, {.bridge = Bridge::span, .land = LandType::water});
        attacker.placement.on_deck = true;
        expected = PositionSafety::safe;
    }
    CHECK(get_safety({14, 4}) == expected);
}

TEST_CASE_FIXTURE(SiegeFixture, "a position that a defender may cover is not safe") {
    target_type.weapons[0].unknown_values = {
        {UnknownCause::ambiguous_repeat, "Range", KeyGroup::weapon, "range", whole_cells(6)}};
    CHECK(get_safety({14, 4}) == PositionSafety::depends);
    CHECK(get_safety({15, 4}) == PositionSafety::safe);
}

}  // namespace leptoscope::westwood
