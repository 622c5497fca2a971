#include "core/scene/sentinel/game/route_analysis.hpp"

#include <span>
#include <utility>

#include "core/scene/sentinel/formatting.hpp"
#include "core/scene/sentinel/game/descriptions.hpp"
#include "core/scene/sentinel/threats.hpp"

namespace leptoscope::sentinel {
namespace {

/// A drain event records the energy before it.
void add_drain_samples(std::vector<EnergySample>& samples, std::span<const GameEvent> events) {
    for (const GameEvent& event : events) {
        if (event.kind == EventKind::drain && event.is_player) {
            samples.push_back({event.frame, std::max(event.energy - 1, 0)});
        } else if (event.kind == EventKind::hyperspace && event.watcher) {
            samples.push_back({event.frame, event.energy});
        }
    }
}

std::string describe_incidents(const GameCounters& counters) {
    std::vector<std::string> incidents;
    if (counters.drain_count > 0) incidents.push_back(format_count(counters.drain_count, "drain"));
    if (counters.meanie_count > 0) incidents.push_back(format_count(counters.meanie_count, "meanie"));
    if (counters.hyperspace_count > 0) incidents.push_back(format_count(counters.hyperspace_count, "hyperspace"));
    return format_list(incidents);
}

void add_win_verdict(Readout& readout, const RouteInput& input, const RouteAnalysis& analysis) {
    const ReplayResult& replay = analysis.replay;
    readout.answer = format_text("This route wins in {} and {}", format_count(replay.step_number, "step"),
                                 format_clock(replay.frame));
    if (replay.first_early_step) {
        readout.answer +=
            format_text(", but step {} comes too soon for {}.", *replay.first_early_step, describe_pace(input.pace));
    } else {
        readout.answer += format_text(", at {}.", describe_pace(input.pace));
    }
    if (analysis.is_robust) {
        readout.answer += " It is robust: nothing is drained, and it still wins if the watchers turn early or late.";
    } else if (replay.counters.hyperspace_count > 0) {
        readout.answer +=
            format_text(" It involves {}. A real hyperspace lands at random, so the real game will differ.",
                        describe_incidents(replay.counters));
    } else if (replay.counters.count_incidents() > 0) {
        readout.answer += format_text(" It involves {}, so chance takes part and the real game may differ.",
                                      describe_incidents(replay.counters));
    } else {
        readout.answer += " It depends on exactly when the watchers turn, so the real game may differ.";
    }
    if (analysis.is_robust && !replay.first_early_step) readout.status = ReadoutStatus::good;
    readout.fields = {{"Energy at the end", format_text("{}", replay.energy)}};
    if (replay.next_landscape) readout.fields.push_back({"Leads to landscape", replay.next_landscape->format_digits()});
}

}  // namespace

RouteAnalysis analyze_route(const RouteInput& input) {
    const Game start(*input.world, input.landscape);
    RouteAnalysis analysis{.replay = replay_route(start, input.steps, input.pace),
                           .energy_samples = {{{}, initial_energy}}};
    analysis.is_robust = analysis.replay.verdict == RouteVerdict::won && is_robust_route(start, input.steps);

    std::vector<StepSummary> summaries;
    Game game = start;
    for (const RouteStep& step : input.steps) {
        const std::size_t known_count = analysis.events.size();
        game.advance_to(step.frame, &analysis.events);
        add_drain_samples(analysis.energy_samples, std::span(analysis.events).subspan(known_count));
        if (!game.is_playing()) break;

        const Game before = game;
        const ActionOutcome outcome = game.apply_step(step, &analysis.events);
        analysis.energy_samples.push_back({step.frame, game.get_state().energy});
        const auto target = outcome.tile ? before.get_world().get_top_slot(*outcome.tile) : std::nullopt;
        const auto target_kind = target ? std::optional(before.get_world()[*target].kind) : std::nullopt;
        std::string description = capitalize_text(describe_action(step.action, outcome.tile, target_kind));
        if (outcome.result != ActionResult::ok) {
            description += " (refused)";
            if (analysis.refusal.empty()) analysis.refusal = describe_refusal(before, step, outcome);
        }
        // The game moves the player to a random tile even as it is won.
        const World& world = game.is_playing() ? game.get_world() : before.get_world();
        const std::optional<Slot> player = world.get_player_slot();
        summaries.push_back(
            {step.frame, step.action, std::move(description), outcome.tile, player ? world[*player] : Object{}});
    }
    analysis.steps = std::make_shared<const std::vector<StepSummary>>(std::move(summaries));

    const Timeline forecast = forecast_game(game, game.get_world().get_player_slot());
    add_drain_samples(analysis.energy_samples, forecast.events);
    analysis.events.insert(analysis.events.end(), forecast.events.begin(), forecast.events.end());
    if (!forecast.end.is_playing()) analysis.end_frame = forecast.end.get_state().frame;
    return analysis;
}

Readout build_route_readout(const RouteInput& input, const RouteAnalysis& analysis) {
    const ReplayResult& replay = analysis.replay;
    Readout readout{.id = "route", .title = "Route", .status = ReadoutStatus::unsure};
    switch (replay.verdict) {
        case RouteVerdict::won:
            add_win_verdict(readout, input, analysis);
            break;
        case RouteVerdict::lost:
            readout.answer = format_text("This route loses at {}.", format_clock(replay.frame));
            readout.status = ReadoutStatus::bad;
            break;
        case RouteVerdict::refused:
            readout.answer = format_text("Step {} is refused: {}.", replay.step_number, analysis.refusal);
            readout.status = ReadoutStatus::bad;
            break;
        case RouteVerdict::unfinished:
            readout.answer = format_text("{} so far, and no win yet.", format_count(replay.step_number, "step"));
            readout.status = ReadoutStatus::plain;
            break;
    }
    readout.calculation = {
        {"Drains", format_text("{}", replay.counters.drain_count)},
        {"Meanies", format_text("{}", replay.counters.meanie_count)},
        {"Hyperspaces", format_text("{}", replay.counters.hyperspace_count), "Other than the one that ends the game"},
        {"Robust", analysis.is_robust ? "yes" : "no",
         "It wins with none of those, whether a watcher turns every 594, 603, 621 or 648 frames"}};
    return readout;
}

std::optional<AimPicture> create_aim_picture(Game game, const StepGuide& guide) {
    game.advance_to(guide.step.frame);
    if (!has_valid_aim(guide.step) || !game.get_world().get_player_slot()) return std::nullopt;
    return AimPicture{game.get_world(), guide.sights, guide.outcome.tile};
}

std::string format_spare_time(const StepGuide& guide) {
    if (guide.spare_frames >= max_spare_frames) return "over " + format_seconds({max_spare_frames});
    // Rounded down to a tenth of a second, so that it is never overstated.
    constexpr int frames_per_tenth = frames_per_second / 10;
    return format_seconds({guide.spare_frames / frames_per_tenth * frames_per_tenth});
}

}  // namespace leptoscope::sentinel
