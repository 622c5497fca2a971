// What the functions of the query table read and write, and the parts of a diagram that they share.
#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "core/scene/sentinel/game/route_analysis.hpp"
#include "core/scene/sentinel/map_cache.hpp"
#include "core/scene/sentinel/overlays.hpp"
#include "core/scene/sentinel/results.hpp"
#include "core/scene/sentinel/threats.hpp"
#include "core/sentinel/secret_codes.hpp"

namespace leptoscope::sentinel {

struct WorldResultCache::Entries {
    MapCache maps;
    Memo<OverlayInput, std::shared_ptr<const Overlay>> overlay;
    Memo<ThreatInput, Result<ThreatAnalysis>> subject_threats;
    Memo<ThreatInput, Result<ThreatAnalysis>> picked_threats;
    Memo<RouteInput, RouteAnalysis> route;
    /// Up to the last step played.
    Memo<RouteInput, Timeline> history;
};

struct QueryContext {
    const Scene& scene;
    WorldResultCache::Entries& cache;
    /// The machine whose secret codes are quoted.
    Platform platform;
    std::vector<Readout> readouts{};
    std::optional<Plot> plot{};
    WorldResults diagram{.world = scene.document.world};

    void add_trace(std::string_view name, const World& world, const Ray& ray, bool is_successful);
    /// The head and foot rays of `check`, which was made in `world`.
    void add_check_traces(const World& world, const VisibilityCheck& check);
    /// Adds the objects of the robot's stack that the displayed world lacks.
    void add_ghosts(const HypotheticalPlacement& placement);
    /// Adds the arc of each standing watcher of `game` that `filter` admits.
    void add_arcs(const Game& game, std::optional<Slot> filter);
    void set_sights_result(const World& world, const Ray& ray);
};

/// The robot that the watcher has locked on to, or would at its next look.
std::optional<Slot> find_watcher_target(const World& world, const WatcherState& watcher);

void add_sight_results(QueryContext& context);
void add_vantage_results(QueryContext& context);
void add_next_move_results(QueryContext& context);
void add_watcher_results(QueryContext& context);
void add_gaze_results(QueryContext& context);
void add_measurement_results(QueryContext& context);
void add_game_results(QueryContext& context);

}  // namespace leptoscope::sentinel
