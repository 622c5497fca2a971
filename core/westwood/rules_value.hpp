// A length as a modder would write it in a rules file.
#pragma once

#include <string>

#include "core/westwood/coordinates.hpp"

namespace leptoscope::westwood {

/// The shortest value for a `Range=` line that the games read as exactly `length`.
double convert_to_rules_value(Leptons length);
std::string format_rules_value(Leptons length);

}  // namespace leptoscope::westwood
