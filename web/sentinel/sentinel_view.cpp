// The Sentinel's front end: it delegates to the editing tools or, in a play query, to the game's controls.
#include <algorithm>
#include <utility>

#include "core/scene/sentinel/selection.hpp"
#include "web/app/world_view.hpp"
#include "web/sentinel/aim_picture.hpp"
#include "web/sentinel/annotations.hpp"
#include "web/sentinel/game_controls.hpp"
#include "web/sentinel/models.hpp"
#include "web/sentinel/panels.hpp"
#include "web/sentinel/route_panel.hpp"
#include "web/sentinel/route_planner.hpp"
#include "web/sentinel/scene_toolbar.hpp"
#include "web/sentinel/timeline.hpp"
#include "web/sentinel/tools.hpp"
#include "web/ui/buttons.hpp"

namespace leptoscope::web::sentinel_view {
namespace {

/// Whether both the view and the results, which lag it within a frame, are of the game.
bool has_game(const FrameContext& frame) { return is_game_shown(frame) && get_diagram(frame).game; }

/// The readout that an embed shows, or else the first.
bool is_leading_readout(const FrameContext& frame, std::string_view id) {
    return frame.is_embedded || frame.get_results().readouts.front().id == id;
}

class SentinelView final : public WorldView {
public:
    std::span<const Tool> get_tools() const override { return Tools::get_descriptors(); }

    std::span<const KeyBinding> get_key_bindings(const FrameContext& frame) const override {
        return is_game_shown(frame) ? GameControls::get_key_bindings() : std::span<const KeyBinding>();
    }

    Projection compute_projection(const FrameContext& frame, Rect screen) const override {
        const View& view = get_view(frame);
        if (const auto viewer = get_first_person_viewer(frame))
            return compute_eye_projection(*viewer, view.pan, screen);
        Camera camera = view.settings.camera;
        if (view.settings.camera_mode == CameraMode::top_down) {
            return Projection::create_parallel(screen, camera, {{1, 0}, {0, -1}, {0, 0}});
        }
        // The ground is foreshortened, so a wide screen can come closer and still show as much of it.
        camera.span *= std::clamp(1.2F * screen.height() / std::max(screen.width(), 1.0F), 0.8F, 1.2F);
        return Projection::create_orbit(screen, camera);
    }

    Ground build_ground(const FrameContext& frame) const override {
        const WorldResults& diagram = get_diagram(frame);
        const World& world = *diagram.world;
        const bool is_hollow = get_view(frame).shows_hit_volumes;
        Ground ground = ground_.get_or_compute({world.get_terrain(), is_hollow},
                                               [&] { return build_ground_surface(world, is_hollow); });
        const std::optional<Object> viewer = get_first_person_viewer(frame);
        const auto add_obstacle = [&](const Object& object) {
            if (!encloses_eye(object, viewer)) ground.obstacles.push_back(get_object_bounds(object));
        };
        for (const Slot slot : world.list_slots()) add_obstacle(world[slot]);
        for (const Object& ghost : diagram.ghosts) add_obstacle(ghost);
        return ground;
    }

    ivec2 get_initial_cursor_tile(const FrameContext& frame) const override {
        const World& world = *get_diagram(frame).world;
        const std::optional<Slot> player = has_game(frame) ? world.get_player_slot() : std::nullopt;
        const Tile tile = player ? world[*player].tile : get_home_tile(get_scene(frame));
        return {tile.x, tile.z};
    }

    void handle_input(FrameContext& frame, Viewport& viewport) override {
        // Choosing an editing tool leaves the game, and showing the game deselects the tool.
        const bool has_tool_changed = std::exchange(previous_tool_index_, frame.tool_index) != frame.tool_index;
        if (is_game_shown(frame) && frame.tool_index != 0) {
            if (has_tool_changed) return change_view(frame, sentinel::SetQueryCategory{QueryCategory::sight});
            frame.tool_index = 0;
        }
        if (has_game(frame)) {
            game_.handle_input(frame, viewport);
        } else {
            tools_.handle_input(frame, viewport);
        }
        // An action sets the game's position itself.
        if (viewport.keys.pressed.empty()) {
            timeline_.advance_playback(frame, viewport.keys.play);
        } else {
            frame.request_animation();
        }
        planner_.poll_task(frame);
    }

