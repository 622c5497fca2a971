// The user's two scenes, one for each world, with their undo history. Every change to a scene passes through here.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "core/scene/preferences.hpp"
#include "core/scene/scene.hpp"
#include "core/support/base64.hpp"

namespace leptoscope {

inline constexpr std::size_t max_undo_steps = 200;

/// A command that `WorldScene`'s namespace has an `apply_view_command` for.
template <class Command, class WorldScene>
concept ViewCommandOf = requires(WorldScene& scene, const Command& command) { apply_view_command(scene, command); };

class Workspace {
public:
    /// Both worlds' default scenes, with Westwood's active.
    Workspace();

    const Scene& get_scene() const { return get_world_scene(active_engine_); }
    const Scene& get_world_scene(Engine engine) const { return scenes_[static_cast<std::size_t>(engine)]; }
    /// The other world's scene is retained.
    void set_active_engine(Engine engine) { active_engine_ = engine; }

    /// A view command is not an undo step, and changes nothing if it fails. References to the document stay valid.
    Result<> change_view(const SetCamera& command);
    Result<> change_view(const SetCameraMode& command);
    Result<> change_view(const PinReadout& command);
    Result<> change_view(const ViewCommandOf<westwood::Scene> auto& command) {
        return change_world_view<westwood::Scene>(command);
    }
    Result<> change_view(const ViewCommandOf<sentinel::Scene> auto& command) {
        return change_world_view<sentinel::Scene>(command);
    }

    /// Changes nothing if it fails.
    Result<> apply_edit(const Edit& edit);
    /// Activates `scene`, as an undo step.
    void open_scene(Scene scene);
    /// Activates `scene` and clears the undo history.
    void reset_to_scene(Scene scene);

    /// The edits between these two calls are one undo step.
    void begin_gesture();
    void end_gesture();

    bool can_undo() const { return !undo_steps_.empty(); }
    bool can_redo() const { return !redo_steps_.empty(); }
    /// Restores the scene, with its view, as it was just before the step.
    void undo();
    /// Restores the scene, with its view, as it was just after the step.
    void redo();

    const Preferences& get_preferences() const { return preferences_; }
    void set_preferences(Preferences preferences);
    void set_preference(const std::string& key, const std::string& value);

    /// Recomputed only when something other than the camera has changed.
    const SceneResults& get_results();

    /// Both scenes, for the autosave. Imported files are added to `files` and referred to by hash.
    Result<Bytes> create_snapshot(FileStore& files) const;
    /// Clears the undo history. Changes nothing if it fails.
    Result<> restore_snapshot(std::span<const std::uint8_t> snapshot, FileStore& files);

private:
    /// `before` and `after` belong to the same world.
    struct UndoStep {
        Scene before;
        Scene after;
        Engine active_engine_before;
    };
    enum class Gesture { none, begun, has_step };

    template <class WorldScene, class Command>
    Result<> change_world_view(const Command& command) {
        auto* scene = std::get_if<WorldScene>(&get_mutable_scene(active_engine_));
        if (scene == nullptr) return make_error("That view command belongs to the other world.");
        WorldScene changed = *scene;
        Result<> result = apply_view_command(changed, command);
        if (result) scene->view = std::move(changed.view);
        return result;
    }

    Scene& get_mutable_scene(Engine engine) { return scenes_[static_cast<std::size_t>(engine)]; }
    void push_undo_step(const Scene& next_scene);
    void activate_scene(Scene scene);

    std::array<Scene, 2> scenes_;
    Engine active_engine_ = Engine::westwood;
    std::vector<UndoStep> undo_steps_;
    std::vector<UndoStep> redo_steps_;
    Gesture gesture_ = Gesture::none;

    Preferences preferences_;
    ResultCache cache_;
    /// The scene that `results_` was computed for.
    std::optional<Scene> computed_scene_;
    SceneResults results_;
};

}  // namespace leptoscope
