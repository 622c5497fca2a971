// The imported files: how they are read, in what order, and which are off.
#pragma once

#include <string_view>

#include "web/westwood/scene_access.hpp"

namespace leptoscope::web::westwood_view {

/// For the Files sheet.
void show_files_panel(FrameContext& frame);
/// An inspector section, shown until files have been imported.
void show_import_prompt(FrameContext& frame);

/// The lists of maps and game modes, where the files offer any. The scene must have imported files.
void show_map_and_mode_fields(FrameContext& frame);
/// One check box for each extension of the scene's game.
void show_extension_fields(FrameContext& frame);
void show_slopes_checkbox(FrameContext& frame);

}  // namespace leptoscope::web::westwood_view
