// Streams of single bits, most significant first.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "core/support/base64.hpp"

namespace leptoscope {

class BitWriter {
public:
    void write_bits(std::uint64_t value, int width);
    /// Exponential-Golomb: 0 takes one bit, 1 and 2 take three, and so on.
    void write_count(std::uint64_t count);
    /// Starts on a whole byte, so that an imported file is one copy.
    void write_bytes(std::string_view bytes);
    void append_bits(const BitWriter& other);

    std::size_t get_bit_count() const { return bytes_.size() * 8 - free_bits_; }
    const Bytes& get_bytes() const { return bytes_; }

private:
    Bytes bytes_;
    int free_bits_ = 0;
};

/// Past the end it reads zeros and reports `has_overrun()`.
class BitReader {
public:
    explicit BitReader(std::span<const std::uint8_t> bytes) : bytes_(bytes) {}

    std::uint64_t read_bits(int width);
    std::uint64_t read_count();
    std::string read_bytes(std::size_t count);

    bool has_overrun() const { return has_overrun_; }
    bool is_at_end() const { return (position_ + 7) / 8 == bytes_.size(); }

private:
    std::span<const std::uint8_t> bytes_;
    std::size_t position_ = 0;
    bool has_overrun_ = false;
};

}  // namespace leptoscope
