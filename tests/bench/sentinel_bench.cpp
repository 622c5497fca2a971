// The Sentinel's maps, on seeded worlds of which half are sculpted and built on.
#include <numeric>
#include <vector>

#include "core/sentinel/exposure.hpp"
#include "core/sentinel/game/replay.hpp"
#include "core/sentinel/gaze_heights.hpp"
#include "core/sentinel/visibility_explanation.hpp"
#include "tests/bench/harness.hpp"
#include "tests/core/sentinel/random_worlds.hpp"
#include "tests/core/sentinel/reference_sweep.hpp"

namespace leptoscope::sentinel {
namespace {

using bench::measure_runs;
using bench::prevent_elision;
using bench::report_figure;

constexpr int trial_count = 512;

struct Trial {
    HypotheticalPlacement placement;  // its robot also serves as the watcher
    Tile tile;
    Tile target;
    int boulder_count = 0;
    World world;
};

std::vector<Trial> make_trials() {
    std::vector<Trial> trials;
    testing::SeededRandom random(1986);
    for (int index = 0; index < trial_count; ++index) {
        const bool is_unedited = index % 2 == 0;
        const World world = is_unedited ? generate_random_landscape(random) : generate_random_world(random);
        const Tile tile = choose_random_robot_tile(random, world);
        const Tile target =
            is_unedited && random.is_one_in(2) ? world[Slot{0}].tile : choose_random_robot_tile(random, world);
        const int boulder_count =
            random.next_int(0, std::min(get_stack_base(world, tile).max_boulders, random.is_one_in(2) ? 3 : 21));
        trials.push_back({*create_placement(world, tile, boulder_count), tile, target, boulder_count, world});
    }
    return trials;
}

/// Reports the median and the 99th percentile, and returns the median.
template <class Work>
double time_trials(std::string_view name, const std::vector<Trial>& trials, Work run_trial) {
    const bench::Timings times = measure_runs(trial_count, [&](int run) { prevent_elision(run_trial(trials[run])); });
    report_figure(format_text("{}_ms", name), times.get_median());
    report_figure(format_text("{}_p99_ms", name), times.get_percentile(99));
    return times.get_median();
}

/// Every aim with every sample tested. A whole sweep takes many seconds and its cost depends on the world, so this
/// times every eighth yaw, each in another trial, and multiplies by eight.
double measure_plain_sweep(const std::vector<Trial>& trials) {
    constexpr int share = 8;
    const bench::Timings times = measure_runs(aim_yaws.get_count() / share, [&](int run) {
        SweepResult sweep;
        sweep.add_track(trials[run].placement, Angle::from_units(aim_yaws[run * share]), march_without_skipping);
        prevent_elision(sweep);
    });
    return share * std::accumulate(times.ms.begin(), times.ms.end(), 0.0);
}

/// Builds a robot on each flat tile, and tests every sample of both rays. Returns the number of samples.
int count_plain_exposure_samples(const Trial& trial) {
    const auto& [world, watcher] = trial.placement;
    int samples = 0;
    for (const Tile tile : every_tile) {
        if (!world.get_terrain().is_flat(tile) || tile == trial.tile) continue;
        const Result<HypotheticalPlacement> placement = create_placement(world, tile, 0);
        if (!placement) continue;
        const Bearing yaw = compute_tile_bearing(trial.tile, tile);
        const Object& robot = placement->world[placement->robot];
        for (const Height height : {robot.y, robot.get_foot_height()}) {
            const Aim aim{yaw.angle, compute_pitch(world[watcher], height, yaw).angle};
            samples += march_without_skipping(placement->world, {watcher, aim, height == robot.y}).step_count;
        }
    }
    return samples;
}

const bench::Benchmark maps("sentinel_maps", [] {
    const std::vector<Trial> trials = make_trials();
    const double heights_ms =
        time_trials("gaze_heights", trials, [](const Trial& trial) { return gaze_heights(trial.world, trial.tile); });
    time_trials("visible_tiles", trials,
                [](const Trial& trial) { return compute_visible_tiles(trial.world, trial.tile, trial.boulder_count); });
    time_trials("vantage", trials, [](const Trial& trial) { return compute_vantage(trial.world, trial.target); });
    time_trials("exposure", trials, [](const Trial& trial) {
        return compute_exposure_map(trial.placement.world, trial.placement.robot, 0);
    });
    time_trials("plain_exposure", trials, count_plain_exposure_samples);
    time_trials("sighting", trials,
                [](const Trial& trial) { return explain_visibility(trial.placement, trial.target); });
    time_trials("schedules", trials, [](const Trial& trial) {
        return record_timeline(Game(trial.placement.world), {}, {13 * frames_per_turn});
    });
    const double sweep_ms = measure_plain_sweep(trials);
    report_figure("plain_sweep_ms", sweep_ms);
    report_figure("gaze_heights_speedup", sweep_ms / heights_ms);
});

const bench::Benchmark landscapes("sentinel_landscapes", [] {
    constexpr int batch = 100;
    testing::SeededRandom random(1986);
    const bench::Timings times = measure_runs(100, [&](int) {
        for (int index = 0; index < batch; ++index) prevent_elision(generate_random_landscape(random));
    });
    report_figure("landscape_us", times.get_median() * 1000 / batch);
});

}  // namespace
}  // namespace leptoscope::sentinel
