// Reads the tab-separated tables of measured results.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace leptoscope::testing {

/// One line of a table, with its cells found by column name.
struct Row {
    const std::vector<std::string>& columns;
    std::vector<std::string> cells;

    const std::string& get_text(std::string_view column) const;
    std::int64_t get_int64(std::string_view column, int base = 10) const;
    int operator[](std::string_view column) const { return static_cast<int>(get_int64(column)); }
    bool get_bool(std::string_view column) const { return get_int64(column) != 0; }
    double get_double(std::string_view column) const { return std::stod(get_text(column)); }
};

/// The rows of a table such as "sentinel/scenes.tsv" that other tables refer to. They are not counted as checked,
/// and come from the committed table if `LEPTOSCOPE_VECTORS` has none.
void read_rows(std::string_view table, const std::function<void(const Row&)>& read);

/// Checks and counts every row, from `LEPTOSCOPE_VECTORS` if that is set. There an absent table is skipped; among the
/// committed tables only a retail recording may be absent.
void check_rows(std::string_view table, const std::function<void(const Row&)>& check);

std::vector<std::string> split_text(std::string_view line, char separator);
std::string read_file(const std::filesystem::path& path);
/// A path under `tests/`.
std::filesystem::path get_test_path(std::string_view relative);

/// Totals that the runner prints at the end.
inline long rows_checked = 0;
inline long files_checked = 0;

}  // namespace leptoscope::testing
