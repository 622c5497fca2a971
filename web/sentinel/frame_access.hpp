// The Sentinel's parts of a frame's scene and results.
#pragma once

#include "core/scene/sentinel/queries.hpp"
#include "core/scene/sentinel/results.hpp"
#include "core/scene/sentinel/view_commands.hpp"
#include "web/app/frame_context.hpp"
#include "web/sentinel/coordinate_conversion.hpp"

namespace leptoscope::web::sentinel_view {

using sentinel::WorldResults;

inline const Scene& get_scene(const FrameContext& frame) { return frame.get_scene<Scene>(); }
inline const View& get_view(const FrameContext& frame) { return get_scene(frame).view; }
/// It reflects a view command only after the shell has flushed the frame's commands.
inline const WorldResults& get_diagram(const FrameContext& frame) { return *frame.get_results().sentinel_results; }
inline bool is_game_shown(const FrameContext& frame) {
    return get_query_category(get_view(frame)) == QueryCategory::play;
}

/// One instantiation of the frame's template serves every command.
inline void change_view(FrameContext& frame, const sentinel::ViewCommand& command) {
    frame.apply_view_command(command);
}

}  // namespace leptoscope::web::sentinel_view
