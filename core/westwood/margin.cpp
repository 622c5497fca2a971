#include "core/westwood/margin.hpp"

#include <algorithm>
#include <limits>

#include "core/westwood/bisect.hpp"

namespace leptoscope::westwood {
namespace {

constexpr Leptons max_length{std::numeric_limits<std::int32_t>::max()};

/// Saturates at the limits of 32 bits, where the engine's subtraction would change sign.
Leptons subtract_saturating(Leptons minuend, Leptons subtrahend) {
    const std::int64_t difference = std::int64_t{minuend.value} - subtrahend.value;
    return {wrap_to_int32(std::clamp<std::int64_t>(difference, -max_length.value, max_length.value))};
}

std::optional<Leptons> compute_distance_margin(const RangeCheck& check) {
    std::optional<Leptons> margin;
    if (check.limit) margin = subtract_saturating(check.limit->value, check.limit->measured);
    if (!check.arc || check.arc->gravity.value == 0) return margin;
    const std::optional<Leptons> max_run = compute_max_run(*check.arc);
    if (!max_run) return std::nullopt;
    return std::min(margin.value_or(max_length), subtract_saturating(*max_run, check.arc->run));
}

}  // namespace

std::optional<Leptons> compute_margin(const Gun& gun, const RangeCheck& check) {
    const LineOfFire& line = check.line;
    switch (check.verdict) {
        case Verdict::ok:
        case Verdict::too_far:
        case Verdict::no_arc:
            return compute_distance_margin(check);
        case Verdict::too_close:
            return subtract_saturating(line.full, gun.weapon.minimum_range);
        case Verdict::steep_up:
            return line.planar - line.rise - Leptons{1};
        case Verdict::steep_down:
            return line.planar + line.rise - Leptons{1};
        default:
            return std::nullopt;
    }
}

std::optional<Leptons> find_min_reaching_range(const Gun& gun, const Combatant& attacker, const Combatant& target,
                                               const Terrain& terrain, const StructureMap& structures) {
    Gun candidate = gun;
    // More range never refuses a shot until a sum wraps, so the search stays far below that.
    constexpr std::int32_t max_range = 1 << 26;
    const auto last_short_range = find_last_true(0, max_range, [&](std::int32_t range) {
        candidate.weapon.range = {range};
        return is_out_of_reach(check_unobstructed_range(candidate, attacker, target).verdict);
    });
    candidate.weapon.range = {last_short_range ? *last_short_range + 1 : 0};
    if (!check_range(candidate, attacker, target, terrain, structures).in_range()) return std::nullopt;
    return candidate.weapon.range;
}

RangeCheck check_range_at_offset(const Gun& gun, const Combatant& attacker, Combatant target, std::int32_t offset) {
    const Position start = get_line_start(gun, attacker);
    target.centre = Position{start.x, start.y, target.centre.z} + Offset{offset};
    return check_unobstructed_range(gun, attacker, target);
}

std::optional<Leptons> find_max_reach(const Gun& gun, const Combatant& attacker, Combatant target) {
    const auto compute_verdict = [&](std::int32_t offset) {
        return check_range_at_offset(gun, attacker, target, offset).verdict;
    };
    // Minimum range and steepness refuse only nearer offsets, so they do not end the search.
    const auto reach = find_last_true(0, max_offset.value,
                                      [&](std::int32_t offset) { return !is_out_of_reach(compute_verdict(offset)); });
    if (!reach || compute_verdict(*reach) != Verdict::ok) return std::nullopt;
    return Leptons{*reach};
}

std::optional<Leptons> find_max_reach(const Gun& gun, const FlatTerrainSetup& setup) {
    const Position position = get_cell_centre(Cell{});
    Combatant target = create_combatant({.level = setup.target_level}, position, {}, false);
    target.foundation = setup.target_foundation;
    return find_max_reach(gun, create_combatant({.level = setup.attacker_level}, position, {}, false), target);
}

}  // namespace leptoscope::westwood
