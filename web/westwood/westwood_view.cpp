// Assembles Westwood's front end from its tools, renderers and panels.
#include <algorithm>
#include <utility>

#include "core/scene/westwood/import/import.hpp"
#include "core/scene/westwood/import/tables.hpp"
#include "core/westwood/projection.hpp"
#include "web/app/sheets.hpp"
#include "web/app/world_view.hpp"
#include "web/ui/buttons.hpp"
#include "web/westwood/analysis_panel.hpp"
#include "web/westwood/annotations.hpp"
#include "web/westwood/coverage_controls.hpp"
#include "web/westwood/facing_controls.hpp"
#include "web/westwood/files_panel.hpp"
#include "web/westwood/minimap.hpp"
#include "web/westwood/object_browser.hpp"
#include "web/westwood/object_rendering.hpp"
#include "web/westwood/panels.hpp"
#include "web/westwood/scene_toolbar.hpp"
#include "web/westwood/terrain_rendering.hpp"
#include "web/westwood/tools.hpp"
#include "web/westwood/weapon_panel.hpp"

namespace leptoscope::web::westwood_view {
namespace {

class WestwoodView final : public WorldView {
public:
    std::span<const Tool> get_tools() const override { return Tools::get_descriptors(); }

    Projection compute_projection(const FrameContext& frame, Rect screen) const override {
        const Scene& scene = get_scene(frame);
        const ViewSettings& settings = scene.view.settings;
        if (settings.camera_mode == CameraMode::top_down) {
            return Projection::create_parallel(screen, settings.camera, {{1, 0}, {0, 1}, {0, 0}});
        }
        const auto [right, down, up] = get_renderer_scale(scene.document.game);
        // The isometric view is twice as wide as it is tall, so a portrait screen zooms out.
        Camera camera = settings.camera;
        camera.span *= std::clamp(1.5F * screen.height() / std::max(screen.width(), 1.0F), 1.0F, 1.3F);
        return Projection::create_parallel(screen, camera, {{right, down}, {-right, down}, {0, -up}});
    }

    Ground build_ground(const FrameContext& frame) const override {
        return build_ground_surface(get_scene(frame).document.terrain);
    }

    ivec2 get_initial_cursor_tile(const FrameContext& frame) const override {
        const Scene& scene = get_scene(frame);
        if (const Object* object = scene.get_active_object()) {
            return convert_to_tile(convert_to_viewport(object->placement.get_position()));
        }
        const Terrain& terrain = scene.document.terrain;
        const ivec2 camera_tile = convert_to_tile(get_camera_target(scene.view.settings.camera));
        const TileRect tiles = convert_to_tile_rect(terrain.get_area());
        return terrain.at(convert_tile_to_cell(camera_tile)).is_known() ? camera_tile : (tiles.first + tiles.last) / 2;
    }

    void handle_input(FrameContext& frame, Viewport& viewport) override {
        if (viewport.pointer.is_pressed) object_browser_.highlighted_cell.reset();
        facing_controls_.advance_playback(frame, viewport.keys.play);
        tools_.select_tool.handle_keys(frame, viewport.keys);
        if (!minimap_.handle_input(frame, viewport)) tools_.handle_input(frame, viewport);
    }

    void draw(FrameContext& frame, Viewport& viewport) override {
        const Scene& scene = get_scene(frame);
        const Theme& theme = frame.ui.get_theme();
        terrain_renderer_.add_to_render_list(viewport, scene, theme, get_world_results(frame).is_overlay_on_decks);
        add_object_models(viewport.render_list, models_, scene, theme);
        draw_annotations(frame, viewport, object_browser_.highlighted_cell);
        if (!viewport.is_interactive) return;
        tools_.draw_preview(frame, viewport, models_);

        const Rect screen = viewport.get_projection().get_screen();
        if (minimap_.draw(frame, viewport) || screen.width() < 520 || screen.height() < 240) return;
        draw_axes(viewport.get_projection(), screen.at(top_right) + vec2{-46, 46}, theme);
    }

    void show_scene_controls(FrameContext& frame) override {
        if (!frame.is_wide_layout) object_browser_.show_search_box(frame, tools_);
        show_game_control(frame);
        show_query_kind_control(frame);
        show_camera_mode_control(frame);
        if (frame.is_wide_layout) object_browser_.show_search_box(frame, tools_);
    }

