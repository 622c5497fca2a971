#pragma once

#include <optional>

#include "core/scene/results/plot.hpp"
#include "web/ui/ui.hpp"

namespace leptoscope::web {

/// The pointer, while it is over a plot.
struct PlotPointer {
    /// In the units of the x axis, and within its range.
    float x;
    bool is_held;
    bool operator==(const PlotPointer&) const = default;
};

void show_legend_entry(Ui& ui, const Series& series);

/// Shows the title, the legend and the plot, which fills the rest of the region and is at least `min_height` tall.
std::optional<PlotPointer> show_plot(Ui& ui, const Plot& plot, float min_height);

}  // namespace leptoscope::web
