// The index of a MIX archive. `.mmx` and `.yro` files have the same format.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "core/support/file.hpp"

namespace leptoscope::westwood {

struct MixEntry {
    std::uint32_t id = 0;
    std::uint32_t offset = 0;  ///< From the start of the body. Not checked against the archive's size.
    std::uint32_t size = 0;
};

struct MixIndex {
    std::uint64_t body_offset = 0;
    std::vector<MixEntry> entries{};  ///< Sorted by `id`; equal ids keep their order.

    const MixEntry* find_entry(std::string_view name) const;
};

/// An entry that lists the other entries' names. Modding tools add it, and the games ignore it.
inline constexpr std::string_view mix_database_name = "local mix database.dat";

/// The id under which an archive stores `name`, in any letter case.
std::uint32_t compute_mix_id(std::string_view name);

/// Returns `size` bytes from `offset` of the archive.
using SliceReader = std::function<Result<std::string>(std::uint64_t offset, std::size_t size)>;

/// Reads the header and the index, and nothing outside `archive_size`. `path` is named in errors.
Result<MixIndex> read_mix_index(std::string_view path, std::uint64_t archive_size, const SliceReader& read_slice);

/// Views into `bytes`, the contents of `mix_database_name`. A damaged list ends early.
std::vector<std::string_view> parse_mix_database(std::string_view bytes);

/// An unencrypted archive of at most 65,535 `files`.
std::string write_mix(std::span<const File> files);

}  // namespace leptoscope::westwood
