#include "web/ui/bitmap.hpp"

#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cstring>

#include "web/ui/imgui_support.hpp"

namespace leptoscope::web {
namespace {

struct CachedTexture {
    std::weak_ptr<const Bitmap> bitmap;
    std::unique_ptr<ImTextureData> texture;
};

/// Global, like the Dear ImGui context that the textures are registered with.
std::vector<CachedTexture>& get_texture_cache() {
    static std::vector<CachedTexture> cache;
    return cache;
}

ImTextureData& get_or_create_texture(const SharedBitmap& bitmap) {
    for (const CachedTexture& entry : get_texture_cache()) {
        if (entry.bitmap.lock() == bitmap) return *entry.texture;
    }
    ImTextureData& texture = *get_texture_cache().emplace_back(bitmap, std::make_unique<ImTextureData>()).texture;
    texture.Create(ImTextureFormat_RGBA32, bitmap->width, bitmap->height);
    std::memcpy(texture.GetPixels(), bitmap->pixels.data(), texture.GetSizeInBytes());
    ImGui::RegisterUserTexture(&texture);
    return texture;
}

}  // namespace

void draw_bitmap(const SharedBitmap& bitmap, const std::array<vec2, 4>& corners) {
    if (!bitmap || bitmap->pixels.empty() || std::ssize(bitmap->pixels) != bitmap->width * bitmap->height) return;
    ImTextureData& texture = get_or_create_texture(bitmap);
    // A texture is in this state when it is new, and after the WebGL context has been lost.
    if (texture.Status == ImTextureStatus_Destroyed) texture.SetStatus(ImTextureStatus_WantCreate);
    ImGui::GetWindowDrawList()->AddImageQuad(texture.GetTexRef(), to_imgui(corners[0]), to_imgui(corners[1]),
                                             to_imgui(corners[2]), to_imgui(corners[3]));
}

void release_unused_bitmaps() {
    std::erase_if(get_texture_cache(), [](const CachedTexture& entry) {
        if (!entry.bitmap.expired()) return false;
        entry.texture->SetStatus(ImTextureStatus_WantDestroy);
        entry.texture->UnusedFrames = 1;
        ImGui_ImplOpenGL3_UpdateTexture(entry.texture.get());
        ImGui::UnregisterUserTexture(entry.texture.get());
        return true;
    });
}

}  // namespace leptoscope::web
