#include "core/support/crc32.hpp"

namespace leptoscope {

std::uint32_t compute_crc32(std::span<const std::uint8_t> bytes, std::uint32_t previous_crc) {
    std::uint32_t crc = ~previous_crc;
    for (const std::uint8_t byte : bytes) {
        crc ^= byte;
        for (int bit = 0; bit < 8; ++bit) crc = (crc >> 1) ^ ((crc & 1) * 0xEDB88320U);
    }
    return ~crc;
}

}  // namespace leptoscope
