#include "core/scene/results/table.hpp"

#include <algorithm>
#include <string_view>

#include "core/support/text.hpp"

namespace leptoscope {
namespace {

constexpr std::string_view digits = "0123456789";

bool is_made_of(std::string_view text, std::string_view alphabet) {
    return !text.empty() && text.find_first_not_of(alphabet) == std::string_view::npos;
}

/// Whether a spreadsheet keeps the value of `cell`: an optional sign, no leading zero, and at most 15 digits.
bool is_plain_number(std::string_view cell) {
    if (cell.starts_with('-') || cell.starts_with('+')) cell.remove_prefix(1);
    const std::size_t point = cell.find('.');
    const std::string_view integer_part = cell.substr(0, point);
    if (!is_made_of(integer_part, digits) || integer_part.size() > 15) return false;
    if (integer_part.size() > 1 && integer_part.starts_with('0')) return false;
    return point == std::string_view::npos || is_made_of(cell.substr(point + 1), digits);
}

/// For a `cell` that is not a plain number: formulas, and names such as 007, 1E5 and 1-2.
bool needs_text_prefix(std::string_view cell) {
    cell = trim_whitespace(cell);
    if (cell.empty() || cell == "-" || cell == "+") return false;
    if (std::string_view("=@+-").contains(cell.front())) return true;
    return digits.contains(cell.front()) && digits.contains(cell.back()) && is_made_of(cell, "0123456789.,-/:eE+");
}

void append_cell(std::string& csv, std::string cell, CsvOptions options) {
    if (is_plain_number(cell)) {
        std::ranges::replace(cell, '.', options.decimal_mark);
    } else if (needs_text_prefix(cell)) {
        cell.insert(0, 1, '\'');
    }
    // A spreadsheet may split at any of these, whichever separator was written.
    const bool is_quoted = cell.contains(options.separator) || (!is_made_of(cell, "+-0123456789,") &&
                                                                cell.find_first_of("\",;\t\r\n") != std::string::npos);
    if (is_quoted) csv += '"';
    for (const char character : cell) csv.append(character == '"' ? 2 : 1, character);
    if (is_quoted) csv += '"';
}

void append_row(std::string& csv, const std::vector<std::string>& row, CsvOptions options) {
    for (const std::string& cell : row) {
        if (&cell != row.data()) csv += options.separator;
        append_cell(csv, cell, options);
    }
    csv += "\r\n";
}

}  // namespace

std::string format_csv(const Table& table, CsvOptions options) {
    std::string csv = "\xEF\xBB\xBF";
    append_row(csv, table.header, options);
    for (const auto& row : table.rows) append_row(csv, row, options);
    return csv;
}

}  // namespace leptoscope
