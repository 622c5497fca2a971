// The inspector's forms for a game: its clock and pace, and its list of steps with printing, export and import.
#pragma once

#include "web/app/frame_context.hpp"

namespace leptoscope::web::sentinel_view {

/// These two require the results of a play query.
void show_clock_controls(FrameContext& frame);
void show_steps_panel(FrameContext& frame);

void show_route_file_controls(FrameContext& frame);

}  // namespace leptoscope::web::sentinel_view
