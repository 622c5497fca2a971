// The imported files and their options, in scene files and autosaves.
#pragma once

#include <vector>

#include "core/scene/westwood/scene.hpp"
#include "core/serialization/archive.hpp"
#include "core/westwood/files/mod.hpp"

namespace leptoscope::westwood {

void serialize_game(Archive& archive, std::string_view name, Game& game);
void serialize_mod_options(Archive& archive, ModOptions& options);
void serialize_file_choices(Archive& archive, std::vector<FileChoice>& choices);

/// A scene file has only the files in use, and an autosave has all. A reader reads them again, as `game` unless the
/// archive has options.
void serialize_import_state(Archive& archive, ImportState& imported, Game game);

}  // namespace leptoscope::westwood
