// Tables for the command line, as aligned columns or as CSV.
#pragma once

#include "core/scene/results/table.hpp"
#include "web/package/binding/input.hpp"
#include "web/package/binding/output.hpp"

namespace leptoscope::package {

/// `{ separator, decimalMark }`.
void read_value(const Input& input, CsvOptions& options);

/// UTF-8 in a `Uint8Array`: CSV if `csv` is given, and otherwise aligned columns. An empty header is omitted.
Output format_table(const Table& table, const std::optional<CsvOptions>& csv);

}  // namespace leptoscope::package
