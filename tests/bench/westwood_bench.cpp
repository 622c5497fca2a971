#include "core/westwood/analysis/coverage.hpp"
#include "core/westwood/analysis/matchups.hpp"
#include "core/westwood/combat/firing_map.hpp"
#include "tests/bench/harness.hpp"
#include "tests/core/westwood/combat/combat_fixtures.hpp"

namespace leptoscope::westwood {
namespace {

using bench::measure_runs;
using bench::prevent_elision;
using bench::report_figure;

constexpr Area map_area{{1, 1}, 200, 200};
/// Far enough from the edge for a whole reach map to fit.
constexpr Area inner_area{{30, 30}, 140, 140};

Position pick_cell_centre(testing::SeededRandom& random, Area area) {
    return get_cell_centre(area.get_cell(random.next_int(0, area.get_cell_count() - 1)));
}

void measure_reach_maps() {
    testing::SeededRandom random(2027);
    Terrain terrain = create_rough_terrain(random, map_area);
    bool is_foundation_unknown = false;
    const auto measure_maps = [&](std::string_view key, int range_cells, bool is_threat_map) {
        const auto compute_map = [&](int run_index) {
            const Projectile projectile{
                .arcing = run_index % 2 == 0, .subject_to_elevation = true, .subject_to_cliffs = true};
            const Gun gun = create_gun(Game::yr, range_cells * leptons_per_cell, projectile);
            const Position position = create_random_placement(random, inner_area).get_position();
            const Placement object = is_foundation_unknown ? place_type({.kind = TechnoKind::building},
                                                                        get_cell_centre(convert_to_cell(position)))
                                                           : Placement{position.x, position.y};
            prevent_elision(is_threat_map ? compute_threat_map(gun, {}, object, terrain)
                                          : compute_reach_map(gun, object, {}, terrain));
        };
        report_figure(key, measure_runs(is_foundation_unknown ? 20 : 200, compute_map).get_median());
    };
    measure_maps("reach_ms", 20, false);
    measure_maps("reach_5_cells_ms", 5, false);
    measure_maps("reach_60_cells_ms", 60, false);
    measure_maps("reach_unlimited_ms", -2, false);
    measure_maps("threat_ms", 20, true);
    const Terrain rough_terrain = terrain;
    // With no cliff to end them, the walks are at their longest.
    terrain = Terrain(map_area);
    measure_maps("reach_flat_ms", 20, false);

    // Every ramp is tried under both objects.
    terrain = Terrain(map_area, Ground{.ramp = Ramp::uncertain});
    measure_maps("reach_uncertain_ms", 20, false);
    std::vector<Ground> cells = rough_terrain.copy_cells(map_area);
    for (Ground& ground : cells) ground.ramp = Ramp::uncertain;
    terrain = Terrain(map_area, cells);
    is_foundation_unknown = true;
    measure_maps("reach_worst_uncertain_ms", 60, false);
}

void measure_coverage() {
    testing::SeededRandom random(2028);
    CombatEnvironment environment{.terrain = create_rough_terrain(random, map_area)};
    add_random_walls(random, environment.terrain, 200);
    std::vector<Party> defenders;
    while (defenders.size() < 200) {
        const TechnoKind kind = random.is_one_in(2) ? TechnoKind::building : TechnoKind::vehicle;
        defenders.push_back(
            create_party(create_typical_type(random, kind), pick_cell_centre(random, {{4, 4}, 190, 190})));
    }
    Party target = create_party(TypeProfile{.rules = {.armor = "heavy"}}, {});
    report_figure("coverage_ms", measure_runs(20, [&](int) {
                                     prevent_elision(compute_coverage(environment, defenders, target));
                                 }).get_median());

    CoverageCache cache;
    cache.update(environment, defenders, target);
    report_figure("coverage_drag_ms", measure_runs(200, [&](int run_index) {
                                          defenders[run_index].placement.x += leptons_per_cell;
                                          prevent_elision(cache.update(environment, defenders, target));
                                      }).get_median());

    // Each run is 1000 shots, so its milliseconds are one shot's microseconds.
    report_figure("evaluate_shot_us", measure_runs(20, [&](int) {
                                          for (int count = 0; count < 1000; ++count) {
                                              const Party& attacker = defenders[count % defenders.size()];
                                              target.placement.x = attacker.placement.x + random.next_int(-768, 768);
                                              target.placement.y = attacker.placement.y + random.next_int(-768, 768);
                                              prevent_elision(evaluate_shot(environment, attacker, target));
                                          }
                                      }).get_median());
}

void measure_matchups() {
    testing::SeededRandom random(2029);
    std::vector<SharedProfile> types;
    while (types.size() < 500)
        types.emplace_back(create_typical_type(random, static_cast<TechnoKind>(random.next_int(0, 3))));
    const auto measure_table = [&](std::string_view key, const MatchupOptions& options) {
        report_figure(key, measure_runs(7, [&](int) {
                               prevent_elision(compute_matchups({}, types, types, options));
                           }).get_median());
    };
    measure_table("matchups_ms", {});
    // The two directions differ, so neither table serves for the other.
    measure_table("matchups_uphill_ms", {.height_difference = -2});
}

const bench::Benchmark reach_benchmark("reach", measure_reach_maps);
const bench::Benchmark coverage_benchmark("coverage", measure_coverage);
const bench::Benchmark matchups_benchmark("matchups", measure_matchups);

}  // namespace
}  // namespace leptoscope::westwood
