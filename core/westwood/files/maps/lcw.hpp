// LCW, also called Format80: Westwood's own compression, used for a map's overlays.
#pragma once

#include <cstdint>
#include <span>

namespace leptoscope::westwood {

/// True if `packed` is a whole stream that fills `output` exactly.
bool unpack_lcw(std::span<const std::uint8_t> packed, std::span<std::uint8_t> output);

}  // namespace leptoscope::westwood
