#include "core/scene/sentinel/plots.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/scene/sentinel/formatting.hpp"
#include "core/scene/sentinel/overlays.hpp"

namespace leptoscope::sentinel {
namespace {

float convert_to_plot_units(Height height) { return static_cast<float>(height.to_levels()); }
float convert_to_plot_units(Frame frame) { return static_cast<float>(frame.to_seconds()); }

/// Each sample's surface is drawn one step wide, since the march tests nothing between samples.
void add_ground(Plot& plot, const Trace& trace) {
    Series ground{"Surface", SeriesStyle::area, Hue::grey};
    Series band{"Tolerance", SeriesStyle::band, Hue::green};
    float step = 0;
    for (const Sample& sample : trace.samples) {
        if (!sample.position.get_tile().is_on_map()) break;
        ++step;
        const Surface& surface = sample.surface;
        const Height hittable = surface.rim ? Height{} : surface.tolerance;
        const float half_width = surface.material == Material::slope ? 0 : 0.5F;
        for (const float x : {step - half_width, step + half_width}) {
            const PlotPoint point{x, convert_to_plot_units(surface.height)};
            const bool is_duplicate =
                !ground.points.empty() && ground.points.back().x == x && ground.points.back().y == point.y;
            if (!is_duplicate) ground.points.push_back(point);
            band.points.push_back(
                {x, convert_to_plot_units(surface.height), convert_to_plot_units(surface.height - hittable)});
        }
        plot.y.low = std::min(plot.y.low, convert_to_plot_units(surface.height) - 1);
        plot.y.high = std::max(plot.y.high, convert_to_plot_units(surface.height) + 0.5F);
    }
    plot.series.push_back(std::move(ground));
    plot.series.push_back(std::move(band));
}

void add_ray(Plot& plot, const Trace& trace) {
    Series line{
        std::string(trace.name), SeriesStyle::line, trace.hue, {{0, convert_to_plot_units(trace.eye.get_height())}}};
    for (const Sample& sample : trace.samples) {
        line.points.push_back(
            {static_cast<float>(line.points.size()), static_cast<float>(sample.position.y.to_tiles())});
    }
    const PlotPoint end = line.points.back();
    plot.y.high = std::max({plot.y.high, line.points.front().y + 0.5F, end.y + 0.5F});
    plot.y.low = std::min(plot.y.low, end.y - 0.5F);
    // Only a short ray's samples are far enough apart to draw separately.
    Series dots{"", SeriesStyle::dots, trace.hue, trace.samples.size() <= 80 ? line.points : std::vector{end}};
    plot.series.push_back(std::move(line));
    plot.series.push_back(std::move(dots));
}

/// In degrees. The arc extends one unit further anticlockwise than clockwise, hence the half.
float compute_angle_offset(Facing facing, Angle yaw) {
    const int units = static_cast<std::int8_t>(Facing::from_yaw(yaw).raw - facing.raw);
    return std::abs(static_cast<float>(units) + 0.5F) * 360 / 256;
}

/// Extends the last value to `frame`, unless that would repeat a point. `series` must not be empty.
void extend_series(Series& series, Frame frame) {
    const float x = convert_to_plot_units(frame);
    if (x > series.points.back().x) series.points.push_back({x, series.points.back().y});
}

void add_step_point(Series& series, Frame frame, float value) {
    if (value == series.points.back().y) return;
    extend_series(series, frame);
    series.points.push_back({convert_to_plot_units(frame), value});
}

Series build_turn_series(const ThreatAnalysis& analysis, const Threat& threat) {
    const Angle yaw = threat.check.bearing.angle;
    Series series{.hue = get_exposure_hue(get_exposure_result(threat.check)),
                  .points = {{0, compute_angle_offset(analysis.get_world()[threat.watcher].facing, yaw)}}};
    for (const GameEvent& event : analysis.timeline.events) {
        if (event.kind != EventKind::turn || event.slot != threat.watcher) continue;
        add_step_point(series, event.frame, compute_angle_offset(event.object.facing, yaw));
    }
    extend_series(series, analysis.timeline.end.get_state().frame);
    return series;
}

/// Only the first series of a name gets an entry in the legend.
void add_legend_series(Plot& plot, Series series, const std::string& name) {
    if (std::ranges::find(plot.series, name, &Series::name) == plot.series.end()) series.name = name;
    plot.series.push_back(std::move(series));
}

}  // namespace

Plot build_profile_plot(const std::vector<Trace>& traces) {
    const Trace& longest = find_longest_trace(traces);
    const float eye = convert_to_plot_units(longest.eye.get_height());
    Plot plot{.title = "Height along the gaze",
              .x = {"Step", 0, static_cast<float>(longest.samples.size()) + 1},
              .y = {"", eye, eye}};
    add_ground(plot, longest);
    for (const Trace& trace : traces) add_ray(plot, trace);
    return plot;
}

Plot build_histogram_plot(std::string title, std::string x_label, std::span<const int> values, Bounds bounds,
                          float scale) {
    std::vector<float> counts(bounds.high - bounds.low + 1);
    for (const int value : values) ++counts[value - bounds.low];
    Series bars{"", SeriesStyle::area, Hue::blue};
    for (auto center = static_cast<float>(bounds.low); const float count : counts) {
        const float left = (center - 0.4F) * scale;
        const float right = (center++ + 0.4F) * scale;
        bars.points.insert(bars.points.end(), {{left, 0}, {left, count}, {right, count}, {right, 0}});
    }
    return {std::move(title),
            {std::move(x_label), bars.points.front().x - 0.2F * scale, bars.points.back().x + 0.2F * scale},
            {"", 0, std::ranges::max(counts) + 1},
            {bars}};
}

Plot build_section_plot(const World& world, Tile tile) {
    Series ground{"Surface", SeriesStyle::area, Hue::grey};
    float max_height = max_level;
    for (int x = 0; x < tiles_per_side; ++x) {
        for (int offset = 8; offset < 256; offset += 16) {
            const float height = convert_to_plot_units(get_surface(world, {x, tile.z}, {.x = offset}).height);
            ground.points.push_back({static_cast<float>(x) + static_cast<float>(offset) / 256, height});
            max_height = std::max(max_height, height);
        }
    }
    const PlotPoint marker{static_cast<float>(tile.x) + 0.5F, convert_to_plot_units(get_surface(world, tile).height)};
    return {format_text("Height along row {}, as the march treats it", tile.z),
            {"x", 0, tiles_per_side},
            {"", 0, max_height},
            {ground, {format_tile(tile), SeriesStyle::dots, Hue::blue, {marker}}}};
}

Plot build_timeline_plot(const ThreatAnalysis* analysis, const PlaybackResult& playback, std::optional<Slot> filter) {
    Plot plot{.title = "The watchers' turns",
              .x = {"Seconds", 0, convert_to_plot_units(playback.end_frame)},
              .y = {"", 0, 180},
              .playhead = convert_to_plot_units(playback.frame)};
    if (analysis == nullptr) return plot;

    plot.title = format_text("Degrees that each watcher faces away from {}",
                             format_tile(analysis->get_world()[analysis->robot].tile));
    constexpr float half_arc = watcher_arc * 180.0F / 256;
    plot.series.push_back({"In the arc", SeriesStyle::band, Hue::grey, {{0, 0, half_arc}, {plot.x.high, 0, half_arc}}});
    for (const Threat& threat : analysis->threats) {
        if (threat.watcher != filter.value_or(threat.watcher)) continue;
        add_legend_series(plot, build_turn_series(*analysis, threat),
                          capitalize_text(std::string(format_exposure(get_exposure_result(threat.check)))));
    }
    for (const GameEvent& event : analysis->timeline.events) {
        const bool is_drain = event.kind == EventKind::drain;
        if (event.slot != analysis->robot || (!is_drain && event.kind != EventKind::lock)) continue;
        const PlotPoint point{convert_to_plot_units(event.frame), half_arc};
        add_legend_series(plot, {"", SeriesStyle::dots, is_drain ? Hue::orange : Hue::purple, {point}},
                          is_drain ? "Drain" : "Lock");
    }
    if (const Game& end = analysis->timeline.end; !end.is_playing()) {
        const float x = convert_to_plot_units(end.get_state().frame);
        plot.series.push_back({"The game ends", SeriesStyle::dashed, Hue::grey, {{x, 0}, {x, plot.y.high}}});
    }
    return plot;
}

Plot build_energy_plot(const RouteAnalysis& analysis, Frame playhead, Frame end_frame) {
    Series energy{"", SeriesStyle::line, Hue::blue, {{0, initial_energy}}};
    float max_energy = initial_energy;
    for (const auto [frame, value] : analysis.energy_samples) {
        add_step_point(energy, frame, static_cast<float>(value));
        max_energy = std::max(max_energy, static_cast<float>(value));
    }
    extend_series(energy, analysis.end_frame.value_or(end_frame));

    Plot plot{.title = "The player's energy",
              .x = {"Seconds", 0, convert_to_plot_units(end_frame)},
              .y = {"", 0, max_energy + 1},
              .series = {std::move(energy)},
              .playhead = convert_to_plot_units(playhead)};
    for (const GameEvent& event : analysis.events) {
        const bool is_lock = event.kind == EventKind::lock && event.is_player;
        if (event.frame > end_frame || (!is_lock && event.kind != EventKind::drain)) continue;
        const PlotPoint point{convert_to_plot_units(event.frame), static_cast<float>(event.energy)};
        add_legend_series(plot, {"", SeriesStyle::dots, is_lock ? Hue::purple : Hue::orange, {point}},
                          is_lock ? "Lock" : "Drain");
    }
    return plot;
}

}  // namespace leptoscope::sentinel
