#include "core/sentinel/terrain.hpp"

namespace leptoscope::sentinel {

Terrain::Terrain(int level) {
    for (auto& row : levels_) row.fill(std::clamp(level, min_level, max_level));
}

Terrain::Terrain(const CornerGrid& levels) : levels_(levels) {
    for (auto& row : levels_) {
        for (std::uint8_t& level : row) level = std::clamp<std::uint8_t>(level, min_level, max_level);
    }
    for (const Tile tile : every_tile) shapes_[tile] = classify_shape(get_corners(tile));
}

Result<> Terrain::require_flat(Tile tile) const {
    if (!tile.is_on_map())
        return make_error("Tile ({}, {}) is off the map: x and z must be between 0 and 30.", tile.x, tile.z);
    if (!is_flat(tile))
        return make_error("Tile ({}, {}) slopes, and objects stand only on flat tiles.", tile.x, tile.z);
    return {};
}

Result<> Terrain::set_level(Corner corner, int level) {
    const auto [x, z] = corner;
    if (!corner.is_on_map())
        return make_error("Corner ({}, {}) is off the map: x and z must be between 0 and 31.", x, z);
    if (level < min_level || level > max_level) {
        return make_error("Corner height must be between {} and {}; received {}.", min_level, max_level, level);
    }
    levels_[z][x] = level;
    for (const Tile tile : {Tile{x - 1, z - 1}, Tile{x, z - 1}, Tile{x - 1, z}, Tile{x, z}}) {
        if (tile.is_on_map()) shapes_[tile] = classify_shape(get_corners(tile));
    }
    return {};
}

}  // namespace leptoscope::sentinel
