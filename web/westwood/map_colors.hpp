// The colors of ground and of houses, which the viewport and the minimap share.
#pragma once

#include "web/ui/theme.hpp"
#include "web/westwood/coordinate_conversion.hpp"

namespace leptoscope::web::westwood_view {

class GroundPalette {
public:
    /// `map` is null unless the terrain came from an imported map. It and `theme` must outlive the palette.
    GroundPalette(const Theme& theme, const westwood::Map* map, westwood::Game game);

    const Theme& get_theme() const { return theme_; }
    const westwood::Map* get_map() const { return map_; }
    /// Uses the tile's radar color if its file was read, and otherwise its surface or its land type.
    Color compute_color(Cell cell, westwood::Ground ground) const;
    /// The color of the ore or gems in `cell`, if it has any.
    std::optional<Color> find_resource_color(Cell cell) const;
    Color get_foliage_color() const;
    /// Adapts a color of the light theme to the current one.
    Color adapt_color(Color color) const;

private:
    const Theme& theme_;
    const westwood::Map* map_;
    Color low_ground_;
    Color high_ground_;
    bool has_tiberium_;
    bool is_snow_ = false;
};

Color get_attacker_color(const Theme& theme);
Color get_target_color(const Theme& theme);
/// A house without a color of its own gets one from a fixed palette, and `House::unknown` is gray.
Color get_house_color(const westwood::Document& document, westwood::House house, const Theme& theme);

}  // namespace leptoscope::web::westwood_view
