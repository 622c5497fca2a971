#include "web/platform/window.hpp"

#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include "web/ui/fonts.hpp"
#include "web/ui/imgui_support.hpp"

namespace leptoscope::web {

Window::Window(ProxyHost& host, const Display& display)
    : display_(display), inset_renderer_([this](const RenderList& render_list, Rect clip_rect) {
          if (renderer_) renderer_->draw(render_list, clip_rect, display_);
      }) {
    glfwInit();
    glfwWindowHint(GLFW_CLIENT_API, GLFW_OPENGL_ES_API);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_SAMPLES, 4);
    glfwWindowHint(GLFW_ALPHA_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    window_ = glfwCreateWindow(1, 1, "Leptoscope", nullptr, nullptr);
    if (window_ == nullptr) return;
    glfwMakeContextCurrent(window_);

    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.UserData = &inset_renderer_;
    // The page runs a frame for each press and release, and shows the cursor of the proxy under the mouse.
    io.ConfigInputTrickleEventQueue = false;
    io.ConfigFlags |= ImGuiConfigFlags_NoMouseCursorChange;
    ImGui_ImplGlfw_InitForOpenGL(window_, true);
    ImGui_ImplOpenGL3_Init();
    // Until the cursor has entered, the backend polls GLFW for its position.
    ImGui_ImplGlfw_CursorEnterCallback(window_, GLFW_TRUE);
    forward_pointer_state(std::nullopt, 0, false, false);
    load_fonts(host);
    handle_context_restored();
}

void Window::begin_frame() const {
    ImGui_ImplGlfw_NewFrame();
    // GLFW's window is sized in device pixels: Emscripten's HiDPI mode truncates fractional CSS sizes, and misses a
    // second change of the pixel ratio.
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = to_imgui(display_.size);
    io.DisplayFramebufferScale = to_imgui(display_.get_pixel_ratio());
}

void Window::present(const RenderList& render_list) {
    if (!renderer_) return;
    // Resizing clears the canvas, so it waits for the frame that fills it.
    if (std::exchange(framebuffer_size_, display_.framebuffer_size) != display_.framebuffer_size) {
        glfwSetWindowSize(window_, framebuffer_size_.x, framebuffer_size_.y);
    }
    renderer_->release_unused();
    renderer_->draw(render_list, {{}, display_.size}, display_);
    ImGui_ImplOpenGL3_NewFrame();
    // The backend truncates the product of this scale and the display size, which could lose the last pixel.
    ImDrawData& draw_data = *ImGui::GetDrawData();
    draw_data.FramebufferScale = to_imgui((vec2(framebuffer_size_) + 0.01F) / display_.size);
    ImGui_ImplOpenGL3_RenderDrawData(&draw_data);
    glfwSwapBuffers(window_);
}

void Window::forward_pointer_state(std::optional<vec2> position, int button_mask, bool is_touch,
                                   bool is_shift_down) const {
    // The proxies cover the canvas, so GLFW receives no mouse events of its own, and it knows only one finger.
    ImGuiIO& io = ImGui::GetIO();
    io.AddMouseSourceEvent(is_touch ? ImGuiMouseSource_TouchScreen : ImGuiMouseSource_Mouse);
    const vec2 cursor = position.value_or(vec2{-FLT_MAX});
    ImGui_ImplGlfw_CursorPosCallback(window_, cursor.x, cursor.y);
    for (const int button : {GLFW_MOUSE_BUTTON_LEFT, GLFW_MOUSE_BUTTON_RIGHT, GLFW_MOUSE_BUTTON_MIDDLE}) {
        ImGui_ImplGlfw_MouseButtonCallback(window_, button,
                                           (button_mask >> button & 1) != 0 ? GLFW_PRESS : GLFW_RELEASE, 0);
    }
    // An embed gets no key events before it has the focus.
    io.AddKeyEvent(ImGuiMod_Shift, is_shift_down);
}

void Window::handle_context_lost() {
    renderer_.reset();
    ImGui_ImplOpenGL3_DestroyDeviceObjects();
}

}  // namespace leptoscope::web
