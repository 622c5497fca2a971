// A scene's game as a route table to exchange, and as a sheet of instructions to print.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/scene/sentinel/results.hpp"

namespace leptoscope::sentinel {

/// Whether `content` starts as a route table does: its first line, other than comments, is a landscape number alone.
bool is_route_table(std::string_view content);
/// The table's landscape and steps, at the start of the game. The pace is the slowest standard one that the steps keep.
Result<Scene> create_route_scene(std::string_view text);
/// Fails without steps, and for an edited world, since a table names only a landscape.
Result<std::string> export_route_table(const Document& document);

struct RouteSheet {
    std::string title;
    std::vector<std::string> paragraphs;
    Table table;
    /// One for each row of `table`.
    std::vector<std::optional<AimPicture>> pictures;
};

RouteSheet build_route_sheet(const Scene& scene, const Preferences& preferences);

}  // namespace leptoscope::sentinel
