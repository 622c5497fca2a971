// The range check for two placements on real terrain. Each unknown is tried with every value that it could have, and is
// reported only if it could change the result.
#pragma once

#include "core/westwood/range.hpp"
#include "core/westwood/variants.hpp"

namespace leptoscope::westwood {

struct RangeEvaluation {
    /// The nominal combatants: on flat ground, with the nominal foundation and YR's airborne altitude.
    Combatant attacker{};
    Combatant target{};
    RangeCheck check{};
    Uncertainties uncertainties{};
};

RangeEvaluation rule_on(const Gun& gun, const Placement& attacker, const Placement& target, const Terrain& terrain,
                        const StructureMap& structures = get_empty_structure_map());

/// `check_range` for many variants of one pair. Consecutive variants with the same planar line share one walk.
class VariantRangeChecker {
public:
    VariantRangeChecker(const Terrain& terrain, const StructureMap& structures)
        : terrain_(terrain), structures_(structures) {}

    /// `gun` is identified by its address, so it must not change between calls.
    RangeCheck check_variant(const Gun& gun, const Combatant& attacker, const Combatant& target);

private:
    struct WalkKey {
        const Gun* gun = nullptr;
        Position from{};
        Position to{};
        bool operator==(const WalkKey&) const = default;
    };

    const Terrain& terrain_;
    const StructureMap& structures_;
    WalkKey last_key_{};
    LineWalk last_walk_{};
};

}  // namespace leptoscope::westwood
