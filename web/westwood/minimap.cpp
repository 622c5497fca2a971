#include "web/westwood/minimap.hpp"

#include <glm/mat2x2.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <array>

#include "core/westwood/files/map.hpp"
#include "web/westwood/map_colors.hpp"

namespace leptoscope::web::westwood_view {
namespace {

/// Maps the ground, in tiles, to the pixels of the minimap, with the viewport's own orientation.
struct MinimapLayout {
    Rect box;
    glm::mat2 axes;
    vec2 origin;

    vec2 project(vec2 point) const { return origin + axes * point; }
    vec2 unproject(vec2 pixel) const { return glm::inverse(axes) * (pixel - origin); }
};

std::optional<MinimapLayout> compute_minimap_layout(const FrameContext& frame, const Projection& projection) {
    constexpr float margin = 10;
    constexpr float max_side = 190;
    constexpr float min_side = 64;
    const westwood::Map* map = get_scene(frame).imported.get_map();
    const Rect screen = projection.get_screen();
    const float side = std::min({max_side, screen.width() * 0.26F, screen.height() * 0.32F});
    if (!map || frame.is_embedded || side < min_side) return std::nullopt;

    const vec2 screen_origin = *projection.project_point({});
    glm::mat2 axes{*projection.project_point({256, 0, 0}) - screen_origin,
                   *projection.project_point({0, 256, 0}) - screen_origin};
    const auto [width, height] = map->size.value;
    Rect bounds{vec2{INFINITY}, vec2{-INFINITY}};
    for (const vec2 corner :
         {vec2{1, width + 1}, vec2{width + 1, 1}, vec2{width + height, height}, vec2{height, width + height}}) {
        bounds = {glm::min(bounds.min, axes * corner), glm::max(bounds.max, axes * corner)};
    }
    const float scale = side / std::max({bounds.width(), bounds.height(), 1.0F});
    const vec2 size = glm::round(bounds.size() * scale);
    const Rect box = Rect::from_size({screen.max.x - margin - size.x, screen.min.y + margin}, size);
    return MinimapLayout{box, axes * scale, box.min - bounds.min * scale};
}

}  // namespace

bool Minimap::handle_input(FrameContext& frame, Viewport& viewport) {
    const PointerState& pointer = viewport.pointer;
    const std::optional<MinimapLayout> layout = compute_minimap_layout(frame, viewport.get_projection());
    if (!layout || !pointer.position || pointer.is_cursor) return is_dragging_ = false;
    const bool is_inside = layout->box.contains(*pointer.position);
    if (pointer.is_pressed) is_dragging_ = is_inside;
    if (pointer.is_held && !is_dragging_) return false;
    if (!pointer.is_held) {
        is_dragging_ = false;
        if (!is_inside) return false;
    }
    viewport.cursor = "pointer";
    if (is_dragging_) {
        viewport.is_pointer_captured = true;
        const vec2 pixel = glm::clamp(*pointer.position, layout->box.min, layout->box.max);
        move_camera_to(frame, convert_tile_to_cell(convert_to_tile(layout->unproject(pixel))), 48);
    }
    return true;
}

void Minimap::update_bitmap(const Scene& scene, const Theme& theme) {
    const Terrain& terrain = scene.document.terrain;
    const westwood::Area area = terrain.get_area();
    GroundKey key{terrain, scene.imported.catalog, &theme};
    const bool has_ground_changed = key != ground_key_;
    if (!has_ground_changed && objects_ == scene.document.objects) return;
    ground_key_ = std::move(key);
    objects_ = scene.document.objects;

    if (has_ground_changed) {
        const GroundPalette palette(theme, scene.imported.get_map(), scene.document.game);
        ground_pixels_.resize(area.get_cell_count());
        for (std::int32_t index = 0; index < area.get_cell_count(); ++index) {
            const Cell cell = area.get_cell(index);
            const westwood::Ground ground = terrain.at(cell);
            const bool is_cliff =
                std::abs(ground.level - terrain.at(westwood::make_cell(cell.x + 1, cell.y + 1)).level) > 2;
            const Color color = ground.is_known() ? palette.compute_color(cell, ground) : theme.panel;
            ground_pixels_[index] =
                is_cliff && ground.is_known() ? mix_colors(color, make_rgb(0x4A4034), 0.45F) : color;
        }
    }

    Bitmap bitmap{area.width, area.height, ground_pixels_};
    for (const CopyOnWrite<Object>& object : objects_.get_all()) {
        const Color color = get_house_color(scene.document, object->house, theme);
        const Cell origin = convert_to_cell(object->placement.get_position());
        const westwood::Foundation foundation = object->placement.foundation.value_or(westwood::Foundation{});
        // One cell more each way, so that a single unit survives the downscaling.
        const westwood::Area footprint{origin, std::min<int>(foundation.width, 8) + 1,
                                       std::min<int>(foundation.height, 8) + 1};
        for (std::int32_t index = 0; index < footprint.get_cell_count(); ++index) {
            const Cell cell = footprint.get_cell(index);
            if (area.contains(cell)) bitmap.pixels[area.get_index(cell)] = color;
        }
    }
    bitmap_ = std::make_shared<const Bitmap>(std::move(bitmap));
}

bool Minimap::draw(const FrameContext& frame, const Viewport& viewport) {
    const Projection& projection = viewport.get_projection();
    const std::optional<MinimapLayout> layout = compute_minimap_layout(frame, projection);
    if (!layout) {
        *this = {};
        return false;
    }
    const Scene& scene = get_scene(frame);
    const Theme& theme = frame.ui.get_theme();
    // A drag changes the scene in every frame, so the bitmap is rebuilt once it ends.
    if (!bitmap_ || !viewport.pointer.is_dragging) update_bitmap(scene, theme);

    const Rect card = layout->box.inset(vec2{-3});
    fill_rect(card, theme.panel, 4);
    draw_rect(card, theme.border, 4);
    viewport.occupied_rects.push_back(card);

    const ClipScope clip(layout->box);
    const westwood::Area area = ground_key_.terrain.get_area();
    const Rect tiles = Rect::from_size(vec2{area.origin.x, area.origin.y}, vec2{area.width, area.height});
    draw_bitmap(bitmap_, {layout->project(tiles.min), layout->project(tiles.at({1, 0})), layout->project(tiles.max),
                          layout->project(tiles.at({0, 1}))});

    const float camera_height = get_camera_target(scene.view.settings.camera).z;
    const auto project_corner = [&](vec2 pixel) {
        const Ray ray = projection.cast_ray(pixel);
        return layout->project(ray.intersect_plane(camera_height).value_or(ray.origin));
    };
    const Rect visible{project_corner(projection.get_screen().min), project_corner(projection.get_screen().max)};
    draw_rect(visible.inset(vec2{-1}), theme.panel, 0);
    draw_rect(visible, theme.text, 0);
    return true;
}

}  // namespace leptoscope::web::westwood_view
