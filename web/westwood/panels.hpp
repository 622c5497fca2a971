// The inspector's forms for objects, rules and the grid. Each reads the scene and queues edits.
#pragma once

#include "web/westwood/scene_access.hpp"
#include "web/westwood/select_tool.hpp"

namespace leptoscope::web::westwood_view {

/// Shown only while there is a target.
void show_swap_button(FrameContext& frame);
/// The target's offset from the attacker, which can be stepped by the lepton.
void show_distance_controls(FrameContext& frame);
/// The active object's cell and leptons.
void show_position_controls(FrameContext& frame);

/// The active object's placement, state and type.
void show_object_panel(FrameContext& frame, SelectTool& select_tool);
/// Lists the values in which the selected pair, the rules and the ground differ from the imported files.
void show_overrides_panel(FrameContext& frame);
void show_rules_panel(FrameContext& frame);
void show_terrain_panel(FrameContext& frame);

}  // namespace leptoscope::web::westwood_view
