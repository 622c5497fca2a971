#pragma once

namespace leptoscope {

/// Colours by name. The front end chooses values that survive colour blindness and suit the theme.
enum class Hue { blue, sky, green, yellow, orange, red, purple, grey, ramp };

struct PaletteColor {
    Hue hue = Hue::blue;
    /// For `Hue::ramp`: 0 is its bright end and 1 its dark end.
    float ramp_position = 0;
    bool operator==(const PaletteColor&) const = default;
};

}  // namespace leptoscope
