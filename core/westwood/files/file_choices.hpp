// Lists what the user can choose among a mod's files, and why each file that is off is off.
#pragma once

#include "core/westwood/files/display_names.hpp"
#include "core/westwood/files/layer_plan.hpp"

namespace leptoscope::westwood {

/// Call it once every file in use has been added to `state`.
std::vector<FileChoice> list_file_choices(ReadState& state, FileSelector& selector, const LayerPlan& plan,
                                          const StringLookup& strings);

}  // namespace leptoscope::westwood
