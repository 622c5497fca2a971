// A position of the search: how it stands, and the moves from it with the positions that they are predicted to give.
#pragma once

#include <vector>

#include "core/sentinel/planner/scoring.hpp"

namespace leptoscope::sentinel::planner {

struct CandidateMove {
    Move move;
    PositionSummary prediction;
    int penalty = 0;  ///< For a reason to expect that the move fails or loses something.
};

class SearchNode {
public:
    /// `cache` and `work` must outlive the position.
    SearchNode(PartialRoute route, VisibilityCache& cache, PlayRules rules, std::int64_t& work);

    const PartialRoute& get_route() const { return route_; }
    const PositionSummary& get_summary() const { return summary_; }
    /// Whether a clean route can no longer avoid a drain or a meanie.
    bool is_dead_end() const;

    /// The ways to win at once, if the goal is in sight.
    std::vector<Move> list_finishing_moves() const;
    /// Replaces the contents of `candidates`.
    void list_moves(std::vector<CandidateMove>& candidates) const;

private:
    /// The objects on a tile other than the player's, with a robot or a boulder among them.
    struct LeftoverStack {
        Viewpoint top;
        Kind top_kind = Kind::robot;
        int energy = 0;
        std::optional<Aim> aim{};  // none if the player cannot hit it
        Deadlines deadlines{};
    };

    class MoveGenerator;

    /// Of the stack with `slot` on top, counting only `watchers`.
    Deadlines compute_stack_deadlines(Slot slot, const ViewpointExposure& exposure, WatcherMask watchers) const;
    WatcherMask find_boulder_watchers(Viewpoint viewpoint) const;
    void find_leftover_stacks();
    /// Leaves out the stack on `excluded_tile`.
    Leftovers summarize_leftovers(std::optional<Tile> excluded_tile = {}) const;

    PartialRoute route_;
    VisibilityCache& cache_;
    PlayRules rules_;
    std::int64_t& work_;
    ArcForecast forecast_;
    ViewpointExposure player_exposure_;
    std::vector<LeftoverStack> leftover_stacks_;
    PositionSummary summary_;
};

}  // namespace leptoscope::sentinel::planner
