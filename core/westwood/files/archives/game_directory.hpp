// One namespace over loose files and the MIX archives among them, searched in the game's order.
//
// A directory whose name is an archive's, such as `ra2md.mix/`, is mounted like that archive. That is how the files
// in use are found again after they have been extracted.
#pragma once

#include <map>
#include <optional>

#include "core/westwood/files/archives/mix.hpp"
#include "core/westwood/files/archives/search_order.hpp"
#include "core/westwood/files/file_system.hpp"
#include "core/westwood/files/ini/syntax.hpp"

namespace leptoscope::westwood {

struct FileLocation {
    std::string path;       ///< As the user wrote it, followed by a member's name if it is in an archive.
    std::string key;        ///< `path`, normalized.
    std::size_t index = 0;  ///< In the file system's list: of this file, or of the outermost archive.
    std::uint64_t offset = 0;
    std::uint64_t size = 0;
    bool is_in_bounds = true;  ///< False if an archive's index places it past the archive's end.
};

struct UnreadableFile {
    FileLocation location;
    Error error;
};

/// Contents that stand for a file that could not be read. Reading them gives `error` again.
std::string create_error_record(const Error& error);

class GameDirectory {
public:
    /// Both arguments must outlive this object. Of two files with one key, the later is used.
    GameDirectory(const FileSystem& file_system, const ProgressCallback& report_progress);

    /// Sorted by key.
    std::span<const FileLocation> get_loose_files() const { return loose_files_; }
    const DirectoryLayout& get_layout() const { return layout_; }
    bool is_cancelled() const { return is_cancelled_; }

    /// Unmounts every archive, and searches the root, `INI/`, `MIX/` and then `extra_directories` below the root.
    void reset_search(std::span<const std::string_view> extra_directories = {});
    /// Each appends to the search order, and skips what is absent. See `list_archive_patterns`.
    void mount_pattern(std::string_view pattern);
    void mount_path(std::string_view path);
    bool is_mounted(std::string_view key) const;
    bool is_searched(std::string_view directory) const;
    /// The damaged archives that were met since `reset_search`.
    std::span<const UnreadableFile> get_unreadable_archives() const { return unreadable_archives_; }

    const FileLocation* find_exact(std::string_view key) const;
    /// As `find_exact`, but `INI/Base/X` stands in for `INI/X`.
    const FileLocation* find_loose(std::string_view key) const;
    /// `path` may lead through archives.
    std::optional<FileLocation> find_path(std::string_view path);
    /// A loose file in a searched directory, or else the member of the first mounted archive that has one.
    std::optional<FileLocation> find_game_file(std::string_view name) const;
    /// Tries `directory` and each above it before `find_game_file`.
    std::optional<FileLocation> find_near(std::string_view name, std::string_view directory) const;
    /// At most two of the loose files, other than `excluded_key`, that have the base name of `name`.
    std::vector<const FileLocation*> find_by_base_name(std::string_view name, std::string_view excluded_key);
    /// The map in an `.mmx` or `.yro` archive.
    Result<FileLocation> find_packaged_map(std::string_view archive_path);
    /// The names in the mounted archives' own lists of names, which only modding tools write.
    std::vector<std::string> list_archived_names();

    /// Cached, so that views into the result remain valid while this object exists.
    Result<SharedFile> read_file(const FileLocation& location);
    /// Not cached.
    Result<std::string> read_bytes(const FileLocation& location);
    Result<std::shared_ptr<const IniDocument>> read_document(const FileLocation& location, IniSyntax syntax);

private:
    struct Archive {
        FileLocation location;
        std::optional<MixIndex> index{};  ///< Empty for an extracted archive.
    };

    std::span<const FileLocation> find_with_prefix(std::string_view prefix) const;
    /// `location` has size 0 for an extracted archive.
    Result<const Archive*> open_archive(const FileLocation& location);
    /// A file, or an extracted archive of that key.
    std::optional<FileLocation> find_loose_archive(std::string_view key) const;
    std::optional<FileLocation> find_member(const Archive& archive, std::string_view name) const;
    static FileLocation locate_entry(const Archive& archive, const MixEntry& entry, std::string_view name);
    void mount_archive(const FileLocation& location);
    Result<> start_read(const FileLocation& location, std::uint64_t size);
    Result<std::string> read_slice(const FileLocation& location, std::uint64_t offset, std::size_t size);

    const FileSystem& file_system_;
    const ProgressCallback& report_progress_;
    ReadProgress progress_;
    bool is_cancelled_ = false;

    std::vector<FileLocation> loose_files_;
    DirectoryLayout layout_;
    std::multimap<std::string_view, const FileLocation*> base_names_;  ///< Built on first use.
    std::vector<std::string> search_directories_;
    std::vector<const Archive*> mounted_;
    std::vector<UnreadableFile> unreadable_archives_;

    std::map<std::string, Result<Archive>> archives_;
    std::map<std::string, Result<SharedFile>> files_;
    std::map<std::pair<std::string, IniSyntax>, std::shared_ptr<const IniDocument>> documents_;
    std::size_t cached_item_count_ = 0;
    std::uint64_t cached_byte_count_ = 0;
};

}  // namespace leptoscope::westwood
