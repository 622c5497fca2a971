#include <algorithm>

#include "core/scene/westwood/coverage_query.hpp"
#include "core/scene/westwood/formatting.hpp"
#include "core/scene/westwood/query_context.hpp"

namespace leptoscope::westwood {
namespace {

constexpr std::string_view readout_id = "safe_positions";

SafePositionSummary summarize_safe_positions(const SafePositionInput& input, CoverageCache& cache) {
    const auto& [environment, defenders, unit] = input.coverage;
    const Coverage& coverage = cache.update(environment, defenders, unit);
    SafePositionSummary summary;
    // Each cell shows its best result over all targets.
    std::vector<std::uint8_t> samples(static_cast<std::size_t>(coverage.area.get_cell_count()));
    for (const Party& target : input.targets) {
        const SafePositions positions = compute_safe_positions(environment, unit, target, coverage, input.passability);
        summary.targets.push_back(
            {positions.safe_count, positions.depends_count,
             static_cast<std::int32_t>(std::ranges::count(positions.cells, PositionSafety::exposed)),
             positions.best_cell});
        for (std::int32_t index = 0; index < positions.area.get_cell_count(); ++index) {
            const Cell cell = positions.area.get_cell(index);
            if (positions.cells[index] == PositionSafety::none || !coverage.area.contains(cell)) continue;
            std::uint8_t& sample = samples[coverage.area.get_index(cell)];
            sample = std::max(sample, std::to_underlying(positions.cells[index]));
        }
    }
    const auto make_entry = [](Hue hue, const char* label, bool is_faint = false) {
        return LegendEntry{.color = {hue}, .label = label, .values = {label}, .is_faint = is_faint};
    };
    // In the order of `PositionSafety`.
    Overlay overlay{
        .title = input.is_whole_base ? "Where it can fire on a building" : "Where it can fire on the target",
        .columns = {"X", "Y", "Position"},
        .legend = {make_entry(Hue::orange, "Under fire", true), make_entry(Hue::grey, "Depends"),
                   make_entry(Hue::blue, "Safe")}};
    summary.overlay = std::make_shared<const Overlay>(crop_overlay(std::move(overlay), coverage.area, samples));
    return summary;
}

/// Returns what the safety of firing on `target` from `cell` depends on.
std::string format_cell_dependencies(const SafePositionInput& input, const Party& target, Cell cell) {
    const auto& [environment, defenders, unit] = input.coverage;
    const Party placed = move_to_cell(unit, cell);
    std::vector<Dependency> dependencies = evaluate_shot(environment, placed, target).dependencies;
    for (const CoveringDefender& covering : find_covering_defenders(environment, defenders, unit, cell)) {
        for (Dependency& dependency : evaluate_shot(environment, defenders[covering.index], placed).dependencies) {
            if (!std::ranges::contains(dependencies, dependency)) dependencies.push_back(std::move(dependency));
        }
    }
    return dependencies.empty() ? "whether it can stand there" : format_dependencies(dependencies);
}

void add_pair_answer(Readout& readout, const SafePositionInput& input,
                     const SafePositionSummary::TargetSummary& result) {
    if (result.safe_count > 0) {
        readout.answer = format_text("It can fire unanswered from {}", format_count(result.safe_count, "cell"));
        readout.status = ReadoutStatus::good;
        readout.fields.push_back({"Farthest safe cell", format_cell(*result.best_cell)});
        if (result.depends_count > 0)
            readout.fields.push_back({"May also be safe", format_count(result.depends_count, "cell")});
    } else if (result.best_cell) {
        readout.answer = "Depends on " + format_cell_dependencies(input, input.targets[0], *result.best_cell);
        readout.status = ReadoutStatus::unsure;
        readout.fields.push_back({"May be safe", format_count(result.depends_count, "cell"),
                                  format_text("The farthest is {}.", format_cell(*result.best_cell))});
    } else {
        readout.answer = result.exposed_count > 0 ? "It is under fire wherever it can fire from"
                                                  : "It cannot fire on the target from anywhere that it can stand";
        readout.status = ReadoutStatus::bad;
    }
}

void add_base_answer(Readout& readout, const SafePositionInput& input, const SafePositionSummary& summary,
                     const std::vector<const Object*>& buildings) {
    if (buildings.empty()) {
        readout.answer = "Select a target, or owners that have buildings";
        return;
    }
    Table table{"Buildings that can be attacked unanswered", {"Building", "Cell", "Fire from", "Safe cells"}};
    std::int32_t safe_count = 0;
    for (std::size_t index = 0; index < buildings.size(); ++index) {
        const SafePositionSummary::TargetSummary& result = summary.targets[index];
        if (!result.best_cell) continue;
        safe_count += result.safe_count > 0 ? 1 : 0;
        table.rows.push_back(
            {format_label(*buildings[index]), format_cell(convert_to_cell(buildings[index]->placement.get_position())),
             format_cell(*result.best_cell),
             result.safe_count > 0
                 ? format_text("{}", result.safe_count)
                 : "Depends on " + format_cell_dependencies(input, input.targets[index], *result.best_cell)});
    }
    const auto depends_count = std::ssize(table.rows) - safe_count;
    readout.answer = format_text("{} of {} can be attacked unanswered{}", safe_count,
                                 format_count(std::ssize(buildings), "building"),
                                 depends_count > 0 ? format_text("; {} more may be", depends_count) : "");
    readout.status = safe_count > 0      ? ReadoutStatus::good
                     : depends_count > 0 ? ReadoutStatus::unsure
                                         : ReadoutStatus::bad;
    if (!table.rows.empty()) readout.calculation_tables.push_back(std::move(table));
}

}  // namespace

void add_safe_position_results(QueryContext& context) {
    const Scene& scene = context.scene;
    const Document& document = scene.document;
    const Object* unit = scene.get_attacker();
    if (!unit) {
        context.results.readouts.push_back({std::string(readout_id), "Safe positions", "Select or place your unit"});
        return;
    }
    const std::vector<const Object*> defenders = list_defenders(scene, document);
    const std::vector<const Object*> targets = list_safe_position_targets(scene);
    SafePositionInput input{
        create_coverage_input(document, defenders, *unit, context.cache.all_structures),
        {},
        {unit->land_type_mask.value_or(get_default_land_type_mask(*unit->type)), *document.blocked_cells},
        !scene.get_target()};
    input.coverage.environment.structures = context.cache.fixed_structures.update(document, unit->id);
    for (const Object* target : targets) input.targets.push_back(*target);
    CoverageQueryCache& cache = context.cache.coverage;
    const SafePositionSummary& summary =
        cache.safe_positions.get_or_compute(input, [&] { return summarize_safe_positions(input, cache.current); });
    context.results.overlay = summary.overlay;
    context.world_results.is_overlay_on_decks = unit->placement.on_deck;
    for (std::size_t index = 0; index < targets.size(); ++index) {
        const SafePositionSummary::TargetSummary& result = summary.targets[index];
        if (!result.best_cell) continue;
        context.world_results.safe_targets.push_back({targets[index]->id, *result.best_cell, result.safe_count > 0});
    }

    const std::string owners = format_defending_owners(scene);
    Readout readout{std::string(readout_id), format_text("Safe positions: {} → {}", format_label(*unit),
                                                         input.is_whole_base ? owners : format_label(*targets[0]))};
    if (input.is_whole_base) {
        add_base_answer(readout, input, summary, targets);
    } else {
        add_pair_answer(readout, input, summary.targets[0]);
    }
    if (!scene.view.coverage.owners.empty() && !targets.empty())
        readout.answer += format_text(" (counting only {})", owners);
    readout.fields.push_back({"Armed defenders", format_text("{}", defenders.size()), "Each stays where it is."});
    readout.fields.push_back(
        {"Route", "Not checked", "A cell counts if the unit can stand there, whether or not it can get there."});
    context.results.readouts.push_back(std::move(readout));
}

}  // namespace leptoscope::westwood
