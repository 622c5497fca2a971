// What the top bar's buttons open. A sheet replaces the inspector, so the viewport stays usable; only the gallery of
// examples covers both.
#pragma once

#include "web/app/world_view.hpp"

namespace leptoscope::web {

/// `menu` is Files and Help together, where the top bar has no space for both.
enum class Sheet { none, examples, share, files, help, menu };

void show_help_sheet(FrameContext& frame, const WorldView& world);

}  // namespace leptoscope::web
