#include "core/westwood/files/rules/weapon_reader.hpp"

#include <algorithm>

#include "core/westwood/files/values.hpp"

namespace leptoscope::westwood {
namespace {

constexpr KeyFormat projectile_key{"Projectile"};
constexpr KeyFormat warhead_key{"Warhead"};

/// Appends an unknown value for each key in which `alternative` differs from `values`.
template <class Values>
void add_differences(std::vector<UnknownValue>& unknowns, const UnknownValue& cause, KeyGroup group,
                     const Values& values, const Values& alternative) {
    for (const RulesKey<Values>& key : get_keys<Values>()) {
        if (KeyValue value = key.get_value(alternative); value != key.get_value(values)) {
            unknowns.push_back({cause.cause, cause.name, group, std::string(key.info.json_key), std::move(value)});
        }
    }
}

class WeaponReader {
public:
    WeaponReader(RulesContext& context, NameList weapons, const ArmorTable& armors, const NameList& effects)
        : context_(context), rules_(context.rules), weapons_(std::move(weapons)), armors_(armors), effects_(effects) {}

    Result<> read() {
        add_unnamed_weapons();
        if (weapons_.get_names().size() > max_weapons) {
            return make_error("{}: the rules have more than the limit of {} weapons.",
                              format_source(weapons_.get_names()[max_weapons].source), max_weapons);
        }
        std::vector<Draft> drafts;
        drafts.reserve(weapons_.get_names().size());
        for (const ListedName& name : weapons_.get_names()) drafts.push_back({SectionReader(context_, name)});
        // Layer by layer, because the first spelling of a name decides which section is read.
        for (std::size_t layer = 0; layer < context_.input.layers.size(); ++layer) {
            for (Draft& draft : drafts) {
                read_link(draft.reader, layer, projectile_key, projectiles_, draft.projectile);
                read_link(draft.reader, layer, warhead_key, warheads_, draft.warhead);
            }
        }
        for (const Draft& draft : drafts) {
            add_reference(projectiles_, draft.projectile.alternative_entry, 0);
            add_reference(warheads_, draft.warhead.alternative_entry, 0);
        }
        for (const ListedName& name : projectiles_.get_names()) rules_.projectiles.push_back(read_projectile(name));
        for (const ListedName& name : warheads_.get_names()) rules_.warheads.push_back(read_warhead(name));
        rules_.weapons.reserve(drafts.size());
        for (std::size_t index = 0; index < drafts.size(); ++index) {
            rules_.weapons.push_back(read_weapon(weapons_.get_names()[index], drafts[index]));
        }
        return context_.get_status();
    }

private:
    struct Draft {
        SectionReader reader;
        KeyReading projectile{};
        KeyReading warhead{};
    };

    /// Weapons that no slot holds, such as shrapnel and death weapons.
    void add_unnamed_weapons() {
        for (std::size_t layer = 0; layer < context_.input.layers.size(); ++layer) {
            for (const IniSection& section : context_.input.layers[layer]->get_sections()) {
                if (weapons_.get_names().size() > max_weapons || weapons_.find(section.name)) continue;
                if (section.find_entry(projectile_key.ini_key) != nullptr)
                    weapons_.add({section.name, section.source, layer});
            }
        }
    }

    static void read_link(const SectionReader& reader, std::size_t layer, const KeyFormat& key, NameList& names,
                          KeyReading& reading) {
        reader.apply_layer(reading, layer, key);
        add_reference(names, reading.entry, layer);
    }

    /// Reports an absent section, unless the rules themselves are absent. In a fragment of the rules, it also makes
    /// each of `groups` unknown.
    void check_section(const SectionReader& reader, const ListedName& name, const char* noun,
                       std::initializer_list<KeyGroup> groups, SectionInfo& section) {
        section.name = context_.diagnostics.decode_name(name.name, name.source);
        if (section.section || reader.has_missing_file()) return;
        if (context_.state.mod.has_role(Role::rules)) {
            context_.diagnostics.add(DiagnosticCode::missing_section, name.source,
                                     "The {} {} has no section that the game reads.", noun, name.name);
        }
        if (!context_.state.mod.assumes_stock_rules) return;
        for (const KeyGroup group : groups) {
            section.unknown_values.push_back({UnknownCause::missing_section, format_text("[{}]", section.name), group});
        }
    }

