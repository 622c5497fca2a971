// Colors and metrics of the light and dark themes.
#pragma once

#include <cstdint>

#include "core/scene/results/palette_color.hpp"
#include "core/scene/results/readout.hpp"

namespace leptoscope::web {

struct Color {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    constexpr Color with_opacity(float opacity) const {
        return {red, green, blue, static_cast<std::uint8_t>(alpha * opacity)};
    }
    bool operator==(const Color&) const = default;
};

constexpr Color make_rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8), static_cast<std::uint8_t>(hex)};
}

Color mix_colors(Color from, Color to, float amount);
/// Black or white, whichever has more contrast with `background`.
Color get_contrast_color(Color background);

struct Theme {
    bool is_dark;
    /// Of the viewport.
    Color background;
    Color panel;
    /// The background of a control, idle and hovered.
    Color control;
    Color control_hovered;
    Color border;
    Color text;
    Color muted_text;
    Color accent;
    Color accent_background;
    Color good;
    Color bad;
    Color unsure;
    /// Neutral ground, low and high, on which overlays stand out.
    Color low_ground;
    Color high_ground;

    Color get_color(ReadoutStatus status) const;
    Color get_color(PaletteColor color) const;
    Color get_color(Hue hue) const { return get_color(PaletteColor{hue}); }
};

const Theme& select_theme(bool is_dark);

inline constexpr float corner_radius = 6;
inline constexpr float item_spacing = 6;

}  // namespace leptoscope::web
