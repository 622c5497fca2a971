#include "web/sentinel/route_panel.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "core/scene/sentinel/formatting.hpp"
#include "core/scene/sentinel/route_table.hpp"
#include "web/sentinel/aim_picture.hpp"
#include "web/sentinel/fields.hpp"
#include "web/ui/fields.hpp"
#include "web/ui/text_widgets.hpp"

namespace leptoscope::web::sentinel_view {
namespace {

void show_pace_field(FrameContext& frame) {
    const int pace = get_view(frame).game.pace;
    std::vector paces{sentinel::human_pace, sentinel::machine_pace, sentinel::mouse_pace};
    Choices names{"100: a person", "65: machine limit", "30: with a mouse"};
    const std::string custom_name = format_text("{}", pace);
    const std::size_t selected_index = std::ranges::find(paces, pace) - paces.begin();
    if (selected_index == paces.size()) {
        paces.push_back(pace);
        names.push_back(custom_name);
    }
    if (const auto index = show_dropdown(frame.ui, "Pace", names, selected_index)) {
        change_view(frame, sentinel::SetPace{paces[*index]});
    }
}

void print_route(const FrameContext& frame) {
    sentinel::RouteSheet sheet = build_route_sheet(get_scene(frame), frame.get_workspace().get_preferences());
    sheet.table.header.emplace_back("Aim");
    for (std::vector<std::string>& row : sheet.table.rows) row.emplace_back();
    std::vector<std::string> pictures;
    pictures.reserve(sheet.pictures.size());
    for (const auto& picture : sheet.pictures) pictures.push_back(picture ? format_aim_svg(*picture) : "");
    frame.ui.get_host().print_document(sheet.title, sheet.paragraphs, sheet.table, pictures);
}

void export_route(const FrameContext& frame) {
    const Result<std::string> table = export_route_table(get_scene(frame).document);
    if (!table) return frame.show_error(table.error());
    frame.ui.get_host().download_file(format_file_name(get_title(get_scene(frame)) + " route", "tsv"), *table);
}

}  // namespace

void show_clock_controls(FrameContext& frame) {
    Ui& ui = frame.ui;
    const View& view = get_view(frame);
    ui.begin_row();
    const Choices modes{"Per action", "Real time"};
    if (const auto index = show_dropdown(ui, "Clock", modes, view.game.is_real_time ? 1 : 0)) {
        change_view(frame, sentinel::SetRealTime{*index == 1});
    }
    ui.begin_row();
    show_pace_field(frame);
    ui.begin_row();
    if (const auto tile = show_tile_field(frame, "Target tile", view.picked_tile)) {
        change_view(frame, sentinel::PickTile{tile});
    }
}

void show_steps_panel(FrameContext& frame) {
    Ui& ui = frame.ui;
    const sentinel::Document& document = get_scene(frame).document;
    const sentinel::GamePosition position = get_view(frame).game.position;
    const auto steps = get_diagram(frame).game->steps;
    ui.begin_row();
    show_route_file_controls(frame);
    if (position.step_count < std::ssize(document.steps) && show_button(ui, "Discard later steps")) {
        frame.queue_edit(
            sentinel::SetGameSteps{{document.steps.begin(), document.steps.begin() + position.step_count}, position});
    }
    ui.begin_row();
    if (!show_tree_node(ui, "All steps", "All steps")) return;
    const auto get_item = [&](std::size_t index) {
        const sentinel::StepSummary& step = (*steps)[index];
        return ListItem{format_text("{}. {}", index + 1, step.description), format_clock(step.frame),
                        static_cast<int>(index) == position.step_count};
    };
    if (const auto index = show_list(ui, steps->size(), get_item)) {
        change_view(frame, sentinel::SeekGameStep{static_cast<int>(*index)});
    }
}

void show_route_file_controls(FrameContext& frame) {
    Ui& ui = frame.ui;
    if (!get_scene(frame).document.steps.empty()) {
        if (show_button(ui, "Print route")) print_route(frame);
        if (show_button(ui, "Export route")) export_route(frame);
    }
    if (!frame.is_embedded && show_button(ui, "Import route")) ui.get_host().choose_files();
}

}  // namespace leptoscope::web::sentinel_view
