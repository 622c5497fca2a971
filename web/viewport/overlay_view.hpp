// The text that belongs to an overlay: its legend, and the labels on its tiles.
#pragma once

#include "web/viewport/viewport.hpp"

namespace leptoscope::web {

/// Skips tiles that are too small on the screen, or occluded.
void draw_tile_labels(const Viewport& viewport, const Overlay& overlay, const Theme& theme);

/// Draws the overlay's legend and the viewport's legend lines in the bottom left corner of `bounds`, and returns their
/// rectangle. Nothing is drawn if they would cover too much of `bounds`.
Rect draw_legend(const Viewport& viewport, Rect bounds, const Theme& theme);

}  // namespace leptoscope::web
