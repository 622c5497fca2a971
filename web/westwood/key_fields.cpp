#include "web/westwood/key_fields.hpp"

#include <algorithm>
#include <array>
#include <type_traits>

#include "core/support/number_input.hpp"
#include "web/westwood/fields.hpp"

namespace leptoscope::web::westwood_view {
namespace {

using westwood::KeyInfo;

constexpr std::array<std::string_view, 4> headline_keys{"range", "arcing", "subject_to_elevation", "subject_to_cliffs"};

KeyTier get_tier(const KeyInfo& info) {
    if (std::ranges::contains(headline_keys, info.json_key)) return KeyTier::headline;
    return info.is_common ? KeyTier::common : KeyTier::other;
}

/// A typed value is labelled with its INI key, whose unit it has.
std::string_view get_value_label(const KeyInfo& info) { return info.ini_key.empty() ? info.label : info.ini_key; }

void edit_value(Ui& ui, const KeyInfo& info, bool& value) { edit_bool(ui, info.label, value, info.ini_key); }
void edit_value(Ui& ui, const KeyInfo& info, float& value) { edit_float(ui, get_value_label(info), value); }
void edit_value(Ui& ui, const KeyInfo& info, Leptons& value) { edit_cells(ui, get_value_label(info), value); }

void edit_value(Ui& ui, const KeyInfo& info, std::int32_t& value) {
    if (value < 0 || value >= std::ssize(info.value_labels)) {
        edit_integer(ui, get_value_label(info), value);
    } else if (const auto index =
                   show_dropdown(ui, info.label, {info.value_labels.begin(), info.value_labels.end()}, value)) {
        value = static_cast<std::int32_t>(*index);
    }
}

void edit_value(Ui& ui, const KeyInfo& info, std::string& value) {
    if (const auto input = show_text_field(ui, get_value_label(info), value)) {
        value = convert_to_lowercase(trim_whitespace(*input));
    }
}

void edit_value(Ui& ui, const KeyInfo& info, std::optional<bool>& value) {
    edit_optional_bool(ui, info.label, value, info.ini_key.empty() ? "Unknown" : "Not set");
}

/// Clearing the text unsets the key. Its INI key may equal a global one, so the label is the plain one.
template <class Number>
void edit_value(Ui& ui, const KeyInfo& info, std::optional<Number>& value) {
    const std::string_view label = info.label;
    const auto input =
        show_text_field(ui, label, value ? westwood::format_key_value(*value) : "", {.placeholder = "Not set"});
    if (!input) return;
    if (trim_whitespace(*input).empty()) return value.reset();
    const Result<double> number = parse_number_input(label, *input, cell_count_bounds, std::is_integral_v<Number>);
    ui.get_host().show_alert(number ? "" : number.error().reason);
    if (!number) return;
    if constexpr (std::is_same_v<Number, Leptons>) {
        value = westwood::convert_to_leptons(static_cast<float>(*number));
    } else {
        value = static_cast<Number>(*number);
    }
}

template <class Values>
bool is_checkbox(const westwood::RulesKey<Values>& key) {
    return std::holds_alternative<bool Values::*>(key.member);
}

template <class Values>
void show_key_field(Ui& ui, const westwood::RulesKey<Values>& key, Values& values) {
    key.visit_member(values, [&](auto& value) { edit_value(ui, key.info, value); });
}

}  // namespace

void show_overridable_field(FrameContext& frame, const OverrideScope& scope, std::string_view key,
                            const std::function<void()>& show_field) {
    const auto& overrides = scope.object ? scope.object->overrides : get_scene(frame).document.rule_overrides;
    if (overrides.empty()) return show_field();
    westwood::FieldId field{scope.group, std::string(key), std::string(scope.weapon_name)};
    std::optional<std::string> tooltip;
    if (const westwood::FieldOverride* field_override = find_override(overrides, field)) {
        tooltip = format_text("Reset to {}, the value in your files", format_override(*field_override).imported_value);
    }
    if (show_resettable_field(frame.ui, tooltip, show_field)) {
        frame.queue_edit(
            westwood::ResetField{scope.object ? std::optional(scope.object->id) : std::nullopt, std::move(field)});
    }
}

template <class Values>
void show_key_fields(FrameContext& frame, const OverrideScope& scope, Values& values, KeyTier tier) {
    const westwood::Document& document = get_scene(frame).document;
    // Typed values take a row each. The check boxes follow, and share rows.
    for (const bool shows_checkboxes : {false, true}) {
        for (const westwood::RulesKey<Values>& key : westwood::get_keys<Values>()) {
            if (is_checkbox(key) != shows_checkboxes || get_tier(key.info) != tier) continue;
            if (!key.info.applies_to(document.game, document.extensions)) continue;
            show_overridable_field(frame, scope, key.info.json_key, [&] { show_key_field(frame.ui, key, values); });
        }
    }
}

template void show_key_fields(FrameContext&, const OverrideScope&, westwood::RangeRules&, KeyTier);
template void show_key_fields(FrameContext&, const OverrideScope&, westwood::TypeRules&, KeyTier);
template void show_key_fields(FrameContext&, const OverrideScope&, westwood::Weapon&, KeyTier);
template void show_key_fields(FrameContext&, const OverrideScope&, westwood::Projectile&, KeyTier);
template void show_key_fields(FrameContext&, const OverrideScope&, westwood::Warhead&, KeyTier);

void show_state_fields(FrameContext& frame, std::span<const westwood::RulesKey<westwood::PartyState>* const> keys,
                       westwood::PartyState& state) {
    for (const bool shows_checkboxes : {true, false}) {
        for (const westwood::RulesKey<westwood::PartyState>* key : keys) {
            if (is_checkbox(*key) == shows_checkboxes) show_key_field(frame.ui, *key, state);
        }
    }
}

}  // namespace leptoscope::web::westwood_view
