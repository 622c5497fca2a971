#include "web/app/files_sheet.hpp"

#include <algorithm>
#include <span>

#include "core/scene/formats/scene_file.hpp"
#include "core/scene/westwood/import/import.hpp"
#include "web/ui/buttons.hpp"
#include "web/ui/fields.hpp"
#include "web/ui/icons.hpp"
#include "web/ui/text_widgets.hpp"

namespace leptoscope::web {
namespace {

/// `values[i]` is stored for `names[i]`. The first is the default.
void show_preference_dropdown(FrameContext& frame, std::string_view label, const char* key, const Choices& names,
                              const Choices& values) {
    const auto current = std::ranges::find(values, frame.get_preference(key));
    const std::size_t current_index = current == values.end() ? 0 : current - values.begin();
    if (const auto index = show_dropdown(frame.ui, label, names, current_index)) {
        frame.set_preference(key, std::string(values[*index]));
    }
}

void show_exports(FrameContext& frame) {
    Ui& ui = frame.ui;
    if (show_button(ui, "View as PNG")) {
        ui.get_host().download_screenshot(format_file_name(get_title(frame.get_scene()), "png"));
    }
    const Overlay* overlay = frame.get_results().overlay.get();
    if (show_button(ui, "Map as CSV", {.is_enabled = overlay != nullptr}) && overlay != nullptr) {
        frame.download_table(build_overlay_table(*overlay));
    }
    ui.begin_row();
    show_preference_dropdown(frame, "CSV separator", csv_separator_preference, {"Comma", "Semicolon", "Tab"},
                             {",", ";", "\t"});
    show_preference_dropdown(frame, "CSV decimal mark", csv_decimal_mark_preference, {"Point: 5.75", "Comma: 5,75"},
                             {".", ","});
}

void show_recent_scene(Ui& ui, const SavedScene& scene) {
    if (show_list_item(ui, scene.title)) ui.get_host().open_recent_scene(scene.key);
    const float button_size = ui.get_control_height();
    Rect row = ui.allocate_row(button_size);
    const ButtonStyle style{
        .icon = icons::trash, .is_icon_only = true, .emphasis = Emphasis::quiet, .tooltip = "Delete"};
    if (show_button_at(ui, row.cut_right(button_size), format_text("Delete {}, {}", scene.title, scene.detail),
                       style)) {
        ui.get_host().delete_recent_scene(scene.key);
    }
    draw_truncated_text(row, scene.detail, {ui.get_theme().muted_text, small_font, middle_left});
}

void show_saved_files(Ui& ui, const std::vector<SharedFile>& files) {
    constexpr std::size_t max_inline_count = 8;
    std::size_t total_bytes = 0;
    std::string names;
    for (const SharedFile& file : files) {
        total_bytes += file->bytes.size();
        names += format_text("{}{}", names.empty() ? "" : ", ", file->name);
    }
    const bool is_inline = files.size() <= max_inline_count;
    const std::string summary =
        format_text("A saved scene contains the {} in use ({}){}{}.", format_count(std::ssize(files), "file"),
                    format_byte_size(total_bytes), is_inline ? ": " : "", is_inline ? names : "");
    show_note(ui, summary);
    add_screen_reader_text(ui, summary);
    if (!is_inline && show_tree_node(ui, "Their names", "Names of the files in a saved scene")) {
        show_note(ui, names);
        add_screen_reader_text(ui, names);
    }
    ui.begin_row();
}

}  // namespace

void show_save_scene_button(FrameContext& frame) {
    if (const auto* scene = std::get_if<westwood::Scene>(&frame.get_scene()); scene && scene->imported.catalog) {
        show_saved_files(frame.ui, westwood::list_saved_files(*scene));
    }
    if (!show_button(frame.ui, "Save scene")) return;
    const Result<std::string> json_text = write_scene_file(frame.get_scene());
    if (!json_text) return frame.show_error(json_text.error());
    frame.ui.get_host().download_file(format_file_name(get_title(frame.get_scene()), "json"), *json_text);
}

void FilesSheet::show(FrameContext& frame, WorldView& world) {
    Ui& ui = frame.ui;
    if (show_button(ui, "Open files", {.icon = icons::files})) ui.get_host().choose_files();
    if (show_button(ui, "Open a directory")) ui.get_host().choose_directory();
    show_note(
        ui,
        "Open a saved scene, a game's files or a whole mod. You can also drop them on the page. Nothing is uploaded.");
    show_save_scene_button(frame);
    if (show_section_header(ui, "Recent")) show_recent_scenes(ui);
    if (show_section_header(ui, "Export")) show_exports(frame);
    world.show_file_controls(frame);
}

void FilesSheet::show_recent_scenes(Ui& ui) {
    const std::vector<SavedScene> scenes = ui.get_host().get_recent_scenes(max_recent_count_ + 1);
    if (scenes.empty()) show_note(ui, "Edited scenes that you leave or close are kept here, in this browser.");
    for (const SavedScene& scene : std::span(scenes).first(std::min(scenes.size(), max_recent_count_))) {
        show_recent_scene(ui, scene);
    }
    if (scenes.size() > max_recent_count_ && show_button(ui, "Show older scenes")) {
        max_recent_count_ += 20;
        ui.request_redraw();
    }
}

}  // namespace leptoscope::web
