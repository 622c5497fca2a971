// Scenes as readable, versioned JSON.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "core/scene/scene.hpp"

namespace leptoscope {

/// Holds the largest import, in base64, beside the largest document.
inline constexpr std::size_t max_scene_file_bytes = std::size_t{192} << 20;

/// Takes `size` instead of the content, so that a caller can reject a file before reading it.
Result<> check_scene_file_size(std::string_view name, std::size_t size);

Result<std::string> write_scene_file(Scene scene);

/// `name` identifies `json_text` in an error.
Result<Scene> read_scene_file(std::string_view name, std::string_view json_text);

/// Whether text is meant as a scene file, and is not a link or a game's file.
bool looks_like_scene_file(std::string_view content);

}  // namespace leptoscope
