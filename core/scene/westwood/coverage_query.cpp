#include "core/scene/westwood/coverage_query.hpp"

#include <algorithm>
#include <map>

#include "core/scene/westwood/formatting.hpp"
#include "core/scene/westwood/import/import_merge.hpp"
#include "core/scene/westwood/query_context.hpp"

namespace leptoscope::westwood {
namespace {

/// With counts up to this, every pair of a definite and a possible count fits a legend.
constexpr std::uint16_t max_exact_count = 20;
constexpr std::size_t max_legend_size = 255;

bool is_defending(const Scene& scene, const Document& document, const Object& object) {
    const Object* attacker = scene.view.query_kind == QueryKind::safe_positions ? scene.get_attacker() : nullptr;
    if (attacker && object.id == attacker->id) return false;
    if (attacker && object.id == scene.view.selection.target) return true;
    const std::vector<House>& houses = scene.view.coverage.owners;
    if (!houses.empty()) return std::ranges::binary_search(houses, object.house);
    if (!attacker || attacker->house == House::unknown) return true;
    const Owner* owner = document.find_owner(object.house);
    return object.house != attacker->house && !(owner && std::ranges::contains(owner->allies, attacker->house));
}

using CountPair = std::pair<std::uint16_t, std::uint16_t>;

LegendEntry make_count_entry(CountPair counts, std::uint16_t max_count, std::uint16_t cap) {
    const auto format_capped = [&](std::uint16_t count) { return format_text("{}{}", count, count == cap ? "+" : ""); };
    const auto [definite, possible] = counts;
    LegendEntry entry{.values = {format_capped(definite), format_capped(possible)}};
    if (definite == 0) {
        entry.color = depends_style.color;
        entry.tile_label = "?";
        entry.is_faint = true;
        return entry;
    }
    entry.color = {Hue::ramp, static_cast<float>(definite - 1) / static_cast<float>(std::max(max_count - 1, 2))};
    entry.label = format_capped(definite) + " can fire";
    entry.tile_label = format_capped(definite) + (possible > definite ? "?" : "");
    return entry;
}

CoverageSummary summarize_coverage(const Coverage& coverage, const std::string& title) {
    CoverageSummary summary;
    std::map<CountPair, std::uint8_t> legend_numbers;
    std::vector<std::int32_t> covered;
    CountPair last{};
    for (std::int32_t index = 0; index < coverage.area.get_cell_count(); ++index) {
        if (coverage.possible_counts[index] == 0) continue;
        covered.push_back(index);
        const CountPair counts{coverage.definite_counts[index], coverage.possible_counts[index]};
        ++(counts.first > 0 ? summary.definite_count : summary.depends_count);
        if (counts.first == 0 && !summary.first_depends_cell)
            summary.first_depends_cell = coverage.area.get_cell(index);
        if (std::exchange(last, counts) != counts) legend_numbers.try_emplace(counts);
    }
    const std::uint16_t cap = legend_numbers.size() > max_legend_size ? max_exact_count : UINT16_MAX;
    const auto apply_cap = [cap](CountPair counts) {
        return CountPair{std::min(counts.first, cap), std::min(counts.second, cap)};
    };
    const std::uint16_t max_count = legend_numbers.empty() ? 0 : apply_cap(legend_numbers.rbegin()->first).first;

    Overlay overlay{.title = title, .columns = {"X", "Y", "Can fire", "Can or may fire"}};
    std::map<CountPair, std::uint8_t> capped_numbers;
    for (auto& [counts, number] : legend_numbers) {
        const auto [entry, is_new] = capped_numbers.try_emplace(apply_cap(counts), overlay.legend.size() + 1);
        if (is_new) overlay.legend.push_back(make_count_entry(entry->first, max_count, cap));
        number = entry->second;
    }
    if (summary.depends_count > 0) overlay.legend.front().label = depends_style.name;
    std::vector<std::uint8_t> samples(coverage.possible_counts.size());
    last = CountPair{};
    std::uint8_t number = 0;
    for (const std::int32_t index : covered) {
        const CountPair counts{coverage.definite_counts[index], coverage.possible_counts[index]};
        if (std::exchange(last, counts) != counts) number = legend_numbers[counts];
        samples[index] = number;
    }
    summary.overlay = std::make_shared<const Overlay>(crop_overlay(std::move(overlay), coverage.area, samples));
    return summary;
}

CoverageSummary summarize_changes(const Coverage& before, const Coverage& after, const std::string& title) {
    const auto make_entry = [](Hue hue, const char* label) {
        return LegendEntry{.color = {hue}, .label = label, .values = {label}};
    };
    // In the order of `CoverageChange`.
    Overlay overlay{
        .title = title,
        .columns = {"X", "Y", "Change"},
        .legend = {make_entry(Hue::blue, "Gained"), make_entry(Hue::orange, "Lost"), make_entry(Hue::grey, "Depends")}};
    const std::vector<CoverageChange> changes = compare_coverage(before, after);
    std::vector<std::uint8_t> samples(changes.size());
    std::ranges::transform(changes, samples.begin(), [](CoverageChange change) { return std::to_underlying(change); });
    const auto count_cells = [&](CoverageChange change) {
        return static_cast<std::int32_t>(std::ranges::count(changes, change));
    };
    return {std::make_shared<const Overlay>(crop_overlay(std::move(overlay), after.area, samples)),
            count_cells(CoverageChange::gained), count_cells(CoverageChange::lost),
            count_cells(CoverageChange::uncertain)};
}

std::optional<CoverageInput> create_previous_input(QueryContext& context) {
    const Scene& scene = context.scene;
    const ImportState& imported = scene.imported;
    if (!scene.view.coverage.shows_changes || !imported.previous_document) return std::nullopt;
    Object target = *scene.view.coverage.target;
    refresh_object({.catalog = imported.previous_catalog}, target);
    const Document& document = *imported.previous_document;
    return create_coverage_input(document, list_defenders(scene, document), target, context.cache.fixed_structures);
}

std::string format_headline(const CoverageSummary& summary, std::size_t defender_count, bool is_comparison) {
    const std::string depends =
        summary.depends_count == 0 ? "" : format_text("; {} more may be", summary.depends_count);
    if (is_comparison) {
        return format_text("{} gained and {} lost{}", format_count(summary.definite_count, "cell"), summary.lost_count,
                           depends);
    }
    if (defender_count == 0) return "None of these objects is armed";
    if (summary.definite_count + summary.depends_count == 0) return "No defender can fire on it anywhere";
    return format_text("{} covered{}", format_count(summary.definite_count, "cell"), depends);
}

/// Adds the defenders that can fire on `cell`, as a field and a table.
void add_cell_defenders(QueryContext& context, Readout& readout, const CoverageInput& input,
                        const std::vector<const Object*>& defenders, Cell cell) {
    const Party target = move_to_cell(input.target, cell);
    Table table{"Defenders of cell " + format_cell(cell), {"Object", "Cell", "Weapon", "Verdict"}};
    std::int32_t definite_count = 0;
    for (const auto& [index, is_definite] :
         find_covering_defenders(input.environment, input.defenders, input.target, cell)) {
        const Object& defender = *defenders[index];
        const ShotEvaluation shot = evaluate_shot(input.environment, defender, target);
        definite_count += is_definite ? 1 : 0;
        context.world_results.covering_objects.push_back({defender.id, is_definite});
        table.rows.push_back({format_label(defender), format_cell(convert_to_cell(defender.placement.get_position())),
                              shot.weapon_name,
                              is_definite ? "Can fire" : "Depends on " + format_dependencies(shot.dependencies)});
    }
    const auto depends_count = std::ssize(table.rows) - definite_count;
    readout.fields.push_back({"Cell " + format_cell(cell), format_text("{} can fire", definite_count),
                              depends_count > 0 ? format_text("{} more may.", depends_count) : ""});
    if (!table.rows.empty()) readout.calculation_tables.push_back(std::move(table));
}

void add_dependency_field(Readout& readout, const CoverageInput& input, Cell cell) {
    const std::vector<CoveringDefender> covering =
        find_covering_defenders(input.environment, input.defenders, input.target, cell);
    if (covering.empty()) return;
    const ShotEvaluation shot =
        evaluate_shot(input.environment, input.defenders[covering[0].index], move_to_cell(input.target, cell));
    readout.fields.push_back({"Depends on", format_dependencies(shot.dependencies),
                              format_text("In cell {}. Select any other to see its own causes.", format_cell(cell))});
}

}  // namespace

std::vector<const Object*> list_defenders(const Scene& scene, const Document& document) {
    std::vector<const Object*> defenders;
    for (const CopyOnWrite<Object>& object : document.objects.get_all()) {
        const bool may_fire = object->is_armed() || object->state.is_garrisoned ||
                              std::ranges::contains(object->type->unknown_values, KeyGroup::slot, &UnknownValue::group);
        if (may_fire && is_defending(scene, document, *object)) defenders.push_back(&*object);
    }
    return defenders;
}

std::vector<const Object*> list_safe_position_targets(const Scene& scene) {
    if (scene.get_target()) return {scene.get_target()};
    std::vector<const Object*> buildings;
    for (const CopyOnWrite<Object>& object : scene.document.objects.get_all()) {
        if (object->placement.foundation && is_defending(scene, scene.document, *object)) buildings.push_back(&*object);
    }
    return buildings;
}

std::string format_defending_owners(const Scene& scene) {
    constexpr std::size_t max_named_owners = 3;
    const std::vector<House>& houses = scene.view.coverage.owners;
    if (houses.size() > max_named_owners) return format_count(std::ssize(houses), "owner");
    std::string text;
    for (const House house : houses) {
        const Owner* owner = scene.document.find_owner(house);
        if (!text.empty()) text += house == houses.back() ? " and " : ", ";
        text += owner != nullptr ? owner->name : "objects with no owner";
    }
    if (!text.empty()) return text;
    return scene.view.query_kind == QueryKind::coverage ? "every object" : "every enemy";
}

CoverageInput create_coverage_input(const Document& document, const std::vector<const Object*>& defenders,
                                    const Party& target, StructureCache& structures) {
    CoverageInput input{create_environment(document), {}, remove_position(target)};
    input.defenders.reserve(defenders.size());
    bool needs_structures = false;
    for (const Object* defender : defenders) {
        input.defenders.push_back(*defender);
        needs_structures = needs_structures || is_subject_to_buildings(document, *defender);
    }
    if (needs_structures) input.environment.structures = structures.update(document);
    return input;
}

Overlay crop_overlay(Overlay overlay, const Area& area, const std::vector<std::uint8_t>& samples) {
    std::int32_t first_column = area.width;
    std::int32_t end_column = 0;
    std::int32_t first_row = area.height;
    std::int32_t end_row = 0;
    for (std::int32_t row = 0; row < area.height; ++row) {
        const std::string_view line(reinterpret_cast<const char*>(samples.data()) + std::ptrdiff_t{row} * area.width,
                                    static_cast<std::size_t>(area.width));
        const std::size_t first = line.find_first_not_of('\0');
        if (first == std::string_view::npos) continue;
        first_column = std::min(first_column, static_cast<std::int32_t>(first));
        end_column = std::max(end_column, static_cast<std::int32_t>(line.find_last_not_of('\0')) + 1);
        first_row = std::min(first_row, row);
        end_row = row + 1;
    }
    if (end_row == 0) return overlay;
    overlay.first_x = area.origin.x + first_column;
    overlay.first_y = area.origin.y + first_row;
    overlay.width = end_column - first_column;
    overlay.height = end_row - first_row;
    for (std::int32_t row = first_row; row < end_row; ++row) {
        const auto line = samples.begin() + std::ptrdiff_t{row} * area.width;
        overlay.samples.insert(overlay.samples.end(), line + first_column, line + end_column);
    }
    return overlay;
}

void add_coverage_results(QueryContext& context) {
    const Scene& scene = context.scene;
    const CoverageSettings& settings = scene.view.coverage;
    CoverageQueryCache& cache = context.cache.coverage;
    const std::vector<const Object*> defenders = list_defenders(scene, scene.document);
    const std::string target_label = format_label(*settings.target);
    CoverageOverlayInput input{
        create_coverage_input(scene.document, defenders, *settings.target, context.cache.all_structures),
        create_previous_input(context),
        {}};
    input.title = (input.previous ? "Change in coverage against " : "Coverage against ") + target_label;
    const CoverageSummary& summary = cache.summary.get_or_compute(input, [&] {
        const auto update = [](CoverageCache& coverage, const CoverageInput& source) -> const Coverage& {
            return coverage.update(source.environment, source.defenders, source.target);
        };
        const Coverage& coverage = update(cache.current, input.current);
        return input.previous ? summarize_changes(update(cache.previous, *input.previous), coverage, input.title)
                              : summarize_coverage(coverage, input.title);
    });
    context.results.overlay = summary.overlay;
    context.world_results.is_overlay_on_decks = settings.target->placement.on_deck;

    Readout readout{.id = "coverage",
                    .title = format_text("Coverage: {} → {}", format_defending_owners(scene), target_label),
                    .answer = format_headline(summary, defenders.size(), input.previous.has_value()),
                    .status = summary.depends_count > 0 ? ReadoutStatus::unsure : ReadoutStatus::plain};
    if (input.previous)
        readout.fields.push_back({"Compared with", "The previous files", "As they were before the last reading."});
    if (settings.selected_cell) add_cell_defenders(context, readout, input.current, defenders, *settings.selected_cell);
    if (summary.first_depends_cell) add_dependency_field(readout, input.current, *summary.first_depends_cell);
    const Placement& placement = settings.target->placement;
    readout.fields.push_back({"Armed defenders", format_text("{}", defenders.size())});
    readout.fields.push_back(
        {"Target",
         placement.altitude > Leptons{} ? format_text("At altitude {}", placement.altitude.value) : "On the ground",
         format_text("Armour {}, with its {} at each cell's centre.", settings.target->type->rules.armor,
                     placement.foundation ? "first cell" : "centre")});
    context.results.readouts.push_back(std::move(readout));
}

}  // namespace leptoscope::westwood
