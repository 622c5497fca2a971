#include "core/scene/westwood/import/import_state.hpp"

#include <algorithm>

#include "core/scene/westwood/import/type_catalog.hpp"

namespace leptoscope::westwood {

bool ImportState::operator==(const ImportState& other) const {
    if (are_slopes_uncertain != other.are_slopes_uncertain || is_map_hidden != other.is_map_hidden) return false;
    if (catalog == other.catalog || !catalog || !other.catalog) return catalog == other.catalog;
    const auto is_same_file = [](const SharedFile& first, const SharedFile& second) {
        return first == second || *first == *second;
    };
    return catalog->get_mod().options == other.catalog->get_mod().options &&
           std::ranges::equal(catalog->get_files(), other.catalog->get_files(), is_same_file);
}

const Map* ImportState::get_map() const {
    return catalog && catalog->get_mod().map && !is_map_hidden ? &*catalog->get_mod().map : nullptr;
}

Terrain ImportState::build_terrain() const {
    const Terrain& terrain = get_map()->terrain;
    if (!are_slopes_uncertain) return terrain;
    std::vector<Ground> cells = terrain.copy_cells(terrain.get_area());
    for (Ground& ground : cells) {
        if (ground.is_known()) ground.ramp = Ramp::uncertain;
    }
    return {terrain.get_area(), cells};
}

}  // namespace leptoscope::westwood
