#include "core/sentinel/planner/arc_forecast.hpp"

#include <algorithm>
#include <bit>

namespace leptoscope::sentinel::planner {
namespace {

int compute_expiry_frame(const GameState& state, int timer) {
    return state.frame.value + frames_per_tick * std::max(timer - 1, 0);
}

/// An idle watcher turns at its first look after its turn timer expires.
int compute_turn_period(int turn_delay) {
    return (frames_per_turn + frames_per_tick * turn_delay + 2) / frames_per_look * frames_per_look;
}

}  // namespace

int compute_lock_expiry_frame(const GameState& state, const WatcherState& watcher) {
    return compute_expiry_frame(state, std::max(watcher.drain_timer, watcher.scan_timer));
}

ArcForecast::ArcForecast(std::span<const Game> variants, VisibilityCache& cache)
    : cache_(cache), variant_count_(static_cast<int>(variants.size())) {
    const World& world = variants.front().get_world();
    const int watcher_count = static_cast<int>(variants.front().get_state().watchers.size());
    turn_times_.reserve(variants.size() * watcher_count);
    for (int index = 0; index < watcher_count; ++index) {
        for (const Game& variant : variants) {
            const GameState& state = variant.get_state();
            const WatcherState& watcher = state.watchers[index];
            if (watcher.status == WatcherStatus::standing) standing_watchers_ |= get_watcher_bit(index);
            const int turn_frame = compute_expiry_frame(state, std::max(watcher.turn_timer, watcher.scan_timer));
            const int release_frame = watcher.has_lock() ? compute_lock_expiry_frame(state, watcher) : 0;
            turn_times_.push_back({state.world[watcher.slot].facing, compute_expiry_frame(state, watcher.scan_timer),
                                   turn_frame, std::max(turn_frame, release_frame),
                                   compute_turn_period(state.chance.turn_delay)});
        }
    }
    for (const Slot slot : world.list_slots()) {
        if (world[slot].kind != Kind::tree) continue;
        trees_.push_back({world[slot].tile, cache.get_exposure(get_viewpoint(world, slot)).full});
    }
}

void ArcForecast::find_passes(Tile tile, WatcherMask watchers, std::vector<ArcPass>& passes) const {
    passes.clear();
    for (watchers &= standing_watchers_; watchers != 0; watchers &= watchers - 1) {
        const int index = std::countr_zero(watchers);
        const Facing bearing = cache_.get_bearing(index, tile);
        for (int variant = 0; variant < variant_count_; ++variant) {
            const TurnTimes& times = turn_times_[index * variant_count_ + variant];
            const int turn_count = cache_.count_turns_to(index, times.facing, bearing);
            if (turn_count < 0) continue;
            const int first_frame =
                turn_count == 0 ? times.next_look_frame : times.earliest_turn_frame + (turn_count - 1) * times.period;
            const int last_frame = times.latest_turn_frame + turn_count * times.period + frames_per_look;
            ArcPass* const previous = passes.empty() ? nullptr : &passes.back();
            if (previous != nullptr && previous->watcher_index == index && first_frame <= previous->last_frame &&
                last_frame >= previous->first_frame) {
                previous->first_frame = std::min(previous->first_frame, first_frame);
                previous->last_frame = std::max(previous->last_frame, last_frame);
            } else {
                const Facing facing = Facing::from_units(times.facing.raw + turn_count * cache_.get_turn(index));
                passes.push_back({first_frame, last_frame, index, facing});
            }
        }
    }
}

Deadlines ArcForecast::compute_deadlines(std::span<const ArcPass> passes, const StackOccupancy& stack,
                                         WatcherMask watchers) const {
    Deadlines deadlines;
    for (const ArcPass& pass : passes) {
        const WatcherMask watcher = get_watcher_bit(pass.watcher_index) & watchers & ~stack.robot.screened;
        const bool is_full = (watcher & stack.robot.full) != 0;
        const int exposed_frame = is_full ? stack.creation_frame : stack.entry_frame;
        if ((watcher & (stack.robot.full | stack.robot.partial)) == 0 || pass.last_frame < exposed_frame) continue;
        if (!is_full && !has_meanie_tree(pass.watcher_index, pass.facing, stack.tile)) continue;

        const int lock_frame = std::max(pass.first_frame, exposed_frame);
        const int incident_frame = lock_frame + lock_grace_frames;
        // A boulder gets no grace period once the robot on it has gone.
        const bool sees_boulders = (watcher & stack.boulder_watchers) != 0;
        deadlines.incident_frame = std::min(deadlines.incident_frame, incident_frame);
        deadlines.removal_frame = std::min(deadlines.removal_frame,
                                           sees_boulders ? lock_frame - stack.boulder_removal_frames : incident_frame);
    }
    return deadlines;
}

bool ArcForecast::has_meanie_tree(int watcher_index, Facing facing, Tile tile) const {
    return std::ranges::any_of(trees_, [&](const Tree& tree) {
        return (tree.watchers & get_watcher_bit(watcher_index)) != 0 && is_in_meanie_range(tree.tile, tile) &&
               is_in_arc(facing, cache_.get_bearing(watcher_index, tree.tile).to_yaw(), meanie_search_arc);
    });
}

}  // namespace leptoscope::sentinel::planner
