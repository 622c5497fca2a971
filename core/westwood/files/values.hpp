// How the games parse an INI value as a number, a boolean or a list.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace leptoscope::westwood {

template <class Number>
struct ParsedValue {
    Number value;
    bool is_exact;  ///< False if text was ignored or the number did not fit.
    bool operator==(const ParsedValue&) const = default;
};

/// `$1F` and `1Fh` are hexadecimal. Anything else is read up to its first non-digit: `5.9` is 5, and `x` is 0.
ParsedValue<std::int32_t> parse_integer(std::string_view value);

/// The leading number in single precision; a `%` anywhere makes it a percentage. With no number the games return
/// uninitialized memory, and this returns nothing.
std::optional<ParsedValue<double>> parse_real(std::string_view value);

/// Only the first character counts, so `on` and `off` are neither.
std::optional<bool> parse_bool(std::string_view value);

/// `none` or `<none>`, in any case.
bool is_none(std::string_view value);

/// The trimmed parts between commas.
std::vector<std::string_view> split_fields(std::string_view value);

/// Removes the text up to the first `separator` from `rest`, the separator too, and returns that text.
std::string_view take_until(std::string_view& rest, char separator);

}  // namespace leptoscope::westwood
