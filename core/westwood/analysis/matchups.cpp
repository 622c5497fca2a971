#include "core/westwood/analysis/matchups.hpp"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

#include "core/westwood/combat/prepared_shot.hpp"
#include "core/westwood/margin.hpp"
#include "core/westwood/reach_map.hpp"

namespace leptoscope::westwood {
namespace {

/// A type as it stands in a matchup.
struct Contestant {
    Party party;
    Ground ground;
    std::vector<Combatant> variants;  ///< The nominal one first.
};

Contestant create_contestant(const CombatEnvironment& environment, const SharedProfile& type, bool is_elite,
                             std::int32_t level) {
    Contestant contestant{{.type = type, .placement = place_type(*type, {})},
                          {.level = static_cast<std::uint8_t>(std::clamp(level, 0, 255))}};
    Placement& placement = contestant.party.placement;
    placement.altitude = get_cruising_altitude(environment.game, environment.rules, *type);
    contestant.party.state.is_elite = is_elite;
    contestant.party.state.is_submerged = true;
    const bool is_ship = type->rules.is_naval || type->rules.speed_type == "float";
    if (is_ship && placement.altitude < airborne_altitude) contestant.ground.land = LandType::water;

    std::vector<Combatant>& variants = contestant.variants;
    variants.push_back(create_combatant(contestant.ground, get_cell_centre({}), placement.altitude, false));
    variants.front().foundation = placement.foundation;
    if (placement.foundation_unknown) {
        // Reach grows with the allowance, so the least and the greatest stand for all.
        const auto get_allowance = [](const NamedFoundation& named) { return compute_allowance(named.size); };
        const auto [smallest, largest] = std::ranges::minmax(named_foundations, {}, get_allowance);
        for (const Foundation foundation : {smallest.size, largest.size})
            variants.emplace_back(Combatant(variants.front())).foundation = foundation;
    }
    if (is_flight_uncertain(environment.game, placement.altitude))
        variants.emplace_back(Combatant(variants.front())).is_airborne ^= true;
    return contestant;
}

/// Targets against which every attacker has the same firing plans.
struct TargetClass {
    TechnoKind kind;
    TypeRules rules;  ///< With the target's keys only.
    std::vector<UnknownValue> unknown_values;
    LandType land;
    bool has_left_ground;
    bool is_airborne;
    bool operator==(const TargetClass&) const = default;
};

TargetClass get_target_class(const Contestant& contestant) {
    const TypeProfile& type = *contestant.party.type;
    const Leptons altitude = contestant.party.placement.altitude;
    TargetClass target_class{
        type.kind, {}, {}, contestant.ground.land, altitude > Leptons{0}, altitude >= airborne_altitude};
    for (const RulesKey<TypeRules>& key : get_keys<TypeRules>()) {
        if (key.info.role == KeyRole::target) key.set_value(target_class.rules, key.get_value(type.rules));
    }
    // Only hovering is ever tested.
    if (target_class.rules.speed_type != "hover") target_class.rules.speed_type.clear();
    for (const UnknownValue& unknown : type.unknown_values) {
        if (unknown.group == KeyGroup::type) target_class.unknown_values.push_back(unknown);
    }
    return target_class;
}

/// Returns the index of `value` in `values`, to which it is appended if it is new.
template <class Value>
std::size_t intern_value(std::vector<Value>& values, Value value) {
    const auto index = static_cast<std::size_t>(std::ranges::find(values, value) - values.begin());
    if (index == values.size()) values.push_back(std::move(value));
    return index;
}

/// The targets, grouped so that each distinct matchup is computed once for an attacker.
struct TargetGroups {
    struct Group {
        std::size_t class_index;
        std::size_t contestant_index;
        /// Into `bodies`, one for each of the contestant's variants.
        std::vector<std::size_t> body_indices;
    };

    std::vector<Combatant> bodies;           ///< Distinct.
    std::vector<Group> groups;               ///< Sorted by class.
    std::vector<std::size_t> group_indices;  ///< One for each target.

