// Forms generated from the tables of rules keys. An overridden field is marked, and has a reset button.
#pragma once

#include <functional>
#include <span>
#include <string_view>

#include "web/westwood/scene_access.hpp"

namespace leptoscope::web::westwood_view {

/// Where a key's field is shown: beside the verdict, in its panel, or in that panel's collapsed part.
enum class KeyTier { headline, common, other };

/// Identifies the overrides of one group of keys.
struct OverrideScope {
    /// Null for the global rules.
    const Object* object;
    westwood::FieldGroup group;
    std::string_view weapon_name{};
};

/// Calls `show_field`, and adds a reset button if the field `key` is overridden.
void show_overridable_field(FrameContext& frame, const OverrideScope& scope, std::string_view key,
                            const std::function<void()>& show_field);

/// Shows the keys of `tier` that apply to the scene's game and extensions. `Values` is `RangeRules`, `TypeRules`,
/// `Weapon`, `Projectile` or `Warhead`.
template <class Values>
void show_key_fields(FrameContext& frame, const OverrideScope& scope, Values& values, KeyTier tier);

void show_state_fields(FrameContext& frame, std::span<const westwood::RulesKey<westwood::PartyState>* const> keys,
                       westwood::PartyState& state);

}  // namespace leptoscope::web::westwood_view
