// Finds a map's theater INI, mounts the theater's archives, and reads the tile files that the map uses.
#pragma once

#include "core/westwood/files/ini/layer_loader.hpp"
#include "core/westwood/files/maps/tile_file.hpp"
#include "core/westwood/files/rules/rules_context.hpp"

namespace leptoscope::westwood {

struct TheaterTiles {
    bool has_ini = false;
    /// By the map's tile number. Empty where the file was not found. A tile past the theater's last has no sub-tiles.
    std::vector<std::optional<TileFile>> tiles{};

    /// Null if the tile's file was not found.
    const TileFile* find_tile(std::uint32_t number) const;
};

/// Adds the theater INI and the used parts of the tile files to the files in use. Fails only past a limit.
Result<TheaterTiles> load_theater(ReadState& state, LayerLoader& loader, Layers rules, const Map& map);

}  // namespace leptoscope::westwood
