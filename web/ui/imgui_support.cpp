#include "web/ui/imgui_support.hpp"

#include <imgui_internal.h>

#include <utility>

#include "web/ui/fonts.hpp"
#include "web/ui/ui.hpp"

namespace leptoscope::web {

void apply_imgui_style(const Theme& theme) {
    ImGuiStyle& style = ImGui::GetStyle();
    style.FontSizeBase = compute_line_height(body_font);
    style.WindowMinSize = {1, 1};
    style.ItemSpacing = style.ItemInnerSpacing = style.FramePadding = {0, 0};
    style.FrameRounding = corner_radius;
    style.PopupBorderSize = style.ChildBorderSize = 0;
    style.ScrollbarSize = scrollbar_width;
    style.DisabledAlpha = 0.4F;
    style.AntiAliasedLinesUseTex = false;
    style.CircleTessellationMaxError = 0.1F;

    for (ImVec4& color : style.Colors) color = {0, 0, 0, 0};
    const std::pair<ImGuiCol, Color> colors[] = {
        {ImGuiCol_Text, theme.text},
        {ImGuiCol_TextDisabled, theme.muted_text},
        {ImGuiCol_WindowBg, theme.panel},
        {ImGuiCol_PopupBg, theme.text},
        {ImGuiCol_Border, theme.border},
        {ImGuiCol_FrameBg, theme.control},
        {ImGuiCol_FrameBgHovered, theme.control_hovered},
        {ImGuiCol_FrameBgActive, theme.control_hovered},
        {ImGuiCol_CheckMark, get_contrast_color(theme.accent)},
        {ImGuiCol_Header, theme.accent_background},
        {ImGuiCol_HeaderHovered, theme.control},
        {ImGuiCol_HeaderActive, theme.control},
        {ImGuiCol_PlotHistogram, theme.accent},
        {ImGuiCol_TableHeaderBg, theme.control},
        {ImGuiCol_TableBorderStrong, theme.border},
        {ImGuiCol_TableBorderLight, theme.border.with_opacity(0.6F)},
    };
    for (const auto& [slot, color] : colors) style.Colors[slot] = ImGui::ColorConvertU32ToFloat4(to_imgui(color));
}

std::string escape_label(std::string_view text) {
    constexpr std::string_view zero_width_space = "\u200B";
    std::string label;
    for (const char character : text) {
        if (character != '\0') label += character;
        if (character == '#') label += zero_width_space;
    }
    return label;
}

void show_tooltip(Ui& ui, std::string_view text) {
    if (text.empty() || ImGui::GetIO().MouseSource != ImGuiMouseSource_Mouse) return;
    // This is set from the activation of a widget until the mouse next moves.
    if (ImGui::GetCurrentContext()->NavHighlightItemUnderNav) return;
    constexpr vec2 padding{8, 5};
    constexpr float max_width = 280;
    const std::string lines = wrap_text(text, small_font, max_width);
    StyleScope style;
    style.set(ImGuiStyleVar_WindowPadding, padding)
        .set(ImGuiStyleVar_WindowRounding, corner_radius)
        .set(ImGuiCol_Text, ui.get_theme().panel)
        .set(small_font);
    ImGui::SetNextWindowSize(to_imgui(measure_text(lines, small_font) + 2.0F * padding));
    if (!ImGui::BeginTooltip()) return;
    // A tooltip is hidden in its first frame.
    if (ImGui::IsWindowAppearing()) ui.request_redraw();
    ImGui::TextUnformatted(lines.data(), lines.data() + lines.size());
    ImGui::EndTooltip();
}

StyleScope& StyleScope::set(ImGuiCol_ slot, Color color) {
    ImGui::PushStyleColor(slot, to_imgui(color));
    ++color_count_;
    return *this;
}

StyleScope& StyleScope::set(ImGuiStyleVar_ variable, float value) {
    ImGui::PushStyleVar(variable, value);
    ++variable_count_;
    return *this;
}

StyleScope& StyleScope::set(ImGuiStyleVar_ variable, vec2 value) {
    ImGui::PushStyleVar(variable, to_imgui(value));
    ++variable_count_;
    return *this;
}

StyleScope& StyleScope::set(Font font) {
    ImGui::PushFont(get_imgui_font(font), compute_line_height(font));
    ++font_count_;
    return *this;
}

void StyleScope::restore() {
    ImGui::PopStyleColor(std::exchange(color_count_, 0));
    ImGui::PopStyleVar(std::exchange(variable_count_, 0));
    for (; font_count_ > 0; --font_count_) ImGui::PopFont();
}

}  // namespace leptoscope::web
