#pragma once

#include <optional>

#include "web/app/frame_context.hpp"
#include "web/app/sheets.hpp"

namespace leptoscope::web {

/// What the user clicked in the top bar.
struct TopBarEvents {
    std::optional<Engine> engine{};
    /// To open, or to close if it is already open.
    std::optional<Sheet> sheet{};
    bool is_undo_clicked = false;
    bool is_redo_clicked = false;
};

/// The button of `closed_sheet`, which has just closed, takes the keyboard focus back.
TopBarEvents show_top_bar(FrameContext& frame, Rect box, Sheet open_sheet, Sheet closed_sheet);

}  // namespace leptoscope::web
