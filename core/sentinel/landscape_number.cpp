#include "core/sentinel/landscape_number.hpp"

#include <algorithm>

namespace leptoscope::sentinel {

Result<LandscapeNumber> LandscapeNumber::parse(std::string_view text) {
    constexpr std::string_view alphabet = "0123456789abcdef";
    const std::string digits = convert_to_lowercase(trim_whitespace(text));
    if (digits.empty() || digits.find_first_not_of(alphabet) != std::string::npos) {
        return make_error("A landscape number is up to four digits, 0 to 9 or A to F, such as 0042.");
    }
    int value = 0;
    for (const char digit : digits) value = std::min(16 * value + static_cast<int>(alphabet.find(digit)), 0x10000);
    if (value > 0xFFFF) return make_error("A landscape number has at most four digits, and the last is DFFF.");
    if (value >= count) {
        return make_error(
            "Landscapes end at DFFF. From E000 on, the game never finishes choosing the number of sentries.");
    }
    return LandscapeNumber(value);
}

}  // namespace leptoscope::sentinel
