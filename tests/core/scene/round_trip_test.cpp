// Random edits must undo to where they began, and survive a file, an autosave and a link.
#include <doctest/doctest.h>

#include <cstdlib>
#include <fstream>

#include "core/scene/examples.hpp"
#include "core/scene/formats/results_json.hpp"
#include "core/scene/formats/scene_file.hpp"
#include "core/scene/workspace.hpp"
#include "core/serialization/file_store.hpp"
#include "tests/core/scene/scene_fixtures.hpp"
#include "tests/core/scene/scene_helpers.hpp"
#include "tests/core/scene/sentinel/random_edits.hpp"
#include "tests/core/scene/westwood/random_edits.hpp"

namespace leptoscope::testing {
namespace {

template <class WorldScene>
void apply_random_action(SeededRandom& random, Workspace& workspace) {
    WorldScene scene = std::get<WorldScene>(workspace.get_scene());
    if (random.is_one_in(4)) {
        randomize_view(random, scene);
        workspace.open_scene(scene);
    } else {
        std::ignore = workspace.apply_edit(create_random_edit(random, scene));
    }
}

void check_round_trips(Workspace& workspace, std::ostream& transcript) {
    const Scene scene = workspace.get_scene();
    const Scene from_file = require_value(read_scene_file("scene", require_value(write_scene_file(scene))));
    CHECK(from_file == scene);
    // The workspace's answers come from its caches, and these from none.
    CHECK(compute_uncached_results(from_file).readouts == workspace.get_results().readouts);

    Workspace reloaded;
    FileStore files;
    REQUIRE(reloaded.restore_snapshot(require_value(workspace.create_snapshot(files)), files));
    CHECK(reloaded.get_scene() == scene);

    const Link link = require_value(write_link(scene));
    CHECK(link.omissions.empty());
    CHECK(require_value(read_link(link.fragment)) == scene);
    transcript << link.fragment << '\n' << format_json(workspace.get_results().readouts) << '\n';
}

TEST_CASE("random edits undo, and round-trip to equal scenes and readouts") {
    // `./run test` compares the native transcript with the wasm one.
    const char* transcript_path = std::getenv("LEPTOSCOPE_TRANSCRIPT");
    std::ofstream transcript(transcript_path != nullptr ? transcript_path : "");

    for (std::uint64_t seed = 1; const ExampleEntry& example : list_examples()) {
        CAPTURE(example.name);
        SeededRandom random(seed++);
        Workspace workspace;
        const Scene start = require_value(create_example_scene(example.name));
        workspace.reset_to_scene(start);
        for (int action = 1; action <= 30; ++action) {
            example.engine == Engine::westwood ? apply_random_action<westwood::Scene>(random, workspace)
                                               : apply_random_action<sentinel::Scene>(random, workspace);
            if (action % 15 == 0) check_round_trips(workspace, transcript);
        }

        const Scene end = workspace.get_scene();
        CHECK_FALSE(has_same_content(end, start));
        while (workspace.can_undo()) workspace.undo();
        CHECK(has_same_content(workspace.get_scene(), start));
        while (workspace.can_redo()) workspace.redo();
        CHECK(has_same_content(workspace.get_scene(), end));
    }
}

}  // namespace
}  // namespace leptoscope::testing
