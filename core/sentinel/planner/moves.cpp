#include "core/sentinel/planner/moves.hpp"

#include <algorithm>

#include "core/sentinel/planner/route_guide.hpp"

namespace leptoscope::sentinel::planner {
namespace {

// In units of work.
constexpr int aiming_cost = 5;
constexpr int action_cost = 3;
constexpr int frames_per_work_unit = 50;

}  // namespace

AimTiming compute_aim_timing(const Game& game, Aim aim, int pace) {
    const RouteStep step = RouteStep::from_aim({}, Action::absorb, aim);
    const ViewDirection view = game.get_view();
    const ViewChange change = compute_view_change(view, aim);
    const AimTiming direct{game.get_earliest_frame(step, pace), false, change.result};
    constexpr int pans_per_quarter_turn = 8;
    if (std::abs(change.pan_count) <= pans_per_quarter_turn) return direct;

    RouteStep uturn{.action = Action::uturn};
    uturn.frame = game.get_earliest_frame(uturn, pace);
    const ViewDirection reversed{view.facing.reverse(), view.tilt};
    const Frame frame{uturn.frame.value + compute_action_gap({uturn}, reversed, step, pace)};
    return frame < direct.frame ? AimTiming{frame, true, compute_view_change(reversed, aim).result} : direct;
}

class PartialRoute::MovePlayer {
public:
    MovePlayer(PartialRoute& route, const Move& move, PlayRules rules, std::int64_t& work)
        : route_(route), game_(route.get_game()), world_(game_.get_world()), move_(move), rules_(rules), work_(work) {}

    bool play_move() {
        switch (move_.kind) {
            case MoveKind::relocate:
                return build_boulders() && enter_robot();
            case MoveKind::absorb:
                return absorb_while([](Kind kind) { return kind != Kind::tower && kind != Kind::sentinel; });
            case MoveKind::plant_tree:
                return play_aimed(Action::tree);
            case MoveKind::hyperspace:
                return play_unaimed(Action::hyperspace);
            case MoveKind::finish:
                break;
        }
        const bool is_on_tower = world_[*world_.get_player_slot()].tile == move_.target.tile;
        const auto must_be_absorbed = [](Kind kind) { return !is_platform(kind) && kind != Kind::robot; };
        return (is_on_tower || (absorb_while(must_be_absorbed) && enter_robot())) && play_unaimed(Action::hyperspace);
    }

private:
    std::optional<Kind> get_top_kind() const {
        const std::optional<Slot> top = world_.get_top_slot(move_.target.tile);
        return top ? std::optional(world_[*top].kind) : std::nullopt;
    }

    bool build_boulders() {
        const std::optional<Slot> top = world_.get_top_slot(move_.target.tile);
        int boulder_count = top ? world_.count_boulders_under(*top) + (world_[*top].kind == Kind::boulder ? 1 : 0) : 0;
        for (; boulder_count < move_.target.boulder_count; ++boulder_count) {
            if (!play_aimed(Action::boulder)) return false;
        }
        return true;
    }

    bool enter_robot() {
        return (get_top_kind() == Kind::robot || play_aimed(Action::robot)) && play_aimed(Action::transfer);
    }

    bool absorb_while(auto should_absorb) {
        for (auto kind = get_top_kind(); kind && should_absorb(*kind); kind = get_top_kind()) {
            if (!play_aimed(Action::absorb)) return false;
        }
        return true;
    }

    /// Only an action starts the clock, so a wait before the first one takes a U-turn.
    bool start_clock_if_waiting() {
        const GameState& state = game_.get_state();
        return state.previous_action || move_.start_frame <= state.frame.value ||
               play_step({.action = Action::uturn}, 0);
    }

    bool play_unaimed(Action action) {
        return start_clock_if_waiting() && play_step({.action = action}, move_.start_frame);
    }

    bool play_aimed(Action action) {
        if (!start_clock_if_waiting()) return false;
        work_ += aiming_cost;
        const std::optional<Aim> aim = find_action_aim(game_, action, move_.target.tile);
        if (!aim) return false;
        const RouteStep step = RouteStep::from_aim({}, action, *aim);
        if (!game_.is_aim_kept(step) && is_narrow_aim(world_, *world_.get_player_slot(), *aim, move_.target.tile)) {
            ++route_.narrow_aim_count_;
        }
        if (compute_aim_timing(game_, *aim, rules_.pace).needs_uturn && !play_step({.action = Action::uturn}, 0)) {
            return false;
        }
        return play_step(step, move_.start_frame);
    }

    /// Plays `step` as soon as the pace and `min_frame` allow.
    bool play_step(RouteStep step, int min_frame) {
        step.frame = std::max(game_.get_earliest_frame(step, rules_.pace), Frame{min_frame});
        if (step.frame > max_route_frame) return false;
        for (Game& variant : route_.variants_) {
            const GameState& state = variant.get_state();
            const GameCounters counters = state.counters;
            work_ += action_cost + (step.frame.value - state.frame.value) / frames_per_work_unit;
            if (variant.apply_step(step).result != ActionResult::ok || state.status == GameStatus::lost) return false;
            if (rules_.must_be_clean() && state.counters != counters) return false;
        }
        route_.steps_.push_back(step);
        return true;
    }

    PartialRoute& route_;
    const Game& game_;
    const World& world_;
    const Move& move_;
    PlayRules rules_;
    std::int64_t& work_;
};

bool PartialRoute::apply_move(const Move& move, PlayRules rules, std::int64_t& work) {
    return MovePlayer(*this, move, rules, work).play_move();
}

}  // namespace leptoscope::sentinel::planner
