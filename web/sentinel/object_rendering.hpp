// The 3D geometry: the terrain, the objects or their hit volumes, hypothetical objects, and the watchers' arcs.
#pragma once

#include <array>
#include <utility>

#include "core/support/memo.hpp"
#include "web/sentinel/frame_access.hpp"
#include "web/sentinel/terrain_mesh.hpp"
#include "web/viewport/render_list.hpp"

namespace leptoscope::web::sentinel_view {

class ObjectRenderer {
public:
    ObjectRenderer();

    void add_scene(RenderList& render_list, const FrameContext& frame);
    /// `world` alone, as `viewer` sees it.
    void add_picture_world(RenderList& render_list, const World& world, const Object& viewer, const Theme& theme);
    /// A translucent object.
    void add_ghost(RenderList& render_list, const Object& object) const;

private:
    void add_terrain(RenderList& render_list, const World& world, bool is_hollow, const Theme& theme);
    void add_object(RenderList& render_list, const Object& object, Color tint) const;
    void add_hit_volume(RenderList& render_list, const World& world, const Object& object, const Theme& theme) const;
    void add_arcs(RenderList& render_list, const WorldResults& diagram, const Theme& theme) const;

    std::array<Model, sentinel::kind_count> object_models_;
    /// 2 by 2 tiles, and 1 high.
    Model block_;
    Model foliage_;
    Model beam_;
    Model tile_frame_;
    Memo<std::pair<sentinel::Terrain, TerrainStyle>, Model> terrain_;
    Memo<std::pair<sentinel::Terrain, TerrainStyle>, Model> picture_terrain_;
    Memo<sentinel::Terrain, Model> irregular_surface_;
};

}  // namespace leptoscope::web::sentinel_view
