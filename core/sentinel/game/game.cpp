// The start of a game and the player's actions. The ticks are in watcher_rules.cpp.
#include "core/sentinel/game/game.hpp"

#include <algorithm>
#include <tuple>

#include "core/sentinel/landscape.hpp"

namespace leptoscope::sentinel {
namespace {

constexpr int energy_modulus = 64;

}  // namespace

Game::Game(const World& world, std::optional<LandscapeNumber> landscape, ChanceInputs chance)
    : state_{.world = world,
             .random = RandomStream::from_state(generate_landscape(landscape.value_or(LandscapeNumber())).random_state),
             .landscape = landscape,
             .chance = chance,
             .planting_level = max_level} {
    state_.random.discard_draws(chance.random_skip);
    state_.tilts.fill(initial_tilt);
    for (const Slot slot : world.list_slots()) {
        const Object& object = world[slot];
        if (!is_watcher(object.kind)) continue;
        state_.watchers.push_back({.slot = slot, .scan_timer = object.turn_timing.delay});
        state_.planting_level = std::min(state_.planting_level, world.get_terrain().get_tile_level(object.tile));
        if (object.kind == Kind::sentinel && !state_.sentinel_slot) state_.sentinel_slot = slot;
    }
}

bool Game::is_sentinel_absorbed() const {
    return state_.sentinel_slot && !state_.world.contains_slot(*state_.sentinel_slot);
}

ViewDirection Game::get_view() const {
    const std::optional<Slot> player = state_.world.get_player_slot();
    return player ? ViewDirection{state_.world[*player].facing, state_.tilts[player->index]} : ViewDirection{};
}

Warning Game::get_warning() const {
    Warning warning = Warning::none;
    for (const WatcherState& watcher : state_.watchers) {
        if (!watcher.has_lock() || watcher.target_slot != state_.world.get_player_slot()) continue;
        const bool is_full = decode_exposure_bits(watcher.target_exposure_bits) == Exposure::full;
        warning = std::max(warning, is_full ? Warning::full : Warning::partial);
    }
    return warning;
}

std::optional<LandscapeNumber> Game::get_next_landscape() const {
    if (state_.status != GameStatus::won || !state_.landscape) return std::nullopt;
    return compute_next_landscape(*state_.landscape, state_.energy);
}

Frame Game::get_earliest_frame(const RouteStep& step, int pace) const {
    if (!state_.previous_action || step.action == Action::wait) return state_.frame;
    const int gap = compute_action_gap(*state_.previous_action, get_view(), step, pace);
    return std::max(state_.frame, Frame{state_.previous_action->step.frame.value + gap});
}

ActionOutcome Game::apply_step(const RouteStep& step, EventLog* events) {
    advance_to(step.frame, events);
    if (!is_playing()) return {ActionResult::game_over};
    if (step.action == Action::wait) return {};
    const ActionOutcome outcome = apply_action(step, events);
    state_.previous_action = {{state_.frame, step.action, step.yaw, step.pitch}, outcome.result != ActionResult::ok};
    return outcome;
}

ActionOutcome Game::apply_action(const RouteStep& step, EventLog* events) {
    World& world = state_.world;
    const std::optional<Slot> player = world.get_player_slot();
    if (!player) return {ActionResult::no_player};
    if (step.action == Action::hyperspace) return {enter_hyperspace(std::nullopt, events)};
    if (step.action == Action::uturn) {
        std::ignore = world.set_facing(*player, world[*player].facing.reverse());
        return {};
    }

    if (!has_valid_aim(step)) return {ActionResult::invalid_aim};
    const ViewChange change = compute_view_change(get_view(), step.get_aim());
    std::ignore = world.set_facing(*player, change.result.facing);
    state_.tilts[player->index] = static_cast<std::int8_t>(change.result.tilt);

    const MarchResult gaze = march_ray(world, {*player, step.get_aim()});
    if (gaze.outcome != RayOutcome::hit) return {ActionResult::miss, std::nullopt, change};
    const Tile tile = gaze.get_tile();
    if (const std::optional<Kind> kind = get_created_kind(step.action))
        return {create_object(*kind, tile), tile, change};
    return {step.action == Action::absorb ? absorb_object(tile) : transfer_player(tile), tile, change};
}

ActionResult Game::create_object(Kind kind, Tile tile) {
    World& world = state_.world;
    if (!reserve_slot()) return ActionResult::no_free_slot;
    if (state_.energy < get_energy_value(kind)) return ActionResult::low_energy;
    if (const auto top = world.get_top_slot(tile); top && !is_platform(world[*top].kind)) return ActionResult::occupied;
    state_.energy -= get_energy_value(kind);
    const Slot slot = place_object(kind, tile);
    if (kind == Kind::robot) std::ignore = world.set_facing(slot, get_view().facing.reverse());
    return ActionResult::ok;
}

ActionResult Game::absorb_object(Tile tile) {
    const std::optional<Slot> top = state_.world.get_top_slot(tile);
    if (!top) return ActionResult::empty_tile;
    if (is_sentinel_absorbed()) return ActionResult::sentinel_absorbed;
    const Kind kind = state_.world[*top].kind;
    if (kind == Kind::tower) return ActionResult::wrong_kind;
    remove_object(*top);
    state_.energy = (state_.energy + get_energy_value(kind)) % energy_modulus;
    for (WatcherState& watcher : state_.watchers) {
        if (watcher.status != WatcherStatus::standing) continue;
        if (watcher.meanie_slot == top) watcher.meanie_slot.reset();
        if (watcher.slot == top) watcher.status = WatcherStatus::absorbed;
    }
    return ActionResult::ok;
}

ActionResult Game::transfer_player(Tile tile) {
    const std::optional<Slot> top = state_.world.get_top_slot(tile);
    if (!top) return ActionResult::empty_tile;
    if (state_.world[*top].kind != Kind::robot) return ActionResult::wrong_kind;
    std::ignore = state_.world.set_player(*top);
    invalidate_looks();
    return ActionResult::ok;
}

ActionResult Game::enter_hyperspace(std::optional<Slot> watcher, EventLog* events) {
    World& world = state_.world;
    if (!reserve_slot()) return ActionResult::no_free_slot;
    const Object origin = world[*world.get_player_slot()];
    const std::optional<Tile> tile = draw_free_tile(world, state_.random, origin.y.value / height_per_level + 1);
    if (!tile) return ActionResult::no_free_tile;
    const Slot robot = place_object(Kind::robot, *tile);
    if (state_.energy < hyperspace_cost) {
        remove_object(robot);
        end_game(GameStatus::lost, watcher, events);
        return ActionResult::ok;
    }
    state_.energy -= hyperspace_cost;
    if (world.has_tower(origin.tile)) {
        end_game(GameStatus::won, watcher, events);
    } else {
        ++state_.counters.hyperspace_count;
        record_event(events, EventKind::hyperspace, watcher, robot);
    }
    std::ignore = world.set_player(robot);
    return ActionResult::ok;
}

/// Picks the slot of the next object, which ends the planting of an absorbed watcher that had it. False if none is
/// free.
bool Game::reserve_slot() {
    const std::optional<Slot> slot = state_.world.find_free_slot();
    for (WatcherState& watcher : state_.watchers) {
        if (watcher.slot == slot) watcher.status = WatcherStatus::slot_reused;
    }
    return slot.has_value();
}

/// Requires a free slot, and room on `tile`.
Slot Game::place_object(Kind kind, Tile tile) {
    invalidate_looks();
    return *state_.world.add_object(kind, tile, draw_facing(state_.random));
}

void Game::remove_object(Slot slot) {
    invalidate_looks();
    std::ignore = state_.world.remove_object(slot);
    state_.tilts[slot.index] = initial_tilt;
}

void Game::end_game(GameStatus status, std::optional<Slot> watcher, EventLog* events) {
    state_.status = status;
    const EventKind kind = status == GameStatus::won ? EventKind::won : EventKind::lost;
    record_event(events, kind, watcher, *state_.world.get_player_slot());
}

void Game::record_event(EventLog* events, EventKind kind, std::optional<Slot> watcher, Slot slot,
                        Exposure exposure) const {
    if (events == nullptr) return;
    const World& world = state_.world;
    const Object object = world.contains_slot(slot) ? world[slot] : Object{};
    events->push_back(
        {state_.frame, kind, watcher, slot, object, slot == world.get_player_slot(), exposure, state_.energy});
}

std::optional<LandscapeNumber> compute_next_landscape(LandscapeNumber landscape, int energy) {
    int next = 0;
    int carry = energy;
    for (int shift = 0; shift < 16; shift += 4) {
        const int digit = landscape.get_value() >> shift & 15;
        if (digit > 9) return std::nullopt;
        next |= (digit + carry) % 10 << shift;
        carry = (digit + carry) / 10;
    }
    return LandscapeNumber::from_index(next);
}

}  // namespace leptoscope::sentinel
