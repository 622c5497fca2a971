// The services of the page. `SessionHost` in web/page/session-host.ts is the other side.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/scene/results/table.hpp"
#include "web/platform/proxy_host.hpp"

namespace leptoscope::web {

/// An autosave that is listed under Recent.
struct SavedScene {
    std::string key;
    std::string title;
    std::string detail;
};

class Host : public ProxyHost {
public:
    using ProxyHost::ProxyHost;

    /// An empty `message` clears the alert.
    void show_alert(const std::string& message) const;

    /// The playground's URL, without a query or fragment.
    std::string get_base_url() const;
    /// The confirmation names the content by `label`, such as "Link", and ends with `warning`.
    void copy_to_clipboard(const std::string& label, const std::string& content, const std::string& warning = {}) const;
    void download_file(const std::string& name, const std::string& content) const;
    void download_screenshot(const std::string& name) const;
    /// Opens the print dialog. A non-empty `row_svgs[i]` is shown in row `i`, under the last heading of `table`.
    void print_document(const std::string& title, std::span<const std::string> paragraphs, const Table& table,
                        std::span<const std::string> row_svgs = {}) const;
    void write_preference(const std::string& key, const std::string& value) const;

    void choose_files() const;
    void choose_directory() const;
    /// Whether the Westwood scene was read from a directory.
    bool has_directory() const;
    /// Scans that directory again in the Worker. `encoded_options` is from `westwood::encode_import_options`.
    void reload_directory(const std::string& encoded_options) const;

    /// Starts reading the list that `get_recent_scenes` returns. A frame is drawn when it has been read.
    void list_recent() const;
    /// At most `max_count`, newest first.
    std::vector<SavedScene> get_recent_scenes(std::size_t max_count) const;
    void open_recent_scene(const std::string& key) const;
    void delete_recent_scene(const std::string& key) const;

    /// Returns a `TaskHandle` of web/page/background-tasks.ts; use it through `BackgroundTask`.
    emscripten::val start_task(const std::string& name, const std::string& input) const;
};

/// A view of the module's memory, valid until the next allocation.
emscripten::val create_byte_view(std::string_view bytes);

}  // namespace leptoscope::web
