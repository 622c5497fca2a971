// Encodes an overlay for shaders/world.frag.
#pragma once

#include <cstdint>
#include <vector>

#include "core/scene/results/overlay.hpp"

namespace leptoscope::web {

struct OverlayTexel {
    /// The overlay's sample.
    std::uint8_t palette_index;
    /// Proportional to the distance from the edge of this sample's area, and at least 1. The shader draws the edge
    /// between two samples where their weights balance, so it is smooth and each sample keeps its own color.
    std::uint8_t weight;
};

std::vector<OverlayTexel> encode_overlay(const Overlay& overlay);

}  // namespace leptoscope::web
