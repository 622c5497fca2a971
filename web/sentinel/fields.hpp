// Fields for The Sentinel's own value types.
#pragma once

#include <optional>
#include <string_view>

#include "web/sentinel/frame_access.hpp"

namespace leptoscope::web::sentinel_view {

/// Both coordinates in one box, since a change of one alone would often land on a slope.
std::optional<Tile> show_tile_field(FrameContext& frame, std::string_view label, std::optional<Tile> tile);

enum class ObjectFilter { objects, watchers };

/// Returns a new selection, which is empty for the first entry, `none_label`.
std::optional<std::optional<Slot>> show_object_field(FrameContext& frame, std::string_view label,
                                                     std::optional<Slot> selected, ObjectFilter filter,
                                                     std::string_view none_label);

}  // namespace leptoscope::web::sentinel_view
