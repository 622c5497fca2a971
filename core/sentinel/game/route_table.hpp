// The route table: a landscape number, then one line of frame, action, yaw and pitch for each step.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/sentinel/game/actions.hpp"
#include "core/sentinel/landscape_number.hpp"
#include "core/support/result.hpp"

namespace leptoscope::sentinel {

inline constexpr std::size_t max_route_step_count = 10'000;
inline constexpr std::size_t max_route_table_bytes = std::size_t{1} << 20;

/// The largest magnitude of a yaw or pitch that is well formed, though far outside the aim set.
inline constexpr int max_route_angle = 999'999;

struct RouteTable {
    LandscapeNumber landscape;
    std::vector<RouteStep> steps;

    bool operator==(const RouteTable&) const = default;
};

/// Reads UTF-8 `text`, also as an editor or a spreadsheet saves it. An error names the line and the field.
Result<RouteTable> parse_route_table(std::string_view text);

/// Tab-separated, with no header.
std::string format_route_table(const RouteTable& table);

/// Checks that frames are within 0..1,000,000 and never decrease, and that the first step is an action at frame 0.
/// An error names the step.
Result<> validate_route_steps(std::span<const RouteStep> steps);

}  // namespace leptoscope::sentinel