    explicit TargetGroups(std::span<const Contestant> targets) {
        std::vector<TargetClass> classes;
        std::vector<Group> all_groups;
        for (const Contestant& target : targets) {
            Group group{intern_value(classes, get_target_class(target)), all_groups.size(), {}};
            for (Combatant body : target.variants) {
                if (body.foundation && body.foundation->width + body.foundation->height <= 255)
                    body.foundation = {static_cast<std::uint8_t>(body.foundation->width + body.foundation->height), 0};
                group.body_indices.push_back(intern_value(bodies, body));
            }
            all_groups.push_back(std::move(group));
        }
        const auto get_key = [](const Group& group) { return std::tie(group.class_index, group.body_indices); };
        std::ranges::sort(all_groups, {}, get_key);
        group_indices.resize(targets.size());
        for (Group& group : all_groups) {
            const std::size_t target_index = group.contestant_index;
            if (groups.empty() || get_key(groups.back()) != get_key(group)) groups.push_back(std::move(group));
            group_indices[target_index] = groups.size() - 1;
        }
    }
};

/// One gun against one body, on open ground.
struct GunReach {
    Leptons reach = no_reach;
    Verdict verdict = Verdict::ok;  ///< Why there is no reach.
    bool is_certain = true;         ///< False if the shell's speed is not known.
};

GunReach compute_gun_reach(const Gun& gun, const Combatant& attacker, const Combatant& target) {
    const std::optional<Leptons> reach = find_max_reach(gun, attacker, target);
    const Leptons offset = reach.value_or(std::clamp(gun.weapon.range, Leptons{0}, max_offset));
    const RangeCheck check = check_range_at_offset(gun, attacker, target, offset.value);
    if (!reach) return {no_reach, check.verdict};
    // Phobos's second walk samples both ends.
    for (const LandType land : {attacker.land, target.land}) {
        if (!gun.needs_second_walk() || gun.is_unlimited()) break;
        if (is_wet(land) && gun.weapon.projectile.subject_to_water) return {no_reach, Verdict::water};
        if (!is_wet(land) && gun.weapon.projectile.subject_to_land) return {no_reach, Verdict::land};
    }
    return {*reach, Verdict::ok, !check.is_arc_unknown};
}

/// Computes the matchups of one attacker.
class MatchupCalculator {
public:
    MatchupCalculator(const Contestant& attacker, const TargetGroups& targets, MatchupTable& table)
        : attacker_(attacker), targets_(targets), table_(table) {}

    Matchup compute_matchup(PreparedShot& shot, const TargetGroups::Group& group) {
        Matchup matchup;
        std::vector<Dependency> dependencies;
        const std::span<const ShotScenario> scenarios = shot.get_scenarios();
        for (std::size_t scenario_index = 0; scenario_index < scenarios.size(); ++scenario_index) {
            const std::vector<Dependency>& changes = scenarios[scenario_index].changes;
            const bool is_named = std::ranges::find_first_of(changes, dependencies) != changes.end();
            for (std::size_t attacker_index = 0; attacker_index < count_attacker_variants(); ++attacker_index) {
                for (const std::size_t body_index : group.body_indices) {
                    const Result result = compute_result(shot, scenario_index, attacker_index, body_index);
                    const bool is_nominal_pair = attacker_index == 0 && body_index == group.body_indices.front();
                    if (scenario_index == 0 && is_nominal_pair) matchup = create_nominal_matchup(result);
                    const auto [min_reach, max_reach] = result.get_bounds();
                    const Leptons nominal_reach = matchup.reach.value_or(no_reach);
                    if (min_reach == nominal_reach && max_reach == nominal_reach) continue;
                    const bool extends_bounds = min_reach < matchup.min_reach || max_reach > matchup.max_reach;
                    matchup.min_reach = std::min(matchup.min_reach, min_reach);
                    matchup.max_reach = std::max(matchup.max_reach, max_reach);
                    if (is_named || (!extends_bounds && (scenario_index == 0 || !is_nominal_pair))) continue;
                    merge_dependencies(dependencies, changes);
                    if (scenario_index == 0) result.merge_open_causes(dependencies);
                    const Combatant& nominal_body = targets_.bodies[group.body_indices.front()];
                    const Combatant& body = targets_.bodies[body_index];
                    merge_dependencies(dependencies,
                                       {.foundation = body.foundation != nominal_body.foundation,
                                        .flight = attacker_index > 0 || body.is_airborne != nominal_body.is_airborne});
                }
            }
        }
        if (!dependencies.empty())
            matchup.dependency_list_index =
                static_cast<std::uint32_t>(intern_value(table_.dependency_lists, std::move(dependencies)));
        return matchup;
    }

private:
    /// One scenario and one variant of each party.
    struct Result {
        const FiringPlan* plan;
        const FiringOption* option;
        GunReach gun_reach{};

        std::pair<Leptons, Leptons> get_bounds() const {
            if (plan->unknown_weapon) return {no_reach, max_offset};
            return {gun_reach.is_certain && option->open_gates.empty() ? gun_reach.reach : no_reach, gun_reach.reach};
        }
        void merge_open_causes(std::vector<Dependency>& dependencies) const {
            if (plan->unknown_weapon) return merge_dependencies(dependencies, std::span(&*plan->unknown_weapon, 1));
            if (gun_reach.reach != no_reach) merge_dependencies(dependencies, option->open_gates);
            merge_dependencies(dependencies, {.shell_speed = !gun_reach.is_certain});
        }
    };

    struct CachedGun {
        Gun gun;
        std::vector<std::optional<GunReach>> reaches;  ///< By attacker variant, and then by body.
    };

