// The moves from a position, each with a prediction that costs far less than playing it.
#include <algorithm>
#include <array>
#include <bit>

#include "core/sentinel/placement.hpp"
#include "core/sentinel/planner/search_node.hpp"

namespace leptoscope::sentinel::planner {
namespace {

/// Forecasts cover one revolution of a watcher, about 7,700 frames, of which the move itself needs the rest.
constexpr int max_wait_frames = 5000;
/// Each tick lands a hyperspace on another tile. This many are tried.
constexpr int hyperspace_attempt_count = 8;

// In points of score.
constexpr int conflict_penalty = 4000;
constexpr int drained_stack_penalty = 300;

/// When the actions of a relocation come, in frames after its first.
struct BuildSchedule {
    int first_index = 0;                               ///< In the stack, of the first object to create.
    std::array<int, max_boulder_count + 2> offsets{};  ///< By index in the stack; then the transfer.
};

}  // namespace

class SearchNode::MoveGenerator {
public:
    MoveGenerator(const SearchNode& node, std::vector<CandidateMove>& candidates)
        : node_(node),
          cache_(node.cache_),
          summary_(node.summary_),
          rules_(node.rules_),
          game_(node.route_.get_game()),
          world_(game_.get_world()),
          player_(*world_.get_player_slot()),
          candidates_(candidates) {}

    void add_moves() {
        const VisibilitySummary& visibility = cache_.get_visibility(summary_.viewpoint);
        for (const auto& [tile, aim] : visibility.tiles) {
            const std::optional<Slot> top = world_.get_top_slot(tile);
            if (!top) {
                add_relocations({tile, 0}, aim);
            } else if (!world_[*top].below && world_[*top].kind != Kind::robot && !is_platform(world_[*top].kind)) {
                add_object_absorption(*top, aim);
            }
        }
        for (const LeftoverStack& stack : node_.leftover_stacks_) {
            if (stack.aim) add_leftover_moves(stack);
        }
        add_screening_trees(visibility);
        if (!rules_.must_be_clean()) add_hyperspaces(visibility);
    }

private:
    int get_action_frame(Aim aim) const { return compute_aim_timing(game_, aim, rules_.pace).frame.value; }

    /// The position if the player does nothing until `frame`. None if that breaks the rules or loses the game.
    std::optional<PositionSummary> predict_waiting(int frame, const Leftovers& leftovers) const {
        PositionSummary prediction = summary_;
        prediction.frame = frame;
        prediction.leftovers = leftovers;
        const int overrun = frame - summary_.deadlines.incident_frame;
        if (rules_.must_be_clean()) {
            const int leftover_deadline = std::min(leftovers.recovery_deadline, leftovers.unreachable_deadline);
            if (overrun > frames_per_look || frame > leftover_deadline + frames_per_look) return std::nullopt;
        } else {
            if (overrun >= 0) prediction.energy -= overrun / frames_per_drain + 1;
            if (frame > leftovers.recovery_deadline) prediction.leftovers = {};
        }
        return prediction.energy < 0 ? std::nullopt : std::optional(prediction);
    }

    void add_object_absorption(Slot slot, Aim aim) {
        const Object& object = world_[slot];
        if (game_.is_sentinel_absorbed() || object.kind == Kind::sentinel) return;
        std::optional<PositionSummary> prediction = predict_waiting(get_action_frame(aim), summary_.leftovers);
        if (!prediction) return;
        prediction->energy += get_energy_value(object.kind);
        if (object.kind == Kind::sentry) {
            const std::vector<WatcherState>& watchers = game_.get_state().watchers;
            const auto index = std::ranges::find(watchers, slot, &WatcherState::slot) - watchers.begin();
            prediction->deadlines = compute_deadlines_without(static_cast<int>(index));
            --prediction->watcher_count;
        }
        candidates_.push_back({{MoveKind::absorb, {object.tile}}, *prediction});
    }

    Deadlines compute_deadlines_without(int watcher_index) const {
        const WatcherMask watchers = node_.forecast_.get_standing_watchers() & ~get_watcher_bit(watcher_index);
        return node_.compute_stack_deadlines(player_, node_.player_exposure_, watchers);
    }

