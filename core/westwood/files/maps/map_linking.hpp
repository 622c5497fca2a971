// Links a map's objects to the rules: their types, their upgrades, and their houses.
#pragma once

#include "core/westwood/files/rules/rules_context.hpp"

namespace leptoscope::westwood {

/// Sets `type_index` and `fitted_upgrades` of each object.
void link_object_types(RulesContext& context, Map& map);

/// Sets `map.houses`, and `house_index` of each object. `context` must have the map's layer.
void link_houses(RulesContext& context, Map& map);

}  // namespace leptoscope::westwood
