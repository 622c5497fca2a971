#include "core/scene/westwood/serialization.hpp"

#include <map>
#include <utility>

#include "core/scene/westwood/import/import.hpp"
#include "core/scene/westwood/import/import_serialization.hpp"
#include "core/scene/westwood/import/stored_values.hpp"
#include "core/scene/westwood/import/type_catalog.hpp"
#include "core/scene/westwood/queries.hpp"
#include "core/scene/westwood/value_serialization.hpp"

namespace leptoscope::westwood {
namespace {

constexpr Bounds playhead_bounds{0, 2047};

constexpr EnumCode overlay_kind_codes[] = {
    {OverlayKind::none, 0, "none"}, {OverlayKind::reach, 1, "reach"}, {OverlayKind::threat, 2, "threat"}};

constexpr EnumCode target_kind_codes[] = {{TargetKind::target, 0, "target"},
                                          {TargetKind::ground, 1, "ground"},
                                          {TargetKind::building, 2, "building"},
                                          {TargetKind::flyer, 3, "flyer"}};

void reject_invalid_object(Archive& archive, const Object& object, const Document& document) {
    if (Result<> valid = validate_object(object); !valid) archive.reject("object", valid.error());
    if (object.house != House::unknown && !document.find_owner(object.house)) {
        archive.reject("owner", "must be the number of one of the owners");
    }
}

/// In packed bits from format 2, an object refers to an identical one of the imported map, or to an earlier object's
/// type.
class ObjectListSerializer {
public:
    ObjectListSerializer(Archive& archive, const Document& document, const ImportState& imported)
        : archive_(archive), document_(document), imported_(imported) {}

    void serialize_item(CopyOnWrite<Object>& item) {
        ObjectId id = item->id;
        serialize_biased_integer(archive_, "id", id.value, {next_id_, next_id_}, id_bounds);
        if (!Bounds{next_id_, id_bounds.high}.contains(id.value)) archive_.reject("id", "must be above the one before");
        next_id_ = std::int64_t{id.value} + 1;

        Object object = *item;
        object.id = {};
        if (!serialize_map_reference(object)) {
            if (!archive_.is_reading()) object = remove_imported_values(imported_, std::move(object));
            const bool has_type = !serialize_type_reference(object);
            serialize_object(archive_, object, document_.terrain.get_area(), has_type);
            if (has_type) add_type(object.type);
        }
        if (!archive_.is_reading()) return;
        object.id = id;
        reject_invalid_object(archive_, object, document_);
        item = std::move(object);
    }

private:
    bool serialize_map_reference(Object& object) {
        if (!imported_.get_map() || imported_.catalog->get_map_objects().empty()) return false;
        const std::span<const Object> map_objects = imported_.catalog->get_map_objects();
        const Bounds bounds{0, std::ssize(map_objects) - 1};
        std::int32_t index = object.map_object_index.value_or(-1);
        if (!archive_.serialize_shortcut(bounds.contains(index) && object == map_objects[index])) return false;
        const std::int64_t expected = std::min(next_map_index_, bounds.high);
        serialize_biased_integer(archive_, "map_entry", index, {expected, expected}, bounds);
        next_map_index_ = index + 1;
        if (archive_.is_reading() && !archive_.has_failed()) object = map_objects[index];
        return true;
    }

    bool serialize_type_reference(Object& object) {
        if (archive_.get_version() == 1 || types_.empty()) return false;
        const auto found = type_indices_.find(get_type_key(*object.type));
        std::size_t index = found != type_indices_.end() ? found->second : 0;
        if (!archive_.serialize_shortcut(types_[index] == object.type)) return false;
        archive_.serialize_integer("type", index, {0, std::ssize(types_) - 1});
        object.type = types_[index];
        return true;
    }

    static std::string get_type_key(const TypeProfile& type) {
        return type.name.empty() && !type.weapons.empty() ? type.weapons.front().name : type.name;
    }

    void add_type(const SharedProfile& type) {
        type_indices_[get_type_key(*type)] = types_.size();
        types_.push_back(type);
    }

