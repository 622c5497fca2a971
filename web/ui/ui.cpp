#include "web/ui/ui.hpp"

#include <imgui_internal.h>

#include <utility>

#include "core/support/utf8.hpp"
#include "web/ui/bitmap.hpp"
#include "web/ui/imgui_support.hpp"

namespace leptoscope::web {
namespace {

constexpr float card_radius = 8;

ControlId hash_text(std::string_view text, ImGuiID seed = 0) { return ImHashData(text.data(), text.size(), seed); }

/// Dear ImGui aligns glyphs to CSS pixels, which at a fractional pixel ratio lie between device pixels and blur them.
void snap_glyphs_to_device_pixels(const ImDrawData& draw_data) {
    const float ratio = draw_data.FramebufferScale.y;
    if (ratio == std::round(ratio)) return;
    const ImVec2 untextured = ImGui::GetFontTexUvWhitePixel();
    for (ImDrawList* list : draw_data.CmdLists) {
        for (ImDrawVert& vertex : list->VtxBuffer) {
            if (vertex.uv.x == untextured.x && vertex.uv.y == untextured.y) continue;
            // The offset makes a glyph's top and bottom round the same way when both lie halfway.
            vertex.pos.y = std::round((vertex.pos.y + 0.02F) * ratio) / ratio;
        }
    }
}

}  // namespace

void Ui::begin_frame() {
    if (std::exchange(applied_theme_, &get_theme()) != &get_theme()) apply_imgui_style(get_theme());
    frame_resources_.clear();
    release_unused_bitmaps();
    proxies_.begin_frame();
    table_count_ = 0;
    needs_redraw_ = false;
    // A click lands on the proxy, so that keyboards and screen readers take the same path as the mouse.
    if (event_ && event_->type == ControlEventType::activate) ImGui::ActivateItemByID(event_->id);
    ImGui::NewFrame();
    // Anti-aliased edges are one device pixel wide, not one CSS pixel.
    ImGui::GetDrawListSharedData()->InitialFringeScale = 1 / display.get_pixel_ratio().x;
}

bool Ui::end_frame(bool updates_proxies) {
    ImGui::Render();
    snap_glyphs_to_device_pixels(*ImGui::GetDrawData());
    // Updating the proxies can move the focus, and so queue another event.
    const bool had_event = std::exchange(event_, std::nullopt).has_value();
    if (updates_proxies) proxies_.synchronize(host_);
    if (focus_request_) host_.focus_control(*std::exchange(focus_request_, std::nullopt));
    // What an event changed may have been drawn before it was handled.
    return had_event || needs_redraw_;
}

vec2 Ui::get_content_size(std::string_view region_name) const {
    const auto entry = content_sizes_.find(hash_text(region_name));
    return entry != content_sizes_.end() ? entry->second : vec2{};
}

void Ui::begin_region(std::string_view name, Rect box, const RegionStyle& style) {
    const ControlId id = hash_text(name);
    reset_layout(box, style, proxies_.get_scroll_offset(id).y);
    if (style.is_card) box.max = box.min + get_content_size(name);
    proxies_.add_region({.id = id, .name = std::string(name), .box = box, .is_scrollable = style.is_scrollable});

    const bool is_visible_card = style.is_card && box.size() != vec2{};
    const bool is_panel = !style.is_card && !style.is_transparent;
    StyleScope window_style;
    window_style.set(ImGuiStyleVar_WindowPadding, style.padding)
        .set(ImGuiStyleVar_WindowRounding, is_visible_card ? card_radius : 0)
        .set(ImGuiStyleVar_WindowBorderSize, is_visible_card ? 1 : 0);
    ImGui::SetNextWindowPos(to_imgui(box.min));
    ImGui::SetNextWindowSize(to_imgui(glm::max(box.size(), 1.0F)));
    // A window that takes the focus ends the current drag, and the plot appears on the press that begins one.
    ImGui::Begin(("###" + std::to_string(id)).c_str(), nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                     ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoFocusOnAppearing |
                     (is_panel || is_visible_card ? 0 : ImGuiWindowFlags_NoBackground) |
                     (style.is_card ? 0 : ImGuiWindowFlags_NoBringToFrontOnFocus));
    window_style.restore();
    if (is_panel) {
        // Visible through the one-pixel gap that the layout leaves between regions.
        ImGui::GetBackgroundDrawList()->AddRectFilled(to_imgui(box.min - 1.0F), to_imgui(box.max + 1.0F),
                                                      to_imgui(get_theme().border));
    }
}

void Ui::end_region() {
    // Dear ImGui requires an item after the last move of its cursor.
    ImGui::Dummy({0, 0});
    ImGui::End();
    Region& region = proxies_.get_current_region();
    const vec2 content_size = measure_content();
    needs_redraw_ |= std::exchange(content_sizes_[region.id], content_size) != content_size;
    region.content_height = content_size.y;
}

WidgetState Ui::register_control(Rect box, Control control) {
    // Controls that share a kind and a label are distinguished by their order.
    std::string id_suffix;
    for (ImGuiID hash = hash_text(control.label, std::to_underlying(control.kind));; ++hash) {
        id_suffix = "###" + std::to_string(hash);
        control.id = ImGui::GetID(id_suffix.c_str());
        if (!proxies_.contains_control(control.id)) break;
    }
    control.label = sanitize_utf8(control.label);
    control.box = {glm::round(box.min - get_origin()), glm::round(box.max - get_origin())};
    ImGui::SetCursorScreenPos(to_imgui(box.min));

    const bool is_hovered = control.is_enabled && ImGui::IsMouseHoveringRect(to_imgui(box.min), to_imgui(box.max)) &&
                            ImGui::IsWindowHovered();
    const ControlEvent* event = control.is_enabled && event_ && event_->id == control.id ? &*event_ : nullptr;
    return {box, proxies_.add_control(std::move(control)), std::move(id_suffix), is_hovered, event};
}

}  // namespace leptoscope::web
