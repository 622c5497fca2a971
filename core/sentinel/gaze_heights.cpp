#include "core/sentinel/gaze_heights.hpp"

#include "core/sentinel/search/visibility_search.hpp"

namespace leptoscope::sentinel {

Result<BoulderMap> gaze_heights(const World& world, Tile from) {
    if (const auto placement = create_placement(world, from, 0); !placement) return std::unexpected(placement.error());
    search::VisibilitySearch search(world);
    BoulderMap map;
    for (const Tile tile : every_tile) {
        if (const auto hit = search.find_hit({from, tile})) map[tile] = hit->boulder_count;
    }
    return map;
}

Result<TileSet> compute_visible_tiles(const World& world, Tile from, int boulder_count) {
    if (const auto placement = create_placement(world, from, boulder_count); !placement)
        return std::unexpected(placement.error());
    search::VisibilitySearch search(world);
    TileSet visible;
    for (const Tile tile : every_tile)
        visible[tile] = search.find_hit({from, tile, boulder_count, boulder_count}).has_value();
    return visible;
}

Result<BoulderMap> compute_vantage(const World& world, Tile target) {
    if (auto validation = world.get_terrain().require_flat(target); !validation)
        return std::unexpected(validation.error());
    search::VisibilitySearch search(world);
    BoulderMap map;
    for (const Tile tile : every_tile) {
        if (const auto hit = search.find_hit({tile, target})) map[tile] = hit->boulder_count;
    }
    return map;
}

}  // namespace leptoscope::sentinel
