#include "core/scene/westwood/import/import_serialization.hpp"

#include <algorithm>

#include "core/scene/westwood/import/import.hpp"
#include "core/scene/westwood/import/type_catalog.hpp"

namespace leptoscope::westwood {
namespace {

constexpr EnumCode game_codes[] = {{Game::ts, 0, "ts"}, {Game::ra2, 1, "ra2"}, {Game::yr, 2, "yr"}};

constexpr EnumCode role_codes[] = {
    {Role::rules, 0, "rules"},       {Role::art, 1, "art"},           {Role::map, 2, "map"},
    {Role::included, 3, "included"}, {Role::replaced, 4, "replaced"}, {Role::unknown, 5, "unknown"},
    {Role::mode, 6, "mode"},         {Role::option, 7, "option"},     {Role::catalog, 8, "catalog"},
    {Role::theater, 9, "theater"},   {Role::tiles, 10, "tiles"},      {Role::strings, 11, "strings"},
    {Role::archive, 12, "archive"},  {Role::marker, 13, "marker"},
};

void serialize_path(Archive& archive, std::string_view name, std::string& path) {
    archive.serialize_string(name, path, max_file_name_bytes);
}

void reload_files(Archive& archive, std::vector<SharedFile> files, const ModOptions& options, ImportState& imported) {
    Result<std::shared_ptr<const TypeCatalog>> catalog = read_catalog(std::move(files), options);
    if (!catalog) return archive.reject("files", catalog.error());
    imported.catalog = std::move(*catalog);
}

}  // namespace

void serialize_game(Archive& archive, std::string_view name, Game& game) {
    archive.serialize_enum(name, game, game_codes);
}

void serialize_mod_options(Archive& archive, ModOptions& options) {
    const auto serialize_switch = [&](std::string_view name, std::optional<bool>& value) {
        archive.serialize_optional(name, value, [&](bool& is_enabled) { archive.serialize_bool(name, is_enabled); });
    };
    const auto serialize_choice = [&](std::string_view name, std::optional<std::string>& value) {
        archive.serialize_optional(name, value, [&](std::string& path) { serialize_path(archive, name, path); });
    };
    archive.serialize_optional("game", options.game, [&](Game& game) { serialize_game(archive, "game", game); });
    serialize_game(archive, "fallback_game", options.fallback_game);
    serialize_switch("ares", options.ares);
    serialize_switch("phobos", options.phobos);
    serialize_switch("vinifera", options.vinifera);
    archive.serialize_bool("firestorm", options.is_firestorm_enabled);
    serialize_choice("rules", options.rules_path);
    serialize_choice("map", options.map_path);
    serialize_path(archive, "mode", options.mode_path);
    archive.serialize_list("enabled", options.enabled_paths, max_files,
                           [&](std::string& path) { serialize_path(archive, "path", path); });
    archive.serialize_string("encoding", options.encoding, max_name_bytes);
}

void serialize_file_choices(Archive& archive, std::vector<FileChoice>& choices) {
    archive.serialize_list("choices", choices, max_listed_files, [&](FileChoice& choice) {
        archive.serialize_string("path", choice.path, max_file_bytes);
        archive.serialize_enum("role", choice.role, role_codes);
        archive.serialize_string("title", choice.title, max_file_bytes);
        archive.serialize_bool("enabled", choice.is_enabled);
        archive.serialize_string("note", choice.note, max_file_bytes);
    });
}

void serialize_import_state(Archive& archive, ImportState& imported, Game game) {
    if (!archive.serialize_presence("imported", imported.catalog != nullptr)) return;
    archive.serialize_record("imported", [&] {
        archive.serialize_bool("slopes_doubted", imported.are_slopes_uncertain);
        ModOptions options{.game = game, .fallback_game = game};
        std::vector<SharedFile> files;
        const bool is_autosave = archive.get_version() >= 2 && archive.serialize_shortcut(true);
        if (const TypeCatalog* catalog = imported.catalog.get()) {
            options = catalog->get_mod().options;
            files = is_autosave ? std::vector(catalog->get_files().begin(), catalog->get_files().end())
                                : catalog->get_mod().get_files_in_use();
        }
        if (archive.serialize_extension(2, "options", false)) {
            archive.serialize_record("options", [&] { serialize_mod_options(archive, options); });
        }
        archive.serialize_since(2, "map_hidden", imported.is_map_hidden, false,
                                [&] { archive.serialize_bool("map_hidden", imported.is_map_hidden); });
        archive.serialize_list("files", files, max_files,
                               [&](SharedFile& file) { archive.serialize_file(file, max_file_name_bytes); });
        if (!archive.is_reading() || archive.has_failed()) return;
        if (files.empty() && archive.get_version() == 1) return archive.reject("files", "must not be empty");
        // A scene whose files were all off is saved with none.
        if (!files.empty()) reload_files(archive, std::move(files), options, imported);
    });
}

}  // namespace leptoscope::westwood
