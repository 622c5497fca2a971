// The strips of text above the viewport: a scene's caption, and the welcome for a default scene.
#pragma once

#include <optional>

#include "web/app/frame_context.hpp"

namespace leptoscope::web {

/// 0 if the scene has no caption.
float compute_caption_height(const FrameContext& frame);
void show_caption(FrameContext& frame, Rect box);

struct WelcomeEvents {
    /// The world whose main action was clicked.
    std::optional<Engine> action_engine{};
    bool is_dismissed = false;
};
float compute_welcome_height(const Ui& ui);
WelcomeEvents show_welcome(FrameContext& frame, Rect box);

}  // namespace leptoscope::web
