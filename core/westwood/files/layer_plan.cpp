#include "core/westwood/files/layer_plan.hpp"

#include <algorithm>

#include "core/westwood/files/archives/paths.hpp"
#include "core/westwood/files/values.hpp"

namespace leptoscope::westwood {
namespace {

std::vector<std::string> read_search_paths(ReadState& state) {
    GameDirectory& directory = state.directory;
    const std::optional<FileLocation> location = directory.find_game_file("vinifera.ini");
    if (!location) return {};
    const auto document = directory.read_document(*location, IniSyntax::vinifera);
    const IniEntry* entry = document ? find_last_entry(**document, "General", "SearchPaths") : nullptr;
    if (entry == nullptr) return {};
    state.add_file(*directory.read_file(*location), Role::catalog);
    std::vector<std::string> paths;
    for (const std::string_view path : split_fields(entry->value)) paths.push_back(state.mod.diagnostics.decode(path));
    return paths;
}

class LayerPlanner {
public:
    LayerPlanner(ReadState& state, FileSelector& selector)
        : state_(state), directory_(state.directory), options_(state.mod.options), selector_(selector) {}

    Result<LayerPlan> plan() && {
        if (options_.rules_path) {
            if (auto found = find_chosen_file(*options_.rules_path, "rules file"); !found)
                return std::unexpected(found.error());
        }
        plan_.catalogs = read_catalogs(directory_, state_.mod.game, options_.encoding);
        add_main_files();
        return select_map().and_then([&] { return add_optional_files(); }).transform([&] { return std::move(plan_); });
    }

private:
    Result<FileLocation> find_chosen_file(const std::string& path, std::string_view noun) {
        if (std::optional<FileLocation> location = directory_.find_path(path)) return std::move(*location);
        return make_error("The {} {} is not among the files.", noun, path);
    }

    static void add_once(std::vector<LayerFile>& files, const std::optional<FileLocation>& location, Role role) {
        const auto is_same = [&](const LayerFile& file) { return file.location.key == location->key; };
        if (location && std::ranges::none_of(files, is_same)) files.push_back({*location, role});
    }

    void add_main_files() {
        const Game game = state_.mod.game;
        plan_.rules = selector_.select_rules(game);
        const std::string_view rules_directory =
            plan_.rules ? get_directory(plan_.rules->location.key) : std::string_view{};
        const bool has_firestorm = game == Game::ts && options_.is_firestorm_enabled;
        if (plan_.rules) {
            add_once(plan_.rules_files, plan_.rules->location, Role::rules);
            for (const std::string_view name :
                 split_fields(has_firestorm ? "langrule.ini,firestrm.ini,langfs.ini" : "langrule.ini")) {
                add_once(plan_.rules_files, directory_.find_near(name, rules_directory), Role::rules);
            }
        }
        if (const std::optional<SelectedFile> art = selector_.select_art(game, plan_.rules ? &*plan_.rules : nullptr)) {
            add_once(plan_.art_files, art->location, Role::art);
            plan_.is_art_complete = art->is_complete;
        }
        if (has_firestorm) add_once(plan_.art_files, directory_.find_near("artfs.ini", rules_directory), Role::art);
    }

    Result<> select_map() {
        std::vector<FileLocation> cataloged_maps;
        cataloged_maps.reserve(plan_.catalogs.maps.size());
        for (const auto& [key, entry] : plan_.catalogs.maps) cataloged_maps.push_back(entry.location);
        plan_.maps = selector_.list_maps(cataloged_maps);
        const FileLocation* default_map = selector_.select_default_map(plan_.maps);
        const std::string path = options_.map_path.value_or(default_map != nullptr ? default_map->path : "");
        if (path.empty()) return {};

        plan_.selected_map_key = normalize_path(path);
        Result<FileLocation> map = is_archive_name(plan_.selected_map_key) ? directory_.find_packaged_map(path)
                                                                           : find_chosen_file(path, "map");
        if (map) {
            plan_.map = {std::move(*map), Role::map};
        } else if (options_.map_path) {
            return std::unexpected(map.error());
        } else {
            state_.add_unreadable(*default_map, map.error());
        }
        return {};
    }

