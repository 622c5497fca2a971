#include "web/sentinel/sculpt_tool.hpp"

#include <algorithm>

#include "web/ui/buttons.hpp"

namespace leptoscope::web::sentinel_view {

void SculptTool::handle_input(FrameContext& frame, Viewport& viewport) {
    const PointerState& pointer = viewport.pointer;
    const std::optional<SculptDragState> target = find_target(frame.get_scene<Scene>(), pointer);
    if (pointer.is_pressed && target) {
        viewport.is_pointer_captured = true;
        drag_ = target;
    }
    if (pointer.is_dragging && drag_ && pointer.position) {
        const float level_pixels =
            std::max(viewport.get_projection().compute_tile_size({drag_->position, drag_->level}) * 0.8F, 12.0F);
        const int level =
            drag_->level + static_cast<int>(std::round((drag_->pixel.y - pointer.position->y) / level_pixels));
        set_level(frame, *drag_, std::clamp(level, sentinel::min_level, sentinel::max_level));
    }
    const int level_change = pointer.is_clicked ? (is_lowering_ ? -1 : 1) : viewport.keys.lift;
    if (level_change != 0 && target) set_level(frame, *target, target->level + level_change);
    if (!pointer.is_held) drag_.reset();
}

void SculptTool::draw_preview(const Scene& scene, const Viewport& viewport, const Theme& theme) const {
    const std::optional<SculptDragState> drag = drag_ ? drag_ : find_target(scene, viewport.pointer);
    if (!drag) return;
    if (is_tile_mode_) return viewport.draw_tile_outline(drag->position, theme.accent);
    const int level = scene.get_world().get_terrain().get_level({drag->position.x, drag->position.y});
    const vec3 corner{drag->position, level};
    viewport.add_label(corner + vec3{0, 0, 6 / viewport.get_projection().compute_tile_size(corner)},
                       format_text("{}", level), theme.accent);
    viewport.draw_handle(corner, theme.accent);
}

void SculptTool::show_controls(FrameContext& frame) {
    Ui& ui = frame.ui;
    if (const auto index = show_segmented_control(ui, {"Corner", "Tile"}, is_tile_mode_)) is_tile_mode_ = *index == 1;
    if (const auto index = show_segmented_control(ui, {"Raise", "Lower"}, is_lowering_)) is_lowering_ = *index == 1;
}

std::optional<SculptTool::SculptDragState> SculptTool::find_target(const Scene& scene,
                                                                   const PointerState& pointer) const {
    if (!pointer.ground || !pointer.position) return std::nullopt;
    const vec2 point = *pointer.ground;
    const ivec2 position = is_tile_mode_ || pointer.is_cursor ? glm::floor(point) : glm::round(point);
    const sentinel::Terrain& terrain = scene.get_world().get_terrain();
    if (!is_tile_mode_)
        return SculptDragState{position, terrain.get_level({position.x, position.y}), *pointer.position};
    // A sloping tile is first made flat, at its highest or its lowest corner.
    const Tile tile = convert_to_tile(point);
    const sentinel::TileCorners corners = terrain.get_corners(tile);
    const int level_offset = terrain.is_flat(tile) ? 0 : 1;
    return SculptDragState{
        position, is_lowering_ ? corners.get_min_level() + level_offset : corners.get_max_level() - level_offset,
        *pointer.position};
}

void SculptTool::set_level(FrameContext& frame, const SculptDragState& drag, int level) const {
    if (is_tile_mode_) return frame.queue_edit(sentinel::SetTileLevel{{drag.position.x, drag.position.y}, level});
    frame.queue_edit(sentinel::SetCornerLevel{{drag.position.x, drag.position.y}, level});
}

}  // namespace leptoscope::web::sentinel_view
