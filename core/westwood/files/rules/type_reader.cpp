#include "core/westwood/files/rules/type_reader.hpp"

#include <algorithm>

#include "core/westwood/files/rules/art.hpp"
#include "core/westwood/files/rules/weapon_reader.hpp"
#include "core/westwood/files/values.hpp"

namespace leptoscope::westwood {
namespace {

constexpr std::int32_t stock_slot_count = 18;
constexpr std::int32_t max_tech_level = 10;
/// In keys read. It bounds the memory that slots take.
constexpr std::size_t numbered_slot_cost = 256;

/// Indexed by rank, ordinary and then elite, and then by slot.
using SlotKeys = std::array<std::array<KeyFormat, 2>, 2>;
constexpr SlotKeys ts_slot_keys{{{{{"Primary"}, {"Secondary"}}}, {{{"Elite"}, {""}}}}};
constexpr SlotKeys ra2_slot_keys{{{{{"Primary"}, {"Secondary"}}}, {{{"ElitePrimary"}, {"EliteSecondary"}}}}};
constexpr std::array<KeyFormat, 2> occupant_slot_keys{{{"OccupyWeapon"}, {"EliteOccupyWeapon"}}};

std::string format_numbered_key(std::size_t rank, std::size_t slot) {
    return format_text("{}Weapon{}", rank == 0 ? "" : "Elite", slot + 1);
}

/// The state of one type's slots between layers.
struct SlotState {
    KeyReading turret_count{0};
    KeyReading weapon_count{0};
    KeyReading is_multi_weapon{false};
    std::array<std::vector<KeyReading>, 2> ranks{std::vector<KeyReading>(2), std::vector<KeyReading>(2)};
    std::array<KeyReading, 2> occupant_slots{};

    bool is_numbered() const {
        return std::get<std::int32_t>(turret_count.value) > 0 || std::get<bool>(is_multi_weapon.value);
    }
};

class TypeReader {
public:
    TypeReader(RulesContext& context, const ArmorTable& armors, const NameList& effects)
        : context_(context), diagnostics_(context.diagnostics), armors_(armors), effects_(effects) {}

    Result<NameList> read() {
        if (auto listed = list_types(); !listed) return std::unexpected(listed.error());
        // Layer by layer and kind by kind, because the first spelling of a weapon's name decides which section is read.
        const SectionReader weapon_list(context_, context_.input.layers,
                                        context_.game == Game::ts ? "Weapons" : "WeaponTypes");
        const bool has_weapon_list =
            context_.reads_keys_of(context_.game == Game::ts ? Extension::vinifera : Extension::ares);
        for (std::size_t layer = 0; layer < context_.input.layers.size(); ++layer) {
            for (const IniEntry& entry :
                 has_weapon_list ? weapon_list.read_entries(layer) : std::span<const IniEntry>{}) {
                if (weapons_.get_names().size() <= max_weapons) add_reference(weapons_, &entry, layer);
            }
            for (const TechnoKind kind :
                 {TechnoKind::building, TechnoKind::aircraft, TechnoKind::vehicle, TechnoKind::infantry}) {
                for (Draft& draft : drafts_) {
                    if (draft.kind == kind) read_slots(draft.reader, layer, draft.slots);
                }
            }
        }
        context_.rules.types.reserve(drafts_.size());
        for (Draft& draft : drafts_) context_.rules.types.push_back(read_type(draft));
        return context_.get_status().transform([&] { return std::move(weapons_); });
    }

private:
    struct Draft {
        ListedName name;
        TechnoKind kind;
        SectionReader reader;
        SlotState slots{};
    };

    Result<> list_types() {
        for (const TechnoKind kind :
             {TechnoKind::infantry, TechnoKind::vehicle, TechnoKind::aircraft, TechnoKind::building}) {
            const NameList list = read_name_list(context_, type_list_sections[std::to_underlying(kind)], max_types);
            drafts_.reserve(drafts_.size() + list.get_names().size());
            for (const ListedName& name : list.get_names()) {
                if (drafts_.size() == max_types) {
                    return make_error("{}: the rules have more than the limit of {} types.", format_source(name.source),
                                      max_types);
                }
                drafts_.push_back({name, kind, SectionReader(context_, name)});
            }
        }
        return {};
    }

