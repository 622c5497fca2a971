// From the bytes of a mod's files to a scene, and from a game directory to a mod.
#include "core/scene/westwood/import/import.hpp"
#include "core/westwood/files/mod.hpp"
#include "tests/bench/generated_game.hpp"
#include "tests/bench/harness.hpp"

namespace leptoscope::westwood {
namespace {

double measure_import(int mod_count, int type_count, int map_side) {
    std::vector<std::vector<File>> mods;
    mods.reserve(mod_count);
    for (int seed = 0; seed < mod_count; ++seed) mods.push_back(generate_mod(seed, type_count, map_side));
    const auto import = [&](int run) { bench::prevent_elision(import_files({}, mods[run % mod_count]).value()); };
    return bench::measure_runs(3 * mod_count, import).get_median();
}

double measure_directory_read() {
    const testing::SparseFileSystem directory(generate_game_directory(0));
    const ModOptions options{.map_path = std::string(generated_map_path)};
    return bench::measure_runs(5, [&](int) { bench::prevent_elision(read_mod(directory, options).value()); })
        .get_median();
}

const bench::Benchmark benchmark("import", [] {
    bench::report_figure("import_ms", measure_import(5, 1200, 200));
    bench::report_figure("import_small_ms", measure_import(5, 120, 64));
    bench::report_figure("import_tenfold_ms", measure_import(1, 12000, 256));
    bench::report_figure("read_directory_ms", measure_directory_read());
});

}  // namespace
}  // namespace leptoscope::westwood
