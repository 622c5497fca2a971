// The list of tools, and the dispatch of input to the current one.
#pragma once

#include <span>

#include "web/app/world_view.hpp"
#include "web/westwood/models.hpp"
#include "web/westwood/paint_tool.hpp"
#include "web/westwood/place_tool.hpp"
#include "web/westwood/select_tool.hpp"

namespace leptoscope::web::westwood_view {

class Tools {
public:
    enum Index : std::size_t { select, place, levels, ramps, bridges, walls, water, remove };
    static std::span<const Tool> get_descriptors();

    void handle_input(FrameContext& frame, Viewport& viewport);
    void draw_preview(const FrameContext& frame, Viewport& viewport, const Models& models) const;
    void show_controls(FrameContext& frame);

    SelectTool select_tool;
    PlaceTool place_tool;

private:
    PaintTool paint_tool_;
};

}  // namespace leptoscope::web::westwood_view
