// The lines of an INI file that name other files, and how those files are found.
#pragma once

#include "core/westwood/files/archives/game_directory.hpp"

namespace leptoscope::westwood {

inline constexpr std::string_view ares_include_section = "#include";
/// Phobos's in Red Alert 2 and Yuri's Revenge, and Vinifera's in Tiberian Sun.
inline constexpr std::string_view include_section = "$Include";
inline constexpr std::string_view inherit_section = "$Inherit";

/// The entries of every block named `section`, in file order. Of a repeated key only the later value counts.
std::vector<IniEntry> get_list_entries(const IniDocument& document, std::string_view section);

/// The client's `[INISystem] BasedOn`, or null.
const IniEntry* find_base_entry(const IniDocument& document);

/// Whether the client wrote the file, in which case its `BasedOn` and `BaseSection` have been applied already.
bool is_client_output(std::string_view bytes);

struct FileLookup {
    std::optional<FileLocation> location{};
    /// If `location` is empty: two files that have the base name, or none.
    std::vector<const FileLocation*> ambiguous_files{};
};

/// An included file. `name` is UTF-8, and `first_key` and `naming_key` are the layer's first file and the naming one.
FileLookup find_included_file(GameDirectory& directory, std::string_view name, std::string_view first_key,
                              std::string_view naming_key);
/// The file that `BasedOn` names, which is relative to the naming file.
FileLookup find_base_file(GameDirectory& directory, std::string_view name, std::string_view naming_key);

}  // namespace leptoscope::westwood
