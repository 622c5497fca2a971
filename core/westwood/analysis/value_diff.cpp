// Compares the values of two mods' rules, section by section.
#include <algorithm>
#include <map>
#include <utility>

#include "core/westwood/analysis/diff.hpp"
#include "core/westwood/files/mod.hpp"

namespace leptoscope::westwood {
namespace {

ValueVersion create_version(std::string text, Source source) {
    return {std::move(text), std::string(source.file), source.line};
}

/// A value that is not a row of a descriptor table.
struct NamedValue {
    std::string key;
    ValueVersion version;
};

template <class Section>
NamedValue describe_reference(std::string key, const Reference& reference, const std::vector<Section>& sections) {
    return {std::move(key),
            create_version(reference.value ? sections[*reference.value].name : "none", reference.source)};
}

std::vector<NamedValue> list_other_values(const Rules& /*rules*/, const SectionInfo& /*section*/) { return {}; }

std::vector<NamedValue> list_other_values(const Rules& rules, const WeaponType& weapon) {
    return {describe_reference("Projectile", weapon.projectile, rules.projectiles),
            describe_reference("Warhead", weapon.warhead, rules.warheads)};
}

std::vector<NamedValue> list_other_values(const Rules& /*rules*/, const WarheadType& warhead) {
    std::vector<NamedValue> values;
    values.reserve(warhead.verses.size());
    for (const VersesEntry& entry : warhead.verses) {
        const bool is_flag_implied = entry.may_fire == (entry.multiplier != 0);
        const std::string_view flag = is_flag_implied ? "" : entry.may_fire ? ", may fire" : ", may not fire";
        values.push_back({format_text("Verses ({})", entry.armor),
                          create_version(format_text("{}%{}", format_decimal(entry.multiplier * 100, 4), flag),
                                         warhead.verses_source)});
    }
    return values;
}

std::vector<NamedValue> list_other_values(const Rules& rules, const TechnoType& type) {
    std::vector<NamedValue> values;
    for (const auto* slots : {&type.slots, &type.extra_slots}) {
        for (const WeaponSlot& slot : *slots) {
            if (slot.key != alternative_slot)
                values.push_back(describe_reference(slot.key, slot.weapon, rules.weapons));
        }
    }
    if (type.foundation) {
        const auto& [size, source] = *type.foundation;
        values.push_back({"Foundation", create_version(format_text("{}x{}", size.width, size.height), source)});
    }
    std::string effect_names;
    for (const RangeEffect& effect : type.effects) effect_names += (effect_names.empty() ? "" : ", ") + effect.name;
    if (!effect_names.empty())
        values.push_back({"AttachEffect.AttachTypes", create_version(effect_names, type.section)});
    return values;
}

class ValueComparison {
public:
    ValueComparison(const Mod& before, const Mod& after) : before_(before), after_(after) {}

    std::vector<ValueChange> compare_mods() && {
        compare_keys(before_.rules.globals, after_.rules.globals);
        compare_lists(&Rules::types);
        compare_lists(&Rules::weapons);
        compare_lists(&Rules::projectiles);
        compare_lists(&Rules::warheads);
        compare_lists(&Rules::effects);
        return std::move(changes_);
    }

private:
    template <class Values>
    void compare_keys(const RulesSection<Values>& before, const RulesSection<Values>& after) {
        for (const RulesKey<Values>& key : get_keys<Values>()) {
            const KeyInfo& info = key.info;
            const KeyValue old_value = key.get_value(before.values);
            const KeyValue new_value = key.get_value(after.values);
            if (old_value == new_value) continue;
            // Such a row holds a fact about the key's text, and not the text.
            const bool is_derived =
                info.is_nonzero_test || (info.parse && !std::holds_alternative<std::string>(new_value));
            changes_.push_back(
                {info.ini_section.empty() ? after.name : std::string(info.ini_section),
                 is_derived ? format_text("{} ({})", info.ini_key, info.label) : std::string(info.ini_key),
                 create_version(format_key_value(old_value), before.find_source(info.json_key)),
                 create_version(format_key_value(new_value), after.find_source(info.json_key))});
        }
    }

    void compare_other_values(const std::string& section, const std::vector<NamedValue>& before,
                              const std::vector<NamedValue>& after) {
        const auto find_version = [](const std::vector<NamedValue>& values, const std::string& key) {
            const auto value = std::ranges::find(values, key, &NamedValue::key);
            return value != values.end() ? value->version
                                         : ValueVersion{key.starts_with("Verses") ? "100%" : "not set"};
        };
        for (const NamedValue& value : after) {
            ValueVersion old_version = find_version(before, value.key);
            if (old_version.text != value.version.text)
                changes_.push_back({section, value.key, std::move(old_version), value.version});
        }
        for (const NamedValue& value : before) {
            if (!std::ranges::contains(after, value.key, &NamedValue::key))
                changes_.push_back({section, value.key, value.version, find_version(after, value.key)});
        }
    }

    template <class Section>
    void compare_lists(std::vector<Section> Rules::* list) {
        const std::vector<Section>& old_sections = before_.rules.*list;
        std::multimap<std::string, std::size_t> unmatched_indices;
        for (std::size_t index = 0; index < old_sections.size(); ++index)
            unmatched_indices.emplace(convert_to_lowercase(old_sections[index].name), index);

        for (const Section& section : after_.rules.*list) {
            const auto [match, end] = unmatched_indices.equal_range(convert_to_lowercase(section.name));
            if (match == end) {
                changes_.push_back({section.name, "", {"absent"}, create_version("present", section.section)});
                continue;
            }
            const Section& old_section = old_sections[match->second];
            unmatched_indices.erase(match);
            compare_keys(old_section, section);
            compare_other_values(section.name, list_other_values(before_.rules, old_section),
                                 list_other_values(after_.rules, section));
        }
        for (const auto& [name, index] : unmatched_indices)
            changes_.push_back(
                {old_sections[index].name, "", create_version("present", old_sections[index].section), {"absent"}});
    }

    const Mod& before_;
    const Mod& after_;
    std::vector<ValueChange> changes_;
};

}  // namespace

std::vector<ValueChange> diff_values(const Mod& before, const Mod& after) {
    return ValueComparison(before, after).compare_mods();
}

}  // namespace leptoscope::westwood
