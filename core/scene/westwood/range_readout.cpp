#include <algorithm>

#include "core/scene/westwood/formatting.hpp"
#include "core/scene/westwood/query_context.hpp"
#include "core/scene/westwood/readouts.hpp"
#include "core/westwood/margin.hpp"
#include "core/westwood/rules_value.hpp"

namespace leptoscope::westwood {
namespace {

constexpr std::string_view empty_value = "–";

std::string format_maximum_reach(const Gun& gun, std::optional<Leptons> offset) {
    const Projectile& projectile = gun.weapon.projectile;
    if (gun.game == Game::ts && projectile.arcing && projectile.homing) return "Depends";
    if (!offset) return "None";
    return offset == max_offset ? "Unlimited" : format_text("{}", offset->value);
}

const MountedWeapon* find_mounted_weapon(const Party& attacker, std::string_view slot) {
    const MountedWeapon* weapon =
        attacker.occupant && attacker.placement.foundation ? (*attacker.occupant)->find_weapon(slot) : nullptr;
    return weapon != nullptr ? weapon : attacker.type->find_weapon(slot);
}

/// Whether the files leave open a value that the range figures of `weapon` use.
bool has_unknown_range_values(const MountedWeapon* weapon) {
    return weapon != nullptr && std::ranges::any_of(weapon->unknown_values, [](const UnknownValue& value) {
               return value.key.empty() && (value.group == KeyGroup::weapon || value.group == KeyGroup::projectile);
           });
}

/// The pair's shot in one game.
struct Engagement {
    const CombatEnvironment& environment;
    const Object& attacker;
    const Object& target;
    ShotEvaluation shot;
    std::optional<Leptons> smallest_range{};
    /// What the range test would depend on if the weapon had `smallest_range`.
    Uncertainties smallest_range_uncertainties{};

    void find_smallest_range() {
        if (!shot.gun) return;
        const Terrain& terrain = environment.terrain;
        const StructureMap& structures = *environment.structures;
        smallest_range =
            find_min_reaching_range(*shot.gun, shot.range.attacker, shot.range.target, terrain, structures);
        if (!smallest_range) return;
        Gun gun = *shot.gun;
        gun.weapon.range = *smallest_range;
        smallest_range_uncertainties =
            rule_on(gun, attacker.placement, target.placement, terrain, structures).uncertainties;
    }

