// At fixed heights only the planar distance varies, and each verdict of `check_unobstructed_range` holds for one
// interval of it. So a distance between two that had the same verdict has it too, and few points of a map need their
// own check.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include "core/westwood/reach_map.hpp"

namespace leptoscope::westwood {

class VerdictIntervalCache {
public:
    /// `expected_key_count` sizes the table. A key that evicts another costs only a few more checks.
    explicit VerdictIntervalCache(std::size_t expected_key_count)
        : entries_(std::bit_ceil(std::clamp(expected_key_count, min_entry_count, max_entry_count))),
          index_shift_(64 - std::countr_zero(entries_.size())) {}

    /// `key` must identify every input but the distance. `compute_sample` is called on a miss.
    ReachSample get_sample(std::uint64_t key, std::uint64_t squared_distance, const auto& compute_sample) {
        Entry& entry = entries_[key * fibonacci_multiplier >> index_shift_];
        if (entry.key != key) entry = {.key = key};
        if (entry.in_range.contains(squared_distance)) return entry.in_range.sample;
        if (entry.refused.contains(squared_distance)) return entry.refused.sample;

        const ReachSample sample = compute_sample();
        (may_be_in_range(sample) ? entry.in_range : entry.refused).extend(sample, squared_distance);
        return sample;
    }

private:
    /// Of squared distances. It starts empty.
    struct Interval {
        ReachSample sample = ReachSample::none;
        std::uint64_t low = 1;
        std::uint64_t high = 0;

        bool contains(std::uint64_t squared_distance) const {
            return low <= squared_distance && squared_distance <= high;
        }
        void extend(ReachSample new_sample, std::uint64_t squared_distance) {
            if (new_sample != sample) *this = {new_sample, squared_distance, squared_distance};
            low = std::min(low, squared_distance);
            high = std::max(high, squared_distance);
        }
    };
    struct Entry {
        std::uint64_t key = 0;
        Interval in_range{};
        Interval refused{};
    };

    static constexpr std::uint64_t fibonacci_multiplier = 0x9E3779B97F4A7C15;
    static constexpr std::size_t min_entry_count = 32;
    static constexpr std::size_t max_entry_count = 2048;

    std::vector<Entry> entries_;
    int index_shift_;
};

}  // namespace leptoscope::westwood