    void read_slot(const SectionReader& reader, std::size_t layer, const KeyFormat& key, KeyReading& slot) {
        const IniEntry* earlier_entry = slot.entry;
        reader.apply_layer(slot, layer, key);
        if (slot.entry != earlier_entry) add_reference(weapons_, slot.entry, layer);
    }

    void read_slots(const SectionReader& reader, std::size_t layer, SlotState& slots) {
        if (context_.game != Game::ts) read_slot_layout(reader, layer, slots);
        if (slots.is_numbered()) {
            read_numbered_slots(reader, layer, slots);
        } else {
            for (std::size_t rank = 0; rank < slot_keys_.size(); ++rank) {
                for (std::size_t slot = 0; slot < 2 && !slot_keys_[rank][slot].ini_key.empty(); ++slot) {
                    read_slot(reader, layer, slot_keys_[rank][slot], slots.ranks[rank][slot]);
                }
            }
        }
        for (std::size_t rank = 0; rank < occupant_slot_keys.size() && context_.game == Game::yr; ++rank) {
            read_slot(reader, layer, occupant_slot_keys[rank], slots.occupant_slots[rank]);
        }
    }

    void read_slot_layout(const SectionReader& reader, std::size_t layer, SlotState& slots) const {
        reader.apply_layer(slots.turret_count, layer, {"TurretCount", ValueKind::integer});
        reader.apply_layer(slots.weapon_count, layer, {"WeaponCount", ValueKind::integer});
        if (!context_.reads_keys_of(Extension::phobos)) return;
        const bool was_multi_weapon = std::get<bool>(slots.is_multi_weapon.value);
        reader.apply_layer(slots.is_multi_weapon, layer, {"MultiWeapon", ValueKind::boolean});
        if (std::get<bool>(slots.is_multi_weapon.value) == was_multi_weapon) return;
        for (std::vector<KeyReading>& rank : slots.ranks) rank[0] = rank[1] = {};
    }

    void read_numbered_slots(const SectionReader& reader, std::size_t layer, SlotState& slots) {
        if (reader.get_entries(layer).empty() && !reader.has_missing_file()) return;
        const auto count =
            static_cast<std::size_t>(std::clamp(std::get<std::int32_t>(slots.weapon_count.value), 0, max_weapon_count));
        context_.add_work(count * numbered_slot_cost, reader.get_source().file);
        for (std::size_t slot = 0; slot < count && context_.get_status(); ++slot) {
            for (std::size_t rank = 0; rank < slots.ranks.size(); ++rank) {
                slots.ranks[rank].resize(std::max(slots.ranks[rank].size(), count));
                const std::string key = format_numbered_key(rank, slot);
                read_slot(reader, layer, {key}, slots.ranks[rank][slot]);
            }
        }
        const bool is_multi_weapon = std::get<bool>(slots.is_multi_weapon.value);
        for (const std::array<KeyFormat, 2>& keys : slot_keys_) {
            for (const KeyFormat& key : keys) {
                reader.report_ignored(layer, key,
                                      is_multi_weapon
                                          ? "with MultiWeapon, the game reads Weapon1, Weapon2 … instead"
                                          : "with a TurretCount, the game reads Weapon1, Weapon2 … instead");
            }
        }
    }

    TechnoType read_type(Draft& draft) {
        const SectionReader& reader = draft.reader;
        TechnoType type;
        type.name = diagnostics_.decode_name(draft.name.name, draft.name.source);
        type.kind = draft.kind;
        type.listed = draft.name.source;
        table_.read_section(reader, type);
        table_.find_unrecognized_range_keys(reader, type);
        if (!type.section && !reader.has_missing_file() && context_.state.mod.has_role(Role::rules)) {
            diagnostics_.add(DiagnosticCode::type_without_section, type.listed,
                             "The type {} has no section that the game reads.", type.name);
        }
        check_armor(type);
        read_names(reader, type);
        add_slots(draft.slots, type);
        if (!effects_.get_names().empty()) read_attached_effects(reader, type);
        if (type.kind == TechnoKind::building) {
            for (std::size_t layer = 0; layer < reader.get_layer_count(); ++layer) {
                reader.report_ignored(layer, {"Foundation"}, "the game reads it from the art file");
            }
            read_building_art(reader, type);
            read_upgrade_rules(reader, type.upgrade);
        }
        return type;
    }

