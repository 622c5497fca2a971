#include "core/scene/sentinel/threats.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <limits>
#include <numeric>
#include <span>
#include <tuple>

#include "core/scene/sentinel/edits.hpp"
#include "core/scene/sentinel/formatting.hpp"

namespace leptoscope::sentinel {
namespace {

/// The turns after which a watcher's arcs have covered every bearing that they ever will.
int count_turns_to_cover(TurnTiming timing) {
    const int period = 256 / std::gcd(timing.turn, 256);
    std::bitset<256> covered;
    int turn_count = 0;
    for (; turn_count < period && !covered.all(); ++turn_count) {
        for (int offset = 0; offset < watcher_arc; ++offset) covered.set((turn_count * timing.turn + offset) & 255);
    }
    return turn_count;
}

constexpr bool changes_objects(EventKind kind) {
    return kind == EventKind::drain || kind == EventKind::plant || kind == EventKind::meanie_created ||
           kind == EventKind::meanie_reverted || kind == EventKind::hyperspace;
}

bool is_lock_on(const GameEvent& event, std::optional<Slot> robot) {
    return event.kind == EventKind::lock && event.slot == robot;
}

/// `earlier_events` are those before `lock`.
FirstLock trace_lock(const GameEvent& lock, std::span<const GameEvent> earlier_events, Frame start_frame) {
    FirstLock traced{*lock.watcher, lock.exposure, start_frame, lock.frame, 0};
    for (const GameEvent& event : earlier_events) {
        if (event.watcher != lock.watcher || event.kind == EventKind::stale_bit) continue;
        const bool is_turn = event.kind == EventKind::turn;
        const bool is_next_look = lock.frame.value - event.frame.value <= frames_per_look;
        traced.turn_count += is_turn ? 1 : 0;
        traced.seen_frame = is_turn && is_next_look ? event.frame : lock.frame;
    }
    return traced;
}

/// A watcher's first look is delayed, so the first to face `robot` need not be the first to lock on.
std::optional<FirstLock> find_first_lock(const Timeline& timeline, Slot robot) {
    const std::span events = timeline.events;
    std::optional<FirstLock> first;
    for (std::size_t index = 0; index < events.size(); ++index) {
        if (!is_lock_on(events[index], robot)) continue;
        const FirstLock lock = trace_lock(events[index], events.first(index), timeline.start.get_state().frame);
        if (!first || lock.seen_frame < first->seen_frame) first = lock;
    }
    return first;
}

Result<HypotheticalPlacement> move_robot(World world, std::optional<Slot> robot, RobotStack stack) {
    const auto [tile, boulder_count] = stack;
    if (!robot) return create_placement(world, tile, boulder_count);
    if (world[*robot].tile != tile) {
        if (Result<> flat = world.get_terrain().require_flat(tile); !flat) return std::unexpected(flat.error());
        const bool is_player_replaced = world[*world.get_player_slot()].tile == tile;
        for (auto top = world.get_top_slot(tile); top && world[*top].kind != Kind::tower;
             top = world.get_top_slot(tile)) {
            std::ignore = world.remove_object(*top);
        }
        std::ignore = world.move_object(*robot, tile);
        if (is_player_replaced) std::ignore = world.set_player(*robot);
    }
    return set_boulder_count(world, *robot, boulder_count).transform([&] {
        return HypotheticalPlacement{world, *robot};
    });
}

}  // namespace

int get_severity(ExposureResult exposure) {
    if (exposure.exposure == Exposure::hidden) return 0;
    return exposure.is_screened ? 1 : 1 + static_cast<int>(exposure.exposure);
}

ExposureResult get_exposure_result(const VisibilityCheck& check) {
    return {check.get_exposure(), check.get_exposure() != Exposure::hidden && check.get_screening_tree()};
}

std::vector<Slot> list_watchers(const World& world) {
    std::vector<Slot> watchers = world.list_slots();
    std::erase_if(watchers, [&](Slot slot) { return !is_watcher(world[slot].kind); });
    return watchers;
}

Timeline forecast_game(const Game& start, std::optional<Slot> robot) {
    std::array<int, slot_count> required_turns{};
    for (const Slot watcher : list_watchers(start.get_world())) {
        required_turns[watcher.index] = count_turns_to_cover(start.get_world()[watcher].turn_timing);
    }
    std::array<int, slot_count> remaining_turns = required_turns;
    const int start_frame = start.get_state().frame.value;
    int end_frame = start_frame + max_timeline_frame.value;

    Timeline timeline{start, start, {}};
    for (int frame = start_frame + min_forecast_frames;; frame += frames_per_turn) {
        const std::size_t known_count = timeline.events.size();
        timeline.end.advance_to({frame}, &timeline.events);
        for (const GameEvent& event : std::span(timeline.events).subspan(known_count)) {
            if (event.kind == EventKind::turn) --remaining_turns[event.slot.index];
            if (changes_objects(event.kind)) remaining_turns = required_turns;
            if (is_lock_on(event, robot)) end_frame = std::min(end_frame, event.frame.value + 3 * frames_per_turn);
        }
        if (!timeline.end.is_playing() || frame >= end_frame || std::ranges::max(remaining_turns) <= 0) return timeline;
    }
}

bool ThreatAnalysis::is_safe() const {
    const auto is_open = [](const Threat& threat) { return is_watched(get_exposure_result(threat.check)); };
    return !first_lock && std::ranges::none_of(threats, is_open);
}

ThreatAnalysis analyze_threats(const Game& start, Slot robot) {
    ThreatAnalysis analysis{robot, forecast_game(start, robot), {}, {}};
    analysis.first_lock = find_first_lock(analysis.timeline, robot);
    // A partly exposed robot and a fully exposed one are both watched, so the sooner of the two ranks first.
    const auto get_rank = [&](const Threat& threat) {
        const int severity = get_severity(get_exposure_result(threat.check));
        const bool locks_first = analysis.first_lock && analysis.first_lock->watcher == threat.watcher;
        return std::tuple(!locks_first, -std::min(severity, 2),
                          threat.arrival.value_or(Frame{std::numeric_limits<int>::max()}), -severity);
    };
    const World& world = start.get_world();
    const Tile tile = world[robot].tile;
    for (const Slot watcher : list_watchers(world)) {
        if (world[watcher].tile == tile) continue;
        const Threat threat{watcher,
                            check_visibility(world, {.viewer = watcher, .target = robot, .arc = full_circle_arc}),
                            analysis.timeline.find_arc_arrival(watcher, tile)};
        analysis.threats.insert(std::ranges::upper_bound(analysis.threats, get_rank(threat), {}, get_rank), threat);
    }
    return analysis;
}

Result<ThreatAnalysis> analyze_threats(const ThreatInput& input) {
    if (!input.stack) return analyze_threats(Game(*input.world, input.landscape), *input.robot);
    return move_robot(*input.world, input.robot, *input.stack).transform([&](const HypotheticalPlacement& placement) {
        return analyze_threats(Game(placement.world, input.landscape), placement.robot);
    });
}

std::string describe_first_lock(const World& world, const FirstLock& lock) {
    return format_text("at {}, {}, by {}", format_frame(lock.seen_frame), format_exposure({lock.exposure}),
                       format_object(world, lock.watcher));
}

}  // namespace leptoscope::sentinel