    void use_client_catalog() {
        if (plan_.catalogs.client_catalog)
            state_.add_file(*directory_.read_file(*plan_.catalogs.client_catalog), Role::catalog);
    }

    Result<> add_optional_files() {
        if (const auto extra = plan_.catalogs.extra_files.find(plan_.selected_map_key);
            extra != plan_.catalogs.extra_files.end()) {
            use_client_catalog();
            add_once(plan_.client_files, extra->second, Role::option);
        }
        std::optional<FileLocation> mode;
        if (!options_.mode_path.empty()) {
            Result<FileLocation> found = find_chosen_file(options_.mode_path, "mode");
            if (!found) return std::unexpected(found.error());
            mode = std::move(*found);
            if (is_client_option(mode->key)) add_once(plan_.client_files, mode, Role::mode);
        }

        std::vector<FileLocation> files;
        for (const std::string& path : options_.enabled_paths) {
            if (is_archive_name(normalize_path(path))) continue;
            Result<FileLocation> found = find_chosen_file(path, "option");
            if (!found) return std::unexpected(found.error());
            files.push_back(std::move(*found));
        }
        // The client merges its global code before any option.
        for (const std::string_view name : {"globalcode.ini", "multiplayerglobalcode.ini"}) {
            for (const FileLocation& file : files) {
                if (is_client_option(file.key) && get_base_name(file.key) == name)
                    add_once(plan_.client_files, file, Role::option);
            }
        }
        for (const FileLocation& file : files) add_enabled_file(file, mode);
        if (mode && !is_client_option(mode->key)) add_once(plan_.rules_files, mode, Role::mode);
        if (plan_.rules_files.size() <= max_layers) return {};
        return make_error(
            "{} files would be read one over another, past the limit of {}. Include them from the rules instead.",
            plan_.rules_files.size(), max_layers);
    }

    void add_enabled_file(const FileLocation& file, const std::optional<FileLocation>& mode) {
        if (!is_client_option(file.key))
            return add_once(selector_.examine_file(file).is_art() ? plan_.art_files : plan_.rules_files, file,
                            Role::option);
        add_once(plan_.client_files, file, Role::option);

        const auto cataloged_mode = mode ? plan_.catalogs.modes.find(mode->key) : plan_.catalogs.modes.end();
        if (cataloged_mode == plan_.catalogs.modes.end()) return;
        const auto document = directory_.read_document(file, IniSyntax::client);
        const IniEntry* entry =
            document ? find_last_entry(**document, "GameModeIncludes", cataloged_mode->second.title) : nullptr;
        if (entry == nullptr) return;
        use_client_catalog();
        add_once(plan_.client_files, directory_.find_game_file(state_.mod.diagnostics.decode(entry->value)),
                 Role::included);
    }

    ReadState& state_;
    GameDirectory& directory_;
    const ModOptions& options_;
    FileSelector& selector_;
    LayerPlan plan_;
};

}  // namespace

void mount_game_archives(ReadState& state, bool includes_all_games) {
    GameDirectory& directory = state.directory;
    directory.reset_search();
    if (state.is_active(Extension::vinifera)) {
        const std::vector<std::string> paths = read_search_paths(state);
        directory.reset_search(std::vector<std::string_view>(paths.begin(), paths.end()));
    }
    for (const std::string& path : state.mod.options.enabled_paths) {
        if (is_archive_name(normalize_path(path))) directory.mount_path(path);
    }
    for (const Game game : {Game::yr, Game::ra2, Game::ts}) {
        if (game != state.mod.game && !includes_all_games) continue;
        for (const std::string_view pattern : list_archive_patterns(game, state.mod.get_extensions()))
            directory.mount_pattern(pattern);
    }
}

Result<LayerPlan> plan_layers(ReadState& state, FileSelector& selector) { return LayerPlanner(state, selector).plan(); }

}  // namespace leptoscope::westwood
