#include "core/westwood/variants.hpp"

#include <algorithm>
#include <array>

namespace leptoscope::westwood {
namespace {

constexpr std::array variant_kinds{&Uncertainties::slope, &Uncertainties::foundation, &Uncertainties::flight,
                                   &Uncertainties::land_type};

/// The ramps that `ground` could have, one for each distinct value of `compute_key`.
class DistinctRamps {
public:
    DistinctRamps(Ground ground, const auto& compute_key) {
        if (ground.ramp != Ramp::uncertain) {
            grounds_[count_++] = ground;
            return;
        }
        std::array<std::int32_t, ramp_count> keys;
        for (int ramp = 0; ramp < ramp_count; ++ramp) {
            ground.ramp = static_cast<Ramp>(ramp);
            const std::int32_t key = compute_key(ground.ramp);
            if (std::ranges::contains(keys.begin(), keys.begin() + count_, key)) continue;
            keys[count_] = key;
            grounds_[count_++] = ground;
        }
    }

    const Ground* begin() const { return grounds_.data(); }
    const Ground* end() const { return grounds_.data() + count_; }

private:
    std::array<Ground, ramp_count> grounds_;
    int count_ = 0;
};

std::int32_t compute_rise(Ramp ramp, Position position) { return compute_ground_height({.ramp = ramp}, position); }

/// Enumerates the variants of a placement for the unknowns in `varied`.
struct VariantEnumerator {
    Game game;
    const Terrain& terrain;
    Uncertainties varied;

    Ground get_ground(Position position) const {
        Ground ground = terrain.get_ground_under(position);
        if (!varied.slope && ground.ramp == Ramp::uncertain) ground.ramp = Ramp::flat;
        return ground;
    }

    std::vector<Combatant> enumerate(Placement placement, VariantFilter filter) const {
        std::vector<Combatant> variants;
        const Ground origin_ground = get_ground(placement.get_position());
        append_ramp_variants(placement, origin_ground, get_ground(placement.get_centre()), filter, variants);
        if (varied.foundation && placement.foundation_unknown) {
            for (const Foundation foundation : list_other_foundations(placement.foundation)) {
                placement.foundation = foundation;
                const Ground centre_ground = get_ground(placement.get_centre());
                if (centre_ground.presence != Presence::off_map)
                    append_ramp_variants(placement, origin_ground, centre_ground, filter, variants);
            }
        }
        if (varied.flight && is_flight_uncertain(game, placement.altitude)) {
            for (std::size_t index = 0, count = variants.size(); index < count; ++index) {
                variants.push_back(variants[index]);
                variants.back().is_airborne = !variants.back().is_airborne;
            }
        }
        return variants;
    }

