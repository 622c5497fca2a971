// LZO1X, the compression of a map's tiles.
#pragma once

#include <cstdint>
#include <span>

namespace leptoscope::westwood {

/// True if `packed` is a whole stream that fills `output` exactly.
bool unpack_lzo(std::span<const std::uint8_t> packed, std::span<std::uint8_t> output);

}  // namespace leptoscope::westwood
