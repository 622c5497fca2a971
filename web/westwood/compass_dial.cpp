#include "web/westwood/compass_dial.hpp"

#include <array>

#include "core/support/text.hpp"
#include "web/ui/buttons.hpp"

namespace leptoscope::web::westwood_view {
namespace {

using westwood::Compass;

constexpr float dial_radius = 100;

struct Ring {
    Compass compass;
    float inner_radius;
    float outer_radius;
};
constexpr std::array<Ring, 3> rings{
    {{Compass::of_8, 30, 60}, {Compass::of_32, 64, 84}, {Compass::of_256, 88, dial_radius}}};

struct DialPainter {
    vec2 center;
    const Theme& theme;

    vec2 compute_point(float raw_facing, float distance) const {
        return center + compute_direction(raw_facing) * distance;
    }

    void highlight_sector(const Ring& ring, int direction) const {
        constexpr int slice_count = 6;
        const float start = get_sector_start(direction, ring.compass).raw;
        const float slice_width = static_cast<float>(get_sector_width(ring.compass)) / slice_count;
        for (int index = 0; index < slice_count; ++index) {
            const float from = start + index * slice_width;
            fill_polygon(std::array{compute_point(from, ring.inner_radius), compute_point(from, ring.outer_radius),
                                    compute_point(from + slice_width, ring.outer_radius),
                                    compute_point(from + slice_width, ring.inner_radius)},
                         theme.accent.with_opacity(ring.compass == Compass::of_256 ? 1 : 0.3F), false);
        }
    }

    void draw_sectors(const Ring& ring, Facing facing) const {
        const float label_radius = (ring.inner_radius + ring.outer_radius) / 2;
        const bool is_finest = ring.compass == Compass::of_256;
        draw_circle(center, label_radius, theme.control, ring.outer_radius - ring.inner_radius);
        for (int direction = 0; direction < get_direction_count(ring.compass); ++direction) {
            const float boundary = get_sector_start(direction, ring.compass).raw;
            draw_line(compute_point(boundary, ring.inner_radius), compute_point(boundary, ring.outer_radius),
                      theme.muted_text.with_opacity(is_finest ? 0.25F : 0.55F));
            if (ring.compass != Compass::of_8) continue;
            draw_text(compute_point(convert_to_facing(direction, ring.compass).raw, label_radius),
                      format_text("{}", direction), {theme.muted_text, small_font, middle_center});
        }
        highlight_sector(ring, convert_to_direction(facing, ring.compass));
    }

    void draw_needle(Facing facing, Color color) const {
        draw_line(center, compute_point(facing.raw, dial_radius + 7), color, 1.5F);
        fill_circle(compute_point(facing.raw, dial_radius + 7), 5, color);
    }
};

}  // namespace

std::optional<Facing> show_compass_dial(Ui& ui, Facing facing, std::optional<Facing> goal) {
    constexpr float side = 2 * dial_radius + 26;
    // Only the dial itself takes the drag, so that a finger beside it can still scroll.
    ui.begin_row();
    ui.align_right((ui.get_width() + side) / 2);
    const DragArea area = show_drag_area(ui, "Compass dial", vec2{side});
    ui.begin_row();

    const Theme& theme = ui.get_theme();
    const DialPainter painter{area.box.center(), theme};
    for (const Ring& ring : rings) painter.draw_sectors(ring, facing);
    draw_text(painter.compute_point(0, 19), "N", {theme.text, small_bold_font, middle_center});
    if (goal) painter.draw_needle(*goal, theme.get_color(Hue::orange));
    painter.draw_needle(facing, theme.accent);
    fill_circle(painter.center, 3, theme.text);
    if (!area.is_held || !area.pointer) return std::nullopt;
    return compute_facing_along(*area.pointer - painter.center);
}

}  // namespace leptoscope::web::westwood_view
