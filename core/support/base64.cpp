#include "core/support/base64.hpp"

#include <array>

namespace leptoscope {
namespace {

std::string get_digits(Base64Alphabet alphabet) {
    return std::string("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789") + alphabet.digit_62 +
           alphabet.digit_63;
}

}  // namespace

std::string encode_base64(std::span<const std::uint8_t> bytes, Base64Alphabet alphabet) {
    const std::string digits = get_digits(alphabet);
    std::string encoded((bytes.size() * 4 + 2) / 3, '\0');
    auto next_digit = encoded.begin();
    std::uint32_t pending = 0;
    int pending_bits = 0;
    for (const std::uint8_t byte : bytes) {
        pending = pending << 8 | byte;
        for (pending_bits += 8; pending_bits >= 6; pending_bits -= 6) {
            *next_digit++ = digits[pending >> (pending_bits - 6) & 63];
        }
    }
    if (pending_bits > 0) *next_digit = digits[pending << (6 - pending_bits) & 63];
    return encoded;
}

std::optional<Bytes> decode_base64(std::string_view digits, Base64Alphabet alphabet) {
    std::array<std::int8_t, 256> digit_values{};
    digit_values.fill(-1);
    std::int8_t next_value = 0;
    for (const char digit : get_digits(alphabet)) digit_values[static_cast<std::uint8_t>(digit)] = next_value++;

    while (digits.ends_with('=')) digits.remove_suffix(1);
    Bytes bytes(digits.size() * 3 / 4);
    auto next_byte = bytes.begin();
    std::uint32_t pending = 0;
    int pending_bits = 0;
    for (const char digit : digits) {
        const std::int8_t value = digit_values[static_cast<std::uint8_t>(digit)];
        if (value < 0) return std::nullopt;
        pending = pending << 6 | static_cast<std::uint32_t>(value);
        pending_bits += 6;
        if (pending_bits >= 8) {
            pending_bits -= 8;
            *next_byte++ = static_cast<std::uint8_t>(pending >> pending_bits);
        }
    }
    return bytes;
}

}  // namespace leptoscope
