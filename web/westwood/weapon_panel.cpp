#include "web/westwood/weapon_panel.hpp"

#include <algorithm>
#include <vector>

#include "web/ui/text_widgets.hpp"
#include "web/westwood/fields.hpp"
#include "web/westwood/key_fields.hpp"
#include "web/westwood/panels.hpp"

namespace leptoscope::web::westwood_view {
namespace {

using westwood::FieldGroup;
using westwood::MountedWeapon;

/// Returns the attacker's own weapon that the verdict uses. Null if the slot is empty or holds an occupant's weapon.
const MountedWeapon* find_shown_weapon(const FrameContext& frame) {
    return get_scene(frame).get_attacker()->type->find_weapon(get_world_results(frame).weapon_slot);
}

/// Calls `show_form` with a copy of `weapon`, one of `attacker`'s, and queues an edit if the form changed it.
template <class Form>
void edit_weapon(FrameContext& frame, const Object& attacker, const MountedWeapon& weapon, const Form& show_form) {
    MountedWeapon changed_weapon = weapon;
    show_form(changed_weapon);
    if (changed_weapon == weapon) return;
    edit_object(frame, attacker, [&](Object& changed) {
        *std::ranges::find(changed.type.get_mutable().weapons, weapon.slot, &MountedWeapon::slot) = changed_weapon;
    });
}

void show_slot_field(FrameContext& frame, const Object& attacker) {
    std::vector<std::string> labels{"The game's choice"};
    std::vector<std::string_view> slots{""};
    for (const MountedWeapon& weapon : attacker.type->weapons) {
        if (weapon.slot == westwood::alternative_slot) continue;
        labels.push_back(format_text("{}: {}", weapon.slot, weapon.name));
        slots.push_back(weapon.slot);
    }
    const std::string& forced_slot = attacker.state.forced_slot;
    const std::size_t selected_index = std::ranges::find(slots, forced_slot) - slots.begin();
    if (selected_index == slots.size()) labels.push_back(forced_slot + ": empty");
    if (labels.size() <= 2 && selected_index == 0) return;
    const MountedWeapon* shown_weapon = find_shown_weapon(frame);
    if (selected_index == 0 && shown_weapon) labels.front() = "Game's choice: " + shown_weapon->name;

    const std::optional<std::size_t> index =
        show_dropdown(frame.ui, "Slot", {labels.begin(), labels.end()}, selected_index);
    if (!index || *index == slots.size()) return;
    edit_object(frame, attacker, [&](Object& changed) { changed.state.forced_slot = slots[*index]; });
}

/// Replaces `weapon`, which may be null, with a preset or with nothing.
void show_preset_field(FrameContext& frame, const Object& attacker, const MountedWeapon* weapon) {
    Choices names{"None"};
    for (const westwood::WeaponPreset& preset : westwood::weapon_presets) names.push_back(preset.name);
    const std::optional<std::size_t> preset_index = weapon ? find_preset_index(*weapon) : std::nullopt;
    std::size_t selected_index = preset_index ? *preset_index + 1 : 0;
    if (weapon && !preset_index) {
        selected_index = names.size();
        names.push_back(attacker.has_imported_type() ? std::string_view(weapon->name) : "Custom");
    }
    const std::string slot = weapon ? weapon->slot : "Primary";
    std::optional<std::size_t> index;
    show_overridable_field(frame, {&attacker, FieldGroup::slot}, slot,
                           [&] { index = show_dropdown(frame.ui, "Weapon", names, selected_index); });
    if (!index || *index > westwood::weapon_presets.size()) return;

    edit_object(frame, attacker, [&](Object& changed) {
        std::vector<MountedWeapon>& weapons = changed.type.get_mutable().weapons;
        auto position = std::ranges::find(weapons, slot, &MountedWeapon::slot);
        if (position != weapons.end()) position = weapons.erase(position);
        if (*index > 0) weapons.insert(position, westwood::weapon_presets[*index - 1].create_weapon(slot));
        if (!weapon || *index == 0) changed.state.forced_slot.clear();
    });
}

void show_weapon_keys(FrameContext& frame, const Object& attacker, MountedWeapon& mounted, KeyTier tier) {
    const std::string name = mounted.name;
    show_key_fields(frame, {&attacker, FieldGroup::weapon, name}, mounted.weapon, tier);
    if (tier == KeyTier::headline) {
        show_swap_button(frame);
        frame.ui.begin_row();
    }
    show_key_fields(frame, {&attacker, FieldGroup::projectile, name}, mounted.weapon.projectile, tier);
    show_key_fields(frame, {&attacker, FieldGroup::warhead, name}, mounted.weapon.warhead, tier);
}

void show_verses_field(FrameContext& frame, const Object& attacker, MountedWeapon& weapon, const std::string& armor) {
    show_overridable_field(frame, {&attacker, FieldGroup::verses, weapon.name}, armor, [&] {
        const std::optional<double> percentage =
            show_decimal_field(frame.ui, format_text("Verses {} (%)", armor), weapon.get_verses(armor).multiplier * 100,
                               {-10'000, 10'000}, 2, 25);
        if (!percentage) return;
        const westwood::VersesEntry entry{armor, *percentage / 100, *percentage != 0};
        const auto found = std::ranges::find(weapon.verses, armor, &westwood::VersesEntry::armor);
        (found != weapon.verses.end() ? *found : weapon.verses.emplace_back()) = entry;
    });
}

}  // namespace

void show_range_controls(FrameContext& frame) {
    const Object& attacker = *get_scene(frame).get_attacker();
    show_slot_field(frame, attacker);
    frame.ui.begin_row(2);
    if (const MountedWeapon* weapon = find_shown_weapon(frame)) {
        edit_weapon(frame, attacker, *weapon,
                    [&](MountedWeapon& changed) { show_weapon_keys(frame, attacker, changed, KeyTier::headline); });
    } else {
        if (!attacker.occupant) show_preset_field(frame, attacker, nullptr);
        show_swap_button(frame);
    }
    frame.ui.begin_row();
}

void show_weapon_panel(FrameContext& frame) {
    const Scene& scene = get_scene(frame);
    const Object* attacker = scene.get_attacker();
    if (scene.view.query_kind != QueryKind::range || !attacker) return;
    const MountedWeapon* weapon = find_shown_weapon(frame);
    if (!weapon || !show_section_header(frame.ui, "Attacker's weapon")) return;

    show_preset_field(frame, *attacker, weapon);
    edit_weapon(frame, *attacker, *weapon, [&](MountedWeapon& changed) {
        if (const Object* target = scene.get_target())
            show_verses_field(frame, *attacker, changed, target->type->rules.armor);
        show_weapon_keys(frame, *attacker, changed, KeyTier::common);
        if (show_tree_node(frame.ui, "More keys", "More keys of the weapon")) {
            show_weapon_keys(frame, *attacker, changed, KeyTier::other);
        }
    });
    frame.ui.begin_row();
}

}  // namespace leptoscope::web::westwood_view
