#include "core/westwood/combat/firing_map.hpp"

#include <algorithm>
#include <memory>

#include "core/westwood/combat/prepared_shot.hpp"
#include "core/westwood/margin.hpp"
#include "core/westwood/reach/reach_rasterizer.hpp"

namespace leptoscope::westwood {
namespace {

bool has_same_result(const FiringOption& first, const FiringOption& second) {
    if (first.gate != Gate::none || second.gate != Gate::none)
        return first.gate != Gate::none && second.gate != Gate::none;
    return first.gun_index == second.gun_index && first.open_gates.empty() == second.open_gates.empty();
}

/// Whether two plans give the same sample at every point.
bool has_same_result(const FiringPlan& first, const FiringPlan& second) {
    if (first.unknown_weapon || second.unknown_weapon) return first.unknown_weapon && second.unknown_weapon;
    if (!has_same_result(first.first, second.first) || first.second.has_value() != second.second.has_value())
        return false;
    return !first.second || (has_same_result(*first.second, *second.second) &&
                             first.first.score == second.first.score && first.second->score == second.second->score);
}

/// The guns that one pair could fire anywhere on the terrain, and how far a map of them must extend.
struct FiringQuery {
    PreparedShot shot;
    ReachQuery query;
    bool is_ground_unknown;
    std::vector<Gun> guns{};
    std::vector<std::size_t> gun_indices{};  ///< For each of `guns`, its index in `shot`.
    Leptons bound{};
    Leptons nominal_range{};

    FiringQuery(const CombatEnvironment& environment, const Party& attacker, const Party& target, ObjectRole role,
                Sampling sampling)
        : shot(environment, attacker, target),
          query({(role == ObjectRole::attacker ? attacker : target).placement, role,
                 create_probe((role == ObjectRole::attacker ? target : attacker).placement), environment.terrain,
                 sampling, *environment.structures},
                environment.game, shot.has_cell_rangefinding()),
          is_ground_unknown(is_on_unknown_ground(query.get_setup().object, environment.terrain)) {
        const Leptons altitude = target.placement.altitude;
        include_plans(altitude >= airborne_altitude);
        if (is_flight_uncertain(environment.game, altitude)) include_plans(altitude < airborne_altitude);
    }

    void include_plans(bool is_airborne) {
        for (const TargetSituation& situation : list_ground_situations(is_airborne)) {
            for (std::size_t index = 0; index < shot.get_scenarios().size(); ++index) {
                const FiringPlan& plan = shot.get_plan(index, situation);
                if (plan.unknown_weapon) bound = max_offset;
                include_option(plan.first);
                if (plan.second) include_option(*plan.second);
            }
        }
    }

    void include_option(const FiringOption& option) {
        if (option.weapon == nullptr) return;
        const Gun& gun = shot.get_gun(option.gun_index);
        nominal_range = std::max(nominal_range, std::min(gun.weapon.range, max_offset));
        if (option.gate != Gate::none || std::ranges::contains(gun_indices, option.gun_index)) return;
        if (is_ground_unknown) {
            bound = max_offset;
            return;
        }
        gun_indices.push_back(option.gun_index);
        guns.push_back(gun);
        bound = std::max(bound, query.compute_bound(gun));
    }
};

/// Combines the samples of each gun that a block could select.
class FiringRasterizer {
public:
    FiringRasterizer(FiringQuery& firing, const SampleGrid& grid) : firing_(firing), query_(firing.query) {
        gun_layers_.resize(firing.shot.get_gun_count());
        for (std::size_t index = 0; index < firing.guns.size(); ++index)
            gun_layers_[firing.gun_indices[index]] = std::make_unique<GunLayer>(query_, firing.guns[index], grid);
        for (const Combatant& variant : query_.get_object_variants()) {
            const Combatant stance{.land = variant.land,
                                   .is_in_bridge_cell = variant.is_in_bridge_cell,
                                   .on_deck = variant.on_deck,
                                   .is_airborne = variant.is_airborne};
            if (!std::ranges::contains(object_stances_, stance)) object_stances_.push_back(stance);
        }
    }

