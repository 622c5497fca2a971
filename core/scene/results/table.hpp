#pragma once

#include <string>
#include <vector>

namespace leptoscope {

struct Table {
    std::string title{};
    std::vector<std::string> header{};
    std::vector<std::vector<std::string>> rows{};
    bool operator==(const Table&) const = default;
};

/// Spreadsheets in most of Europe expect `{';', ','}`.
struct CsvOptions {
    char separator = ',';
    char decimal_mark = '.';
    bool operator==(const CsvOptions&) const = default;
};

/// RFC 4180, in UTF-8 with a byte-order mark. A cell that is a plain decimal number stays a number. Any other that a
/// spreadsheet would run as a formula, or convert to a number or a date, gets a leading apostrophe.
std::string format_csv(const Table& table, CsvOptions options = {});

}  // namespace leptoscope
