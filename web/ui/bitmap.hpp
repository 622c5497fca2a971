// RGBA images, as textures that Dear ImGui's renderer backend manages.
#pragma once

#include <array>
#include <memory>
#include <vector>

#include "web/ui/geometry.hpp"
#include "web/ui/theme.hpp"

namespace leptoscope::web {

struct Bitmap {
    int width = 0;
    int height = 0;
    /// Row by row, from the top.
    std::vector<Color> pixels{};
};

/// Uploaded on first use, and released with its last owner. To change the pixels, create another.
using SharedBitmap = std::shared_ptr<const Bitmap>;

/// `corners` are the positions of the bitmap's top left, top right, bottom right and bottom left corners.
void draw_bitmap(const SharedBitmap& bitmap, const std::array<vec2, 4>& corners);

/// Call between frames.
void release_unused_bitmaps();

}  // namespace leptoscope::web
