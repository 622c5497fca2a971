#pragma once

#include <cstdint>

namespace leptoscope {

/// An inclusive range of integers, within 32 bits. Tight bounds make short links.
struct Bounds {
    std::int64_t low;
    std::int64_t high;

    constexpr bool contains(std::int64_t value) const { return value >= low && value <= high; }
};

}  // namespace leptoscope
