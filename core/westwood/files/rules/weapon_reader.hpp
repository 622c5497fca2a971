// Reads the weapons that types name, with their projectiles and warheads, and Phobos's range effects.
#pragma once

#include "core/westwood/files/rules/armor.hpp"
#include "core/westwood/files/rules/key_table.hpp"

namespace leptoscope::westwood {

/// Adds to `names` what `entry` names, and returns its index. Nothing for a null `entry` or for `none`.
std::optional<std::size_t> add_reference(NameList& names, const IniEntry* entry, std::size_t layer_index);

/// Fills in `context.rules.effects`, and returns the names that index it.
NameList read_effects(RulesContext& context);

/// Fills in the weapons, projectiles and warheads of `context.rules`. `weapons` are those that have been named so far,
/// and keep their indexes.
Result<> read_weapons(RulesContext& context, NameList weapons, const ArmorTable& armors, const NameList& effects);

}  // namespace leptoscope::westwood
