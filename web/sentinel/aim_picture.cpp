#include "web/sentinel/aim_picture.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

#include "web/sentinel/first_person.hpp"
#include "web/sentinel/models.hpp"
#include "web/viewport/inset_view.hpp"

namespace leptoscope::web::sentinel_view {
namespace {

using sentinel::AimPicture;

constexpr vec2 svg_size{240, 160};
/// SVG coordinates are integers, in this fraction of a pixel.
constexpr float svg_units_per_pixel = 4;

const Object& get_player(const AimPicture& picture) { return (*picture.world)[*picture.world->get_player_slot()]; }

Projection compute_picture_projection(const AimPicture& picture, Rect box) {
    return compute_eye_projection(get_player(picture), {picture.sights.facing, picture.sights.tilt}, box);
}

/// Empty if the aim misses, or a corner of its tile is behind the eye.
std::vector<vec2> project_target_outline(const AimPicture& picture, const Projection& projection) {
    if (!picture.tile) return {};
    const vec3 center{get_tile_center(*picture.tile), picture.world->get_terrain().get_tile_level(*picture.tile)};
    std::vector<vec2> corners;
    for (const vec2 offset : {vec2{-1, -1}, vec2{-1, 1}, vec2{1, 1}, vec2{1, -1}}) {
        const std::optional<vec2> corner = projection.project_point(center + vec3{offset / 2.0F, 0});
        if (!corner) return {};
        corners.push_back(*corner);
    }
    return corners;
}

std::string format_svg_points(std::span<const vec2> points) {
    std::string text;
    for (const vec2 point : points) {
        const ivec2 rounded = glm::round(point * svg_units_per_pixel);
        text += format_text("{},{} ", rounded.x, rounded.y);
    }
    return text;
}

/// Collects flat-shaded triangles for the painter's algorithm. On a height field, tiles can be drawn by distance, each
/// followed by what stands on it.
class SvgPainter {
public:
    explicit SvgPainter(const Projection& projection) : projection_(projection) {}

    void add_mesh(const Mesh& mesh, const Pose& pose, bool is_object) {
        const vec3 right{pose.forward.y, -pose.forward.x, 0};
        for (std::size_t first = 0; first + 2 < mesh.vertices.size(); first += 3) {
            std::array<vec3, 3> corners;
            for (std::size_t index = 0; index < 3; ++index) {
                const vec3 local = mesh.vertices[first + index].position;
                corners[index] = pose.position + right * local.x + vec3{pose.forward * local.y, local.z};
            }
            const Color color = mesh.vertices[first].color;
            const vec3 tint =
                color.alpha == 0 ? vec3{pose.tint.red, pose.tint.green, pose.tint.blue} / 255.0F : vec3{1};
            add_triangle(corners, vec3{color.red, color.green, color.blue} * tint, is_object);
        }
    }

    std::string format_polygons() const {
        std::string text;
        for (const auto& entry : polygons_) text += entry.second;
        return text;
    }

private:
    void add_triangle(const std::array<vec3, 3>& corners, vec3 color, bool is_object) {
        std::array<vec2, 3> points;
        for (std::size_t index = 0; index < 3; ++index) {
            const std::optional<vec2> point = projection_.project_point(corners[index]);
            if (!point) return;
            points[index] = *point;
        }
        const Rect bounds{glm::min(glm::min(points[0], points[1]), points[2]),
                          glm::max(glm::max(points[0], points[1]), points[2])};
        const vec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
        if (!bounds.overlaps(projection_.get_screen()) || glm::length(normal) == 0) return;

        const float light = 0.55F + 0.45F * std::abs(glm::dot(glm::normalize(normal), vec3{0.36F, 0.26F, 0.9F}));
        const glm::ivec3 shade = glm::min(color * light, 255.0F);
        const vec3 eye = projection_.get_viewer();
        const vec3 center = (corners[0] + corners[1] + corners[2]) / 3.0F;
        const vec2 tile_offset = glm::abs(glm::floor(vec2(center)) - glm::floor(vec2(eye)));
        const std::string code = format_hexadecimal(shade.x << 16 | shade.y << 8 | shade.z, 6);
        polygons_.emplace(
            std::tuple(-tile_offset.x - tile_offset.y, is_object, -glm::distance(center, eye)),
            format_text(R"(<polygon points="{}" fill="#{}" stroke="#{}"/>)", format_svg_points(points), code, code));
    }

    const Projection& projection_;
    std::multimap<std::tuple<float, bool, float>, std::string> polygons_;
};

}  // namespace

void show_aim_picture(Ui& ui, ObjectRenderer& renderer, const AimPicture& picture) {
    const Rect box = ui.allocate_row(std::min(ui.get_width() / 2, 150.0F));
    if (!is_rect_visible(box)) return;
    RenderList render_list{.projection = compute_picture_projection(picture, box)};
    renderer.add_picture_world(render_list, *picture.world, get_player(picture), ui.get_theme());
    const Projection projection = render_list.projection;
    draw_inset_view(ui, std::move(render_list));

    const ClipScope clip(box);
    const std::vector<vec2> outline = project_target_outline(picture, projection);
    if (!outline.empty()) draw_path(outline, ui.get_theme().get_color(Hue::orange), 2, true);
    if (const auto center = project_sights(projection, get_player(picture), compute_aim(picture.sights))) {
        draw_crosshair(*center);
    }
}

std::string format_aim_svg(const AimPicture& picture) {
    const World& world = *picture.world;
    const Projection projection = compute_picture_projection(picture, {{}, svg_size});
    SvgPainter painter(projection);
    painter.add_mesh(build_terrain_mesh(world, {}), {}, false);
    for (const Slot slot : world.list_slots()) {
        const Object& object = world[slot];
        if (encloses_eye(object, get_player(picture))) continue;
        const Pose pose{.position = get_base_position(object),
                        .forward = convert_to_direction(object.facing.to_yaw()),
                        .tint = get_object_color(object.kind, false)};
        painter.add_mesh(build_object_mesh(object.kind), pose, true);
    }

    const ivec2 sights = project_sights(projection, get_player(picture), compute_aim(picture.sights)).value_or(vec2{}) *
                         svg_units_per_pixel;
    const std::string crosshair = format_text("M{} {}m-64 0h48m32 0h48m-64 -64v48m0 32v48", sights.x, sights.y);
    return format_text(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="240" height="160" viewBox="0 0 960 640">)"
        R"(<rect width="960" height="640" fill="#DCEBF7"/><g stroke-width="2" stroke-linejoin="round">{}</g>)"
        R"(<polygon points="{}" fill="none" stroke="#E06A00" stroke-width="7"/>)"
        R"(<path d="{}" stroke="#FFF" stroke-width="16"/><path d="{}" stroke="#000" stroke-width="8"/></svg>)",
        painter.format_polygons(), format_svg_points(project_target_outline(picture, projection)), crosshair,
        crosshair);
}

}  // namespace leptoscope::web::sentinel_view
