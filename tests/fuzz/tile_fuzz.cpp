// Reads the input as a tile file, and as a theater INI.
#include "core/westwood/files/maps/tile_file.hpp"
#include "tests/fuzz/fuzz.hpp"

void leptoscope::testing::run_fuzz_target(std::span<const std::uint8_t> input) {
    using namespace westwood;
    const File file{"theater.ini", std::string(view_as_text(input))};
    if (const std::optional<TileFile> tile = parse_tile_file(file.bytes))
        require_true(parse_tile_file(write_tile_file(*tile)) == tile);

    DiagnosticList diagnostics;
    const Result<Ini> ini = Ini::read(file, diagnostics);
    if (!ini) return;
    const TileNumbering numbering(*ini);
    for (const std::uint32_t map_tile : {0, 1, 7, 300, 65534}) {
        const std::int64_t tile = numbering.convert_map_tile(map_tile);
        if (tile >= 0 && tile < numbering.get_tile_count())
            require_true(numbering.get_file_stem(static_cast<std::uint32_t>(tile)).size() >= 2);
    }
}
