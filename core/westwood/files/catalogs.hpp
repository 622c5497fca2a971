// The files that list a game's modes and maps. They are never rules themselves.
#pragma once

#include <set>

#include "core/westwood/files/archives/game_directory.hpp"

namespace leptoscope::westwood {

struct CatalogEntry {
    FileLocation location;
    std::string title{};  ///< Text, or a label of the string tables.
};

struct Catalogs {
    /// The title of one of the client's modes is its name in `[GameModes]`.
    std::map<std::string, CatalogEntry> modes{};
    std::map<std::string, CatalogEntry> maps{};
    /// For a map's key, the file that the client merges into that map.
    std::map<std::string, FileLocation> extra_files{};
    std::optional<FileLocation> client_catalog{};  ///< `MPMaps.ini`.
    std::set<std::string> keys{};                  ///< Of the catalogs themselves.
};

/// Lists only files that exist. An unreadable catalog lists nothing.
Catalogs read_catalogs(GameDirectory& directory, Game game, const std::string& encoding);

}  // namespace leptoscope::westwood