    void append_land_variants(std::vector<Combatant>& variants) const {
        if (!varied.land_type) return;
        for (std::size_t index = 0, count = variants.size(); index < count; ++index) {
            if (variants[index].land != LandType::shore) continue;
            for (const LandType land : {LandType::beach, LandType::water}) {
                variants.push_back(variants[index]);
                variants.back().land = land;
            }
        }
    }
};

/// Whether any of the ground under `placement`, for any of its foundations, satisfies `predicate`.
bool is_on_ground(const Placement& placement, const Terrain& terrain, bool (*predicate)(Ground)) {
    if (predicate(terrain.get_ground_under(placement.get_position()))) return true;
    if (placement.foundation && predicate(terrain.get_ground_under(placement.get_centre()))) return true;
    return placement.foundation_unknown && std::ranges::any_of(named_foundations, [&](const NamedFoundation& named) {
               const Ground ground =
                   terrain.get_ground_under(get_foundation_centre(named.size, placement.get_position()));
               return ground.presence != Presence::off_map && predicate(ground);
           });
}

}  // namespace

bool is_on_unknown_ground(const Placement& placement, const Terrain& terrain) {
    return is_on_ground(placement, terrain, [](Ground ground) { return !ground.is_known(); });
}

void append_ramp_variants(const Placement& placement, Ground origin_ground, Ground centre_ground, VariantFilter filter,
                          std::vector<Combatant>& variants) {
    const Position origin = placement.get_position();
    const Position centre = placement.get_centre();
    const bool reads_ground_z = filter.reads_ground_z || centre_ground.has_bridge();
    const auto compute_centre_key = [&](Ramp ramp) {
        return (reads_ground_z ? compute_rise(ramp, centre) : 0) << 8 |
               (filter.reads_cell_centre_z ? compute_rise(ramp, get_cell_centre({})) : 0);
    };
    if (convert_to_cell(origin) == convert_to_cell(centre)) {
        const auto compute_key = [&](Ramp ramp) { return compute_centre_key(ramp) << 8 | compute_rise(ramp, origin); };
        for (const Ground ground : DistinctRamps(origin_ground, compute_key))
            variants.push_back(place_combatant(placement, ground, ground));
        return;
    }
    const DistinctRamps centre_ramps(centre_ground, compute_centre_key);
    for (const Ground origin_ramp :
         DistinctRamps(origin_ground, [&](Ramp ramp) { return compute_rise(ramp, origin); })) {
        for (const Ground centre_ramp : centre_ramps)
            variants.push_back(place_combatant(placement, origin_ramp, centre_ramp));
    }
}

std::vector<Combatant> enumerate_variants(Game game, const Placement& placement, const Terrain& terrain,
                                          VariantFilter filter) {
    return VariantEnumerator{game, terrain, {.slope = true, .foundation = true, .flight = true}}.enumerate(placement,
                                                                                                           filter);
}

SensitivityAnalysis::SensitivityAnalysis(Game game, const Placement& attacker, const Placement& target,
                                         const Terrain& terrain, VariantFilter attacker_filter)
    : game_(game), attacker_(attacker), target_(target), terrain_(terrain), attacker_filter_(attacker_filter) {
    for (const Placement* placement : {&attacker, &target}) {
        varied_.slope |=
            is_on_ground(*placement, terrain, [](Ground ground) { return ground.ramp == Ramp::uncertain; });
        varied_.foundation |= placement->foundation_unknown;
        varied_.flight |= is_flight_uncertain(game, placement->altitude);
    }
    varied_.land_type = is_on_ground(target, terrain, [](Ground ground) { return ground.land == LandType::shore; });
}

bool SensitivityAnalysis::has_differing_variant(const Predicate& differs, const Uncertainties& varied,
                                                const Terrain& terrain) const {
    const VariantEnumerator enumerator{game_, terrain, varied};
    std::vector<Combatant> targets = enumerator.enumerate(target_, target_variant_filter);
    enumerator.append_land_variants(targets);
    for (const Combatant& attacker : enumerator.enumerate(attacker_, attacker_filter_)) {
        for (const Combatant& target : targets) {
            if (differs(attacker, target)) return true;
        }
    }
    return false;
}

bool SensitivityAnalysis::has_differing_variant(const Predicate& differs, const Uncertainties& varied) const {
    if (!varied.any()) return false;
    const Cell cell = convert_to_cell(attacker_.get_centre());
    Ground ground = terrain_.at(cell);
    if (!varied.slope || ground.ramp != Ramp::uncertain || cell != convert_to_cell(target_.get_centre()))
        return has_differing_variant(differs, varied, terrain_);
    // Two objects in one cell are on the same ramp, whichever it is.
    Terrain terrain = terrain_;
    for (int ramp = 0; ramp < ramp_count; ++ramp) {
        ground.ramp = static_cast<Ramp>(ramp);
        terrain.set_ground(cell, ground);
        if (has_differing_variant(differs, varied, terrain)) return true;
    }
    return false;
}

Uncertainties SensitivityAnalysis::find_uncertainties(const Predicate& differs) const {
    Uncertainties uncertainties;
    if (!has_differing_variant(differs)) return uncertainties;
    for (const auto kind : variant_kinds) {
        Uncertainties only_kind;
        only_kind.*kind = varied_.*kind;
        uncertainties.*kind = only_kind == varied_ || has_differing_variant(differs, only_kind);
    }
    if (uncertainties.any()) return uncertainties;
    for (const auto kind : variant_kinds) {
        Uncertainties other_kinds = varied_;
        other_kinds.*kind = false;
        uncertainties.*kind = varied_.*kind && !has_differing_variant(differs, other_kinds);
    }
    return uncertainties.any() ? uncertainties : varied_;
}

}  // namespace leptoscope::westwood
