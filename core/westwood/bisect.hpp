#pragma once

#include <cstdint>
#include <optional>

namespace leptoscope::westwood {

/// Returns the last value from `low` to `high` for which `predicate` is true, or empty if it is false for `low`.
/// `predicate` must never be true again after it has been false.
template <class Predicate>
std::optional<std::int32_t> find_last_true(std::int32_t low, std::int32_t high, Predicate predicate) {
    if (!predicate(low)) return std::nullopt;
    while (low < high) {
        const auto middle = static_cast<std::int32_t>(high - (std::int64_t{high} - low) / 2);
        if (predicate(middle)) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return low;
}

}  // namespace leptoscope::westwood