    bool is_on_unknown_ground() const { return shot.range.uncertainties.unknown_ground; }
    const MountedWeapon* find_weapon() const { return find_mounted_weapon(attacker, shot.slot); }
};

ReadoutField build_smallest_range_field(const Engagement& engagement) {
    const std::string label = "Smallest range";
    const RangeCheck& check = engagement.shot.range.check;
    if (check.reach.garrison_range) return {label, "Not used", "A garrison has a range of its own."};
    if (!engagement.smallest_range) {
        if (check.is_unlimited) return {label, "Range=-2", "At any other, another rule refuses the shot."};
        return {label, "None", "Another rule refuses the shot at any length."};
    }
    const Uncertainties& uncertainties = engagement.smallest_range_uncertainties;
    if (uncertainties.unknown_ground || uncertainties.shell_speed) {
        return {label, "Depends", format_text("On {}.", format_uncertainties(uncertainties))};
    }
    std::string note = format_text("{}; the weapon has Range={}.", format_leptons(*engagement.smallest_range),
                                   format_rules_value(engagement.shot.gun->weapon.range));
    if (uncertainties.any()) note += format_text(" That depends on {}.", format_uncertainties(uncertainties));
    return {label, "Range=" + format_rules_value(*engagement.smallest_range), std::move(note)};
}

ReadoutField explain_dependency(const Dependency& dependency) {
    const std::string value = "Not known";
    const RulesKey<PartyState>* state_key = find_key<PartyState>(dependency.state_key);
    if (state_key != nullptr && dependency.kind != Dependency::Kind::geometry) {
        return {std::string(state_key->info.label), value, "Set it in the object's fields."};
    }
    switch (dependency.kind) {
        case Dependency::Kind::geometry:
            for (const UncertaintyInfo& descriptor : get_uncertainty_descriptors()) {
                if (descriptor.key != dependency.name) continue;
                return {std::string(descriptor.label), value, std::string(descriptor.explanation)};
            }
            return {dependency.name, value};
        case Dependency::Kind::state:
            return {"Occupant", value, "Choose one in the object's fields."};
        case Dependency::Kind::effect:
            return {dependency.name, value, "This effect changes the range only at times. Switch it on or off."};
        case Dependency::Kind::rules_key:
            return {dependency.name, "Not modelled", "This key can change the verdict in ways that are not computed."};
        case Dependency::Kind::missing_file:
            return {dependency.name, "Missing", "It could set a value that this shot uses. Add the file."};
        case Dependency::Kind::missing_section:
            return {dependency.name, "Missing", "No file has this section. Add the file that does."};
        case Dependency::Kind::unreadable_value:
            return {dependency.name, "Unreadable", "What the game reads here cannot be predicted. Correct the line."};
        case Dependency::Kind::ambiguous_repeat:
            return {dependency.name, "Repeated", "The game may use either copy. Remove one."};
    }
    std::unreachable();
}

/// Names each file or section that the values of `weapon` are missing, unless `dependencies` already does.
void add_missing_sources(std::vector<ReadoutField>& fields, const MountedWeapon* weapon,
                         std::span<const Dependency> dependencies = {}) {
    if (weapon == nullptr) return;
    for (const UnknownValue& value : weapon->unknown_values) {
        const bool is_listed = std::ranges::contains(dependencies, value.name, &Dependency::name) ||
                               std::ranges::contains(fields, value.name, &ReadoutField::label);
        if (is_listed || !value.key.empty() || value.group == KeyGroup::warhead || value.group == KeyGroup::verses)
            continue;
        fields.push_back({value.name, "Missing", format_text("Some values of {} are not known.", weapon->name)});
    }
}

void add_range_fields(std::vector<ReadoutField>& fields, const Engagement& engagement) {
    const ShotEvaluation& shot = engagement.shot;
    const Gun& gun = *shot.gun;
    if (has_unknown_range_values(engagement.find_weapon())) return;
    const std::string range_verdict(get_verdict_style(shot.range.check.verdict).name);
    if (shot.gate != Gate::none && !shot.range_dependencies.empty()) {
        fields.push_back(
            {"Range test", "Depends", format_text("On {}.", format_dependencies(shot.range_dependencies))});
    } else if (shot.gate != Gate::none) {
        fields.push_back({"Range test", range_verdict, format_verdict(gun, shot.range.check) + "."});
    }
    if (shot.margin && shot.range_dependencies.empty()) {
        fields.push_back({"Margin", format_leptons(*shot.margin),
                          format_length_in_cells(*shot.margin) + ", at 256 leptons to a cell."});
    }
    fields.push_back(build_smallest_range_field(engagement));
    fields.push_back({"Maximum reach",
                      format_maximum_reach(gun, find_max_reach(gun, shot.range.attacker, shot.range.target)),
                      "Along X, centre to centre at these heights, with nothing in the way."});
}

void add_weapon_fields(std::vector<ReadoutField>& fields, const Engagement& engagement) {
    const ShotEvaluation& shot = engagement.shot;
    if (shot.gun && (engagement.attacker.type->weapons.size() > 1 || engagement.attacker.occupant)) {
        fields.push_back({"Weapon", format_text("{} ({})", shot.weapon_name, shot.slot),
                          std::string(get_description(shot.choice_rule))});
    }
    if (const std::string_view note = get_verses_note(engagement.environment.game, shot.verses); !note.empty()) {
        fields.push_back({"Verses", format_decimal(shot.verses * 100, 3) + "%", std::string(note)});
    }
    for (const std::string& key : shot.unrecognized_range_keys) {
        fields.push_back({key, "Not modelled", "No known version of the game or its extensions reads this key."});
    }
    add_missing_sources(fields, engagement.find_weapon(), shot.dependencies);
}

/// The nominal values that the figures use, even where the verdict does not depend on them.
void add_assumptions(std::vector<ReadoutField>& fields, const Engagement& engagement, bool are_rules_assumed) {
    const auto has_uncertain_slope = [&](const Object& object) {
        return engagement.environment.terrain.get_ground_under(object.placement.get_centre()).ramp == Ramp::uncertain;
    };
    if (has_uncertain_slope(engagement.attacker) || has_uncertain_slope(engagement.target)) {
        fields.push_back({"Uncertain slope", "Taken as flat"});
    }
    for (const Placement* placement : {&engagement.attacker.placement, &engagement.target.placement}) {
        if (!placement->foundation_unknown) continue;
        fields.push_back({"Unknown foundation", "Taken as " + format_foundation(*placement->foundation)});
    }
    if (!are_rules_assumed) return;
    const RangeRules& rules = engagement.environment.rules;
    fields.push_back({"Rules", "Assumed",
                      format_text("Gravity {} and elevation keys {}, {}, {}, with no main rules file.", rules.gravity,
                                  rules.elevation_increment, format_decimal(rules.elevation_increment_bonus, 3),
                                  format_decimal(rules.elevation_bonus_cap, 3))});
}

/// Names a slot that the user forced, and a missing section on which the verdict does not depend.
std::string format_headline(const Engagement& engagement) {
    const ShotEvaluation& shot = engagement.shot;
    std::string headline = shot.can_fire ? format_nominal_verdict(shot, engagement.attacker, engagement.target)
                                         : "Depends on " + format_dependencies(shot.dependencies);
    if (shot.choice_rule == ChoiceRule::forced && engagement.attacker.type->weapons.size() > 1) {
        headline += format_text(" ({} forced)", shot.slot);
    }
    const MountedWeapon* weapon = engagement.find_weapon();
    if (weapon == nullptr || !shot.can_fire) return headline;
    const auto missing = std::ranges::find_if(weapon->unknown_values, [](const UnknownValue& value) {
        return value.cause == UnknownCause::missing_section && value.group == KeyGroup::projectile;
    });
    if (missing != weapon->unknown_values.end()) headline += format_text(" (section {} is missing)", missing->name);
    return headline;
}

void add_verdict(Readout& readout, const Engagement& engagement, bool are_rules_assumed) {
    const ShotEvaluation& shot = engagement.shot;
    readout.answer = format_headline(engagement);
    readout.status = get_readout_status(shot);
    for (const Dependency& dependency : shot.dependencies) readout.fields.push_back(explain_dependency(dependency));
    if (engagement.is_on_unknown_ground()) return;
    const bool has_figures = shot.gun && !has_unknown_range_values(engagement.find_weapon());
    if (!shot.can_fire && has_figures) {
        ShotEvaluation nominal = shot;
        nominal.can_fire = true;
        readout.fields.push_back({"Apart from that", std::string(get_verdict_style(nominal).name),
                                  format_nominal_verdict(shot, engagement.attacker, engagement.target) + "."});
    }
    if (shot.gun) add_range_fields(readout.fields, engagement);
    add_weapon_fields(readout.fields, engagement);
    if (!has_figures) return;
    add_assumptions(readout.fields, engagement, are_rules_assumed);
    readout.calculation = explain_range_check(*shot.gun, shot.range);
    readout.calculation.push_back({"Other tests", shot.gate == Gate::none ? "Passed" : "Failed",
                                   "Armour, AA, and land and naval targeting. Reloading, ammunition, power, shroud and "
                                   "facing are not considered."});
}

std::vector<std::string> build_game_row(const Engagement& engagement) {
    const ShotEvaluation& shot = engagement.shot;
    const bool has_figures = shot.gate == Gate::none && !has_unknown_range_values(engagement.find_weapon());
    const bool has_smallest_range = has_figures && engagement.smallest_range &&
                                    !shot.range.check.reach.garrison_range &&
                                    !engagement.smallest_range_uncertainties.any();
    return {
        std::string(get_initials(engagement.environment.game)), std::string(get_verdict_style(shot).name),
        has_figures && shot.can_fire && shot.margin ? format_text("{}", shot.margin->value) : std::string(empty_value),
        has_smallest_range ? format_rules_value(*engagement.smallest_range) : std::string(empty_value)};
}

Readout build_pair_readout(const QueryContext& context, const Object& attacker, const Object& target) {
    Readout readout{"range", format_text("Range: {} → {}", format_label(attacker), format_label(target))};
    Table table{"The three games", {"Game", "Verdict", "Margin", "Needs Range="}};
    CombatEnvironment environment = context.environment;
    for (const Game game : games) {
        environment.game = game;
        const bool is_current = game == context.environment.game;
        Engagement engagement{environment, attacker, target,
                              is_current ? *context.shot : evaluate_shot(environment, attacker, target)};
        engagement.find_smallest_range();
        table.rows.push_back(build_game_row(engagement));
        if (is_current) add_verdict(readout, engagement, context.scene.document.are_rules_assumed);
    }
    if (attacker.is_armed()) readout.tables.push_back(std::move(table));
    return readout;
}

Readout build_flat_ground_readout(const Object& attacker, Gun gun, const MountedWeapon* weapon) {
    Readout readout{"range", "Range: " + format_label(attacker), "Select a target for a verdict"};
    add_missing_sources(readout.fields, weapon);
    if (has_unknown_range_values(weapon)) return readout;
    readout.fields.push_back(
        {"Nominal range", format_leptons(gun.weapon.range), "Range=" + format_rules_value(gun.weapon.range)});
    Table table{"Reach on flat ground", {"Game", "Maximum reach"}};
    const Combatant from = place_combatant(attacker.placement, Ground{}, Ground{});
    for (const Game game : games) {
        gun.game = game;
        table.rows.push_back(
            {std::string(get_initials(game)), format_maximum_reach(gun, find_max_reach(gun, from, {}))});
    }
    readout.tables.push_back(std::move(table));
    return readout;
}

Readout build_unarmed_readout(const Object& attacker) {
    const std::string label = format_label(attacker);
    const std::vector<UnknownValue>& unknown_values = attacker.type->unknown_values;
    const auto unknown = std::ranges::find(unknown_values, KeyGroup::slot, &UnknownValue::group);
    if (unknown == unknown_values.end()) return {"range", "Range: " + label, label + " has no weapon"};
    return {"range", "Range: " + label, "Depends on " + format_unknown_value(*unknown), ReadoutStatus::unsure};
}

}  // namespace

Readout build_range_readout(const QueryContext& context) {
    const Object& attacker = *context.scene.get_attacker();
    const Object* target = context.scene.get_target();
    if (target != nullptr &&
        (attacker.is_armed() || context.shot->gate != Gate::no_weapon || !context.shot->can_fire)) {
        return build_pair_readout(context, attacker, *target);
    }
    if (target != nullptr || !context.gun) return build_unarmed_readout(attacker);
    return build_flat_ground_readout(attacker, *context.gun,
                                     find_mounted_weapon(attacker, context.world_results.weapon_slot));
}

}  // namespace leptoscope::westwood
