// A map: its cells, objects, waypoints and houses. Names are valid UTF-8.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/westwood/facing.hpp"
#include "core/westwood/files/source.hpp"
#include "core/westwood/terrain.hpp"
#include "core/westwood/type_rules.hpp"

namespace leptoscope::westwood {

inline constexpr std::size_t max_map_objects = 20'000;

/// `Size=0,0,W,H`: a diamond of cells, which the isometric view shows as an upright rectangle.
struct MapSize {
    std::int32_t width = 0;
    std::int32_t height = 0;

    bool operator==(const MapSize&) const = default;
    constexpr bool contains(Cell cell) const {
        const std::int32_t row = cell.x + cell.y;
        const std::int32_t column = cell.x - cell.y;
        return row > width && row <= width + 2 * height && column > -width && column < width;
    }
    /// The square from cell (0, 0) that holds the diamond.
    constexpr Area get_area() const { return {{}, width + height, width + height}; }
};

struct RgbColor {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    bool operator==(const RgbColor&) const = default;
};

/// What a cell's tile shows: by its tile file if that was read, and otherwise by the stock theater's sets.
enum class Surface : std::uint8_t { clear, water, shore, paved_road, dirt_road, rock };

enum class MapOverlayKind : std::uint8_t { none, ore, gems, wall, low_bridge, high_bridge, other };

struct MapCell {
    static constexpr std::uint32_t clear_tile = 65535;
    static constexpr std::uint16_t no_overlay = 65535;

    std::uint32_t tile = clear_tile;
    std::uint8_t sub_tile = 0;
    std::uint8_t level = 0;
    std::uint16_t overlay = no_overlay;

    Surface surface = Surface::clear;
    MapOverlayKind overlay_kind = MapOverlayKind::none;
    std::optional<RgbColor> radar_color{};  ///< Only if the tile's file was read.
    bool operator==(const MapCell&) const = default;
};

struct MapObject {
    TechnoKind kind{};
    std::string owner;
    std::string type;
    Cell cell{};  ///< A structure's origin.
    std::uint8_t infantry_spot = 0;
    Facing facing{};
    bool is_veteran = false;  ///< Also true for an elite object.
    bool is_elite = false;
    bool is_on_deck = false;
    std::vector<std::string> upgrade_names{};  ///< As the map lists them.
    Source source{};

    std::size_t house_index = 0;                 ///< Into `Map::houses`.
    std::optional<std::size_t> type_index{};     ///< Into `Rules::types`. Empty if the rules do not list the type.
    std::vector<std::size_t> fitted_upgrades{};  ///< Into `Rules::types`: those that the game accepts, in order.
};

struct Waypoint {
    std::int32_t number = 0;
    Cell cell{};
    bool is_start = false;
};

/// A tree, or another entry of `[Terrain]`.
struct TerrainObject {
    std::string type;
    Cell cell{};
};

struct MapHouse {
    std::string name;
    std::optional<RgbColor> color{};
    std::vector<std::size_t> allies{};  ///< Into `Map::houses`. One-way.
    bool is_player = false;             ///< The human's, in a campaign map.
};

struct Map {
    std::string name;  ///< As its author gave it, or else the file's.
    Sourced<MapSize> size{};
    Sourced<std::string> theater{};
    Sourced<std::int32_t> ini_format{4};  ///< `NewINIFormat`.
    std::vector<MapCell> cells{};         ///< One for each cell of the size's area.
    std::vector<MapObject> objects{};
    std::vector<Waypoint> waypoints{};
    std::vector<TerrainObject> terrain_objects{};
    std::vector<MapHouse> houses{};  ///< Those of `[Houses]`, and then every other owner of an object.

    /// Levels, ramps, bridges, walls and land types.
    Terrain terrain{};
    std::size_t uncertain_cell_count = 0;
    /// Cells whose ramp and land type come from the stock theater's tables, because their tile file was not found.
    std::size_t stock_cell_count = 0;
    /// The rules list no overlays, so the stock numbers tell walls and ore.
    bool assumes_stock_overlays = false;

    /// `cell` must lie within the size's area.
    std::size_t get_cell_index(Cell cell) const { return size.value.get_area().get_index(cell); }
};

}  // namespace leptoscope::westwood
