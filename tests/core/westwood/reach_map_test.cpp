#include "core/westwood/reach_map.hpp"

#include <doctest/doctest.h>

#include "tests/core/westwood/range_fixtures.hpp"

namespace leptoscope::westwood {
namespace {

constexpr Area area{{-6, -6}, 30, 30};

/// One object, and a probe that is its target or its attacker.
struct Trial {
    Terrain terrain;
    StructureMap structures;
    Gun gun;
    Placement object;
    Probe probe;
    bool is_object_attacker;

    RangeEvaluation evaluate(const Placement& other) const {
        return is_object_attacker ? rule_on(gun, object, other, terrain, structures)
                                  : rule_on(gun, other, object, terrain, structures);
    }
    ReachMap compute_map(Sampling sampling) const {
        return is_object_attacker ? compute_reach_map(gun, object, probe, terrain, sampling, structures)
                                  : compute_threat_map(gun, probe, object, terrain, sampling, structures);
    }
};

/// On flat terrain with few unknown cells most walks are skipped, and on rough terrain few are.
Trial create_random_trial(testing::SeededRandom& random) {
    const bool is_flat = random.is_one_in(2);
    Trial trial{is_flat ? Terrain(area) : create_rough_terrain(random, area),
                create_random_structures(random, area),
                create_random_gun(random),
                create_random_placement(random, {{-2, -2}, 20, 20}),
                create_probe(create_random_placement(random, area)),
                random.is_one_in(2)};
    if (random.is_one_in(3)) trial.gun.weapon.range = {random.next_int(2000, 6000)};
    if (random.is_one_in(2)) {
        trial.gun.game = Game::yr;
        trial.gun.extensions = create_random_extensions(random);
        trial.gun.rules.allied_wall_transparency = random.is_one_in(4);
        randomize_extension_keys(random, trial.gun.weapon);
        add_random_walls(random, trial.terrain, 100);
        add_random_lakes(random, trial.terrain);
    }
    trial.object.foundation_unknown = trial.object.foundation && random.is_one_in(3);
    trial.probe.foundation_unknown = trial.probe.foundation && random.is_one_in(4);
    for (int count = 0; count < (is_flat ? 12 : 60); ++count) {
        const Cell cell = area.get_cell(random.next_int(0, area.get_cell_count() - 1));
        const Ground uncertain_ground{
            static_cast<std::uint8_t>(4 * random.next_int(0, 1)), Ramp::uncertain, {}, random.is_one_in(2)};
        trial.terrain.set_ground(cell, random.is_one_in(6) ? unknown_ground : uncertain_ground);
    }
    if (random.is_one_in(8)) trial.terrain = Terrain(area, Ground{.ramp = Ramp::uncertain});
    return trial;
}

}  // namespace

TEST_CASE("each sample of a reach or threat map is the verdict for an object placed there") {
    testing::SeededRandom random(4);
    for (int trial_index = 0; trial_index < 300; ++trial_index) {
        CAPTURE(trial_index);
        const Trial trial = create_random_trial(random);
        const Sampling sampling = trial_index % 2 == 0 ? Sampling::fine : static_cast<Sampling>(random.next_int(1, 2));
        const ReachMap map = trial.compute_map(sampling);
        REQUIRE(map.samples.empty() == is_on_unknown_ground(trial.object, trial.terrain));
        for (int count = 0; count < 200 && !map.samples.empty(); ++count) {
            const int column = random.next_int(0, map.columns - 1);
            const int row = random.next_int(0, map.rows - 1);
            const RangeEvaluation evaluation =
                trial.evaluate(place_probe(trial.probe, map.get_point(column, row), sampling));
            const ReachSample expected = convert_to_sample(evaluation.check.verdict, evaluation.uncertainties);
            if (map.at(column, row) != ReachSample::none) {
                REQUIRE(map.at(column, row) == expected);
            } else if (!evaluation.uncertainties.unknown_ground) {
                REQUIRE(!may_be_in_range(expected));
            }
        }
    }
}

TEST_CASE("a building on a map takes its height from its origin cell, as a placed one does") {
    // In RA2 an arc that reaches 1281 on the flat reaches only 1006 at four levels up.
    Terrain terrain({{1, 1}, 30, 30});
    const Gun gun = create_gun(Game::ra2, 1280, {.arcing = true});
    const auto get_sample = [&] {
        const ReachMap map = compute_reach_map(gun, place_in_cell(11, 11), {.foundation = Foundation{3, 3}}, terrain,
                                               Sampling::cell_centres);
        return map.at(16 - map.corner.x / 256, 11 - map.corner.y / 256);
    };
    terrain.set_ground({16, 11}, {.level = 4});
    CHECK(get_sample() == in_range_sample);
    terrain.set_ground({15, 10}, {.level = 4});
    CHECK(get_sample() == convert_to_sample(Verdict::no_arc));
}

TEST_CASE("place_probe centres a building on a fine point, and aligns it to the cells otherwise") {
    const Probe probe{.foundation = Foundation{4, 3}};
    const Position point = get_cell_centre({10, 10});
    CHECK(place_probe(probe, point, Sampling::fine).get_centre() == point);
    CHECK(place_probe(probe, point, Sampling::cell_centres).get_position() == get_cell_centre({8, 9}));
    CHECK(place_probe(probe, point, Sampling::origin_cells).get_position() == point);
}

TEST_CASE("a direct weapon reaches a 4x4 building two cells farther than it reaches a unit") {
    const Terrain terrain({{1, 1}, 40, 40});
    const ReachMap map =
        compute_reach_map(create_gun(Game::yr, 1280), place_in_cell(20, 20), {.foundation = Foundation{4, 4}}, terrain);
    const double cell_count = std::ranges::count(map.samples, in_range_sample) * map.spacing * map.spacing / 65536.0;
    CHECK(cell_count == doctest::Approx(3.14159 * 7 * 7).epsilon(0.01));
}

}  // namespace leptoscope::westwood
