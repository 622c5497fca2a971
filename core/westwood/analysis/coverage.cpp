#include "core/westwood/analysis/coverage.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "core/westwood/combat/firing_map.hpp"

namespace leptoscope::westwood {
namespace {

bool intersects(const Area& first, const Area& second) {
    return first.origin.x < second.origin.x + second.width && second.origin.x < first.origin.x + first.width &&
           first.origin.y < second.origin.y + second.height && second.origin.y < first.origin.y + first.height;
}

/// The cells whose centres are the points of `map`, with a border of `margin` cells.
Area get_map_area(const ReachMap& map, std::int32_t margin = 0) {
    return {make_cell(map.corner.x / leptons_per_cell - margin, map.corner.y / leptons_per_cell - margin),
            map.columns + 2 * margin, map.rows + 2 * margin};
}

Area get_structure_area(const Structure& structure) {
    const Foundation size = structure.foundation.value_or(Foundation{max_named_side, max_named_side});
    Area area{structure.origin, size.width, size.height};
    for (const Cell offset : structure.occupied_cells) {
        const std::int32_t margin = std::max(std::abs(offset.x), std::abs(offset.y));
        if (area.contains(make_cell(structure.origin.x + offset.x, structure.origin.y + offset.y))) continue;
        area = {make_cell(area.origin.x - margin, area.origin.y - margin), area.width + 2 * margin,
                area.height + 2 * margin};
    }
    return area;
}

/// The parts of an environment that an edit changed.
struct EnvironmentChange {
    std::vector<Area> terrain_areas;
    std::vector<Area> structure_areas;
};

/// Empty if the change is not local.
std::optional<EnvironmentChange> find_local_change(const CombatEnvironment& before, const CombatEnvironment& after) {
    if (before.game != after.game || before.extensions != after.extensions || before.rules != after.rules ||
        before.unknown_values != after.unknown_values || before.terrain.get_area() != after.terrain.get_area() ||
        before.terrain.get_max_level() != after.terrain.get_max_level() ||
        !before.structures->has_same_relations(*after.structures))
        return std::nullopt;

    EnvironmentChange change;
    for (std::size_t chunk = 0; chunk < after.terrain.get_chunk_count(); ++chunk) {
        if (!after.terrain.shares_chunk(before.terrain, chunk))
            change.terrain_areas.push_back(after.terrain.get_chunk_area(chunk));
    }
    if (!after.extensions.is_active(Extension::ares, after.game)) return change;
    const std::span<const Structure> old_structures = before.structures->get_structures();
    const std::span<const Structure> new_structures = after.structures->get_structures();
    if (old_structures.data() == new_structures.data()) return change;
    for (std::size_t index = 0; index < std::max(old_structures.size(), new_structures.size()); ++index) {
        const bool is_in_both = index < std::min(old_structures.size(), new_structures.size());
        if (is_in_both && old_structures[index] == new_structures[index]) continue;
        for (const auto structures : {old_structures, new_structures}) {
            if (index < structures.size()) change.structure_areas.push_back(get_structure_area(structures[index]));
        }
    }
    return change;
}

Party move_to_cell(Party party, Cell cell) {
    party.placement.x = get_cell_centre(cell).x;
    party.placement.y = get_cell_centre(cell).y;
    return party;
}

}  // namespace

const Coverage& CoverageCache::update(const CombatEnvironment& environment, std::span<const Party> defenders,
                                      const Party& target) {
    Party normalized_target = move_to_cell(target, {});
    std::optional<EnvironmentChange> change = find_local_change(environment_, environment);
    if (!change || normalized_target != target_) {
        const Area area = environment.terrain.get_area();
        const std::vector<std::uint16_t> zeros(static_cast<std::size_t>(area.get_cell_count()));
        coverage_ = {area, zeros, zeros};
        contributions_.clear();
        unknown_weapon_count_ = 0;
        change.emplace();
    }
    // Defenders with unknown weapons count wherever the target can be placed, which a terrain edit can change.
    int applied_unknown_count = unknown_weapon_count_;
    if (!change->terrain_areas.empty()) add_unknown_counts(-std::exchange(applied_unknown_count, 0));
    environment_ = environment;
    target_ = std::move(normalized_target);

    // An insertion or a removal shifts the defenders after it, so the lists are aligned at the first difference.
    const auto first_difference = std::ranges::mismatch(contributions_, defenders, {}, &Contribution::defender).in1;
    const std::ptrdiff_t size_change = std::ssize(defenders) - std::ssize(contributions_);
    const std::ptrdiff_t first_index = first_difference - contributions_.begin();
    if (size_change < 0) {
        std::for_each_n(first_difference, -size_change, [&](const Contribution& removed) { add_counts(removed, -1); });
        contributions_.erase(first_difference, first_difference - size_change);
    } else {
        contributions_.insert(first_difference, static_cast<std::size_t>(size_change), {});
    }

    const Foundation size = target.placement.foundation.value_or(Foundation{});
    const std::int32_t margin = std::max({size.width, size.height, max_named_side}) + 1;
    for (std::ptrdiff_t index = 0; index < std::ssize(defenders); ++index) {
        Contribution& contribution = contributions_[index];
        const auto is_affected = [area = get_map_area(contribution.map, margin)](const Area& changed) {
            return intersects(area, changed);
        };
        const bool is_new =
            index >= first_index && (index < first_index + size_change || contribution.defender != defenders[index]);
        if (!is_new && std::ranges::none_of(change->terrain_areas, is_affected) &&
            std::ranges::none_of(change->structure_areas, is_affected))
            continue;
        add_counts(contribution, -1);
        contribution = compute_contribution(defenders[index]);
        add_counts(contribution, 1);
    }
    add_unknown_counts(unknown_weapon_count_ - applied_unknown_count);
    return coverage_;
}

CoverageCache::Contribution CoverageCache::compute_contribution(const Party& defender) const {
    if (defender.type->find_unknown_slot() != nullptr) return {defender, {}, true};
    return {defender, compute_firing_map(environment_, defender, target_, Sampling::origin_cells)};
}

void CoverageCache::add_counts(const Contribution& contribution, int increment) {
    if (contribution.has_unknown_weapons) unknown_weapon_count_ += increment;
    const ReachMap& map = contribution.map;
    const Cell origin = get_map_area(map).origin;
    for (std::int32_t row = 0; row < map.rows; ++row) {
        for (std::int32_t column = 0; column < map.columns; ++column) {
            const ReachSample sample = map.at(column, row);
            const Cell cell = make_cell(origin.x + column, origin.y + row);
            if (!may_be_in_range(sample) || !coverage_.area.contains(cell)) continue;
            const std::int32_t index = coverage_.area.get_index(cell);
            coverage_.possible_counts[index] += increment;
            if (sample == in_range_sample) coverage_.definite_counts[index] += increment;
        }
    }
}

void CoverageCache::add_unknown_counts(int increment) {
    if (increment == 0) return;
    const Probe probe = create_probe(target_.placement);
    for (std::int32_t index = 0; index < coverage_.area.get_cell_count(); ++index) {
        const Placement placement =
            place_probe(probe, get_cell_centre(coverage_.area.get_cell(index)), Sampling::origin_cells);
        if (!is_on_unknown_ground(placement, environment_.terrain)) coverage_.possible_counts[index] += increment;
    }
}

Coverage compute_coverage(const CombatEnvironment& environment, std::span<const Party> defenders, const Party& target) {
    return CoverageCache().update(environment, defenders, target);
}

std::vector<CoveringDefender> find_covering_defenders(const CombatEnvironment& environment,
                                                      std::span<const Party> defenders, const Party& target,
                                                      Cell cell) {
    std::vector<CoveringDefender> covering;
    const Party placed_target = move_to_cell(target, cell);
    if (is_on_unknown_ground(placed_target.placement, environment.terrain)) return covering;
    for (std::size_t index = 0; index < defenders.size(); ++index) {
        const std::optional<bool> can_fire = evaluate_shot(environment, defenders[index], placed_target).can_fire;
        if (can_fire != false) covering.push_back({index, can_fire.has_value()});
    }
    return covering;
}

std::vector<CoverageChange> compare_coverage(const Coverage& before, const Coverage& after) {
    // 0 for no defender, 1 for only possible ones, and 2 for a definite one.
    const auto get_rank = [](const Coverage& coverage, Cell cell) {
        if (!coverage.area.contains(cell)) return 0;
        const std::int32_t index = coverage.area.get_index(cell);
        return coverage.definite_counts[index] > 0 ? 2 : coverage.possible_counts[index] > 0 ? 1 : 0;
    };
    std::vector<CoverageChange> changes(after.definite_counts.size());
    for (std::int32_t index = 0; index < after.area.get_cell_count(); ++index) {
        const Cell cell = after.area.get_cell(index);
        const int difference = get_rank(after, cell) - get_rank(before, cell);
        if (difference == 0) continue;
        changes[index] = difference == 2    ? CoverageChange::gained
                         : difference == -2 ? CoverageChange::lost
                                            : CoverageChange::uncertain;
    }
    return changes;
}

}  // namespace leptoscope::westwood
