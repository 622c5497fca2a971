#include "core/westwood/reach/distance_bounds.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>
#include <vector>

#include "core/westwood/bisect.hpp"
#include "core/westwood/margin.hpp"

namespace leptoscope::westwood {
namespace {

constexpr std::int32_t max_ramp_height = 2 * leptons_per_level;

constexpr std::uint64_t square_length(std::int64_t length) { return static_cast<std::uint64_t>(length * length); }

/// The probe with each of its two grounds at its least and its greatest height.
std::vector<Combatant> list_extreme_probes(const ProbeVariant& variant, const ProbeGround& ground) {
    const Combatant flat_probe =
        ReachQuery::create_probe_combatant(variant, {{ground.origin.level}, {ground.centre.level}}, {});
    std::vector<Combatant> probes;
    for (const std::int32_t origin_rise : {0, max_ramp_height}) {
        for (const std::int32_t centre_rise : {0, max_ramp_height}) {
            if (origin_rise != 0 && ground.origin.ramp == Ramp::flat) continue;
            if (centre_rise != 0 && ground.centre.ramp == Ramp::flat) continue;
            if (origin_rise != centre_rise && !flat_probe.foundation) continue;
            Combatant& probe = probes.emplace_back(flat_probe);
            probe.centre = probe.centre + Offset{.z = origin_rise};
            probe.ground_z += centre_rise;
            probe.cell_centre_z += centre_rise;
        }
    }
    return probes;
}

}  // namespace

DistanceBounds::DistanceBounds(const ReachQuery& query, const Gun& gun)
    : query_(query),
      gun_(gun),
      is_object_in_bridge_cell_(std::ranges::any_of(query.get_object_classes(), &Combatant::is_in_bridge_cell)) {}

Agreement DistanceBounds::Bounds::classify(std::uint64_t nearest, std::uint64_t farthest) const {
    if (nearest > max_possible) return Agreement::all_fail;
    return nearest >= min_passing && farthest <= max_passing ? Agreement::all_pass : Agreement::undetermined;
}

Agreement DistanceBounds::classify_block(std::size_t probe_variant_index, const ProbeGround& ground,
                                         const SampleBlock& block) {
    const ProbeVariant& variant = query_.get_probe_variants()[probe_variant_index];
    const Position centre = Position{} + (query_.get_setup().object.get_centre() - variant.placement.get_centre());
    return get_bounds(probe_variant_index, ground)
        .from_nominal_centre.classify(
            compute_squared_length(block.get_nearest_point(centre) - centre, Measure::planar),
            compute_squared_length(block.get_farthest_point(centre) - centre, Measure::planar));
}

Agreement DistanceBounds::classify_point(std::size_t probe_variant_index, const ProbeGround& ground,
                                         const Combatant& object, Position point) {
    const ProbeVariant& variant = query_.get_probe_variants()[probe_variant_index];
    const Position centre = Position{} + (object.centre - variant.placement.get_centre());
    const std::uint64_t squared_distance = compute_squared_length(point - centre, Measure::planar);
    return get_bounds(probe_variant_index, ground).from_variant_centre.classify(squared_distance, squared_distance);
}

const DistanceBounds::BoundsPair& DistanceBounds::get_bounds(std::size_t probe_variant_index,
                                                             const ProbeGround& ground) {
    // The bridge rules do not follow from the extreme heights.
    static constexpr BoundsPair undetermined{};
    if (is_object_in_bridge_cell_ || ground.origin.has_bridge() || ground.centre.has_bridge()) return undetermined;
    const auto get_ground_key = [](Ground cell) { return cell.level << 1 | (cell.ramp != Ramp::flat ? 1 : 0); };
    const auto key = static_cast<std::uint32_t>(probe_variant_index << 18) |
                     static_cast<std::uint32_t>(get_ground_key(ground.origin) << 9 | get_ground_key(ground.centre));
    const auto [entry, is_new] = bounds_.try_emplace(key);
    if (is_new) entry->second = compute_bounds(query_.get_probe_variants()[probe_variant_index], ground);
    return entry->second;
}

// Beyond the minimum range and the steepness rules, only the distance limit and the arc refuse. At a given distance
// each passes one interval of heights, so passing at both extreme heights implies passing at all those between them.
DistanceBounds::BoundsPair DistanceBounds::compute_bounds(const ProbeVariant& variant,
                                                          const ProbeGround& ground) const {
    std::vector<std::pair<Combatant, Combatant>> pairs;
    std::int64_t near_limit = std::max(gun_.weapon.minimum_range.value, 0);
    for (const Combatant& probe : list_extreme_probes(variant, ground)) {
        for (const Combatant& object : query_.get_object_classes()) {
            const auto& [attacker, target] =
                query_.is_object_attacker() ? pairs.emplace_back(object, probe) : pairs.emplace_back(probe, object);
            const std::int64_t rise = compute_line_of_fire(gun_, attacker, target).rise.value;
            if (gun_.game == Game::ts) near_limit = std::max(near_limit, std::abs(rise));
        }
    }
    // The engine's root is slightly low.
    near_limit += near_limit / 4096 + 3;
    if (near_limit >= max_offset.value) return {};

    const auto find_last_offset = [&](bool requires_all) {
        return find_last_true(static_cast<std::int32_t>(near_limit), max_offset.value, [&](std::int32_t offset) {
            for (const auto& [attacker, target] : pairs) {
                const RangeCheck check = check_range_at_offset(gun_, attacker, target, offset);
                if (requires_all && (!check.in_range() || check.uncertainties.any())) return false;
                // A division by zero refuses at every distance and height.
                const bool is_refused = is_out_of_reach(check.verdict) || check.verdict == Verdict::divides_by_zero;
                if (!requires_all && !is_refused) return true;
            }
            return requires_all;
        });
    };
    const std::int64_t last_possible = find_last_offset(false).value_or(near_limit);
    const std::optional<std::int32_t> last_passing = find_last_offset(true);
    // A height between the extremes can be nearer to the object's than either is. For a direct shot that adds at most
    // the square of their difference to the squared distance, apart from the rounding of the root.
    const std::int32_t height_error = pairs.size() > query_.get_object_classes().size() ? 2 * max_ramp_height : 0;
    const auto create_bounds = [&](std::int32_t length_error) {
        Bounds bounds;
        const std::int64_t limit = last_possible + 1 + length_error;
        bounds.max_possible = square_length(limit + height_error);
        if (!gun_.weapon.projectile.arcing && length_error == 0) {
            const std::int64_t root_error = limit / 2048 + 3;
            bounds.max_possible =
                std::min(bounds.max_possible, square_length(limit + root_error) + square_length(height_error));
        }
        if (last_passing && *last_passing > length_error) {
            bounds.min_passing = square_length(near_limit + length_error);
            bounds.max_passing = square_length(*last_passing - length_error);
        }
        return bounds;
    };
    const std::int32_t length_error = query_.compute_length_error(gun_);
    return {create_bounds(length_error), create_bounds(gun_.fires_from_cell_centre() ? length_error : 0)};
}

}  // namespace leptoscope::westwood
