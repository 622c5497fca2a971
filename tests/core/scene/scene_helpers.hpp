// Edits a scene of either world and reads its results.
#pragma once

#include <doctest/doctest.h>

#include <algorithm>
#include <string>
#include <string_view>

#include "core/scene/scene.hpp"
#include "tests/support/results.hpp"

namespace leptoscope {

inline SceneResults compute_uncached_results(const Scene& scene) {
    ResultCache cache;
    return compute_results(scene, cache);
}

inline Readout get_readout(const Scene& scene, std::string_view id) {
    const std::vector<Readout> readouts = compute_uncached_results(scene).readouts;
    const auto found = std::ranges::find(readouts, id, &Readout::id);
    REQUIRE(found != readouts.end());
    return *found;
}

/// Searches the fields, then the calculation. Empty if `label` is in neither.
inline ReadoutField find_field(const Readout& readout, std::string_view label) {
    for (const auto* fields : {&readout.fields, &readout.calculation}) {
        const auto found = std::ranges::find(*fields, label, &ReadoutField::label);
        if (found != fields->end()) return *found;
    }
    return {};
}

inline std::string get_field_value(const Readout& readout, std::string_view label) {
    return find_field(readout, label).value;
}

/// Empty if `edit` succeeds.
std::string get_edit_error(auto scene, const auto& edit) { return testing::get_error_reason(apply_edit(scene, edit)); }

}  // namespace leptoscope
