// The distances at which all the variants of a pair agree before the walk. Most points of a map lie at such distances,
// which saves them a check for each variant.
#pragma once

#include <cstdint>
#include <limits>
#include <unordered_map>

#include "core/westwood/reach/sample_grid.hpp"

namespace leptoscope::westwood {

/// The result of `check_unobstructed_range` over a set of variants and points.
enum class Agreement : std::uint8_t { all_pass, all_fail, undetermined };

class DistanceBounds {
public:
    DistanceBounds(const ReachQuery& query, const Gun& gun);

    /// Covers every object variant, every ramp under the probe variant, and every point of `block`.
    Agreement classify_block(std::size_t probe_variant_index, const ProbeGround& ground, const SampleBlock& block);
    /// Covers only the object variants whose centre is that of `object`, and one point. Its bounds are much tighter.
    Agreement classify_point(std::size_t probe_variant_index, const ProbeGround& ground, const Combatant& object,
                             Position point);

private:
    /// Squared planar distances to the probe variant's centre.
    struct Bounds {
        std::uint64_t min_passing = 1;
        std::uint64_t max_passing = 0;
        std::uint64_t max_possible = std::numeric_limits<std::uint64_t>::max();

        Agreement classify(std::uint64_t nearest, std::uint64_t farthest) const;
    };
    struct BoundsPair {
        Bounds from_nominal_centre{};
        Bounds from_variant_centre{};
    };

    const BoundsPair& get_bounds(std::size_t probe_variant_index, const ProbeGround& ground);
    BoundsPair compute_bounds(const ProbeVariant& variant, const ProbeGround& ground) const;

    const ReachQuery& query_;
    const Gun& gun_;
    bool is_object_in_bridge_cell_;
    std::unordered_map<std::uint32_t, BoundsPair> bounds_;
};

}  // namespace leptoscope::westwood
