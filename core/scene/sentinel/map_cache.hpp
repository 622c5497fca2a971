// The calculations that cover the whole landscape, each cached by its own inputs.
#pragma once

#include <optional>
#include <vector>

#include "core/scene/sentinel/move_candidates.hpp"
#include "core/sentinel/exposure.hpp"
#include "core/sentinel/gaze_heights.hpp"
#include "core/support/copy_on_write.hpp"
#include "core/support/memo.hpp"

namespace leptoscope::sentinel {

/// A result is valid until the same method is called with other arguments. If `viewer` or `goal` is missing, the error
/// tells the user what to do.
class MapCache {
public:
    const Result<BoulderMap>& get_gaze_heights(const CopyOnWrite<World>& world, std::optional<Slot> viewer);
    const Result<TileSet>& get_visible_tiles(const CopyOnWrite<World>& world, std::optional<Slot> viewer,
                                             int boulder_count);
    const Result<BoulderMap>& get_vantages(const CopyOnWrite<World>& world, std::optional<Tile> goal);
    const Result<std::vector<MoveCandidate>>& get_move_candidates(const CopyOnWrite<World>& world,
                                                                  std::optional<Tile> goal);
    /// The exposure of a robot on each tile to each watcher, in the order of `list_watchers`.
    const std::vector<ExposureMap>& get_exposure_maps(const CopyOnWrite<World>& world, int boulder_count);

private:
    /// No map depends on a facing, so `world` has them all at 0, and a watcher's turn invalidates nothing.
    struct MapInput {
        CopyOnWrite<World> world;
        std::optional<Tile> tile{};
        int boulder_count = 0;

        bool operator==(const MapInput&) const = default;
    };

    const CopyOnWrite<World>& clear_facings(const CopyOnWrite<World>& world);

    Memo<CopyOnWrite<World>, CopyOnWrite<World>> world_without_facings_;
    Memo<MapInput, Result<BoulderMap>> gaze_heights_;
    Memo<MapInput, Result<TileSet>> visible_tiles_;
    Memo<MapInput, Result<BoulderMap>> vantages_;
    Memo<MapInput, Result<std::vector<MoveCandidate>>> move_candidates_;
    Memo<MapInput, std::vector<ExposureMap>> exposure_maps_;
};

}  // namespace leptoscope::sentinel
