#include "web/ui/fonts.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include <cmath>

#include "web/platform/proxy_host.hpp"

namespace leptoscope::web {
namespace {

constexpr float ems_per_line = 1.3F;

constexpr std::uint8_t regular_file[] = {
#embed "fonts/regular.ttf"
};
constexpr std::uint8_t bold_file[] = {
#embed "fonts/bold.ttf"
};

bool load_browser_glyph(ImFontAtlas* atlas, ImFontConfig* source, ImFontBaked* baked, void* /*loader_data*/,
                        ImWchar codepoint, ImFontGlyph* glyph, float* advance_only) {
    if (codepoint < ' ') return false;
    const float density = baked->RasterizerDensity;
    const ProxyHost& host = *static_cast<const ProxyHost*>(atlas->UserData);
    const ProxyHost::Glyph bitmap = host.draw_glyph(codepoint, baked->Size / ems_per_line * density,
                                                    baked->Ascent * density, std::ceil(baked->Size * density));
    if (advance_only != nullptr) {
        *advance_only = bitmap.width / density;
        return true;
    }
    glyph->Codepoint = codepoint;
    glyph->AdvanceX = glyph->X1 = bitmap.width / density;
    if (bitmap.width == 0) return true;
    glyph->Y1 = bitmap.height / density;
    glyph->PackId = ImFontAtlasPackAddRect(atlas, bitmap.width, bitmap.height);
    if (glyph->PackId == ImFontAtlasRectId_Invalid) return false;
    glyph->Visible = true;
    glyph->Colored = bitmap.is_colored;
    ImFontAtlasBakedSetFontGlyphBitmap(atlas, baked, source, glyph, ImFontAtlasPackGetRect(atlas, glyph->PackId),
                                       bitmap.pixels.data(), ImTextureFormat_RGBA32, 4 * bitmap.width);
    return true;
}

const ImFontLoader* get_browser_font_loader() {
    static ImFontLoader loader;
    loader.Name = "browser";
    loader.FontSrcContainsGlyph = [](ImFontAtlas*, ImFontConfig*, ImWchar codepoint) { return codepoint >= ' '; };
    loader.FontBakedLoadGlyph = load_browser_glyph;
    return &loader;
}

void add_font(std::span<const std::uint8_t> file) {
    ImFontConfig primary;
    primary.FontData = const_cast<std::uint8_t*>(file.data());
    primary.FontDataSize = static_cast<int>(file.size());
    primary.FontDataOwnedByAtlas = false;
    ImGui::GetIO().Fonts->AddFont(&primary);

    ImFontConfig fallback;
    fallback.MergeMode = true;
    fallback.FontLoader = get_browser_font_loader();
    ImGui::GetIO().Fonts->AddFont(&fallback);
}

}  // namespace

void load_fonts(ProxyHost& host) {
    ImGui::GetIO().Fonts->UserData = &host;
    add_font(regular_file);
    add_font(bold_file);
}

ImFont* get_imgui_font(Font font) {
    ImFont* imgui_font = ImGui::GetIO().Fonts->Fonts[font.is_bold ? 1 : 0];
    // Dear ImGui sets the pixel ratio only on its current font.
    imgui_font->CurrentRasterizerDensity = ImGui::GetIO().DisplayFramebufferScale.x;
    return imgui_font;
}

float compute_line_height(Font font) { return std::round(font.size * ems_per_line); }

std::span<const std::uint8_t> get_regular_font_file() { return regular_file; }

}  // namespace leptoscope::web
