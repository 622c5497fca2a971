#include "core/westwood/analysis/safe_positions.hpp"

#include <algorithm>
#include <initializer_list>
#include <utility>

#include "core/westwood/combat/firing_map.hpp"

namespace leptoscope::westwood {
namespace {

constexpr std::uint16_t create_mask(std::initializer_list<LandType> land_types) {
    std::uint16_t mask = 0;
    for (const LandType land : land_types) mask |= 1U << std::to_underlying(land);
    return mask;
}

/// Empty if that depends on an unknown.
std::optional<bool> can_stand(const CombatEnvironment& environment, const Party& unit, Position position,
                              std::uint16_t land_type_mask) {
    const Ground ground = environment.terrain.get_ground_under(position);
    const StructureMap::Occupancy occupancy = environment.structures->find_structure(convert_to_cell(position));
    const bool is_own_cell = occupancy.structure && unit.placement.foundation &&
                             occupancy.structure->origin == convert_to_cell(unit.placement.get_position());
    const bool has_structure = occupancy.structure && !is_own_cell;
    if (ground.has_wall() || (has_structure && occupancy.is_certain)) return false;

    const std::uint16_t possible_land = ground.land == LandType::shore
                                            ? create_mask({LandType::clear, LandType::beach, LandType::water})
                                            : create_mask({ground.land});
    if ((possible_land & land_type_mask) == 0) return false;
    if (has_structure || ground.has_unknown_overlay || (possible_land & ~land_type_mask) != 0) return std::nullopt;
    return true;
}

}  // namespace

std::string_view get_speed_type(const TypeProfile& type) {
    if (!type.rules.speed_type.empty()) return type.rules.speed_type;
    return type.kind == TechnoKind::infantry ? "foot" : "track";
}

std::uint16_t get_default_land_type_mask(const TypeProfile& type) {
    using enum LandType;
    constexpr std::uint16_t dry_mask = create_mask({clear, road, tiberium, rough, ice, railroad, tunnel, weeds});
    const std::string_view speed_type = get_speed_type(type);
    if (speed_type == "hover" || speed_type == "amphibious") return dry_mask | create_mask({water, beach});
    return speed_type == "float" || type.rules.is_naval ? create_mask({water}) : dry_mask;
}

SafePositions compute_safe_positions(const CombatEnvironment& environment, const Party& unit, const Party& target,
                                     const Coverage& coverage, const Passability& passability) {
    const ReachMap map = compute_firing_position_map(environment, unit, target, Sampling::origin_cells);
    const Area area{make_cell(map.corner.x / leptons_per_cell, map.corner.y / leptons_per_cell), map.columns, map.rows};
    SafePositions positions{area, std::vector<PositionSafety>(map.samples.size())};
    std::vector<bool> is_blocked(map.samples.size());
    for (const Cell cell : passability.blocked_cells) {
        if (area.contains(cell)) is_blocked[area.get_index(cell)] = true;
    }

    std::pair<PositionSafety, std::uint64_t> best_rank{PositionSafety::depends, 0};
    for (std::int32_t index = 0; index < area.get_cell_count(); ++index) {
        const Cell cell = area.get_cell(index);
        const Position position = get_cell_centre(cell);
        if (!may_be_in_range(map.samples[index]) || !coverage.area.contains(cell)) continue;
        const bool is_above_ground =
            unit.placement.altitude >= airborne_altitude ||
            (unit.placement.on_deck && environment.terrain.get_ground_under(position).has_bridge());
        std::optional<bool> is_standable = is_above_ground;
        if (!is_above_ground && !is_blocked[index])
            is_standable = can_stand(environment, unit, position, passability.land_type_mask);
        if (is_standable == false) continue;

        const std::int32_t coverage_index = coverage.area.get_index(cell);
        const bool is_certain = map.samples[index] == in_range_sample && is_standable.has_value() &&
                                coverage.possible_counts[coverage_index] == 0;
        const PositionSafety safety = coverage.definite_counts[coverage_index] > 0 ? PositionSafety::exposed
                                      : is_certain                                 ? PositionSafety::safe
                                                                                   : PositionSafety::depends;
        positions.cells[index] = safety;
        positions.safe_count += safety == PositionSafety::safe ? 1 : 0;
        positions.depends_count += safety == PositionSafety::depends ? 1 : 0;
        const std::pair rank{safety, compute_squared_length(position - target.placement.get_centre(), Measure::planar)};
        if (rank < best_rank) continue;
        best_rank = rank;
        positions.best_cell = cell;
    }
    return positions;
}

}  // namespace leptoscope::westwood
