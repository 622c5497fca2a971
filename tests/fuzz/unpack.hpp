#pragma once

#include "core/westwood/files/maps/pack.hpp"
#include "tests/core/westwood/files/map_writer.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace leptoscope::testing {

/// Unpacks the input, whose first word is the size to expect. Then packs the input and expects it back.
inline void fuzz_unpacker(ByteSpan input, westwood::Unpacker unpack, Bytes (*pack)(ByteSpan)) {
    if (input.size() < 2 || input.size() > UINT16_MAX) return;
    Bytes output(westwood::read_uint16(input, 0));
    if (unpack(input.subspan(2), output)) {
        Bytes second_output(output.size(), 0xFF);
        require_true(unpack(input.subspan(2), second_output) && second_output == output);
    }
    Bytes unpacked(input.size());
    require_true(unpack(pack(input), unpacked) && std::ranges::equal(unpacked, input));
}

}  // namespace leptoscope::testing
