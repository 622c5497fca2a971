// The archives that each game mounts, and where in a set of paths the game's directory is.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/westwood/game.hpp"

namespace leptoscope::westwood {

/// An archive that the reader writes, with the used parts of a map's tile files. It is searched last.
inline constexpr std::string_view tile_archive_name = "tiles-in-use.mix";

/// Archive names without `.mix`, in search order and without the theater's. A final `#` stands for two digits, from 99
/// down to 00, and a final `*` for any text. Both match only loose files.
std::vector<std::string_view> list_archive_patterns(Game game, Extensions extensions);

/// `name` is a lowercase base name.
bool matches_archive_pattern(std::string_view name, std::string_view pattern);

struct DirectoryLayout {
    std::string root{};  ///< The key of the game's directory.
    /// False for loose files and for one flat directory, where a path does not tell a file's purpose.
    bool has_directories = false;
    /// Indexes of paths from which the two members above follow.
    std::vector<std::size_t> root_evidence{};
    std::vector<std::size_t> directory_evidence{};
};

/// `keys` are normalized paths. The root is the shallowest directory that has rules or one of a game's archives.
DirectoryLayout detect_layout(std::span<const std::string_view> keys);

}  // namespace leptoscope::westwood
