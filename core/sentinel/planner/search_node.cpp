// Measuring a position. Its moves are in move_generator.cpp.
#include "core/sentinel/planner/search_node.hpp"

#include <algorithm>
#include <bit>

#include "core/sentinel/planner/route_guide.hpp"

namespace leptoscope::sentinel::planner {
namespace {

// In units of work.
constexpr int position_cost = 20;
constexpr int leftover_cost = 12;

}  // namespace

SearchNode::SearchNode(PartialRoute route, VisibilityCache& cache, PlayRules rules, std::int64_t& work)
    : route_(std::move(route)), cache_(cache), rules_(rules), work_(work), forecast_(route_.get_variants(), cache) {
    const GameState& state = route_.get_game().get_state();
    const Slot player = *state.world.get_player_slot();
    const Viewpoint viewpoint = get_viewpoint(state.world, player);
    player_exposure_ = compute_viewpoint_exposure(state.world, state.watchers, viewpoint);
    find_leftover_stacks();
    summary_ = {state.frame.value,
                viewpoint,
                state.energy,
                std::popcount(forecast_.get_standing_watchers()),
                compute_stack_deadlines(player, player_exposure_, forecast_.get_standing_watchers()),
                summarize_leftovers(),
                state.counters,
                route_.get_narrow_aim_count()};
    work_ += position_cost + leftover_cost * std::ssize(leftover_stacks_);
}

bool SearchNode::is_dead_end() const {
    if (!rules_.must_be_clean()) return false;
    const int next_frame = route_.get_game().get_earliest_frame({.action = Action::uturn}, rules_.pace).value;
    const auto is_too_late = [&](const Deadlines& deadlines) {
        return deadlines.incident_frame + frames_per_look < next_frame;
    };
    return is_too_late(summary_.deadlines) ||
           std::ranges::any_of(leftover_stacks_, is_too_late, &LeftoverStack::deadlines);
}

WatcherMask SearchNode::find_boulder_watchers(Viewpoint viewpoint) const {
    WatcherMask watchers = 0;
    for (int index = 0; index < viewpoint.boulder_count; ++index) {
        watchers |= cache_.get_exposure({viewpoint.tile, index}).full;
    }
    return watchers;
}

Deadlines SearchNode::compute_stack_deadlines(Slot slot, const ViewpointExposure& exposure,
                                              WatcherMask watchers) const {
    const World& world = route_.get_game().get_world();
    const int frame = route_.get_game().get_state().frame.value;
    const Viewpoint viewpoint = get_viewpoint(world, slot);
    std::vector<ArcPass> passes;
    forecast_.find_passes(viewpoint.tile, watchers & (exposure.full | exposure.partial), passes);

    Deadlines deadlines;
    if (world[slot].kind != Kind::robot) {
        for (const ArcPass& pass : passes) {
            if ((exposure.full & get_watcher_bit(pass.watcher_index)) == 0) continue;
            deadlines.incident_frame = deadlines.removal_frame = std::min(deadlines.incident_frame, pass.first_frame);
        }
        return deadlines;
    }

    const int removal_frames = estimate_repeat_frames(viewpoint.boulder_count, rules_.pace);
    const int entry_frame = slot == world.get_player_slot() ? frame : no_deadline;
    const StackOccupancy stack{viewpoint.tile, exposure, find_boulder_watchers(viewpoint),
                               removal_frames, frame,    entry_frame};
    deadlines = forecast_.compute_deadlines(passes, stack, watchers);

    // A lock that has already been made has used part of its grace period, and survives foliage and a transfer.
    for (const Game& variant : route_.get_variants()) {
        const GameState& state = variant.get_state();
        for (WatcherMask rest = watchers; rest != 0; rest &= rest - 1) {
            const int index = std::countr_zero(rest);
            const WatcherState& watcher = state.watchers[index];
            if (!watcher.has_lock() || watcher.target_slot != slot) continue;
            const bool is_full = decode_exposure_bits(watcher.target_exposure_bits) == Exposure::full;
            if (!is_full && !forecast_.has_meanie_tree(index, state.world[watcher.slot].facing, viewpoint.tile))
                continue;
            deadlines.incident_frame = std::min(deadlines.incident_frame, compute_lock_expiry_frame(state, watcher));
            deadlines.removal_frame = std::min(deadlines.removal_frame, deadlines.incident_frame);
        }
    }
    return deadlines;
}

void SearchNode::find_leftover_stacks() {
    const Game& game = route_.get_game();
    const World& world = game.get_world();
    for (const Slot slot : world.list_slots()) {
        const Object& object = world[slot];
        const bool is_on_boulder = object.below && world[*object.below].kind == Kind::boulder;
        if (object.kind != Kind::robot && object.kind != Kind::boulder && !is_on_boulder) continue;
        if (slot != world.get_top_slot(object.tile) || slot == world.get_player_slot()) continue;
        if (is_watcher(object.kind) || object.kind == Kind::tower) continue;

        const Viewpoint top = get_viewpoint(world, slot);
        const ViewpointExposure exposure = compute_viewpoint_exposure(world, game.get_state().watchers, top);
        leftover_stacks_.push_back({top, object.kind,
                                    get_energy_value(object.kind) + top.boulder_count * get_energy_value(Kind::boulder),
                                    find_action_aim(game, Action::absorb, object.tile),
                                    compute_stack_deadlines(slot, exposure, forecast_.get_standing_watchers())});
    }
}

Leftovers SearchNode::summarize_leftovers(std::optional<Tile> excluded_tile) const {
    Leftovers leftovers;
    for (const LeftoverStack& stack : leftover_stacks_) {
        if (stack.top.tile == excluded_tile) continue;
        if (stack.aim && !route_.get_game().is_sentinel_absorbed()) {
            leftovers.recoverable_energy += stack.energy;
            leftovers.recovery_frames += estimate_absorb_frames(stack.top.boulder_count + 1, rules_.pace);
            leftovers.recovery_deadline = std::min(leftovers.recovery_deadline, stack.deadlines.incident_frame);
        } else {
            leftovers.unreachable_deadline = std::min(leftovers.unreachable_deadline, stack.deadlines.incident_frame);
        }
    }
    return leftovers;
}

}  // namespace leptoscope::sentinel::planner
