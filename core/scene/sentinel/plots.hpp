// The plots: a ray or a row of tiles from the side, a histogram, and the watchers and the energy over time.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/scene/results/plot.hpp"
#include "core/scene/sentinel/game/route_analysis.hpp"
#include "core/scene/sentinel/results.hpp"
#include "core/scene/sentinel/threats.hpp"

namespace leptoscope::sentinel {

/// Heights against the step number, so a point's x identifies its sample. `traces` must not be empty.
Plot build_profile_plot(const std::vector<Trace>& traces);

/// Counts `values`, which must lie within `bounds`. The bar of a value is at x = value * `scale`.
Plot build_histogram_plot(std::string title, std::string x_label, std::span<const int> values, Bounds bounds,
                          float scale);

/// The surface along the centre line of the row of `tile`.
Plot build_section_plot(const World& world, Tile tile);

/// How far each watcher that `filter` admits faces away from the robot, against seconds. `analysis` may be null.
Plot build_timeline_plot(const ThreatAnalysis* analysis, const PlaybackResult& playback, std::optional<Slot> filter);

/// The player's energy, steps and locks against seconds.
Plot build_energy_plot(const RouteAnalysis& analysis, Frame playhead, Frame end_frame);

}  // namespace leptoscope::sentinel
