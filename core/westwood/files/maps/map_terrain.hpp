// A map's ground as one game sees it: the same tile or overlay number means different things in each.
#pragma once

#include "core/westwood/files/maps/theater_loader.hpp"

namespace leptoscope::westwood {

/// Sets the map's terrain and its counts, and each cell's surface, overlay kind and radar colour. `game` decides the
/// stock tile numbers and the bridge numbers.
void build_terrain(Map& map, Game game, const Rules& rules, const TheaterTiles& tiles, DiagnosticList& diagnostics);

/// The number of cells that, with the stock tiles of `game`, are plain ramps rising to a cell one level higher. The
/// wrong game's tiles give a lower count.
int count_consistent_ramps(const Map& map, Game game);

}  // namespace leptoscope::westwood
