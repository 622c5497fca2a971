// The differences between two readings of a mod, as tables.
#pragma once

#include <string>

#include "core/scene/results/table.hpp"
#include "core/westwood/analysis/diff.hpp"

namespace leptoscope::westwood {

/// "1 value changed, and 12 matchups flipped".
std::string format_diff_summary(const ModDiff& diff);

/// One row for each of `diff.matchups`, in the same order.
Table build_matchup_change_table(const ModDiff& diff);
/// Includes the types that were added or removed.
Table build_value_change_table(const ModDiff& diff);
Table build_new_diagnostic_table(const ModDiff& diff);
/// One row for each of `diff.coverage`, in the same order.
Table build_coverage_change_table(const ModDiff& diff);

}  // namespace leptoscope::westwood
