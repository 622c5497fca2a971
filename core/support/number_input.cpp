#include "core/support/number_input.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <string>

namespace leptoscope {

Result<double> parse_number_input(std::string_view label, std::string_view input, Bounds bounds, bool is_integer) {
    constexpr std::string_view typographic_minus = "−";
    std::string digits(trim_whitespace(input));
    if (digits.starts_with(typographic_minus)) digits.replace(0, typographic_minus.size(), "-");

    const std::size_t comma = digits.find(',');
    if (comma != std::string::npos && digits.size() - comma == 4 && !digits.starts_with("0,")) {
        return make_error("{}: the comma in “{}” could mark thousands or decimals. Leave it out, or use a point.",
                          label, digits);
    }
    std::ranges::replace(digits, ',', '.');

    char* end = nullptr;
    const double value = std::strtod(digits.c_str(), &end);
    const bool is_valid =
        !digits.empty() && *end == '\0' && digits.find_first_not_of("+-.0123456789") == std::string::npos;
    if (!is_valid || (is_integer && value != std::floor(value)) || value < static_cast<double>(bounds.low) ||
        value > static_cast<double>(bounds.high)) {
        return make_error("{} must be a {} from {} to {}.", label, is_integer ? "whole number" : "number", bounds.low,
                          bounds.high);
    }
    return value;
}

}  // namespace leptoscope
