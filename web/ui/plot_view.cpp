#include "web/ui/plot_view.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "core/support/text.hpp"
#include "web/ui/buttons.hpp"

namespace leptoscope::web {
namespace {

float normalize_value(const PlotAxis& axis, float value) {
    return axis.high > axis.low ? (value - axis.low) / (axis.high - axis.low) : 0.5F;
}

/// From a plot's units to the screen.
struct PlotTransform {
    const Plot& plot;
    Rect box;

    vec2 map_point(float x, float y) const {
        return box.at({normalize_value(plot.x, x), 1 - normalize_value(plot.y, y)});
    }
};

/// Round values, at least `min_spacing` pixels apart on an axis of `length` pixels.
std::vector<double> compute_ticks(const PlotAxis& axis, float length, float min_spacing) {
    const double min_step = (static_cast<double>(axis.high) - axis.low) * min_spacing / std::max(length, min_spacing);
    if (!(min_step > 0) || !std::isfinite(min_step)) return {};
    double step = 0.01;
    for (int index = 0; step < min_step; ++index) step *= index % 3 == 1 ? 2.5 : 2;
    std::vector<double> ticks;
    const double first = std::ceil(axis.low / step);
    for (int index = 0; (first + index) * step <= axis.high + step / 1000; ++index) {
        ticks.push_back((first + index) * step);
    }
    return ticks;
}

/// The palette's yellow has too little contrast for a line on a light panel.
Color get_series_color(Hue hue, const Theme& theme) {
    return hue == Hue::yellow && !theme.is_dark ? make_rgb(0xC2AE00) : theme.get_color(hue);
}

void draw_axes(const PlotTransform& transform, const std::vector<double>& y_ticks, const Theme& theme) {
    const Rect box = transform.box;
    for (const double tick : y_ticks) {
        const float y = transform.map_point(0, static_cast<float>(tick)).y;
        fill_rect(Rect::from_size({box.min.x, y}, {box.width(), 1}), theme.border.with_opacity(0.7F), 0);
        draw_text({box.min.x - item_spacing, y}, format_decimal(tick, 2), {theme.muted_text, small_font, middle_right});
    }
    const float label_x = box.max.x - measure_text(transform.plot.x.label, small_font).x;
    draw_text({label_x, box.max.y + 3}, transform.plot.x.label, {theme.muted_text, small_font});
    for (const double tick : compute_ticks(transform.plot.x, box.width(), 56)) {
        const float x = transform.map_point(static_cast<float>(tick), 0).x;
        fill_rect(Rect::from_size({x, box.min.y}, {1, box.height()}), theme.border.with_opacity(0.4F), 0);
        if (x + 24 >= label_x) continue;
        draw_text({x, box.max.y + 3}, format_decimal(tick, 2), {theme.muted_text, small_font, top_center});
    }
}

void draw_series(const PlotTransform& transform, const Series& series, Color color) {
    std::vector<vec2> points;
    points.reserve(series.points.size());
    for (const PlotPoint& point : series.points) points.push_back(transform.map_point(point.x, point.y));

    if (series.style == SeriesStyle::area || series.style == SeriesStyle::band) {
        const auto get_baseline = [&](std::size_t index) {
            const PlotPoint& point = series.points[index];
            return transform.map_point(point.x,
                                       series.style == SeriesStyle::band ? point.other_y : transform.plot.y.low);
        };
        for (std::size_t index = 1; index < points.size(); ++index) {
            fill_polygon(std::array{points[index - 1], points[index], get_baseline(index), get_baseline(index - 1)},
                         color.with_opacity(0.35F), false);
        }
    }
    if (series.style == SeriesStyle::dots) {
        for (const vec2 point : points) fill_circle(point, points.size() > 12 ? 1.8F : 4, color);
    }
    if (series.style == SeriesStyle::dashed) draw_dashed_path(points, color, 1.5F);
    if (series.style == SeriesStyle::line) draw_path(points, color, 2);
    if (series.style == SeriesStyle::area) draw_path(points, color, 1.25F);
}

}  // namespace

void show_legend_entry(Ui& ui, const Series& series) {
    constexpr float swatch_width = 18;
    Rect box = ui.allocate_rect(measure_text(series.name, small_font) + vec2{swatch_width + item_spacing, 0});
    const vec2 center = box.cut_left(swatch_width).at({0.35F, 0.5F});
    const Color color = get_series_color(series.hue, ui.get_theme());
    if (series.style == SeriesStyle::dots) {
        fill_circle(center, 3, color);
    } else if (series.style == SeriesStyle::area || series.style == SeriesStyle::band) {
        fill_rect({center - vec2{6, 4}, center + vec2{6, 4}}, color.with_opacity(0.65F), 2);
    } else {
        const std::array ends{center - vec2{7, 0}, center + vec2{8, 0}};
        series.style == SeriesStyle::dashed ? draw_dashed_path(ends, color, 2) : draw_path(ends, color, 2);
    }
    draw_text(box.min, series.name, {ui.get_theme().muted_text, small_font});
}

std::optional<PlotPointer> show_plot(Ui& ui, const Plot& plot, float min_height) {
    const Theme& theme = ui.get_theme();
    const std::string title =
        plot.y.label.empty() ? plot.title : format_text("{} ({})", plot.title, convert_to_lowercase(plot.y.label));
    const float wrap_width = ui.get_width() - item_spacing;
    const Rect title_box = ui.allocate_rect(measure_text(title, small_bold_font, wrap_width) + vec2{item_spacing, 0});
    draw_text(title_box.min, title, {theme.text, small_bold_font, top_left, wrap_width});
    for (const Series& series : plot.series) {
        if (!series.name.empty()) show_legend_entry(ui, series);
    }

    const DragArea area = show_drag_area(ui, "Plot", {ui.get_width(), std::max(ui.get_remaining_height(), min_height)});
    PlotTransform transform{plot, area.box};
    Rect& box = transform.box;
    box.cut_top(6);
    box.cut_bottom(18);
    const std::vector<double> y_ticks = compute_ticks(plot.y, box.height(), 20);
    float margin = 16;
    for (const double tick : y_ticks) margin = std::max(margin, measure_text(format_decimal(tick, 2), small_font).x);
    box.cut_left(margin + item_spacing);
    draw_axes(transform, y_ticks, theme);

    const ClipScope clip(box.inset({-4, -4}));
    for (const Series& series : plot.series) draw_series(transform, series, get_series_color(series.hue, theme));
    const auto draw_marker = [&](float x, Color color, float width) {
        fill_rect(Rect::from_size({transform.map_point(x, 0).x - width / 2, box.min.y}, {width, box.height()}), color,
                  0);
    };
    if (plot.playhead) draw_marker(*plot.playhead, theme.accent, 2);
    if (!area.pointer) return std::nullopt;
    const float x =
        std::lerp(plot.x.low, plot.x.high, std::clamp((area.pointer->x - box.min.x) / box.width(), 0.0F, 1.0F));
    draw_marker(x, theme.muted_text, 1);
    return PlotPointer{x, area.is_held};
}

}  // namespace leptoscope::web
