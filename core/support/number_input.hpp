#pragma once

#include <string_view>

#include "core/support/bounds.hpp"
#include "core/support/result.hpp"

namespace leptoscope {

/// Accepts surrounding spaces, a plus or a typographic minus, and a decimal comma. "1,280" is ambiguous, so it is an
/// error. `label` names the field in an error.
Result<double> parse_number_input(std::string_view label, std::string_view input, Bounds bounds, bool is_integer);

}  // namespace leptoscope
