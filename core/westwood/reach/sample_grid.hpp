// The extent and spacing of a reach map, and its division into blocks within which the probe's ground is constant.
#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <span>

#include "core/westwood/reach/local_cell_grid.hpp"
#include "core/westwood/reach/reach_query.hpp"

namespace leptoscope::westwood {

/// A square of sample points, and the memory that receives their samples.
struct SampleBlock {
    Position first_point;
    std::int32_t spacing;
    std::int32_t side;  ///< In points.
    ReachSample* samples;
    std::int32_t row_stride;

    Position get_point(std::int32_t column, std::int32_t row) const {
        return first_point + Offset{column * spacing, row * spacing};
    }
    Position get_last_point() const { return get_point(side - 1, side - 1); }
    ReachSample& at(std::int32_t column, std::int32_t row) const { return samples[row * row_stride + column]; }

    /// No point of the block is nearer to `position` than this, or farther from it than the next.
    Position get_nearest_point(Position position) const {
        const Position last = get_last_point();
        return {std::clamp(position.x, first_point.x, last.x), std::clamp(position.y, first_point.y, last.y)};
    }
    Position get_farthest_point(Position position) const {
        const Position last = get_last_point();
        return {position.x - first_point.x > last.x - position.x ? first_point.x : last.x,
                position.y - first_point.y > last.y - position.y ? first_point.y : last.y};
    }

    void fill(ReachSample sample) const {
        for (std::int32_t row = 0; row < side; ++row) std::fill_n(&at(0, row), side, sample);
    }
};

class SampleGrid {
public:
    /// The greatest `SampleBlock::side`.
    static constexpr std::int32_t max_block_side = 32;

    /// `guns` are all that will be rasterized on this grid, under one game and set of extensions.
    SampleGrid(const ReachQuery& query, std::span<const Gun> guns, Leptons radius);

    std::size_t get_point_count() const { return map_.samples.size(); }
    /// Requires a gun that needs a line walk, and a map that is not empty.
    const LocalCellGrid& get_cells() const { return *cells_; }

    /// Calls `fill_block` for each block within the radius where the probe is on known ground. Call it only once.
    ReachMap fill_map(const std::function<void(const SampleBlock&)>& fill_block);

private:
    Area compute_walk_area() const;

    const ReachQuery& query_;
    Leptons radius_;
    Position centre_;  ///< The point at which the probe's centre is on the object's.
    ReachMap map_;
    std::optional<LocalCellGrid> cells_;
};

}  // namespace leptoscope::westwood
