// One attacker and one target, prepared for evaluation at many positions. Single shots, maps, coverage and matchups all
// take their firing plans from here.
#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "core/westwood/combat/weapon_choice.hpp"

namespace leptoscope::westwood {

/// A nominal result, and whether it holds for every value of the unknowns.
struct Truth {
    bool value = false;
    bool is_certain = true;
};

struct PlanOutcome {
    const FiringOption* option = nullptr;  ///< The nominal selection.
    Truth can_fire{};
    Truth in_range{};
};

/// Combines a plan with the range results of its one or two weapons.
PlanOutcome resolve_plan(const FiringPlan& plan, Truth is_first_in_range, Truth is_second_in_range);

/// The situations that the terrain under a target could give, apart from a deck between the two parties.
std::vector<TargetSituation> list_ground_situations(bool is_airborne);

/// Appends each dependency that `list` lacks.
void merge_dependencies(std::vector<Dependency>& list, std::span<const Dependency> dependencies);
void merge_dependencies(std::vector<Dependency>& list, const Uncertainties& uncertainties);

class PreparedShot {
public:
    /// `environment` must outlive it. Of the two placements it reads only the altitudes.
    PreparedShot(const CombatEnvironment& environment, const Party& attacker, const Party& target);

    /// The nominal one is first.
    std::span<const ShotScenario> get_scenarios() const { return scenarios_; }
    /// Plans and guns are created on first use, and stay at their addresses.
    const FiringPlan& get_plan(std::size_t scenario_index, const TargetSituation& situation);
    std::size_t get_gun_count() const { return guns_.size(); }
    const Gun& get_gun(std::size_t gun_index) const { return *guns_[gun_index]; }
    bool has_cell_rangefinding() const;

    ShotEvaluation evaluate(const Placement& attacker, const Placement& target);

private:
    struct CachedPlan {
        TargetSituation situation;
        FiringPlan plan;
        std::unique_ptr<CachedPlan> next;
    };

    void assign_gun(const ShotScenario& scenario, FiringOption& option);

    const CombatEnvironment& environment_;
    std::vector<ShotScenario> scenarios_;
    std::vector<std::unique_ptr<CachedPlan>> plans_;  ///< One list for each scenario.
    std::vector<std::unique_ptr<Gun>> guns_;          ///< Distinct.
};

}  // namespace leptoscope::westwood
