#include "core/westwood/reach/reach_query.hpp"

#include <algorithm>
#include <cmath>

#include "core/westwood/margin.hpp"

namespace leptoscope::westwood {
namespace {

std::int32_t compute_planar_ceiling(Offset offset) {
    return static_cast<std::int32_t>(std::ceil(compute_true_length(offset, Measure::planar)));
}

/// The routine reads only the sum of a target's sides, and only half of an attacker's shorter side.
Foundation get_equivalent_foundation(Foundation foundation, ObjectRole role) {
    if (role == ObjectRole::target) return {static_cast<std::uint8_t>(foundation.width + foundation.height), 0};
    const auto side = static_cast<std::uint8_t>(get_shorter_side(foundation) / 2 * 2);
    return {side, side};
}

}  // namespace

ReachQuery::ReachQuery(const ReachSetup& setup, Game game, bool has_cell_rangefinding) : setup_(setup) {
    const VariantFilter attacker_filter = get_attacker_variant_filter(game, has_cell_rangefinding);
    probe_filter_ = is_object_attacker() ? target_variant_filter : attacker_filter;
    object_variants_ = enumerate_variants(game, setup.object, setup.terrain,
                                          is_object_attacker() ? attacker_filter : target_variant_filter);
    const Combatant& nominal = object_variants_.front();
    for (Combatant variant : object_variants_) {
        object_spread_ = std::max(object_spread_, compute_planar_ceiling(variant.centre - nominal.centre));
        variant.centre = {nominal.centre.x, nominal.centre.y, variant.centre.z};
        if (variant.foundation && variant.foundation != nominal.foundation)
            variant.foundation = get_equivalent_foundation(*variant.foundation, setup.role);
        if (!std::ranges::contains(object_classes_, variant)) object_classes_.push_back(variant);
    }

    const Placement nominal_probe = place_probe(setup.probe, {}, setup.sampling);
    const auto add_probe_variants = [&](std::optional<Foundation> foundation) {
        ProbeVariant variant{nominal_probe, nominal_probe.altitude >= airborne_altitude};
        variant.placement.foundation = foundation;
        probe_spread_ = std::max(probe_spread_,
                                 compute_planar_ceiling(variant.placement.get_centre() - nominal_probe.get_centre()));
        probe_variants_.push_back(variant);
        variant.is_airborne = !variant.is_airborne;
        if (is_flight_uncertain(game, nominal_probe.altitude)) probe_variants_.push_back(variant);
    };
    add_probe_variants(nominal_probe.foundation);
    if (!nominal_probe.foundation_unknown) return;
    for (const Foundation foundation : list_other_foundations(nominal_probe.foundation)) add_probe_variants(foundation);
}

std::int32_t ReachQuery::compute_length_error(const Gun& gun) const {
    // CellRangefinding moves the attacker within its cell, and cell 0 is twice as wide as the others.
    return object_spread_ + (gun.fires_from_cell_centre() ? 3 * leptons_per_cell : 0);
}

Leptons ReachQuery::compute_bound(const Gun& gun) const {
    Gun permissive_gun = gun;
    permissive_gun.weapon.minimum_range = {};
    std::int32_t max_limit = 0;
    const auto include_limits = [&] {
        for (const Combatant& object : object_classes_) {
            for (const ProbeVariant& variant : probe_variants_)
                max_limit = std::max(max_limit, compute_max_limit(permissive_gun, object, variant).value);
        }
    };
    include_limits();
    if (gun.has_phobos() && gun.rules.elevation_increment <= 0) {
        // What a later Phobos gives on a bridge.
        permissive_gun.rules.elevation_increment = std::numeric_limits<std::int32_t>::max();
        permissive_gun.rules.elevation_bonus_cap = 0;
        include_limits();
    }
    // The engine's root is slightly low.
    return {max_limit + max_limit / 4096 + 2 + compute_length_error(gun) + probe_spread_};
}

Leptons ReachQuery::compute_radius(const Gun& gun) const {
    return std::max(compute_bound(gun), std::min(gun.weapon.range, max_offset));
}

/// The greatest distance limit between `object` and the probe on any level.
Leptons ReachQuery::compute_max_limit(const Gun& gun, const Combatant& object, const ProbeVariant& variant) const {
    // A ramp rises two levels above its cell, and a deck four above that.
    const std::int32_t max_level = setup_.terrain.get_max_level() + 2 + deck_levels;
    // A later Phobos counts a deck's levels in any cell of a bridge, and an anchor's only on the deck.
    const bool varies_level = gun.has_phobos() && object.is_in_bridge_cell;
    Combatant moved_object = object;
    if (varies_level) moved_object.effective_level = object.level + (is_object_attacker() ? deck_levels : 0);

    Leptons max_limit;
    Combatant probe = create_probe_combatant(variant, {}, {});
    for (std::int32_t level = 0; level <= max_level; ++level) {
        probe.effective_level = level;
        probe.ground_z = probe.cell_centre_z = level * leptons_per_level;
        probe.centre = object.centre;
        probe.centre.z = (Leptons{probe.ground_z} + variant.placement.altitude).value;
        const RangeCheck check = is_object_attacker() ? check_unobstructed_range(gun, moved_object, probe)
                                                      : check_unobstructed_range(gun, probe, moved_object);
        if (check.is_unlimited || check.is_arc_unknown) return max_offset;
        if (check.limit) {
            max_limit = std::max(max_limit, check.limit->value);
        } else if (check.arc) {
            max_limit = std::max(max_limit, compute_max_run(*check.arc).value_or(Leptons{}));
        }
    }
    return std::min(max_limit, max_offset);
}

}  // namespace leptoscope::westwood
