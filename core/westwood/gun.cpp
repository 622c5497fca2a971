#include "core/westwood/gun.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace leptoscope::westwood {
namespace {

Leptons multiply_range(Leptons range, float multiplier) {
    return {truncate_to_int32(range.value * std::max(double{multiplier}, 0.0))};
}

Leptons apply_promotion(Leptons range, const PromotionBonus& promotion) {
    if (promotion.multiplier == 1) return range;
    return multiply_range(range, promotion.multiplier) + Leptons{promotion.rounding_error};
}

}  // namespace

Leptons Gun::apply_range_modifiers(Leptons range, bool is_garrison_radius) const {
    if (!has_phobos() || range == unlimited_range) return range;
    const PromotionBonus& promotion = mount.promotion;
    if (promotion.is_before_effects) range = apply_promotion(range, promotion);

    bool has_modifier = false;
    double extra_cells = 0;
    for (const RangeModifier& modifier : mount.range_modifiers) {
        has_modifier |= modifier.multiplier != 1 || modifier.extra_range != 0;
        if (!(is_garrison_radius ? modifier.applies_to_garrison : modifier.applies_to_weapon)) continue;
        range = multiply_range(range, modifier.multiplier);
        extra_cells += modifier.extra_range;
    }
    if (has_modifier) range = std::max(range + Leptons{truncate_to_int32(extra_cells * leptons_per_cell)}, Leptons{0});
    return promotion.is_before_effects ? range : apply_promotion(range, promotion);
}

Leptons Gun::compute_phobos_range() const {
    const Leptons range =
        apply_range_modifiers(mount.garrisoned ? whole_cells(rules.occupy_weapon_range) : weapon.range);
    return range == unlimited_range ? range : range + mount.extra_range;
}

std::string_view get_key(Verdict verdict) {
    constexpr std::array<std::string_view, std::to_underlying(Verdict::water) + 1> keys{
        "ok",    "too_close",       "too_far", "no_arc",   "bridge", "steep_up", "steep_down",
        "cliff", "divides_by_zero", "wall",    "building", "land",   "water"};
    return keys[std::to_underlying(verdict)];
}

}  // namespace leptoscope::westwood
