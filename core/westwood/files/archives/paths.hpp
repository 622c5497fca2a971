// Paths as the games and the CnCNet client compare them.
#pragma once

#include <string>
#include <string_view>

namespace leptoscope::westwood {

/// Returns the key of `path`: lowercase, with `/` as the separator, and without empty, `.` or `..` components.
std::string normalize_path(std::string_view path);

/// Accepts either separator.
std::string_view get_base_name(std::string_view path);
/// The base name without its extension.
std::string_view get_stem(std::string_view path);

// The functions below take keys. A directory's key ends with `/`, and the top-level directory's is empty.

std::string_view get_directory(std::string_view key);
std::string_view get_parent_directory(std::string_view directory);
/// Whether the last components of `directory` are `suffix`, such as "ini/base/".
bool is_directory_named(std::string_view directory, std::string_view suffix);
std::size_t count_directories(std::string_view key);

bool is_archive_name(std::string_view key);
bool is_map_name(std::string_view key);
/// Whether the base name is `prefix`, any text, and `.ini`.
bool is_ini_named(std::string_view key, std::string_view prefix);
/// The part of `key` up to the end of its first component that names an archive. Empty if there is none.
std::string_view get_outermost_archive(std::string_view key);
/// Whether the file is one that the CnCNet client merges into a map.
bool is_client_option(std::string_view key);

}  // namespace leptoscope::westwood
