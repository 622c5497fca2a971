// The clock, and all that a watcher does when a tick visits it.
#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "core/sentinel/game/game.hpp"
#include "core/sentinel/landscape.hpp"

namespace leptoscope::sentinel {
namespace {

// Timer values, in ticks.
constexpr int look_ticks = 4;
constexpr int turn_ticks = 200;
constexpr int grace_ticks = lock_grace_frames / frames_per_tick;
constexpr int drain_ticks = 30;
constexpr int meanie_creation_ticks = 50;
constexpr int meanie_turn_ticks = 10;

constexpr int meanie_turn = 8;
/// A tick discards one draw for each of this many watchers, however few there are.
constexpr int visits_per_tick = 8;

constexpr void count_down(int& timer) { timer -= timer > 1 ? 1 : 0; }

}  // namespace

class Game::WatcherVisit {
public:
    WatcherVisit(Game& game, WatcherState& watcher, EventLog* events)
        : game_(game), state_(game.state_), world_(game.state_.world), watcher_(watcher), events_(events) {}

    void visit_watcher() {
        if (watcher_.status == WatcherStatus::absorbed) plant_tree();
        if (watcher_.status != WatcherStatus::standing || watcher_.scan_timer > 1) return;
        watcher_.scan_timer = look_ticks;
        if (watcher_.meanie_slot) {
            look_through_meanie(*watcher_.meanie_slot);
        } else if (!plant_tree() && !act_on_view() && watcher_.turn_timer <= 1) {
            turn_watcher();
        }
    }

private:
    LookResult& get_look_result() { return game_.look_results_[watcher_.slot.index]; }

    /// Returns false if the watcher finds nothing to do.
    bool act_on_view() {
        if (get_look_result() == LookResult::nothing) return false;
        if (watcher_.drains_objects_first) {
            if (drain_loose_object()) {
                watcher_.search_slot = slot_count;
                return true;
            }
            watcher_.drains_objects_first = false;
        }
        if (keep_lock() || lock_new_target() || drain_loose_object()) return true;
        get_look_result() = LookResult::nothing;
        return false;
    }

    /// Foliage does not break a lock.
    bool keep_lock() {
        if (watcher_.drain_timer == 0) return false;
        const int exposure_bits = get_look_result() == LookResult::target
                                      ? watcher_.target_exposure_bits
                                      : measure_exposure(watcher_.slot, watcher_.target_slot, Kind::robot);
        if (exposure_bits == 0) {
            release_lock();
            return false;
        }
        hold_target(watcher_.target_slot, exposure_bits);
        return true;
    }

    bool lock_new_target() {
        const std::optional<RobotChoice> choice =
            choose_robot(world_, watcher_.slot, world_[watcher_.slot].facing, state_.chance.stale_bit);
        for (int index = 0; events_ != nullptr && index < slot_count; ++index) {
            std::ignore = measure_exposure(watcher_.slot, {index}, Kind::robot);  // only to record stale bits
        }
        if (!choice) return false;
        if (choice->exposure == Exposure::partial) {
            if (choice->robot == watcher_.failed_target_slot) return false;
            reset_meanie_search();
        }
        hold_target(choice->robot, measure_exposure(watcher_.slot, choice->robot, Kind::robot));
        return true;
    }

    void hold_target(Slot target, int exposure_bits) {
        const Exposure exposure = decode_exposure_bits(exposure_bits);
        watcher_.target_slot = target;
        watcher_.target_exposure_bits = exposure_bits;
        get_look_result() = LookResult::target;
        if (watcher_.drain_timer == 0) {
            watcher_.drain_timer = grace_ticks;
            game_.record_event(events_, EventKind::lock, watcher_.slot, target, exposure);
        } else if (watcher_.drain_timer == 1 && exposure == Exposure::full) {
            drain_object(target);
        } else if (watcher_.drain_timer == 1) {
            search_meanie_tree();
        }
    }

    void release_lock() {
        if (watcher_.drain_timer > 0) record_event(EventKind::lock_released, watcher_.target_slot);
        watcher_.drain_timer = 0;
    }

    void turn_watcher() {
        const Object& object = world_[watcher_.slot];
        std::ignore = world_.set_facing(watcher_.slot, compute_facing_after_turns(object, 1));
        watcher_.turn_timer = turn_ticks + state_.chance.turn_delay;
        reset_meanie_search();
        get_look_result() = LookResult::unknown;
        record_event(EventKind::turn, watcher_.slot);
    }

    /// A loose object is a fully exposed tree or boulder on top of a stack, or a boulder on the ground.
    bool drain_loose_object() {
        for (int index = slot_count - 1; index >= 0; --index) {
            if (!world_.contains_slot({index})) continue;
            const Object& object = world_[{index}];
            if (object.kind != Kind::boulder && !object.below) continue;
            const Slot top = *world_.get_top_slot(object.tile);
            const Kind kind = world_[top].kind;
            if ((kind == Kind::tree || kind == Kind::boulder) && is_fully_exposed(top, kind, watcher_arc)) {
                drain_object(top);
                return true;
            }
        }
        return false;
    }

    void drain_object(Slot slot) {
        ++state_.counters.drain_count;
        record_event(EventKind::drain, slot);
        if (slot == world_.get_player_slot()) {
            if (state_.energy == 0) return game_.end_game(GameStatus::lost, watcher_.slot, events_);
            --state_.energy;
        } else if (world_[slot].kind == Kind::robot) {
            release_lock();
            change_kind(slot, Kind::boulder);
        } else if (world_[slot].kind == Kind::boulder) {
            change_kind(slot, Kind::tree);
        } else {
            game_.remove_object(slot);
        }
        ++watcher_.stored_energy;
        watcher_.scan_timer = drain_ticks;
    }

