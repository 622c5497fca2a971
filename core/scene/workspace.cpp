#include "core/scene/workspace.hpp"

#include "core/scene/examples.hpp"
#include "core/serialization/packed_archive.hpp"

namespace leptoscope {
namespace {

void serialize_snapshot(Archive& archive, std::array<Scene, 2>& scenes, Engine& active_engine, FileStore& files) {
    archive.set_file_store(files);
    archive.serialize_version();
    archive.serialize_enum("shown", active_engine, engine_codes);
    for (const EnumCode& engine : engine_codes) {
        Scene& scene = scenes[engine.value];
        serialize_scene(archive, scene);
        if (static_cast<int>(get_engine(scene)) != engine.value) archive.reject(engine.key, "holds the other world");
    }
}

}  // namespace

Workspace::Workspace() : scenes_{create_default_scene(Engine::westwood), create_default_scene(Engine::sentinel)} {}

Result<> Workspace::change_view(const SetCamera& command) {
    return apply_view_command(get_view_settings(get_mutable_scene(active_engine_)), command);
}

Result<> Workspace::change_view(const PinReadout& command) {
    return apply_view_command(get_view_settings(get_mutable_scene(active_engine_)), command);
}

Result<> Workspace::change_view(const SetCameraMode& command) {
    Scene& scene = get_mutable_scene(active_engine_);
    if (command.mode == CameraMode::first_person) {
        const auto* landscape = std::get_if<sentinel::Scene>(&scene);
        if (landscape == nullptr || !landscape->view.viewer) {
            return make_error("First person needs a viewer in The Sentinel's world.");
        }
    }
    return apply_view_command(get_view_settings(scene), command);
}

Result<> Workspace::apply_edit(const Edit& edit) {
    Result<Scene> next_scene = apply_edit_to_copy(get_scene(), edit);
    if (!next_scene) return std::unexpected(next_scene.error());
    if (gesture_ == Gesture::has_step) {
        undo_steps_.back().after = *next_scene;
    } else if (!has_same_content(*next_scene, get_scene())) {
        push_undo_step(*next_scene);
        if (gesture_ == Gesture::begun) gesture_ = Gesture::has_step;
    }
    activate_scene(std::move(*next_scene));
    return {};
}

void Workspace::open_scene(Scene scene) {
    end_gesture();
    if (scene == get_scene()) return;
    push_undo_step(scene);
    activate_scene(std::move(scene));
}

void Workspace::reset_to_scene(Scene scene) {
    gesture_ = Gesture::none;
    undo_steps_.clear();
    redo_steps_.clear();
    activate_scene(std::move(scene));
}

void Workspace::begin_gesture() {
    if (gesture_ == Gesture::none) gesture_ = Gesture::begun;
}

void Workspace::end_gesture() {
    // A drag that returned to its origin has nothing to undo.
    if (gesture_ == Gesture::has_step && has_same_content(undo_steps_.back().before, undo_steps_.back().after)) {
        undo_steps_.pop_back();
    }
    gesture_ = Gesture::none;
}

void Workspace::undo() {
    end_gesture();
    if (!can_undo()) return;
    const UndoStep& step = redo_steps_.emplace_back(std::move(undo_steps_.back()));
    undo_steps_.pop_back();
    activate_scene(step.before);
    active_engine_ = step.active_engine_before;
}

void Workspace::redo() {
    end_gesture();
    if (!can_redo()) return;
    const UndoStep& step = undo_steps_.emplace_back(std::move(redo_steps_.back()));
    redo_steps_.pop_back();
    activate_scene(step.after);
}

void Workspace::push_undo_step(const Scene& next_scene) {
    if (undo_steps_.size() == max_undo_steps) undo_steps_.erase(undo_steps_.begin());
    undo_steps_.push_back({get_world_scene(get_engine(next_scene)), next_scene, active_engine_});
    redo_steps_.clear();
}

void Workspace::activate_scene(Scene scene) {
    active_engine_ = get_engine(scene);
    get_mutable_scene(active_engine_) = std::move(scene);
}

void Workspace::set_preferences(Preferences preferences) {
    preferences_ = std::move(preferences);
    computed_scene_.reset();
}

void Workspace::set_preference(const std::string& key, const std::string& value) {
    preferences_.set_value(key, value);
    computed_scene_.reset();
}

const SceneResults& Workspace::get_results() {
    if (computed_scene_) {
        get_view_settings(*computed_scene_).camera = get_view_settings(get_scene()).camera;
    }
    if (computed_scene_ != get_scene()) results_ = compute_results(get_scene(), cache_, preferences_);
    computed_scene_ = get_scene();
    return results_;
}

Result<Bytes> Workspace::create_snapshot(FileStore& files) const {
    std::array<Scene, 2> scenes = scenes_;
    Engine active_engine = active_engine_;
    PackedWriter writer;
    serialize_snapshot(writer, scenes, active_engine, files);
    if (const Result<> result = writer.get_result(); !result) {
        return make_error("The scene cannot be autosaved: {}.", result.error().reason);
    }
    return writer.get_bytes();
}

Result<> Workspace::restore_snapshot(std::span<const std::uint8_t> snapshot, FileStore& files) {
    std::array<Scene, 2> scenes;
    Engine active_engine = Engine::westwood;
    PackedReader reader(snapshot);
    serialize_snapshot(reader, scenes, active_engine, files);
    if (const Result<> result = reader.finish(); !result) {
        return make_error("The autosaved scene cannot be opened: {}.", result.error().reason);
    }
    scenes_ = std::move(scenes);
    reset_to_scene(get_world_scene(active_engine));
    return {};
}

}  // namespace leptoscope
