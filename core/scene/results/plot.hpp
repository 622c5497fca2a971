// The plot that belongs to the selection: a gaze's profile, a shot, a turn's timeline.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/scene/results/palette_color.hpp"

namespace leptoscope {

struct PlotPoint {
    float x = 0;
    float y = 0;
    /// Only for a band, which spans from `y` to here.
    float other_y = 0;
};

enum class SeriesStyle { line, dashed, dots, area, band };

struct Series {
    /// Shown in the legend unless empty.
    std::string name{};
    SeriesStyle style = SeriesStyle::line;
    Hue hue = Hue::blue;
    std::vector<PlotPoint> points{};
};

struct PlotAxis {
    std::string label{};
    float low = 0;
    float high = 1;
};

struct Plot {
    std::string title{};
    PlotAxis x{};
    PlotAxis y{};
    /// Drawn in order, and clipped to the axes.
    std::vector<Series> series{};
    /// A playhead that the user can scrub along x.
    std::optional<float> playhead{};
};

}  // namespace leptoscope
