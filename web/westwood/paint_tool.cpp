#include "web/westwood/paint_tool.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "web/ui/fields.hpp"
#include "web/westwood/terrain_rendering.hpp"

namespace leptoscope::web::westwood_view {
namespace {

/// The highest level that the games' map editors allow.
constexpr int max_level = 14;

const Choices ramp_names{
    "0: flat",
    "1: up to the east",
    "2: up to the south",
    "3: up to the west",
    "4: up to the north",
    "5: SE corner up",
    "6: SW corner up",
    "7: NW corner up",
    "8: NE corner up",
    "9: NW corner down",
    "10: NE corner down",
    "11: SE corner down",
    "12: SW corner down",
    "13: steep to the SE",
    "14: steep to the SW",
    "15: steep to the NW",
    "16: steep to the NE",
    "17: half level",
    "18: half level",
    "19: half level",
    "20: half level",
    "Uncertain",
};

}  // namespace

std::optional<vec3> PaintTool::pick_point(const FrameContext& frame, const Viewport& viewport, PaintLayer layer) const {
    const PointerState& pointer = viewport.pointer;
    if (stroke_ && pointer.position && !pointer.is_cursor) return pointer.ray.intersect_plane(stroke_->height);
    return pick_terrain_point(get_scene(frame).document.terrain, viewport,
                              layer == PaintLayer::bridges ? DeckPicking::include : DeckPicking::ignore);
}

westwood::Area PaintTool::compute_brush_area(ivec2 tile, PaintLayer layer) const {
    const Cell cell = convert_tile_to_cell(tile);
    const int size = is_laying_bridge(layer) ? 1 : brush_size_;
    return {westwood::make_cell(cell.x - size / 2, cell.y - size / 2), size, size};
}

std::uint8_t PaintTool::compute_stroke_level(int start_level) const {
    if (level_mode_ == LevelMode::set) return level_;
    return std::clamp(start_level + (level_mode_ == LevelMode::raise ? 1 : -1), 0, std::max(start_level, max_level));
}

void PaintTool::paint_tile(FrameContext& frame, ivec2 tile, PaintLayer layer) const {
    if (is_laying_bridge(layer)) {
        const bool is_along_x = bridge_mode_ == BridgeMode::along_x;
        const Cell anchor = convert_tile_to_cell(is_along_x ? ivec2{tile.x, stroke_->first_tile.y}
                                                            : ivec2{stroke_->first_tile.x, tile.y});
        if (get_scene(frame).document.terrain.at(anchor).is_known())
            frame.queue_edit(westwood::LayBridge{anchor, is_along_x});
        return;
    }
    westwood::PaintTerrain paint{compute_brush_area(tile, layer)};
    if (layer == PaintLayer::levels) paint.level = stroke_->level;
    if (layer == PaintLayer::ramps) paint.ramp = ramp_;
    if (layer == PaintLayer::bridges) paint.bridge = westwood::Bridge::none;
    if (layer == PaintLayer::walls) {
        using westwood::Wall;
        paint.wall = std::array{Wall::breakable, Wall::unbreakable, Wall::none}[std::to_underlying(wall_mode_)];
    }
    if (layer == PaintLayer::water) {
        paint.land = water_mode_ == WaterMode::water ? westwood::LandType::water : westwood::LandType::clear;
    }
    frame.queue_edit(paint);
}

void PaintTool::handle_input(FrameContext& frame, Viewport& viewport, PaintLayer layer) {
    const PointerState& pointer = viewport.pointer;
    if (!pointer.is_held || pointer.is_pressed) stroke_.reset();
    const std::optional<vec3> point = pick_point(frame, viewport, layer);
    if (!point) return;
    viewport.cursor = "crosshair";
    const ivec2 tile = convert_to_tile(*point);
    if (pointer.is_pressed || (pointer.is_clicked && pointer.is_cursor)) {
        viewport.is_pointer_captured = true;
        stroke_ = {tile, tile, point->z,
                   compute_stroke_level(get_scene(frame).document.terrain.at(convert_tile_to_cell(tile)).level)};
        paint_tile(frame, tile, layer);
    } else if (stroke_ && pointer.is_dragging) {
        // Interpolates the tiles that a fast drag skips.
        const vec2 displacement = tile - stroke_->last_tile;
        const int step_count =
            std::min<int>(std::max(std::abs(displacement.x), std::abs(displacement.y)), Terrain::max_side);
        for (int step = 1; step <= step_count; ++step)
            paint_tile(frame, stroke_->last_tile + ivec2(glm::round(displacement * (1.0F * step / step_count))), layer);
        stroke_->last_tile = tile;
    }
}

void PaintTool::draw_preview(const FrameContext& frame, const Viewport& viewport, PaintLayer layer) const {
    const std::optional<vec3> point = pick_point(frame, viewport, layer);
    if (!point) return;
    const TileRect tiles = convert_to_tile_rect(compute_brush_area(convert_to_tile(*point), layer));
    viewport.draw_tile_outline(tiles.first, frame.ui.get_theme().accent, tiles.last - tiles.first);
}

void PaintTool::show_controls(Ui& ui, PaintLayer layer) {
    if (layer == PaintLayer::levels) {
        show_enum_selector(ui, {"Raise", "Lower", "Set"}, level_mode_);
        if (level_mode_ == LevelMode::set) level_ = show_stepper(ui, "Level", level_, {0, max_level}).value_or(level_);
    } else if (layer == PaintLayer::ramps) {
        const std::optional<std::size_t> selected_index =
            show_dropdown(ui, "Ramp", ramp_names, std::to_underlying(ramp_));
        if (selected_index) ramp_ = static_cast<westwood::Ramp>(*selected_index);
    } else if (layer == PaintLayer::bridges) {
        show_enum_selector(ui, {"Along X", "Along Y", "Erase"}, bridge_mode_);
    } else if (layer == PaintLayer::walls) {
        show_enum_selector(ui, {"Concrete", "Fence", "Erase"}, wall_mode_,
                           {"A warhead with Wall=yes may fire through it.",
                            "Like sandbags and a mod's own walls, it stops the shot whatever the warhead.", ""});
    } else {
        show_enum_selector(ui, {"Flood", "Dry"}, water_mode_);
    }
    if (!is_laying_bridge(layer)) brush_size_ = show_stepper(ui, "Size", brush_size_, {1, 15}, 2).value_or(brush_size_);
}

}  // namespace leptoscope::web::westwood_view
