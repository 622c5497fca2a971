// Tables about a user's files, for export as CSV.
#pragma once

#include "core/scene/results/table.hpp"
#include "core/scene/westwood/import/type_catalog.hpp"

namespace leptoscope::westwood {

/// Each weapon's nominal range beside its true reach: the greatest X offset, centre to centre, that is in range.
Table build_reach_table(const TypeCatalog& catalog, const RangeRules& rules);

Table build_diagnostic_table(const DiagnosticList& diagnostics);

}  // namespace leptoscope::westwood