    bool plant_tree() {
        if (watcher_.stored_energy == 0 || !game_.reserve_slot()) return false;
        const std::optional<Tile> tile = draw_free_tile(world_, state_.random, state_.planting_level);
        if (!tile) return false;
        --watcher_.stored_energy;
        ++state_.counters.planted_count;
        record_event(EventKind::plant, game_.place_object(Kind::tree, *tile));
        return true;
    }

    void search_meanie_tree() {
        const Tile target = world_[watcher_.target_slot].tile;
        while (watcher_.search_slot > 0) {
            const Slot slot{--watcher_.search_slot};
            if (!world_.contains_slot(slot) || !is_in_meanie_range(world_[slot].tile, target)) continue;
            if (!is_fully_exposed(slot, Kind::tree, meanie_search_arc)) continue;
            record_event(EventKind::meanie_created, slot);
            change_kind(slot, Kind::meanie);
            ++state_.counters.meanie_count;
            watcher_.meanie_slot = slot;
            watcher_.scan_timer = meanie_creation_ticks;
            return;
        }
        watcher_.failed_search_count = (watcher_.failed_search_count + 1) % 256;
        watcher_.failed_target_slot = watcher_.target_slot;
        if (watcher_.failed_search_count >= 2) {
            release_lock();
        } else {
            watcher_.drains_objects_first = true;
        }
    }

    void reset_meanie_search() {
        watcher_.meanie_slot.reset();
        watcher_.search_slot = slot_count;
        watcher_.failed_search_count = 0;
        watcher_.failed_target_slot.reset();
    }

    void look_through_meanie(Slot meanie) {
        const Slot target = watcher_.target_slot;
        if (world_.contains_slot(target)) {
            if (const int offset = compute_meanie_offset(meanie); offset >= watcher_arc) {
                const int turn = offset < 128 ? meanie_turn : -meanie_turn;
                std::ignore = world_.set_facing(meanie, Facing::from_units(world_[meanie].facing.raw + turn));
                watcher_.scan_timer = meanie_turn_ticks;
                return;
            }
        }
        if (target != world_.get_player_slot()) {
            release_lock();
        } else if (measure_exposure(meanie, target, Kind::robot) != 0) {
            game_.enter_hyperspace(watcher_.slot, events_);
            return;
        }
        record_event(EventKind::meanie_reverted, meanie);
        change_kind(meanie, Kind::tree);
        watcher_.meanie_slot.reset();
    }

    /// The target's bearing from the left edge of the meanie's arc, 0..255.
    int compute_meanie_offset(Slot meanie) {
        const Object& target = world_[watcher_.target_slot];
        if (target.kind != Kind::robot) {
            record_event(EventKind::stale_offset, meanie);
            return state_.chance.stale_offset;
        }
        return compute_arc_offset(world_[meanie].facing, compute_tile_bearing(world_[meanie].tile, target.tile).angle);
    }

    /// The exposure bits of `target` to `viewer`; 0 unless it holds an object of `kind`.
    int measure_exposure(Slot viewer, Slot target, Kind kind, int arc = watcher_arc) {
        if (!world_.contains_slot(target) || world_[target].kind != kind) return 0;
        VisibilityRequest request{viewer, target, world_[viewer].facing, arc, state_.chance.stale_bit};
        const VisibilityCheck check = check_visibility(world_, request);
        if (events_ != nullptr && check.is_in_view) {
            request.stale_bit = !request.stale_bit;
            if (check_visibility(world_, request).get_exposure() != check.get_exposure()) record_stale_bit(target);
        }
        return check.get_exposure_bits();
    }

    bool is_fully_exposed(Slot target, Kind kind, int arc) {
        return decode_exposure_bits(measure_exposure(watcher_.slot, target, kind, arc)) == Exposure::full;
    }

    void change_kind(Slot slot, Kind kind) {
        world_.set_top_kind(slot, kind);
        game_.invalidate_looks();
    }

    void record_event(EventKind kind, Slot slot) { game_.record_event(events_, kind, watcher_.slot, slot); }

    /// One look can measure the same target twice.
    void record_stale_bit(Slot target) {
        const bool is_repeat = !events_->empty() && events_->back().kind == EventKind::stale_bit &&
                               events_->back().frame == state_.frame && events_->back().slot == target;
        if (!is_repeat) record_event(EventKind::stale_bit, target);
    }

    Game& game_;
    GameState& state_;
    World& world_;
    WatcherState& watcher_;
    EventLog* events_;
};

void Game::run_tick(EventLog* events) {
    for (WatcherState& watcher : state_.watchers) {
        count_down(watcher.scan_timer);
        count_down(watcher.turn_timer);
        count_down(watcher.drain_timer);
    }
    // Watcher 0 is visited first, and then the others from the last down.
    const int watcher_count = static_cast<int>(state_.watchers.size());
    const int visit_count = std::max(watcher_count, visits_per_tick);
    for (int visit = 0; visit < visit_count && is_playing(); ++visit) {
        const int index = visit == 0 ? 0 : visit_count - visit;
        if (index < watcher_count) WatcherVisit(*this, state_.watchers[index], events).visit_watcher();
        state_.random.discard_draws(1);
    }
}

void Game::advance_to(Frame frame, EventLog* events) {
    // Ticks fall on frames 1, 4, 7 and so on.
    int tick_frame = (state_.frame.value + 2) / frames_per_tick * frames_per_tick + 1;
    for (; tick_frame <= frame.value && is_playing(); tick_frame += frames_per_tick) {
        state_.frame = {tick_frame};
        run_tick(events);
    }
    if (is_playing()) state_.frame = std::max(state_.frame, frame);
}

}  // namespace leptoscope::sentinel
