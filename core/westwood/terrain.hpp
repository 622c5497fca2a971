// A map's cells, as a value. Copies share their storage in chunks, so undo can keep hundreds of them.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "core/westwood/coordinates.hpp"
#include "core/westwood/ground.hpp"

namespace leptoscope::westwood {

/// The leptons along one axis from `from` up to, but not including, `to`.
struct Extent {
    std::int32_t from = 0;
    std::int32_t to = 0;
    constexpr std::int32_t get_length() const { return to - from; }
};

/// The 256-lepton squares whose centres lie in `count` cells from `first`. Because positions round toward zero, cell 0
/// has two squares, and each negative cell lies one square further out than its number suggests.
constexpr Extent compute_cell_extent(std::int32_t first, std::int32_t count) {
    const auto get_edge = [](std::int32_t cell) { return (cell > 0 ? cell : cell - 1) * leptons_per_cell; };
    return {get_edge(first), get_edge(first + count)};
}

/// A rectangle of cells. The origin has the lowest X and Y, and may be negative.
struct Area {
    Cell origin{};
    std::int32_t width = 0;
    std::int32_t height = 0;

    bool operator==(const Area&) const = default;
    constexpr bool contains(Cell cell) const {
        return cell.x >= origin.x && cell.x < origin.x + width && cell.y >= origin.y && cell.y < origin.y + height;
    }
    constexpr std::int32_t get_cell_count() const { return width * height; }
    constexpr Extent get_x_extent() const { return compute_cell_extent(origin.x, width); }
    constexpr Extent get_y_extent() const { return compute_cell_extent(origin.y, height); }
    /// Cells are counted row by row.
    constexpr Cell get_cell(std::int32_t index) const {
        return make_cell(origin.x + index % width, origin.y + index / width);
    }
    constexpr std::int32_t get_index(Cell cell) const { return (cell.y - origin.y) * width + cell.x - origin.x; }
};

class Terrain {
public:
    static constexpr std::int32_t max_side = 512;
    static constexpr std::int32_t chunk_side = 32;

    Terrain() = default;
    /// The area's sides must be from 0 to `max_side`.
    explicit Terrain(Area area, Ground initial_ground = {});
    /// `cells` has one entry for each cell of the area, row by row.
    Terrain(Area area, std::span<const Ground> cells);

    const Area& get_area() const { return area_; }

    /// Cells outside the area are off the map.
    Ground at(Cell cell) const {
        if (!area_.contains(cell)) return off_map_ground;
        const CellAddress address = get_address(cell);
        return (*chunks_[address.chunk])[address.cell];
    }
    Ground get_ground_under(Position position) const { return at(convert_to_cell(position)); }
    std::int32_t get_height_under(Position position) const {
        return compute_ground_height(get_ground_under(position), position);
    }

    /// Row by row.
    std::vector<Ground> copy_cells(Area subarea) const;

    std::int32_t get_max_level() const;
    /// The smallest area outside which all ground is unknown. It is never empty.
    Area compute_known_area() const;

    /// Does nothing if `cell` is outside the area.
    void set_ground(Cell cell, Ground ground);

    bool operator==(const Terrain& other) const;

    /// A renderer keeps the terrain that it last drew, and rebuilds the chunks that are no longer shared with it.
    std::size_t get_chunk_count() const { return chunks_.size(); }
    Area get_chunk_area(std::size_t chunk) const;
    bool shares_chunk(const Terrain& other, std::size_t chunk) const {
        return area_ == other.area_ && chunks_[chunk] == other.chunks_[chunk];
    }

private:
    using Chunk = std::array<Ground, chunk_side * chunk_side>;
    struct CellAddress {
        std::size_t chunk;
        std::size_t cell;
    };

    static constexpr std::size_t count_chunks(std::int32_t side) { return (side + chunk_side - 1) / chunk_side; }
    CellAddress get_address(Cell cell) const {
        const auto x = static_cast<std::size_t>(cell.x - area_.origin.x);
        const auto y = static_cast<std::size_t>(cell.y - area_.origin.y);
        return {y / chunk_side * count_chunks(area_.width) + x / chunk_side,
                y % chunk_side * chunk_side + x % chunk_side};
    }
    std::uint8_t compute_chunk_max_level(std::size_t chunk) const;

    Area area_{};
    std::vector<std::shared_ptr<Chunk>> chunks_;
    /// Each chunk's maximum level, cached because every frame of a drag calls `get_max_level`.
    std::vector<std::uint8_t> chunk_max_levels_;
};

/// Sets `anchor` and its strip: four cells across the bridge, one more than its three lanes.
void add_bridge(Terrain& terrain, Cell anchor, bool is_along_x);

}  // namespace leptoscope::westwood
