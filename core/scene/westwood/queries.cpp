#include "core/scene/westwood/queries.hpp"

#include <algorithm>
#include <cmath>

#include "core/scene/westwood/formatting.hpp"
#include "core/scene/westwood/plots.hpp"
#include "core/scene/westwood/query_context.hpp"
#include "core/scene/westwood/readouts.hpp"
#include "core/westwood/rules_value.hpp"

namespace leptoscope::westwood {
namespace {

bool is_selection_on_known_ground(const Scene& scene) {
    return std::ranges::none_of(std::array{scene.get_attacker(), scene.get_target()}, [&](const Object* object) {
        return object != nullptr && is_on_unknown_ground(object->placement, scene.document.terrain);
    });
}

ShotDiagram build_shot_diagram(const ShotEvaluation& shot) {
    constexpr int step_count = 32;
    const RangeCheck& check = shot.range.check;
    ShotDiagram diagram{.from = check.line.from,
                        .to = check.line.to,
                        .status = get_readout_status(shot),
                        .label = std::string(get_verdict_style(shot).name)};
    if (check.walk && check.walk->obstruction) diagram.blocking_cell = check.walk->obstruction->cell;
    const std::int32_t min_z = std::min(diagram.from.z, diagram.to.z);
    for (int step = 0; step <= step_count && (diagram.path.empty() || diagram.path.back().z >= min_z); ++step) {
        const double fraction = static_cast<double>(step) / step_count;
        const auto interpolate = [&](std::int32_t from, std::int32_t to) {
            return truncate_to_int32(std::round(std::lerp(from, to, fraction)));
        };
        Position& point = diagram.path.emplace_back(interpolate(diagram.from.x, diagram.to.x),
                                                    interpolate(diagram.from.y, diagram.to.y),
                                                    interpolate(diagram.from.z, diagram.to.z));
        if (!check.arc) continue;
        point.z = truncate_to_int32(diagram.from.z + compute_shell_height(*check.arc, fraction * check.arc->run.value));
    }
    return diagram;
}

void add_reach_overlay(QueryContext& context) {
    const Scene& scene = context.scene;
    const OverlayKind kind = scene.view.overlay.kind;
    const Object& attacker = *scene.get_attacker();
    if (kind == OverlayKind::none || !context.gun || (kind == OverlayKind::threat && !scene.get_target())) return;
    ReachOverlayInput input{kind, context.environment, attacker, create_overlay_target(scene),
                            context.gun->weapon.range};
    Party& moved = kind == OverlayKind::reach ? input.target : input.attacker;
    const Placement& fixed = (kind == OverlayKind::reach ? input.attacker : input.target).placement;
    moved = remove_position(moved);
    const Object* moved_object = kind == OverlayKind::threat ? &attacker
                                 : is_aimed_at_target(scene) ? scene.get_target()
                                                             : nullptr;
    if (moved_object && moved_object->placement.foundation && is_subject_to_buildings(scene.document, attacker)) {
        input.environment.structures = context.cache.fixed_structures.update(scene.document, moved_object->id);
    }
    if (!is_aimed_at_target(scene)) {
        const Party nearby = move_to_cell(input.target, convert_to_cell(fixed.get_position()));
        const std::optional<Gun> gun = evaluate_shot(context.environment, attacker, nearby).gun;
        if (gun) input.nominal_range = gun->weapon.range;
    }
    context.results.overlay = context.cache.reach_overlay.get_or_compute(
        input, [&] { return std::make_shared<const Overlay>(build_overlay(input)); });
    context.world_results.is_overlay_on_decks = moved.placement.on_deck;

    const Leptons range = input.nominal_range;
    if (range <= Leptons{} || range > whole_cells(Terrain::max_side)) return;
    const Position centre = place_combatant(fixed, scene.document.terrain).centre + Offset{.z = -fixed.altitude.value};
    context.world_results.range_circle = {centre, range, "Nominal Range=" + format_rules_value(range)};
}

void add_root_error_plot(QueryContext& context) {
    const Scene& scene = context.scene;
    if (!scene.get_target()) {
        context.results.plot = build_root_error_plot({leptons_per_cell}, Measure::planar, false);
        return;
    }
    const Terrain& terrain = scene.document.terrain;
    const Offset offset = place_combatant(scene.get_target()->placement, terrain).centre -
                          place_combatant(scene.get_attacker()->placement, terrain).centre;
    context.results.plot = build_root_error_plot(offset, get_object_measure(scene.document.game), true);
}

void add_range_results(QueryContext& context) {
    const Scene& scene = context.scene;
    if (!scene.get_attacker()) return;
    add_reach_overlay(context);
    if (!context.gun || !is_selection_on_known_ground(scene)) return;
    if (context.shot) {
        context.world_results.shot = build_shot_diagram(*context.shot);
        context.results.plot = build_shot_plot(*context.shot, scene.document.terrain);
    } else {
        context.results.plot = build_elevation_plot(*context.gun, scene.get_attacker()->placement.altitude);
    }
}

RulerDiagram build_ruler_diagram(const Placement& from, const Placement& to, const Terrain& terrain) {
    const auto is_certain = [&](const Placement& placement) {
        return !is_on_unknown_ground(placement, terrain) &&
               enumerate_variants(Game::yr, placement, terrain).size() == 1;
    };
    const Position start = place_combatant(from, terrain).centre;
    const Body end{place_combatant(to, terrain).centre, to.foundation};
    return {.from = start,
            .to = end.centre,
            .planar_distance = compute_distance(Measure::planar, start, end).result,
            .full_distance = compute_distance(Measure::full, start, end).result,
            .allowance = compute_allowance(end.foundation),
            .is_certain = is_certain(from) && is_certain(to)};
}

void add_distance_results(QueryContext& context) {
    const Scene& scene = context.scene;
    if (!scene.get_attacker()) return;
    if (is_selection_on_known_ground(scene)) add_root_error_plot(context);
    if (!scene.get_target()) return;
    context.world_results.ruler =
        build_ruler_diagram(scene.get_attacker()->placement, scene.get_target()->placement, scene.document.terrain);
}

void add_facing_results(QueryContext& context) {
    const Object* object = context.scene.get_active_object();
    if (!object) return;
    context.results.plot = object->orders.empty() ? build_facing_views_plot(object->facing)
                                                  : build_turn_plot(*object, context.scene.view.playhead);
}

void add_position_results(QueryContext& context) {
    const Object* object = context.scene.get_active_object();
    const Terrain& terrain = context.scene.document.terrain;
    if (object && !is_on_unknown_ground(object->placement, terrain))
        context.results.plot = build_section_plot(*object, terrain);
}

constexpr QueryDescriptor queries[] = {
    {QueryKind::range, 0, "range", 1, "Range", "Can it fire on its target?", build_range_readout, add_range_results},
    {QueryKind::distance, 1, "distance", 1, "Distance", "How far apart does the game think they are?",
     build_distance_readout, add_distance_results},
    {QueryKind::facing, 2, "facing", 1, "Facing", "Which way does it face, and how does it turn?", build_facing_readout,
     add_facing_results},
    {QueryKind::position, 3, "position", 1, "Position", "Which cell is it in, and at what height?",
     build_position_readout, add_position_results},
    {QueryKind::coverage, 4, "coverage", 2, "Coverage", "How many defenders can fire on each cell?", nullptr,
     add_coverage_results},
    {QueryKind::safe_positions, 5, "safe_positions", 2, "Safe cells", "Where can it fire without being fired on?",
     nullptr, add_safe_position_results},
};

}  // namespace

std::span<const QueryDescriptor> get_queries() { return queries; }

const QueryDescriptor& get_query(QueryKind kind) { return *std::ranges::find(queries, kind, &QueryDescriptor::kind); }

}  // namespace leptoscope::westwood
