#include "core/westwood/reach/local_cell_grid.hpp"

namespace leptoscope::westwood {

WalkFilter::WalkFilter(const Gun& gun)
    : tests_cliffs(gun.weapon.projectile.subject_to_cliffs), flags(CellRegionSummary::unknown_ground) {
    if (gun.weapon.projectile.subject_to_walls) flags |= CellRegionSummary::overlay;
    if (gun.is_subject_to_buildings()) flags |= CellRegionSummary::building;
}

LocalCellGrid::LocalCellGrid(const Terrain& terrain, const StructureMap* structures, Area area, Cell hub, bool has_ares)
    : area_(area), cells_(terrain.copy_cells(area)), cell_summaries_(cells_.size()) {
    for (std::size_t index = 0; index < cells_.size(); ++index) {
        const Ground& ground = cells_[index];
        CellRegionSummary& summary = cell_summaries_[index];
        summary.min_level = summary.max_level = static_cast<std::int16_t>(get_walk_level(ground, has_ares));
        if (ground.wall != Wall::none || ground.has_unknown_overlay) summary.flags |= CellRegionSummary::overlay;
        if (ground.presence == Presence::unknown) summary.flags |= CellRegionSummary::unknown_ground;
        if (structures && structures->find_structure(area.get_cell(static_cast<std::int32_t>(index))).structure)
            summary.flags |= CellRegionSummary::building;
    }
    hub_summaries_ = cell_summaries_;
    for (const int step_y : {-1, 1}) {
        for (const int step_x : {-1, 1}) summarize_quadrant(hub, step_x, step_y);
    }
    const auto width = static_cast<std::size_t>(area.width);
    total_summary_ = hub_summaries_.front();
    for (const std::size_t corner : {width - 1, cells_.size() - width, cells_.size() - 1})
        total_summary_.merge(hub_summaries_[corner]);
}

void LocalCellGrid::summarize_quadrant(Cell hub, int step_x, int step_y) {
    const int hub_x = hub.x - area_.origin.x;
    const int hub_y = hub.y - area_.origin.y;
    for (int y = hub_y; y >= 0 && y < area_.height; y += step_y) {
        for (int x = hub_x; x >= 0 && x < area_.width; x += step_x) {
            const int index = y * area_.width + x;
            if (x != hub_x) hub_summaries_[index].merge(hub_summaries_[index - step_x]);
            if (y != hub_y) hub_summaries_[index].merge(hub_summaries_[index - step_y * area_.width]);
        }
    }
}

CellRegionSummary LocalCellGrid::summarize_rectangle(Cell first, Cell last) const {
    const int first_x = std::max(first.x - area_.origin.x, 0);
    const int first_y = std::max(first.y - area_.origin.y, 0);
    const int last_x = std::min(last.x - area_.origin.x, area_.width - 1);
    const int last_y = std::min(last.y - area_.origin.y, area_.height - 1);
    CellRegionSummary summary = cell_summaries_[first_y * area_.width + first_x];
    for (int y = first_y; y <= last_y; ++y) {
        for (int x = first_x; x <= last_x; ++x) summary.merge(cell_summaries_[y * area_.width + x]);
    }
    return summary;
}

std::optional<Verdict> LocalCellGrid::scan_samples(const WalkFilter& filter, const LineSamples& samples,
                                                   std::int32_t attacker_level) const {
    std::int32_t previous_level = std::numeric_limits<std::int32_t>::max();
    Position position = samples.start;
    for (std::int32_t index = 0; index < samples.count; ++index, position = position + samples.stride) {
        const CellRegionSummary& cell = cell_summaries_[area_.get_index(convert_to_cell(position))];
        if ((cell.flags & filter.flags) != 0) return std::nullopt;
        if (is_cliff(cell.min_level, previous_level, attacker_level) && filter.tests_cliffs)
            return cell.flags == 0 ? std::optional(Verdict::cliff) : std::nullopt;
        previous_level = cell.min_level;
    }
    return Verdict::ok;
}

WalkInterval LocalCellGrid::find_walk_interval(const WalkFilter& filter, const LineSamples& first,
                                               const LineSamples& last) const {
    WalkInterval interval;
    CellRegionSummary previous = cell_summaries_[area_.get_index(convert_to_cell(first.start))];
    const std::int32_t attacker_level = previous.min_level;
    // At an overlay or a building a walk may end before the cliff, or the game may forgive the cliff.
    bool has_other_obstacle = false;
    for (std::int32_t index = 0; index < first.count; ++index) {
        // Strides are rounded, so a walk can deviate from those two by a lepton for each step.
        const CellRegionSummary current =
            summarize_rectangle(convert_to_cell(first.get_position(index) + Offset{-index, -index}),
                                convert_to_cell(last.get_position(index) + Offset{index, index}));
        if (filter.may_obstruct(current, previous, attacker_level)) {
            if (interval.is_clear()) interval.first_index = std::max(index - 1, 0);
            interval.last_index = index;
            has_other_obstacle |= current.flags != 0;
            const bool follows_known_ground = (previous.flags & CellRegionSummary::unknown_ground) == 0;
            if (filter.tests_cliffs && follows_known_ground &&
                (current.flags & CellRegionSummary::unknown_ground) == 0 &&
                is_cliff(current.min_level, previous.max_level, attacker_level)) {
                interval.is_blocked = !has_other_obstacle;
                break;
            }
        }
        previous = current;
    }
    return interval;
}

}  // namespace leptoscope::westwood
