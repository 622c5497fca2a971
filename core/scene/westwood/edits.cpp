#include "core/scene/westwood/edits.hpp"

#include <cmath>
#include <utility>

#include "core/scene/westwood/import/import.hpp"
#include "core/scene/westwood/import/import_merge.hpp"
#include "core/support/utf8.hpp"
#include "core/westwood/direction.hpp"

namespace leptoscope::westwood {
namespace {

Result<> validate_on_map(const Terrain& terrain, const Placement& placement) {
    if (terrain.get_ground_under(placement.get_position()).presence != Presence::off_map) return {};
    const Cell cell = convert_to_cell(placement.get_position());
    return make_error("Cell ({}, {}) is off the map.", cell.x, cell.y);
}

Result<> validate_area(const Area& area) {
    if (area.width < 1 || area.height < 1 || area.width > Terrain::max_side || area.height > Terrain::max_side) {
        return make_error("Terrain width and height must be from 1 to {} cells; received {} × {}.", Terrain::max_side,
                          area.width, area.height);
    }
    if (!origin_bounds.contains(area.origin.x) || !origin_bounds.contains(area.origin.y)) {
        return make_error("The terrain's first cell must be from {} to {}; received ({}, {}).", origin_bounds.low,
                          origin_bounds.high, area.origin.x, area.origin.y);
    }
    return {};
}

Result<> validate_rules(const RangeRules& rules) {
    for (const RulesKey<RangeRules>& key : get_keys<RangeRules>()) {
        const KeyValue value = key.get_value(rules);
        const auto* number = std::get_if<float>(&value);
        if (number != nullptr && !std::isfinite(*number)) return make_error("{} must be finite.", key.info.ini_key);
    }
    return {};
}

std::unexpected<Error> make_missing_object_error(ObjectId id) {
    return make_error("The scene has no object with id {}.", id.value);
}

struct EditVisitor {
    Scene& scene;
    Document& document = scene.document;

    template <class Modify>
    Result<> modify_object(ObjectId id, const Modify& modify) const {
        const Object* before = document.objects.find(id);
        if (!before) return make_missing_object_error(id);
        Object after = *before;
        modify(after);
        return (*this)(ChangeObject{std::move(after)});
    }

    Result<> validate_in_document(const Object& object) const {
        if (object.house != House::unknown && !document.find_owner(object.house)) {
            return make_error("The scene has no owner with number {}.", std::to_underlying(object.house));
        }
        return validate_object(object);
    }

    /// Sets `fields` of a known cell to those of `source`.
    void paint_cell(Cell cell, Ground source, GroundFields fields) const {
        const Ground ground = document.terrain.at(cell);
        if (!ground.is_known()) return;
        document.terrain.set_ground(cell, copy_fields(ground, source, fields));
        if (scene.imported.get_map()) document.painted_cells.add_fields(cell, fields);
    }

    Result<> operator()(const PlaceObject& edit) const {
        if (document.objects.size() >= max_objects) return make_error("A scene can hold at most 20,000 objects.");
        if (Result<> valid = validate_in_document(edit.object); !valid) return valid;
        if (Result<> valid = validate_on_map(document.terrain, edit.object.placement); !valid) return valid;
        Object object = edit.object;
        object.id = {};
        object.map_object_index.reset();
        adopt_object(scene.imported, object);
        const ObjectId id = document.objects.add(std::move(object));
        if (id.value > id_bounds.high) {
            return make_error("Object ids must be at most {}. Remove the scene's last object.", id_bounds.high);
        }
        Selection& selection = scene.view.selection;
        if (edit.is_attacker) {
            selection.select_attacker(id);
        } else {
            selection.select_object(id);
        }
        return {};
    }

    Result<> operator()(const ChangeObject& edit) const {
        const Object* before = document.objects.find(edit.object.id);
        if (!before) return make_missing_object_error(edit.object.id);
        if (Result<> valid = validate_in_document(edit.object); !valid) return valid;
        Object after = edit.object;
        if (after.placement.get_position() != before->placement.get_position()) {
            if (Result<> valid = validate_on_map(document.terrain, after.placement); !valid) return valid;
        }
        if (after.type->name == before->type->name && after.get_kind() == before->get_kind()) {
            after.map_object_index = before->map_object_index;
            record_overrides(*before, after);
            refresh_object(scene.imported, after);
        } else {
            after.map_object_index.reset();
            adopt_object(scene.imported, after);
        }
        document.objects.replace(std::move(after));
        return {};
    }

