#include "web/sentinel/fields.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "core/scene/sentinel/formatting.hpp"
#include "web/ui/fields.hpp"

namespace leptoscope::web::sentinel_view {

std::optional<Tile> show_tile_field(FrameContext& frame, std::string_view label, std::optional<Tile> tile) {
    const std::string text = tile ? format_text("{}, {}", tile->x, tile->z) : "";
    const std::optional<std::string> input =
        show_text_field(frame.ui, label, text, {.placeholder = "x, z", .width = 62});
    if (!input || trim_whitespace(*input).empty()) return std::nullopt;
    const Result<Tile> parsed = sentinel::parse_tile(*input);
    frame.show_error(parsed ? Error{} : parsed.error());
    return parsed ? std::optional(*parsed) : std::nullopt;
}

std::optional<std::optional<Slot>> show_object_field(FrameContext& frame, std::string_view label,
                                                     std::optional<Slot> selected, ObjectFilter filter,
                                                     std::string_view none_label) {
    const World& world = frame.get_scene<Scene>().get_world();
    std::vector<std::optional<Slot>> slots{std::nullopt};
    std::vector<std::string> names{std::string(none_label)};
    // Trees come last, since they are many and seldom selected.
    for (const bool is_tree_pass : {false, true}) {
        for (const Slot slot : world.list_slots_bottom_up()) {
            const Kind kind = world[slot].kind;
            if ((kind == Kind::tree) != is_tree_pass || (filter == ObjectFilter::watchers && !is_watcher(kind)))
                continue;
            slots.emplace_back(slot);
            names.push_back(format_object_label(world, slot));
        }
    }
    const auto index = show_dropdown(frame.ui, label, {names.begin(), names.end()},
                                     std::ranges::find(slots, selected) - slots.begin());
    if (!index) return std::nullopt;
    return std::make_optional(slots[*index]);
}

}  // namespace leptoscope::web::sentinel_view
