// A compass with north up, and one ring of sectors each for 8, 32 and 256 directions. Ticks mark the rounding
// boundaries.
#pragma once

#include <optional>

#include "web/ui/ui.hpp"
#include "web/westwood/coordinate_conversion.hpp"

namespace leptoscope::web::westwood_view {

/// Takes a whole row. While it is held, returns the facing under the pointer.
std::optional<Facing> show_compass_dial(Ui& ui, Facing facing, std::optional<Facing> goal);

}  // namespace leptoscope::web::westwood_view
