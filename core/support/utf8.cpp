#include "core/support/utf8.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace leptoscope {
namespace {

/// The length in bytes of the first character, or 0 if it is malformed.
std::size_t get_sequence_length(std::string_view bytes) {
    const auto lead = static_cast<std::uint8_t>(bytes.front());
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    if (length == 0) return 1;
    if (length == 1 || length > 4 || length > bytes.size()) return 0;

    char32_t code = lead & (0x7FU >> length);
    for (const char byte : bytes.substr(1, length - 1)) {
        if ((byte & 0xC0) != 0x80) return 0;
        code = code << 6 | (byte & 0x3F);
    }
    constexpr std::array<char32_t, 5> min_code_points{0, 0, 0x80, 0x800, 0x10000};
    const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code >= min_code_points[length] && code <= 0x10FFFF && !is_surrogate ? length : 0;
}

}  // namespace

std::string sanitize_utf8(std::string_view bytes) {
    const auto ascii_length =
        std::ranges::find_if(bytes, [](unsigned char byte) { return byte >= 0x80; }) - bytes.begin();
    std::string valid(bytes.substr(0, ascii_length));
    bytes.remove_prefix(ascii_length);
    while (!bytes.empty()) {
        if (const std::size_t length = get_sequence_length(bytes); length > 0) {
            valid += bytes.substr(0, length);
            bytes.remove_prefix(length);
        } else {
            const auto invalid_byte = static_cast<std::uint8_t>(bytes.front());
            valid += {static_cast<char>(0xC0 | invalid_byte >> 6), static_cast<char>(0x80 | (invalid_byte & 0x3F))};
            bytes.remove_prefix(1);
        }
    }
    return valid;
}

}  // namespace leptoscope