    Result<> operator()(const MoveObject& edit) const {
        return modify_object(edit.id, [&](Object& object) {
            object.placement.x = edit.x;
            object.placement.y = edit.y;
            object.placement.on_deck = edit.on_deck.value_or(object.placement.on_deck);
        });
    }

    Result<> operator()(const RemoveObject& edit) const {
        if (!document.objects.find(edit.id)) return make_missing_object_error(edit.id);
        document.objects.remove(edit.id);
        return {};
    }

    Result<> operator()(const ResetField& edit) const {
        const auto make_not_overridden_error = [&] {
            return make_error("Field {} is not overridden.", edit.field.key);
        };
        if (!edit.id) {
            if (!reset_override(document.rules, document.rule_overrides, edit.field))
                return make_not_overridden_error();
            refresh_rules(scene);
            return {};
        }
        const Object* before = document.objects.find(edit.id);
        if (!before) return make_missing_object_error(*edit.id);
        Object after = *before;
        if (!reset_override(after, edit.field)) return make_not_overridden_error();
        if (!refresh_object(scene.imported, after) && edit.field.group == FieldGroup::slot) {
            return make_error("Restoring slot {} requires the rules of {}. Add the files again.", edit.field.key,
                              after.type->name);
        }
        if (Result<> valid = validate_object(after); !valid) return valid;
        document.objects.replace(std::move(after));
        return {};
    }

    Result<> operator()(const SetFacing& edit) const {
        scene.view.playhead = 0;
        return modify_object(edit.id, [&](Object& object) { object.facing = edit.facing; });
    }

    Result<> operator()(const OrderTurn& edit) const {
        if (!edit.is_at_playhead) scene.view.playhead = 0;
        const Tick tick = scene.view.playhead;
        return modify_object(edit.id, [&](Object& object) {
            std::erase_if(object.orders, [tick](const TurnOrder& order) { return order.tick >= tick; });
            object.orders.push_back({tick, edit.goal});
        });
    }

    Result<> operator()(const FaceObject& edit) const {
        const Object* object = document.objects.find(edit.id);
        const Object* other = document.objects.find(edit.other);
        if (!object || !other) return make_missing_object_error(object ? edit.other : edit.id);
        const Facing facing = compute_direction(other->placement.get_centre() - object->placement.get_centre()).facing;
        if (!edit.is_immediate) return (*this)(OrderTurn{edit.id, facing});
        return modify_object(edit.id, [&](Object& changed) {
            changed.facing = facing;
            changed.orders.clear();
        });
    }

    Result<> operator()(const PaintTerrain& edit) const {
        const Area& area = edit.area;
        if (area.width > Terrain::max_side || area.height > Terrain::max_side) return validate_area(area);
        if (edit.ramp > Ramp::uncertain) {
            return make_error("A ramp must be from 0 to {}; received {}.", ramp_count - 1,
                              std::to_underlying(*edit.ramp));
        }
        Ground source;
        GroundFields fields = 0;
        const auto add_field = [&](auto& member, const auto& value, GroundFields field) {
            if (!value) return;
            member = *value;
            fields |= field;
        };
        add_field(source.level, edit.level, level_field);
        add_field(source.ramp, edit.ramp, ramp_field);
        add_field(source.bridge, edit.bridge, bridge_field);
        add_field(source.wall, edit.wall, wall_field);
        add_field(source.land, edit.land, land_field);
        for (std::int32_t y = 0; y < area.height; ++y) {
            for (std::int32_t x = 0; x < area.width; ++x) {
                paint_cell(make_cell(area.origin.x + x, area.origin.y + y), source, fields);
            }
        }
        return {};
    }

