#include "web/app/viewport_controller.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "web/ui/buttons.hpp"
#include "web/ui/icons.hpp"
#include "web/ui/imgui_support.hpp"
#include "web/viewport/overlay_view.hpp"

namespace leptoscope::web {
namespace {

constexpr float margin = 8;

std::optional<vec2> find_direction(std::string_view key, const std::array<std::string_view, 4>& up_right_down_left) {
    constexpr std::array directions{vec2{0, -1}, vec2{1, 0}, vec2{0, 1}, vec2{-1, 0}};
    const auto match = std::ranges::find(up_right_down_left, key);
    if (match == up_right_down_left.end()) return std::nullopt;
    return directions[match - up_right_down_left.begin()];
}

/// The ground axis that is nearest to `screen_direction`. In an isometric view two tie, and the clockwise one is
/// chosen, so that Up is north.
ivec2 find_ground_axis(const Projection& projection, vec2 screen_direction) {
    if (screen_direction == vec2{}) return {};
    const glm::mat4& matrix = projection.get_clip_matrix();
    const vec2 right = glm::normalize(vec2{matrix[0][0], matrix[1][0]});
    const vec2 ground_up{matrix[0][1], matrix[1][1]};
    const vec2 up = glm::length(ground_up) > 0 ? glm::normalize(ground_up) : vec2{-right.y, right.x};
    const vec2 biased = screen_direction + 0.1F * vec2{-screen_direction.y, screen_direction.x};
    const vec2 direction = right * biased.x - up * biased.y;
    return std::abs(direction.x) > std::abs(direction.y) ? ivec2{glm::sign(direction.x), 0}
                                                         : ivec2{0, glm::sign(direction.y)};
}

std::optional<vec3> find_tile_center(const Ground& ground, ivec2 tile) {
    const vec2 center = vec2(tile) + 0.5F;
    const std::optional<float> height = ground.get_height(center);
    return height ? std::optional(vec3{center, *height}) : std::nullopt;
}

bool is_touch_input() { return ImGui::GetIO().MouseSource == ImGuiMouseSource_TouchScreen; }

void draw_world(FrameContext& frame, WorldView& world, Viewport& viewport) {
    viewport.render_list.overlay = frame.get_results().overlay;
    if (viewport.render_list.overlay) draw_tile_labels(viewport, *viewport.render_list.overlay, frame.ui.get_theme());
    world.draw(frame, viewport);
}

/// Draws the status line and the legend along the bottom of `bounds`.
void draw_status_and_legend(const Viewport& viewport, Rect bounds, const Theme& theme) {
    const bool is_side_by_side = bounds.width() > 680;
    Rect status_bounds = is_side_by_side ? bounds.cut_right(bounds.width() / 2) : bounds;
    const Rect legend = draw_legend(viewport, bounds, theme);
    viewport.occupied_rects.push_back(legend);
    if (viewport.status.empty()) return;
    if (!is_side_by_side && legend.height() > 0) status_bounds.cut_bottom(legend.height() + 4);
    const vec2 anchor = is_side_by_side ? vec2{1, 1} : bottom_left;
    viewport.occupied_rects.push_back(draw_label(status_bounds.at(anchor), viewport.status,
                                                 theme.panel.with_opacity(0.92F),
                                                 {theme.text, small_font, anchor, status_bounds.width() - 24}));
}

void draw_tooltip(const Viewport& viewport, const ViewportTooltip& tooltip, const Theme& theme) {
    constexpr vec2 padding{8, 5};
    constexpr vec2 offset{14, 18};
    const Rect screen = viewport.get_projection().get_screen().inset({4, 4});
    const std::optional<vec2> anchor = viewport.get_projection().project_point(tooltip.point);
    if (!anchor || !screen.contains(*anchor)) return;
    const float wrap_width = std::min(screen.width() - 2 * padding.x, 280.0F);
    const vec2 title_size = measure_text(tooltip.title, small_bold_font, wrap_width);
    const vec2 detail_size = tooltip.detail.empty() ? vec2{} : measure_text(tooltip.detail, small_font, wrap_width);
    const vec2 size = vec2{std::max(title_size.x, detail_size.x), title_size.y + detail_size.y} + 2.0F * padding;
    vec2 corner = *anchor + offset;
    if (corner.y + size.y > screen.max.y) corner.y = anchor->y - offset.y - size.y;
    const Rect box = Rect::from_size(glm::round(glm::max(glm::min(corner, screen.max - size), screen.min)), size);
    fill_rect(box, theme.text.with_opacity(0.94F));
    draw_text(box.min + padding, tooltip.title, {theme.panel, small_bold_font, top_left, wrap_width});
    draw_text(box.min + padding + vec2{0, title_size.y}, tooltip.detail,
              {theme.panel, small_font, top_left, wrap_width});
}

constexpr std::string_view fit_label = "Fit to view";

Rect compute_fit_button_box(const Ui& ui, Rect viewport_box) {
    const float height = ui.get_control_height();
    const vec2 size{viewport_box.width() < 620 ? height : measure_text(fit_label).x + 44, height};
    return Rect::from_size(viewport_box.max - margin - size, size);
}

bool show_fit_button(Ui& ui, Rect box) {
    ui.begin_region("Camera", box, {.padding = {}, .is_card = true});
    const bool is_clicked = show_button(ui, fit_label,
                                        {.icon = icons::fit,
                                         .is_icon_only = box.width() == box.height(),
                                         .emphasis = Emphasis::quiet,
                                         .tooltip = "Show the whole map (F)",
                                         .size = box.size()});
    ui.end_region();
    return is_clicked;
}

}  // namespace

Viewport draw_static_view(FrameContext& frame, WorldView& world, Rect box) {
    Viewport viewport{.render_list = {.projection = world.compute_projection(frame, box)},
                      .ground = world.build_ground(frame),
                      .is_interactive = false};
    draw_world(frame, world, viewport);
    return viewport;
}

void ViewportController::zoom(float factor, std::optional<vec2> pixel) {
    pending_.zoom *= factor;
    pending_.zoom_pixel = pixel;
}

bool ViewportController::handle_key(std::string_view key, bool is_shift_down) {
    KeyState& keys = pending_.keys;
    const std::string lowercase_key = convert_to_lowercase(key);
    if (std::ranges::contains(bound_keys_, lowercase_key)) {
        keys.pressed = lowercase_key;
    } else if (const auto arrow = find_direction(key, {"ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"})) {
        (is_shift_down ? pending_.nudge_direction : pending_.cursor_direction) = *arrow;
    } else if (const auto direction = find_direction(lowercase_key, {"w", "d", "s", "a"})) {
        pan(*direction * -48.0F);
    } else if (lowercase_key == "q" || lowercase_key == "e") {
        pending_.orbit = lowercase_key == "q" ? 32 : -32;
    } else if (lowercase_key == "f") {
        pending_.fits_camera = true;
    } else if (key == "+" || key == "=" || key == "-") {
        zoom(key == "-" ? 0.8F : 1.25F, std::nullopt);
    } else if (key == "[" || key == "]") {
        keys.turn = key == "]" ? 1 : -1;
    } else if (key == "PageUp" || key == "PageDown") {
        keys.lift = key == "PageUp" ? 1 : -1;
    } else {
        pending_.is_enter_pressed = key == "Enter";
        keys.remove = key == "Delete" || key == "Backspace";
        keys.cancel = key == "Escape";
        keys.play = key == " ";
        return pending_.is_enter_pressed || keys.remove || keys.cancel || keys.play;
    }
    return true;
}

void ViewportController::reset() {
    cursor_tile_.reset();
    selected_tile_.reset();
    tap_tooltip_.reset();
}

void ViewportController::skip_frame(std::optional<RenderList> replacement) {
    pending_ = {};
    press_.reset();
    render_list_ = replacement ? std::move(*replacement) : RenderList{.projection = render_list_.projection};
}

void ViewportController::run_frame(FrameContext& frame, WorldView& world, Rect box, Rect framing_box) {
    Ui& ui = frame.ui;
    ui.begin_region("Viewport", box, {.padding = {}, .is_transparent = true});
    const WidgetState widget = ui.register_control(box, {.kind = ControlKind::viewport, .label = "World"});
    ImGui::InvisibleButton(widget.id_suffix.c_str(), to_imgui(glm::max(box.size(), 1.0F)),
                           ImGuiButtonFlags_MouseButtonMask_);
    const auto compute_projection = [&] {
        Projection projection = world.compute_projection(frame, framing_box);
        // The sights are at the center of the first-person view.
        if (projection.get_kind() == Projection::Kind::first_person) return world.compute_projection(frame, box);
        projection.extend_to(box);
        return projection;
    };
    const auto set_camera = [&](const Camera& camera) { frame.apply_view_command(SetCamera{camera}); };
    const auto get_camera = [&] { return get_view_settings(frame.get_scene()).camera; };

    Viewport viewport{.render_list = {.projection = compute_projection()}, .ground = world.build_ground(frame)};
    read_pointer(frame, viewport, widget);
    read_keys(viewport, world.get_initial_cursor_tile(frame));
    world.handle_input(frame, viewport);
    if (viewport.pointer.is_pressed && press_) press_->is_captured = viewport.is_pointer_captured;
    frame.flush_edits();
    viewport.ground = world.build_ground(frame);
    viewport.render_list.projection = compute_projection();

    const bool has_camera = viewport.get_projection().get_kind() != Projection::Kind::first_person;
    follow_selection(viewport, world.get_initial_cursor_tile(frame));
    if (has_camera) {
        const Camera camera = compute_camera(get_camera(), viewport);
        if (camera != get_camera()) set_camera(camera);
        for (int iteration = 0; pending_.fits_camera && iteration < 10; ++iteration) {
            Camera fitted = get_camera();
            fit_camera(fitted, world.compute_projection(frame, framing_box), viewport.ground);
            set_camera(fitted);
        }
        viewport.render_list.projection = compute_projection();
    }
    pending_ = {};

    draw_world(frame, world, viewport);
    if (cursor_tile_) viewport.draw_tile_outline(*cursor_tile_, ui.get_theme().accent);
    Rect text_bounds = box.inset({margin, margin});
    const Rect fit_box = compute_fit_button_box(ui, box);
    if (has_camera) {
        text_bounds.cut_right(fit_box.width() + margin);
        viewport.occupied_rects.push_back(fit_box);
    }
    // The tool card of the previous frame.
    viewport.occupied_rects.push_back(Rect::from_size(text_bounds.min, ui.get_content_size("Tool options")));
    draw_status_and_legend(viewport, text_bounds, ui.get_theme());
    viewport.draw_labels();
    update_tooltip(viewport);
    if (viewport.tooltip) draw_tooltip(viewport, *viewport.tooltip, ui.get_theme());
    ui.end_region();
    if (has_camera && show_fit_button(ui, fit_box)) pending_.fits_camera = true;

    bound_keys_.clear();
    for (const KeyBinding& binding : world.get_key_bindings(frame)) {
        bound_keys_.push_back(convert_to_lowercase(binding.key));
    }
    update_page(ui.get_host(), viewport);
    render_list_ = std::move(viewport.render_list);
}

void ViewportController::read_pointer(const FrameContext& frame, Viewport& viewport, const WidgetState& widget) {
    const ImGuiIO& io = ImGui::GetIO();
    const vec2 position = from_imgui(io.MousePos);
    const bool is_held = ImGui::IsItemActive();
    PointerState& pointer = viewport.pointer;
    // Handles are spaced by this, and must not move when the first touch begins.
    pointer.hit_radius = is_touch_input() || frame.ui.display.is_touch ? 22 : 11;
    pointer.is_shift_down = io.KeyShift;

    if (is_held && (io.MouseClicked[0] || io.MouseClicked[1] || io.MouseClicked[2]) && !press_) {
        press_ = {.origin = position, .is_pan = !io.MouseClicked[0]};
        pointer.is_pressed = io.MouseClicked[0];
    } else if (press_ && !is_held) {
        pointer.is_clicked = !press_->has_moved && !press_->is_pan;
        press_.reset();
    }
    if (press_ && !press_->has_moved && glm::distance(position, press_->origin) > (is_touch_input() ? 8 : 3)) {
        press_->has_moved = true;
        // In an embed, a swipe that is not clearly horizontal scrolls the surrounding page, unless it drags an object.
        const vec2 offset = glm::abs(position - press_->origin);
        const bool drags_object =
            press_->is_captured && viewport.get_projection().get_kind() != Projection::Kind::first_person;
        if (frame.is_embedded && is_touch_input() && !drags_object && 2 * offset.y > offset.x) press_.reset();
    }
    if (press_) {
        pointer.is_held = !press_->is_pan;
        pointer.is_dragging = press_->is_captured && press_->has_moved;
    }

    if (!ImGui::IsMousePosValid() || !(widget.is_hovered || press_ || pointer.is_clicked)) return;
    if (pointer.is_pressed || from_imgui(io.MouseDelta) != vec2{}) cursor_tile_.reset();
    pointer.position = position;
    pointer.ray = viewport.get_projection().cast_ray(position);
    pointer.ground = viewport.ground.intersect_ray(pointer.ray);
}

void ViewportController::read_keys(Viewport& viewport, ivec2 selected_tile) {
    const Projection& projection = viewport.get_projection();
    viewport.keys = pending_.keys;
    if (projection.get_kind() == Projection::Kind::first_person) {
        viewport.keys.steer = (pending_.cursor_direction + 16.0F * pending_.nudge_direction) * vec2{1, -1};
        return cursor_tile_.reset();
    }
    viewport.keys.nudge = find_ground_axis(projection, pending_.nudge_direction);
    if (viewport.keys.cancel) cursor_tile_.reset();

    const ivec2 step = find_ground_axis(projection, pending_.cursor_direction);
    if (step != ivec2{}) {
        // The first arrow only shows the cursor.
        const ivec2 tile = cursor_tile_ ? *cursor_tile_ + step : selected_tile;
        if (find_tile_center(viewport.ground, tile)) cursor_tile_ = tile;
    }
    const std::optional<vec3> center = cursor_tile_ ? find_tile_center(viewport.ground, *cursor_tile_) : std::nullopt;
    if (!center) return cursor_tile_.reset();

    PointerState& pointer = viewport.pointer;
    pointer = {.position = projection.project_point(*center),
               .ground = center,
               .is_cursor = true,
               .is_clicked = pending_.is_enter_pressed};
    if (pointer.position) pointer.ray = projection.cast_ray(*pointer.position);
    if (step != ivec2{}) viewport.reveal_point = center;
}

void ViewportController::follow_selection(Viewport& viewport, ivec2 selected_tile) {
    const bool has_moved = std::exchange(selected_tile_, selected_tile).value_or(selected_tile) != selected_tile;
    const std::optional<vec3> center = find_tile_center(viewport.ground, selected_tile);
    if (!has_moved || !center || press_ || viewport.pointer.is_clicked || viewport.reveal_point) return;
    if (viewport.keys.nudge != ivec2{}) {
        cursor_tile_ = selected_tile;
        viewport.reveal_point = center;
        // The status line describes the tile that the cursor has left.
        viewport.status.clear();
    } else if (const auto position = viewport.get_projection().project_point(*center);
               !position || !viewport.get_projection().get_screen().contains(*position)) {
        // A typed coordinate, or a choice from a list, has moved the selection off the screen.
        viewport.reveal_point = center;
    }
}

Camera ViewportController::compute_camera(Camera camera, const Viewport& viewport) {
    const Projection& projection = viewport.get_projection();
    const bool can_orbit = projection.get_kind() == Projection::Kind::orbit;
    vec2 orbit{pending_.orbit, 0};
    vec2 pan = pending_.pan;
    if (press_ && press_->has_moved && !press_->is_captured) {
        const bool is_orbit = can_orbit && !press_->is_pan && !viewport.pointer.is_shift_down;
        (is_orbit ? orbit : pan) += from_imgui(ImGui::GetIO().MouseDelta);
    }
    if (can_orbit && orbit != vec2{}) camera_control_.orbit(camera, orbit);
    if (pan != vec2{}) camera_control_.pan(camera, projection, viewport.ground, pan);
    if (pending_.zoom != 1) {
        camera_control_.zoom(camera, projection, viewport.ground, pending_.zoom,
                             pending_.zoom_pixel.value_or(projection.get_principal_point()));
    }
    if (viewport.reveal_point)
        camera_control_.reveal_point(camera, projection, viewport.ground, *viewport.reveal_point);
    return camera;
}

void ViewportController::update_tooltip(Viewport& viewport) {
    if (viewport.pointer.is_clicked && is_touch_input()) {
        tap_tooltip_ = viewport.tooltip;
    } else if (viewport.pointer.is_pressed || !is_touch_input()) {
        tap_tooltip_.reset();
    }
    if (press_ && press_->has_moved) viewport.tooltip.reset();
    if (!viewport.tooltip) viewport.tooltip = tap_tooltip_;
}

void ViewportController::update_page(const Host& host, const Viewport& viewport) {
    const char* cursor = press_ && press_->has_moved ? "grabbing" : viewport.cursor;
    if (css_cursor_ != cursor) host.set_cursor(css_cursor_ = cursor);
    if (cursor_tile_ && announced_status_ != viewport.status) host.announce_status(announced_status_ = viewport.status);
}

}  // namespace leptoscope::web
