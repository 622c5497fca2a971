// Everything that a mod says, as text, so that two readings can be compared.
#pragma once

#include "core/westwood/files/mod.hpp"

namespace leptoscope::testing {

template <class Values>
std::string dump_section(const westwood::RulesSection<Values>& section) {
    using namespace westwood;
    std::string dump = format_text("[{}] {}", section.name, format_source(section.section));
    for (const RulesKey<Values>& key : get_keys<Values>()) {
        const Source source = section.find_source(key.info.json_key);
        if (!source && !key.is_key_set(section.values)) continue;
        dump += format_text(" {}={}@{}", key.info.json_key, format_key_value(key.get_value(section.values)),
                            format_source(source));
    }
    for (const UnknownValue& unknown : section.unknown_values) dump += format_text(" {}?{}", unknown.key, unknown.name);
    return dump + "\n";
}

inline std::string dump_rules(const westwood::Rules& rules) {
    using namespace westwood;
    std::string dump = dump_section(rules.globals);
    for (const TechnoType& type : rules.types) {
        dump += dump_section(type) + type.display_name;
        if (type.foundation) dump += format_text(" {}x{}", type.foundation->value.width, type.foundation->value.height);
        for (const WeaponSlot& slot : type.slots)
            dump += format_text(" {}={}", slot.key, rules.weapons.at(slot.weapon.value.value()).name);
    }
    for (const WeaponType& weapon : rules.weapons) dump += dump_section(weapon);
    for (const ProjectileType& projectile : rules.projectiles) dump += dump_section(projectile);
    for (const WarheadType& warhead : rules.warheads) {
        dump += dump_section(warhead);
        for (const VersesEntry& entry : warhead.verses)
            dump += format_text(" {}={},{}", entry.armor, format_decimal(entry.multiplier, 4), entry.may_fire);
    }
    return dump;
}

inline std::string dump_map(const westwood::Map& map) {
    using namespace westwood;
    std::string dump = map.name;
    const std::vector<Ground> grounds = map.terrain.copy_cells(map.terrain.get_area());
    std::uint32_t hash = 0;
    for (std::size_t index = 0; index < grounds.size(); ++index) {
        const Ground ground = grounds[index];
        for (const std::uint8_t field :
             {ground.level, std::to_underlying(ground.ramp), std::to_underlying(ground.land),
              std::to_underlying(ground.wall), map.cells[index].radar_color.value_or(RgbColor{}).red}) {
            hash = hash * 31 + field;
        }
    }
    for (const MapObject& object : map.objects)
        dump += format_text(" {}:{}", object.type, map.houses.at(object.house_index).name);
    return format_text("{} {}\n", dump, hash);
}

/// Leaves out `choices`, which describe the files that are not in use.
inline std::string dump_mod(const westwood::Mod& mod) {
    using namespace westwood;
    std::string dump = format_text("{} {}\n", get_key(mod.game), mod.guess ? mod.guess->evidence : "");
    for (const ExtensionState& extension : {mod.ares, mod.phobos, mod.vinifera})
        dump += format_text("{} {}\n", extension.is_enabled, extension.evidence);
    for (const ModFile& file : mod.files) {
        dump += format_text("{} {} {} {}\n", file.file->name, std::to_underlying(file.role), file.named_by,
                            file.file->bytes.size());
    }
    for (const Diagnostic& diagnostic : mod.diagnostics.get_all())
        dump += format_text("{}: {}\n", format_source(diagnostic.source), diagnostic.message);
    return dump + dump_rules(mod.rules) + (mod.map ? dump_map(*mod.map) : "");
}

}  // namespace leptoscope::testing
