// The engine's square root: a table look-up on the top 14 bits of its argument, with no interpolation.
#pragma once

#include <bit>
#include <cmath>
#include <cstdint>

namespace leptoscope::westwood {

/// `n` with all but its `count` most significant bits cleared, which is how the games' x87 rounds: toward zero.
constexpr std::uint64_t keep_top_bits(std::uint64_t n, int count) {
    const int cleared_bit_count = 64 - std::countl_zero(n) - count;
    return cleared_bit_count > 0 ? n >> cleared_bit_count << cleared_bit_count : n;
}

inline constexpr int single_precision_bits = 24;
inline constexpr std::int32_t root_table_size = 16384;

/// The bits of `n` that the root reads. 255 squared is 65025, which becomes 65024.
constexpr std::uint64_t truncate_root_argument(std::uint64_t n) { return keep_top_bits(n, 14); }

/// The fraction field that the table holds at `index`.
std::uint32_t compute_root_table_entry(std::int32_t index);

/// The root as the engine computes it, field by field.
float compute_root_as_single(std::uint64_t n);

/// `compute_root_as_single` rounded down, without the table. Never above the true root.
inline std::uint64_t compute_root(std::uint64_t n) {
    // With only 14 bits set, no double's root rounds up to a whole number above the exact root.
    const auto exact = static_cast<std::int64_t>(std::sqrt(static_cast<double>(truncate_root_argument(n))));
    return keep_top_bits(static_cast<std::uint64_t>(exact), single_precision_bits);
}

}  // namespace leptoscope::westwood