    void show_popups(FrameContext& frame, Rect viewport_box) override {
        object_browser_.show_search_popup(frame, tools_, viewport_box);
    }

    void show_query_controls(FrameContext& frame) override {
        if (get_scene(frame).document.objects.size() > 0) show_query_kind_control(frame);
    }

    void show_tool_controls(FrameContext& frame) override { tools_.show_controls(frame); }

    void show_readout_controls(FrameContext& frame, std::string_view id) override {
        const Scene& scene = get_scene(frame);
        if (scene.imported.catalog && !frame.is_embedded) show_import_readout_controls(frame, id);
        if (id != frame.get_results().readouts.front().id && !frame.is_embedded) return;
        if (id == "coverage") {
            coverage_controls_.show_coverage_controls(frame, object_browser_.get_owner_groups(scene.document));
        }
        // A command earlier in this frame may have cleared the selection that the readouts describe.
        if (!scene.get_attacker()) return;
        if (id == "safe_positions")
            show_safe_position_controls(frame, object_browser_.get_owner_groups(scene.document));
        if (id == "range") show_range_controls(frame);
        if (id == "range" && !frame.is_embedded) show_overlay_controls(frame);
        if (id == "distance") show_distance_controls(frame);
        if (id == "position") show_position_controls(frame);
        if (id == "facing") facing_controls_.show_controls(frame);
    }

    void show_panels(FrameContext& frame) override {
        // A rescan arrives as an opened scene, which closes the sheet in which the user is changing options.
        const Scene& scene = get_scene(frame);
        const std::optional<westwood::ModOptions> shown_options = std::exchange(options_in_files_sheet_, std::nullopt);
        if (shown_options && scene.imported.previous_catalog && shown_options != get_import_options(scene) &&
            frame.ui.get_host().has_directory()) {
            frame.sheet_to_open = Sheet::files;
        }
        if (frame.tool_index == Tools::place) tools_.place_tool.show_type_panel(frame);
        analysis_panel_.show_mod_panel(frame);
        show_overrides_panel(frame);
        show_weapon_panel(frame);
        show_object_panel(frame, tools_.select_tool);
        object_browser_.show_owner_panel(frame);
        show_import_prompt(frame);
        show_rules_panel(frame);
        show_terrain_panel(frame);
    }

    void run_main_action(FrameContext& frame) override { frame.ui.get_host().choose_directory(); }
    void show_file_controls(FrameContext& frame) override {
        options_in_files_sheet_ = get_import_options(get_scene(frame));
        show_files_panel(frame);
    }
    void show_playback_controls(FrameContext& frame) override { facing_controls_.show_playback_controls(frame); }

    std::string get_main_panel_title(const FrameContext& frame) const override {
        return analysis_panel_.get_title(frame);
    }
    void show_main_panel(FrameContext& frame) override { analysis_panel_.show_page(frame); }
    void close_main_panel(FrameContext& /*frame*/) override { analysis_panel_.close(); }

private:
    void show_import_readout_controls(FrameContext& frame, std::string_view id) {
        if (id == "files") show_slopes_checkbox(frame);
        const westwood::DiagnosticList& diagnostics = get_scene(frame).imported.catalog->get_mod().diagnostics;
        if (id != "problems" || diagnostics.count() == 0) return;
        if (show_button(frame.ui, "Show all")) analysis_panel_.open_page(AnalysisPanel::Page::diagnostics);
        if (show_button(frame.ui, "Save the list as CSV")) frame.download_table(build_diagnostic_table(diagnostics));
    }

    Tools tools_;
    FacingControls facing_controls_;
    CoverageControls coverage_controls_;
    ObjectBrowser object_browser_;
    AnalysisPanel analysis_panel_;
    Minimap minimap_;
    TerrainRenderer terrain_renderer_;
    Models models_;
    /// Set while the Files sheet is shown.
    std::optional<westwood::ModOptions> options_in_files_sheet_;
};

}  // namespace
}  // namespace leptoscope::web::westwood_view

std::unique_ptr<leptoscope::web::WorldView> leptoscope::web::make_westwood_view() {
    return std::make_unique<westwood_view::WestwoodView>();
}
