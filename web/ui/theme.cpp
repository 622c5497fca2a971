#include "web/ui/theme.hpp"

#include <algorithm>
#include <array>

namespace leptoscope::web {
namespace {

// web/page/style.css repeats `panel`, `text` and `accent` for the little that HTML draws.
constexpr Theme light_theme{
    .is_dark = false,
    .background = make_rgb(0xE6EAEF),
    .panel = make_rgb(0xFCFCFD),
    .control = make_rgb(0xEEF0F4),
    .control_hovered = make_rgb(0xE0E4EB),
    .border = make_rgb(0xD8DCE3),
    .text = make_rgb(0x171C24),
    .muted_text = make_rgb(0x586273),
    .accent = make_rgb(0x0B62C4),
    .accent_background = make_rgb(0xDCEAFB),
    .good = make_rgb(0x04724D),
    .bad = make_rgb(0xB93E0A),
    .unsure = make_rgb(0x856000),
    .low_ground = make_rgb(0xD3D5D0),
    .high_ground = make_rgb(0xF8F5EC),
};

constexpr Theme dark_theme{
    .is_dark = true,
    .background = make_rgb(0x0D1117),
    .panel = make_rgb(0x171C24),
    .control = make_rgb(0x242B36),
    .control_hovered = make_rgb(0x313A48),
    .border = make_rgb(0x2E3643),
    .text = make_rgb(0xE8ECF2),
    .muted_text = make_rgb(0x9BA6B7),
    .accent = make_rgb(0x6CB2FF),
    .accent_background = make_rgb(0x1C3553),
    .good = make_rgb(0x4FD1A1),
    .bad = make_rgb(0xFF9466),
    .unsure = make_rgb(0xEBC55B),
    .low_ground = make_rgb(0x363F49),
    .high_ground = make_rgb(0x7C8588),
};

/// Okabe and Ito's palette for color-blind users, in the order of `Hue`.
constexpr std::array hues{make_rgb(0x0072B2), make_rgb(0x56B4E9), make_rgb(0x009E73), make_rgb(0xF0E442),
                          make_rgb(0xE69F00), make_rgb(0xD55E00), make_rgb(0xCC79A7), make_rgb(0x8A929C)};

/// Stops along viridis, whose lightness alone distinguishes its values.
constexpr std::array ramp{make_rgb(0xFDE725), make_rgb(0x7AD151), make_rgb(0x22A884),
                          make_rgb(0x2A788E), make_rgb(0x414487), make_rgb(0x440154)};

}  // namespace

Color mix_colors(Color from, Color to, float amount) {
    const auto interpolate = [&](int start, int end) {
        return static_cast<std::uint8_t>(start + (end - start) * amount);
    };
    return {interpolate(from.red, to.red), interpolate(from.green, to.green), interpolate(from.blue, to.blue),
            interpolate(from.alpha, to.alpha)};
}

Color get_contrast_color(Color background) {
    const int brightness = (299 * background.red + 587 * background.green + 114 * background.blue) / 1000;
    return brightness > 125 ? make_rgb(0x10141A) : make_rgb(0xFFFFFF);
}

Color Theme::get_color(ReadoutStatus status) const {
    return std::array{text, good, bad, unsure}[static_cast<std::size_t>(status)];
}

Color Theme::get_color(PaletteColor color) const {
    if (color.hue == Hue::blue && is_dark) return make_rgb(0x2B8FD9);
    if (color.hue != Hue::ramp) return hues[static_cast<std::size_t>(color.hue)];
    const float position = std::clamp(color.ramp_position, 0.0F, 1.0F) * (ramp.size() - 1);
    const std::size_t stop_index = std::min(static_cast<std::size_t>(position), ramp.size() - 2);
    return mix_colors(ramp[stop_index], ramp[stop_index + 1], position - stop_index);
}

const Theme& select_theme(bool is_dark) { return is_dark ? dark_theme : light_theme; }

}  // namespace leptoscope::web