    void fill_block(const SampleBlock& block) {
        const PlanSet& plan_set = get_plan_set(block.first_point);
        const FiringPlan& nominal_plan = *plan_set.plans.front();
        if (firing_.is_ground_unknown)
            return block.fill(firing_.bound == max_offset ? ReachSample::depends : ReachSample::refused);
        if (plan_set.plans.size() == 1 && !nominal_plan.second && !nominal_plan.unknown_weapon) {
            const FiringOption& option = nominal_plan.first;
            if (option.gate != Gate::none) return block.fill(ReachSample::refused);
            if (option.open_gates.empty()) return gun_layers_[option.gun_index]->rasterizer.fill_block(block);
        }
        ++block_number_;
        for (std::int32_t row = 0; row < block.side; ++row) {
            for (std::int32_t column = 0; column < block.side; ++column)
                block.at(column, row) = combine_plans(plan_set, block, column, row);
        }
    }

private:
    struct GunLayer {
        GunLayer(const ReachQuery& query, const Gun& gun, const SampleGrid& grid) : rasterizer(query, gun, grid) {}

        ReachRasterizer rasterizer;
        std::vector<ReachSample> samples =
            std::vector(std::size_t{SampleGrid::max_block_side} * SampleGrid::max_block_side, ReachSample::none);
        std::size_t block_number = 0;  ///< Of the block that `samples` holds.
    };

    /// The distinct plans for one set of situations, over all scenarios. The nominal plan is first.
    struct PlanSet {
        std::size_t nominal_index = 0;
        std::uint64_t situation_mask = 0;
        /// Whether the situation depends on an unknown that changes distances too.
        bool varies_with_geometry = false;
        std::vector<const FiringPlan*> plans{};
    };

    const PlanSet& get_plan_set(Position point) {
        situations_.clear();
        PlanSet key;
        const auto include_situation = [&](const TargetSituation& situation) {
            const std::uint64_t bit = std::uint64_t{1} << situation.get_index();
            if ((key.situation_mask & bit) == 0) situations_.push_back(situation);
            key.situation_mask |= bit;
        };
        for (const ProbeVariant& variant : query_.get_probe_variants()) {
            const ProbeGround ground = query_.get_probe_ground(variant, point);
            if (ground.centre.presence == Presence::off_map) continue;
            const Combatant probe = ReachQuery::create_probe_combatant(variant, ground, point);
            for (const Combatant& object : object_stances_) {
                const Combatant& target = query_.is_object_attacker() ? probe : object;
                TargetSituation situation = get_target_situation(query_.is_object_attacker() ? object : probe, target);
                include_situation(situation);
                if (target.land != LandType::shore) continue;
                for (const LandType land : {LandType::beach, LandType::water}) {
                    situation.land = land;
                    include_situation(situation);
                }
            }
        }
        key.nominal_index = situations_.front().get_index();
        for (const PlanSet& plan_set : plan_sets_) {
            if (plan_set.situation_mask == key.situation_mask && plan_set.nominal_index == key.nominal_index)
                return plan_set;
        }
        return plan_sets_.emplace_back(collect_plans(std::move(key)));
    }

    PlanSet collect_plans(PlanSet plan_set) {
        for (const TargetSituation& situation : situations_) {
            for (std::size_t index = 0; index < firing_.shot.get_scenarios().size(); ++index) {
                const FiringPlan& plan = firing_.shot.get_plan(index, situation);
                const auto is_equivalent = [&](const FiringPlan* other) { return has_same_result(plan, *other); };
                if (std::ranges::none_of(plan_set.plans, is_equivalent)) plan_set.plans.push_back(&plan);
            }
        }
        plan_set.varies_with_geometry =
            situations_.size() > 1 && plan_set.plans.size() > 1 && query_.count_variant_pairs() > 1;
        return plan_set;
    }

