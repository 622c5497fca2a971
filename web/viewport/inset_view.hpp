// A small additional 3D view inside a panel, such as a thumbnail or the first-person picture of an aim.
#pragma once

#include <functional>

#include "web/ui/ui.hpp"
#include "web/viewport/render_list.hpp"

namespace leptoscope::web {

/// Renders into `render_list.projection.get_screen()`, clipped to the current region. Later 2D drawing lies over it.
/// Skip building `render_list` where `is_rect_visible` is false.
void draw_inset_view(Ui& ui, RenderList render_list);
/// The same, for a render list that the caller fills later in the frame.
std::shared_ptr<RenderList> reserve_inset_view(Ui& ui, Rect box);

/// `ImGuiIO::UserData` points to the one that draws insets, in the middle of Dear ImGui's draw lists.
using InsetRenderer = std::function<void(const RenderList& render_list, Rect clip_rect)>;

}  // namespace leptoscope::web
