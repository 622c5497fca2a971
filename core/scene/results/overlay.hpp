// A map drawn on the ground: gaze heights, exposure, a weapon's reach.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/scene/results/palette_color.hpp"
#include "core/scene/results/table.hpp"

namespace leptoscope {

/// One value that a map can show.
struct LegendEntry {
    PaletteColor color{};
    /// Entries on the colour ramp share one bar, labelled by the first and the last.
    std::string label{};
    /// A few characters, written on the tile when zoomed in.
    std::string tile_label{};
    /// Its cells in the map's table, after the two coordinates.
    std::vector<std::string> values{};
    /// For the most common value, so that the ground shows through and the exceptions stand out.
    bool is_faint = false;
};

struct Overlay {
    std::string title{};
    /// The header of the map's table: the two coordinates, then one name for each of `LegendEntry::values`.
    std::vector<std::string> columns{};
    /// At most 255.
    std::vector<LegendEntry> legend{};

    /// The tiles covered. `y` is the second ground axis, which The Sentinel calls z.
    int first_x = 0;
    int first_y = 0;
    int width = 0;
    int height = 0;
    /// Samples along one side of a tile.
    int samples_per_side = 1;
    /// Row by row, `width * samples_per_side` to a row: 0 for bare ground, otherwise 1 + an index into `legend`.
    std::vector<std::uint8_t> samples{};
    /// With a `samples_per_side` above 1, no sample lies on a tile's centre. These do, one to a tile.
    std::vector<std::uint8_t> centre_samples{};

    /// The entry at a tile's centre, or null.
    const LegendEntry* find_legend_entry(int x, int y) const;
};

/// One row for each tile that has an entry.
Table build_overlay_table(const Overlay& overlay);

}  // namespace leptoscope
