// The tools that paint terrain: levels, ramps, bridges, walls and water.
#pragma once

#include <cstddef>
#include <optional>

#include "web/viewport/viewport.hpp"
#include "web/westwood/scene_access.hpp"

namespace leptoscope::web::westwood_view {

enum class PaintLayer { levels, ramps, bridges, walls, water };

class PaintTool {
public:
    void handle_input(FrameContext& frame, Viewport& viewport, PaintLayer layer);
    void draw_preview(const FrameContext& frame, const Viewport& viewport, PaintLayer layer) const;
    void show_controls(Ui& ui, PaintLayer layer);

private:
    enum class LevelMode : std::size_t { raise, lower, set };
    enum class BridgeMode : std::size_t { along_x, along_y, remove };
    enum class WallMode : std::size_t { concrete, fence, remove };
    enum class WaterMode : std::size_t { water, land };

    /// A stroke paints one level, and picks on the plane where it began, not on the ground that it is changing.
    struct Stroke {
        ivec2 first_tile;
        ivec2 last_tile;
        float height;
        std::uint8_t level;
    };

    bool is_laying_bridge(PaintLayer layer) const {
        return layer == PaintLayer::bridges && bridge_mode_ != BridgeMode::remove;
    }
    std::optional<vec3> pick_point(const FrameContext& frame, const Viewport& viewport, PaintLayer layer) const;
    westwood::Area compute_brush_area(ivec2 tile, PaintLayer layer) const;
    std::uint8_t compute_stroke_level(int start_level) const;
    void paint_tile(FrameContext& frame, ivec2 tile, PaintLayer layer) const;

    LevelMode level_mode_ = LevelMode::raise;
    BridgeMode bridge_mode_ = BridgeMode::along_x;
    WallMode wall_mode_ = WallMode::concrete;
    WaterMode water_mode_ = WaterMode::water;
    int level_ = 4;
    westwood::Ramp ramp_{1};
    int brush_size_ = 1;
    std::optional<Stroke> stroke_;
};

}  // namespace leptoscope::web::westwood_view
