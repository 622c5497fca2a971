#include "web/sentinel/first_person.hpp"

#include <vector>

namespace leptoscope::web::sentinel_view {
namespace {

using sentinel::Sights;
using sentinel::sights_xs;
using sentinel::sights_ys;

constexpr float field_of_view = 0.62F;

vec3 get_sights_position(const Object& viewer, Aim aim) {
    return convert_to_viewport(viewer.get_eye_position()) + convert_to_direction(aim);
}

/// The sights move by angle, so the top and bottom limits are curves.
void draw_limits(const Viewport& viewport, const Object& viewer, sentinel::ViewDirection pan, Color color) {
    constexpr int segment_count = 8;
    std::vector<vec3> outline;
    for (int index = 0; index <= 2 * segment_count + 1; ++index) {
        const bool is_top = index > segment_count;
        const int column = is_top ? 2 * segment_count + 1 - index : index;
        const Sights sights{pan.facing, pan.tilt, sights_xs[column * (sights_xs.get_count() - 1) / segment_count],
                            is_top ? sights_ys.last : sights_ys.first};
        outline.push_back(get_sights_position(viewer, compute_aim(sights)));
    }
    outline.push_back(outline.front());
    viewport.draw_dashed_polyline(outline, color, 1);
}

}  // namespace

std::optional<Object> get_first_person_viewer(const FrameContext& frame) {
    const auto& sights = get_diagram(frame).sights;
    if (get_view(frame).settings.camera_mode != CameraMode::first_person || !sights) return std::nullopt;
    return sights->viewer;
}

bool encloses_eye(const Object& object, const std::optional<Object>& viewer) {
    return viewer && object.tile == viewer->tile && (object.y >= viewer->y || !is_platform(object.kind));
}

Projection compute_eye_projection(const Object& viewer, sentinel::ViewDirection pan, Rect screen) {
    const Aim center = compute_aim(Sights{pan.facing, pan.tilt});
    return Projection::create_first_person(screen, convert_to_viewport(viewer.get_eye_position()),
                                           convert_to_radians(center.yaw), convert_to_radians(center.pitch),
                                           field_of_view);
}

std::optional<vec2> project_sights(const Projection& projection, const Object& viewer, Aim aim) {
    return projection.project_point(get_sights_position(viewer, aim));
}

void draw_crosshair(vec2 center) {
    for (const vec2 direction : {vec2{1, 0}, vec2{-1, 0}, vec2{0, 1}, vec2{0, -1}}) {
        draw_line(center + direction * 4.0F, center + direction * 16.0F, make_rgb(0x10141A), 4);
        draw_line(center + direction * 5.0F, center + direction * 15.0F, make_rgb(0xFFFFFF), 2);
    }
}

void draw_sights(const FrameContext& frame, const Viewport& viewport) {
    const Theme& theme = frame.ui.get_theme();
    const sentinel::SightsResult& sights = *get_diagram(frame).sights;
    draw_limits(viewport, sights.viewer, get_view(frame).pan, theme.text.with_opacity(0.55F));
    const std::optional<vec2> center = project_sights(viewport.get_projection(), sights.viewer, get_view(frame).aim);
    if (!center) return;
    draw_crosshair(*center);
    const Color background = sights.is_hit ? theme.good : theme.bad;
    draw_label(*center + vec2{0, 22}, sights.caption, background,
               {get_contrast_color(background), small_bold_font, top_center});
}

void SightsControl::handle_input(FrameContext& frame, Viewport& viewport) {
    const PointerState& pointer = viewport.pointer;
    const ivec2 steer = viewport.keys.steer;
    if (steer != ivec2{}) change_view(frame, sentinel::MoveSightsBy{steer.x, steer.y});
    if (!pointer.position) return;
    const vec3 sights_position = get_sights_position(get_diagram(frame).sights->viewer, get_view(frame).aim);
    const std::optional<vec2> sights = viewport.get_projection().project_point(sights_position);
    const bool is_over_sights = sights && glm::distance(*sights, *pointer.position) < pointer.hit_radius + 12;
    if (is_over_sights) viewport.cursor = "grab";
    if (pointer.is_pressed) {
        viewport.is_pointer_captured = true;
        is_dragging_sights_ = is_over_sights;
        anchor_ = *pointer.position;
    }
    if (!pointer.is_dragging) return;
    if (is_dragging_sights_) return change_view(frame, sentinel::MoveSightsTo{convert_to_aim(pointer.ray.direction)});

    const vec2 pixels_per_step = vec2{sentinel::sights_facings.spacing, sentinel::sights_tilts.spacing} * full_turn /
                                 256.0F * viewport.get_projection().compute_tile_size(sights_position) / 2.0F;
    const ivec2 step_count = (*pointer.position - anchor_) / pixels_per_step;
    anchor_ += vec2(step_count) * pixels_per_step;
    if (step_count != ivec2{}) change_view(frame, sentinel::PanScreen{-step_count.x, step_count.y});
}

}  // namespace leptoscope::web::sentinel_view
