// One frame's 3D draw calls.
#pragma once

#include <memory>
#include <vector>

#include "core/scene/results/overlay.hpp"
#include "web/viewport/mesh.hpp"
#include "web/viewport/projection.hpp"

namespace leptoscope::web {

inline Color get_overlay_color(const LegendEntry& entry, const Theme& theme) {
    return theme.get_color(entry.color).with_opacity(entry.is_faint ? (theme.is_dark ? 0.34F : 0.5F) : 0.84F);
}

struct Batch {
    Model model;
    bool is_translucent;
    std::vector<Pose> poses;
};

struct RenderList {
    Projection projection;
    std::shared_ptr<const Overlay> overlay;
    /// Already in world space. Upward faces get the tile grid and the overlay.
    std::vector<Model> ground;
    std::vector<Batch> batches;

    /// All instances of one model are drawn in one call.
    void add_instance(const Model& model, const Pose& pose) {
        const bool is_translucent = pose.tint.alpha < 255;
        for (Batch& batch : batches) {
            if (batch.model == model && batch.is_translucent == is_translucent) return batch.poses.push_back(pose);
        }
        batches.push_back({model, is_translucent, {pose}});
    }
};

}  // namespace leptoscope::web
