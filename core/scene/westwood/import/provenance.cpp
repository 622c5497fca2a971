#include "core/scene/westwood/import/provenance.hpp"

#include <algorithm>

#include "core/scene/westwood/formatting.hpp"

namespace leptoscope::westwood {
namespace {

constexpr std::string_view default_note = "not set: the game's default";

/// Appends fields, each with a value in the scene and the origin of that value.
struct ProvenanceWriter {
    std::vector<ReadoutField>& fields;
    const Mod& mod;
    std::string_view unset_note = default_note;

    void add_field(std::string label, Source source, const std::string& imported, std::string effective) const {
        std::string origin = source ? format_source(source) : std::string(unset_note);
        if (effective != imported) origin = format_text("changed here from {} ({})", imported, origin);
        fields.push_back({std::move(label), std::move(effective), std::move(origin)});
    }

    /// Adds the keys that are common, set or changed. With a `role`, only those that matter in it.
    template <class Values>
    void add_keys(const RulesSection<Values>& section, const Values& effective, std::string_view prefix = {},
                  KeyRole role = KeyRole::both) const {
        const std::size_t first_index = fields.size();
        for (const RulesKey<Values>& key : get_keys<Values>()) {
            const KeyInfo& info = key.info;
            const bool has_role = role == KeyRole::both || info.role == role || info.role == KeyRole::both;
            if (!has_role || !info.applies_to(mod.game, mod.get_extensions())) continue;
            const Source source = section.find_source(info.json_key);
            const KeyValue imported = key.get_value(section.values);
            const KeyValue value = key.get_value(effective);
            const bool is_always_listed = (info.is_common || info.since_version == 1) && value != KeyValue{};
            if (!source && value == imported && !is_always_listed) continue;
            // Several rows can share one INI key.
            std::string label = format_text("{}{}", prefix, info.ini_key);
            if (info.is_nonzero_test || info.parse != nullptr ||
                std::ranges::contains(std::span(fields).subspan(first_index), label, &ReadoutField::label)) {
                if (std::holds_alternative<bool>(value)) label = format_text("{}{}", prefix, info.label);
            }
            add_field(std::move(label), source, format_key_value(imported), format_key_value(value));
        }
    }

