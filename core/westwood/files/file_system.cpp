#include "core/westwood/files/file_system.hpp"

namespace leptoscope::westwood {

Result<SharedFile> FileSystem::read_file(std::size_t index) const {
    const FileInfo& info = list_files()[index];
    return read_slice(index, 0, static_cast<std::size_t>(info.size)).transform([&](std::string&& bytes) {
        return std::make_shared<const File>(File{info.path, std::move(bytes)});
    });
}

MemoryFileSystem::MemoryFileSystem(std::span<const SharedFile> files) : files_(files.begin(), files.end()) {
    for (const SharedFile& file : files) infos_.push_back({file->name, file->bytes.size()});
}

Result<std::string> MemoryFileSystem::read_slice(std::size_t index, std::uint64_t offset, std::size_t size) const {
    return files_[index]->bytes.substr(static_cast<std::size_t>(offset), size);
}

}  // namespace leptoscope::westwood
