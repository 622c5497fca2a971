// Conversions, style and labels for the code that calls Dear ImGui.
#pragma once

#include <imgui.h>

#include <bit>
#include <string>
#include <string_view>

#include "web/ui/geometry.hpp"
#include "web/ui/painter.hpp"
#include "web/ui/theme.hpp"

namespace leptoscope::web {

inline ImVec2 to_imgui(vec2 point) { return {point.x, point.y}; }
inline vec2 from_imgui(ImVec2 point) { return {point.x, point.y}; }
inline ImU32 to_imgui(Color color) { return std::bit_cast<ImU32>(color); }

inline constexpr Color transparent{.alpha = 0};
/// Dear ImGui reserves this width in a scrolling table, where the browser draws its own scroll bar.
inline constexpr float scrollbar_width = 10;

void apply_imgui_style(const Theme& theme);

/// Makes `text` a label that is displayed in full, although Dear ImGui hides everything from "##" on.
std::string escape_label(std::string_view text);

/// Shows `text` beside the mouse. Does nothing for other pointers, or if `text` is empty.
void show_tooltip(class Ui& ui, std::string_view text);

/// Pushes style values, and pops them at the end of the scope.
class StyleScope {
public:
    StyleScope() = default;
    ~StyleScope() { restore(); }
    StyleScope(const StyleScope&) = delete;
    StyleScope& operator=(const StyleScope&) = delete;

    StyleScope& set(ImGuiCol_ slot, Color color);
    StyleScope& set(ImGuiStyleVar_ variable, float value);
    StyleScope& set(ImGuiStyleVar_ variable, vec2 value);
    StyleScope& set(Font font);
    void restore();

private:
    int color_count_ = 0;
    int variable_count_ = 0;
    int font_count_ = 0;
};

}  // namespace leptoscope::web
