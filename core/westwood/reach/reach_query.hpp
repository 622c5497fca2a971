// The geometry of a reach map, for any gun: one object stays where it is, while a probe is placed at points round it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/westwood/reach_map.hpp"

namespace leptoscope::westwood {

enum class ObjectRole : std::uint8_t { attacker, target };

struct ReachSetup {
    Placement object;
    ObjectRole role;
    Probe probe;
    const Terrain& terrain;
    Sampling sampling = Sampling::fine;
    const StructureMap& structures = get_empty_structure_map();
};

/// One value of the probe's unknown foundation and airborne state.
struct ProbeVariant {
    Placement placement;  ///< For the sample point (0, 0).
    bool is_airborne;

    Placement place_at(Position point) const {
        Placement moved = placement;
        moved.x += point.x;
        moved.y += point.y;
        return moved;
    }
    /// From the sample point to the probe's centre.
    Offset get_centre_offset() const { return placement.get_centre() - Position{}; }
};

/// The ground under a probe's origin and under its centre. They differ only for a building.
struct ProbeGround {
    Ground origin;
    Ground centre;

    bool has_ramp(Ramp ramp) const { return origin.ramp == ramp || centre.ramp == ramp; }
};

class ReachQuery {
public:
    /// `has_cell_rangefinding` must be true if it is for any gun that will be used with this query.
    ReachQuery(const ReachSetup& setup, Game game, bool has_cell_rangefinding);

    const ReachSetup& get_setup() const { return setup_; }
    bool is_object_attacker() const { return setup_.role == ObjectRole::attacker; }
    /// The nominal one is first in both. Object variants that have one centre are adjacent.
    std::span<const Combatant> get_object_variants() const { return object_variants_; }
    std::span<const ProbeVariant> get_probe_variants() const { return probe_variants_; }
    std::size_t count_variant_pairs() const { return object_variants_.size() * probe_variants_.size(); }
    VariantFilter get_probe_filter() const { return probe_filter_; }
    /// The object variants that give distinct results at equal distances, all moved to the nominal centre.
    std::span<const Combatant> get_object_classes() const { return object_classes_; }
    /// Whether any two variants of the object, or of the probe, have different centres.
    bool has_moving_centres() const { return object_spread_ > 0 || probe_spread_ > 0; }
    /// The most by which a line's planar length differs from the distance from the object's nominal centre to the
    /// centre of a given probe variant.
    std::int32_t compute_length_error(const Gun& gun) const;

    ProbeGround get_probe_ground(const ProbeVariant& variant, Position point) const {
        const Placement placement = variant.place_at(point);
        const Ground origin = setup_.terrain.get_ground_under(placement.get_position());
        return {origin, placement.foundation ? setup_.terrain.get_ground_under(placement.get_centre()) : origin};
    }
    /// An uncertain ramp counts as flat.
    static Combatant create_probe_combatant(const ProbeVariant& variant, const ProbeGround& ground, Position point) {
        Combatant probe = place_combatant(variant.place_at(point), ground.origin, ground.centre);
        probe.is_airborne = variant.is_airborne;
        return probe;
    }

    /// No shot is in range when the probe's nominal centre is farther than this from the object's, in the plane.
    Leptons compute_bound(const Gun& gun) const;
    /// The bound, or the nominal range if that is greater.
    Leptons compute_radius(const Gun& gun) const;

private:
    Leptons compute_max_limit(const Gun& gun, const Combatant& object, const ProbeVariant& variant) const;

    ReachSetup setup_;
    VariantFilter probe_filter_;
    std::vector<Combatant> object_variants_;
    std::vector<Combatant> object_classes_;
    std::vector<ProbeVariant> probe_variants_;
    /// The greatest distance from the nominal centre to a variant's.
    std::int32_t object_spread_ = 0;
    std::int32_t probe_spread_ = 0;
};

}  // namespace leptoscope::westwood