    void check_armor(TechnoType& type) {
        for (UnknownValue& unknown : type.unknown_values) {
            auto* armor = unknown.key == "armor" && unknown.alternative
                              ? std::get_if<std::string>(&*unknown.alternative)
                              : nullptr;
            if (armor != nullptr && !armors_.has_armor(*armor)) *armor = "none";
        }
        if (armors_.has_armor(type.values.armor)) return;
        if (!context_.rules.missing_path.empty()) {
            type.unknown_values.push_back(
                {UnknownCause::missing_file, context_.rules.missing_path, KeyGroup::type, "armor"});
        } else {
            diagnostics_.add(DiagnosticCode::unknown_armor, type.find_source("armor"),
                             "The game has no armour \"{}\", so it counts as none.", type.values.armor);
        }
        type.values.armor = "none";
    }

    void read_names(const SectionReader& reader, TechnoType& type) {
        const auto read_name = [&](const KeyFormat& key) {
            const KeyReading reading = reader.read(key);
            return Sourced{diagnostics_.decode_name(reading.get_text(), reading.get_source()), reading.get_source()};
        };
        type.title = read_name({"Name"});
        if (context_.game != Game::ts) type.ui_name = read_name({"UIName"});
        type.display_name = type.title.source ? type.title.value : type.name;
        for (const std::string_view owner : split_fields(reader.read({"Owner"}).get_text())) {
            if (!owner.empty() && !is_none(owner)) type.owners.push_back(diagnostics_.decode(owner));
        }
        const std::int32_t tech_level = reader.read_integer("TechLevel", -1);
        type.is_buildable = !type.owners.empty() && tech_level >= 0 && tech_level <= max_tech_level;
    }

    void add_slots(SlotState& slots, TechnoType& type) {
        check_weapon_count(slots, type);
        for (std::size_t rank = 0; rank < slots.ranks.size(); ++rank) {
            for (std::size_t slot = 0; slot < (slots.is_numbered() ? slots.ranks[rank].size() : 2); ++slot) {
                const KeyReading& reading = slots.ranks[rank][slot];
                if (reading.entry == nullptr && !reading.unknown) continue;
                add_slot(
                    slots.is_numbered() ? format_numbered_key(rank, slot) : std::string(slot_keys_[rank][slot].ini_key),
                    reading, type.slots, type);
            }
        }
        for (std::size_t rank = 0; rank < occupant_slot_keys.size() && type.kind == TechnoKind::infantry; ++rank) {
            add_slot(std::string(occupant_slot_keys[rank].ini_key), slots.occupant_slots[rank], type.extra_slots, type);
        }
        // With another layout, other keys would have been read.
        for (const KeyReading* layout : {&slots.turret_count, &slots.is_multi_weapon}) {
            if (!layout->unknown || !layout->unknown->alternative) continue;
            SlotState other{slots.turret_count, {}, slots.is_multi_weapon};
            (layout == &slots.turret_count ? other.turret_count : other.is_multi_weapon).value =
                *layout->unknown->alternative;
            if (other.is_numbered() != slots.is_numbered()) {
                type.unknown_values.push_back({layout->unknown->cause, layout->unknown->name, KeyGroup::slot});
            }
        }
        slots = {};
    }

