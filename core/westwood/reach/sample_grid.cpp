#include "core/westwood/reach/sample_grid.hpp"

#include <utility>

namespace leptoscope::westwood {
namespace {

constexpr std::int32_t min_spacing = leptons_per_cell / SampleGrid::max_block_side;

/// Points are spaced as finely as this many checks allow: 4 to a cell's side for a 20-cell weapon, 16 for an 8-cell
/// one. A short weapon gets more, because its walks cost less and its edge is viewed from nearer.
std::int64_t get_check_budget(Leptons radius) {
    constexpr std::int64_t walk_sample_budget = 1'200'000;
    constexpr std::int32_t min_walk_length = 10;
    constexpr std::int32_t max_walk_length = 25;
    return walk_sample_budget / std::clamp(radius.value / leptons_per_cell, min_walk_length, max_walk_length);
}

/// The whole cells that come within `radius` of `centre`, clipped to `terrain_extent`.
Extent compute_extent(std::int32_t centre, std::int64_t radius, Extent terrain_extent) {
    const auto round_down = [&](std::int64_t coordinate) {
        return wrap_to_int32(std::clamp<std::int64_t>(coordinate & ~std::int64_t{leptons_per_cell - 1},
                                                      terrain_extent.from, terrain_extent.to));
    };
    return {round_down(centre - radius), round_down(centre + radius + leptons_per_cell)};
}

bool is_aligned_to_cells(const ProbeVariant& variant) {
    const Position centre = variant.placement.get_centre();
    return ((variant.placement.x | variant.placement.y | centre.x | centre.y) & (leptons_per_cell - 1)) == 0;
}

}  // namespace

SampleGrid::SampleGrid(const ReachQuery& query, std::span<const Gun> guns, Leptons radius)
    : query_(query), radius_(radius) {
    const ReachSetup& setup = query.get_setup();
    centre_ = Position{} + (setup.object.get_centre() - query.get_probe_variants().front().placement.get_centre());
    const Extent x = compute_extent(centre_.x, radius.value, setup.terrain.get_area().get_x_extent());
    const Extent y = compute_extent(centre_.y, radius.value, setup.terrain.get_area().get_y_extent());
    const auto checks_per_point =
        static_cast<std::int64_t>(query.count_variant_pairs() * std::max<std::size_t>(guns.size(), 1));
    const std::int64_t cost = checks_per_point * x.get_length() * y.get_length();
    std::int32_t spacing = setup.sampling == Sampling::fine ? min_spacing : leptons_per_cell;
    while (spacing < leptons_per_cell && cost > get_check_budget(radius) * spacing * spacing) spacing *= 2;
    map_ = {{x.from, y.from}, spacing, x.get_length() / spacing, y.get_length() / spacing};
    map_.samples.assign(static_cast<std::size_t>(map_.columns) * map_.rows, ReachSample::none);

    if (map_.samples.empty() || std::ranges::none_of(guns, &Gun::needs_line_walk)) return;
    const bool reads_buildings = std::ranges::any_of(guns, [&](const Gun& gun) {
        return gun.is_subject_to_buildings() ||
               (gun.has_ares() && gun.weapon.projectile.solid_level >= setup.structures.get_min_solid_level());
    });
    cells_.emplace(setup.terrain, reads_buildings ? &setup.structures : nullptr, compute_walk_area(),
                   convert_to_cell(setup.object.get_centre()), guns.front().has_ares());
}

/// The rectangle that holds both ends of every walk, with a border.
Area SampleGrid::compute_walk_area() const {
    Cell first = convert_to_cell(query_.get_setup().object.get_centre());
    Cell last = first;
    const auto include_position = [&](Position position) {
        const Cell cell = convert_to_cell(position);
        first = {std::min(first.x, cell.x), std::min(first.y, cell.y)};
        last = {std::max(last.x, cell.x), std::max(last.y, cell.y)};
    };
    for (const Combatant& variant : query_.get_object_variants()) include_position(variant.centre);
    for (const ProbeVariant& variant : query_.get_probe_variants()) {
        include_position(map_.get_point(0, 0) + variant.get_centre_offset());
        include_position(map_.get_point(map_.columns - 1, map_.rows - 1) + variant.get_centre_offset());
    }
    // The centre of a negative cell lies in the next cell.
    return {first, last.x - first.x + 2, last.y - first.y + 2};
}

ReachMap SampleGrid::fill_map(const std::function<void(const SampleBlock&)>& fill_block) {
    const std::span<const ProbeVariant> probe_variants = query_.get_probe_variants();
    // A building with an even side has its centre half a cell from its origin's.
    const std::int32_t block_size =
        std::ranges::all_of(probe_variants, is_aligned_to_cells) ? leptons_per_cell : leptons_per_cell / 2;
    const std::int32_t side = std::max(block_size / map_.spacing, 1);
    const std::uint64_t squared_radius = compute_squared_length({radius_.value}, Measure::planar);
    for (std::int32_t row = 0; row < map_.rows; row += side) {
        for (std::int32_t column = 0; column < map_.columns; column += side) {
            const SampleBlock block{map_.get_point(column, row), map_.spacing, side,
                                    &map_.samples[row * map_.columns + column], map_.columns};
            if (compute_squared_length(block.get_nearest_point(centre_) - centre_, Measure::planar) > squared_radius)
                continue;
            if (!is_on_unknown_ground(probe_variants.front().place_at(block.first_point), query_.get_setup().terrain))
                fill_block(block);
        }
    }
    return std::move(map_);
}

}  // namespace leptoscope::westwood
