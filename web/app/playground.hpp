// The running playground, as the page sees it. The page passes events in and calls `update` and `present`. There is no
// loop here, so nothing runs while the page is idle.
#pragma once

#include <optional>

#include "web/app/pointer_input.hpp"
#include "web/app/session.hpp"
#include "web/app/shell.hpp"
#include "web/platform/window.hpp"

namespace leptoscope::web {

class Playground {
public:
    Playground(Host host, bool is_embedded);

    /// Runs the interface once without drawing, which is cheap enough to do inside an event. `now` is in seconds.
    UpdateEvents update(double now);
    void present() { window_.present(shell_.get_viewport().get_render_list()); }

    void handle_pointer_event(const PointerEvent& event);

    /// The page position of a point in world space. Without a `height`, the point is on the ground.
    std::optional<vec2> locate_point(vec2 point, std::optional<float> height);

    Session& get_session() { return session_; }
    Workspace& get_workspace() { return session_.get_workspace(); }
    Window& get_window() { return window_; }
    Ui& get_ui() { return ui_; }
    Shell& get_shell() { return shell_; }

private:
    Host host_;
    Ui ui_{host_};
    Window window_{host_, ui_.display};
    Session session_;
    Shell shell_;
    PointerInput pointer_input_;
    /// The time of the previous frame, if that requested an animation.
    std::optional<double> animation_time_;
};

}  // namespace leptoscope::web
