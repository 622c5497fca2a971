#include "core/scene/westwood/formatting.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "core/westwood/margin.hpp"
#include "core/westwood/rules_value.hpp"

namespace leptoscope::westwood {

std::string format_cell(Cell cell) { return format_text("({}, {})", cell.x, cell.y); }
std::string format_position(Position position) { return format_text("{}, {}, {}", position.x, position.y, position.z); }
std::string format_leptons(Leptons length) { return format_count(length.value, "lepton"); }
std::string format_foundation(Foundation foundation) {
    return format_text("{}x{}", foundation.width, foundation.height);
}

std::string format_length_in_cells(Leptons length) {
    return format_decimal(convert_to_cells(length), 3) + (std::abs(convert_to_cells(length)) == 1 ? " cell" : " cells");
}

std::string format_ground(Ground ground) {
    if (!ground.is_known()) return ground.presence == Presence::unknown ? "unknown ground" : "off the map";
    std::string text = format_text("level {}", ground.level);
    if (ground.ramp == Ramp::uncertain) {
        text += ", uncertain slope";
    } else if (ground.ramp != Ramp::flat) {
        text += format_text(", ramp {}", std::to_underlying(ground.ramp));
    }
    if (ground.has_bridge()) text += ground.bridge == Bridge::anchor ? ", bridge anchor" : ", bridge";
    if (ground.has_unknown_overlay) text += ", overlay";
    if (ground.has_wall()) text += ground.wall == Wall::breakable ? ", breakable wall" : ", wall";
    if (ground.land == LandType::water) text += ", water";
    if (ground.land == LandType::beach) text += ", beach";
    if (ground.land == LandType::shore) text += ", shore";
    return text;
}

std::string format_range(const MountedWeapon& weapon) {
    const bool is_unknown = std::ranges::any_of(weapon.unknown_values, [](const UnknownValue& value) {
        return value.group == KeyGroup::weapon && (value.key.empty() || value.key == "range");
    });
    return "range " + (is_unknown ? "unknown" : format_rules_value(weapon.weapon.range));
}

VerdictStyle get_verdict_style(Verdict verdict) {
    // No game has both of the verdicts that share this colour.
    constexpr PaletteColor shadow{Hue::ramp, 0.8F};
    constexpr std::array<VerdictStyle, 13> styles{{
        {"In range", {Hue::sky}},
        {"Too close", {Hue::yellow}},
        {"Too far", {Hue::orange}},
        {"Falls short", {Hue::purple}},
        {"Bridge", {Hue::red}},
        {"Steep up", {Hue::green}},
        {"Steep down", shadow},
        {"Cliff", shadow},
        {"Crash", {Hue::red}},
        {"Wall", {Hue::green}},
        {"Building", {Hue::blue}},
        {"Over land", {Hue::ramp, 0.4F}},
        {"Over water", {Hue::blue}},
    }};
    return styles[std::to_underlying(verdict)];
}

VerdictStyle get_verdict_style(const ShotEvaluation& shot) {
    if (!shot.can_fire) return depends_style;
    return shot.gate != Gate::none ? refused_style : get_verdict_style(shot.range.check.verdict);
}

std::string format_verdict(const Gun& gun, const RangeCheck& check) {
    const std::optional<Leptons> margin = compute_margin(gun, check);
    const std::string amount = format_count(std::abs(std::int64_t{margin.value_or(Leptons{}).value}), "lepton");
    switch (check.verdict) {
        case Verdict::ok:
            if (!margin) return "In range";
            return margin == Leptons{0} ? "In range, with nothing to spare"
                                        : format_text("In range, with {} to spare", amount);
        case Verdict::too_close:
            return "Too close by " + amount;
        case Verdict::too_far:
            return margin ? "Too far by " + amount : "Too far, and too high for the shell";
        case Verdict::no_arc:
            return margin ? format_text("The shell falls {} short", amount) : "The shell cannot climb that high";
        case Verdict::bridge:
            return "Blocked by a bridge";
        case Verdict::steep_up:
            return format_text("Too steep upward, by {}", amount);
        case Verdict::steep_down:
            return format_text("Too steep downward, by {}", amount);
        case Verdict::cliff:
        case Verdict::wall:
        case Verdict::building:
        case Verdict::land:
        case Verdict::water:
            return format_text("Blocked by the {} in cell {}", get_key(check.verdict),
                               format_cell(check.walk->obstruction->cell));
        case Verdict::divides_by_zero:
            return "The game crashes: ElevationIncrement is 0";
    }
    std::unreachable();
}

std::string format_nominal_verdict(const ShotEvaluation& shot, const Party& attacker, const Party& target) {
    if (shot.gate == Gate::none && shot.gun) return format_verdict(*shot.gun, shot.range.check);
    const Gate gate = shot.gate == Gate::none ? Gate::no_weapon : shot.gate;
    return "Cannot fire: " + format_gate(gate, shot.weapon_name, *attacker.type, *target.type);
}

std::string format_uncertainties(const Uncertainties& uncertainties) {
    std::string text;
    for (const UncertaintyInfo& descriptor : get_uncertainty_descriptors()) {
        if (uncertainties.*descriptor.member)
            text += format_text("{}{}", text.empty() ? "" : " and ", descriptor.phrase);
    }
    return text;
}

std::string format_unknown_value(const UnknownValue& value) {
    using enum Dependency::Kind;
    constexpr std::array kinds{missing_file, missing_section, unreadable_value, ambiguous_repeat};
    return format_dependency({kinds[std::to_underlying(value.cause)], value.name});
}

ReadoutStatus get_readout_status(const ShotEvaluation& shot) {
    if (!shot.can_fire) return ReadoutStatus::unsure;
    return *shot.can_fire ? ReadoutStatus::good : ReadoutStatus::bad;
}

}  // namespace leptoscope::westwood
