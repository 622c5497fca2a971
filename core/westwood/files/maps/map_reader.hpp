// Decodes what a map file holds by itself, which does not depend on the game or the rules.
#pragma once

#include <algorithm>

#include "core/westwood/files/ini.hpp"
#include "core/westwood/files/map.hpp"

namespace leptoscope::westwood {

/// A malformed or off-map object is reported and left out. `path` must outlive `diagnostics`.
Result<Map> read_map(const Ini& ini, std::string_view path, DiagnosticList& diagnostics);

/// Calls `visit` with each cell of the diamond and its index, row by row.
template <class Visit>
void for_each_cell(const Map& map, const Visit& visit) {
    const auto [width, height] = map.size.value;
    const std::int32_t side = width + height;
    for (std::int32_t y = 0; y < side; ++y) {
        const std::int32_t end = std::min({side, width + 2 * height - y + 1, y + width});
        for (std::int32_t x = std::max(width - y, y - width) + 1; x < end; ++x) {
            visit(make_cell(x, y), static_cast<std::size_t>(y) * side + x);
        }
    }
}

}  // namespace leptoscope::westwood
