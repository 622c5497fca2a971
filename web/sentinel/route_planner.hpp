// "Plan a route" and "Hint": the search runs in the Worker, and its route becomes the game's steps.
#pragma once

#include <optional>
#include <string>

#include "web/platform/background_task.hpp"
#include "web/sentinel/frame_access.hpp"

namespace leptoscope::web::sentinel_view {

class RoutePlanner {
public:
    void plan_from_start(FrameContext& frame);
    /// Plans on from the view's position in the game.
    void plan_hint(FrameContext& frame);
    /// Call once a frame. Applies a finished search, and cancels one whose game has changed.
    void poll_task(FrameContext& frame);
    /// The progress of a search, or why its result falls short, with the offer of a longer one.
    void show_status(FrameContext& frame);

private:
    struct Request {
        /// With the steps up to the position that the search starts from.
        Scene scene;
        int effort = 1;
    };

    void start_task(FrameContext& frame, Request request);
    bool is_request_current(const FrameContext& frame) const;
    void apply_route(FrameContext& frame, const emscripten::val& route);

    BackgroundTask task_;
    std::optional<Request> request_;
    std::string message_;
};

}  // namespace leptoscope::web::sentinel_view
