// No file states its game or its extensions, so they are guessed from what only one of them has.
#pragma once

#include "core/westwood/files/rules/rules_context.hpp"

namespace leptoscope::westwood {

using Documents = std::span<const std::shared_ptr<const IniDocument>>;

/// `documents` are the main rules and then those read with them. Nothing if they could be for any game.
std::optional<GameGuess> guess_game_from_rules(Documents documents);
/// From the presence of files such as `Vinifera.dll`.
std::optional<GameGuess> guess_game_from_files(ReadState& state);
/// RA2 here stands for YR too, which reads all of its tiles.
std::optional<GameGuess> guess_game_from_tiles(const Map& map);
/// `by_tiles` is the result of `guess_game_from_tiles`, and `documents` make up the map's layer.
std::optional<GameGuess> guess_game_from_map(const Map& map, const std::optional<GameGuess>& by_tiles,
                                             Documents documents);

/// Fills in each element of `evidence` that is empty, for the extensions of the mod's game.
void find_extension_evidence(ReadState& state, Documents documents, ExtensionEvidence& evidence);

}  // namespace leptoscope::westwood
