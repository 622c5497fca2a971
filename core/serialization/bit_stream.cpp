#include "core/serialization/bit_stream.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace leptoscope {

void BitWriter::write_bits(std::uint64_t value, int width) {
    while (width > 0) {
        if (free_bits_ == 0) {
            bytes_.push_back(0);
            free_bits_ = 8;
        }
        const int chunk_width = std::min(width, free_bits_);
        width -= chunk_width;
        free_bits_ -= chunk_width;
        bytes_.back() |= static_cast<std::uint8_t>((value >> width & ((1U << chunk_width) - 1)) << free_bits_);
    }
}

void BitWriter::write_count(std::uint64_t count) {
    const int width = 64 - std::countl_zero(count + 1);
    write_bits(0, width - 1);
    write_bits(count + 1, width);
}

void BitWriter::write_bytes(std::string_view bytes) {
    if (bytes.empty()) return;
    // Built for size, `insert` copies byte by byte.
    bytes_.resize(bytes_.size() + bytes.size());
    std::memcpy(&bytes_[bytes_.size() - bytes.size()], bytes.data(), bytes.size());
    free_bits_ = 0;
}

void BitWriter::append_bits(const BitWriter& other) {
    for (const std::uint8_t& byte : other.bytes_) {
        const int padding_bits = &byte == &other.bytes_.back() ? other.free_bits_ : 0;
        write_bits(byte >> padding_bits, 8 - padding_bits);
    }
}

std::uint64_t BitReader::read_bits(int width) {
    std::uint64_t value = 0;
    for (; width > 0; --width, ++position_) {
        if (position_ / 8 >= bytes_.size()) {
            has_overrun_ = true;
            return 0;
        }
        value = value << 1 | (bytes_[position_ / 8] >> (7 - position_ % 8) & 1);
    }
    return value;
}

std::uint64_t BitReader::read_count() {
    constexpr int max_zero_count = 40;
    for (int zero_count = 0; zero_count < max_zero_count; ++zero_count) {
        if (read_bits(1) == 1) return (std::uint64_t{1} << zero_count | read_bits(zero_count)) - 1;
    }
    has_overrun_ = true;
    return 0;
}

std::string BitReader::read_bytes(std::size_t count) {
    if (count == 0) return {};
    const std::size_t first = (position_ + 7) / 8;
    if (count > bytes_.size() - first) {
        has_overrun_ = true;
        return {};
    }
    position_ = (first + count) * 8;
    return {reinterpret_cast<const char*>(bytes_.data() + first), count};
}

}  // namespace leptoscope
