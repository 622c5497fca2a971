#include "core/scene/workspace.hpp"

#include <doctest/doctest.h>

#include "core/scene/examples.hpp"
#include "core/serialization/file_store.hpp"
#include "tests/core/scene/scene_fixtures.hpp"

namespace leptoscope::testing {
namespace {

Workspace create_landscape_workspace() {
    Workspace workspace;
    workspace.reset_to_scene(require_value(read_link("#sentinel/0000")));
    return workspace;
}

int undo_all(Workspace& workspace) {
    int steps = 0;
    for (; workspace.can_undo(); ++steps) workspace.undo();
    return steps;
}

TEST_CASE("a drag is one undo step, and none if it ends where it began") {
    Workspace workspace = create_landscape_workspace();
    const auto drag_through = [&](std::initializer_list<const char*> captions) {
        workspace.begin_gesture();
        for (const char* caption : captions) REQUIRE(workspace.apply_edit(SetCaption{caption}));
        workspace.end_gesture();
    };
    drag_through({"a", "b", "c"});
    drag_through({"d", "c"});
    drag_through({"e", "f"});
    workspace.undo();
    CHECK(get_caption(workspace.get_scene()) == "c");
    CHECK(undo_all(workspace) == 1);
    workspace.redo();
    CHECK(get_caption(workspace.get_scene()) == "c");
}

TEST_CASE("a failed edit changes nothing and is not an undo step") {
    Workspace workspace = create_landscape_workspace();
    const Scene before = workspace.get_scene();
    CHECK_FALSE(workspace.apply_edit(make_boulder_edit(0, 0)));
    CHECK_FALSE(workspace.apply_edit(westwood::Edit{westwood::SetGame{westwood::Game::ts}}));
    CHECK_FALSE(workspace.apply_edit(SetCaption{std::string(max_caption_bytes + 1, 'x')}));
    CHECK(workspace.get_scene() == before);
    CHECK_FALSE(workspace.can_undo());
}

TEST_CASE("undo and redo restore the view that belongs to the step") {
    Workspace workspace = create_landscape_workspace();
    REQUIRE(workspace.change_view(SetCamera{{.yaw = 11}}));
    const Scene before = workspace.get_scene();
    REQUIRE(workspace.apply_edit(make_boulder_edit(8, 19)));
    const Scene after = workspace.get_scene();
    REQUIRE(workspace.change_view(SetCamera{{.yaw = 77}}));
    CHECK(undo_all(workspace) == 1);
    CHECK(workspace.get_scene() == before);
    REQUIRE(workspace.change_view(PinReadout{"tile"}));
    workspace.redo();
    CHECK(workspace.get_scene() == after);
}

TEST_CASE("a view command is validated and is not an undo step") {
    Workspace workspace;
    REQUIRE(workspace.change_view(SetCamera{{.x = 1 << 30, .span = 1, .yaw = -1, .pitch = 999}}));
    CHECK(get_view_settings(workspace.get_scene()).camera ==
          Camera{.x = 1 << 24, .span = 512, .yaw = 1023, .pitch = 255});
    REQUIRE(workspace.change_view(SetCameraMode{CameraMode::top_down}));
    CHECK_FALSE(workspace.change_view(SetCameraMode{CameraMode::first_person}));
    CHECK_FALSE(workspace.change_view(PinReadout{std::string(25, 'x')}));
    CHECK(get_view_settings(workspace.get_scene()).camera_mode == CameraMode::top_down);
    CHECK_FALSE(workspace.can_undo());
}

TEST_CASE("undo goes 200 steps deep") {
    Workspace workspace;
    for (int step = 1; step <= 205; ++step) REQUIRE(workspace.apply_edit(SetCaption{std::to_string(step)}));
    CHECK(undo_all(workspace) == 200);
    CHECK(get_caption(workspace.get_scene()) == "5");
}

TEST_CASE("opening the other world's example can be undone, view and all") {
    Workspace workspace = create_landscape_workspace();
    REQUIRE(workspace.apply_edit(make_boulder_edit(8, 19)));
    const Scene own = workspace.get_scene();
    const Scene example = require_value(create_example_scene("is-yr-flat"));
    workspace.open_scene(example);
    workspace.undo();
    CHECK(workspace.get_scene() == own);
    CHECK(workspace.get_world_scene(Engine::westwood) == create_default_scene(Engine::westwood));
    workspace.redo();
    CHECK(workspace.get_scene() == example);
    workspace.set_active_engine(Engine::sentinel);
    CHECK(workspace.get_scene() == own);
}

TEST_CASE("an autosave holds both worlds, and a damaged one changes nothing") {
    Workspace workspace;
    REQUIRE(workspace.apply_edit(SetCaption{"Привет <b>%s##"}));
    workspace.open_scene(create_boulder_scene());
    FileStore files;
    const Bytes snapshot = require_value(workspace.create_snapshot(files));

    Workspace reloaded;
    for (std::size_t length = 0; length < snapshot.size(); ++length) {
        CHECK_FALSE(reloaded.restore_snapshot(std::span(snapshot).first(length), files));
    }
    CHECK(reloaded.get_scene() == create_default_scene(Engine::westwood));
    REQUIRE(reloaded.restore_snapshot(snapshot, files));
    CHECK(reloaded.get_scene() == create_boulder_scene());
    CHECK(get_caption(reloaded.get_world_scene(Engine::westwood)) == "Привет <b>%s##");
}

}  // namespace
}  // namespace leptoscope::testing
