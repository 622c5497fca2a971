// Draws render lists with WebGL 2. It owns every GL object of the world, so a lost context needs only a new renderer.
#pragma once

#include <GLES3/gl3.h>

#include <memory>
#include <span>
#include <vector>

#include "web/ui/ui.hpp"
#include "web/viewport/render_list.hpp"

namespace leptoscope::web {

class WorldRenderer {
public:
    WorldRenderer();
    ~WorldRenderer();
    WorldRenderer(const WorldRenderer&) = delete;
    WorldRenderer& operator=(const WorldRenderer&) = delete;

    /// Clears `clip_rect`, and draws within it.
    void draw(const RenderList& render_list, Rect clip_rect, const Display& display);
    /// Deletes the GL objects of meshes and overlays that no longer exist.
    void release_unused();

private:
    struct MeshBuffers {
        std::weak_ptr<const Mesh> mesh;
        GLuint vertex_buffer = 0;
        GLuint vertex_array = 0;
    };
    struct OverlayTextures {
        std::weak_ptr<const Overlay> overlay;
        GLuint samples = 0;
        GLuint palette = 0;
        const Theme* palette_theme = nullptr;
    };
    /// Cached, since each lookup is a call into the browser.
    struct UniformLocations {
        GLint clip_matrix, viewer, grid_color, overlay_box, is_ground, palette;
    };

    const MeshBuffers& get_or_upload_mesh(const Model& model);
    void bind_overlay(const std::shared_ptr<const Overlay>& overlay, const Theme& theme);
    void draw_instances(const Model& model, std::span<const Pose> poses);

    GLuint program_;
    UniformLocations uniforms_;
    GLuint instance_buffer_ = 0;
    /// Bound when a render list has no overlay.
    std::shared_ptr<const Overlay> empty_overlay_;
    std::vector<MeshBuffers> meshes_;
    std::vector<OverlayTextures> overlays_;
};

}  // namespace leptoscope::web
