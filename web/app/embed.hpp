// The compact layout for an iframe: the caption, the viewport, the pinned readout, the plot and two buttons.
#pragma once

#include <optional>

#include "core/scene/formats/link.hpp"
#include "core/support/memo.hpp"
#include "web/app/viewport_controller.hpp"

namespace leptoscope::web {

class Embed {
public:
    /// Reset restores the scene of this first `frame`.
    explicit Embed(const FrameContext& frame)
        : initial_scene_(frame.get_scene()), has_plot_(frame.get_results().plot.has_value()) {}

    void show(FrameContext& frame, WorldView& world, ViewportController& viewport);

private:
    Scene initial_scene_;
    /// Constant, so that the viewport never shifts under a drag.
    bool has_plot_;
    std::optional<PlotPointer> plot_pointer_;
    Memo<Scene, Result<Link>> link_;
};

}  // namespace leptoscope::web
