#include "web/westwood/files_panel.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "core/scene/westwood/import/import.hpp"
#include "core/scene/westwood/import/readouts.hpp"
#include "core/scene/westwood/import/tables.hpp"
#include "core/support/text_decoding.hpp"
#include "web/ui/icons.hpp"
#include "web/ui/text_widgets.hpp"
#include "web/westwood/fields.hpp"

namespace leptoscope::web::westwood_view {
namespace {

using westwood::FileChoice;
using westwood::Mod;
using westwood::ModOptions;
using westwood::Role;

/// A list with more entries than this can be searched.
constexpr std::size_t max_plain_list_size = 30;

const Mod& get_mod(const FrameContext& frame) { return get_scene(frame).imported.catalog->get_mod(); }

/// Calls `change_options` with the scene's import options, and reads the files again with the result.
template <class Change>
void edit_import_options(FrameContext& frame, const Change& change_options) {
    ModOptions options = get_import_options(get_scene(frame));
    change_options(options);
    const Host& host = frame.ui.get_host();
    if (host.has_directory()) return host.reload_directory(encode_import_options(options));
    frame.queue_edit(westwood::SetImportOptions{std::move(options)});
}

/// Lists the files that have `role`, after `empty_label` unless that is empty. Returns a newly selected path.
std::optional<std::string> show_path_field(FrameContext& frame, std::string_view label, Role role,
                                           std::string_view empty_label) {
    std::vector<std::string> labels;
    std::vector<std::string_view> paths;
    if (!empty_label.empty()) {
        labels.emplace_back(empty_label);
        paths.emplace_back();
    }
    std::size_t selected_index = 0;
    for (const FileChoice& choice : get_mod(frame).choices) {
        if (choice.role != role) continue;
        if (choice.is_enabled) selected_index = paths.size();
        const bool is_title_redundant = convert_to_lowercase(choice.path).contains(convert_to_lowercase(choice.title));
        labels.push_back(is_title_redundant ? choice.path : format_text("{} ({})", choice.title, choice.path));
        paths.push_back(choice.path);
    }
    if (paths.size() < 2) return std::nullopt;
    const auto show_list_field = paths.size() > max_plain_list_size ? show_searchable_dropdown : show_dropdown;
    const std::optional<std::size_t> index =
        show_list_field(frame.ui, label, {labels.begin(), labels.end()}, selected_index);
    return index ? std::optional<std::string>(paths[*index]) : std::nullopt;
}

void show_game_field(FrameContext& frame) {
    const Mod& mod = get_mod(frame);
    const std::string guess_label = mod.guess ? format_text("Guess: {}", get_title(mod.guess->game))
                                              : format_text("Assume {}", get_title(mod.options.fallback_game));
    Choices labels(westwood::game_titles.begin(), westwood::game_titles.end());
    labels.push_back(guess_label);
    const std::size_t guess_index = westwood::games.size();
    if (const auto index =
            show_dropdown(frame.ui, "Game", labels, mod.options.game ? std::to_underlying(mod.game) : guess_index)) {
        edit_import_options(frame, [&](ModOptions& options) {
            options.game = *index == guess_index ? std::nullopt : std::optional(westwood::games[*index]);
        });
    }
    show_note(frame.ui, explain_game_guess(mod));
}

void show_encoding_field(FrameContext& frame) {
    Choices labels;
    std::size_t selected_index = 0;
    for (const TextEncoding& encoding : text_encodings) {
        if (encoding.label == get_mod(frame).options.encoding) selected_index = labels.size();
        labels.push_back(encoding.display_name);
    }
    if (const auto index = show_dropdown(frame.ui, "Encoding", labels, selected_index)) {
        edit_import_options(frame, [&](ModOptions& options) { options.encoding = text_encodings[*index].label; });
    }
}

void show_reading_options(FrameContext& frame) {
    const Mod& mod = get_mod(frame);
    if (!show_section_header(frame.ui, "How your files are read")) return;
    show_game_field(frame);
    show_extension_fields(frame);
    bool is_firestorm_enabled = mod.options.is_firestorm_enabled;
    if (mod.game == westwood::Game::ts && edit_bool(frame.ui, "Firestorm", is_firestorm_enabled)) {
        edit_import_options(frame, [&](ModOptions& options) { options.is_firestorm_enabled = is_firestorm_enabled; });
    }
    frame.ui.begin_row();
    if (const auto path = show_path_field(frame, "Main rules", Role::rules, {})) {
        edit_import_options(frame, [&](ModOptions& options) { options.rules_path = path; });
    }
    show_map_and_mode_fields(frame);
    show_encoding_field(frame);
    frame.ui.begin_row();
}

/// Whether `path` is one of the files that the user dropped, which alone can be removed.
bool is_removable(const FrameContext& frame, std::string_view path) {
    return std::ranges::any_of(get_scene(frame).imported.catalog->get_files(),
                               [&](const SharedFile& file) { return file->name == path; });
}

void show_files_in_use(FrameContext& frame) {
    const std::vector<westwood::ModFile>& files = get_mod(frame).files;
    if (!show_section_header(frame.ui, "Read, in this order")) return;
    for (std::size_t index = 0; index < files.size(); ++index) {
        const std::string& path = files[index].file->name;
        const std::string role = format_file_role(files[index]);
        add_screen_reader_text(frame.ui, format_text("{}. {}: {}", index + 1, path, role));
        if (show_row_with_button(frame.ui, format_text("{}. {}", index + 1, path), role,
                                 is_removable(frame, path) ? format_text("Remove {}", path) : "", icons::close)) {
            frame.queue_edit(westwood::RemoveFile{path});
        }
    }
}

void show_switch(FrameContext& frame, const FileChoice& choice) {
    bool is_enabled = choice.is_enabled;
    frame.ui.begin_row();
    const std::string tooltip = choice.title.empty() ? choice.note : format_text("{} {}", choice.path, choice.note);
    if (!edit_bool(frame.ui, choice.title.empty() ? choice.path : choice.title, is_enabled, tooltip)) return;
    edit_import_options(frame, [&](ModOptions& options) {
        std::erase_if(options.enabled_paths, [&](const std::string& path) {
            return convert_to_lowercase(path) == convert_to_lowercase(choice.path);
        });
        if (is_enabled) options.enabled_paths.push_back(choice.path);
    });
}

void show_optional_files(FrameContext& frame) {
    constexpr std::size_t max_listed_count = 400;
    Ui& ui = frame.ui;
    std::vector<const FileChoice*> options;
    std::vector<const FileChoice*> unnamed_files;
    std::vector<const FileChoice*> unusable_files;
    for (const FileChoice& choice : get_mod(frame).choices) {
        if (choice.role == Role::rules || choice.role == Role::map || choice.role == Role::mode) continue;
        const bool is_unnamed = choice.role == Role::unknown || choice.role == Role::archive;
        (choice.role == Role::option ? options : is_unnamed ? unnamed_files : unusable_files).push_back(&choice);
    }
    const auto show_group = [&](std::string_view title, std::string_view note,
                                const std::vector<const FileChoice*>& choices) {
        if (choices.empty()) return;
        const auto enabled_count = std::ranges::count_if(choices, &FileChoice::is_enabled);
        if (!show_tree_node(
                ui, format_text("{}: {} on, {} off", title, enabled_count, std::ssize(choices) - enabled_count), title))
            return;
        show_note(ui, note);
        for (const FileChoice* choice : std::span(choices).first(std::min(choices.size(), max_listed_count))) {
            show_switch(frame, *choice);
        }
        if (choices.size() > max_listed_count)
            show_note(ui, format_text("And {} more.", choices.size() - max_listed_count));
    };
    if (options.empty() && unnamed_files.empty() && unusable_files.empty()) return;
    if (!show_section_header(ui, "Not read unless you choose")) return;
    show_group("Game options", "A player switches these on in the lobby.", options);
    show_group("Other files", "Nothing names these, so the game does not read them.", unnamed_files);
    for (const FileChoice* choice : unusable_files) show_note(ui, format_text("{}: {}", choice->path, choice->note));
}

}  // namespace

void show_map_and_mode_fields(FrameContext& frame) {
    if (const auto path = show_path_field(frame, "Map", Role::map, "None")) {
        edit_import_options(frame, [&](ModOptions& options) { options.map_path = path; });
    }
    if (const auto path = show_path_field(frame, "Mode", Role::mode, "None")) {
        edit_import_options(frame, [&](ModOptions& options) { options.mode_path = *path; });
    }
}

void show_extension_fields(FrameContext& frame) {
    struct ExtensionField {
        std::string_view label;
        westwood::Game game;
        bool westwood::Extensions::* is_enabled;
        std::optional<bool> ModOptions::* option;
        westwood::ExtensionState Mod::* state;
    };
    using westwood::Extensions;
    static constexpr std::array fields{
        ExtensionField{"Ares", westwood::Game::yr, &Extensions::ares, &ModOptions::ares, &Mod::ares},
        ExtensionField{"Phobos", westwood::Game::yr, &Extensions::phobos, &ModOptions::phobos, &Mod::phobos},
        ExtensionField{"Vinifera", westwood::Game::ts, &Extensions::vinifera, &ModOptions::vinifera, &Mod::vinifera},
    };
    const Scene& scene = get_scene(frame);
    std::string evidence;
    for (const ExtensionField& field : fields) {
        if (field.game != scene.document.game) continue;
        if (scene.imported.catalog && !(get_mod(frame).*field.state).evidence.empty()) {
            evidence += format_text("{}: {}. ", field.label, (get_mod(frame).*field.state).evidence);
        }
        Extensions extensions = scene.document.extensions;
        if (!edit_bool(frame.ui, field.label, extensions.*field.is_enabled, "Apply this engine extension's rules"))
            continue;
        if (scene.imported.catalog) {
            edit_import_options(frame,
                                [&](ModOptions& options) { options.*field.option = extensions.*field.is_enabled; });
        } else {
            frame.queue_edit(westwood::SetExtensions{extensions});
        }
    }
    frame.ui.begin_row();
    if (!evidence.empty()) show_note(frame.ui, evidence);
}

void show_slopes_checkbox(FrameContext& frame) {
    const westwood::ImportState& imported = get_scene(frame).imported;
    bool is_uncertain = imported.are_slopes_uncertain;
    if (imported.get_map() && edit_bool(frame.ui, "Mark every slope uncertain", is_uncertain)) {
        frame.queue_edit(westwood::SetSlopesUncertain{is_uncertain});
    }
}

void show_files_panel(FrameContext& frame) {
    const Scene& scene = get_scene(frame);
    const westwood::TypeCatalog* catalog = scene.imported.catalog.get();
    if (!catalog) return;
    frame.ui.begin_row();
    if (!catalog->get_rules().weapons.empty() && show_button(frame.ui, "Every weapon's reach as CSV")) {
        frame.download_table(build_reach_table(*catalog, scene.document.rules));
    }
    show_reading_options(frame);
    show_files_in_use(frame);
    show_optional_files(frame);
    frame.ui.begin_row();
}

void show_import_prompt(FrameContext& frame) {
    Ui& ui = frame.ui;
    if (get_scene(frame).imported.catalog || !show_section_header(ui, "Your own mod or map")) return;
    show_note(ui, "Open a game or mod directory, or drop rules, art and map files on the page. Nothing is uploaded.");
    if (show_button(ui, "Choose a directory", {.icon = icons::files})) ui.get_host().choose_directory();
    if (show_button(ui, "Choose game files")) ui.get_host().choose_files();
}

}  // namespace leptoscope::web::westwood_view
