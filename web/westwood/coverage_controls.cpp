#include "web/westwood/coverage_controls.hpp"

#include <algorithm>

#include "core/scene/westwood/formatting.hpp"
#include "web/ui/text_widgets.hpp"
#include "web/westwood/fields.hpp"
#include "web/westwood/map_colors.hpp"

namespace leptoscope::web::westwood_view {
namespace {

using westwood::CoverageSettings;
using westwood::House;
using westwood::OwnerGroup;

/// One check box for each house that has an armed object or is selected. `default_note` says what none checked means.
void show_owner_fields(Ui& ui, std::span<const OwnerGroup> groups, std::vector<House>& owners,
                       std::string_view default_note) {
    if (groups.size() < 2 && owners.empty()) return;
    show_heading(ui, "Defenders");
    for (const OwnerGroup& group : groups) {
        bool is_selected = std::ranges::contains(owners, group.house);
        if (group.house == House::unknown || (group.armed_count == 0 && !is_selected)) continue;
        if (!edit_bool(ui, group.name, is_selected, format_count(group.armed_count, "armed object"))) continue;
        std::erase(owners, group.house);
        if (is_selected) owners.insert(std::ranges::upper_bound(owners, group.house), group.house);
    }
    ui.begin_row();
    if (owners.empty()) show_note(ui, default_note);
}

ListItem create_object_item(const FrameContext& frame, ObjectId id, std::string detail) {
    const westwood::Document& document = get_scene(frame).document;
    const Object& object = *document.objects.find(id);
    return {.label = format_text("{} at {}", format_label(object),
                                 format_cell(convert_to_cell(object.placement.get_position()))),
            .detail = std::move(detail),
            .swatch = get_house_color(document, object.house, frame.ui.get_theme())};
}

void show_covering_objects(FrameContext& frame) {
    const std::optional<Cell> cell = get_scene(frame).view.coverage.selected_cell;
    if (!cell) return show_note(frame.ui, "Click a cell to list what can fire there.");
    std::vector<westwood::CoveringObject> objects = get_world_results(frame).covering_objects;
    std::ranges::stable_partition(objects, &westwood::CoveringObject::is_definite);
    show_heading(frame.ui,
                 format_text("{} fire on cell {}", objects.empty() ? "Nothing can" : "These can", format_cell(*cell)));
    const std::optional<std::size_t> clicked_index = show_list(frame.ui, objects.size(), [&](std::size_t index) {
        return create_object_item(frame, objects[index].id, objects[index].is_definite ? "" : "depends");
    });
    if (clicked_index) frame.queue_edit(westwood::PlaceCoverageTarget{objects[*clicked_index].id, *cell});
}

void show_safe_targets(FrameContext& frame) {
    const Scene& scene = get_scene(frame);
    const std::vector<westwood::SafeTarget>& targets = get_world_results(frame).safe_targets;
    const ObjectId attacker_id = scene.get_attacker()->id;
    if (scene.get_target()) {
        if (!targets.empty() &&
            show_button(frame.ui, "Move it there", {.tooltip = "Move the attacker to the marked cell"})) {
            const Position position = get_cell_centre(targets.front().cell);
            frame.queue_edit(westwood::MoveObject{attacker_id, position.x, position.y, true});
        }
        if (show_button(frame.ui, "Whole base", {.tooltip = "List every building that it can fire on unanswered"})) {
            frame.apply_view_command(westwood::SetSelection{{.attacker = attacker_id}});
        }
        return frame.ui.begin_row();
    }
    if (targets.empty() || !show_tree_node(frame.ui, "Buildings, and where to stand", "Buildings, and where to stand"))
        return;
    const std::optional<std::size_t> clicked_index = show_list(frame.ui, targets.size(), [&](std::size_t index) {
        const westwood::SafeTarget& target = targets[index];
        return create_object_item(frame, target.id,
                                  target.is_definite ? "from " + format_cell(target.cell) : "depends");
    });
    if (clicked_index) reveal_object(frame, targets[*clicked_index].id);
}

}  // namespace

void CoverageControls::show_coverage_controls(FrameContext& frame, std::span<const OwnerGroup> groups) {
    const Scene& scene = get_scene(frame);
    CoverageSettings settings = scene.view.coverage;
    if (const Object* type = type_choices_.show_dropdown(frame, "Target type", &*settings.target))
        settings.target = *type;
    if (scene.imported.previous_document) {
        edit_bool(frame.ui, "Show what changed", settings.shows_changes,
                  "The cells gained and lost since the files were last read");
    }
    show_owner_fields(frame.ui, groups, settings.owners, "With none ticked, every object counts.");
    if (!frame.is_embedded) show_covering_objects(frame);
    if (settings != scene.view.coverage) frame.apply_view_command(westwood::SetCoverage{std::move(settings)});
}

void show_safe_position_controls(FrameContext& frame, std::span<const OwnerGroup> groups) {
    const Scene& scene = get_scene(frame);
    CoverageSettings settings = scene.view.coverage;
    if (!frame.is_embedded) show_safe_targets(frame);
    show_owner_fields(frame.ui, groups, settings.owners, "With none ticked, all but the attacker's allies count.");
    if (settings != scene.view.coverage) frame.apply_view_command(westwood::SetCoverage{std::move(settings)});
}

}  // namespace leptoscope::web::westwood_view
