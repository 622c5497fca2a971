#include "tests/support/vectors.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace leptoscope::testing {
namespace {

std::filesystem::path get_committed_path(std::string_view table) { return get_test_path("vectors") / table; }

std::filesystem::path get_selected_path(std::string_view table) {
    const char* directory = std::getenv("LEPTOSCOPE_VECTORS");
    return directory != nullptr && *directory != '\0' ? std::filesystem::path(directory) / table
                                                      : get_committed_path(table);
}

void visit_rows(const std::filesystem::path& path, const std::function<void(const Row&)>& visit) {
    std::string content = read_file(path);
    std::erase(content, '\r');
    const std::vector<std::string> lines = split_text(content, '\n');
    const std::vector<std::string> columns = split_text(lines.front(), '\t');
    for (std::size_t index = 1; index < lines.size(); ++index) {
        if (lines[index].empty()) continue;
        INFO(path.filename().string(), " line ", index + 1, ": ", lines[index]);
        visit({columns, split_text(lines[index], '\t')});
    }
}

}  // namespace

const std::string& Row::get_text(std::string_view column) const {
    const auto found = std::ranges::find(columns, column);
    if (found == columns.end()) throw std::out_of_range("no column " + std::string(column));
    return cells.at(static_cast<std::size_t>(found - columns.begin()));
}

std::int64_t Row::get_int64(std::string_view column, int base) const {
    return std::stoll(get_text(column), nullptr, base);
}

void read_rows(std::string_view table, const std::function<void(const Row&)>& read) {
    visit_rows(std::filesystem::exists(get_selected_path(table)) ? get_selected_path(table) : get_committed_path(table),
               read);
}

void check_rows(std::string_view table, const std::function<void(const Row&)>& check) {
    const std::filesystem::path path = get_selected_path(table);
    const bool may_be_absent = path != get_committed_path(table) || table.find("-retail") != std::string_view::npos;
    if (may_be_absent && !std::filesystem::exists(path)) return;
    visit_rows(path, [&](const Row& row) {
        check(row);
        ++rows_checked;
    });
}

std::vector<std::string> split_text(std::string_view line, char separator) {
    std::vector<std::string> parts;
    for (std::size_t end = 0; (end = line.find(separator)) != std::string_view::npos; line.remove_prefix(end + 1)) {
        parts.emplace_back(line.substr(0, end));
    }
    parts.emplace_back(line);
    return parts;
}

std::string read_file(const std::filesystem::path& path) {
    const std::ifstream file(path, std::ios::binary);
    if (!file) throw std::runtime_error("cannot read " + path.string());
    std::ostringstream content;
    content << file.rdbuf();
    return content.str();
}

std::filesystem::path get_test_path(std::string_view relative) {
    return std::filesystem::path(LEPTOSCOPE_TESTS_DIR) / relative;
}

}  // namespace leptoscope::testing
