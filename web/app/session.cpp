#include "web/app/session.hpp"

#include <algorithm>

#include "core/scene/examples.hpp"

namespace leptoscope::web {
namespace {

std::array<Scene, 2> copy_scenes(const Workspace& workspace) {
    return {workspace.get_world_scene(Engine::westwood), workspace.get_world_scene(Engine::sentinel)};
}

bool differs_beyond_camera(Scene scene, const Scene& other) {
    get_view_settings(scene).camera = get_view_settings(other).camera;
    get_view_settings(scene).camera_mode = get_view_settings(other).camera_mode;
    return scene != other;
}

}  // namespace

Session::Session() : reported_scenes_(copy_scenes(workspace_)) {}

UpdateEvents Session::collect_events(bool is_pointer_down, std::optional<Scene> requested_scene) {
    if (!is_pointer_down) workspace_.end_gesture();
    UpdateEvents events{.has_staged_scene = requested_scene.has_value()};
    if (requested_scene) stage_scene(std::move(*requested_scene));

    const Engine active_engine = get_engine(workspace_.get_scene());
    events.has_scene_changed = std::exchange(reported_engine_, active_engine) != active_engine;
    for (Scene& reported : reported_scenes_) {
        const Scene& current = workspace_.get_world_scene(get_engine(reported));
        if (current == reported) continue;
        events.has_scene_changed = true;
        if (!has_same_content(current, reported)) {
            events.is_document_edited = true;
        } else if (differs_beyond_camera(reported, current)) {
            events.is_query_changed = true;
        }
        reported = current;
    }

    if (events.has_scene_changed) has_settled_ = false;
    events.has_settled = !is_pointer_down && !std::exchange(has_settled_, true);
    events.needs_redraw = events.has_scene_changed;
    return events;
}

void Session::stage_scene(Scene scene) {
    staged_scenes_.clear();
    staged_scenes_.push_back(std::move(scene));
}

Result<> Session::stage_snapshot(std::span<const std::uint8_t> snapshot, std::optional<Engine> engine) {
    Workspace saved;
    if (Result<> restored = saved.restore_snapshot(snapshot, file_store_); !restored) return restored;
    if (engine) saved.set_active_engine(*engine);
    stage_scene(saved.get_scene());
    const Engine other = get_other_engine(get_engine(saved.get_scene()));
    if (differs_beyond_camera(create_default_scene(other), saved.get_world_scene(other))) {
        staged_scenes_.insert(staged_scenes_.begin(), saved.get_world_scene(other));
    }
    return {};
}

bool Session::has_staged_changes() const {
    const auto is_new = [&](const Scene& scene) { return scene != workspace_.get_world_scene(get_engine(scene)); };
    return std::ranges::any_of(staged_scenes_, is_new) ||
           (!staged_scenes_.empty() && get_engine(staged_scenes_.back()) != get_engine(workspace_.get_scene()));
}

void Session::commit_staged_scenes(bool is_undoable) {
    for (Scene& scene : std::exchange(staged_scenes_, {})) {
        is_undoable ? workspace_.open_scene(std::move(scene)) : workspace_.reset_to_scene(std::move(scene));
    }
    handle_scene_opened();
}

Result<> Session::restore_snapshot(std::span<const std::uint8_t> snapshot) {
    Result<> restored = workspace_.restore_snapshot(snapshot, file_store_);
    if (restored) handle_scene_opened();
    return restored;
}

void Session::restore_workspace(Workspace workspace) {
    workspace.set_preferences(workspace_.get_preferences());
    workspace_ = std::move(workspace);
    handle_scene_opened();
}

void Session::handle_scene_opened() {
    reported_scenes_ = copy_scenes(workspace_);
    reported_engine_.reset();
    was_scene_opened_ = true;
}

}  // namespace leptoscope::web
