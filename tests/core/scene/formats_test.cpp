// One of each kind of link, file and autosave, which every later release must open whole and answer alike. Once a
// format is released its directory never changes; a new format gets a new one.
#include <doctest/doctest.h>

#include "core/scene/opening.hpp"
#include "core/scene/workspace.hpp"
#include "core/serialization/file_store.hpp"
#include "tests/core/scene/scene_fixtures.hpp"
#include "tests/core/scene/scene_helpers.hpp"
#include "tests/support/vectors.hpp"

namespace leptoscope::testing {
namespace {

using doctest::Contains;

std::string read_v1_fixture(std::string_view name) { return read_file(get_test_path("fixtures/formats/v1") / name); }

/// The first readout's answer and the values of its facts.
doctest::String format_headline(const Scene& scene) {
    const Readout first = compute_uncached_results(scene).readouts.at(0);
    std::string headline = first.answer;
    for (const ReadoutField& field : first.fields) headline += format_text("; {} {}", field.label, field.value);
    return headline.c_str();
}

// Range=5 from four levels up, with the elevation bonus.
void check_downhill(const Scene& scene) {
    CHECK(format_headline(scene) == Contains("Maximum reach 1894"));
    CHECK(get_caption(scene) == "Höhe ↓");
}

// Landscape 0000, with a boulder added and a corner sculpted. The aim (19744, -272) tunnels through a hill.
void check_tunnel(const Scene& scene) {
    CHECK(format_headline(scene) == Contains("(22, 12)"));
    CHECK(format_headline(scene) == Contains("5.506"));
    const sentinel::World& world = std::get<sentinel::Scene>(scene).get_world();
    CHECK(world.list_slots().size() == 20);
    CHECK(world.get_terrain().get_level({0, 0}) == 11);
}

// Range=5 from four levels up at a 4x4 building: 1280 + 659 + 512 = 2451 leptons, against a distance of 2219.
void check_ridge(const Scene& scene, bool has_files) {
    CHECK(format_headline(scene) == Contains("In range, with 232 leptons to spare"));
    CHECK((std::get<westwood::Scene>(scene).imported.catalog != nullptr) == has_files);
}

TEST_CASE("links of format 1 open") {
    check_downhill(require_value(open_text(read_v1_fixture("downhill.link"))));
    check_tunnel(require_value(open_text(read_v1_fixture("tunnel.link"))));
    check_ridge(require_value(open_text(read_v1_fixture("ridge.link"))), false);
}

TEST_CASE("scene files of format 1 open") {
    check_downhill(require_value(open_text(read_v1_fixture("downhill.json"))));
    check_tunnel(require_value(open_text(read_v1_fixture("tunnel.json"))));
    check_ridge(require_value(open_text(read_v1_fixture("ridge.json"))), true);
}

TEST_CASE("an autosave of format 1 opens") {
    const std::string bytes = read_v1_fixture("ridge-and-tunnel.autosave");
    Workspace workspace;
    FileStore files;
    REQUIRE(get_error_reason(workspace.restore_snapshot(Bytes(bytes.begin(), bytes.end()), files)).empty());
    check_ridge(workspace.get_scene(), true);
    check_tunnel(workspace.get_world_scene(Engine::sentinel));
}

TEST_CASE("the examples that links have named are still there") {
    for (const std::string& link : split_text(trim_whitespace(read_v1_fixture("typed.links")), '\n')) {
        CAPTURE(link);
        CHECK(open_text(link).has_value());
    }
}

}  // namespace
}  // namespace leptoscope::testing
