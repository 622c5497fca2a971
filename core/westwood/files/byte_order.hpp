// Little-endian integers in Westwood's binary formats. The caller checks the bounds.
#pragma once

#include <cstdint>
#include <string>

namespace leptoscope::westwood {

/// `bytes` is any contiguous range of bytes.
template <class ByteRange>
constexpr std::uint16_t read_uint16(const ByteRange& bytes, std::size_t offset) {
    return static_cast<std::uint16_t>(static_cast<std::uint8_t>(bytes[offset]) |
                                      static_cast<std::uint8_t>(bytes[offset + 1]) << 8);
}

template <class ByteRange>
constexpr std::uint32_t read_uint32(const ByteRange& bytes, std::size_t offset) {
    return read_uint16(bytes, offset) | std::uint32_t{read_uint16(bytes, offset + 2)} << 16;
}

/// Appends the low 16 bits of `value`.
template <class ByteContainer>
void append_uint16(ByteContainer& bytes, std::uint64_t value) {
    for (const int shift : {0, 8}) bytes.push_back(static_cast<ByteContainer::value_type>(value >> shift));
}

template <class ByteContainer>
void append_uint32(ByteContainer& bytes, std::uint64_t value) {
    append_uint16(bytes, value);
    append_uint16(bytes, value >> 16);
}

}  // namespace leptoscope::westwood
