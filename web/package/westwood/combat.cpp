// A loaded mod's shots, coverage, safe positions and assertions.
#include "core/westwood/analysis/assertions.hpp"
#include "core/westwood/analysis/safe_positions.hpp"
#include "core/westwood/files/type_values.hpp"
#include "web/package/westwood/mod_handle.hpp"
#include "web/package/westwood/parties.hpp"
#include "web/package/westwood/values.hpp"

namespace leptoscope::package {

template <>
inline constexpr auto enum_names<AssertionStatus> =
    make_enum_names<AssertionStatus::invalid>("passed", "failed", "depends", "invalid");

struct CoverageOptions {
    std::vector<std::string> owners;
    UnplacedParty target;
};

void fields(FieldReader& field, CoverageOptions& options) {
    field("owners", options.owners);
    field("target", options.target);
}

struct SafePositionOptions {
    std::vector<std::string> owners;
    UnplacedParty unit;
    PartyArgument target;
};

void fields(FieldReader& field, SafePositionOptions& options) {
    field("owners", options.owners);
    field("unit", options.unit);
    field("target", options.target);
}

namespace {

Output convert_name(const std::string& name) { return name.empty() ? std::nullopt : Output(name); }

Output convert_shot(const ShotEvaluation& shot) {
    return make_object({{"canFire", shot.can_fire},
                        {"inRange", shot.in_range},
                        {"weapon", convert_name(shot.weapon_name)},
                        {"reason", shot.get_reason()},
                        {"margin", shot.margin},
                        {"dependsOn", shot.dependencies.empty() ? shot.range_dependencies : shot.dependencies}});
}

Output convert_coverage(const Coverage& coverage) {
    return make_object({{"origin", coverage.area.origin},
                        {"width", coverage.area.width},
                        {"height", coverage.area.height},
                        {"definiteCounts", coverage.definite_counts},
                        {"possibleCounts", coverage.possible_counts}});
}

Result<Output> find_safe_positions(const ModHandle& handle, const SafePositionOptions& options) {
    const CombatModel& model = handle.get_model();
    const Result<Coverage> coverage = compute_coverage(model, options.owners, options.unit.party);
    if (!coverage) return std::unexpected(coverage.error());
    const Result<Party> target = model.create_party(options.target.reference);
    if (!target) return std::unexpected(target.error());
    // `compute_coverage` has validated the unit.
    const Party unit = *model.create_party(options.unit.party);

    // The target returns fire, whoever owns it.
    std::vector<Party> defenders = *model.select_map_objects(options.owners);
    const bool includes_target = std::ranges::contains(defenders, *target);
    defenders.push_back(*target);
    const SafePositions positions =
        compute_safe_positions(model.get_environment(), unit, *target,
                               includes_target ? *coverage : compute_coverage(model.get_environment(), defenders, unit),
                               compute_passability(handle.get_mod(), *unit.type));
    const std::string_view cells(reinterpret_cast<const char*>(positions.cells.data()), positions.cells.size());
    return make_object({{"origin", positions.area.origin},
                        {"width", positions.area.width},
                        {"height", positions.area.height},
                        {"cells", convert_to_bytes(cells)},
                        {"safeCount", positions.safe_count},
                        {"dependsCount", positions.depends_count},
                        {"bestCell", positions.best_cell}});
}

Output convert_assertion(const AssertionResult& result) {
    return make_object(
        {{"line", result.line}, {"text", result.text}, {"status", result.status}, {"message", result.message}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(westwood_combat) {
    define_function(
        "westwood.evaluateShot", {"mod", "attacker", "target"},
        [](const ModHandle& handle, const PartyArgument& attacker, const PartyArgument& target) {
            return evaluate_shot(handle.get_model(), attacker.reference, target.reference).transform(convert_shot);
        });
    define_function("westwood.computeCoverage", {"mod", "options"},
                    [](const ModHandle& handle, const CoverageOptions& options) {
                        return compute_coverage(handle.get_model(), options.owners, options.target.party)
                            .transform(convert_coverage);
                    });
    define_function("westwood.computeSafePositions", {"mod", "options"},
                    [](const ModHandle& handle, const SafePositionOptions& options) {
                        return find_safe_positions(handle, options);
                    });
    define_function("westwood.checkAssertions", {"mod", "text"}, [](const ModHandle& handle, const std::string& text) {
        return make_array(check_assertions(handle.get_model(), text), convert_assertion);
    });
}

}  // namespace leptoscope::package
