#include "core/westwood/structure_map.hpp"

#include <algorithm>

namespace leptoscope::westwood {
namespace {

constexpr std::uint32_t get_cell_key(Cell cell) {
    return std::uint32_t{static_cast<std::uint16_t>(cell.y)} << 16 | static_cast<std::uint16_t>(cell.x);
}

constexpr std::uint32_t get_wall_key(const WallOwner& wall) { return get_cell_key(wall.cell); }

bool is_in_named_foundation(int x, int y) {
    return std::ranges::any_of(
        named_foundations, [&](const NamedFoundation& named) { return x < named.size.width && y < named.size.height; });
}

}  // namespace

StructureMap::StructureMap(std::vector<Structure> structures, std::vector<Alliance> alliances,
                           std::vector<WallOwner> wall_owners)
    : structures_(std::move(structures)), alliances_(std::move(alliances)), wall_owners_(std::move(wall_owners)) {
    for (std::uint32_t index = 0; index < structures_.size(); ++index) {
        const Structure& structure = structures_[index];
        min_solid_level_ = std::min(min_solid_level_, structure.solid_level);
        const auto add_cell = [&](int x, int y) {
            const Cell cell = make_cell(structure.origin.x + x, structure.origin.y + y);
            cells_.push_back({get_cell_key(cell), !structure.foundation, index});
        };
        for (const Cell offset : structure.occupied_cells) add_cell(offset.x, offset.y);
        if (!structure.occupied_cells.empty()) continue;
        const Foundation size = structure.foundation.value_or(Foundation{max_named_side, max_named_side});
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; x < size.width; ++x) {
                if (structure.foundation || is_in_named_foundation(x, y)) add_cell(x, y);
            }
        }
    }
    std::ranges::sort(cells_);
    std::ranges::sort(wall_owners_, {}, get_wall_key);
}

StructureMap::Occupancy StructureMap::find_structure(Cell cell) const {
    const auto entry = std::ranges::lower_bound(cells_, get_cell_key(cell), {}, &CellEntry::cell_key);
    if (entry == cells_.end() || entry->cell_key != get_cell_key(cell)) return {};
    return {&structures_[entry->structure_index], !entry->is_uncertain};
}

House StructureMap::get_wall_owner(Cell cell) const {
    const auto wall = std::ranges::lower_bound(wall_owners_, get_cell_key(cell), {}, get_wall_key);
    return wall != wall_owners_.end() && wall->cell == cell ? wall->owner : House::unknown;
}

std::optional<bool> StructureMap::is_ally(House house, House other) const {
    if (house == House::unknown || other == House::unknown) return std::nullopt;
    return house == other || std::ranges::contains(alliances_, Alliance{house, other});
}

const StructureMap& get_empty_structure_map() {
    static const StructureMap empty_map;
    return empty_map;
}

}  // namespace leptoscope::westwood
