// Reads the input as a map. What follows a form feed is packed as its cells, which no mutation of base64 would reach.
#include "core/westwood/files/values.hpp"
#include "tests/core/westwood/files/map_writer.hpp"
#include "tests/fuzz/mods.hpp"

void leptoscope::testing::run_fuzz_target(ByteSpan input) {
    using namespace westwood;
    std::string_view cells = view_as_text(input);
    File file{"fuzz.map", std::string(take_until(cells, '\f'))};
    if (!cells.empty())
        file.bytes += "\n" + format_pack_section("IsoMapPack5", pack_blocks(input.last(cells.size()), pack_lzo));
    fuzz_mod({std::move(file)}, {.game = games[input.size() % games.size()]});
}