    /// An attacker's own foundation does not change its reach from centre to centre.
    std::size_t count_attacker_variants() const {
        return attacker_.party.placement.foundation ? 1 : attacker_.variants.size();
    }

    GunReach get_gun_reach(const Gun& gun, std::size_t attacker_index, std::size_t body_index) {
        auto cached = std::ranges::find(guns_, gun, &CachedGun::gun);
        if (cached == guns_.end()) {
            cached = guns_.insert(cached, CachedGun{gun, {}});
            cached->reaches.resize(count_attacker_variants() * targets_.bodies.size());
        }
        std::optional<GunReach>& reach = cached->reaches[attacker_index * targets_.bodies.size() + body_index];
        if (!reach) reach = compute_gun_reach(gun, attacker_.variants[attacker_index], targets_.bodies[body_index]);
        return *reach;
    }

    Result compute_result(PreparedShot& shot, std::size_t scenario_index, std::size_t attacker_index,
                          std::size_t body_index) {
        const Combatant& attacker = attacker_.variants[attacker_index];
        const Combatant& target = targets_.bodies[body_index];
        const FiringPlan& plan = shot.get_plan(scenario_index, get_target_situation(attacker, target));
        Result result{&plan, &plan.first};
        if (!plan.second) {
            if (plan.first.gate == Gate::none)
                result.gun_reach = get_gun_reach(shot.get_gun(plan.first.gun_index), attacker_index, body_index);
            return result;
        }
        // The choice depends on range, so a weapon's reach counts only if it is selected at that distance.
        const auto is_in_range = [&](const FiringOption& option, Leptons offset) {
            return option.weapon &&
                   check_range_at_offset(shot.get_gun(option.gun_index), attacker, target, offset.value).in_range();
        };
        bool is_certain = true;
        for (const FiringOption* option : {&plan.first, &*plan.second}) {
            if (option->gate != Gate::none) continue;
            const GunReach candidate = get_gun_reach(shot.get_gun(option->gun_index), attacker_index, body_index);
            is_certain &= candidate.is_certain;
            if (option == &plan.first) result.gun_reach.verdict = candidate.verdict;
            if (candidate.reach <= result.gun_reach.reach) continue;
            const PlanOutcome outcome = resolve_plan(plan, {is_in_range(plan.first, candidate.reach)},
                                                     {is_in_range(*plan.second, candidate.reach)});
            if (outcome.can_fire.value) result = {&plan, outcome.option, candidate};
        }
        result.gun_reach.is_certain = is_certain;
        return result;
    }

    Matchup create_nominal_matchup(const Result& result) const {
        const Leptons reach = result.gun_reach.reach;
        const MountedWeapon* weapon = result.option->weapon;
        return {.reach = reach != no_reach ? std::optional(reach) : std::nullopt,
                .weapon_index = static_cast<std::int16_t>(weapon ? weapon - attacker_.party.type->weapons.data() : -1),
                .gate = result.option->gate,
                .verdict = result.gun_reach.verdict,
                .min_reach = reach,
                .max_reach = reach};
    }

    const Contestant& attacker_;
    const TargetGroups& targets_;
    MatchupTable& table_;
    std::vector<CachedGun> guns_;
};

/// One direction of a table: a row for each attacker, with a column for each group of targets.
struct MatchupMatrix {
    TargetGroups targets;
    std::vector<Matchup> matchups{};

    MatchupMatrix(const CombatEnvironment& environment, std::span<const Contestant> attackers,
                  std::span<const Contestant> target_list, MatchupTable& table)
        : targets(target_list) {
        matchups.reserve(attackers.size() * targets.groups.size());
        for (const Contestant& attacker : attackers) {
            MatchupCalculator calculator(attacker, targets, table);
            std::optional<PreparedShot> shot;
            std::optional<std::size_t> class_index;
            for (const TargetGroups::Group& group : targets.groups) {
                if (std::exchange(class_index, group.class_index) != group.class_index)
                    shot.emplace(environment, attacker.party, target_list[group.contestant_index].party);
                matchups.push_back(calculator.compute_matchup(*shot, group));
            }
        }
    }

