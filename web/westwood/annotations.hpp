// The lines and labels over the 3D scene: the selection, the query's diagram, and a map's waypoints.
#pragma once

#include "web/viewport/viewport.hpp"
#include "web/westwood/scene_access.hpp"

namespace leptoscope::web::westwood_view {

/// `highlighted_cell` is outlined and labelled.
void draw_annotations(const FrameContext& frame, Viewport& viewport, std::optional<Cell> highlighted_cell);

/// Shows the directions of the axes in a disc at `center`, in pixels.
void draw_axes(const Projection& projection, vec2 center, const Theme& theme);

}  // namespace leptoscope::web::westwood_view
