#pragma once

#include <cstdint>
#include <span>

namespace leptoscope {

/// The CRC-32 of zlib and PNG. Pass an earlier result as `previous_crc` to continue it.
std::uint32_t compute_crc32(std::span<const std::uint8_t> bytes, std::uint32_t previous_crc = 0);

}  // namespace leptoscope
