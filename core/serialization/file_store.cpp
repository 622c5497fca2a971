#include "core/serialization/file_store.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <utility>

namespace leptoscope {
namespace {

/// A bijection in which each input bit affects every output bit: SplitMix64's finalizer.
[[gnu::always_inline]] inline std::uint64_t mix_bits(std::uint64_t value) {
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9U;
    value = (value ^ value >> 27) * 0x94D049BB133111EBU;
    return value ^ value >> 31;
}

}  // namespace

std::string compute_content_hash(std::string_view bytes) {
    static_assert(std::endian::native == std::endian::little);
    constexpr std::size_t word_size = sizeof(std::uint64_t);
    std::uint64_t first_lane = 1;
    std::uint64_t second_lane = 2;
    for (std::size_t offset = 0; offset < bytes.size(); offset += word_size) {
        std::uint64_t word = 0;
        if (bytes.size() - offset >= word_size) {
            std::memcpy(&word, bytes.data() + offset, word_size);
        } else {
            std::memcpy(&word, bytes.data() + offset, bytes.size() - offset);
        }
        first_lane = mix_bits(first_lane ^ word);
        second_lane = mix_bits(second_lane + word + offset);
    }
    return format_text("{}-{}{}", bytes.size(), format_hexadecimal(first_lane, 16),
                       format_hexadecimal(second_lane, 16));
}

std::string FileStore::add_file(const SharedFile& file) {
    std::string& hash = hash_cache_[file];
    if (hash.empty()) hash = compute_content_hash(file->bytes);
    files_.try_emplace(hash, file);
    return hash;
}

void FileStore::add_content(std::string hash, std::string bytes) {
    files_.try_emplace(std::move(hash), std::make_shared<File>(File{.name = {}, .bytes = std::move(bytes)}));
}

SharedFile FileStore::find_file(const std::string& hash, const std::string& name) {
    const auto found = files_.find(hash);
    if (found == files_.end()) return nullptr;
    SharedFile& file = found->second;
    if (file->name != name) file = std::make_shared<File>(File{name, file->bytes});
    hash_cache_[file] = hash;
    return file;
}

void FileStore::clear_files() {
    files_.clear();
    std::erase_if(hash_cache_, [](const auto& entry) { return entry.first.expired(); });
}

}  // namespace leptoscope
