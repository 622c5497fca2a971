// The buttons that select a world's tool, and the card with the current tool's hint and options.
#pragma once

#include "web/app/layout.hpp"
#include "web/app/world_view.hpp"

namespace leptoscope::web {

/// Sets `FrameContext::tool_index`.
void show_tool_rail(FrameContext& frame, const WorldView& world, const Layout& layout);
void show_tool_card(FrameContext& frame, WorldView& world, Rect viewport_box);

}  // namespace leptoscope::web
