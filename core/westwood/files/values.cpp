#include "core/westwood/files/values.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>

#include "core/support/text.hpp"
#include "core/westwood/files/ini/name_index.hpp"

namespace leptoscope::westwood {
namespace {

std::optional<unsigned> parse_digit(char character, unsigned base) {
    const std::size_t digit =
        std::string_view("0123456789abcdef").find(character >= 'A' ? character | 0x20 : character);
    if (digit >= base) return std::nullopt;
    return static_cast<unsigned>(digit);
}

/// Wraps at 32 bits, as the games' C library does.
ParsedValue<std::int32_t> parse_digits(std::string_view digits, unsigned base) {
    const bool is_negative = digits.starts_with('-');
    if (is_negative || digits.starts_with('+')) digits.remove_prefix(1);
    const std::uint64_t max_magnitude = is_negative ? 0x80000000 : 0x7FFFFFFF;

    std::uint64_t magnitude = 0;
    bool as_written = !digits.empty();
    for (const char character : digits) {
        const std::optional<unsigned> digit = parse_digit(character, base);
        if (digit) magnitude = magnitude * base + *digit;
        as_written = as_written && digit && magnitude <= max_magnitude;
        if (!digit) break;
    }
    return {static_cast<std::int32_t>(is_negative ? 0 - magnitude : magnitude), as_written};
}

}  // namespace

ParsedValue<std::int32_t> parse_integer(std::string_view value) {
    if (value.starts_with('$')) return parse_digits(value.substr(1), 16);
    if (value.ends_with('h') || value.ends_with('H')) return parse_digits(value.substr(0, value.size() - 1), 16);
    return parse_digits(value, 10);
}

std::optional<ParsedValue<double>> parse_real(std::string_view value) {
    // Truncated first, because a modern strtof also accepts `inf`, `nan` and `0x`.
    const std::string digits(value.substr(0, value.find_first_not_of("+-.0123456789eE")));
    char* end = nullptr;
    const double number = std::strtof(digits.c_str(), &end);
    if (end == digits.c_str()) return std::nullopt;
    const std::string_view rest = trim_whitespace(value.substr(end - digits.c_str()));
    return ParsedValue{value.contains('%') ? number * 0.01 : number, rest.empty() || rest == "%"};
}

std::optional<bool> parse_bool(std::string_view value) {
    if (value.find_first_of("yYtT1") == 0) return true;
    if (value.find_first_of("nNfF0") == 0) return false;
    return std::nullopt;
}

bool is_none(std::string_view value) {
    return equals_ignoring_case(value, "none") || equals_ignoring_case(value, "<none>");
}

std::vector<std::string_view> split_fields(std::string_view value) {
    std::vector<std::string_view> fields;
    while (!value.empty()) fields.push_back(trim_whitespace(take_until(value, ',')));
    return fields;
}

std::string_view take_until(std::string_view& rest, char separator) {
    const std::string_view prefix = rest.substr(0, rest.find(separator));
    rest.remove_prefix(std::min(prefix.size() + 1, rest.size()));
    return prefix;
}

}  // namespace leptoscope::westwood
