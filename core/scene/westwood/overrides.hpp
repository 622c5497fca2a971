// The user's values for single fields, stored apart from the imported ones so that reading files again loses none.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/westwood/rules_keys.hpp"

namespace leptoscope::westwood {

struct Object;

enum class FieldGroup : std::uint8_t { global, object, type, slot, weapon, projectile, warhead, verses };

/// The keys of `FieldGroup::object`.
inline constexpr std::string_view name_field_key = "name";
inline constexpr std::string_view foundation_field_key = "foundation";

struct FieldId {
    FieldGroup group = FieldGroup::global;
    /// The `json_key` of a rules key, one of the two keys above, a slot key, or for `verses` an armour.
    std::string key{};
    /// For the last four groups. The override follows the weapon, whichever slot holds it.
    std::string weapon_name{};
    bool operator==(const FieldId&) const = default;
};

/// It stays, with no effect, while the imported type lacks the weapon. The value of a slot is its weapon's name, or
/// empty for none; the weapon itself is the one in the object's type. Verses is a percentage.
struct FieldOverride {
    FieldId field{};
    KeyValue value{};
    /// As of the last reading of the files that had the field.
    KeyValue imported_value{};
    bool operator==(const FieldOverride&) const = default;
};

/// Returns null if `field` is not overridden.
const FieldOverride* find_override(std::span<const FieldOverride> overrides, const FieldId& field);

struct OverrideText {
    std::string label;  ///< "Lance Range".
    std::string value;
    std::string imported_value;
};
OverrideText format_override(const FieldOverride& field_override);

/// Sets `after.overrides` to those of `before`, updated with every field in which the two differ. A field that is set
/// back to its imported value is no longer overridden.
void record_overrides(const Object& before, Object& after);
void record_overrides(const RangeRules& before, const RangeRules& after, std::vector<FieldOverride>& overrides);

/// Replaces the name, foundation and type of `object` with those of `imported`, and then applies its overrides.
void rebase_object(Object& object, const Object& imported);
/// Returns `imported` with `overrides` applied, and updates their imported values.
RangeRules rebase_rules(RangeRules imported, std::vector<FieldOverride>& overrides);

/// Restores the imported value, except in a slot, and removes the override. Returns false if `field` is not overridden.
bool reset_override(Object& object, const FieldId& field);
bool reset_override(RangeRules& rules, std::vector<FieldOverride>& overrides, const FieldId& field);

}  // namespace leptoscope::westwood
