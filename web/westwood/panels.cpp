#include "web/westwood/panels.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "core/scene/westwood/object_fields.hpp"
#include "web/ui/icons.hpp"
#include "web/ui/text_widgets.hpp"
#include "web/westwood/fields.hpp"
#include "web/westwood/files_panel.hpp"
#include "web/westwood/key_fields.hpp"

namespace leptoscope::web::westwood_view {
namespace {

using westwood::FieldGroup;

constexpr Icon swap_icon{"M3 7 16 7 M13 4 16 7 13 10 M17 13 4 13 M7 10 4 13 7 16"};

/// A typed cell means its center, as it does to the game.
void show_position_fields(Ui& ui, westwood::Placement& placement) {
    constexpr Bounds cell_bounds{-32767, 32766};
    const Cell cell = convert_to_cell(placement.get_position());
    ui.begin_row(2);
    if (const auto x = show_integer_field(ui, "Cell X", cell.x, cell_bounds)) {
        placement.x = get_cell_centre(westwood::make_cell(*x, 0)).x;
    }
    if (const auto y = show_integer_field(ui, "Cell Y", cell.y, cell_bounds)) {
        placement.y = get_cell_centre(westwood::make_cell(0, *y)).y;
    }
    if (placement.foundation) return ui.begin_row();
    edit_integer(ui, "Lepton X", placement.x, westwood::coordinate_bounds);
    edit_integer(ui, "Lepton Y", placement.y, westwood::coordinate_bounds);
}

void show_placement_fields(FrameContext& frame, const OverrideScope& scope, Object& object) {
    Ui& ui = frame.ui;
    const Scene& scene = get_scene(frame);
    westwood::Placement& placement = object.placement;
    if (scene.view.query_kind != QueryKind::position) show_position_fields(ui, placement);
    if (placement.foundation) {
        show_overridable_field(frame, scope, westwood::foundation_field_key,
                               [&] { edit_foundation(ui, *placement.foundation, &placement.foundation_unknown); });
    } else {
        edit_integer(ui, "Altitude", placement.altitude.value, westwood::altitude_bounds, westwood::leptons_per_level);
        if (scene.view.query_kind != QueryKind::facing) edit_facing(ui, "Facing", object.facing);
    }
    ui.begin_row();
    if (scene.document.terrain.get_ground_under(placement.get_position()).has_bridge()) {
        edit_bool(ui, "On the bridge's deck", placement.on_deck);
    }
}

void show_owner_field(FrameContext& frame, const Object& object) {
    Choices names{"None"};
    for (const westwood::Owner& owner : *get_scene(frame).document.owners) names.push_back(owner.name);
    for (const std::string_view default_name : {"Red", "Blue"}) {
        if (get_scene(frame).document.map_name.empty() && !std::ranges::contains(names, default_name)) {
            names.push_back(default_name);
        }
    }
    if (const auto index = show_dropdown(frame.ui, "Owner", names, std::to_underlying(object.house))) {
        frame.queue_edit(westwood::SetOwner{object.id, std::string(*index == 0 ? "" : names[*index])});
    }
}

/// Selects the occupant or the transport.
void show_related_type_field(Ui& ui, std::string_view label, const std::vector<westwood::TypeChoice>& choices,
                             std::optional<westwood::SharedProfile>& type) {
    Choices labels{"None"};
    std::size_t selected_index = 0;
    for (const westwood::TypeChoice& choice : choices) {
        if (type && (choice.type->name.empty() ? choice.type == *type : choice.type->name == (*type)->name)) {
            selected_index = labels.size();
        }
        labels.push_back(choice.label);
    }
    if (type && selected_index == 0) {
        selected_index = labels.size();
        labels.push_back((*type)->name.empty() ? "Custom" : std::string_view((*type)->name));
    }
    if (labels.size() == 1) return;
    const std::optional<std::size_t> index = show_dropdown(ui, label, labels, selected_index);
    if (index && *index <= choices.size()) type = *index == 0 ? std::nullopt : std::optional(choices[*index - 1].type);
}

void show_effect_fields(FrameContext& frame, Object& object) {
    const std::vector<westwood::RangeEffect> effects = list_effects(get_scene(frame), object);
    if (effects.empty() || !show_tree_node(frame.ui, "Range effects", "Range effects")) return;
    for (westwood::RangeEffect effect : effects) {
        if (!edit_optional_bool(frame.ui, effect.name, effect.is_active, "Unknown")) continue;
        const auto found = std::ranges::find(object.effects, effect.name, &westwood::RangeEffect::name);
        (found != object.effects.end() ? *found : object.effects.emplace_back()) = std::move(effect);
    }
}

void show_party_fields(FrameContext& frame, Object& object) {
    const Scene& scene = get_scene(frame);
    show_state_fields(frame, list_state_keys(scene.document, object), object.state);
    if (accepts_occupant(scene.document, object)) {
        show_related_type_field(frame.ui, "Occupant", list_occupant_choices(scene, object), object.occupant);
    }
    if (accepts_transport(scene.document, object) && (object.state.is_in_open_transport || object.transport)) {
        show_related_type_field(frame.ui, "Transport", list_transport_choices(scene), object.transport);
    }
    show_effect_fields(frame, object);
}

void show_type_fields(FrameContext& frame, const Object& original, Object& object) {
    if (!show_tree_node(frame.ui, "Armour and targeting", "Armour and targeting")) return;
    const OverrideScope scope{&original, FieldGroup::type};
    westwood::TypeRules rules = object.type->rules;
    show_key_fields(frame, scope, rules, KeyTier::common);
    if (show_tree_node(frame.ui, "More keys", "More keys of the type"))
        show_key_fields(frame, scope, rules, KeyTier::other);
    if (rules != object.type->rules) object.type.get_mutable().rules = std::move(rules);
}

/// Returns true if its button is clicked.
bool show_override_row(Ui& ui, std::string_view label, std::string_view detail) {
    return show_row_with_button(ui, label, detail, format_text("Restore {}", label), icons::reset);
}

void show_override_rows(FrameContext& frame, const Object* object, std::span<const westwood::FieldOverride> overrides) {
    for (const westwood::FieldOverride& field_override : overrides) {
        const westwood::OverrideText text = format_override(field_override);
        const std::string label = object ? format_text("{}: {}", format_label(*object), text.label) : text.label;
        if (show_override_row(frame.ui, label,
                              format_text("{}, where your files have {}", text.value, text.imported_value))) {
            frame.queue_edit(
                westwood::ResetField{object ? std::optional(object->id) : std::nullopt, field_override.field});
        }
    }
}

}  // namespace

void show_swap_button(FrameContext& frame) {
    westwood::Selection selection = get_scene(frame).view.selection;
    const ButtonStyle style{.icon = swap_icon, .tooltip = "Exchange the attacker and the target"};
    if (!selection.target || !show_button(frame.ui, "Swap", style)) return;
    selection.swap_pair();
    frame.apply_view_command(westwood::SetSelection{selection});
}

void show_distance_controls(FrameContext& frame) {
    const Scene& scene = get_scene(frame);
    if (!scene.get_target()) return;
    const Object& attacker = *scene.get_attacker();
    const Object& target = *scene.get_target();
    const westwood::Offset offset = target.placement.get_centre() - attacker.placement.get_centre();
    Ui& ui = frame.ui;
    ui.begin_row(2);
    const int x = show_stepper(ui, "Δx", offset.x, westwood::coordinate_bounds).value_or(offset.x);
    const int y = show_stepper(ui, "Δy", offset.y, westwood::coordinate_bounds).value_or(offset.y);
    ui.begin_row();
    show_swap_button(frame);
    ui.begin_row();
    if (x == offset.x && y == offset.y) return;
    // A building is aligned to cells, so against one the attacker moves instead.
    const Object& moved = target.placement.foundation ? attacker : target;
    const int sign = target.placement.foundation ? -1 : 1;
    frame.queue_edit(westwood::MoveObject{moved.id, moved.placement.x + sign * (x - offset.x),
                                          moved.placement.y + sign * (y - offset.y)});
}

void show_position_controls(FrameContext& frame) {
    edit_object(frame, *get_scene(frame).get_active_object(),
                [&](Object& object) { show_position_fields(frame.ui, object.placement); });
    frame.ui.begin_row();
}

void show_object_panel(FrameContext& frame, SelectTool& select_tool) {
    const Scene& scene = get_scene(frame);
    const Object* object = scene.get_active_object();
    Ui& ui = frame.ui;
    if (!object || !show_section_header(ui, "Object")) return;
    westwood::Selection selection = scene.view.selection;
    ui.begin_row(2);
    if (selection.target && show_enum_selector(ui, {"Attacker", "Target"}, selection.is_target_active)) {
        frame.apply_view_command(westwood::SetSelection{selection});
    }
    if (scene.view.query_kind != QueryKind::range && scene.view.query_kind != QueryKind::distance)
        show_swap_button(frame);
    ui.begin_row();

    edit_object(frame, *object, [&](Object& changed) {
        const OverrideScope scope{object, FieldGroup::object};
        show_overridable_field(frame, scope, westwood::name_field_key, [&] {
            const auto name = show_text_field(ui, "Name", changed.name, {.placeholder = format_label(*object)});
            if (name) changed.name = trim_whitespace(*name);
        });
        show_owner_field(frame, *object);
        show_placement_fields(frame, scope, changed);
        show_party_fields(frame, changed);
        show_type_fields(frame, *object, changed);
    });
    ui.begin_row();
    if (object->get_kind() != TechnoKind::building) {
        const auto index =
            show_segmented_control(ui, {"By cell", "By lepton"}, select_tool.is_moved_by_lepton(scene, *object) ? 1 : 0,
                                   {}, ui.get_width() * 0.6F);
        if (index) select_tool.set_moved_by_lepton(*index == 1);
    }
    if (show_button(ui, "Delete", {.icon = icons::trash})) frame.queue_edit(westwood::RemoveObject{object->id});
}

void show_overrides_panel(FrameContext& frame) {
    const Scene& scene = get_scene(frame);
    const westwood::Document& document = scene.document;
    std::vector<const Object*> objects;
    for (const CopyOnWrite<Object>& object : document.objects.get_all()) {
        if (!object->overrides.empty()) objects.push_back(&*object);
    }
    const std::size_t painted_count = document.painted_cells.get_entries().size();
    if (objects.empty() && document.rule_overrides.empty() && painted_count == 0) return;
    if (!show_section_header(frame.ui, "Your overrides")) return;
    for (const Object* object : objects) show_override_rows(frame, object, object->overrides);
    show_override_rows(frame, nullptr, document.rule_overrides);
    if (painted_count > 0 &&
        show_override_row(frame.ui, "Ground", format_count(painted_count, "cell") + " painted over the map")) {
        frame.queue_edit(westwood::ResetTerrain{});
    }
}

void show_rules_panel(FrameContext& frame) {
    const Scene& scene = get_scene(frame);
    const westwood::Document& document = scene.document;
    if (!show_section_header(frame.ui, document.are_rules_assumed ? "Rules (assumed)" : "Rules", false)) return;
    show_extension_fields(frame);
    const OverrideScope scope{nullptr, FieldGroup::global};
    westwood::RangeRules rules = document.rules;
    show_key_fields(frame, scope, rules, KeyTier::common);
    if (show_tree_node(frame.ui, "More keys", "More global keys")) show_key_fields(frame, scope, rules, KeyTier::other);
    if (rules != document.rules) frame.queue_edit(westwood::SetRules{rules});
}

void show_terrain_panel(FrameContext& frame) {
    const westwood::Document& document = get_scene(frame).document;
    Ui& ui = frame.ui;
    if (!document.map_name.empty() || !show_section_header(ui, "Grid size", false)) return;
    westwood::Area area = document.terrain.get_area();
    ui.begin_row(2);
    area.origin.x = show_integer_field(ui, "First X", area.origin.x, westwood::origin_bounds).value_or(area.origin.x);
    area.origin.y = show_integer_field(ui, "First Y", area.origin.y, westwood::origin_bounds).value_or(area.origin.y);
    edit_integer(ui, "Width", area.width, {1, Terrain::max_side});
    edit_integer(ui, "Height", area.height, {1, Terrain::max_side});
    ui.begin_row();
    if (area != document.terrain.get_area()) frame.queue_edit(westwood::ResizeTerrain{area});
}

}  // namespace leptoscope::web::westwood_view
