#include "core/westwood/combat/shot.hpp"

#include <array>
#include <utility>

#include "core/support/text.hpp"
#include "core/westwood/combat/prepared_shot.hpp"

namespace leptoscope::westwood {

ShotEvaluation evaluate_shot(const CombatEnvironment& environment, const Party& attacker, const Party& target) {
    return PreparedShot(environment, attacker, target).evaluate(attacker.placement, target.placement);
}

std::string_view ShotEvaluation::get_reason() const {
    return gate != Gate::none ? get_key(gate) : get_key(range.check.verdict);
}

std::string_view get_key(Gate gate) {
    constexpr std::array<std::string_view, std::to_underlying(Gate::deck) + 1> keys{
        "none",   "garrison", "unnatural", "no_weapon", "can_target", "immune",  "bunker", "transport",
        "not_aa", "not_ag",   "aa_only",   "naval",     "land",       "torpedo", "verses", "deck"};
    return keys[std::to_underlying(gate)];
}

std::string format_gate(Gate gate, std::string_view weapon_name, const TypeProfile& attacker,
                        const TypeProfile& target) {
    const std::string_view weapon = weapon_name.empty() ? "its weapon" : weapon_name;
    const std::string_view attacker_name = attacker.name.empty() ? "the attacker" : std::string_view(attacker.name);
    const std::string_view target_name = target.name.empty() ? "the target" : std::string_view(target.name);
    switch (gate) {
        case Gate::garrison:
            return format_text("{} {}", attacker_name,
                               attacker.rules.can_occupy_fire ? "is not garrisoned" : "lacks CanOccupyFire");
        case Gate::unnatural:
            return format_text("{} is Natural and {} is Unnatural", attacker_name, target_name);
        case Gate::no_weapon:
            return format_text("{} has no weapon{}", attacker_name,
                               attacker.weapons.empty() ? "" : " in the selected slot");
        case Gate::can_target:
            return format_text("the CanTarget of {} excludes {}", weapon, target_name);
        case Gate::immune:
            return format_text("{} is immune to {}", target_name, weapon);
        case Gate::bunker:
            return format_text("{} has too little range to hit a vehicle in a bunker", weapon);
        case Gate::transport:
            return format_text("{} does not fire from this transport", weapon);
        case Gate::not_aa:
            return format_text("{} has no AA", weapon);
        case Gate::not_ag:
            return format_text("{} has AG=no", weapon);
        case Gate::aa_only:
            return format_text("{} hits only air targets", weapon);
        case Gate::naval:
            return format_text("NavalTargeting={} excludes {} on water", attacker.rules.naval_targeting, target_name);
        case Gate::land:
            return "LandTargeting=1 excludes targets on land";
        case Gate::torpedo:
            return format_text("{} is a torpedo, and {} is not on water", weapon, target_name);
        case Gate::verses:
            return format_text("the Verses of {} exclude the armour {}", weapon, target.rules.armor);
        case Gate::deck:
            return "the bridge deck is between them";
        case Gate::none:
            break;
    }
    return {};
}

std::string format_dependency(const Dependency& dependency) {
    const std::string& name = dependency.name;
    switch (dependency.kind) {
        case Dependency::Kind::geometry:
            for (const UncertaintyInfo& descriptor : get_uncertainty_descriptors()) {
                if (descriptor.key == name) return std::string(descriptor.phrase);
            }
            break;
        case Dependency::Kind::state:
            if (name == "submerged") return "whether the target is submerged";
            return name == "occupant" ? "the occupant" : "whether the first occupant is Soviet";
        case Dependency::Kind::effect:
            return "the effect " + name;
        case Dependency::Kind::missing_file:
            return "the missing " + name;
        case Dependency::Kind::missing_section:
            return "the missing section " + name;
        case Dependency::Kind::unreadable_value:
            return "the unreadable " + name;
        case Dependency::Kind::ambiguous_repeat:
            return "the repeated " + name;
        case Dependency::Kind::rules_key:
            break;
    }
    return name;
}

std::string format_dependencies(const std::vector<Dependency>& dependencies) {
    std::string text;
    for (std::size_t index = 0; index < dependencies.size(); ++index) {
        if (index > 0) text += index + 1 < dependencies.size() ? ", " : " and ";
        text += format_dependency(dependencies[index]);
    }
    return text;
}

std::string_view get_description(ChoiceRule rule) {
    constexpr std::array<std::string_view, std::to_underlying(ChoiceRule::web) + 1> descriptions{
        "No rule selects the secondary.",
        "The slot is forced.",
        "With DeployFire, the slot depends on whether the infantry is deployed.",
        "With TurretCount, the turret mode or the gunner's IFVMode is the slot.",
        "A garrison fires its occupant's weapon.",
        "A garrison fires the secondary if its first occupant is Soviet.",
        "The type has only one weapon to choose from.",
        "OpenTransportWeapon gives the slot in an open-topped transport.",
        "Each gattling stage has one slot for the ground and one for the air.",
        "An airstrike is used only on a CanC4 building.",
        "The primary cannot lift a building.",
        "The secondary drains a Drainable enemy.",
        "The secondary is used to charge a building, or by one that is charged.",
        "CanTarget excludes the target for one of the weapons.",
        "One of the weapons has Verses of 0 against this armour.",
        "NavalTargeting gives the slot against a target on water.",
        "LandTargeting=2 selects the secondary against a target on land.",
        "The target is airborne, and the secondary has AA.",
        "Each slot scores its Verses, doubled if the target is in its range. The secondary needs the higher score.",
        "A web is used only on infantry that it can hold."};
    return descriptions[std::to_underlying(rule)];
}

std::string_view get_verses_note(Game game, double verses) {
    const auto is_percent = [&](double percent) {
        return verses > (percent - 0.01) / 100 && verses < (percent + 0.01) / 100;
    };
    if (game == Game::ts) return {};
    if (is_percent(1)) return "At 1% it fires on an order, but neither picks this target itself nor fires back.";
    if (is_percent(2))
        return "At 2% it fires on an order and fires back. With Ares it does not pick this target itself.";
    return {};
}

}  // namespace leptoscope::westwood
