// Read-only access to a user's files: a list of paths, and slices on request.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/support/file.hpp"

namespace leptoscope::westwood {

using SharedFile = std::shared_ptr<const File>;

struct FileInfo {
    std::string path;  ///< UTF-8, relative, with `/` or `\` between directories.
    std::uint64_t size = 0;
};

class FileSystem {
public:
    FileSystem() = default;
    FileSystem(const FileSystem&) = delete;
    FileSystem& operator=(const FileSystem&) = delete;
    virtual ~FileSystem() = default;

    /// The same list on every call. `index` below is an index into it.
    virtual std::span<const FileInfo> list_files() const = 0;
    /// Exactly `size` bytes from `offset`. The caller guarantees that they lie within the listed size.
    virtual Result<std::string> read_slice(std::size_t index, std::uint64_t offset, std::size_t size) const = 0;
    /// The whole file, named by its path. The default implementation reads one slice.
    virtual Result<SharedFile> read_file(std::size_t index) const;
};

struct ReadProgress {
    std::string_view path;  ///< The file or archive that is about to be read.
    std::size_t read_count = 0;
    std::uint64_t byte_count = 0;
};

/// Called before each read from a `FileSystem`, with the totals so far. Returning false cancels.
using ProgressCallback = std::function<bool(const ReadProgress&)>;

/// Files that are already in memory. `read_file` shares them without copying.
class MemoryFileSystem final : public FileSystem {
public:
    explicit MemoryFileSystem(std::span<const SharedFile> files);

    std::span<const FileInfo> list_files() const override { return infos_; }
    Result<std::string> read_slice(std::size_t index, std::uint64_t offset, std::size_t size) const override;
    Result<SharedFile> read_file(std::size_t index) const override { return files_[index]; }

private:
    std::vector<SharedFile> files_;
    std::vector<FileInfo> infos_;
};

}  // namespace leptoscope::westwood
