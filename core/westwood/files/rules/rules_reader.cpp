#include "core/westwood/files/rules/rules_reader.hpp"

#include <algorithm>

#include "core/westwood/files/rules/type_reader.hpp"
#include "core/westwood/files/rules/weapon_reader.hpp"
#include "core/westwood/files/values.hpp"

namespace leptoscope::westwood {
namespace {

/// Indexed by `LandType`. Each is both a value of an overlay's `Land` and a section of the rules.
constexpr std::array<std::string_view, 12> land_type_names{"Clear", "Road",  "Water", "Rock",     "Wall",   "Tiberium",
                                                           "Beach", "Rough", "Ice",   "Railroad", "Tunnel", "Weeds"};
constexpr std::array<std::string_view, 9> speed_type_names{"Foot",  "Track",      "Wheel",      "Hover", "Winged",
                                                           "Float", "Amphibious", "FloatBeach", "Creep"};

void read_globals(RulesContext& context) {
    Rules& rules = context.rules;
    const bool assumes_stock_rules = context.state.mod.assumes_stock_rules;
    rules.globals.values = assumes_stock_rules ? RangeRules{} : engine_default_rules;
    const KeyTable<RangeRules> table(context, KeyGroup::global);
    for (const std::string_view section : table.list_ini_sections()) {
        table.read_section(SectionReader(context, context.input.layers, section), rules.globals);
    }
    const SectionReader general(context, context.input.layers, "General");
    rules.wall_tower = context.diagnostics.decode(general.read({"WallTower"}).get_text());
    rules.is_cliff_back_impassable = general.read_integer("CliffBackImpassability", assumes_stock_rules ? 2 : 0) == 2;
}

OverlayType read_overlay(const SectionReader& reader) {
    OverlayType overlay{reader.get_context().diagnostics.decode(reader.get_name())};
    const KeyReading wall = reader.read({"Wall", ValueKind::boolean}, false);
    overlay.is_wall = wall.unknown ? std::nullopt : std::optional(std::get<bool>(wall.value));
    overlay.is_tiberium = reader.read_bool("Tiberium", false);

    const std::string_view land_name = reader.read({"Land"}).get_text();
    const auto found = std::ranges::find_if(
        land_type_names, [&](std::string_view name) { return equals_ignoring_case(name, land_name); });
    auto land =
        found != land_type_names.end() ? static_cast<LandType>(found - land_type_names.begin()) : LandType::clear;
    if (land == LandType::clear && overlay.is_tiberium) land = LandType::tiberium;
    if (land == LandType::wall || land == LandType::railroad || reader.read_bool("NoUseTileLandType", true))
        overlay.land_type = land;
    return overlay;
}

void read_overlays(RulesContext& context) {
    // A map's list continues that of the rules, and by itself gives no numbers.
    const auto has_list = [&](const Ini* layer) {
        return layer != context.input.map_layer && layer->find("OverlayTypes") != nullptr;
    };
    if (std::ranges::none_of(context.input.layers, has_list)) return;
    const NameList overlays = read_name_list(context, "OverlayTypes", MapCell::no_overlay - 1);
    for (const ListedName& name : overlays.get_names())
        context.rules.overlays.push_back(read_overlay(SectionReader(context, name)));
}

void read_land_type_masks(RulesContext& context) {
    if (std::ranges::none_of(context.input.layers, [](const Ini* layer) { return layer->find("Clear") != nullptr; }))
        return;
    for (std::size_t land = 0; land < land_type_names.size(); ++land) {
        const SectionReader reader(context, context.input.layers, land_type_names[land]);
        // A shore cell without its tile file counts as beach.
        const bool is_beach = static_cast<LandType>(land) == LandType::beach;
        const unsigned bits = 1U << land | (is_beach ? 1U << std::to_underlying(LandType::shore) : 0);
        for (const std::string_view speed_type : speed_type_names) {
            const float speed =
                std::get<float>(reader.read({speed_type, ValueKind::real}, reader.get_source() ? 1.0F : 0.0F).value);
            context.rules.land_type_masks[convert_to_lowercase(speed_type)] |= speed > 0 ? bits : 0;
        }
    }
}

/// A type's profile holds a copy of each of its weapons' Verses and unknown values.
Result<> check_profile_size(RulesContext& context) {
    const Rules& rules = context.rules;
    for (const TechnoType& type : rules.types) {
        std::size_t value_count = type.unknown_values.size();
        for (const WeaponSlot& slot : type.slots) {
            const WeaponType& weapon = rules.weapons[*slot.weapon.value];
            value_count += weapon.unknown_values.size();
            if (weapon.warhead.value) value_count += rules.warheads[*weapon.warhead.value].verses.size();
        }
        if (auto stored = context.state.budget.add_stored(value_count, type.listed.file); !stored) return stored;
    }
    return {};
}

}  // namespace

Source SectionInfo::find_source(std::string_view json_key) const {
    const auto found = std::ranges::find(sources, json_key, &KeySource::json_key);
    return found != sources.end() ? found->source : Source{};
}

Result<> read_rules(RulesContext& context) {
    for (const Ini* layer : context.input.layers) {
        if (layer->missing_file != nullptr) context.rules.missing_path = layer->missing_file->missing_path;
    }
    read_globals(context);
    read_land_type_masks(context);
    read_overlays(context);

    const ArmorTable armors(context);
    if (armors.get_armor_count() > max_armors)
        return make_error("[ArmorTypes] has more than the limit of {} armours.", max_armors);
    const NameList effects = read_effects(context);
    return read_types(context, armors, effects).and_then([&](NameList&& weapons) {
        return read_weapons(context, std::move(weapons), armors, effects).and_then([&] {
            return check_profile_size(context);
        });
    });
}

}  // namespace leptoscope::westwood
