// A game directory or a set of loose files, read as the game would read it.
#pragma once

#include "core/westwood/files/diagnostics.hpp"
#include "core/westwood/files/file_system.hpp"
#include "core/westwood/files/map.hpp"
#include "core/westwood/files/mod_options.hpp"
#include "core/westwood/files/rules.hpp"

namespace leptoscope::westwood {

inline constexpr std::size_t max_listed_files = 100'000;
/// `max_files` and `max_total_bytes` bound the files in use, not those that are only listed.
inline constexpr std::size_t max_files = 500;
inline constexpr std::size_t max_total_bytes = 3 * max_file_bytes;
inline constexpr std::size_t max_file_name_bytes = 1024;
inline constexpr std::size_t max_layers = 32;

enum class Role : std::uint8_t {
    rules,
    art,
    map,
    included,  ///< Read through an include, a `[$Inherit]` list or `BasedOn`.
    replaced,  ///< Hidden by another file of the same purpose.
    unknown,   ///< Named by nothing.
    mode,
    option,
    catalog,  ///< Lists modes or search paths.
    theater,
    tiles,
    strings,
    archive,
    marker,  ///< Only its presence matters, as with `Ares.dll`. It is held with no contents.
};

/// A file in use. One from an archive has the archive in its path: `ra2md.mix/localmd.mix/rulesmd.ini`.
struct ModFile {
    SharedFile file;
    Role role = Role::unknown;
    std::string_view named_by{};  ///< The path of the file that includes it.
};

/// A file that the user can select or switch on, or that is off for a reason worth showing.
struct FileChoice {
    std::string path;
    /// `rules`, `map` and `mode` go into the matching path of `ModOptions`. `option`, `archive` and `unknown` go into
    /// its `enabled_paths`. No other role can be switched on.
    Role role = Role::unknown;
    std::string title{};
    bool is_enabled = false;
    std::string note{};  ///< Why it is off: "No file names it."
};

struct GameGuess {
    Game game;
    std::string evidence;  ///< "rulesmd.ini line 812 sets OccupyWeaponRange".
};

struct ExtensionState {
    bool is_enabled = false;
    std::string evidence{};  ///< "Ares.dll is present". Empty if nothing in the files suggests the extension.
};

struct Mod {
    /// In reading order. Every `Source` below views one of their names.
    std::vector<ModFile> files{};
    /// Sorted by role, then path.
    std::vector<FileChoice> choices{};
    ModOptions options{};  ///< As given.
    Game game{};
    std::optional<GameGuess> guess{};
    ExtensionState ares{};
    ExtensionState phobos{};
    ExtensionState vinifera{};
    /// Without complete rules, global values start from the stock files' rather than from the games' defaults.
    bool assumes_stock_rules = true;
    Rules rules{};
    std::optional<Map> map{};
    DiagnosticList diagnostics{};

    bool has_role(Role role) const;
    /// The role of a file in use. Otherwise `replaced` for rules, art or a map that is not read, or else `unknown`.
    Role get_role(std::string_view path) const;
    Extensions get_extensions() const { return {ares.is_enabled, phobos.is_enabled, vinifera.is_enabled}; }
    /// Reading only these, with the same options, gives the same mod except for `choices`.
    std::vector<SharedFile> get_files_in_use() const;
};

/// Reads only archive indexes and the files in use. An unreadable file gives a diagnostic. The result is an error only
/// on cancellation, past a limit, or if the unreadable file was selected in `options` or nothing else could be read.
Result<Mod> read_mod(const FileSystem& file_system, const ModOptions& options = {},
                     const ProgressCallback& report_progress = {});
Result<Mod> read_mod(std::span<const SharedFile> files, const ModOptions& options = {},
                     const ProgressCallback& report_progress = {});

}  // namespace leptoscope::westwood
