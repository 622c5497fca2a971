// Reads the input as one of the game's archives, and as a map archive.
#include "tests/fuzz/mods.hpp"

void leptoscope::testing::run_fuzz_target(std::span<const std::uint8_t> input) {
    for (const char* name : {"ra2md.mix", "duel.yro"}) fuzz_mod({{name, std::string(view_as_text(input))}}, {});
}
