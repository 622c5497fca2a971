// Reads the infantry, vehicle, aircraft and building types, and which weapon each has in each slot.
#pragma once

#include "core/westwood/files/rules/armor.hpp"

namespace leptoscope::westwood {

/// Fills in `context.rules.types`, and returns the weapons that they name, by whose order their slots refer to them.
Result<NameList> read_types(RulesContext& context, const ArmorTable& armors, const NameList& effects);

}  // namespace leptoscope::westwood
