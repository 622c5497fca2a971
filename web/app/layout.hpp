// The rectangles of the shell's regions. None depends on the selection, so the scene never shifts under a drag.
#pragma once

#include "web/ui/ui.hpp"

namespace leptoscope::web {

enum class LayoutMode {
    /// Every part has its own region.
    wide,
    /// A phone in landscape: the inspector has tabs for the plot and the scene's controls.
    landscape,
    /// A phone in portrait: that inspector is a bottom sheet.
    portrait,
};

/// At `full`, the bottom sheet also takes the caption's space.
enum class SheetHeight { collapsed, half, full };

/// The heights that depend on content or on the user.
struct LayoutRequirements {
    float banner_height = 0;
    float toolbar_height = 0;
    float caption_height = 0;
    SheetHeight sheet_height = SheetHeight::collapsed;
};

/// A part that `mode` lacks is empty.
struct Layout {
    LayoutMode mode;
    Rect top_bar{};
    /// Everything below the top bar.
    Rect body{};
    Rect banner{};
    /// What a world's main panel covers.
    Rect main_panel{};
    Rect tools{};
    Rect scene_toolbar{};
    Rect caption{};
    Rect viewport{};
    Rect plot{};
    Rect inspector{};
};

Layout compute_layout(const Ui& ui, const LayoutRequirements& requirements);

}  // namespace leptoscope::web
