#include "core/scene/westwood/formatting.hpp"
#include "core/scene/westwood/query_context.hpp"
#include "core/scene/westwood/readouts.hpp"
#include "core/westwood/distance.hpp"

namespace leptoscope::westwood {
namespace {

std::string_view get_measure_name(Measure measure) { return measure == Measure::full ? "3D" : "planar"; }

std::string format_squares(const Distance& distance) {
    const auto format_square = [](std::int32_t side) {
        return side < 0 ? format_text("({})²", side) : format_text("{}²", side);
    };
    const std::string planar =
        format_text("{} + {}", format_square(distance.offset.x), format_square(distance.offset.y));
    return distance.measure == Measure::full ? format_text("{} + {}", planar, format_square(distance.offset.z))
                                             : planar;
}

std::vector<ReadoutField> build_fields(const Distance& distance, const Body& target) {
    const Offset& offset = distance.offset;
    const std::optional<Foundation>& foundation = target.foundation;
    return {
        {"Δx, Δy, Δz", format_text("{}, {}, {}", offset.x, offset.y, offset.z)},
        {"Squared sum", format_text("{}", distance.squared), format_squares(distance)},
        {"Root", format_text("{}", distance.length.value),
         format_text("The true length is {}.", format_fixed(compute_true_length(offset, distance.measure), 3))},
        {"Allowance", format_text("{}", distance.allowance.value),
         foundation ? format_text("64 × ({} + {}), for the target's foundation.", foundation->width, foundation->height)
                    : ""},
        {"Result", format_text("{}", distance.result.value),
         distance.length < distance.allowance ? "The allowance exceeds the root, so the result stops at 0."
                                              : format_length_in_cells(distance.result)}};
}

std::vector<ReadoutField> explain_distance(const Distance& distance, Position from, const Body& target) {
    return {{"From", format_position(from), "The first object's centre. Its own foundation is never subtracted."},
            {"To", format_position(target.centre),
             target.foundation ? "The middle of the foundation." : "The target's centre."},
            {"Squared sum", format_text("{}", distance.squared)},
            {"Its top 14 bits", format_text("{}", truncate_root_argument(distance.squared)),
             "All that the root's table looks at."},
            {"From the table", format_fixed(compute_root_as_single(distance.squared), 4)},
            {"Rounded down", format_text("{}", distance.length.value)},
            {"Less the allowance", format_text("{}", distance.result.value)},
            {"Planar squared", format_text("{}", compute_planar_squared_distance(from, target)),
             "A third measure, with no root or allowance. It wraps at 32 bits."}};
}

Table build_game_table(Position from, const std::optional<Body>& target) {
    Table table{"Both measures, in the three games", {"Game", "3D", "Planar", "Object distance"}};
    const auto result = [&](Measure measure) {
        return format_text("{}", compute_distance(measure, from, target).result.value);
    };
    for (const Game game : games) {
        const Measure measure_in_use = get_object_measure(game);
        table.rows.push_back({std::string(get_initials(game)), result(Measure::full), result(Measure::planar),
                              format_text("{} ({})", result(measure_in_use), get_measure_name(measure_in_use))});
    }
    return table;
}

/// Returns the unknowns that could change the result of `measure`.
Uncertainties find_uncertainties(Measure measure, const Placement& from, const Placement& to,
                                 const Document& document) {
    const Terrain& terrain = document.terrain;
    const bool uses_heights = measure == Measure::full;
    if (uses_heights && (!terrain.get_ground_under(from.get_position()).is_known() ||
                         !terrain.get_ground_under(to.get_position()).is_known()))
        return {.unknown_ground = true};
    const auto has_uncertain_slope = [&](const Placement& placement) {
        return terrain.get_ground_under(placement.get_position()).ramp == Ramp::uncertain;
    };
    const auto result = [&](const Combatant& a, const Combatant& b) {
        return compute_distance(measure, a.centre, Body{b.centre, b.foundation}).result;
    };
    const std::vector<Combatant> starts = enumerate_variants(Game::yr, from, terrain);
    const std::vector<Combatant> ends = enumerate_variants(Game::yr, to, terrain);
    for (const Combatant& start : starts) {
        for (const Combatant& end : ends) {
            if (result(start, end) == result(starts.front(), ends.front())) continue;
            return {.slope = uses_heights && (has_uncertain_slope(from) || has_uncertain_slope(to)),
                    .foundation = from.foundation_unknown || to.foundation_unknown};
        }
    }
    return {};
}

}  // namespace

Readout build_distance_readout(const QueryContext& context) {
    const Scene& scene = context.scene;
    const Document& document = scene.document;
    const Object& attacker = *scene.get_attacker();
    const Position from = place_combatant(attacker.placement, document.terrain).centre;
    if (!scene.get_target()) {
        return {.id = "distance",
                .title = "Distance: " + format_label(attacker),
                .answer = format_leptons(compute_object_distance(document.game, from, std::nullopt).result) +
                          ", as there is no target",
                .tables = {build_game_table(from, std::nullopt)}};
    }
    const Object& other = *scene.get_target();
    const Body target{place_combatant(other.placement, document.terrain).centre, other.placement.foundation};
    const Distance measured = compute_object_distance(document.game, from, target);
    Readout readout{"distance", format_text("Distance: {} → {}", format_label(attacker), format_label(other)),
                    format_text("{}, by {}'s {} measure", format_leptons(measured.result), get_initials(document.game),
                                get_measure_name(measured.measure))};

    const Uncertainties own_uncertainties =
        find_uncertainties(measured.measure, attacker.placement, other.placement, document);
    if (own_uncertainties.any()) {
        readout.answer = "Depends on " + format_uncertainties(own_uncertainties);
        readout.status = ReadoutStatus::unsure;
    }
    const Uncertainties all_uncertainties =
        find_uncertainties(Measure::full, attacker.placement, other.placement, document);
    if (all_uncertainties.unknown_ground) return readout;
    readout.fields = build_fields(measured, target);
    if (all_uncertainties.any())
        readout.fields.push_back({"Assumed", "Flat, nominal size",
                                  format_text("These figures depend on {}.", format_uncertainties(all_uncertainties))});
    readout.tables = {build_game_table(from, target)};
    readout.calculation = explain_distance(measured, from, target);
    return readout;
}

}  // namespace leptoscope::westwood
