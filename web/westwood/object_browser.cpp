#include "web/westwood/object_browser.hpp"

#include <algorithm>

#include "core/scene/westwood/formatting.hpp"
#include "core/scene/westwood/import/type_catalog.hpp"
#include "web/ui/fields.hpp"
#include "web/ui/text_widgets.hpp"
#include "web/westwood/map_colors.hpp"

namespace leptoscope::web::westwood_view {

const std::vector<westwood::SearchMatch>& ObjectBrowser::get_matches(const Scene& scene) {
    const SearchKey key{query_, scene.document.objects, scene.imported.catalog, scene.document.terrain.get_area()};
    return matches_.get_or_compute(key, [&] { return search_scene(scene, query_); });
}

std::span<const westwood::OwnerGroup> ObjectBrowser::get_owner_groups(const westwood::Document& document) {
    return groups_.get_or_compute({document.objects, document.owners},
                                  [&] { return group_objects_by_owner(document); });
}

void ObjectBrowser::open_match(FrameContext& frame, Tools& tools, const westwood::SearchMatch& match) {
    highlighted_cell = match.object_id ? std::nullopt : match.cell;
    if (match.type) {
        tools.place_tool.set_type(get_scene(frame).imported.catalog->get_object(*match.type));
        frame.tool_index = Tools::place;
    } else if (match.object_id) {
        reveal_object(frame, *match.object_id);
    } else {
        move_camera_to(frame, *match.cell);
    }
    query_.clear();
}

void ObjectBrowser::show_matches(FrameContext& frame, Tools& tools) {
    const Scene& scene = get_scene(frame);
    const std::vector<westwood::SearchMatch>& matches = get_matches(scene);
    if (matches.empty())
        return show_note(frame.ui, "No object, type, waypoint or cell matches. A cell is typed as 80,60.");
    const std::optional<std::size_t> clicked_index = show_list(frame.ui, matches.size(), [&](std::size_t index) {
        ListItem item{matches[index].label, matches[index].detail, index == 0};
        if (const Object* object = scene.document.objects.find(matches[index].object_id)) {
            item.swatch = get_house_color(scene.document, object->house, frame.ui.get_theme());
        }
        return item;
    });
    if (clicked_index) open_match(frame, tools, matches[*clicked_index]);
}

void ObjectBrowser::show_search_box(FrameContext& frame, Tools& tools) {
    Ui& ui = frame.ui;
    const float width = std::clamp(ui.get_remaining_width(), 110.0F, 260.0F);
    SearchEvent event =
        show_search_field(ui, "Search", query_, width < 200 ? "Search" : "Unit, waypoint or 80,60", width);
    search_box_right_ = ui.get_cursor().x;
    if (event.query) query_ = std::move(*event.query);
    if (trim_whitespace(query_).empty()) return;
    if (const auto& matches = get_matches(get_scene(frame)); event.is_submitted && !matches.empty()) {
        open_match(frame, tools, matches.front());
    } else if (!frame.is_wide_layout) {
        show_matches(frame, tools);
    }
}

void ObjectBrowser::show_search_popup(FrameContext& frame, Tools& tools, Rect viewport_box) {
    constexpr std::string_view region_name = "Search results";
    constexpr float margin = 8;
    if (!frame.is_wide_layout || trim_whitespace(query_).empty()) return;
    const Rect room = viewport_box.inset(vec2{margin});
    const vec2 size =
        glm::min(vec2{400, std::clamp(frame.ui.get_content_size(region_name).y, 40.0F, 360.0F)}, room.size());
    const float left = std::clamp(search_box_right_ - size.x, room.min.x, room.max.x - size.x);
    frame.ui.begin_region(region_name, Rect::from_size({left, room.min.y}, size),
                          {.padding = {12, 6}, .is_form = true, .is_scrollable = true, .is_card = true});
    show_matches(frame, tools);
    frame.ui.end_region();
}

void ObjectBrowser::show_owner_panel(FrameContext& frame) {
    constexpr std::size_t min_unowned_count = 9;
    const Scene& scene = get_scene(frame);
    const westwood::Document& document = scene.document;
    Ui& ui = frame.ui;
    if (document.objects.size() < (document.owners->empty() ? min_unowned_count : 1)) return;
    if (!show_section_header(ui, "Objects by owner")) return;
    for (const westwood::OwnerGroup& group : get_owner_groups(document)) {
        const bool is_expanded = expanded_house_ == group.house;
        const std::string counts =
            format_text("{}, {} armed", format_count(group.object_ids.size(), "object"), group.armed_count);
        if (show_list_item(ui, group.name, counts, is_expanded,
                           get_house_color(document, group.house, ui.get_theme()))) {
            expanded_house_ = is_expanded ? std::nullopt : std::optional(group.house);
            if (!is_expanded) move_camera_to(frame, group.base_cell, 48);
        }
        if (!is_expanded) continue;
        const std::optional<std::size_t> clicked_index = show_list(ui, group.object_ids.size(), [&](std::size_t index) {
            const Object& object = *document.objects.find(group.object_ids[index]);
            return ListItem{format_label(object), format_cell(convert_to_cell(object.placement.get_position())),
                            &object == scene.get_attacker() || &object == scene.get_target()};
        });
        if (clicked_index) reveal_object(frame, group.object_ids[*clicked_index]);
    }
    ui.add_spacing(item_spacing);
}

}  // namespace leptoscope::web::westwood_view
