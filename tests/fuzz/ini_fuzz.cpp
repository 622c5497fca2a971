// Reads the input as a set of INI files in any dialect. Form feeds separate them, and each one's first line is its
// path.
#include "core/westwood/files/values.hpp"
#include "tests/fuzz/mods.hpp"

void leptoscope::testing::run_fuzz_target(std::span<const std::uint8_t> input) {
    using namespace westwood;
    std::vector<File> files;
    for (std::string_view rest = view_as_text(input); !rest.empty();) {
        std::string_view contents = take_until(rest, '\f');
        const std::string path = sanitize_utf8(take_until(contents, '\n'));
        files.push_back({path, std::string(contents)});
    }
    fuzz_mod(std::move(files), {.fallback_game = games[input.size() % games.size()]});
}
