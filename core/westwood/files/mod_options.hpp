// What the user chooses about how a mod is read.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/westwood/game.hpp"

namespace leptoscope::westwood {

/// An absent value is guessed from the files. Paths are those of `Mod::choices`, and match in any letter case.
struct ModOptions {
    std::optional<Game> game{};
    Game fallback_game = Game::yr;  ///< Used if `game` is absent and the files could be for any game.
    std::optional<bool> ares{};
    std::optional<bool> phobos{};
    std::optional<bool> vinifera{};
    bool is_firestorm_enabled = true;
    /// The main rules file.
    std::optional<std::string> rules_path{};
    /// If absent: the only map, or the last of several files without directories. An empty path selects no map.
    std::optional<std::string> map_path{};
    /// Empty for no game mode.
    std::string mode_path{};
    /// Options, further INI files and archives that are switched on, in reading order.
    std::vector<std::string> enabled_paths{};
    /// The encoding of names in INI files: a label from `text_encodings`.
    std::string encoding = "utf-8";

    bool operator==(const ModOptions&) const = default;
};

}  // namespace leptoscope::westwood