    ProjectileType read_projectile(const ListedName& name) {
        const SectionReader reader(context_, name);
        ProjectileType projectile;
        projectile_table_.read_section(reader, projectile);
        projectile_table_.find_unrecognized_range_keys(reader, projectile);
        check_section(reader, name, "projectile", {KeyGroup::projectile}, projectile);
        return projectile;
    }

    WarheadType read_warhead(const ListedName& name) {
        const SectionReader reader(context_, name);
        WarheadType warhead;
        warhead_table_.read_section(reader, warhead);
        if (context_.get_status()) armors_.read_verses(reader, warhead);
        check_section(reader, name, "warhead", {KeyGroup::warhead, KeyGroup::verses}, warhead);
        if (effects_.get_names().empty()) return warhead;
        const KeyReading attached = reader.read({"AttachEffect.AttachTypes"});
        for (const std::string_view effect : split_fields(attached.get_text())) {
            if (!effects_.find(effect)) continue;
            context_.diagnostics.add(
                DiagnosticCode::unmodelled_key, attached.get_source(),
                "This warhead attaches {}, which changes the range of whatever it hits. Verdicts include "
                "it only where it is switched on.",
                effect);
        }
        return warhead;
    }

    static Reference find_reference(const NameList& names, const IniEntry* entry) {
        if (entry == nullptr) return {};
        return {is_none(entry->value) ? std::nullopt : names.find(entry->value), entry->source};
    }

    template <class Section>
    static const Section& get_section(const std::vector<Section>& sections, std::optional<std::size_t> index) {
        static const Section none{};
        return index ? sections[*index] : none;
    }

    WeaponType read_weapon(const ListedName& name, const Draft& draft) {
        WeaponType weapon;
        weapon_table_.read_section(draft.reader, weapon);
        weapon_table_.find_unrecognized_range_keys(draft.reader, weapon);
        check_section(draft.reader, name, "weapon",
                      {KeyGroup::weapon, KeyGroup::projectile, KeyGroup::warhead, KeyGroup::verses}, weapon);
        weapon.projectile = find_reference(projectiles_, draft.projectile.entry);
        weapon.warhead = find_reference(warheads_, draft.warhead.entry);
        weapon.values.projectile = get_section(rules_.projectiles, weapon.projectile.value).values;
        weapon.values.warhead = get_section(rules_.warheads, weapon.warhead.value).values;
        if (draft.projectile.unknown) add_unknown_projectile(weapon, draft.projectile);
        if (draft.warhead.unknown) add_unknown_warhead(weapon, draft.warhead);
        if (is_partial_override(name, weapon)) {
            const UnknownValue unknown{UnknownCause::missing_file, "rules file", KeyGroup::projectile};
            weapon.unknown_values.push_back(unknown);
            if (!weapon.find_source("range"))
                weapon.unknown_values.push_back({unknown.cause, unknown.name, KeyGroup::weapon, "range"});
        }
        return weapon;
    }

    /// Whether only a map's section is at hand, which usually overrides a few keys of the main rules.
    bool is_partial_override(const ListedName& name, const WeaponType& weapon) const {
        const Ini* map = context_.input.map_layer;
        const IniSection* section = map != nullptr ? map->find(name.name) : nullptr;
        return context_.state.mod.assumes_stock_rules && !weapon.projectile.source && section != nullptr &&
               section->source == weapon.section;
    }

    void add_unknown_projectile(WeaponType& weapon, const KeyReading& reading) const {
        const UnknownValue& cause = *reading.unknown;
        if (!cause.alternative) return weapon.unknown_values.push_back({cause.cause, cause.name, KeyGroup::projectile});
        const ProjectileType& alternative =
            get_section(rules_.projectiles, find_reference(projectiles_, reading.alternative_entry).value);
        add_differences(weapon.unknown_values, cause, KeyGroup::projectile, weapon.values.projectile,
                        alternative.values);
    }

