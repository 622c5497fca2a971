// Imported files by content hash. An autosave holds only hashes, so that an edit does not write the files again.
#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "core/support/file.hpp"

namespace leptoscope {

inline constexpr std::size_t max_content_hash_length = 48;

/// The size and a 128-bit digest of `bytes`, as text. It is not cryptographic. Autosaves depend on its values.
std::string compute_content_hash(std::string_view bytes);

class FileStore {
public:
    /// Returns the hash of `file`, which is computed once for as long as the file lives.
    std::string add_file(const SharedFile& file);
    /// Adds content that was stored under `hash`.
    void add_content(std::string hash, std::string bytes);
    /// The content with `hash`, as a file called `name`. Null if there is none.
    SharedFile find_file(const std::string& hash, const std::string& name);

    /// By hash.
    const std::map<std::string, SharedFile>& get_files() const { return files_; }
    /// Releases the files. Their hashes stay cached.
    void clear_files();

private:
    std::map<std::string, SharedFile> files_;
    std::map<std::weak_ptr<const File>, std::string, std::owner_less<>> hash_cache_;
};

}  // namespace leptoscope
