#include "core/westwood/files/maps/lzo.hpp"
#include "tests/fuzz/unpack.hpp"

void leptoscope::testing::run_fuzz_target(ByteSpan input) { fuzz_unpacker(input, westwood::unpack_lzo, pack_lzo); }
