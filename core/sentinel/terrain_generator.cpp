#include "core/sentinel/terrain_generator.hpp"

#include <algorithm>

namespace leptoscope::sentinel {
namespace {

constexpr int grid_size = corners_per_side;
using Row = CornerGrid::value_type;

// The filters run down all 32 columns at once, and wrap round at the edge of the map.

void apply_mean_filter(CornerGrid& grid) {
    const CornerGrid source = grid;
    for (int i = 0; i < grid_size; ++i) {
        for (int x = 0; x < grid_size; ++x) {
            grid[i][x] = (source[i][x] + source[(i + 1) % grid_size][x] + source[(i + 2) % grid_size][x] +
                          source[(i + 3) % grid_size][x]) >>
                         2;
        }
    }
}

constexpr std::uint8_t get_median(std::uint8_t a, std::uint8_t b, std::uint8_t c) {
    return std::max(std::min(a, b), std::min(std::max(a, b), c));
}

/// Runs backwards from just past the edge, in place, so each median uses the previous result. Row 0 never changes.
void apply_median_filter(CornerGrid& grid) {
    Row previous_row = grid[1];
    for (int i = grid_size; i >= 1; --i) {
        for (int x = 0; x < grid_size; ++x)
            previous_row[x] = get_median(grid[i - 1][x], grid[i % grid_size][x], previous_row[x]);
        if (i < grid_size) grid[i] = previous_row;
    }
}

void transpose_grid(CornerGrid& grid) {
    const CornerGrid source = grid;
    for (int z = 0; z < grid_size; ++z) {
        for (int x = 0; x < grid_size; ++x) grid[z][x] = source[x][z];
    }
}

/// Rows, columns, rows, columns.
void apply_filter_rounds(CornerGrid& grid, void (*filter)(CornerGrid&)) {
    for (int pass = 0; pass < 4; ++pass) {
        transpose_grid(grid);
        filter(grid);
    }
}

CornerGrid generate_noise(RandomStream& random) {
    CornerGrid grid;
    for (int z = grid_size - 1; z >= 0; --z) {
        for (int x = grid_size - 1; x >= 0; --x) grid[z][x] = random.draw_byte();
    }
    return grid;
}

void scale_to_levels(CornerGrid& grid, int gain) {
    for (Row& row : grid) {
        for (std::uint8_t& value : row) value = std::clamp(7 + (((value - 128) * gain) >> 8), min_level, max_level);
    }
}

}  // namespace

Terrain generate_terrain(LandscapeNumber number, RandomStream& random) {
    random.discard_draws(81);
    const int gain = number.get_value() == 0 ? 24 : 14 + random.draw_to_22();
    CornerGrid grid = generate_noise(random);
    apply_filter_rounds(grid, apply_mean_filter);
    scale_to_levels(grid, gain);
    apply_filter_rounds(grid, apply_median_filter);
    return Terrain(grid);
}

}  // namespace leptoscope::sentinel
