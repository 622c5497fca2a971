// The real files in the directory LEPTOSCOPE_SAMPLES, through a scene: imported, saved, opened again and linked.
#include "tests/core/scene/westwood/import_helpers.hpp"
#include "tests/core/scene/westwood/random_edits.hpp"
#include "tests/core/westwood/files/sample_helpers.hpp"

namespace leptoscope::westwood {
namespace {

using namespace testing;

void check_link(const Scene& scene) {
    const Scene part = reopen_link(scene);
    CHECK(get_verdict(part) == get_verdict(scene));
    CHECK(get_readout(part, "range").fields == get_readout(scene, "range").fields);
}

TEST_CASE("pairs of each sample mod have the same verdict from a link and from a scene file" *
          doctest::skip(get_samples_variable().empty())) {
    for (const std::string directory :
         {"mods/yr-modding-base", "mods/ts-rubicon", "mods/yr-xtreme", "archives/yr-redux"}) {
        if (!std::filesystem::exists(get_sample_path(directory))) continue;
        CAPTURE(directory);
        Scene scene = require_import({}, read_directory(get_sample_path(directory)));
        scene.view.overlay.kind = OverlayKind::none;
        const std::vector<TechnoType>& types = scene.imported.catalog->get_rules().types;
        SeededRandom random(4);
        for (int trial = 0; trial < 25; ++trial) {
            scene.view.selection = {};
            while (!scene.get_target()) {
                const TechnoType& type = types[random.next_int(0, static_cast<int>(types.size()) - 1)];
                if (type.slots.empty()) continue;
                Object object = scene.imported.catalog->get_object(type);
                object.placement.x = object.placement.y = 128 + 256 * random.next_int(10, 16);
                Scene edited = scene;
                if (apply_edit(edited, PlaceObject{object})) scene = edited;
            }
            CAPTURE(scene.get_attacker()->type->name);
            check_link(scene);
        }
        CHECK(reopen_scene_file(scene).document == scene.document);
    }
}

TEST_CASE("a campaign map's coverage is the same from a link and from a scene file" *
          doctest::skip(get_samples_variable().empty())) {
    if (!std::filesystem::exists(get_sample_path("maps/sov09u.map"))) return;
    std::vector<File> files = read_directory(get_sample_path("yr-ce"));
    files.push_back({"sov09u.map", read_file(get_sample_path("maps/sov09u.map"))});
    Scene scene = require_import({}, files);
    scene.view.query_kind = QueryKind::coverage;
    scene.view.coverage.owners = {find_object_by_type(scene, "ATESLA").house};
    const SceneResults expected = compute_uncached_results(scene);
    CHECK(build_overlay_table(*expected.overlay).rows.size() > 100);
    CHECK(build_overlay_table(*compute_uncached_results(reopen_link(scene)).overlay) ==
          build_overlay_table(*expected.overlay));
    CHECK(reopen_scene_file(scene) == scene);
}

}  // namespace
}  // namespace leptoscope::westwood
