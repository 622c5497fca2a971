#include "web/westwood/place_tool.hpp"

#include "core/scene/westwood/import/provenance.hpp"
#include "core/scene/westwood/import/type_catalog.hpp"
#include "web/ui/text_widgets.hpp"
#include "web/westwood/fields.hpp"
#include "web/westwood/select_tool.hpp"
#include "web/westwood/terrain_rendering.hpp"

namespace leptoscope::web::westwood_view {

void PlaceTool::set_type(const Object& type) {
    type_ = type;
    is_attacker_.reset();
}

const Object* PlaceTool::find_type(const Scene& scene) const {
    if (!type_ || !type_->has_imported_type()) return type_ ? &*type_ : nullptr;
    const westwood::TypeCatalog* catalog = scene.imported.catalog.get();
    const westwood::TechnoType* type = catalog ? catalog->find_type(*type_->type) : nullptr;
    return type ? &catalog->get_object(*type) : nullptr;
}

/// An imported type is compared with another imported type, never with an example's generic attacker.
bool PlaceTool::is_placed_as_attacker(const Scene& scene) const {
    const Object* type = find_type(scene);
    const Object* attacker = scene.get_attacker();
    if (!type || !attacker) return !attacker;
    return is_attacker_.value_or(type->has_imported_type() && !attacker->has_imported_type());
}

std::optional<Object> PlaceTool::build_object(const Scene& scene, const Viewport& viewport, bool is_by_lepton) const {
    const Terrain& terrain = scene.document.terrain;
    const std::optional<vec3> point = pick_terrain_point(terrain, viewport);
    if (!point) return std::nullopt;
    const Object* type = find_type(scene);
    Object object = type ? *type : westwood::create_default_object(kind_);
    westwood::Placement& placement = object.placement;
    if (!type && placement.foundation) placement.foundation = foundation_;
    const Position position = SelectTool::snap_position(*point, is_by_lepton && !placement.foundation);
    placement.x = position.x;
    placement.y = position.y;
    if (const std::optional<bool> is_on_deck = is_nearer_to_deck(terrain, position, point->z)) {
        placement.on_deck = *is_on_deck && !placement.foundation;
    }
    return object;
}

bool PlaceTool::handle_input(FrameContext& frame, Viewport& viewport, bool is_by_lepton) {
    viewport.cursor = "crosshair";
    if (!viewport.pointer.is_clicked) return false;
    const Scene& scene = get_scene(frame);
    std::optional<Object> object = build_object(scene, viewport, is_by_lepton);
    if (!object) return false;
    frame.queue_edit(westwood::PlaceObject{std::move(*object), is_placed_as_attacker(scene)});
    is_attacker_.reset();
    return find_type(scene) != nullptr;
}

void PlaceTool::show_controls(FrameContext& frame) {
    Ui& ui = frame.ui;
    const Scene& scene = get_scene(frame);
    const Choices kinds(westwood::object_kind_titles.begin(), westwood::object_kind_titles.end());
    if (const auto index =
            show_segmented_control(ui, kinds, find_type(scene) ? kinds.size() : std::to_underlying(kind_))) {
        kind_ = static_cast<TechnoKind>(*index);
        type_.reset();
    }
    if (!find_type(scene) && kind_ == TechnoKind::building) edit_foundation(ui, foundation_);
    if (const Object* type = type_choices_.show_dropdown(frame, "Type", find_type(scene))) set_type(*type);
    if (!find_type(scene) || !scene.get_attacker()) return;
    if (const auto index =
            show_segmented_control(ui, {"As attacker", "As target"}, is_placed_as_attacker(scene) ? 0 : 1)) {
        is_attacker_ = *index == 0;
    }
}

void PlaceTool::show_type_panel(FrameContext& frame) const {
    const Scene& scene = get_scene(frame);
    const Object* object = find_type(scene);
    if (!object || !object->has_imported_type()) return;
    const westwood::TypeCatalog& catalog = *scene.imported.catalog;
    const westwood::TechnoType& type = *catalog.find_type(*object->type);
    if (!show_section_header(frame.ui, "Placing " + type.display_name)) return;
    show_readout_fields(frame.ui, build_type_fields(catalog, type));
}

}  // namespace leptoscope::web::westwood_view