    const Matchup& get_matchup(std::size_t attacker_index, std::size_t target_index) const {
        return matchups[attacker_index * targets.groups.size() + targets.group_indices[target_index]];
    }
};

std::vector<Contestant> create_contestants(const CombatEnvironment& environment, std::span<const SharedProfile> types,
                                           bool is_elite, std::int32_t level) {
    std::vector<Contestant> contestants;
    contestants.reserve(types.size());
    for (const SharedProfile& type : types)
        contestants.push_back(create_contestant(environment, type, is_elite, level));
    return contestants;
}

MatchupOutcome compare_reaches(Leptons attack, Leptons response) {
    using enum MatchupOutcome;
    if (attack == no_reach) return response == no_reach ? neither_fires : only_defender_fires;
    if (response == no_reach) return only_attacker_fires;
    return attack > response ? attacker_outranges : attack < response ? defender_outranges : equal_reach;
}

}  // namespace

std::string_view Matchup::get_reason() const { return gate != Gate::none ? get_key(gate) : get_key(verdict); }

std::string_view get_key(MatchupOutcome outcome) {
    constexpr std::array<std::string_view, std::to_underlying(MatchupOutcome::depends) + 1> keys{"neither_fires",
                                                                                                 "only_attacker_fires",
                                                                                                 "only_defender_fires",
                                                                                                 "attacker_outranges",
                                                                                                 "defender_outranges",
                                                                                                 "equal_reach",
                                                                                                 "depends"};
    return keys[std::to_underlying(outcome)];
}

MatchupOutcome MatchupPair::get_outcome() const {
    const MatchupOutcome worst_outcome = compare_reaches(attack.min_reach, response.max_reach);
    return worst_outcome == compare_reaches(attack.max_reach, response.min_reach) ? worst_outcome
                                                                                  : MatchupOutcome::depends;
}

std::optional<Leptons> MatchupPair::get_advantage() const {
    if (!attack.reach || !response.reach) return std::nullopt;
    return *attack.reach - *response.reach;
}

MatchupTable compute_matchups(const CombatEnvironment& environment, std::span<const SharedProfile> attackers,
                              std::span<const SharedProfile> defenders, const MatchupOptions& options) {
    MatchupTable table{attackers.size(), defenders.size()};
    std::vector<Contestant> attacker_list =
        create_contestants(environment, attackers, options.is_attacker_elite, options.height_difference);
    const std::vector<Contestant> defender_list =
        create_contestants(environment, defenders, options.is_defender_elite, -options.height_difference);
    for (Contestant& attacker : attacker_list) attacker.party.state.forced_slot = options.forced_slot;
    const MatchupMatrix attacks(environment, attacker_list, defender_list, table);
    const bool is_symmetric = options.is_attacker_elite == options.is_defender_elite &&
                              options.height_difference == 0 && options.forced_slot.empty() &&
                              std::ranges::equal(attackers, defenders);
    std::optional<MatchupMatrix> distinct_responses;
    const MatchupMatrix& responses =
        is_symmetric ? attacks : distinct_responses.emplace(environment, defender_list, attacker_list, table);

    table.pairs.reserve(attackers.size() * defenders.size());
    for (std::size_t attacker = 0; attacker < attackers.size(); ++attacker) {
        for (std::size_t defender = 0; defender < defenders.size(); ++defender)
            table.pairs.push_back({attacks.get_matchup(attacker, defender), responses.get_matchup(defender, attacker)});
    }
    return table;
}

MatchupScene create_matchup_scene(const CombatEnvironment& environment, const SharedProfile& attacker,
                                  const SharedProfile& defender, const MatchupOptions& options, Leptons distance) {
    constexpr std::int32_t border = 12;
    constexpr std::int32_t max_distance = (Terrain::max_side - 2 * border - 2) * leptons_per_cell;
    const std::int32_t offset = std::clamp(distance.value, 0, max_distance);
    Contestant first = create_contestant(environment, attacker, options.is_attacker_elite, options.height_difference);
    Contestant second = create_contestant(environment, defender, options.is_defender_elite, -options.height_difference);
    first.party.state.forced_slot = options.forced_slot;
    const auto centre_on = [](Placement& placement, Position centre) {
        placement = place_probe(create_probe(placement), centre, Sampling::fine);
    };
    const Position start = get_cell_centre({border + 1, border + 1});
    centre_on(first.party.placement, start);
    centre_on(second.party.placement, start + Offset{offset});

    // The ground climbs to the defender in steps that are too low to be cliffs.
    const Area area{{1, 1}, 2 * border + 2 + offset / leptons_per_cell, 2 * border + 1};
    const std::int32_t first_defender_column =
        std::max<std::int32_t>(convert_to_cell(second.party.placement.get_position()).x, border + 2);
    std::vector<Ground> cells(static_cast<std::size_t>(area.get_cell_count()), first.ground);
    for (std::int32_t index = 0; index < area.get_cell_count(); ++index) {
        const std::int32_t column = area.get_cell(index).x;
        const std::int32_t step_level = second.ground.level - (first_defender_column - column) * (cliff_levels - 1);
        if (column >= first_defender_column) {
            cells[index] = second.ground;
        } else if (column > border + 1 && step_level > first.ground.level) {
            cells[index].level = static_cast<std::uint8_t>(step_level);
        }
    }
    return {Terrain(area, cells), std::move(first.party), std::move(second.party)};
}

}  // namespace leptoscope::westwood
