#include "web/westwood/map_colors.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include "core/support/text.hpp"
#include "core/westwood/files/map.hpp"

namespace leptoscope::web::westwood_view {
namespace {

using westwood::LandType;
using westwood::MapOverlayKind;
using westwood::Surface;

struct TheaterColors {
    std::string_view name;
    Color low_ground;
    Color high_ground;
};

/// The first is also used for any theater that is not listed. All are pale, so that an overlay stays legible.
constexpr std::array theater_colors{
    TheaterColors{"temperate", make_rgb(0xB4C497), make_rgb(0xE2E6C2)},
    TheaterColors{"snow", make_rgb(0xD5DADD), make_rgb(0xFBFBFA)},
    TheaterColors{"urban", make_rgb(0xBBC4A9), make_rgb(0xE3E5D5)},
    TheaterColors{"newurban", make_rgb(0xBBC4A9), make_rgb(0xE3E5D5)},
    TheaterColors{"desert", make_rgb(0xDCC89C), make_rgb(0xF4E8C8)},
    TheaterColors{"lunar", make_rgb(0xB5B5BA), make_rgb(0xE6E6E8)},
};

constexpr Color water_color = make_rgb(0x4C7E96);
constexpr Color shore_color = make_rgb(0xD8CFA6);
constexpr Color paved_road_color = make_rgb(0x8F9194);
constexpr Color dirt_road_color = make_rgb(0xBFA47C);
constexpr Color rock_color = make_rgb(0xA2988A);
constexpr Color low_bridge_color = make_rgb(0xA98A60);
constexpr Color unknown_overlay_color = make_rgb(0xA8873C);

constexpr std::array fallback_house_colors{make_rgb(0xE0B420), make_rgb(0xD03030), make_rgb(0x3070E0),
                                           make_rgb(0x30A850), make_rgb(0xF08020), make_rgb(0x20B8C0),
                                           make_rgb(0x9048D0), make_rgb(0xF070B8)};

std::optional<Color> find_surface_color(Surface surface) {
    constexpr std::array<std::optional<Color>, 6> colors{std::nullopt,     water_color,     shore_color,
                                                         paved_road_color, dirt_road_color, rock_color};
    return colors[std::to_underlying(surface)];
}

std::optional<Color> find_land_color(LandType land) {
    if (land == LandType::water) return water_color;
    if (land == LandType::beach || land == LandType::shore) return shore_color;
    if (land == LandType::road) return paved_road_color;
    if (land == LandType::rock) return rock_color;
    return std::nullopt;
}

const westwood::MapCell* find_map_cell(const westwood::Map* map, Cell cell) {
    return map && map->size.value.get_area().contains(cell) ? &map->cells[map->get_cell_index(cell)] : nullptr;
}

}  // namespace

GroundPalette::GroundPalette(const Theme& theme, const westwood::Map* map, westwood::Game game)
    : theme_(theme),
      map_(map),
      low_ground_(theme.low_ground),
      high_ground_(theme.high_ground),
      has_tiberium_(game == westwood::Game::ts) {
    if (!map) return;
    const std::string name = convert_to_lowercase(map->theater.value);
    const auto found = std::ranges::find(theater_colors, name, &TheaterColors::name);
    const TheaterColors& colors = found != theater_colors.end() ? *found : theater_colors.front();
    low_ground_ = adapt_color(colors.low_ground);
    high_ground_ = adapt_color(colors.high_ground);
    is_snow_ = name == "snow";
}

Color GroundPalette::adapt_color(Color color) const {
    return theme_.is_dark ? mix_colors(color, theme_.background, 0.55F) : color;
}

Color GroundPalette::compute_color(Cell cell, westwood::Ground ground) const {
    if (!ground.is_known()) return mix_colors(theme_.background, theme_.low_ground, 0.35F);
    const float elevation = std::min(ground.level / 10.0F, 1.0F);
    Color color = mix_colors(low_ground_, high_ground_, elevation);

    // Where the user has painted another land type, the map's tile no longer applies.
    const westwood::MapCell* map_cell = find_map_cell(map_, cell);
    if (map_cell && map_->terrain.at(cell).land != ground.land) map_cell = nullptr;
    std::optional<Color> surface_color =
        map_cell ? find_surface_color(map_cell->surface) : find_land_color(ground.land);
    if (map_cell && map_cell->radar_color) {
        // Radar colors are dark, so they are lightened.
        const auto [red, green, blue] = *map_cell->radar_color;
        surface_color = mix_colors({red, green, blue}, make_rgb(0xFFFFFF), 0.25F);
    }
    if (map_cell && map_cell->overlay_kind == MapOverlayKind::low_bridge) surface_color = low_bridge_color;
    if (surface_color) color = mix_colors(adapt_color(*surface_color), high_ground_, 0.15F * elevation);

    if (const std::optional<Color> resource_color = find_resource_color(cell)) {
        color = mix_colors(color, *resource_color, 0.55F);
    }
    if (ground.has_unknown_overlay) color = mix_colors(color, unknown_overlay_color, 0.45F);
    // Row 0 and column 0 are shaded, so that each cell's two tiles read as one.
    return cell.x == 0 || cell.y == 0 ? mix_colors(color, theme_.text, 0.08F) : color;
}

std::optional<Color> GroundPalette::find_resource_color(Cell cell) const {
    const westwood::MapCell* map_cell = find_map_cell(map_, cell);
    const MapOverlayKind kind = map_cell ? map_cell->overlay_kind : MapOverlayKind::none;
    if (kind == MapOverlayKind::ore) return adapt_color(make_rgb(has_tiberium_ ? 0x4CC24A : 0xDDB12E));
    if (kind == MapOverlayKind::gems) return adapt_color(make_rgb(has_tiberium_ ? 0x5878E8 : 0xB860C8));
    return std::nullopt;
}

Color GroundPalette::get_foliage_color() const {
    const Color color = make_rgb(is_snow_ ? 0x5F8272 : 0x5C8A4A);
    return theme_.is_dark ? mix_colors(color, theme_.background, 0.25F) : color;
}

Color get_attacker_color(const Theme& theme) { return make_rgb(theme.is_dark ? 0x5AA2FF : 0x1F6FE5); }
Color get_target_color(const Theme& theme) { return make_rgb(theme.is_dark ? 0xFF7A50 : 0xD9481F); }

Color get_house_color(const westwood::Document& document, westwood::House house, const Theme& theme) {
    const Color gray = make_rgb(theme.is_dark ? 0xB4BFCE : 0x7D8AA0);
    const westwood::Owner* owner = document.find_owner(house);
    if (!owner) return gray;
    if (owner->color) return {(*owner->color)[0], (*owner->color)[1], (*owner->color)[2]};
    if (owner->name.starts_with("Neutral") || owner->name.starts_with("Special")) return gray;
    return fallback_house_colors[(std::to_underlying(house) - 1) % fallback_house_colors.size()];
}

}  // namespace leptoscope::web::westwood_view
