// The choices that apply to the whole scene: the game, the query, the overlay and the camera mode.
#pragma once

#include "web/westwood/scene_access.hpp"

namespace leptoscope::web::westwood_view {

void show_game_control(FrameContext& frame);
void show_query_kind_control(FrameContext& frame);
/// What the range query paints on the ground, with the foundation or the altitude that it aims at.
void show_overlay_controls(FrameContext& frame);
void show_camera_mode_control(FrameContext& frame);

}  // namespace leptoscope::web::westwood_view