    void draw(FrameContext& frame, Viewport& viewport) override {
        renderer_.add_scene(viewport.render_list, frame);
        draw_annotations(frame, viewport);
        if (has_game(frame)) {
            game_.draw(frame, viewport);
        } else {
            tools_.draw_preview(frame, viewport, renderer_);
        }
        if (get_first_person_viewer(frame)) draw_sights(frame, viewport);
    }

    void show_scene_controls(FrameContext& frame) override {
        show_landscape_controls(frame);
        show_camera_mode_control(frame);
        show_plan_button(frame);
        if (!frame.is_wide_layout) return;
        frame.ui.begin_row();
        show_query_controls(frame);
    }

    void show_query_controls(FrameContext& frame) override {
        show_category_control(frame);
        show_query_settings(frame);
        if (!frame.is_wide_layout && get_query_category(get_view(frame)) == QueryCategory::route)
            show_plan_button(frame);
    }

    void show_tool_controls(FrameContext& frame) override {
        if (!has_game(frame)) return tools_.show_controls(frame);
        if (frame.is_wide_layout) show_game_buttons(frame);
    }

    void show_readout_controls(FrameContext& frame, std::string_view id) override {
        const bool is_leading = is_leading_readout(frame, id);
        if (is_leading) planner_.show_status(frame);
        if (id == "landscape" && get_scene(frame).document.landscape) show_platform_panel(frame);
        if (has_game(frame)) return show_game_readout_controls(frame, id, is_leading);
        if (frame.is_embedded) {
            show_query_settings(frame);
            show_embed_panel(frame);
        }
        if (id == "watched" && !frame.is_embedded) show_watcher_panel(frame);
        if (id == "ground") show_tile_panel(frame);
    }

    void show_panels(FrameContext& frame) override {
        if (has_game(frame)) return;
        const View& view = get_view(frame);
        const bool is_aiming =
            view.query_kind == QueryKind::gaze || view.settings.camera_mode == CameraMode::first_person;
        if (view.viewer && is_aiming) show_sights_panel(frame);
        show_selection_panel(frame);
    }

    void show_playback_controls(FrameContext& frame) override { timeline_.show_playback_controls(frame); }

    void show_file_controls(FrameContext& frame) override {
        frame.ui.begin_row();
        show_route_file_controls(frame);
    }

    void run_main_action(FrameContext& frame) override { plan_route(frame); }

private:
    void plan_route(FrameContext& frame) {
        timeline_.pause();
        planner_.plan_from_start(frame);
    }

    void show_plan_button(FrameContext& frame) {
        const ButtonStyle style{.emphasis = Emphasis::primary, .tooltip = "Search for a win from the start"};
        if (show_button(frame.ui, "Plan a route", style)) plan_route(frame);
    }

    void show_game_buttons(FrameContext& frame) {
        game_.show_action_buttons(frame);
        if (get_diagram(frame).game->is_over) return;
        if (show_button(frame.ui, "Hint", {.tooltip = "Search for a win from this moment"})) {
            timeline_.pause();
            planner_.plan_hint(frame);
        }
    }

    void show_game_readout_controls(FrameContext& frame, std::string_view id, bool is_leading) {
        if (is_leading && !frame.is_wide_layout) {
            frame.ui.begin_row();
            show_game_buttons(frame);
        }
        const std::optional<sentinel::AimPicture>& picture = get_diagram(frame).game->next_aim;
        if (id == "step" && picture) show_aim_picture(frame.ui, renderer_, *picture);
        if (id == "route") show_steps_panel(frame);
        if (id == "game") show_clock_controls(frame);
        frame.ui.begin_row();
    }

    Tools tools_;
    TimelineControls timeline_;
    GameControls game_{timeline_};
    RoutePlanner planner_;
    ObjectRenderer renderer_;
    std::size_t previous_tool_index_ = 0;
    mutable Memo<std::pair<sentinel::Terrain, bool>, Ground> ground_;
};

}  // namespace
}  // namespace leptoscope::web::sentinel_view

std::unique_ptr<leptoscope::web::WorldView> leptoscope::web::make_sentinel_view() {
    return std::make_unique<sentinel_view::SentinelView>();
}
