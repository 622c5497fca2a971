// Reads a mod's rules from its layers.
#pragma once

#include "core/westwood/files/rules/rules_context.hpp"

namespace leptoscope::westwood {

/// Fills in `context.rules`. Fails only past a limit.
Result<> read_rules(RulesContext& context);

}  // namespace leptoscope::westwood
