// The exported PNG: the first readout's answer, the scene and its legend, without controls or anything under the
// pointer.
#pragma once

#include "web/app/world_view.hpp"

namespace leptoscope::web {

/// Draws over the whole canvas, and returns the 3D part.
RenderList draw_export_image(FrameContext& frame, WorldView& world);

}  // namespace leptoscope::web
