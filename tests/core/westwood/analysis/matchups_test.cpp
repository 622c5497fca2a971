#include "core/westwood/analysis/matchups.hpp"

#include <doctest/doctest.h>

#include "core/westwood/margin.hpp"
#include "tests/core/westwood/combat/combat_fixtures.hpp"

namespace leptoscope::westwood {
namespace {

struct MatchupFixture : ShotFixture {
    MatchupFixture() { target_type.weapons = {{"Primary", "C", {.range = {1280}}}}; }
    MatchupTable compute_table(const MatchupOptions& options = {}) const {
        return compute_matchups(environment, {&attacker.type, 1}, {&target.type, 1}, options);
    }
    MatchupPair compute_pair(const MatchupOptions& options = {}) const { return compute_table(options).get_pair(0, 0); }
};

}  // namespace

TEST_CASE_FIXTURE(MatchupFixture, "a matchup gives the exact reach both ways") {
    CHECK(compute_pair().attack.reach == Leptons{1281});
    CHECK(compute_pair().get_outcome() == MatchupOutcome::equal_reach);
    get_primary().projectile.subject_to_elevation = true;
    const MatchupPair pair = compute_pair({.height_difference = 4});
    CHECK(pair.attack.reach == Leptons{1894});
    CHECK(pair.response.reach == Leptons{1211});
    CHECK(pair.get_advantage() == Leptons{683});
    CHECK(pair.get_outcome() == MatchupOutcome::attacker_outranges);
}

TEST_CASE_FIXTURE(MatchupFixture, "a flying defender is in the air, and a ship is on water") {
    std::string_view expected_reason = "not_aa";
    SUBCASE("jumpjet") { target_type.rules.has_jumpjet_locomotor = true; }
    SUBCASE("submarine") {
        target_type.rules.is_naval = target_type.rules.is_underwater = true;
        expected_reason = "naval";
    }
    CHECK(compute_pair().attack.get_reason() == expected_reason);
    CHECK(compute_pair().get_outcome() == MatchupOutcome::only_defender_fires);
}

TEST_CASE_FIXTURE(MatchupFixture, "an unknown foundation leaves the outcome open only if it could change it") {
    target_type.kind = TechnoKind::building;
    const MatchupTable table = compute_table();
    CHECK(format_dependencies(table.get_dependencies(table.pairs[0].attack)) == "the building's foundation");
    CHECK(table.pairs[0].get_outcome() == MatchupOutcome::depends);
    get_primary().range = {1536};
    CHECK(compute_pair().get_outcome() == MatchupOutcome::attacker_outranges);
}

TEST_CASE("matchups equal one shot at a time") {
    testing::SeededRandom random(15);
    int exact_count = 0;
    for (int trial_index = 0; trial_index < 16; ++trial_index) {
        CombatEnvironment environment{.game = static_cast<Game>(random.next_int(0, 2)),
                                      .extensions = create_random_extensions(random)};
        const MatchupOptions options{random.is_one_in(2), random.is_one_in(2),
                                     random.is_one_in(2) ? 0 : random.next_int(-5, 5)};
        std::vector<SharedProfile> types;
        while (types.size() < 8) types.emplace_back(create_irregular_type(random));
        const MatchupTable table = compute_matchups(environment, types, types, options);
        const MatchupTable reversed =
            compute_matchups(environment, types, types,
                             {options.is_defender_elite, options.is_attacker_elite, -options.height_difference});

        for (std::size_t index = 0; index < table.pairs.size(); ++index) {
            CAPTURE(trial_index);
            CAPTURE(index);
            const std::size_t attacker = index / types.size();
            const std::size_t defender = index % types.size();
            REQUIRE(table.pairs[index].response.reach == reversed.get_pair(defender, attacker).attack.reach);
            const auto evaluate_at = [&](Leptons distance) {
                MatchupScene scene =
                    create_matchup_scene(environment, types[attacker], types[defender], options, distance);
                environment.terrain = std::move(scene.terrain);
                return evaluate_shot(environment, scene.attacker, scene.defender);
            };
            // In a scene, unknown foundations move the centres, and a short distance leaves no room for the terrain.
            const Matchup& attack = table.pairs[index].attack;
            const auto has_unknown_size = [](const TypeProfile& type) {
                return type.kind == TechnoKind::building && !type.foundation;
            };
            const Leptons min_distance{options.height_difference > -4 ? 768 : 1280};
            if (has_unknown_size(*types[attacker]) || has_unknown_size(*types[defender]) ||
                attack.max_reach == max_offset)
                continue;
            REQUIRE(evaluate_at(std::max(attack.max_reach + Leptons{1}, min_distance)).can_fire == false);
            if (!attack.reach || *attack.reach < min_distance) continue;

            const ShotEvaluation evaluation = evaluate_at(*attack.reach);
            REQUIRE(evaluation.get_reason() == "ok");
            REQUIRE(evaluation.weapon_name == types[attacker]->weapons[attack.weapon_index].name);
            if (!attack.is_certain()) continue;
            // SubjectToGround depends on the slope between the two, which a matchup does not have.
            if (!evaluation.range.uncertainties.ground_collision) REQUIRE(evaluation.can_fire == true);
            ++exact_count;
        }
    }
    CHECK(exact_count > 150);
}

}  // namespace leptoscope::westwood
