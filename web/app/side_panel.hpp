// The panel beside or below the viewport: the inspector, its tabs on a small screen, or the sheet that replaces it.
#pragma once

#include <optional>

#include "web/app/files_sheet.hpp"
#include "web/app/layout.hpp"
#include "web/app/share_sheet.hpp"
#include "web/app/sheets.hpp"

namespace leptoscope::web {

class SidePanel {
public:
    /// Shows the inspector. Returns the pointer on its plot, if it has one.
    std::optional<PlotPointer> show_inspector_tabs(FrameContext& frame, WorldView& world, const Layout& layout);
    /// Returns false if the user closed the sheet.
    bool show_sheet(FrameContext& frame, WorldView& world, Rect box, Sheet sheet, bool is_new);

    SheetHeight get_sheet_height() const;
    /// Returns to the first readout, for a new scene.
    void reset();
    void copy_link(const FrameContext& frame) { share_sheet_.copy_link(frame); }

private:
    enum class Tab { answers, plot, scene };

    void show_tab_bar(Ui& ui, Rect box, bool can_expand);

    Tab tab_ = Tab::answers;
    bool is_expanded_ = false;
    bool needs_scroll_to_top_ = false;
    FilesSheet files_sheet_;
    ShareSheet share_sheet_;
};

}  // namespace leptoscope::web