    void add_slot(const std::string& key, const KeyReading& reading, std::vector<WeaponSlot>& slots, TechnoType& type) {
        if (const std::optional<std::size_t> weapon = add_reference(weapons_, reading.entry, 0)) {
            slots.push_back({key, {weapon, reading.get_source()}});
        }
        if (!reading.unknown) return;
        UnknownValue unknown{reading.unknown->cause, reading.unknown->name, KeyGroup::slot, key};
        if (reading.unknown->alternative) {
            const std::optional<std::size_t> other = add_reference(weapons_, reading.alternative_entry, 0);
            if (other == add_reference(weapons_, reading.entry, 0)) return;
            unknown.alternative = other ? diagnostics_.decode(weapons_.get_names()[*other].name) : std::string();
            if (other)
                type.extra_slots.push_back({std::string(alternative_slot), {other, reading.alternative_entry->source}});
        }
        type.unknown_values.push_back(std::move(unknown));
    }

    void check_weapon_count(const SlotState& slots, const TechnoType& type) {
        const std::int32_t count = slots.is_numbered() ? std::get<std::int32_t>(slots.weapon_count.value) : 0;
        if (count > max_weapon_count) {
            diagnostics_.add(DiagnosticCode::misread_value, slots.weapon_count.get_source(),
                             "Only the first {} weapons of [{}] are read here.", max_weapon_count, type.name);
        } else if (count > stock_slot_count && !context_.state.is_active(Extension::ares)) {
            diagnostics_.add(DiagnosticCode::extension_required, slots.weapon_count.get_source(),
                             "WeaponCount={} needs Ares: the stock game has {} slots.", count, stock_slot_count);
        }
    }

    void read_attached_effects(const SectionReader& reader, TechnoType& type) const {
        const KeyReading attached = reader.read({"AttachEffect.AttachTypes"});
        const bool is_conditional = attached.unknown ||
                                    reader.read({"AttachEffect.DurationOverrides"}).entry != nullptr ||
                                    reader.read({"AttachEffect.InitialDelays"}).entry != nullptr;
        for (const std::string_view name : split_fields(attached.get_text())) {
            const std::optional<std::size_t> index = effects_.find(name);
            if (!index) continue;
            const EffectType& effect = context_.rules.effects[*index];
            const bool is_certain = effect.is_permanent && !is_conditional && effect.unknown_values.empty();
            type.effects.push_back({effect.name, effect.values, is_certain ? std::optional(true) : std::nullopt});
            // No key group stands for an effect's values, so one that could be anything makes every weapon unknown.
            const auto unreadable =
                std::ranges::find(effect.unknown_values, UnknownCause::unreadable_value, &UnknownValue::cause);
            if (unreadable != effect.unknown_values.end())
                type.unknown_values.push_back({unreadable->cause, unreadable->name, KeyGroup::slot});
        }
    }

    void read_upgrade_rules(const SectionReader& reader, UpgradeRules& upgrade) const {
        if (const KeyReading host = reader.read({"PowersUpBuilding"}); host.entry != nullptr) {
            upgrade.hosts.push_back(diagnostics_.decode(host.get_text()));
        }
        const KeyReading hosts =
            context_.reads_keys_of(Extension::phobos) ? reader.read({"PowersUp.Buildings"}) : KeyReading{};
        if (hosts.entry != nullptr) context_.add_evidence(Extension::phobos, hosts.get_source(), "PowersUp.Buildings");
        for (const std::string_view host : split_fields(hosts.get_text()))
            upgrade.hosts.push_back(diagnostics_.decode(host));
        upgrade.to_level = reader.read_integer("PowersUpToLevel", -1);
        upgrade.max_level = reader.read_integer("Upgrades", 0);
    }

    RulesContext& context_;
    DiagnosticList& diagnostics_;
    const ArmorTable& armors_;
    const NameList& effects_;
    const SlotKeys& slot_keys_ = context_.game == Game::ts ? ts_slot_keys : ra2_slot_keys;
    KeyTable<TypeRules> table_{context_, KeyGroup::type};
    std::vector<Draft> drafts_;
    NameList weapons_;
};

}  // namespace

Result<NameList> read_types(RulesContext& context, const ArmorTable& armors, const NameList& effects) {
    return TypeReader(context, armors, effects).read();
}

}  // namespace leptoscope::westwood
