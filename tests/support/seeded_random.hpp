#pragma once

#include <cstdint>
#include <random>

namespace leptoscope::testing {

/// Seeded choices that are the same natively and in wasm, which the standard distributions are not.
class SeededRandom {
public:
    explicit SeededRandom(std::uint64_t seed) : engine_(seed) {}

    /// Both ends included.
    int next_int(int low, int high) {
        const auto count = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
        return static_cast<int>(low + static_cast<std::int64_t>(engine_() % count));
    }
    bool is_one_in(int count) { return next_int(1, count) == 1; }

private:
    std::mt19937_64 engine_;
};

}  // namespace leptoscope::testing
