#include "core/westwood/files/maps/lcw.hpp"
#include "tests/fuzz/unpack.hpp"

void leptoscope::testing::run_fuzz_target(ByteSpan input) { fuzz_unpacker(input, westwood::unpack_lcw, pack_lcw); }
