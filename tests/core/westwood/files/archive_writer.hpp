// Writes archives, tiles and string tables for tests and benchmarks. Large files are sparse, and take no memory.
#pragma once

#include <algorithm>
#include <map>

#include "core/westwood/files/archives/mix.hpp"
#include "core/westwood/files/archives/mix_encryption.hpp"
#include "core/westwood/files/byte_order.hpp"
#include "core/westwood/files/file_system.hpp"

namespace leptoscope::testing {

using westwood::append_uint16;
using westwood::append_uint32;

/// Zeros, except for `extents`.
struct SparseFile {
    std::string name;
    std::uint64_t size = 0;
    std::map<std::uint64_t, std::string> extents{};  ///< By offset.

    std::string read_slice(std::uint64_t offset, std::size_t length) const {
        std::string bytes(length, '\0');
        auto extent = extents.upper_bound(offset);
        if (extent != extents.begin()) --extent;
        for (; extent != extents.end() && extent->first < offset + length; ++extent) {
            const std::uint64_t start = std::max(offset, extent->first);
            const std::uint64_t end = std::min(offset + length, extent->first + extent->second.size());
            if (start < end) extent->second.copy(&bytes[start - offset], end - start, start - extent->first);
        }
        return bytes;
    }
    File materialize() const { return {name, read_slice(0, size)}; }
};

inline SparseFile make_sparse(File file) { return {file.name, file.bytes.size(), {{0, file.bytes}}}; }

enum class MixFormat : std::uint8_t { without_flags, plain, encrypted };

/// Writes the entries in the order given, since a reader may not rely on their order.
inline SparseFile write_sparse_mix(std::string name, const std::vector<SparseFile>& members, MixFormat format) {
    std::string entries;
    std::uint64_t body_size = 0;
    for (const SparseFile& member : members) {
        append_uint32(entries, westwood::compute_mix_id(member.name));
        append_uint32(entries, body_size);
        append_uint32(entries, member.size);
        body_size += member.size;
    }
    std::string index;
    append_uint16(index, members.size());
    append_uint32(index, body_size);
    index += entries;

    std::string header;
    if (format != MixFormat::without_flags) append_uint32(header, format == MixFormat::encrypted ? 2 << 16 : 0);
    if (format == MixFormat::encrypted) {
        // Any 80 bytes unwrap to some key, so no private key is needed.
        for (std::size_t byte = 0; byte < 80; ++byte) header += static_cast<char>(37 * byte + name.size());
        index.resize((index.size() + 7) / 8 * 8);
        westwood::Blowfish(westwood::unwrap_mix_key(header.substr(4))).encrypt(index);
    }
    SparseFile archive = make_sparse({std::move(name), header + index});
    for (const SparseFile& member : members) {
        for (const auto& [offset, bytes] : member.extents) {
            if (!bytes.empty()) archive.extents[archive.size + offset] = bytes;
        }
        archive.size += member.size;
    }
    return archive;
}

inline File write_archive(std::string name, const std::vector<File>& members, MixFormat format = MixFormat::plain) {
    std::vector<SparseFile> sparse_members;
    sparse_members.reserve(members.size());
    for (const File& member : members) sparse_members.push_back(make_sparse(member));
    return write_sparse_mix(std::move(name), sparse_members, format).materialize();
}

class SparseFileSystem final : public westwood::FileSystem {
public:
    explicit SparseFileSystem(std::vector<SparseFile> files) : files_(std::move(files)) {
        for (const SparseFile& file : files_) infos_.push_back({file.name, file.size});
    }

    std::span<const westwood::FileInfo> list_files() const override { return infos_; }
    Result<std::string> read_slice(std::size_t index, std::uint64_t offset, std::size_t size) const override {
        if (offset + size > files_[index].size) std::abort();
        if (files_[index].name == failing_path) return make_error("{} could not be opened.", failing_path);
        byte_count += size;
        return files_[index].read_slice(offset, size);
    }

    std::string failing_path{};
    mutable std::uint64_t byte_count = 0;

private:
    std::vector<SparseFile> files_;
    std::vector<westwood::FileInfo> infos_;
};

struct SubTileFields {
    int terrain = 0;
    int ramp = 0;
    int radar_gray = 0;
};

/// One row of sub-tiles, each followed by a blank picture. An empty element is a hole.
inline std::string write_tile(const std::vector<std::optional<SubTileFields>>& sub_tiles) {
    constexpr std::size_t sub_tile_bytes = 52 + 1800;
    std::string header;
    std::string body;
    for (const std::size_t field : {sub_tiles.size(), 1UZ, 60UZ, 30UZ}) append_uint32(header, field);
    for (const std::optional<SubTileFields>& fields : sub_tiles) {
        append_uint32(header, fields ? 16 + 4 * sub_tiles.size() + body.size() : 0);
        if (!fields) continue;
        std::string bytes(sub_tile_bytes, '\0');
        bytes[41] = static_cast<char>(fields->terrain);
        bytes[42] = static_cast<char>(fields->ramp);
        bytes.replace(43, 6, 6, static_cast<char>(fields->radar_gray));
        body += bytes;
    }
    return header + body;
}

struct StringTableLabel {
    std::string name;
    std::vector<std::u16string> texts;
    std::string sound{};  ///< If set, each text has the `WRTS` form.
};

inline std::string write_string_table(const std::vector<StringTableLabel>& labels, int language = 0) {
    std::string bytes = " FSC";
    for (const std::size_t field : {3UZ, labels.size(), labels.size(), 0UZ}) append_uint32(bytes, field);
    append_uint32(bytes, static_cast<std::uint32_t>(language));
    for (const StringTableLabel& label : labels) {
        bytes += " LBL";
        append_uint32(bytes, label.texts.size());
        append_uint32(bytes, label.name.size());
        bytes += label.name;
        for (const std::u16string& text : label.texts) {
            bytes += label.sound.empty() ? " RTS" : "WRTS";
            append_uint32(bytes, text.size());
            for (const char16_t unit : text) append_uint16(bytes, unit ^ 0xFFFFU);
            if (!label.sound.empty()) append_uint32(bytes, label.sound.size());
            bytes += label.sound;
        }
    }
    return bytes;
}

}  // namespace leptoscope::testing
