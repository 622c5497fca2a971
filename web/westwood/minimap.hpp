// An overview of a map in the viewport's top right corner. A press or a drag on it moves the camera.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "web/ui/bitmap.hpp"
#include "web/viewport/viewport.hpp"
#include "web/westwood/scene_access.hpp"

namespace leptoscope::web::westwood_view {

class Minimap {
public:
    /// Returns true if the pointer is on the minimap or is dragging from it, so that no tool should act.
    bool handle_input(FrameContext& frame, Viewport& viewport);
    /// Returns false if it is not shown.
    bool draw(const FrameContext& frame, const Viewport& viewport);

private:
    struct GroundKey {
        Terrain terrain{};
        std::shared_ptr<const westwood::TypeCatalog> catalog{};
        const Theme* theme = nullptr;
        bool operator==(const GroundKey&) const = default;
    };

    void update_bitmap(const Scene& scene, const Theme& theme);

    GroundKey ground_key_;
    /// One pixel for each cell of the terrain's area.
    std::vector<Color> ground_pixels_;
    westwood::ObjectList objects_;
    SharedBitmap bitmap_;
    bool is_dragging_ = false;
};

}  // namespace leptoscope::web::westwood_view