    Archive& archive_;
    const Document& document_;
    const ImportState& imported_;
    std::int64_t next_id_ = id_bounds.low;
    std::int64_t next_map_index_ = 0;
    std::vector<SharedProfile> types_;
    std::map<std::string, std::size_t> type_indices_;
};

void serialize_objects(Archive& archive, Document& document, const ImportState& imported) {
    std::vector<CopyOnWrite<Object>> list(document.objects.get_all().begin(), document.objects.get_all().end());
    ObjectListSerializer serializer(archive, document, imported);
    archive.serialize_list("objects", list, max_objects,
                           [&](CopyOnWrite<Object>& object) { serializer.serialize_item(object); });
    if (!archive.is_reading() || archive.has_failed()) return;
    for (CopyOnWrite<Object>& object : list) document.objects.add(std::move(object));
}

void serialize_owners(Archive& archive, Document& document) {
    std::vector<Owner> owners = *document.owners;
    serialize_added_list(archive, "owners", owners, max_owners, [&](Owner& owner) {
        archive.serialize_string("name", owner.name, max_file_bytes);
        archive.serialize_optional("color", owner.color, [&](std::array<std::uint8_t, 3>& color) {
            archive.serialize_record("color", [&] {
                archive.serialize_integer("red", color[0]);
                archive.serialize_integer("green", color[1]);
                archive.serialize_integer("blue", color[2]);
            });
        });
        archive.serialize_list("allies", owner.allies, max_owners,
                               [&](House& ally) { serialize_house(archive, "owner", ally); });
    });
    if (archive.is_reading()) document.owners = std::move(owners);
}

void serialize_document(Archive& archive, Document& document, const ImportState& imported) {
    archive.serialize_string("caption", document.caption, max_caption_bytes);
    archive.serialize_string("map_name", document.map_name, max_name_bytes);
    serialize_game(archive, "game", document.game);
    archive.serialize_since(2, "extensions", document.extensions, {}, [&] {
        archive.serialize_record("extensions", [&] {
            archive.serialize_bool("ares", document.extensions.ares);
            archive.serialize_bool("phobos", document.extensions.phobos);
            archive.serialize_bool("vinifera", document.extensions.vinifera);
        });
    });
    archive.serialize_record("rules", [&] {
        archive.serialize_bool("assumed", document.are_rules_assumed);
        serialize_rules(archive, document.rules);
        serialize_overrides(archive, document.rule_overrides);
        if (!imported.catalog) serialize_unknown_values(archive, document.unknown_values);
    });
    archive.serialize_record("terrain", [&] {
        serialize_terrain(archive, document, imported);
        std::vector<Cell> blocked_cells = imported.get_map() ? std::vector<Cell>{} : *document.blocked_cells;
        serialize_added_list(archive, "blocked_cells", blocked_cells,
                             std::size_t{Terrain::max_side} * Terrain::max_side,
                             [&](Cell& cell) { serialize_cell(archive, cell); });
        if (archive.is_reading()) document.blocked_cells = std::move(blocked_cells);
    });
    serialize_owners(archive, document);
    serialize_objects(archive, document, imported);
}

void serialize_selected_id(Archive& archive, std::string_view name, std::optional<ObjectId>& selected,
                           const ObjectList& objects) {
    archive.serialize_optional(name, selected, [&](ObjectId& id) {
        serialize_biased_integer(archive, name, id.value, {1, 8}, id_bounds);
        if (!objects.find(id)) archive.reject(name, "must be the id of an object");
    });
}

void serialize_overlay_settings(Archive& archive, OverlaySettings& settings) {
    if (archive.serialize_shortcut(settings == OverlaySettings{})) return;
    archive.serialize_enum("shows", settings.kind, overlay_kind_codes);
    archive.serialize_enum("against", settings.target_kind, target_kind_codes);
    serialize_foundation(archive, settings.foundation);
    archive.serialize_integer("altitude", settings.altitude.value, altitude_bounds);
}

void serialize_coverage_settings(Archive& archive, CoverageSettings& settings, const Scene& scene) {
    archive.serialize_list("owners", settings.owners, max_owners + 1,
                           [&](House& house) { serialize_house(archive, "owner", house); });
    archive.serialize_record("target", [&] {
        Object target = archive.is_reading() ? Object{} : remove_imported_values(scene.imported, *settings.target);
        serialize_object(archive, target, default_area);
        reject_invalid_object(archive, target, scene.document);
        if (archive.is_reading()) settings.target = std::move(target);
    });
    archive.serialize_optional("cell", settings.selected_cell, [&](Cell& cell) {
        archive.serialize_record("cell", [&] { serialize_cell(archive, cell); });
    });
    archive.serialize_bool("shows_changes", settings.shows_changes);
}

void serialize_view(Archive& archive, Scene& scene) {
    View& view = scene.view;
    serialize_view_settings(archive, view.settings);
    serialize_selected_id(archive, "firer", view.selection.attacker, scene.document.objects);
    serialize_selected_id(archive, "target", view.selection.target, scene.document.objects);
    archive.serialize_bool("target_in_hand", view.selection.is_target_active);
    std::vector<EnumCode> query_codes;
    for (const QueryDescriptor& query : get_queries()) {
        query_codes.emplace_back(query.kind, query.code, query.key, query.first_version);
    }
    archive.serialize_enum("topic", view.query_kind, query_codes);
    archive.serialize_record("map", [&] { serialize_overlay_settings(archive, view.overlay); });
    if (!archive.serialize_shortcut(view.playhead == 0)) {
        archive.serialize_integer("playhead", view.playhead, playhead_bounds);
    }
    archive.serialize_since(2, "coverage", view.coverage, {}, [&] {
        archive.serialize_record("coverage", [&] { serialize_coverage_settings(archive, view.coverage, scene); });
    });
}

}  // namespace

void serialize_scene(Archive& archive, Scene& scene) {
    const int version = archive.get_version();
    // Format 1 has no import options. From format 2 the files come first, since the document refers to them.
    if (scene.imported.catalog && version == 1) return archive.require_version(2);
    if (version > 1) serialize_import_state(archive, scene.imported, scene.document.game);
    archive.serialize_record("document", [&] { serialize_document(archive, scene.document, scene.imported); });
    archive.serialize_record("view", [&] { serialize_view(archive, scene); });
    if (version == 1) serialize_import_state(archive, scene.imported, scene.document.game);
    if (!archive.is_reading() || archive.has_failed()) return;

    const Game stored_game = scene.document.game;
    restore_imported_values(scene, version);
    if (Result<> changed = set_game(scene, stored_game); !changed) archive.reject("document.game", changed.error());
    normalize_view(scene);
}

}  // namespace leptoscope::westwood
