// Presents readouts: the answer first, and its calculation collapsed beneath.
#pragma once

#include "web/app/world_view.hpp"

namespace leptoscope::web {

/// The first readout, the world's own panels, then the other readouts.
void show_inspector(FrameContext& frame, WorldView& world);

/// Omits the title. The primary readout also gets the controls that a small layout has no other region for.
void show_readout(FrameContext& frame, WorldView& world, const Readout& readout, bool is_primary);

/// The world's playback controls, and then the plot.
std::optional<PlotPointer> show_plot_panel(FrameContext& frame, WorldView& world);

}  // namespace leptoscope::web