    /// Adds the line that names a section, and returns that section or an empty one.
    template <class Section>
    Section add_reference(const char* key, const Reference& reference, const std::vector<Section>& sections) const {
        if (!reference.value) {
            fields.push_back(
                {key, "none", reference.source ? format_source(reference.source) : std::string(unset_note)});
            return {};
        }
        const Section& section = sections[*reference.value];
        fields.push_back(
            {key, section.name, format_source(reference.source) + (section.section ? "" : "; its section is missing")});
        return section;
    }
};

const WeaponSlot* find_slot(const TechnoType& type, std::string_view key) {
    for (const std::vector<WeaponSlot>* slots : {&type.slots, &type.extra_slots}) {
        const auto found = std::ranges::find(*slots, key, &WeaponSlot::key);
        if (found != slots->end()) return &*found;
    }
    return nullptr;
}

std::string format_percent(const VersesEntry& entry) { return format_decimal(entry.multiplier * 100, 3) + "%"; }

void add_weapon(Readout& readout, const Mod& mod, const WeaponType& imported, const MountedWeapon& mounted,
                const Object* target) {
    const ProvenanceWriter writer{readout.calculation, mod};
    writer.add_keys(imported, mounted.weapon);
    const auto range = std::ranges::find(readout.calculation, "Range", &ReadoutField::label);
    readout.fields.push_back(*range);
    readout.calculation.erase(range);
    const ProjectileType projectile = writer.add_reference("Projectile", imported.projectile, mod.rules.projectiles);
    writer.add_keys(projectile, mounted.weapon.projectile);
    const WarheadType warhead = writer.add_reference("Warhead", imported.warhead, mod.rules.warheads);
    writer.add_keys(warhead, mounted.weapon.warhead);
    if (!imported.section) {
        readout.answer += ", whose section is missing";
    } else if (imported.projectile.value && !projectile.section) {
        readout.answer += format_text(", whose projectile section [{}] is missing", projectile.name);
    }
    if (target == nullptr) return;
    const std::string& armor = target->type->rules.armor;
    writer.add_field("Verses against " + armor, warhead.verses_source,
                     format_percent(MountedWeapon{.verses = warhead.verses}.get_verses(armor)),
                     format_percent(mounted.get_verses(armor)));
}

void add_attacker(Readout& readout, const Scene& scene, std::string_view slot) {
    const TypeCatalog& catalog = *scene.imported.catalog;
    const Mod& mod = catalog.get_mod();
    const Object& attacker = *scene.get_attacker();
    const TechnoType* type = catalog.find_type(*attacker.type);
    if (type == nullptr) {
        readout.answer =
            format_label(attacker) +
            (attacker.has_imported_type() ? " is not in your rules" : " was made here, not from your types");
        return;
    }
    const bool is_occupant_weapon = attacker.occupant && attacker.placement.foundation && mod.game == Game::yr;
    const TypeProfile& carrier = is_occupant_weapon ? **attacker.occupant : *attacker.type;
    const MountedWeapon* mounted = carrier.find_weapon(slot);
    const std::vector<WeaponType>& weapons = mod.rules.weapons;
    const auto imported = std::ranges::find_if(weapons, [&](const WeaponType& weapon) {
        return mounted != nullptr && weapon.name.starts_with(mounted->name) &&
               truncate_name(weapon.name) == mounted->name;
    });
    readout.answer = type->name;
    if (mounted == nullptr) {
        readout.answer += attacker.is_armed() ? " has no weapon for this target" : " is unarmed";
    } else if (imported == weapons.end() || find_override(attacker.overrides, {FieldGroup::slot, mounted->slot})) {
        readout.answer += " has a weapon that was chosen here";
    } else {
        const TechnoType* carrier_type = catalog.find_type(carrier);
        const WeaponSlot* named = carrier_type != nullptr ? find_slot(*carrier_type, slot) : nullptr;
        const bool is_own = named != nullptr && named->weapon.value == imported - weapons.begin();
        readout.answer += " fires " + imported->name;
        readout.fields.push_back(
            {mounted->slot, imported->name, is_own ? format_source(named->weapon.source) : "from a fitted upgrade"});
        add_weapon(readout, mod, *imported, *mounted, scene.get_target());
    }
    ProvenanceWriter{readout.calculation, mod}.add_keys(*type, attacker.type->rules, {}, KeyRole::attacker);
}

void add_foundation(Readout& readout, const TypeCatalog& catalog, const Object* object) {
    const TechnoType* type = object != nullptr ? catalog.find_type(*object->type) : nullptr;
    if (type == nullptr || !type->foundation || !object->placement.foundation) return;
    ProvenanceWriter{readout.fields, catalog.get_mod()}.add_field(
        type->name + " foundation", type->foundation->source, format_foundation(type->foundation->value),
        object->placement.foundation_unknown ? "unknown" : format_foundation(*object->placement.foundation));
}

}  // namespace

Readout build_provenance_readout(const Scene& scene, std::string_view weapon_slot) {
    const TypeCatalog& catalog = *scene.imported.catalog;
    const Mod& mod = catalog.get_mod();
    const Object* target = scene.get_target();
    Readout readout{.id = "sources", .title = "Where the numbers come from"};
    add_attacker(readout, scene, weapon_slot);
    for (const Object* object : {scene.get_attacker(), target}) add_foundation(readout, catalog, object);
    ProvenanceWriter writer{readout.calculation, mod};
    if (const TechnoType* type = target != nullptr ? catalog.find_type(*target->type) : nullptr) {
        writer.add_keys(*type, target->type->rules, type->name + " ", KeyRole::target);
    }
    if (mod.assumes_stock_rules) writer.unset_note = "assumed, as in the stock rules";
    writer.add_keys(mod.rules.globals, scene.document.rules);
    return readout;
}

std::vector<ReadoutField> build_type_fields(const TypeCatalog& catalog, const TechnoType& type) {
    std::vector<ReadoutField> fields;
    const ProvenanceWriter writer{fields, catalog.get_mod()};
    const auto add_value = [&](const char* label, Source source, const std::string& value) {
        writer.add_field(label, source, value, value);
    };
    if (type.foundation) {
        add_value("Foundation", type.foundation->source, format_foundation(type.foundation->value));
    } else if (type.kind == TechnoKind::building) {
        fields.push_back({"Foundation", "unknown", "Its art has not been added."});
    }
    add_value("Armor", type.find_source("armor"), type.values.armor);
    add_value("ROT", type.find_source("rot"), format_text("{}", type.values.rot));
    for (const WeaponSlot& slot : type.slots) {
        const WeaponType& weapon = catalog.get_rules().weapons[*slot.weapon.value];
        const MountedWeapon* mounted = catalog.get_object(type).type->find_weapon(slot.key);
        if (mounted == nullptr) continue;
        const Source range = weapon.find_source("range");
        fields.push_back({slot.key, format_text("{}, {}", weapon.name, format_range(*mounted)),
                          format_text("{}; Range: {}", format_source(slot.weapon.source),
                                      range ? format_source(range) : "not set")});
    }
    return fields;
}

}  // namespace leptoscope::westwood
