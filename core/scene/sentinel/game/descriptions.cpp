#include "core/scene/sentinel/game/descriptions.hpp"

#include <cstdlib>
#include <ranges>
#include <utility>

#include "core/scene/sentinel/formatting.hpp"
#include "core/scene/sentinel/gaze_readout.hpp"

namespace leptoscope::sentinel {
namespace {

std::string describe_event_object(const GameEvent& event) {
    if (event.is_player) return "the player";
    return format_text("the {} on {}", get_kind_name(event.object.kind), format_tile(event.object.tile));
}

std::string describe_chance(const GameEvent& event) {
    const std::string time = format_seconds(event.frame);
    const std::string tile = format_tile(event.object.tile);
    if (event.kind == EventKind::plant) {
        return format_text("At {} a tree was planted on {}. The real game picks that tile at random.", time, tile);
    }
    if (event.kind == EventKind::hyperspace) {
        return format_text("At {} the player landed on {}. The real game picks that tile at random.", time, tile);
    }
    return format_text("At {} the outcome for {} depended on leftover memory, which the real game does not fix.", time,
                       describe_event_object(event));
}

}  // namespace

std::string describe_action(Action action, std::optional<Tile> tile, std::optional<Kind> target_kind) {
    if (action == Action::uturn) return "make a U-turn";
    if (!is_aimed(action)) return std::string(get_action_name(action));
    const std::string location = tile ? " on " + format_tile(*tile) : "";
    if (get_created_kind(action)) return format_text("create a {}{}", get_action_name(action), location);
    const std::string target = target_kind ? format_text("the {}", get_kind_name(*target_kind)) : "nothing";
    return format_text("{} {}{}", action == Action::absorb ? "absorb" : "transfer to", target, location);
}

std::string describe_view_change(const ViewChange& change) {
    std::string text;
    if (change.pan_count != 0) {
        text = format_text("{} {}", format_count(std::abs(change.pan_count), "pan"),
                           change.pan_count < 0 ? "left" : "right");
    }
    if (change.tilt_count != 0) {
        text += format_text("{}{} {}", text.empty() ? "" : ", ", format_count(std::abs(change.tilt_count), "tilt"),
                            change.tilt_count < 0 ? "down" : "up");
    }
    return text.empty() ? "none" : text;
}

std::string describe_pace(int pace) {
    const char* meaning = pace >= human_pace     ? "a person on a BBC Micro"
                          : pace >= machine_pace ? "near a BBC Micro's limit"
                                                 : "mouse aiming, too fast for a BBC Micro";
    return format_text("pace {} ({})", pace, meaning);
}

std::string describe_refusal(const Game& game, const RouteStep& step, const ActionOutcome& outcome) {
    const World& world = game.get_world();
    const std::optional<Slot> top = outcome.tile ? world.get_top_slot(*outcome.tile) : std::nullopt;
    const std::string target = top ? format_object(world, *top) : "";
    switch (outcome.result) {
        case ActionResult::invalid_aim:
            return format_text("the sights cannot give yaw {} and pitch {}", step.yaw, step.pitch);
        case ActionResult::miss:
            return "the gaze misses: it " +
                   describe_ray_end(world, march_ray(world, {*world.get_player_slot(), step.get_aim()}));
        case ActionResult::no_free_slot:
            return "all 64 of the game's slots are in use";
        case ActionResult::low_energy:
            return format_text("a {} costs {} energy, and the player has {}", get_action_name(step.action),
                               get_energy_value(*get_created_kind(step.action)), game.get_state().energy);
        case ActionResult::occupied:
            return format_text("nothing can stand on {}", target);
        case ActionResult::empty_tile:
            return format_text("there is nothing on {} to {}", format_tile(*outcome.tile),
                               step.action == Action::absorb ? "absorb" : "transfer to");
        case ActionResult::sentinel_absorbed:
            return "nothing can be absorbed after the Sentinel";
        case ActionResult::wrong_kind:
            return step.action == Action::absorb ? "a tower cannot be absorbed" : target + " is not a robot";
        case ActionResult::no_free_tile:
            return "the hyperspace finds no tile to land on";
        case ActionResult::no_player:
            return "there is no player";
        case ActionResult::ok:
        case ActionResult::game_over:
            break;
    }
    return "the game is over";
}

std::string describe_event(const World& start, const GameEvent& event) {
    const std::string watcher = event.watcher ? format_object(start, *event.watcher) : "";
    const std::string object = describe_event_object(event);
    const std::string tile = format_tile(event.object.tile);
    switch (event.kind) {
        case EventKind::turn:
            return watcher + " turns";
        case EventKind::lock:
            return format_text("{} locks on to {}", watcher, object);
        case EventKind::lock_released:
            return watcher + " releases its lock";
        case EventKind::drain:
            return format_text("{} drains {}", watcher, object);
        case EventKind::plant:
            return format_text("{} plants a tree on {}", watcher, tile);
        case EventKind::meanie_created:
            return format_text("{} turns {} into a meanie", watcher, object);
        case EventKind::meanie_reverted:
            return object + " becomes a tree again";
        case EventKind::hyperspace:
            return format_text("{} to {}", event.watcher ? "a meanie hyperspaces the player" : "the player hyperspaces",
                               tile);
        case EventKind::stale_bit:
            return format_text("whether {} sees {} depends on a leftover bit", watcher, object);
        case EventKind::stale_offset:
            return object + " steers by a leftover byte";
        case EventKind::won:
            return "the game is won";
        case EventKind::lost:
            break;
    }
    return "the game is lost";
}

void add_event_history(Readout& readout, const World& start, const EventLog& events) {
    constexpr std::size_t max_row_count = 100;
    Table table{"Latest events", {"Time", "Event"}};
    const GameEvent* chance_event = nullptr;
    for (const GameEvent& event : std::views::reverse(events)) {
        if (chance_event == nullptr && is_left_to_chance(event.kind)) chance_event = &event;
        if (event.kind == EventKind::turn || table.rows.size() == max_row_count) continue;
        table.rows.push_back({format_seconds(event.frame), capitalize_text(describe_event(start, event))});
    }
    if (chance_event != nullptr) {
        readout.fields.push_back({"Left to chance", "the real game may differ", describe_chance(*chance_event)});
    }
    if (!table.rows.empty()) readout.calculation_tables.push_back(std::move(table));
}

}  // namespace leptoscope::sentinel