    void add_leftover_moves(const LeftoverStack& stack) {
        const Leftovers others = node_.summarize_leftovers(stack.top.tile);
        const int first_frame = get_action_frame(*stack.aim);
        const int last_frame = first_frame + estimate_repeat_frames(stack.top.boulder_count, rules_.pace);
        if (auto prediction = predict_waiting(last_frame, others); prediction && !game_.is_sentinel_absorbed()) {
            prediction->energy += stack.energy;
            candidates_.push_back({{MoveKind::absorb, stack.top}, *prediction});
        }
        if (stack.top_kind == Kind::boulder && stack.top.boulder_count < max_boulder_count) {
            add_relocations({stack.top.tile, stack.top.boulder_count + 1}, *stack.aim);
        } else if (auto prediction = predict_waiting(first_frame, others);
                   prediction && stack.top_kind == Kind::robot) {
            prediction->viewpoint = stack.top;
            prediction->deadlines = stack.deadlines;
            const int penalty = add_vacated_stack(*prediction);
            candidates_.push_back({{MoveKind::relocate, stack.top}, *prediction, penalty});
        }
    }

    /// Adds the player's current stack to the leftovers of `prediction`. Returns a penalty if it will be drained.
    int add_vacated_stack(PositionSummary& prediction) const {
        const Viewpoint origin = summary_.viewpoint;
        Leftovers& leftovers = prediction.leftovers;
        const bool is_reachable =
            origin.boulder_count > 0 || cache_.get_eye_height(prediction.viewpoint) > world_[player_].get_foot_height();
        if (!is_reachable) {
            leftovers.unreachable_deadline =
                std::min(leftovers.unreachable_deadline, summary_.deadlines.incident_frame);
            return 0;
        }
        const int lateness =
            prediction.frame + estimate_absorb_frames(1, rules_.pace) - summary_.deadlines.removal_frame;
        if (lateness > 0 && !rules_.must_be_clean()) return drained_stack_penalty;
        leftovers.recoverable_energy +=
            get_energy_value(Kind::robot) + origin.boulder_count * get_energy_value(Kind::boulder);
        leftovers.recovery_frames += estimate_absorb_frames(origin.boulder_count + 1, rules_.pace);
        leftovers.recovery_deadline = std::min(leftovers.recovery_deadline, summary_.deadlines.incident_frame);
        // With `no_deadline`, the product exceeds 32 bits.
        const std::int64_t penalty = std::int64_t{lateness} * 100 / rules_.pace * 30;
        return static_cast<int>(std::clamp<std::int64_t>(penalty, 0, conflict_penalty));
    }

    /// `base` is the viewpoint of the next object to be created on its tile, which `aim` hits.
    void add_relocations(Viewpoint base, Aim aim) {
        const int spare_energy = summary_.energy - get_energy_value(Kind::robot);
        if (spare_energy < 0) return;
        const int useful_count = std::max(
            cache_.get_goal_boulders(base.tile).value_or(0),
            (cache_.get_goal_height() - cache_.get_eye_height({base.tile, 0})).value / boulder_height.value + 2);
        const int max_count = std::min({base.boulder_count + spare_energy / get_energy_value(Kind::boulder),
                                        std::max(useful_count, base.boulder_count), max_boulder_count});

        const AimTiming timing = compute_aim_timing(game_, aim, rules_.pace);
        if (!predict_waiting(timing.frame.value, summary_.leftovers)) return;
        WatcherMask watchers = 0;
        for (int count = base.boulder_count; count <= max_count; ++count) {
            const ViewpointExposure& exposure = cache_.get_exposure({base.tile, count});
            watchers |= exposure.full | exposure.partial;
        }
        node_.forecast_.find_passes(base.tile, watchers, passes_);
        std::ranges::sort(passes_, {},
                          [](const ArcPass& pass) { return std::pair(pass.last_frame, pass.watcher_index); });

        // The second action keeps the first aim, which then meets the first boulder. Later ones aim higher.
        const int distance = compute_tile_bearing(world_[player_].tile, base.tile).distance;
        BuildSchedule schedule{base.boulder_count};
        RouteStep step = RouteStep::from_aim({}, Action::boulder, aim);
        ViewDirection view = timing.view;
        for (int count = base.boulder_count; count <= max_count; ++count) {
            const int same_aim_frames = compute_action_gap({step}, view, step, rules_.pace);
            schedule.offsets[count + 1] = schedule.offsets[count] + same_aim_frames;
            add_timed_relocations({base.tile, count}, schedule, timing.frame.value);
            if (count == 0) continue;
            const Height rise = cache_.get_eye_height({base.tile, count}) - eye_height + Height{64} - world_[player_].y;
            const Aim next_aim = find_nearest_aim({aim.yaw, compute_bearing(rise.value, distance - 64).angle});
            const RouteStep next = RouteStep::from_aim({}, Action::boulder, next_aim);
            schedule.offsets[count + 1] = schedule.offsets[count] + compute_action_gap({step}, view, next, rules_.pace);
            view = compute_view_change(view, next_aim).result;
            step = next;
        }
    }

