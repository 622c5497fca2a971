// The Sentinel's replay and planner, on seeded landscapes that the planner was not tuned on.
#include <algorithm>
#include <array>
#include <vector>

#include "core/sentinel/game/replay.hpp"
#include "core/sentinel/landscape.hpp"
#include "core/sentinel/planner/planner.hpp"
#include "core/sentinel/planner/route_guide.hpp"
#include "tests/bench/harness.hpp"
#include "tests/support/seeded_random.hpp"

namespace leptoscope::sentinel {
namespace {

constexpr int plan_sample_size = 50;

/// One of the 10,000 that the game's keyboard accepts.
Game create_random_game(testing::SeededRandom& random) {
    const LandscapeNumber number = *LandscapeNumber::parse(format_text("{}", random.next_int(0, 9999)));
    return Game(generate_landscape(number).world, number);
}

struct RecordedGame {
    Game start;
    std::vector<RouteStep> steps;
};

/// Creates and absorbs a tree by turns, every five seconds for ten minutes. None if the game ends sooner.
std::optional<RecordedGame> record_long_game(const Game& start) {
    constexpr int end_frame = 10 * 60 * frames_per_second;
    std::optional<Aim> aim;
    for (const Tile tile : every_tile) {
        if (!aim && !start.get_world().get_top_slot(tile)) aim = find_action_aim(start, Action::tree, tile);
    }
    if (!aim) return std::nullopt;
    std::vector<RouteStep> steps;
    for (int frame = 0; frame <= end_frame; frame += 5 * frames_per_second) {
        steps.push_back(RouteStep::from_aim({frame}, steps.size() % 2 == 0 ? Action::tree : Action::absorb, *aim));
    }
    if (replay_route(start, steps).verdict != RouteVerdict::unfinished) return std::nullopt;
    return RecordedGame{start, steps};
}

const bench::Benchmark replay("sentinel_replay", [] {
    constexpr int game_count = 20;
    testing::SeededRandom random(1986);
    std::vector<RecordedGame> games;
    while (games.size() < game_count) {
        const Game start = create_random_game(random);
        if (start.get_state().watchers.size() != 8) continue;
        if (auto game = record_long_game(start)) games.push_back(std::move(*game));
    }
    const bench::Timings timings = bench::measure_runs(
        game_count, [&](int run) { bench::prevent_elision(replay_route(games[run].start, games[run].steps)); });
    bench::report_figure("replay_ms", timings.get_median());
});

const bench::Benchmark plans("sentinel_plans", [] {
    testing::SeededRandom random(20'000);
    double max_ms = 0;
    for (const int pace : {human_pace, machine_pace, mouse_pace}) {
        int robust_count = 0;
        int win_count = 0;
        const bench::Timings timings = bench::measure_runs(plan_sample_size, [&](int) {
            const PlanResult result = plan_route(create_random_game(random), {pace});
            win_count += result.route ? 1 : 0;
            robust_count += result.route && result.route->is_robust ? 1 : 0;
        });
        bench::report_figure(format_text("plan_pace_{}_robust_percent", pace), 100.0 * robust_count / plan_sample_size);
        bench::report_figure(format_text("plan_pace_{}_won_percent", pace), 100.0 * win_count / plan_sample_size);
        if (pace == mouse_pace) bench::report_figure("plan_median_ms", timings.get_median());
        max_ms = std::max(max_ms, std::ranges::max(timings.ms));
    }
    bench::report_figure("plan_max_ms", max_ms);
});

}  // namespace
}  // namespace leptoscope::sentinel