    void add_unknown_warhead(WeaponType& weapon, const KeyReading& reading) const {
        const UnknownValue& cause = *reading.unknown;
        if (!cause.alternative) {
            for (const KeyGroup group : {KeyGroup::warhead, KeyGroup::verses})
                weapon.unknown_values.push_back({cause.cause, cause.name, group});
            return;
        }
        const WarheadType& alternative =
            get_section(rules_.warheads, find_reference(warheads_, reading.alternative_entry).value);
        add_differences(weapon.unknown_values, cause, KeyGroup::warhead, weapon.values.warhead, alternative.values);
        std::map<std::string_view, std::array<float, 2>> multipliers;  // The nominal one, and the alternative.
        const std::array warheads{&get_section(rules_.warheads, weapon.warhead.value), &alternative};
        for (std::size_t index = 0; index < warheads.size(); ++index) {
            for (const VersesEntry& entry : warheads[index]->verses) {
                multipliers.try_emplace(entry.armor, std::array{1.0F, 1.0F}).first->second[index] =
                    entry.may_fire ? static_cast<float>(entry.multiplier) : 0;
            }
        }
        for (const auto& [armor, pair] : multipliers) {
            if (pair[0] != pair[1])
                weapon.unknown_values.push_back(
                    {cause.cause, cause.name, KeyGroup::verses, std::string(armor), KeyValue(pair[1])});
        }
    }

    RulesContext& context_;
    Rules& rules_;
    NameList weapons_;
    NameList projectiles_;
    NameList warheads_;
    const ArmorTable& armors_;
    const NameList& effects_;
    KeyTable<Weapon> weapon_table_{context_, KeyGroup::weapon};
    KeyTable<Projectile> projectile_table_{context_, KeyGroup::projectile};
    KeyTable<Warhead> warhead_table_{context_, KeyGroup::warhead};
};

/// Whether the effect, once on a type, is active at all times.
bool is_permanent_effect(const SectionReader& reader) {
    constexpr std::array<std::string_view, 3> condition_keys{"DiscardOn", "AffectTypes", "AffectsTarget"};
    const auto is_set = [&](std::string_view key) {
        const KeyReading reading = reader.read({key});
        return reading.entry != nullptr && !is_none(reading.get_text());
    };
    return reader.read_integer("Duration", 0) < 0 && !reader.read_bool("Powered", false) &&
           std::ranges::none_of(condition_keys, is_set);
}

}  // namespace

std::optional<std::size_t> add_reference(NameList& names, const IniEntry* entry, std::size_t layer_index) {
    if (entry == nullptr || is_none(entry->value)) return std::nullopt;
    return names.add({entry->value, entry->source, layer_index});
}

NameList read_effects(RulesContext& context) {
    NameList range_effects;
    if (!context.reads_keys_of(Extension::phobos)) return range_effects;
    const KeyTable<EffectRules> table(context, KeyGroup::type);
    const NameList listed = read_name_list(context, "AttachEffectTypes", max_types);
    for (const ListedName& name : listed.get_names()) {
        const SectionReader reader(context, name);
        EffectType effect;
        table.read_section(reader, effect);
        const bool is_unreadable =
            std::ranges::contains(effect.unknown_values, UnknownCause::unreadable_value, &UnknownValue::cause);
        if (effect.sources.empty() && !is_unreadable) continue;
        effect.name = context.diagnostics.decode_name(name.name, name.source);
        effect.is_permanent = is_permanent_effect(reader);
        context.rules.effects.push_back(std::move(effect));
        range_effects.add(name);
    }
    return range_effects;
}

Result<> read_weapons(RulesContext& context, NameList weapons, const ArmorTable& armors, const NameList& effects) {
    return WeaponReader(context, std::move(weapons), armors, effects).read();
}

}  // namespace leptoscope::westwood
