// Every way in which a Westwood view changes, apart from the camera.
#pragma once

#include <optional>
#include <variant>

#include "core/scene/westwood/scene.hpp"
#include "core/support/result.hpp"

namespace leptoscope::westwood {

/// Each id must be an object's, and the two must differ.
struct SetSelection {
    Selection selection;
};

struct SetQueryKind {
    QueryKind kind;
};

/// `OverlayKind::threat` requires a target. Any kind but `none` also selects the range query.
struct SetOverlay {
    OverlaySettings settings;
};

struct SetCoverage {
    CoverageSettings settings;
};

/// `tick` is clamped to the selected pair's turns.
struct SetPlayhead {
    Tick tick;
};

using ViewCommand = std::variant<SetSelection, SetQueryKind, SetOverlay, SetCoverage, SetPlayhead>;

/// An error leaves `scene` unchanged.
Result<> apply_view_command(Scene& scene, const ViewCommand& command);

/// Parses a facing in raw units, such as "16384", or in degrees, such as "90°" or "-45 deg". `label` names the field
/// in an error.
Result<Facing> parse_facing_input(std::string_view label, std::string_view input);

}  // namespace leptoscope::westwood
