// Imports a user's rules, art and maps into a scene. Overrides, placed objects and the view are kept, except that a
// different map starts a new scene.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/scene/westwood/scene.hpp"
#include "core/support/file.hpp"
#include "core/westwood/analysis/matchups.hpp"
#include "core/westwood/files/mod.hpp"

namespace leptoscope::westwood {

/// Adds `files` to those of `scene`. Each replaces the file that has its path or, if it has no directory, the only
/// file that has its name.
Result<Scene> import_files(const Scene& scene, std::vector<File> files);

/// The part of a game directory that a scene needs. `listing` holds the options and the choices, as text.
struct DirectoryScan {
    std::vector<SharedFile> files;
    std::string listing;
};

/// Returns the text that `scan_directory` takes.
std::string encode_import_options(const ModOptions& options);
/// Reads `file_system`. `encoded_options` may be empty, for the defaults.
Result<DirectoryScan> scan_directory(const FileSystem& file_system, std::string_view encoded_options,
                                     const ProgressCallback& report_progress = {});
/// Replaces all of the files of `scene` with those of a `DirectoryScan`.
Result<Scene> import_directory(const Scene& scene, std::vector<File> files, std::string_view listing);

/// Returns the options with which the files of `scene` were read, or the defaults for its game.
ModOptions get_import_options(const Scene& scene);
/// Returns the files that a scene file would contain: those in use.
std::vector<SharedFile> list_saved_files(const Scene& scene);
/// Whether the import that turned `before` into `after` replaced the ground with another map's, or with none.
bool starts_new_scene(const Scene& before, const Scene& after);

/// Returns a new scene with the files of `scene`, in which two of its types face each other on open ground at the
/// attacker's maximum reach.
Result<Scene> create_pair_scene(const Scene& scene, std::string_view attacker_type, std::string_view defender_type,
                                const MatchupOptions& options);

/// Reads `files`, whose paths must differ in more than letter case. Their order does not matter.
Result<std::shared_ptr<const TypeCatalog>> read_catalog(std::vector<SharedFile> files, const ModOptions& options);

/// These implement edits, and may leave `scene` partly changed on an error.
Result<> set_import_options(Scene& scene, const ModOptions& options);
Result<> set_game(Scene& scene, Game game);
Result<> set_extensions(Scene& scene, Extensions extensions);
Result<> remove_file(Scene& scene, std::string_view name);
Result<> set_slopes_uncertain(Scene& scene, bool is_uncertain);

}  // namespace leptoscope::westwood
