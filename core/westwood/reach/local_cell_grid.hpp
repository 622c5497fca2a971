// The cells round one object, indexed for the many walks of a reach map.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/westwood/line_walk.hpp"

namespace leptoscope::westwood {

/// Everything that a walk could meet within a rectangle of cells.
struct CellRegionSummary {
    enum Flag : std::uint16_t { overlay = 1, building = 2, unknown_ground = 4 };

    std::int16_t min_level = 0;
    std::int16_t max_level = 0;
    std::uint16_t flags = 0;

    constexpr void merge(const CellRegionSummary& other) {
        min_level = std::min(min_level, other.min_level);
        max_level = std::max(max_level, other.max_level);
        flags |= other.flags;
    }
};

/// The walks between one point and all the points of a small square stay close together, so one pass finds the samples
/// at which any of them could be obstructed.
struct WalkInterval {
    std::int32_t first_index = 0;
    std::int32_t last_index = -1;  ///< Included.
    bool is_blocked = false;       ///< Every walk ends at a cliff.

    constexpr bool is_clear() const { return last_index < first_index; }
};

/// The tests that one gun's first walk makes.
struct WalkFilter {
    bool tests_cliffs;
    std::uint16_t flags;

    explicit WalkFilter(const Gun& gun);

    /// Whether a step from a cell of `previous` to a cell of `current` could be obstructed, or could be uncertain.
    constexpr bool may_obstruct(const CellRegionSummary& current, const CellRegionSummary& previous,
                                std::int32_t attacker_level) const {
        return (current.flags & flags) != 0 ||
               (tests_cliffs && is_cliff(current.max_level, previous.min_level, attacker_level));
    }
};

/// One flat array, which is faster to walk than the terrain's chunks.
class LocalCellGrid {
public:
    /// `area` must contain `hub`, the cell in which the nominal walks start or end. `structures` may be null if no gun
    /// tests or can break buildings.
    LocalCellGrid(const Terrain& terrain, const StructureMap* structures, Area area, Cell hub, bool has_ares);

    const Ground& at(Cell cell) const { return cells_[area_.get_index(cell)]; }
    /// Of the rectangle between `cell` and the hub, which holds every sample of a walk between the two.
    const CellRegionSummary& get_summary_to_hub(Cell cell) const { return hub_summaries_[area_.get_index(cell)]; }
    const CellRegionSummary& get_total_summary() const { return total_summary_; }
    /// The level of `cell`, as the cliff test counts it.
    std::int32_t get_level(Cell cell) const { return cell_summaries_[area_.get_index(cell)].min_level; }

    /// The result of a first walk that meets nothing but a cliff. Empty if it needs a `LineWalker`.
    std::optional<Verdict> scan_samples(const WalkFilter& filter, const LineSamples& samples,
                                        std::int32_t attacker_level) const;
    /// `first` and `last` are the walks for the north-west and the south-east point of a square within one cell.
    WalkInterval find_walk_interval(const WalkFilter& filter, const LineSamples& first, const LineSamples& last) const;

private:
    /// The rectangle may overhang the area, but must intersect it.
    CellRegionSummary summarize_rectangle(Cell first, Cell last) const;
    void summarize_quadrant(Cell hub, int step_x, int step_y);

    Area area_;
    std::vector<Ground> cells_;
    std::vector<CellRegionSummary> cell_summaries_;
    std::vector<CellRegionSummary> hub_summaries_;
    CellRegionSummary total_summary_;
};

}  // namespace leptoscope::westwood