    /// Tries to start at once, and just after each watcher has passed if that gives a longer stay.
    void add_timed_relocations(Viewpoint target, const BuildSchedule& schedule, int earliest_frame) {
        const int count = target.boulder_count;
        const Leftovers leftovers =
            schedule.first_index > 0 ? node_.summarize_leftovers(target.tile) : summary_.leftovers;
        StackOccupancy stack{target.tile, cache_.get_exposure(target), node_.find_boulder_watchers(target),
                             estimate_repeat_frames(count, rules_.pace)};
        int best_stay = -no_deadline;
        for (int index = -1; index < std::ssize(passes_) && best_stay < no_deadline / 2; ++index) {
            const int start_frame = index < 0 ? earliest_frame : find_start_after(passes_[index], target, schedule);
            if (index >= 0 && (start_frame <= earliest_frame || start_frame > earliest_frame + max_wait_frames))
                continue;
            stack.creation_frame = start_frame + schedule.offsets[count];
            stack.entry_frame = start_frame + schedule.offsets[count + 1];
            std::optional<PositionSummary> prediction = predict_waiting(stack.entry_frame, leftovers);
            if (!prediction) return;
            prediction->energy -=
                get_energy_value(Kind::robot) + (count - schedule.first_index) * get_energy_value(Kind::boulder);
            if (prediction->energy < 0) return;

            const bool has_conflict = has_boulder_conflict(target, schedule, start_frame);
            if (has_conflict && index >= 0) continue;
            prediction->viewpoint = target;
            prediction->deadlines = node_.forecast_.compute_deadlines(passes_, stack, ~WatcherMask{0});
            const int stay = has_conflict ? -no_deadline : prediction->deadlines.removal_frame - stack.entry_frame;
            if (index >= 0 && stay <= std::max(best_stay, 0)) continue;
            best_stay = stay;
            const int penalty = add_vacated_stack(*prediction) + (has_conflict ? conflict_penalty : 0);
            candidates_.push_back({{MoveKind::relocate, target, index < 0 ? 0 : start_frame}, *prediction, penalty});
        }
    }

    /// The first start at which nothing that the watcher of `pass` can see exists before the pass has ended.
    int find_start_after(const ArcPass& pass, Viewpoint target, const BuildSchedule& schedule) const {
        const WatcherMask watcher = get_watcher_bit(pass.watcher_index);
        int index = schedule.first_index;
        while (index <= target.boulder_count && (cache_.get_exposure({target.tile, index}).full & watcher) == 0)
            ++index;
        return pass.last_frame + 1 - schedule.offsets[index];
    }

    /// Whether a watcher sees a boulder before the next object covers it.
    bool has_boulder_conflict(Viewpoint target, const BuildSchedule& schedule, int start_frame) const {
        for (int index = schedule.first_index; index < target.boulder_count; ++index) {
            const WatcherMask watchers = cache_.get_exposure({target.tile, index}).full;
            for (const ArcPass& pass : passes_) {
                if ((watchers & get_watcher_bit(pass.watcher_index)) != 0 &&
                    pass.last_frame >= start_frame + schedule.offsets[index] &&
                    pass.first_frame <= start_frame + schedule.offsets[index + 1]) {
                    return true;
                }
            }
        }
        return false;
    }

    /// A tree in the way of a watcher's head ray makes it pass over the player.
    void add_screening_trees(const VisibilitySummary& visibility) {
        if (summary_.energy < get_energy_value(Kind::tree)) return;
        const ViewpointExposure& exposure = node_.player_exposure_;
        for (WatcherMask rest = (exposure.full | exposure.partial) & ~exposure.screened; rest != 0; rest &= rest - 1) {
            const int index = std::countr_zero(rest);
            const Deadlines deadlines = compute_deadlines_without(index);
            if (deadlines.incident_frame <= summary_.deadlines.incident_frame) continue;
            for (const Tile tile : find_screening_tiles(game_.get_state().watchers[index].slot)) {
                const auto visible = std::ranges::find(visibility.tiles, tile, &VisibleTile::tile);
                if (visible == visibility.tiles.end()) continue;
                std::optional<PositionSummary> prediction =
                    predict_waiting(get_action_frame(visible->aim), summary_.leftovers);
                if (!prediction) continue;
                prediction->energy -= get_energy_value(Kind::tree);
                prediction->deadlines = deadlines;
                candidates_.push_back({{MoveKind::plant_tree, {tile}}, *prediction});
            }
        }
    }

