// A map's packs: a section whose values join into base64, which holds compressed blocks, each after its two sizes.
#pragma once

#include "core/support/base64.hpp"
#include "core/westwood/files/ini.hpp"

namespace leptoscope::westwood {

using Unpacker = bool (*)(std::span<const std::uint8_t> packed, std::span<std::uint8_t> output);

/// All the blocks, unpacked and joined. Fails before writing more than `max_bytes`.
Result<Bytes> read_pack(const IniSection& section, Unpacker unpack, std::size_t max_bytes);

}  // namespace leptoscope::westwood
