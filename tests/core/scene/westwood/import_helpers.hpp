// Imports files into scenes for tests.
#pragma once

#include "core/scene/formats/link.hpp"
#include "core/scene/formats/scene_file.hpp"
#include "core/scene/westwood/edits.hpp"
#include "core/scene/westwood/import/import.hpp"
#include "core/scene/westwood/import/type_catalog.hpp"
#include "core/scene/westwood/results.hpp"
#include "core/scene/westwood/serialization.hpp"
#include "core/serialization/packed_archive.hpp"
#include "tests/core/scene/westwood/scene_helpers.hpp"
#include "tests/core/westwood/files/mod_helpers.hpp"

namespace leptoscope::westwood {

inline Scene require_import(const Scene& scene, std::vector<File> files) {
    return testing::require_value(import_files(scene, std::move(files)));
}

inline void require_edit(Scene& scene, const Edit& edit) {
    REQUIRE(testing::get_error_reason(apply_edit(scene, edit)) == "");
}

/// Returns the fixture `name` with the first `from` replaced by `to`.
inline File edit_fixture(const std::string& name, std::string_view from, std::string_view to) {
    File file = testing::read_fixture(name);
    const std::size_t offset = file.bytes.find(from);
    REQUIRE(offset != std::string::npos);
    file.bytes.replace(offset, from.size(), to);
    return file;
}

inline Scene reopen_scene_file(const Scene& scene) {
    return std::get<Scene>(
        testing::require_value(read_scene_file("The file", testing::require_value(write_scene_file(scene)))));
}

inline Scene reopen_link(const Scene& scene) {
    return std::get<Scene>(testing::require_value(read_link(testing::require_value(write_link(scene)).fragment)));
}

/// Through the packed bits of an autosave.
inline Scene reopen_packed(Scene scene) {
    PackedWriter writer;
    serialize_scene(writer, scene);
    REQUIRE(testing::get_error_reason(writer.get_result()) == "");
    PackedReader reader(writer.get_bytes());
    Scene reopened;
    serialize_scene(reader, reopened);
    REQUIRE(testing::get_error_reason(reader.finish()) == "");
    return reopened;
}

/// Places the first type that a search for `query` finds.
inline void require_place(Scene& scene, std::string_view query, Cell cell) {
    const TypeCatalog& catalog = *scene.imported.catalog;
    Object object = catalog.get_object(*catalog.search_types(query).at(0));
    object.placement.x = get_cell_centre(cell).x;
    object.placement.y = get_cell_centre(cell).y;
    require_edit(scene, PlaceObject{object});
}

inline Object find_object_by_type(const Scene& scene, std::string_view type) {
    const auto objects = scene.document.objects.get_all();
    const auto found =
        std::ranges::find_if(objects, [&](const CopyOnWrite<Object>& object) { return object->type->name == type; });
    REQUIRE(found != objects.end());
    return **found;
}

/// The fixtures, with a tank on the ridge that aims at the 4x4 building below.
inline Scene create_lancer_scene() {
    Scene scene = require_import({}, testing::read_all_fixtures());
    require_place(scene, "LANCER", {16, 20});
    scene.view.selection.select_object(find_object_by_type(scene, "KEEP").id);
    return scene;
}

}  // namespace leptoscope::westwood
