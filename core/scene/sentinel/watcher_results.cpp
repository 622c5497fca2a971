// The results of the watcher queries, which come from simulating a player who does nothing, and of a measurement.
#include <algorithm>
#include <tuple>

#include "core/scene/sentinel/formatting.hpp"
#include "core/scene/sentinel/game/descriptions.hpp"
#include "core/scene/sentinel/gaze_readout.hpp"
#include "core/scene/sentinel/object_readouts.hpp"
#include "core/scene/sentinel/plots.hpp"
#include "core/scene/sentinel/query_context.hpp"
#include "core/scene/sentinel/selection.hpp"

namespace leptoscope::sentinel {
namespace {

Table build_threats_table(const ThreatAnalysis& analysis) {
    Table table{"", {"Watcher", "Exposure", "Arc at"}};
    for (const Threat& threat : analysis.threats) {
        table.rows.push_back({format_object_label(analysis.get_world(), threat.watcher),
                              std::string(format_exposure(get_exposure_result(threat.check))),
                              threat.arrival ? format_seconds(*threat.arrival) : "–"});
    }
    return table;
}

std::string describe_missing_lock(const ThreatAnalysis& analysis) {
    const World& world = analysis.get_world();
    const Threat& worst = analysis.threats.front();
    const ExposureResult exposure = get_exposure_result(worst.check);
    const std::string watcher = format_object(world, worst.watcher);
    if (exposure.exposure == Exposure::hidden) return "it is hidden whichever way the watchers face";
    if (exposure.is_screened) {
        return format_text("{} has it {}, but passes it over because of {}", watcher,
                           format_exposure({exposure.exposure}),
                           format_object(world, *worst.check.get_screening_tree()));
    }
    if (exposure.exposure == Exposure::partial && analysis.robot != world.get_player_slot()) {
        return format_text("{} has it partly exposed, which counts only for the player", watcher);
    }
    if (const Game& end = analysis.timeline.end; !end.is_playing()) {
        return format_text("it is {} to {}, but the game ends first, at {}", format_exposure(exposure), watcher,
                           format_seconds(end.get_state().frame));
    }
    if (!worst.arrival) return format_text("{} never turns its way", watcher);
    return format_text("it is {} to {}, and only a tree planted at random covers it", format_exposure(exposure),
                       watcher);
}

std::vector<ReadoutField> explain_lock(const ThreatAnalysis& analysis) {
    const FirstLock& lock = *analysis.first_lock;
    const Object& watcher = analysis.get_world()[lock.watcher];
    const TurnTiming timing = watcher.turn_timing;
    return {{"Bearing", format_text("{}", Facing::from_yaw(analysis.threats.front().check.bearing.angle).raw),
             "In 1/256 of a turn"},
            {"First turn", format_text("frame {}", compute_turn_frame(timing, 0).value),
             format_text("3 × {} - 5, from the player's first action; then every {} frames while it is idle",
                         timing.delay, frames_per_turn)},
            {"Facing", format_text("{}", analysis.timeline.get_facing(lock.watcher, lock.lock_frame).raw),
             format_text("{} after {} of {}; its arc runs from 10 below that to 9 above", watcher.facing.raw,
                         format_count(lock.turn_count, "turn"), timing.turn)},
            {"Locks on", format_text("frame {}", lock.lock_frame.value),
             format_text("At its next look. Draining can start {} frames later", lock_grace_frames)}};
}

/// What follows the first lock, if the player does nothing.
void add_consequence_fields(Readout& readout, const ThreatAnalysis& analysis) {
    const EventLog& events = analysis.timeline.events;
    const auto consequence = std::ranges::find_if(events, [&](const GameEvent& event) {
        const bool is_drain = event.kind == EventKind::drain && event.slot == analysis.robot;
        return event.frame > analysis.first_lock->seen_frame && (is_drain || event.kind == EventKind::meanie_created);
    });
    if (consequence != events.end()) {
        readout.fields.push_back({consequence->kind == EventKind::drain ? "First drained" : "A meanie appears",
                                  format_seconds(consequence->frame)});
    }
    if (const GameState& end = analysis.timeline.end.get_state(); end.status == GameStatus::lost) {
        readout.fields.push_back({"The game is lost", format_seconds(end.frame), "If the player does nothing"});
    }
}

ReadoutField build_ray_field(const World& world, const char* name, const VisibilityRay& ray) {
    return {name, ray.march.has_reached_target ? "arrives" : "stopped",
            format_text("At pitch {}, it {}", ray.ray.aim.pitch.to_signed(), describe_ray_end(world, ray.march))};
}

/// The leftover bit depends on what the game did last, so `check` is repeated with its other value.
void add_stale_bit_dependency(Readout& readout, const World& world, const VisibilityCheck& check) {
    const Ray& ray = check.foot->ray;
    const VisibilityCheck other = check_visibility(
        world, {.viewer = ray.viewer, .target = *ray.target, .arc = full_circle_arc, .stale_bit = true});
    if (get_exposure_result(other) == get_exposure_result(check)) return;
    readout.status = ReadoutStatus::unsure;
    readout.answer += format_text(" That depends on a leftover bit, taken as 0; with 1 it is {}.",
                                  format_exposure(get_exposure_result(other)));
    readout.fields.push_back(build_ray_field(world, "If the bit is 1", other.head ? *other.head : *other.foot));
}

/// Completes `readout`, whose answer so far is the sentence's subject and verb: "The player on (2, 27) is".
void add_threat_verdict(Readout& readout, const ThreatAnalysis& analysis) {
    const World& world = analysis.get_world();
    if (analysis.threats.empty()) {
        readout.answer = "No watcher stands on another tile. Place the Sentinel or a sentry.";
        return;
    }
    readout.tables = {build_threats_table(analysis)};
    if (analysis.first_lock) {
        readout.answer += format_text(" first watched {}.", describe_first_lock(world, *analysis.first_lock));
        readout.status = ReadoutStatus::bad;
        readout.calculation = explain_lock(analysis);
        add_consequence_fields(readout, analysis);
        add_stale_bit_dependency(readout, world, analysis.threats.front().check);
        return;
    }
    readout.answer += format_text(" never watched: {}.", describe_missing_lock(analysis));
    readout.status = analysis.is_safe() ? ReadoutStatus::good : ReadoutStatus::unsure;
    for (const Threat& threat : analysis.threats) add_stale_bit_dependency(readout, world, threat.check);
}

/// "If it stood on (3, 20) at ground level, the player would be".
std::string describe_hypothesis(const ThreatInput& input) {
    const World& world = *input.world;
    const auto [tile, boulder_count] = *input.stack;
    const std::optional<Slot> top = world.get_top_slot(tile);
    const bool replaces_object = top && top != input.robot && !is_platform(world[*top].kind);
    return format_text("If it stood on {} {}{}, {} would be", format_tile(tile), format_stack(boulder_count),
                       replaces_object ? format_text(", in place of the {}", get_object_noun(world, *top)) : "",
                       input.robot ? format_text("the {}", get_object_noun(world, *input.robot)) : "a robot");
}

Readout build_threat_readout(Readout readout, const ThreatInput& input, const Result<ThreatAnalysis>& analysis) {
    readout.status = ReadoutStatus::unsure;
    if (!analysis) {
        readout.answer = analysis.error().reason;
        return readout;
    }
    readout.answer =
        input.stack ? describe_hypothesis(input) : capitalize_text(format_object(*input.world, *input.robot)) + " is";
    add_threat_verdict(readout, *analysis);
    return readout;
}

Readout build_check_readout(const World& world, Slot viewer, Slot target) {
    const VisibilityRequest request{viewer, target, world[viewer].facing, full_circle_arc};
    const VisibilityCheck check = check_visibility(world, request);
    const ExposureResult exposure = get_exposure_result(check);
    Readout readout{"check", "The watchers' test",
                    format_text("When {} faces it, {} is {}.", format_object(world, viewer),
                                format_object(world, target), format_exposure({exposure.exposure}))};
    if (exposure.is_screened) {
        readout.answer += format_text(" But {} is in the head ray, so a watcher passes it over.",
                                      format_object(world, *check.get_screening_tree()));
    }
    if (check.head) readout.fields.push_back(build_ray_field(world, "Head ray", *check.head));
    readout.fields.push_back(build_ray_field(world, "Foot ray", *check.foot));
    readout.calculation = {
        {"Exposure", format_text("{}", check.get_exposure_bits()),
         "2 if the foot ray gets over the target's tile, plus 1 if the head ray does, however they end"},
        {"In its arc at the start", is_in_arc(request.facing, check.bearing.angle) ? "yes" : "no",
         format_text("Bearing {}, facing {}", Facing::from_yaw(check.bearing.angle).raw, request.facing.raw)}};
    add_stale_bit_dependency(readout, world, check);
    return readout;
}

/// For a watcher without a target: whether a tree is the reason.
bool has_screened_robot(const World& world, Slot watcher) {
    return std::ranges::any_of(world.list_slots(), [&](Slot slot) {
        return world[slot].kind == Kind::robot &&
               get_exposure_result(check_visibility(world, {watcher, slot, world[watcher].facing})).is_screened;
    });
}

/// `game` is at the playhead, and `events` are those up to it.
Readout build_timeline_readout(const World& start, const Game& game, const EventLog& events, Frame playhead) {
    const World& world = game.get_world();
    const GameState& state = game.get_state();
    Table table{"", {"Watcher", "Facing", "Chooses"}};
    std::vector<std::string> choices;
    for (const WatcherState& watcher : state.watchers) {
        const std::optional<Slot> target = find_watcher_target(world, watcher);
        table.rows.push_back({format_object_label(world, watcher.slot),
                              format_text("{}", world[watcher.slot].facing.raw),
                              target                                    ? format_object_label(world, *target)
                              : has_screened_robot(world, watcher.slot) ? "nobody: a tree"
                                                                        : "nobody"});
        if (!target) continue;
        choices.push_back(
            format_text("{} has chosen {}", format_object(world, watcher.slot), format_object(world, *target)));
    }
    const std::string summary = !game.is_playing()
                                    ? format_text("the game has been over since {}", format_seconds(state.frame))
                                : choices.empty() ? "no watcher has chosen a robot"
                                                  : format_list(choices, 2);
    Readout readout{.id = "timeline",
                    .title = "Timeline",
                    .answer = format_text("At {}, {}.", format_frame(playhead), summary),
                    .tables = {table},
                    .calculation = {{"Time starts", "frame 0", "At the player's first action; 50 frames make a second"},
                                    {"The player", "does nothing"}}};
    if (world.get_player_slot()) readout.fields.push_back({"Energy", format_text("{}", state.energy)});
    add_event_history(readout, start, events);
    return readout;
}

/// `timeline` starts from the world that the readouts concern, which may be hypothetical.
void add_timeline(QueryContext& context, const Timeline& timeline, bool is_hypothetical) {
    const View& view = context.scene.view;
    EventLog events;
    const Game game = play_to_frame(timeline.start, {}, view.playhead, &events);
    context.readouts.push_back(build_timeline_readout(timeline.start.get_world(), game, events, view.playhead));
    if (is_hypothetical) {
        World& world = context.diagram.world.get_mutable();
        for (const WatcherState& watcher : game.get_state().watchers) {
            std::ignore = world.set_facing(watcher.slot, game.get_world()[watcher.slot].facing);
        }
    } else if (view.playhead != Frame{}) {
        context.diagram.world = game.get_world();
    }
    context.add_arcs(game, view.watcher_filter);

    const Frame end_frame = std::max({Frame{min_forecast_frames}, timeline.end.get_state().frame, view.playhead});
    PlaybackResult playback{.frame = view.playhead, .end_frame = std::min(end_frame, max_timeline_frame)};
    const auto next_turn = std::ranges::find_if(timeline.events, [&](const GameEvent& event) {
        return event.kind == EventKind::turn && event.frame > view.playhead && event.frame <= max_timeline_frame &&
               event.slot == view.watcher_filter.value_or(event.slot);
    });
    if (next_turn != timeline.events.end()) playback.next_turn_frame = next_turn->frame;
    context.diagram.playback = playback;
}

}  // namespace

void add_watcher_results(QueryContext& context) {
    const Scene& scene = context.scene;
    const View& view = scene.view;
    const World& world = scene.get_world();
    const std::optional<Slot> subject = get_subject_robot(scene);
    const int boulder_count = get_boulder_count(scene);

    // The rays, the timeline and the plot follow the first readout that has an analysis.
    const ThreatAnalysis* displayed = nullptr;
    bool is_hypothetical = false;
    const auto add_readout = [&](Readout readout, std::optional<RobotStack> stack, auto& memo) {
        const ThreatInput input{scene.document.world, scene.document.landscape, subject, stack};
        const Result<ThreatAnalysis>& analysis = memo.get_or_compute(input, [&] { return analyze_threats(input); });
        context.readouts.push_back(build_threat_readout(std::move(readout), input, analysis));
        if (displayed != nullptr || !analysis) return;
        displayed = &*analysis;
        is_hypothetical = stack.has_value();
    };
    if (view.picked_tile) {
        add_readout({"tile", "Tile " + format_tile(*view.picked_tile)}, RobotStack{*view.picked_tile, boulder_count},
                    context.cache.picked_threats);
    }
    const Readout watched{"watched", "Who can see me?", "Place a robot to be watched.", ReadoutStatus::unsure};
    if (subject) {
        const bool is_restacked = view.hypothetical_boulders && boulder_count != world.count_boulders_under(*subject);
        add_readout(watched,
                    is_restacked ? std::optional(RobotStack{world[*subject].tile, boulder_count}) : std::nullopt,
                    context.cache.subject_threats);
    } else {
        context.readouts.push_back(watched);
    }

    if (displayed == nullptr) {
        add_timeline(context, forecast_game(Game(world, scene.document.landscape), std::nullopt), false);
    } else {
        if (is_hypothetical) context.add_ghosts({displayed->get_world(), displayed->robot});
        if (!displayed->threats.empty()) {
            const Threat& threat = displayed->threats.front();
            context.readouts.push_back(build_check_readout(displayed->get_world(), threat.watcher, displayed->robot));
            context.add_check_traces(displayed->get_world(), threat.check);
        }
        add_timeline(context, displayed->timeline, is_hypothetical);
        if (displayed->first_lock) context.diagram.playback->pause_frame = displayed->first_lock->seen_frame;
    }
    context.plot = build_timeline_plot(displayed, *context.diagram.playback, view.watcher_filter);
}

void add_measurement_results(QueryContext& context) {
    const World& world = context.scene.get_world();
    const std::optional<VisibilityRequest> request = get_measurement_request(context.scene);
    if (!request) return;
    context.readouts.push_back(build_bearing_readout(world, request->viewer, request->target));
    context.readouts.push_back(build_check_readout(world, request->viewer, request->target));
    context.add_check_traces(world, check_visibility(world, *request));
}

}  // namespace leptoscope::sentinel
