#include "core/scene/results/overlay.hpp"

namespace leptoscope {

const LegendEntry* Overlay::find_legend_entry(int x, int y) const {
    if (x < first_x || y < first_y || x >= first_x + width || y >= first_y + height) return nullptr;
    const std::uint8_t sample =
        (samples_per_side == 1 ? samples : centre_samples)[(y - first_y) * width + (x - first_x)];
    return sample == 0 ? nullptr : &legend[sample - 1];
}

Table build_overlay_table(const Overlay& overlay) {
    Table table{.title = overlay.title, .header = overlay.columns};
    for (int y = overlay.first_y; y < overlay.first_y + overlay.height; ++y) {
        for (int x = overlay.first_x; x < overlay.first_x + overlay.width; ++x) {
            const LegendEntry* entry = overlay.find_legend_entry(x, y);
            if (entry == nullptr) continue;
            auto& row = table.rows.emplace_back(std::vector{std::to_string(x), std::to_string(y)});
            row.insert(row.end(), entry->values.begin(), entry->values.end());
        }
    }
    return table;
}

}  // namespace leptoscope
