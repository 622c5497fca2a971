// Links and scene files are fuzzed as changes to valid scenes, so that no stored seed goes stale when a format changes.
#pragma once

#include "core/scene/examples.hpp"
#include "core/scene/formats/link.hpp"
#include "core/scene/formats/results_json.hpp"
#include "core/scene/westwood/import/import.hpp"
#include "tests/core/westwood/files/map_writer.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace leptoscope::testing {

inline Scene create_imported_scene() {
    const std::string map = MapWriter{.width = 4, .height = 4, .overlays = {}}.format_file() +
                            "[Units]\n0=A,T,256,4,4,0\n[Structures]\n0=A,B,256,5,5,0";
    const std::string rules =
        "[VehicleTypes]\n1=T\n[T]\nPrimary=W\n[W]\nRange=2\nProjectile=P\n[P]\nSubjectToCliffs=yes";
    westwood::Scene scene = westwood::import_files({}, {{"a.map", map}, {"rules.ini", rules}}).value();
    scene.view.selection = {westwood::ObjectId{1}, westwood::ObjectId{2}};
    return scene;
}

/// Every example and a scene with files, each as `write` gives it.
template <class Written>
std::vector<Written> write_starting_scenes(Written (*write)(Scene)) {
    std::vector<Written> written{write(create_imported_scene())};
    for (const ExampleEntry& example : list_examples())
        written.push_back(write(create_example_scene(example.name).value()));
    return written;
}

/// An error must be valid UTF-8. A scene must have results, and a link that opens.
inline void check_opened_scene(const Result<Scene>& scene) {
    if (!scene) {
        require_utf8(scene.error().reason);
        return;
    }
    ResultCache cache;
    require_utf8(format_json(compute_results(*scene, cache).readouts));
    if (const Result<Link> link = write_link(*scene)) {
        const Result<Scene> reopened = read_link(link->fragment);
        require_true(reopened && (*reopened == *scene || !link->omissions.empty()));
    }
}

}  // namespace leptoscope::testing
