#include "web/app/frame_context.hpp"

namespace leptoscope::web {

void FrameContext::queue_edit(Edit edit) {
    commands_.emplace_back([edit = std::move(edit)](Workspace& workspace) { return workspace.apply_edit(edit); });
}

void FrameContext::open_scene(Result<Scene> scene) {
    ui.get_host().show_alert(scene ? "" : scene.error().reason);
    if (scene) scene_to_open = std::move(*scene);
}

void FrameContext::flush_edits() {
    for (const auto& command : std::exchange(commands_, {})) {
        const Result<> result = command(workspace_);
        ui.get_host().show_alert(result ? "" : result.error().reason);
        if (!result) break;
    }
    results_ = &workspace_.get_results();
}

void FrameContext::set_preference(const std::string& key, const std::string& value) {
    workspace_.set_preference(key, value);
    ui.get_host().write_preference(key, value);
    request_redraw();
}

void FrameContext::download_table(const Table& table) const {
    CsvOptions options;
    if (const std::string_view separator = get_preference(csv_separator_preference);
        separator == ";" || separator == "\t") {
        options.separator = separator.front();
    }
    if (get_preference(csv_decimal_mark_preference) == ",") options.decimal_mark = ',';
    const std::string name = format_file_name(format_text("{} {}", get_title(get_scene()), table.title), "csv");
    ui.get_host().download_file(name, format_csv(table, options));
}

std::string format_file_name(std::string_view title, std::string_view extension) {
    std::string name;
    for (const char character : convert_to_lowercase(title.substr(0, 80))) {
        if ((character >= 'a' && character <= 'z') || (character >= '0' && character <= '9')) {
            name += character;
        } else if (!name.empty() && !name.ends_with('-')) {
            name += '-';
        }
    }
    if (name.ends_with('-')) name.pop_back();
    return format_text("{}.{}", name.empty() ? "scene" : name, extension);
}

}  // namespace leptoscope::web