    Result<> operator()(const LayBridge& edit) const {
        if (!document.terrain.at(edit.anchor).is_known()) {
            return make_error("A bridge requires known ground; cell ({}, {}) has none.", edit.anchor.x, edit.anchor.y);
        }
        Terrain bridged = document.terrain;
        add_bridge(bridged, edit.anchor, edit.is_along_x);
        constexpr std::int32_t radius = 3;
        const Area strip{make_cell(edit.anchor.x - radius, edit.anchor.y - radius), 2 * radius + 1, 2 * radius + 1};
        for (std::int32_t index = 0; index < strip.get_cell_count(); ++index) {
            const Cell cell = strip.get_cell(index);
            const GroundFields fields = find_differing_fields(document.terrain.at(cell), bridged.at(cell));
            if (fields != 0) paint_cell(cell, bridged.at(cell), fields);
        }
        return {};
    }

    Result<> operator()(const ResetTerrain& /*edit*/) const {
        if (!scene.imported.get_map()) return make_error("The scene has no imported map.");
        document.painted_cells = {};
        document.terrain = scene.imported.build_terrain();
        return {};
    }

    Result<> operator()(const ResizeTerrain& edit) const {
        const Area& area = edit.area;
        if (scene.imported.get_map()) return make_error("An imported map cannot be resized.");
        if (Result<> valid = validate_area(area); !valid) return valid;
        const Area& old_area = document.terrain.get_area();
        for (const CopyOnWrite<Object>& object : document.objects.get_all()) {
            const Cell cell = convert_to_cell(object->placement.get_position());
            if (old_area.contains(cell) && !area.contains(cell)) {
                return make_error("That would leave {} off the map.", format_label(*object));
            }
        }
        // Outside the part of a map that a link carried, the ground is not known to be flat.
        Terrain resized(area, document.map_name.empty() ? Ground{} : unknown_ground);
        for (std::int32_t index = 0; index < old_area.get_cell_count(); ++index) {
            resized.set_ground(old_area.get_cell(index), document.terrain.at(old_area.get_cell(index)));
        }
        document.terrain = std::move(resized);
        return {};
    }

    Result<> operator()(const SetRules& edit) const {
        if (Result<> valid = validate_rules(edit.rules); !valid) return valid;
        if (scene.imported.catalog) record_overrides(document.rules, edit.rules, document.rule_overrides);
        document.rules = edit.rules;
        document.are_rules_assumed = false;
        refresh_rules(scene);
        return {};
    }

    Result<> operator()(const SetOwner& edit) const {
        const std::string name = sanitize_utf8(trim_whitespace(edit.owner_name));
        const std::optional<House> house = name.empty() ? House::unknown : document.add_owner(name);
        if (!house) return make_error("A scene can have at most {} owners.", max_owners);
        return modify_object(edit.id, [&](Object& object) { object.house = *house; });
    }

    Result<> operator()(const PlaceCoverageTarget& edit) const {
        if (!document.objects.find(edit.defender)) return make_missing_object_error(edit.defender);
        View& view = scene.view;
        Object target = *view.coverage.target;
        target.placement.x = get_cell_centre(edit.cell).x;
        target.placement.y = get_cell_centre(edit.cell).y;
        view.selection = {edit.defender};
        view.query_kind = QueryKind::range;
        for (const CopyOnWrite<Object>& object : document.objects.get_all()) {
            target.id = object->id;
            if (*object != target) continue;
            view.selection.select_object(object->id);
            return {};
        }
        return (*this)(PlaceObject{std::move(target)});
    }

    Result<> operator()(const SetGame& edit) const { return set_game(scene, edit.game); }
    Result<> operator()(const SetExtensions& edit) const { return set_extensions(scene, edit.extensions); }
    Result<> operator()(const SetImportOptions& edit) const { return set_import_options(scene, edit.options); }
    Result<> operator()(const RemoveFile& edit) const { return remove_file(scene, edit.name); }
    Result<> operator()(const SetSlopesUncertain& edit) const { return set_slopes_uncertain(scene, edit.is_uncertain); }
};

}  // namespace

Result<> apply_edit(Scene& scene, const Edit& edit) {
    Result<> result = std::visit(EditVisitor{scene}, edit);
    normalize_view(scene);
    return result;
}

}  // namespace leptoscope::westwood
