#include "core/westwood/files/archives/string_table.hpp"
#include "tests/fuzz/fuzz.hpp"

void leptoscope::testing::run_fuzz_target(std::span<const std::uint8_t> input) {
    const File file{"ra2md.csf", std::string(view_as_text(input))};
    const Result<westwood::StringTable> table = westwood::read_string_table(file);
    if (!table) return require_utf8(table.error().reason);
    for (const westwood::StringTable::Label& label : table->labels) require_utf8(label.decode().value_or(""));
}
