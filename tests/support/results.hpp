// Looks into a result that may be a refusal.
#pragma once

#include <doctest/doctest.h>

#include <string>
#include <utility>

#include "core/support/result.hpp"

namespace leptoscope::testing {

/// Empty if there was none.
template <class Value>
std::string get_error_reason(const Result<Value>& result) {
    return result ? "" : result.error().reason;
}

template <class Value>
Value require_value(Result<Value> result) {
    REQUIRE(get_error_reason(result) == "");
    return std::move(*result);
}

}  // namespace leptoscope::testing
