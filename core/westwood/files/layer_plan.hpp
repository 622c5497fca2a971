// Which files make up each layer of the rules and the art, for a game and the user's choices.
#pragma once

#include "core/westwood/files/catalogs.hpp"
#include "core/westwood/files/file_selection.hpp"
#include "core/westwood/files/ini/document_loader.hpp"

namespace leptoscope::westwood {

struct LayerPlan {
    std::optional<SelectedFile> rules{};
    /// One layer each, from the main rules to the game mode.
    std::vector<LayerFile> rules_files{};
    /// One layer.
    std::vector<LayerFile> art_files{};
    bool is_art_complete = false;
    std::optional<LayerFile> map{};
    /// What the CnCNet client merges into the map, in order.
    std::vector<LayerFile> client_files{};

    Catalogs catalogs{};
    std::vector<FileLocation> maps{};  ///< All that the user can choose from.
    std::string selected_map_key{};    ///< Of the element of `maps` that `map` is, or is inside.
};

/// Mounts the archives of the mod's game and extensions, after those that the user has switched on. With
/// `includes_all_games`, those of the other games follow.
void mount_game_archives(ReadState& state, bool includes_all_games);

/// The archives must be mounted. Fails if the options name a file that is absent.
Result<LayerPlan> plan_layers(ReadState& state, FileSelector& selector);

}  // namespace leptoscope::westwood
