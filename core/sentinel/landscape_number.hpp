// The number that seeds a landscape. Its four digits are read as hexadecimal: "1234" is 0x1234.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/support/result.hpp"

namespace leptoscope::sentinel {

/// Always 0000 to DFFF. The game's keyboard takes decimal digits only, but its arithmetic works for all of these.
class LandscapeNumber {
public:
    static constexpr int count = 0xE000;

    constexpr LandscapeNumber() = default;
    /// Wraps, so the number after DFFF is 0000.
    static constexpr LandscapeNumber from_index(int value) { return LandscapeNumber((value % count + count) % count); }
    /// Accepts "42", "0042", " 0042 " and "dfff".
    static Result<LandscapeNumber> parse(std::string_view text);

    constexpr int get_value() const { return value_; }
    /// Always four digits.
    std::string format_digits() const { return format_hexadecimal(value_, 4); }

    bool operator==(const LandscapeNumber&) const = default;

private:
    constexpr explicit LandscapeNumber(int value) : value_(static_cast<std::uint16_t>(value)) {}

    std::uint16_t value_ = 0;
};

}  // namespace leptoscope::sentinel
