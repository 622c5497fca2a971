// The workspace as the page sees it. The page owns the browser's history and the autosaves: it learns what changed from
// `UpdateEvents`, and a scene replaces the current one only when the page commits it.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "core/scene/workspace.hpp"
#include "core/serialization/file_store.hpp"

namespace leptoscope::web {

/// What happened since the previous update.
struct UpdateEvents {
    bool needs_redraw = false;
    /// In any way, including the camera and a newly opened scene.
    bool has_scene_changed = false;
    /// The user changed a document.
    bool is_document_edited = false;
    /// The user changed a view other than by moving the camera.
    bool is_query_changed = false;
    /// The first update after a change in which no pointer is down.
    bool has_settled = false;
    /// A panel has staged a scene.
    bool has_staged_scene = false;
};

class Session {
public:
    Session();

    Workspace& get_workspace() { return workspace_; }
    FileStore& get_file_store() { return file_store_; }

    /// Ends one update. `requested_scene` is what a panel asked to open.
    UpdateEvents collect_events(bool is_pointer_down, std::optional<Scene> requested_scene);
    /// True once after each time that the scene has been replaced.
    bool take_scene_opened() { return std::exchange(was_scene_opened_, false); }

    void stage_scene(Scene scene);
    /// Stages the scene of `engine`, or else the one that was active, together with the other if that is not the
    /// default.
    Result<> stage_snapshot(std::span<const std::uint8_t> snapshot, std::optional<Engine> engine);
    /// The scene that a commit would activate. Null if none is staged.
    const Scene* get_staged_scene() const { return staged_scenes_.empty() ? nullptr : &staged_scenes_.back(); }
    /// Whether a commit would change the workspace.
    bool has_staged_changes() const;
    /// Opens the staged scenes as undo steps, or else clears the undo history.
    void commit_staged_scenes(bool is_undoable);

    Result<> restore_snapshot(std::span<const std::uint8_t> snapshot);
    /// Keeps the current preferences.
    void restore_workspace(Workspace workspace);

private:
    void handle_scene_opened();

    Workspace workspace_;
    FileStore file_store_;
    std::vector<Scene> staged_scenes_;

    /// Each world as of the previous update, or as it was opened.
    std::array<Scene, 2> reported_scenes_;
    /// Empty after an open, so that the next update reports a change.
    std::optional<Engine> reported_engine_;
    bool has_settled_ = true;
    bool was_scene_opened_ = false;
};

}  // namespace leptoscope::web
