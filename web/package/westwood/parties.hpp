// Attackers and targets as arguments, and the unknowns of a verdict as results.
#pragma once

#include "core/westwood/combat/combat_model.hpp"
#include "web/package/binding/input.hpp"
#include "web/package/binding/output.hpp"

namespace leptoscope::package {

/// `{ objectIndex }`, or `{ type, x, y }` with optional state.
struct PartyArgument {
    westwood::PartyReference reference{};
};

/// `{ type }` with optional state, for a party that is tried at every position.
struct UnplacedParty {
    westwood::TypeParty party{};
};

void read_value(const Input& input, PartyArgument& argument);
void read_value(const Input& input, UnplacedParty& argument);

/// Its name.
void write_value(Output& output, const westwood::Dependency& dependency);

}  // namespace leptoscope::package
