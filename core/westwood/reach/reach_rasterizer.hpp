// Computes one gun's samples block by block. Each sample equals the result of `rule_on`; the caches and bounds only
// avoid checks whose result is already implied.
#pragma once

#include <optional>
#include <vector>

#include "core/westwood/reach/distance_bounds.hpp"
#include "core/westwood/reach/sample_grid.hpp"
#include "core/westwood/reach/verdict_interval_cache.hpp"

namespace leptoscope::westwood {

class ReachRasterizer {
public:
    /// All three arguments must outlive the rasterizer.
    ReachRasterizer(const ReachQuery& query, const Gun& gun, const SampleGrid& grid);

    void fill_block(const SampleBlock& block);

private:
    /// The end of the line of fire that belongs to the object or to the probe, with a Z of 0.
    Position get_object_end(const Combatant& object) const;
    Position get_probe_end(const Combatant& probe) const;
    LineSamples get_line_samples(const Combatant& object, const Combatant& probe) const;

    ReachSample get_unobstructed_sample(std::size_t object_index, std::size_t probe_index, const Combatant& probe);
    /// The nominal unobstructed sample of every point of `block`, if they all have the same.
    std::optional<ReachSample> find_shared_sample(const SampleBlock& block, const ProbeGround& ground);
    /// For the nominal variants.
    WalkInterval find_walk_interval(const SampleBlock& block, const ProbeGround& ground) const;
    /// Walks all the samples if `interval` is null.
    ReachSample compute_walk_sample(const Combatant& object, const Combatant& probe,
                                    const WalkInterval* interval) const;

    Agreement classify_block(const SampleBlock& block);
    /// Returns `nominal_sample`, or `depends` if any variant has the opposite result at `point`.
    ReachSample test_variants(Position point, ReachSample nominal_sample, Agreement agreement);
    ReachSample compute_exact_sample(Position point) const;

    const ReachQuery& query_;
    const Gun& gun_;
    const SampleGrid& grid_;
    const Combatant& nominal_object_;
    const ProbeVariant& nominal_probe_;
    bool needs_walk_;
    bool walk_reads_heights_;
    bool can_walks_differ_ = false;  ///< Between the variants at one point.
    WalkFilter walk_filter_;
    VerdictIntervalCache cache_;
    DistanceBounds distance_bounds_;
    std::vector<Combatant> probes_;  ///< Scratch space.
};

}  // namespace leptoscope::westwood
