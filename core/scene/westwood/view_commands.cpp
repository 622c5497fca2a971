#include "core/scene/westwood/view_commands.hpp"

#include <cmath>

#include "core/support/number_input.hpp"
#include "core/support/text.hpp"

namespace leptoscope::westwood {
namespace {

constexpr int degrees_per_turn = 360;

struct ViewCommandVisitor {
    const Document& document;
    View& view;

    Result<> operator()(const SetSelection& command) const {
        const Selection& selection = command.selection;
        for (const std::optional<ObjectId> id : {selection.attacker, selection.target}) {
            if (id && !document.objects.find(id)) return make_error("The scene has no object with id {}.", id->value);
        }
        if (selection.target && (!selection.attacker || selection.attacker == selection.target)) {
            return make_error("Target {} requires an attacker other than itself.", selection.target->value);
        }
        view.selection = selection;
        return {};
    }

    Result<> operator()(const SetQueryKind& command) const {
        view.query_kind = command.kind;
        return {};
    }

    Result<> operator()(const SetOverlay& command) const {
        const OverlaySettings& settings = command.settings;
        if (settings.kind == OverlayKind::threat && !view.selection.target) {
            return make_error("Select an attacker and a target first.");
        }
        if (!altitude_bounds.contains(settings.altitude.value)) {
            return make_error("Altitude must be from {} to {} leptons; received {}.", altitude_bounds.low,
                              altitude_bounds.high, settings.altitude.value);
        }
        view.overlay = settings;
        if (settings.kind != OverlayKind::none) view.query_kind = QueryKind::range;
        return {};
    }

    Result<> operator()(const SetCoverage& command) const {
        const CoverageSettings& settings = command.settings;
        for (const House house : settings.owners) {
            if (house == House::unknown || document.find_owner(house)) continue;
            return make_error("The scene has no owner with number {}.", std::to_underlying(house));
        }
        if (Result<> valid = validate_object(*settings.target); !valid) return valid;
        view.coverage = settings;
        Object& target = view.coverage.target.get_mutable();
        target.id = {};
        target.house = House::unknown;
        target.map_object_index.reset();
        target.placement.x = target.placement.y = 0;
        return {};
    }

    Result<> operator()(const SetPlayhead& command) const {
        view.playhead = command.tick;
        return {};
    }
};

}  // namespace

Result<> apply_view_command(Scene& scene, const ViewCommand& command) {
    const Result<> result = std::visit(ViewCommandVisitor{scene.document, scene.view}, command);
    if (result) normalize_view(scene);
    return result;
}

Result<Facing> parse_facing_input(std::string_view label, std::string_view input) {
    const std::string text = convert_to_lowercase(trim_whitespace(input));
    // Many keyboards have the ordinal indicator or the ring, but no degree sign.
    for (const std::string_view unit : {"°", "º", "˚", "degrees", "degree", "deg"}) {
        if (!text.ends_with(unit)) continue;
        const std::string_view number = std::string_view(text).substr(0, text.size() - unit.size());
        return parse_number_input(label, number, {-degrees_per_turn, degrees_per_turn}, false)
            .transform(
                [](double angle) { return wrap_facing(std::llround(angle * units_per_turn / degrees_per_turn)); });
    }
    return parse_number_input(label, input, {0, units_per_turn - 1}, true).transform([](double raw) {
        return wrap_facing(std::llround(raw));
    });
}

}  // namespace leptoscope::westwood
