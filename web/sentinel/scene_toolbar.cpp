#include "web/sentinel/scene_toolbar.hpp"

#include <algorithm>
#include <random>
#include <vector>

#include "core/scene/sentinel/selection.hpp"
#include "web/sentinel/fields.hpp"
#include "web/ui/fields.hpp"
#include "web/ui/icons.hpp"

namespace leptoscope::web::sentinel_view {
namespace {

using sentinel::LandscapeNumber;

constexpr Icon flat_ground_icon{"M6 6 14 6 19 14 1 14Z M10 6 10 14 M4 10 16 10"};
constexpr Icon random_icon{"M3 3 17 3 17 17 3 17Z O7 7 1 O13 13 1 O13 7 1 O7 13 1"};

void show_query_selector(FrameContext& frame) {
    const View& view = get_view(frame);
    std::vector<QueryKind> kinds;
    Choices titles;
    for (const sentinel::QueryDescriptor& query : sentinel::get_queries()) {
        if (query.category != get_query_category(view)) continue;
        kinds.push_back(query.kind);
        titles.push_back(query.title);
    }
    if (kinds.size() < 2) return;
    const std::size_t selected_index = std::ranges::find(kinds, view.query_kind) - kinds.begin();
    if (const auto index = show_segmented_control(frame.ui, titles, selected_index)) {
        change_view(frame, sentinel::SetQueryKind{kinds[*index]});
    }
}

void show_boulder_stepper(FrameContext& frame) {
    int count = get_boulder_count(get_scene(frame));
    if (const WorldResults& diagram = get_diagram(frame); diagram.game && !get_view(frame).hypothetical_boulders) {
        const std::optional<Slot> player = diagram.world->get_player_slot();
        count = player ? diagram.world->count_boulders_under(*player) : 0;
    }
    if (const auto input = show_stepper(frame.ui, "Imagine boulders", count, {0, sentinel::max_boulder_count})) {
        change_view(frame, sentinel::SetHypotheticalBoulders{*input});
    }
}

void show_hit_volumes_checkbox(FrameContext& frame) {
    const std::optional<bool> is_shown = show_checkbox(frame.ui, "Hit volumes", get_view(frame).shows_hit_volumes,
                                                       "The shapes that a gaze really meets");
    if (is_shown) change_view(frame, sentinel::ShowHitVolumes{*is_shown});
}

void show_goal_field(FrameContext& frame) {
    if (const auto tile = show_tile_field(frame, "Goal", get_goal_tile(get_scene(frame)))) {
        change_view(frame, sentinel::SetGoal{*tile});
    }
}

void show_gaze_controls(FrameContext& frame) {
    const View& view = get_view(frame);
    Ui& ui = frame.ui;
    if (ui.is_form()) ui.begin_row(2);
    const auto yaw = show_integer_field(ui, "Yaw", view.aim.yaw.raw, {0, 65535}, sentinel::aim_yaws.spacing);
    const auto pitch =
        show_integer_field(ui, "Pitch", view.aim.pitch.to_signed(), {-32768, 32767}, sentinel::aim_pitches.spacing);
    if (yaw || pitch) {
        change_view(frame, sentinel::SetAim{{yaw ? Angle::from_units(*yaw) : view.aim.yaw,
                                             pitch ? Angle::from_units(*pitch) : view.aim.pitch}});
    }
    const auto may_rise =
        show_checkbox(ui, "May rise", view.may_rise, "Like a watcher's head ray, it can hit ground while rising");
    if (may_rise) change_view(frame, sentinel::SetMayRise{*may_rise});
    if (frame.is_embedded) show_hit_volumes_checkbox(frame);
}

void show_measure_controls(FrameContext& frame) {
    const std::optional<Slot> origin = get_measurement_origin(get_scene(frame));
    if (const auto slot = show_object_field(frame, "From", origin, ObjectFilter::objects, "–"); slot && *slot) {
        change_view(frame, sentinel::SetMeasurementOrigin{**slot});
    }
    const std::optional<Slot> target = get_view(frame).selected == origin ? std::nullopt : get_view(frame).selected;
    if (const auto slot = show_object_field(frame, "To", target, ObjectFilter::objects, "Choose…")) {
        change_view(frame, sentinel::SelectObject{*slot});
    }
}

}  // namespace

void show_landscape_controls(FrameContext& frame) {
    Ui& ui = frame.ui;
    const std::optional<LandscapeNumber> number = get_scene(frame).document.landscape;
    const auto open_landscape = [&](std::optional<LandscapeNumber> landscape) {
        frame.open_scene(create_next_scene(get_view(frame), landscape));
    };
    const auto open_neighbor = [&](int offset) {
        open_landscape(number ? sentinel::offset_landscape(*number, offset) : LandscapeNumber());
    };
    const TextFieldStyle style{.mode = TextInputMode::numeric, .placeholder = "flat", .width = 54};
    if (const auto input = show_text_field(ui, "Landscape", number ? number->format_digits() : "", style)) {
        const Result<LandscapeNumber> parsed = LandscapeNumber::parse(*input);
        parsed ? open_landscape(*parsed) : frame.show_error(parsed.error());
    }
    if (show_button(ui, "Previous landscape", {icons::left, true})) open_neighbor(-1);
    if (show_button(ui, "Next landscape", {icons::right, true})) open_neighbor(1);
    if (show_button(ui, "Random landscape", {random_icon, true})) {
        open_landscape(sentinel::offset_landscape({}, static_cast<int>(std::random_device{}() % 10000)));
    }
    if (show_button(ui, "Start from flat ground", {flat_ground_icon, true})) open_landscape(std::nullopt);
}

void show_camera_mode_control(FrameContext& frame) {
    CameraMode mode = get_view(frame).settings.camera_mode;
    if (show_enum_selector(frame.ui, {"Orbit", "Top-down", "First person"}, mode)) {
        if (mode == CameraMode::first_person) {
            change_view(frame, sentinel::EnterFirstPerson{});
        } else {
            frame.apply_view_command(SetCameraMode{mode});
        }
    }
    show_hit_volumes_checkbox(frame);
}

void show_category_control(FrameContext& frame) {
    const auto categories = sentinel::get_categories();
    Choices titles;
    Choices descriptions;
    for (const sentinel::CategoryDescriptor& category : categories) {
        titles.push_back(category.title);
        descriptions.push_back(category.description);
    }
    const std::size_t selected_index = &get_category(get_query_category(get_view(frame))) - categories.data();
    if (const auto index = show_segmented_control(frame.ui, titles, selected_index, descriptions)) {
        change_view(frame, sentinel::SetQueryCategory{categories[*index].category});
    }
}

void show_query_settings(FrameContext& frame) {
    show_query_selector(frame);
    const sentinel::QueryDescriptor& query = get_query(get_view(frame).query_kind);
    // In an embed, the watcher queries have the stepper for the real boulders instead.
    const bool has_real_stepper = frame.is_embedded && query.category == QueryCategory::watchers;
    if (query.uses_hypothetical_boulders && !has_real_stepper) show_boulder_stepper(frame);
    if (query.category == QueryCategory::route) show_goal_field(frame);
    if (query.category == QueryCategory::gaze) show_gaze_controls(frame);
    if (query.category == QueryCategory::measure && !frame.is_embedded) show_measure_controls(frame);
}

}  // namespace leptoscope::web::sentinel_view
