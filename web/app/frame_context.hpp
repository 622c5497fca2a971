// What a panel is given for one frame: the scene and its results to read, and a queue for the user's commands.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/scene/workspace.hpp"
#include "web/ui/plot_view.hpp"
#include "web/ui/ui.hpp"

namespace leptoscope::web {

/// Defined in sheets.hpp.
enum class Sheet;

class FrameContext {
public:
    FrameContext(Ui& ui, Workspace& workspace) : ui(ui), workspace_(workspace), results_(&workspace.get_results()) {}

    Ui& ui;
    /// An index into the world's tools.
    std::size_t tool_index = 0;
    /// Since the previous frame, if that one requested an animation. Otherwise 0.
    float elapsed_seconds = 0;
    bool is_embedded = false;
    /// The toolbar and the plot have their own regions. Otherwise their main controls join the first readout.
    bool is_wide_layout = false;
    std::optional<PlotPointer> plot_pointer;

    const Scene& get_scene() const { return workspace_.get_scene(); }
    template <class WorldScene>
    const WorldScene& get_scene() const {
        return std::get<WorldScene>(get_scene());
    }
    const SceneResults& get_results() const { return *results_; }
    const Workspace& get_workspace() const { return workspace_; }

    /// Applied once the panel has returned, so references into the scene stay valid until then. An error is shown, and
    /// drops the later commands. All edits of one drag make one undo step.
    void queue_edit(Edit edit);
    /// `command` is a world's view command, or one of view_settings.hpp. It is applied at once, unless it must follow
    /// queued edits. An error is shown.
    template <class Command>
    void apply_view_command(Command command) {
        if (!commands_.empty()) {
            commands_.emplace_back(
                [command = std::move(command)](Workspace& workspace) { return workspace.change_view(command); });
        } else if (const Result<> result = workspace_.change_view(command); !result) {
            show_error(result.error());
        }
    }
    /// Replaces the scene after this frame, as an undo step and a new entry in the browser's history.
    void open_scene(Result<Scene> scene);
    void show_error(const Error& error) const { ui.get_host().show_alert(error.reason); }

    /// Empty if `key` was never set.
    std::string_view get_preference(std::string_view key) const { return workspace_.get_preferences().get_value(key); }
    /// Remembered between visits.
    void set_preference(const std::string& key, const std::string& value);
    /// Saves a CSV file named after the scene, such as "landscape-0042-gaze-heights.csv", in the preferred dialect.
    void download_table(const Table& table) const;

    /// Requests the next frame at once. Otherwise nothing is drawn until an event arrives.
    void request_animation() { is_animating = needs_redraw = true; }
    /// The same, for a change that takes no time.
    void request_redraw() { needs_redraw = true; }

    /// For the shell: applies the queued commands and updates the results.
    void flush_edits();
    std::optional<Sheet> sheet_to_open;
    std::optional<Scene> scene_to_open;
    bool is_animating = false;
    bool needs_redraw = false;

private:
    Workspace& workspace_;
    const SceneResults* results_;
    std::vector<std::function<Result<>(Workspace&)>> commands_;
};

inline constexpr const char* csv_separator_preference = "csv-separator";
inline constexpr const char* csv_decimal_mark_preference = "csv-decimal-mark";

/// Lowercase letters, digits and hyphens.
std::string format_file_name(std::string_view title, std::string_view extension);

}  // namespace leptoscope::web
