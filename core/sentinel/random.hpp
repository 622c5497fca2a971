// The 40-bit shift register that generates a landscape, and the random choices of play.
#pragma once

#include <cstdint>

#include "core/sentinel/landscape_number.hpp"

namespace leptoscope::sentinel {

class RandomStream {
public:
    constexpr explicit RandomStream(LandscapeNumber seed) : bits_(0x10000 + seed.get_value()) {}

    /// Continues from a `state` that `get_state` returned.
    static constexpr RandomStream from_state(std::uint64_t state) {
        RandomStream random{LandscapeNumber()};
        random.bits_ = state;
        return random;
    }

    constexpr std::uint64_t get_state() const { return bits_ & 0xFF'FFFF'FFFF; }

    /// 0..255.
    constexpr int draw_byte() {
        bits_ = (bits_ << 8) | (((bits_ >> 12) ^ (bits_ >> 25)) & 0xFF);
        return static_cast<int>(get_state() >> 32);
    }

    /// 0..22, favouring the middle.
    constexpr int draw_to_22() {
        const int byte = draw_byte();
        return (byte & 7) + ((byte >> 3) & 15);
    }

    /// Draws until the bits under `mask` are less than `count`.
    constexpr int draw_below(int count, int mask) {
        while (true) {
            if (const int value = draw_byte() & mask; value < count) return value;
        }
    }

    constexpr void discard_draws(int draw_count) {
        for (int i = 0; i < draw_count; ++i) draw_byte();
    }

    constexpr bool operator==(const RandomStream& other) const { return get_state() == other.get_state(); }

private:
    std::uint64_t bits_;
};

}  // namespace leptoscope::sentinel
