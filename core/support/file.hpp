#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

#include "core/support/result.hpp"

namespace leptoscope {

/// A user's file, already in memory. `bytes` has no encoding.
struct File {
    std::string name;
    std::string bytes;
    bool operator==(const File&) const = default;
};

/// Immutable, so that every copy of a scene shares one.
using SharedFile = std::shared_ptr<const File>;

inline constexpr std::size_t max_file_bytes = std::size_t{32} << 20;

/// Takes `size` instead of the content, so that a caller can reject a file before reading it.
inline Result<> check_file_size(std::string_view name, std::size_t size) {
    if (size > max_file_bytes) return make_error("{} is larger than the limit of 32 MB for one file.", name);
    return {};
}

}  // namespace leptoscope
