// Which tiles of the stock theaters are ramps, water, shore and roads.
//
// The games take a cell's ramp from its tile file, which a map does not hold. These tables replace absent tile files;
// their figures come from the tile sets that OpenRA and its RA2 mods extracted. A mod that renumbers or redraws stock
// tiles makes them wrong, and nothing in its maps says so.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/westwood/files/map.hpp"
#include "core/westwood/game.hpp"
#include "core/westwood/ground.hpp"

namespace leptoscope::westwood {

struct Tile {
    std::uint32_t number = MapCell::clear_tile;
    std::uint8_t sub_tile = 0;
};

class Theater {
public:
    /// `name` is in any case. In a theater that the game lacks, every tile but the clear one is uncertain.
    Theater(Game game, std::string_view name);

    bool is_stock() const { return !tiles_.empty(); }
    Ramp get_ramp(Tile tile) const;
    Surface get_surface(std::uint32_t tile) const {
        return tile < tiles_.size() ? tiles_[tile].surface : Surface::clear;
    }

private:
    struct TileShape {
        char set = '?';  ///< The letter of a ramp set, `-` for flat or `?` for uncertain.
        std::uint8_t index_in_set = 0;
        Surface surface = Surface::clear;
    };

    Game game_;
    std::vector<TileShape> tiles_;
};

}  // namespace leptoscope::westwood
