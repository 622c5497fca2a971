// The tool that raises and lowers corners, one at a time or a tile's four together.
#pragma once

#include <optional>

#include "web/app/frame_context.hpp"
#include "web/sentinel/coordinate_conversion.hpp"
#include "web/viewport/viewport.hpp"

namespace leptoscope::web::sentinel_view {

class SculptTool {
public:
    void handle_input(FrameContext& frame, Viewport& viewport);
    void draw_preview(const Scene& scene, const Viewport& viewport, const Theme& theme) const;
    void show_controls(FrameContext& frame);

private:
    /// `position` is a corner, or the tile that has it at its front left.
    struct SculptDragState {
        ivec2 position;
        int level;
        vec2 pixel;
    };

    std::optional<SculptDragState> find_target(const Scene& scene, const PointerState& pointer) const;
    void set_level(FrameContext& frame, const SculptDragState& drag, int level) const;

    bool is_tile_mode_ = false;
    bool is_lowering_ = false;
    std::optional<SculptDragState> drag_;
};

}  // namespace leptoscope::web::sentinel_view
