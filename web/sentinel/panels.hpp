// The inspector's forms. Whatever can be dragged or clicked in the viewport can be typed here.
#pragma once

#include "web/app/frame_context.hpp"

namespace leptoscope::web::sentinel_view {

void show_selection_panel(FrameContext& frame);
/// The editing controls of an embed, which has no tools.
void show_embed_panel(FrameContext& frame);
/// Restricts the overlay and the arcs to one watcher.
void show_watcher_panel(FrameContext& frame);
/// The game's own controls for the gaze.
void show_sights_panel(FrameContext& frame);
/// The corners of the picked tile.
void show_tile_panel(FrameContext& frame);
/// The machine whose secret codes are shown.
void show_platform_panel(FrameContext& frame);

}  // namespace leptoscope::web::sentinel_view
