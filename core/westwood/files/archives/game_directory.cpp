#include "core/westwood/files/archives/game_directory.hpp"

#include <algorithm>

#include "core/support/utf8.hpp"
#include "core/westwood/files/archives/paths.hpp"

namespace leptoscope::westwood {
namespace {

/// Its first two bytes give an entry count that is too large for any record to pass as an archive.
constexpr std::string_view error_record_prefix = "\xFF\xFFunreadable: ";
constexpr std::size_t max_error_record_bytes = 4096;
/// Bounds the memory for documents that may only have been examined.
constexpr std::size_t max_cached_items = 2'000'000;
/// Bounds the memory for files, which includes those that are examined or skipped.
constexpr std::uint64_t max_cached_bytes = std::uint64_t{320} << 20;
/// The games mount about 30 archives, and have names for 300.
constexpr std::size_t max_open_archives = 400;
constexpr std::size_t max_package_entries = 16;
constexpr std::size_t max_database_bytes = std::size_t{2} << 20;

Result<> check_error_record(std::string_view bytes) {
    if (!bytes.starts_with(error_record_prefix) || bytes.size() > max_error_record_bytes) return {};
    return make_error("{}", sanitize_utf8(bytes.substr(error_record_prefix.size())));
}

}  // namespace

std::string create_error_record(const Error& error) { return std::string(error_record_prefix) + error.reason; }

GameDirectory::GameDirectory(const FileSystem& file_system, const ProgressCallback& report_progress)
    : file_system_(file_system), report_progress_(report_progress) {
    const std::span<const FileInfo> infos = file_system.list_files();
    std::map<std::string, std::size_t> indexes;
    for (std::size_t index = 0; index < infos.size(); ++index) indexes[normalize_path(infos[index].path)] = index;
    indexes.erase("");
    std::vector<std::string_view> keys;
    for (const auto& [key, index] : indexes) {
        loose_files_.push_back({infos[index].path, key, index, 0, infos[index].size});
        keys.emplace_back(key);
    }
    layout_ = detect_layout(keys);
    reset_search();
}

void GameDirectory::reset_search(std::span<const std::string_view> extra_directories) {
    constexpr std::size_t max_extra_directories = 32;
    mounted_.clear();
    unreadable_archives_.clear();
    // Files that were added beside the game's directory come first.
    search_directories_ = {"", layout_.root, layout_.root + "ini/", layout_.root + "mix/"};
    if (layout_.root.empty()) search_directories_.erase(search_directories_.begin());
    for (const std::string_view name :
         extra_directories.first(std::min(extra_directories.size(), max_extra_directories))) {
        std::string directory = normalize_path(layout_.root + std::string(name)) + '/';
        if (!is_searched(directory)) search_directories_.push_back(std::move(directory));
    }
}

bool GameDirectory::is_searched(std::string_view directory) const {
    if (is_directory_named(directory, "ini/base/")) directory = get_parent_directory(directory);
    return std::ranges::contains(search_directories_, directory);
}

bool GameDirectory::is_mounted(std::string_view key) const {
    return std::ranges::any_of(mounted_, [&](const Archive* archive) { return archive->location.key == key; });
}

void GameDirectory::mount_pattern(std::string_view pattern) {
    const bool is_numbered = pattern.ends_with('#');
    const bool is_wildcard = is_numbered || pattern.ends_with('*');
    const std::string prefix(is_wildcard ? pattern.substr(0, pattern.size() - 1) : pattern);
    std::map<std::string_view, FileLocation> matches;  // By base name; the first directory wins.
    for (const std::string& directory : search_directories_) {
        for (const FileLocation& file : find_with_prefix(directory + prefix)) {
            const std::string_view key = std::string_view(file.key).substr(0, file.key.find('/', directory.size()));
            const std::string_view name = get_base_name(key);
            if (matches_archive_pattern(name, pattern) && !matches.contains(name))
                matches[name] = *find_loose_archive(key);
        }
    }
    std::vector<FileLocation> locations;
    locations.reserve(matches.size());
    for (auto& [name, location] : matches) locations.push_back(std::move(location));
    if (is_numbered) std::ranges::reverse(locations);
    for (const FileLocation& location : locations) mount_archive(location);
    if (is_wildcard || !locations.empty() || pattern == "patch") return;

    for (const Archive* outer : mounted_) {
        if (const std::optional<FileLocation> inner = find_member(*outer, prefix + ".mix"))
            return mount_archive(*inner);
    }
}

void GameDirectory::mount_path(std::string_view path) {
    if (const std::optional<FileLocation> location = find_loose_archive(normalize_path(path))) mount_archive(*location);
}

void GameDirectory::mount_archive(const FileLocation& location) {
    if (is_mounted(location.key)) return;
    if (const Result<const Archive*> archive = open_archive(location)) {
        mounted_.push_back(*archive);
    } else {
        unreadable_archives_.push_back({location, archive.error()});
    }
}

Result<const GameDirectory::Archive*> GameDirectory::open_archive(const FileLocation& location) {
    const auto read_archive = [&]() -> Result<Archive> {
        if (location.size == 0) return Archive{location};
        Result<MixIndex> index =
            read_mix_index(location.path, location.size,
                           [&](std::uint64_t offset, std::size_t size) { return read_slice(location, offset, size); });
        if (index) return Archive{location, std::move(*index)};
        if (location.size > max_error_record_bytes) return std::unexpected(index.error());
        const Result<SharedFile> record = read_file(location);
        return std::unexpected(record ? index.error() : record.error());
    };
    auto found = archives_.find(location.key);
    if (found == archives_.end()) {
        if (archives_.size() == max_open_archives) {
            return make_error("{} is past the limit of {} archives in use.", location.path, max_open_archives);
        }
        found = archives_.emplace(location.key, read_archive()).first;
    }
    return found->second.transform([](const Archive& archive) { return &archive; });
}

std::span<const FileLocation> GameDirectory::find_with_prefix(std::string_view prefix) const {
    const auto get_prefix = [&](const FileLocation& file) {
        return std::string_view(file.key).substr(0, prefix.size());
    };
    return std::ranges::equal_range(loose_files_, prefix, {}, get_prefix);
}

const FileLocation* GameDirectory::find_exact(std::string_view key) const {
    const auto found = std::ranges::lower_bound(loose_files_, key, {}, &FileLocation::key);
    return found != loose_files_.end() && found->key == key ? &*found : nullptr;
}

const FileLocation* GameDirectory::find_loose(std::string_view key) const {
    const std::string_view directory = get_directory(key);
    if (is_directory_named(directory, "ini/") && key.ends_with(".ini")) {
        if (const FileLocation* base = find_exact(format_text("{}base/{}", directory, get_base_name(key)))) return base;
    }
    return find_exact(key);
}

std::optional<FileLocation> GameDirectory::find_loose_archive(std::string_view key) const {
    const FileLocation* file = find_exact(key);
    if (file != nullptr && file->size > 0) return *file;
    const std::span<const FileLocation> members = find_with_prefix(std::string(key) + '/');
    if (!members.empty()) return FileLocation{std::string(key), std::string(key)};
    return file != nullptr ? std::optional(*file) : std::nullopt;
}

FileLocation GameDirectory::locate_entry(const Archive& archive, const MixEntry& entry, std::string_view name) {
    const FileLocation& outer = archive.location;
    const std::uint64_t offset = archive.index->body_offset + entry.offset;
    return {format_text("{}/{}", outer.path, name),
            format_text("{}/{}", outer.key, name),
            outer.index,
            outer.offset + offset,
            entry.size,
            offset + entry.size <= outer.size};
}

std::optional<FileLocation> GameDirectory::find_member(const Archive& archive, std::string_view name) const {
    if (!archive.index) return find_loose_archive(format_text("{}/{}", archive.location.key, name));
    const MixEntry* entry = archive.index->find_entry(name);
    return entry != nullptr ? std::optional(locate_entry(archive, *entry, name)) : std::nullopt;
}

std::optional<FileLocation> GameDirectory::find_path(std::string_view path) {
    const std::string key = normalize_path(path);
    if (const FileLocation* file = find_exact(key)) return *file;
    const std::string_view outermost = get_outermost_archive(key);
    std::optional<FileLocation> location = outermost.empty() ? std::nullopt : find_loose_archive(outermost);
    while (location && location->key.size() < key.size()) {
        const Result<const Archive*> archive = open_archive(*location);
        if (!archive) return std::nullopt;
        const std::string_view rest = std::string_view(key).substr(location->key.size() + 1);
        location = find_member(**archive, rest.substr(0, rest.find('/')));
    }
    return location;
}

std::optional<FileLocation> GameDirectory::find_game_file(std::string_view name) const {
    const std::string key = normalize_path(name);
    for (const std::string& directory : search_directories_) {
        if (const FileLocation* file = find_loose(directory + key)) return *file;
    }
    for (const Archive* archive : mounted_) {
        if (std::optional<FileLocation> member = find_member(*archive, key)) return member;
    }
    return std::nullopt;
}

std::optional<FileLocation> GameDirectory::find_near(std::string_view name, std::string_view directory) const {
    // The game looks for a name beside an archive, never specially inside it.
    if (const std::string_view archive = get_outermost_archive(directory); !archive.empty())
        directory = get_directory(archive);
    for (;; directory = get_parent_directory(directory)) {
        if (const FileLocation* file = find_loose(normalize_path(format_text("{}{}", directory, name)))) return *file;
        if (directory.empty()) return find_game_file(name);
    }
}

std::vector<const FileLocation*> GameDirectory::find_by_base_name(std::string_view name,
                                                                  std::string_view excluded_key) {
    if (base_names_.empty()) {
        for (const FileLocation& file : loose_files_) {
            const bool is_visible = get_outermost_archive(file.key).empty() && find_loose(file.key) == &file;
            if (is_visible) base_names_.emplace(get_base_name(file.key), &file);
        }
    }
    std::vector<const FileLocation*> files;
    auto [found, end] = base_names_.equal_range(convert_to_lowercase(get_base_name(name)));
    for (; found != end && files.size() < 2; ++found) {
        if (found->second->key != excluded_key) files.push_back(found->second);
    }
    return files;
}

Result<FileLocation> GameDirectory::find_packaged_map(std::string_view archive_path) {
    const std::optional<FileLocation> location = find_loose_archive(normalize_path(archive_path));
    if (!location) return make_error("The map {} is not among the files.", archive_path);
    const Result<const Archive*> archive = open_archive(*location);
    if (!archive) return std::unexpected(archive.error());
    const std::string name = format_text("{}.map", get_stem(location->key));
    if (std::optional<FileLocation> member = find_member(**archive, name)) return std::move(*member);

    // A renamed archive has other ids.
    const std::span<const MixEntry> entries =
        (*archive)->index ? (*archive)->index->entries : std::span<const MixEntry>{};
    for (const MixEntry& entry : entries.first(std::min(entries.size(), max_package_entries))) {
        FileLocation member = locate_entry(**archive, entry, name);
        if (read_bytes(member).value_or("").contains("[IsoMapPack5]")) return member;
    }
    return make_error("{} holds no map.", location->path);
}

std::vector<std::string> GameDirectory::list_archived_names() {
    std::vector<std::string> names;
    for (const Archive* archive : mounted_) {
        const std::optional<FileLocation> database = find_member(*archive, mix_database_name);
        if (!database || database->size > max_database_bytes) continue;
        const std::string bytes = read_bytes(*database).value_or("");
        for (const std::string_view name : parse_mix_database(bytes)) {
            std::string key = normalize_path(sanitize_utf8(name));
            if (names.size() < UINT16_MAX && (key.ends_with(".ini") || is_map_name(key)))
                names.push_back(std::move(key));
        }
    }
    return names;
}

Result<> GameDirectory::start_read(const FileLocation& location, std::uint64_t size) {
    progress_.path = location.path;
    is_cancelled_ = is_cancelled_ || (report_progress_ && !report_progress_(progress_));
    if (is_cancelled_) return make_error("Reading was cancelled.");
    ++progress_.read_count;
    progress_.byte_count += size;
    return {};
}

Result<std::string> GameDirectory::read_slice(const FileLocation& location, std::uint64_t offset, std::size_t size) {
    if (!location.is_in_bounds)
        return make_error("{} lies past the end of its archive, which is damaged.", location.path);
    if (size == 0) return {};
    if (auto started = start_read(location, size); !started) return std::unexpected(started.error());
    Result<std::string> bytes = file_system_.read_slice(location.index, location.offset + offset, size);
    if (bytes && bytes->size() != size) return make_error("{} changed while it was being read.", location.path);
    return bytes;
}

Result<std::string> GameDirectory::read_bytes(const FileLocation& location) {
    const auto size = static_cast<std::size_t>(std::min<std::uint64_t>(location.size, SIZE_MAX));
    const Result<> checked = location.is_in_bounds ? check_file_size(location.path, size) : Result<>{};
    return checked.and_then([&] { return read_slice(location, 0, size); });
}

Result<SharedFile> GameDirectory::read_file(const FileLocation& location) {
    const auto read = [&]() -> Result<SharedFile> {
        if (location.size <= max_file_bytes) cached_byte_count_ += location.size;
        if (cached_byte_count_ > max_cached_bytes) {
            return make_error("With {}, the files that were examined pass the limit of 320 MB.", location.path);
        }
        if (location.offset == 0 && location.size > 0 && location.size <= max_file_bytes) {
            return start_read(location, location.size).and_then([&] { return file_system_.read_file(location.index); });
        }
        return read_bytes(location).transform(
            [&](std::string&& bytes) { return std::make_shared<const File>(File{location.path, std::move(bytes)}); });
    };
    auto found = files_.find(location.key);
    if (found == files_.end()) found = files_.emplace(location.key, read()).first;
    if (!found->second) return found->second;
    return check_error_record((*found->second)->bytes).and_then([&] { return found->second; });
}

Result<std::shared_ptr<const IniDocument>> GameDirectory::read_document(const FileLocation& location,
                                                                        IniSyntax syntax) {
    if (const auto found = documents_.find({location.key, syntax}); found != documents_.end()) return found->second;
    Result<IniDocument> scanned =
        read_file(location).and_then([&](const SharedFile& file) { return scan_ini(*file, syntax); });
    if (!scanned) return std::unexpected(scanned.error());
    auto document = std::make_shared<const IniDocument>(std::move(*scanned));
    if (cached_item_count_ + document->item_count <= max_cached_items) {
        cached_item_count_ += document->item_count;
        documents_[{location.key, syntax}] = document;
    }
    return document;
}

}  // namespace leptoscope::westwood
