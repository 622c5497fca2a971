// The 2D marks over the viewport: rays, locks, names, handles and the map's coordinates.
#pragma once

#include "web/app/frame_context.hpp"
#include "web/viewport/viewport.hpp"

namespace leptoscope::web::sentinel_view {

void draw_annotations(const FrameContext& frame, const Viewport& viewport);

}  // namespace leptoscope::web::sentinel_view
