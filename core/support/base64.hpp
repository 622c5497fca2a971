// Base64 for map packs, scene files and links.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace leptoscope {

using Bytes = std::vector<std::uint8_t>;

/// The two digits that follow the letters and numerals.
struct Base64Alphabet {
    char digit_62;
    char digit_63;
};
inline constexpr Base64Alphabet standard_base64{'+', '/'};

/// Without padding.
std::string encode_base64(std::span<const std::uint8_t> bytes, Base64Alphabet alphabet = standard_base64);
/// Padding is optional. Nothing if any other character is outside the alphabet.
std::optional<Bytes> decode_base64(std::string_view digits, Base64Alphabet alphabet = standard_base64);

}  // namespace leptoscope
