#include "web/renderer/overlay_texture.hpp"

#include <algorithm>
#include <array>

namespace leptoscope::web {
namespace {

/// A Gaussian, whose radius spans the longest steps that are noticeable in an edge.
constexpr std::array kernel{2, 5, 9, 13, 15, 16, 15, 13, 9, 5, 2};
constexpr int kernel_radius = kernel.size() / 2;
constexpr int kernel_sum = 104;
constexpr int min_weight = 3;

struct SampleGrid {
    const std::uint8_t* samples;
    int width;
    int height;

    const std::uint8_t* get_row(int y) const { return samples + std::clamp(y, 0, height - 1) * width; }

    /// Twice the amount by which the blurred share of this sample's value exceeds one half.
    std::uint8_t compute_weight(int x, int y) const {
        const std::uint8_t value = get_row(y)[x];
        int sum = 0;
        for (int dy = -kernel_radius; dy <= kernel_radius; ++dy) {
            const std::uint8_t* row = get_row(y + dy);
            int row_sum = 0;
            for (int dx = -kernel_radius; dx <= kernel_radius; ++dx) {
                row_sum += row[std::clamp(x + dx, 0, width - 1)] == value ? kernel[dx + kernel_radius] : 0;
            }
            sum += row_sum * kernel[dy + kernel_radius];
        }
        return std::clamp(510 * sum / (kernel_sum * kernel_sum) - 255, min_weight, 255);
    }
};

}  // namespace

std::vector<OverlayTexel> encode_overlay(const Overlay& overlay) {
    constexpr std::uint8_t interior_weight = 255;
    std::vector<OverlayTexel> texels(overlay.samples.size());
    std::ranges::transform(overlay.samples, texels.begin(),
                           [](std::uint8_t sample) { return OverlayTexel{sample, interior_weight}; });
    if (overlay.samples_per_side == 1) return texels;

    const SampleGrid grid{overlay.samples.data(), overlay.width * overlay.samples_per_side,
                          overlay.height * overlay.samples_per_side};
    // The shader interpolates within blocks of 2 × 2 samples, so only those in a mixed block need a weight.
    for (int y = 0; y + 1 < grid.height; ++y) {
        const std::uint8_t* top = grid.get_row(y);
        const std::uint8_t* bottom = grid.get_row(y + 1);
        for (int x = 0; x + 1 < grid.width; ++x) {
            if (top[x] == top[x + 1] && top[x] == bottom[x] && top[x] == bottom[x + 1]) continue;
            for (int corner = 0; corner < 4; ++corner) {
                const int corner_x = x + corner % 2;
                const int corner_y = y + corner / 2;
                std::uint8_t& weight = texels[corner_y * grid.width + corner_x].weight;
                if (weight == interior_weight) weight = grid.compute_weight(corner_x, corner_y);
            }
        }
    }
    return texels;
}

}  // namespace leptoscope::web
