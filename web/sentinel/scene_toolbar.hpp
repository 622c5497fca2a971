// The controls above the viewport: the landscape, the camera mode and the query.
#pragma once

#include "web/app/frame_context.hpp"

namespace leptoscope::web::sentinel_view {

void show_landscape_controls(FrameContext& frame);
void show_camera_mode_control(FrameContext& frame);
void show_category_control(FrameContext& frame);
/// The query kinds of the current category, and their settings.
void show_query_settings(FrameContext& frame);

}  // namespace leptoscope::web::sentinel_view
