// The results of the play queries: the state of the game at the view's position, its next step, and its route.
#include <algorithm>
#include <span>

#include "core/scene/sentinel/formatting.hpp"
#include "core/scene/sentinel/game/descriptions.hpp"
#include "core/scene/sentinel/game/position.hpp"
#include "core/scene/sentinel/gaze_readout.hpp"
#include "core/scene/sentinel/platforms.hpp"
#include "core/scene/sentinel/plots.hpp"
#include "core/scene/sentinel/query_context.hpp"

namespace leptoscope::sentinel {
namespace {

/// How far the plot extends past the last step.
constexpr int plot_margin_frames = 60 * frames_per_second;

/// A verdict on the player's situation, at two lengths.
struct Situation {
    std::string sentence;
    std::string label;
    ReadoutStatus status;
};

/// Rounded down to a tenth of a second, so that it is never overstated.
std::string format_time_until(const Game& game, Frame frame) {
    const int tenths = (frame.value - game.get_state().frame.value) * 10 / frames_per_second;
    return format_fixed(tenths / 10.0, 1) + " s";
}

Situation describe_ending(const QueryContext& context, const Game& game, const EventLog& events) {
    const GameState& state = game.get_state();
    const std::string time = format_clock(state.frame);
    if (state.status == GameStatus::lost) {
        const bool is_drained = events.size() > 1 && events[events.size() - 2].kind == EventKind::drain &&
                                events[events.size() - 2].frame == state.frame && state.energy == 0;
        return {format_text("Lost at {}: {}.", time,
                            is_drained ? "the player was drained with no energy left"
                                       : format_text("a hyperspace needs {} energy, and the player had {}",
                                                     hyperspace_cost, state.energy)),
                "Lost", ReadoutStatus::bad};
    }
    std::string sentence = format_text("Won at {} with {} energy.", time, state.energy);
    if (const std::optional<LandscapeNumber> next = game.get_next_landscape()) {
        sentence += format_text(" The next landscape is {}, with the {} secret code {}.", next->format_digits(),
                                get_platform_descriptor(context.platform).short_name,
                                get_secret_codes(*next)[static_cast<std::size_t>(context.platform)]);
    }
    return {sentence, "Won", ReadoutStatus::good};
}

Situation describe_lock(const Game& game, const WatcherState& watcher, const EventLog& forecast) {
    const bool is_full = game.get_warning() == Warning::full;
    const std::string prefix =
        format_text("{} by {}", is_full ? "Seen" : "Partly seen", format_object(game.get_world(), watcher.slot));
    const auto next = std::ranges::find_if(forecast, [](const GameEvent& event) {
        return (event.kind == EventKind::drain && event.is_player) || event.kind == EventKind::meanie_created ||
               event.kind == EventKind::hyperspace || event.kind == EventKind::lost;
    });
    if (next == forecast.end()) return {prefix + ".", is_full ? "Seen" : "Partly seen", ReadoutStatus::bad};
    const char* consequence = next->kind == EventKind::drain            ? "drained"
                              : next->kind == EventKind::meanie_created ? "a meanie"
                                                                        : "hyperspaced";
    const std::string threat = format_text("{} in {}", consequence, format_time_until(game, next->frame));
    return {format_text("{}: {}.", prefix, threat), format_text("{}: {}", is_full ? "Seen" : "Partly seen", threat),
            ReadoutStatus::bad};
}

Situation describe_threats(const Game& game, const ThreatAnalysis& analysis) {
    const WatcherState* locked = nullptr;
    for (const WatcherState& watcher : game.get_state().watchers) {
        if (!watcher.has_lock() || watcher.target_slot != analysis.robot) continue;
        if (locked == nullptr || watcher.target_exposure_bits > locked->target_exposure_bits) locked = &watcher;
    }
    if (locked != nullptr) return describe_lock(game, *locked, analysis.timeline.events);
    if (const std::optional<FirstLock>& lock = analysis.first_lock) {
        const std::string label = format_text("{} in {}", lock->exposure == Exposure::full ? "Seen" : "Partly seen",
                                              format_time_until(game, lock->seen_frame));
        return {format_text("{} by {}, if you stay.", label, format_object(game.get_world(), lock->watcher)), label,
                ReadoutStatus::unsure};
    }
    if (analysis.is_safe()) return {"No watcher can see you here.", "Unseen", ReadoutStatus::good};
    return {"A watcher has a line of sight to you, but does not come to use it.", "Exposed", ReadoutStatus::unsure};
}

void add_forecast_fields(Readout& readout, const Game& game, const ThreatAnalysis& analysis) {
    constexpr std::array scanner_texts{"quiet", "partly seen", "fully seen"};
    readout.fields.push_back({"Scanner", scanner_texts[static_cast<std::size_t>(game.get_warning())]});
    const EventLog& events = analysis.timeline.events;
    const auto drain = std::ranges::find_if(
        events, [](const GameEvent& event) { return event.kind == EventKind::drain && !event.is_player; });
    if (drain != events.end()) {
        readout.fields.push_back({"Left exposed", "in " + format_time_until(game, drain->frame),
                                  capitalize_text(describe_event(game.get_world(), *drain))});
    }
    if (analysis.first_lock && analysis.first_lock->turn_count > 0) {
        readout.fields.push_back({"On a real BBC Micro", "turns slip",
                                  "Each comes up to 0.2 s early, or typically 0.4 s late, and the slips add up"});
    }
}

/// `events` are those up to the view's position.
Readout build_game_readout(QueryContext& context, const Game& game, const EventLog& events) {
    const GameState& state = game.get_state();
    const std::optional<Slot> player = game.get_world().get_player_slot();
    Readout readout{.id = "game", .title = "Game", .fields = {{"Time", format_frame(state.frame)}}};
    if (!state.previous_action) readout.fields.back().note = "The clock starts at your first action";

    Situation situation{"Place a robot to be the player.", "No player", ReadoutStatus::unsure};
    if (!game.is_playing()) {
        situation = describe_ending(context, game, events);
    } else if (player) {
        const ThreatAnalysis analysis = analyze_threats(game, *player);
        situation = describe_threats(game, analysis);
        situation.sentence = format_text("Energy {}. {}", state.energy, situation.sentence);
        add_forecast_fields(readout, game, analysis);
    }
    readout.answer = situation.sentence;
    readout.status = situation.status;
    readout.fields.insert(readout.fields.begin(), {"Energy", format_text("{}", state.energy)});
    add_event_history(readout, context.scene.get_world(), events);

    GameResults& results = *context.diagram.game;
    results.energy = state.energy;
    results.warning = situation.label;
    results.warning_status = situation.status;
    results.is_over = !game.is_playing();
    results.next_landscape = game.get_next_landscape();
    return readout;
}

Readout build_step_readout(const Scene& scene, const RouteAnalysis& analysis, const StepGuide& guide) {
    const int step_number = scene.view.game.position.step_count + 1;
    const RouteStep& step = guide.step;
    Readout readout{"step", format_text("Step {} of {}", step_number, scene.document.steps.size()),
                    format_text("At {}, {}.", format_clock(step.frame),
                                describe_action(step.action, guide.outcome.tile, guide.target_kind))};
    if (guide.outcome.result != ActionResult::ok) {
        readout.answer += " The rules refuse this step.";
        readout.status = ReadoutStatus::bad;
        return readout;
    }
    if (analysis.replay.verdict == RouteVerdict::won && !analysis.is_robust) {
        readout.answer += step.action == Action::hyperspace && step_number < analysis.replay.step_number
                              ? " The real game lands on a random tile, so the later steps hold only here."
                              : " The real game may differ from this route.";
        readout.status = ReadoutStatus::unsure;
    }
    if (guide.wait_frames >= frames_per_second) {
        readout.fields.push_back({"Wait first", format_seconds({guide.wait_frames}), "For the watchers to turn"});
    }
    if (guide.is_aim_kept) {
        readout.fields.push_back({"Aim", "leave the sights where they are"});
    } else if (is_aimed(step.action)) {
        readout.fields.push_back({"Turn", describe_view_change(guide.outcome.view_change)});
        readout.calculation = build_sights_fields(guide.sights);
        readout.calculation.push_back({"Yaw, pitch", format_text("{}, {}", step.yaw, step.pitch)});
        readout.fields.push_back(
            {"Aim", guide.aim_tolerance == 0
                        ? "must be exact"
                        : format_text("may be {} off", format_count(guide.aim_tolerance, "pixel"))});
    }
    readout.fields.push_back({"Energy after", format_text("{}", guide.energy)});
    readout.fields.push_back({"Time to spare", format_spare_time(guide)});
    return readout;
}

/// Adds the next step's readout, picture and ray. Returns false if there is no next step.
bool add_next_step(QueryContext& context, const Game& game, const RouteAnalysis& analysis) {
    const GameView& view = context.scene.view.game;
    const std::span later_steps = std::span(context.scene.document.steps).subspan(view.position.step_count);
    if (later_steps.empty() || !game.is_playing()) return false;
    const std::vector<StepGuide> guides = build_route_guide(game, later_steps.first(1), view.pace);
    if (guides.empty()) return false;
    const StepGuide& guide = guides.front();
    context.readouts.push_back(build_step_readout(context.scene, analysis, guide));
    const std::optional<AimPicture>& picture = context.diagram.game->next_aim = create_aim_picture(game, guide);
    if (picture && !context.scene.view.picked_tile) {
        context.add_trace("Aim", *picture->world, {*picture->world->get_player_slot(), guide.step.get_aim()},
                          guide.outcome.result == ActionResult::ok);
    }
    return true;
}

void add_sights(QueryContext& context, const World& world) {
    const View& view = context.scene.view;
    const std::optional<Slot> player = world.get_player_slot();
    if (!player) return;
    const Ray ray{*player, find_nearest_aim(view.aim)};
    context.set_sights_result(world, ray);
    if (view.picked_tile && view.picked_tile != world[*player].tile) {
        context.add_trace("Aim", world, ray, march_ray(world, ray).hits_tile(*view.picked_tile));
    }
}

/// The game's world, with a winner left on the tower that the last hyperspace took it from.
World get_displayed_world(const Game& game, const EventLog& events) {
    World world = game.get_world();
    if (game.get_state().status == GameStatus::won && !events.empty() && events.back().kind == EventKind::won) {
        const Slot landed = *world.get_player_slot();
        if (world.set_player(events.back().slot)) std::ignore = world.remove_object(landed);
    }
    return world;
}

}  // namespace

void add_game_results(QueryContext& context) {
    const Scene& scene = context.scene;
    const Document& document = scene.document;
    const GamePosition position = scene.view.game.position;
    const RouteInput route{document.world, document.landscape, document.steps, scene.view.game.pace};
    const RouteAnalysis& analysis = context.cache.route.get_or_compute(route, [&] { return analyze_route(route); });

    const std::span played_steps = std::span(document.steps).first(position.step_count);
    const RouteInput played{document.world, document.landscape, {played_steps.begin(), played_steps.end()}};
    const Timeline& history = context.cache.history.get_or_compute(played, [&] {
        return record_timeline(create_game(document), played_steps,
                               played_steps.empty() ? Frame{} : played_steps.back().frame);
    });
    Game game = history.end;
    EventLog events = history.events;
    game.advance_to(position.frame, &events);

    context.diagram.world = get_displayed_world(game, events);
    context.diagram.game = {.steps = analysis.steps};
    context.add_arcs(game, std::nullopt);
    add_sights(context, *context.diagram.world);

    // While a route is being followed, its next step and its verdict come first.
    const bool has_next_step = add_next_step(context, game, analysis);
    if (has_next_step) context.readouts.push_back(build_route_readout(route, analysis));
    context.readouts.push_back(build_game_readout(context, game, events));
    if (!has_next_step && !document.steps.empty()) context.readouts.push_back(build_route_readout(route, analysis));

    const Frame end_frame = document.steps.empty() ? Frame{} : analysis.end_frame.value_or(max_route_frame);
    context.diagram.playback = {.frame = position.frame, .end_frame = std::min(end_frame, max_route_frame)};
    const int last_step_frame = document.steps.empty() ? 0 : document.steps.back().frame.value;
    const bool has_won = analysis.replay.verdict == RouteVerdict::won;
    const Frame plot_end{std::max({last_step_frame + (has_won ? 0 : plot_margin_frames), position.frame.value, 1})};
    context.plot = build_energy_plot(analysis, position.frame, plot_end);
}

}  // namespace leptoscope::sentinel
