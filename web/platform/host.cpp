#include "web/platform/host.hpp"

#include <algorithm>

#include "core/scene/formats/results_json.hpp"

namespace leptoscope::web {

using emscripten::val;

void Host::show_alert(const std::string& message) const { get_object().call<void>("showAlert", message); }

std::string Host::get_base_url() const { return get_object().call<std::string>("getBaseUrl"); }

void Host::copy_to_clipboard(const std::string& label, const std::string& content, const std::string& warning) const {
    get_object().call<void>("copyToClipboard", label, content, warning);
}

void Host::download_file(const std::string& name, const std::string& content) const {
    get_object().call<void>("downloadFile", name, create_byte_view(content));
}

void Host::download_screenshot(const std::string& name) const { get_object().call<void>("downloadScreenshot", name); }

void Host::print_document(const std::string& title, std::span<const std::string> paragraphs, const Table& table,
                          std::span<const std::string> row_svgs) const {
    get_object().call<void>("printDocument", title, val::array(paragraphs.begin(), paragraphs.end()),
                            format_json(table), val::array(row_svgs.begin(), row_svgs.end()));
}

void Host::write_preference(const std::string& key, const std::string& value) const {
    get_object().call<void>("writePreference", key, value);
}

void Host::choose_files() const { get_object().call<void>("chooseFiles"); }

void Host::choose_directory() const { get_object().call<void>("chooseDirectory"); }

bool Host::has_directory() const { return get_object().call<bool>("hasDirectory"); }

void Host::reload_directory(const std::string& encoded_options) const {
    get_object().call<void>("reloadDirectory", encoded_options);
}

void Host::list_recent() const { get_object().call<void>("listRecent"); }

std::vector<SavedScene> Host::get_recent_scenes(std::size_t max_count) const {
    const val list = get_object().call<val>("getRecentScenes");
    std::vector<SavedScene> scenes(std::min(max_count, list["length"].as<std::size_t>()));
    for (std::size_t index = 0; index < scenes.size(); ++index) {
        const val item = list[index];
        scenes[index] = {item["key"].as<std::string>(), item["title"].as<std::string>(),
                         item["detail"].as<std::string>()};
    }
    return scenes;
}

void Host::open_recent_scene(const std::string& key) const { get_object().call<void>("openRecentScene", key); }

void Host::delete_recent_scene(const std::string& key) const { get_object().call<void>("deleteRecentScene", key); }

val Host::start_task(const std::string& name, const std::string& input) const {
    return get_object().call<val>("startTask", name, input);
}

val create_byte_view(std::string_view bytes) {
    return val(emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data())));
}

}  // namespace leptoscope::web
