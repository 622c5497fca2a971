// The overlay that each query kind draws on the flat tiles.
#pragma once

#include <memory>
#include <optional>

#include "core/scene/results/overlay.hpp"
#include "core/scene/sentinel/map_cache.hpp"
#include "core/scene/sentinel/scene.hpp"

namespace leptoscope::sentinel {

/// All that an overlay depends on.
struct OverlayInput {
    QueryKind kind;
    CopyOnWrite<World> world;
    std::optional<LandscapeNumber> landscape{};
    /// For the watchers' overlays, the robot that is imagined on each tile.
    std::optional<Slot> viewer{};
    int boulder_count = 0;
    std::optional<Tile> goal{};
    std::optional<Slot> watcher_filter{};
    /// From which times are counted.
    Frame start_frame{};

    bool operator==(const OverlayInput&) const = default;
};

std::shared_ptr<const Overlay> build_boulder_overlay(const OverlayInput& input, MapCache& maps);
std::shared_ptr<const Overlay> build_eye_height_overlay(const OverlayInput& input, MapCache& maps);
std::shared_ptr<const Overlay> build_visibility_overlay(const OverlayInput& input, MapCache& maps);
std::shared_ptr<const Overlay> build_vantage_overlay(const OverlayInput& input, MapCache& maps);
std::shared_ptr<const Overlay> build_next_move_overlay(const OverlayInput& input, MapCache& maps);
std::shared_ptr<const Overlay> build_exposure_overlay(const OverlayInput& input, MapCache& maps);
std::shared_ptr<const Overlay> build_arrival_overlay(const OverlayInput& input, MapCache& maps);

/// Shared by overlays and plots.
Hue get_exposure_hue(ExposureResult exposure);

}  // namespace leptoscope::sentinel
