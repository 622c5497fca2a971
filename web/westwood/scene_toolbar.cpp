#include "web/westwood/scene_toolbar.hpp"

#include <utility>

#include "core/scene/westwood/queries.hpp"
#include "web/westwood/fields.hpp"

namespace leptoscope::web::westwood_view {

using westwood::OverlayKind;
using westwood::TargetKind;

void show_game_control(FrameContext& frame) {
    westwood::Game game = get_scene(frame).document.game;
    const auto& initials = westwood::game_initials;
    const auto& titles = westwood::game_titles;
    if (show_enum_selector(frame.ui, {initials.begin(), initials.end()}, game, {titles.begin(), titles.end()})) {
        frame.queue_edit(westwood::SetGame{game});
    }
}

void show_query_kind_control(FrameContext& frame) {
    // A form is too narrow for all of the queries in one row, so those about a whole map take a second.
    constexpr std::size_t pair_query_count = 4;
    const auto show_queries = [&](std::span<const westwood::QueryDescriptor> queries) {
        Choices titles;
        Choices descriptions;
        std::size_t selected_index = queries.size();
        for (const westwood::QueryDescriptor& query : queries) {
            if (query.kind == get_scene(frame).view.query_kind) selected_index = titles.size();
            titles.push_back(query.title);
            descriptions.push_back(query.description);
        }
        if (const auto index = show_segmented_control(frame.ui, titles, selected_index, descriptions)) {
            frame.apply_view_command(westwood::SetQueryKind{queries[*index].kind});
        }
    };
    const std::span queries = westwood::get_queries();
    if (!frame.ui.is_form()) return show_queries(queries);
    show_queries(queries.first(pair_query_count));
    show_queries(queries.subspan(pair_query_count));
}

void show_overlay_controls(FrameContext& frame) {
    // The first four are in the order of `TargetKind`.
    const Choices labels{"Reach to the target",  "Reach on the ground", "Reach to a building",
                         "Reach at an altitude", "Where to fire from",  "Nothing"};
    constexpr std::size_t threat_index = 4;
    constexpr std::size_t none_index = 5;
    Ui& ui = frame.ui;
    const westwood::OverlaySettings original = get_scene(frame).view.overlay;
    westwood::OverlaySettings settings = original;
    std::size_t selected_index = std::to_underlying(settings.target_kind);
    if (settings.kind != OverlayKind::reach)
        selected_index = settings.kind == OverlayKind::threat ? threat_index : none_index;

    if (const std::optional<std::size_t> index = show_dropdown(ui, "Show", labels, selected_index)) {
        settings.kind = *index == none_index     ? OverlayKind::none
                        : *index == threat_index ? OverlayKind::threat
                                                 : OverlayKind::reach;
        if (*index < threat_index) settings.target_kind = static_cast<TargetKind>(*index);
    }
    if (settings.kind == OverlayKind::reach && settings.target_kind == TargetKind::building) {
        edit_foundation(ui, settings.foundation);
    }
    if (settings.kind == OverlayKind::reach && settings.target_kind == TargetKind::flyer) {
        edit_integer(ui, "At altitude", settings.altitude.value, westwood::altitude_bounds, 250);
    }
    if (settings != original) frame.apply_view_command(westwood::SetOverlay{settings});
}

void show_camera_mode_control(FrameContext& frame) {
    bool is_top_down = get_scene(frame).view.settings.camera_mode == CameraMode::top_down;
    if (edit_bool(frame.ui, "Top-down", is_top_down)) {
        frame.apply_view_command(SetCameraMode{is_top_down ? CameraMode::top_down : CameraMode::standard});
    }
}

}  // namespace leptoscope::web::westwood_view
