// The settings and the lists of the coverage and safe-position queries.
#pragma once

#include <span>

#include "core/scene/westwood/browse/object_index.hpp"
#include "web/westwood/scene_access.hpp"
#include "web/westwood/type_choices.hpp"

namespace leptoscope::web::westwood_view {

class CoverageControls {
public:
    void show_coverage_controls(FrameContext& frame, std::span<const westwood::OwnerGroup> groups);

private:
    TypeChoices type_choices_;
};

/// The scene must have an attacker.
void show_safe_position_controls(FrameContext& frame, std::span<const westwood::OwnerGroup> groups);

}  // namespace leptoscope::web::westwood_view
