#include "core/westwood/files/archives/mix.hpp"

#include <algorithm>

#include "core/westwood/files/archives/mix_encryption.hpp"
#include "core/westwood/files/byte_order.hpp"
#include "core/westwood/files/ini/retail_search.hpp"
#include "core/westwood/files/values.hpp"

namespace leptoscope::westwood {
namespace {

constexpr std::size_t flags_bytes = 4;
constexpr std::uint16_t encrypted_flag = 2;
/// The entry count in 16 bits, and the body size in 32.
constexpr std::size_t index_header_bytes = 6;
constexpr std::size_t entry_bytes = 12;

}  // namespace

const MixEntry* MixIndex::find_entry(std::string_view name) const {
    const std::uint32_t id = compute_mix_id(name);
    const auto found = std::ranges::lower_bound(entries, id, {}, &MixEntry::id);
    return found != entries.end() && found->id == id ? &*found : nullptr;
}

std::uint32_t compute_mix_id(std::string_view name) {
    std::string uppercase(name);
    for (char& letter : uppercase) {
        if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - ('a' - 'A'));
    }
    return compute_name_checksum(uppercase);
}

Result<MixIndex> read_mix_index(std::string_view path, std::uint64_t archive_size, const SliceReader& read_slice) {
    const auto make_size_error = [&](std::uint64_t required_size) {
        return make_error("{} is truncated or is not a MIX archive: its index needs {} bytes, and it has {}.", path,
                          required_size, archive_size);
    };
    constexpr std::size_t max_header_bytes = flags_bytes + wrapped_key_bytes + Blowfish::block_bytes;
    if (archive_size < flags_bytes) return make_size_error(index_header_bytes);
    Result<std::string> header = read_slice(0, std::min<std::uint64_t>(archive_size, max_header_bytes));
    if (!header) return std::unexpected(header.error());

    const bool has_flags = read_uint16(*header, 0) == 0;
    const bool is_encrypted = has_flags && (read_uint16(*header, 2) & encrypted_flag) != 0;
    const std::size_t index_offset = (has_flags ? flags_bytes : 0) + (is_encrypted ? wrapped_key_bytes : 0);
    const std::size_t header_size = is_encrypted ? max_header_bytes : index_offset + index_header_bytes;
    if (archive_size < header_size) return make_size_error(header_size);
    std::optional<Blowfish> cipher;
    if (is_encrypted) {
        cipher.emplace(unwrap_mix_key(std::string_view(*header).substr(flags_bytes, wrapped_key_bytes)));
        cipher->decrypt(std::span(*header).subspan(index_offset));
    }

    const std::size_t entry_count = read_uint16(*header, index_offset);
    const std::size_t alignment = is_encrypted ? Blowfish::block_bytes : 1;
    const std::size_t index_size =
        (index_header_bytes + entry_count * entry_bytes + alignment - 1) / alignment * alignment;
    MixIndex index{.body_offset = index_offset + index_size};
    if (archive_size < index.body_offset) return make_size_error(index.body_offset);
    Result<std::string> bytes = read_slice(index_offset, index_size);
    if (!bytes) return std::unexpected(bytes.error());
    if (cipher) cipher->decrypt(*bytes);

    for (std::size_t entry = 0; entry < entry_count; ++entry) {
        const std::size_t start = index_header_bytes + entry * entry_bytes;
        index.entries.push_back(
            {read_uint32(*bytes, start), read_uint32(*bytes, start + 4), read_uint32(*bytes, start + 8)});
    }
    std::ranges::stable_sort(index.entries, {}, &MixEntry::id);
    return index;
}

std::vector<std::string_view> parse_mix_database(std::string_view bytes) {
    constexpr std::size_t count_offset = 48;
    std::vector<std::string_view> names;
    if (bytes.size() < count_offset + 4) return names;
    const std::size_t count = std::min<std::size_t>(read_uint32(bytes, count_offset), UINT16_MAX);
    bytes.remove_prefix(count_offset + 4);
    while (names.size() < count && !bytes.empty()) names.push_back(take_until(bytes, '\0'));
    return names;
}

std::string write_mix(std::span<const File> files) {
    std::string body;
    std::map<std::int32_t, MixEntry> entries;  // The games expect signed order.
    for (const File& file : files) {
        const std::uint32_t id = compute_mix_id(file.name);
        entries[static_cast<std::int32_t>(id)] = {id, static_cast<std::uint32_t>(body.size()),
                                                  static_cast<std::uint32_t>(file.bytes.size())};
        body += file.bytes;
    }
    std::string archive(flags_bytes, '\0');
    append_uint16(archive, entries.size());
    append_uint32(archive, body.size());
    for (const auto& [signed_id, entry] : entries) {
        for (const std::uint32_t field : {entry.id, entry.offset, entry.size}) append_uint32(archive, field);
    }
    return archive + body;
}

}  // namespace leptoscope::westwood
