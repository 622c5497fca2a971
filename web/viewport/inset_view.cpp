#include "web/viewport/inset_view.hpp"

#include "web/ui/imgui_support.hpp"

namespace leptoscope::web {

std::shared_ptr<RenderList> reserve_inset_view(Ui& ui, Rect box) {
    auto render_list = std::make_shared<RenderList>();
    if (!is_rect_visible(box)) return render_list;
    ui.retain_for_frame(render_list);
    const ClipScope clip(box);
    ImDrawList& draw_list = *ImGui::GetWindowDrawList();
    draw_list.AddCallback(
        [](const ImDrawList*, const ImDrawCmd* command) {
            const ImVec4 clip_rect = command->ClipRect;
            const auto& render = *static_cast<const InsetRenderer*>(ImGui::GetIO().UserData);
            render(*static_cast<const RenderList*>(command->UserCallbackData),
                   {{clip_rect.x, clip_rect.y}, {clip_rect.z, clip_rect.w}});
        },
        render_list.get());
    // NOLINTNEXTLINE(performance-no-int-to-ptr): Dear ImGui defines this marker as an integer.
    draw_list.AddCallback(ImDrawCallback_ResetRenderState, nullptr);
    return render_list;
}

void draw_inset_view(Ui& ui, RenderList render_list) {
    const Rect box = render_list.projection.get_screen();
    *reserve_inset_view(ui, box) = std::move(render_list);
}

}  // namespace leptoscope::web
