// Converts whatever the user pastes or drops to a scene.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "core/scene/scene.hpp"
#include "core/support/file.hpp"

namespace leptoscope {

/// Scene JSON, a route table or a link.
Result<Scene> open_text(std::string_view content);

/// Whether `files` is one file that holds a whole scene, as opposed to a game's files.
bool holds_whole_scene(std::span<const File> files);

/// One scene file or route table, or any of a game's rules, art and map files, which are added to `base`.
Result<Scene> open_files(const westwood::Scene& base, std::vector<File> files);

}  // namespace leptoscope
