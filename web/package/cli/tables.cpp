#include "web/package/cli/tables.hpp"

#include <algorithm>
#include <utility>

#include "web/package/binding/define.hpp"

namespace leptoscope::package {
namespace {

/// The first of `choices` is the default.
char read_character(const Input& input, std::initializer_list<std::string_view> choices) {
    return choices.begin()[input.is_absent() ? 0 : input.read_enum_index(choices)].front();
}

std::size_t count_code_points(std::string_view text) {
    return std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; });
}

std::string format_columns(const Table& table) {
    constexpr std::size_t column_gap = 2;
    std::vector<std::size_t> widths;
    const auto measure_row = [&](const std::vector<std::string>& row) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t index = 0; index < row.size(); ++index) {
            widths[index] = std::max(widths[index], count_code_points(row[index]));
        }
    };
    std::string text;
    const auto append_row = [&](const std::vector<std::string>& row) {
        std::size_t padding = 0;
        for (std::size_t index = 0; index < row.size(); ++index) {
            if (!row[index].empty()) text.append(std::exchange(padding, 0), ' ').append(row[index]);
            padding += widths[index] + column_gap - count_code_points(row[index]);
        }
        if (!row.empty()) text += '\n';
    };
    measure_row(table.header);
    std::ranges::for_each(table.rows, measure_row);
    append_row(table.header);
    std::ranges::for_each(table.rows, append_row);
    return text;
}

}  // namespace

void read_value(const Input& input, CsvOptions& options) {
    options = {read_character(input["separator"], {",", ";", "\t"}), read_character(input["decimalMark"], {".", ","})};
}

Output format_table(const Table& table, const std::optional<CsvOptions>& csv) {
    return convert_to_bytes(csv ? format_csv(table, *csv) : format_columns(table));
}

void fields(FieldReader& field, Table& table) {
    field("head", table.header);
    field("rows", table.rows);
}

EMSCRIPTEN_BINDINGS(cli_tables) {
    define_function("cli.formatTable", {"table", "csv"},
                    [](const Table& table, const std::optional<CsvOptions>& csv) { return format_table(table, csv); });
}

}  // namespace leptoscope::package
