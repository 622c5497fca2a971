#include "core/scene/westwood/painted_cells.hpp"

#include <algorithm>
#include <utility>

namespace leptoscope::westwood {

GroundFields find_differing_fields(Ground first, Ground second) {
    return static_cast<GroundFields>(
        (first.level != second.level ? level_field : 0) | (first.ramp != second.ramp ? ramp_field : 0) |
        (first.bridge != second.bridge ? bridge_field : 0) | (first.wall != second.wall ? wall_field : 0) |
        (first.land != second.land ? land_field : 0));
}

Ground copy_fields(Ground base, Ground source, GroundFields fields) {
    if ((fields & level_field) != 0) base.level = source.level;
    if ((fields & ramp_field) != 0) base.ramp = source.ramp;
    if ((fields & bridge_field) != 0) base.bridge = source.bridge;
    if ((fields & land_field) != 0) base.land = source.land;
    if ((fields & wall_field) != 0) {
        base.wall = source.wall;
        base.has_unknown_overlay = false;
    }
    return base;
}

void PaintedCells::add_fields(Cell cell, GroundFields fields) {
    if (fields == 0) return;
    std::vector<Entry>& entries = entries_.get_mutable();
    const auto found = std::ranges::lower_bound(entries, std::pair(cell.y, cell.x), {},
                                                [](Entry entry) { return std::pair(entry.cell.y, entry.cell.x); });
    if (found != entries.end() && found->cell == cell) {
        found->fields |= fields;
    } else {
        entries.insert(found, {cell, fields});
    }
}

Terrain PaintedCells::apply_to(Terrain imported, const Terrain& painted) const {
    for (const auto& [cell, fields] : *entries_) {
        if (!imported.at(cell).is_known() || !painted.at(cell).is_known()) continue;
        imported.set_ground(cell, copy_fields(imported.at(cell), painted.at(cell), fields));
    }
    return imported;
}

}  // namespace leptoscope::westwood