    ReachSample get_range_sample(const FiringOption* option, const SampleBlock& block, std::int32_t column,
                                 std::int32_t row) {
        if (option == nullptr || option->gate != Gate::none) return ReachSample::refused;
        GunLayer& layer = *gun_layers_[option->gun_index];
        const SampleBlock layer_block{block.first_point, block.spacing, block.side, layer.samples.data(), block.side};
        if (layer.block_number != block_number_) layer.rasterizer.fill_block(layer_block);
        layer.block_number = block_number_;
        return layer_block.at(column, row);
    }

    ReachSample combine_plans(const PlanSet& plan_set, const SampleBlock& block, std::int32_t column,
                              std::int32_t row) {
        const auto convert_to_truth = [](ReachSample sample) {
            return Truth{sample == in_range_sample, sample != ReachSample::depends};
        };
        ReachSample nominal_sample = ReachSample::none;
        for (const FiringPlan* plan : plan_set.plans) {
            if (plan->unknown_weapon) return ReachSample::depends;
            const ReachSample first = get_range_sample(&plan->first, block, column, row);
            const ReachSample second = get_range_sample(plan->second ? &*plan->second : nullptr, block, column, row);
            const PlanOutcome outcome = resolve_plan(*plan, convert_to_truth(first), convert_to_truth(second));
            if (nominal_sample == ReachSample::none) nominal_sample = outcome.option == &plan->first ? first : second;
            // Two uncertain results may have one cause, which only a full evaluation can tell.
            const bool has_uncertain_choice =
                plan->second && (first == ReachSample::depends || second == ReachSample::depends);
            const bool agrees =
                outcome.can_fire.is_certain && outcome.can_fire.value == (nominal_sample == in_range_sample);
            if (has_uncertain_choice || (!agrees && plan_set.varies_with_geometry))
                return compute_exact_sample(block.get_point(column, row));
            if (!agrees) return ReachSample::depends;
        }
        return nominal_sample;
    }

    ReachSample compute_exact_sample(Position point) {
        const Placement& object = query_.get_setup().object;
        const Placement probe = query_.get_probe_variants().front().place_at(point);
        return convert_to_sample(query_.is_object_attacker() ? firing_.shot.evaluate(object, probe)
                                                             : firing_.shot.evaluate(probe, object));
    }

    FiringQuery& firing_;
    const ReachQuery& query_;
    std::vector<std::unique_ptr<GunLayer>> gun_layers_;  ///< By gun index. Null for a gun that gates always refuse.
    std::vector<Combatant> object_stances_;              ///< The object's variants, reduced to what a situation reads.
    std::vector<PlanSet> plan_sets_;
    std::vector<TargetSituation> situations_;  ///< Of the current block.
    std::size_t block_number_ = 0;
};

ReachMap compute_map(FiringQuery firing) {
    const Leptons radius = std::max(firing.bound, firing.nominal_range);
    SampleGrid grid(firing.query, firing.guns, radius);
    FiringRasterizer rasterizer(firing, grid);
    return grid.fill_map([&](const SampleBlock& block) { rasterizer.fill_block(block); });
}

}  // namespace

ReachSample convert_to_sample(const ShotEvaluation& evaluation) {
    if (!evaluation.can_fire) return ReachSample::depends;
    return evaluation.gate != Gate::none ? ReachSample::refused : convert_to_sample(evaluation.range.check.verdict);
}

ReachMap compute_firing_map(const CombatEnvironment& environment, const Party& attacker, const Party& target,
                            Sampling sampling) {
    return compute_map({environment, attacker, target, ObjectRole::attacker, sampling});
}

ReachMap compute_firing_position_map(const CombatEnvironment& environment, const Party& attacker, const Party& target,
                                     Sampling sampling) {
    return compute_map({environment, attacker, target, ObjectRole::target, sampling});
}

Leptons compute_firing_bound(const CombatEnvironment& environment, const Party& attacker, const Party& target) {
    return FiringQuery(environment, attacker, target, ObjectRole::attacker, Sampling::fine).bound;
}

}  // namespace leptoscope::westwood