    /// The bare tiles on which a tree's foliage would meet the ray from `watcher` to the player's head.
    std::vector<Tile> find_screening_tiles(Slot watcher) const {
        const VisibilityCheck check =
            check_visibility(world_, {.viewer = watcher, .target = player_, .arc = full_circle_arc});
        std::vector<Tile> tiles;
        Position point = world_[watcher].get_eye_position();
        for (int step = 1; step < check.head->march.step_count; ++step) {
            point = point + check.head->march.step;
            const Tile tile = point.get_tile();
            if (tile == summary_.viewpoint.tile) break;
            if (!world_.get_terrain().is_flat(tile) || world_.get_top_slot(tile) || std::ranges::contains(tiles, tile))
                continue;
            const Object tree{.kind = Kind::tree, .tile = tile, .y = cache_.get_eye_height({tile, 0})};
            if (is_in_foliage(tree, point)) tiles.push_back(tile);
        }
        return tiles;
    }

    /// Tried only when the player is about to be drained or can see hardly anything.
    void add_hyperspaces(const VisibilitySummary& visibility) {
        const int first_frame = game_.get_earliest_frame({.action = Action::hyperspace}, rules_.pace).value;
        const bool is_drain_imminent = summary_.deadlines.incident_frame < first_frame + 1000 * rules_.pace / 100;
        if (!is_drain_imminent && visibility.tiles.size() > 20) return;
        for (int attempt = 0; attempt < hyperspace_attempt_count; ++attempt) {
            const int frame = first_frame + attempt * frames_per_tick;
            std::optional<PositionSummary> prediction = predict_waiting(frame, {});
            if (!prediction || prediction->energy < hyperspace_cost + get_energy_value(Kind::robot)) return;
            prediction->energy -= hyperspace_cost;
            ++prediction->counters.hyperspace_count;
            prediction->viewpoint.boulder_count = 0;
            prediction->deadlines = {};
            candidates_.push_back({{MoveKind::hyperspace, {}, frame}, *prediction});
        }
    }

    const SearchNode& node_;
    VisibilityCache& cache_;
    const PositionSummary& summary_;
    PlayRules rules_;
    const Game& game_;
    const World& world_;
    Slot player_;
    std::vector<CandidateMove>& candidates_;
    std::vector<ArcPass> passes_;
};

void SearchNode::list_moves(std::vector<CandidateMove>& candidates) const {
    candidates.clear();
    MoveGenerator(*this, candidates).add_moves();
    work_ += 10 + std::ssize(cache_.get_visibility(summary_.viewpoint).tiles) / 2 + std::ssize(candidates) / 2;
}

std::vector<Move> SearchNode::list_finishing_moves() const {
    const Tile goal = cache_.get_goal();
    const bool is_stack_in_sight = std::ranges::any_of(
        leftover_stacks_, [goal](const LeftoverStack& stack) { return stack.top.tile == goal && stack.aim; });
    if (summary_.viewpoint.tile != goal && !is_stack_in_sight && !cache_.get_visibility(summary_.viewpoint).sees_goal)
        return {};

    // A sentry may lock on to the robot on the tower, so the moments after each has passed are tried too.
    std::vector<Move> moves{{MoveKind::finish, {goal}}};
    std::vector<ArcPass> passes;
    const ViewpointExposure& exposure = cache_.get_exposure({goal, 0});
    forecast_.find_passes(goal, exposure.full | exposure.partial, passes);
    std::ranges::sort(passes, {}, &ArcPass::last_frame);
    for (const ArcPass& pass : passes) {
        const int start_frame = pass.last_frame - estimate_repeat_frames(1, rules_.pace);
        if (start_frame > summary_.deadlines.incident_frame) break;
        if (start_frame > summary_.frame) moves.push_back({MoveKind::finish, {goal}, start_frame});
    }
    return moves;
}

}  // namespace leptoscope::sentinel::planner
