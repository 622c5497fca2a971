// The canvas: GLFW's window, its WebGL 2 context, and Dear ImGui's two backends.
#pragma once

#include <optional>

#include "web/renderer/world_renderer.hpp"
#include "web/viewport/inset_view.hpp"

struct GLFWwindow;

namespace leptoscope::web {

class Window {
public:
    /// `display` must outlive the window.
    Window(ProxyHost& host, const Display& display);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    /// False if the browser has no WebGL 2.
    bool is_open() const { return window_ != nullptr; }

    /// Call before `Ui::begin_frame`.
    void begin_frame() const;
    /// Draws `render_list`, and Dear ImGui's last frame over it. Does nothing while the context is lost.
    void present(const RenderList& render_list);

    /// `button_mask` is a `MouseEvent.buttons`. Without a `position`, the pointer hovers over nothing.
    void forward_pointer_state(std::optional<vec2> position, int button_mask, bool is_touch, bool is_shift_down) const;

    void handle_context_lost();
    void handle_context_restored() { renderer_.emplace(); }

private:
    const Display& display_;
    GLFWwindow* window_ = nullptr;
    ivec2 framebuffer_size_{};
    std::optional<WorldRenderer> renderer_;
    InsetRenderer inset_renderer_;
};

}  // namespace leptoscope::web
