#include "core/westwood/files/maps/map_terrain.hpp"

#include <numeric>

#include "core/westwood/files/maps/map_reader.hpp"
#include "core/westwood/files/maps/theater.hpp"

namespace leptoscope::westwood {
namespace {

struct OverlayRange {
    std::uint16_t first;
    std::uint16_t last;
    GameSet games;
    MapOverlayKind kind;
    LandType land_type;
};

/// What the stock rules say, for a map that is read without them.
constexpr std::array<OverlayRange, 17> stock_overlays{{
    {0, 0, all_games, MapOverlayKind::wall, LandType::clear},
    {2, 2, all_games, MapOverlayKind::wall, LandType::clear},
    {26, 26, all_games, MapOverlayKind::wall, LandType::clear},
    {27, 38, ts_only, MapOverlayKind::gems, LandType::rock},
    {27, 38, ra2_and_yr, MapOverlayKind::gems, LandType::tiberium},
    {39, 58, all_games, MapOverlayKind::other, LandType::railroad},
    {61, 73, all_games, MapOverlayKind::other, LandType::rock},
    {74, 99, all_games, MapOverlayKind::low_bridge, LandType::road},
    {102, 121, all_games, MapOverlayKind::ore, LandType::tiberium},
    {122, 125, all_games, MapOverlayKind::low_bridge, LandType::road},
    {127, 166, all_games, MapOverlayKind::ore, LandType::tiberium},
    {168, 177, all_games, MapOverlayKind::other, LandType::rock},
    {203, 204, ra2_and_yr, MapOverlayKind::wall, LandType::clear},
    {205, 230, ra2_and_yr, MapOverlayKind::low_bridge, LandType::road},
    {233, 236, ra2_and_yr, MapOverlayKind::low_bridge, LandType::road},
    {240, 241, ra2_and_yr, MapOverlayKind::wall, LandType::clear},
    {243, 243, yr_only, MapOverlayKind::wall, LandType::clear},
}};

/// Indexed by a sub-tile's terrain byte.
constexpr std::array<LandType, 16> terrain_land_types = [] {
    using enum LandType;
    return std::array{clear, ice,   ice,   ice,  ice,  tunnel, railroad, rock,
                      rock,  water, beach, road, road, clear,  rough,    rock};
}();

/// Indexed by `Surface`.
constexpr std::array<LandType, 6> surface_land_types{LandType::clear, LandType::water, LandType::shore,
                                                     LandType::road,  LandType::road,  LandType::rock};

struct OverlayInfo {
    MapOverlayKind kind = MapOverlayKind::other;
    std::optional<LandType> land_type{};
    bool may_be_wall = false;
};

/// For a high bridge's overlay, whether it runs along X. The numbers are fixed in the executables.
std::optional<bool> find_bridge_direction(Game game, std::uint16_t overlay) {
    const int second_style = game == Game::ts ? 59 : 237;
    if (overlay == 24 || overlay == second_style) return true;
    if (overlay == 25 || overlay == second_style + 1) return false;
    return std::nullopt;
}

/// These numbers too are fixed in the executables, whatever overlay has them.
bool is_breakable(Game game, std::uint16_t overlay) {
    return game != Game::ts && (overlay == 2 || overlay == 26 || (game == Game::yr && overlay == 243));
}

OverlayInfo describe_overlay(const OverlayType& type) {
    OverlayInfo info{.land_type = type.land_type, .may_be_wall = !type.is_wall.has_value()};
    if (type.is_wall.value_or(false)) {
        info.kind = MapOverlayKind::wall;
    } else if (type.is_tiberium) {
        const bool is_gem = starts_with_ignoring_case(type.name, "GEM") || starts_with_ignoring_case(type.name, "BTIB");
        info.kind = is_gem ? MapOverlayKind::gems : MapOverlayKind::ore;
    } else if (starts_with_ignoring_case(type.name, "LOBRD") && type.land_type == LandType::road) {
        info.kind = MapOverlayKind::low_bridge;
    }
    return info;
}

/// Indexed by overlay number.
std::vector<OverlayInfo> describe_overlays(Game game, std::span<const OverlayType> types) {
    std::vector<OverlayInfo> infos;
    for (const OverlayType& type : types) infos.push_back(describe_overlay(type));
    if (!types.empty()) return infos;
    infos.resize(UINT8_MAX);
    for (const OverlayRange& range : stock_overlays) {
        if (range.games.contains(game))
            std::fill(&infos[range.first], &infos[range.last + 1], OverlayInfo{range.kind, range.land_type});
    }
    return infos;
}

Surface get_surface(LandType land_type) {
    if (land_type == LandType::water) return Surface::water;
    if (land_type == LandType::beach) return Surface::shore;
    if (land_type == LandType::road) return Surface::paved_road;
    return land_type == LandType::rock ? Surface::rock : Surface::clear;
}

RgbColor blend_radar_colors(const SubTile& sub_tile) {
    const auto [left, right] = sub_tile.radar_colors;
    return {std::midpoint(left.red, right.red), std::midpoint(left.green, right.green),
            std::midpoint(left.blue, right.blue)};
}

class TerrainBuilder {
public:
    TerrainBuilder(Map& map, Game game, const Rules& rules, const TheaterTiles& tiles, DiagnosticList& diagnostics)
        : map_(map), game_(game), rules_(rules), tiles_(tiles), diagnostics_(diagnostics) {}

    void build() {
        map_.assumes_stock_overlays = rules_.overlays.empty();
        std::vector<Ground> grounds(map_.cells.size(), off_map_ground);
        std::vector<Cell> anchors;
        for_each_cell(map_, [&](Cell cell, std::size_t index) {
            MapCell& contents = map_.cells[index];
            Ground ground = resolve_tile(contents);
            const bool has_overlay_land =
                contents.overlay != MapCell::no_overlay && apply_overlay(cell, contents, ground);
            if (rules_.is_cliff_back_impassable && can_be_cliff_back(ground.land, has_overlay_land) &&
                is_behind_cliff(cell, index)) {
                ground.land = LandType::rock;
            }
            if (contents.overlay_kind == MapOverlayKind::high_bridge) anchors.push_back(cell);
            map_.uncertain_cell_count += ground.ramp == Ramp::uncertain ? 1 : 0;
            grounds[index] = ground;
        });
        map_.terrain = Terrain(map_.size.value.get_area(), grounds);
        for (const Cell anchor : anchors) {
            add_bridge(map_.terrain, anchor,
                       *find_bridge_direction(game_, map_.cells[map_.get_cell_index(anchor)].overlay));
        }
        if (!theater_.is_stock() && !tiles_.has_ini) {
            diagnostics_.add(
                DiagnosticCode::unknown_theater, map_.theater.source ? map_.theater.source : map_.size.source,
                "{} has no stock theater \"{}\", so the slopes are uncertain.", get_title(game_), map_.theater.value);
        }
    }

private:
    Ground resolve_tile(MapCell& cell) {
        Ground ground{.level = cell.level};
        const bool is_clear = cell.tile == MapCell::clear_tile;
        const TileFile* file = tiles_.find_tile(is_clear ? 0 : cell.tile);
        const std::size_t sub_tile_index = is_clear ? 0 : cell.sub_tile;
        if (file != nullptr) {
            if (sub_tile_index >= file->sub_tiles.size() || !file->sub_tiles[sub_tile_index]) return ground;
            const SubTile& sub_tile = *file->sub_tiles[sub_tile_index];
            cell.radar_color = blend_radar_colors(sub_tile);
            if (is_clear) return ground;
            ground.land =
                sub_tile.terrain < terrain_land_types.size() ? terrain_land_types[sub_tile.terrain] : LandType::clear;
            cell.surface = get_surface(ground.land);
            ground.ramp = static_cast<Ramp>(sub_tile.ramp);
            if (sub_tile.ramp < ramp_count) return ground;
        } else {
            if (is_clear) return ground;
            cell.surface = theater_.get_surface(cell.tile);
            ground.land = surface_land_types[std::to_underlying(cell.surface)];
        }
        ++map_.stock_cell_count;
        ground.ramp = theater_.get_ramp({cell.tile, cell.sub_tile});
        return ground;
    }

    /// Returns whether the overlay decides the land type.
    bool apply_overlay(Cell position, MapCell& cell, Ground& ground) {
        const bool is_listed = cell.overlay < overlays_.size();
        const OverlayInfo info = is_listed ? overlays_[cell.overlay] : OverlayInfo{};
        const bool is_bridge = find_bridge_direction(game_, cell.overlay).has_value();
        cell.overlay_kind = is_bridge ? MapOverlayKind::high_bridge : info.kind;
        if (is_bridge) return false;
        if (!is_listed && !map_.assumes_stock_overlays && rules_.missing_path.empty() &&
            reported_overlays_.insert(cell.overlay).second) {
            diagnostics_.add(DiagnosticCode::invalid_map_entry, {map_.size.source.file},
                             "Overlay {}, first at ({}, {}), is past the end of [OverlayTypes]. It is not a wall here.",
                             cell.overlay, position.x, position.y);
        }
        const bool is_wall = info.kind == MapOverlayKind::wall;
        if (is_breakable(game_, cell.overlay)) {
            ground.wall = is_wall ? Wall::breakable : Wall::breakable_non_wall;
        } else if (is_wall) {
            ground.wall = Wall::unbreakable;
        }
        ground.has_unknown_overlay = is_listed ? info.may_be_wall : !rules_.missing_path.empty();
        ground.land = info.land_type.value_or(ground.land);
        return info.land_type.has_value();
    }

    static bool can_be_cliff_back(LandType land, bool has_overlay_land) {
        using enum LandType;
        return has_overlay_land || land == clear || land == water || land == beach || land == shore || land == ice;
    }

    /// Cells off the diamond have level 0, so only the square's bounds need a check.
    bool is_behind_cliff(Cell cell, std::size_t index) const {
        constexpr int cliff_levels = 4;
        constexpr std::array<std::array<int, 2>, 6> offsets{{{0, -1}, {-1, 0}, {1, 1}, {2, 2}, {-1, 1}, {1, -1}}};
        const int min_level = map_.cells[index].level + cliff_levels;
        const int side = map_.size.value.get_area().width;
        return std::ranges::any_of(offsets, [&](std::array<int, 2> offset) {
            const int x = cell.x + offset[0];
            const int y = cell.y + offset[1];
            return x < side && y < side && map_.cells[y * side + x].level >= min_level;
        });
    }

    Map& map_;
    Game game_;
    const Rules& rules_;
    const TheaterTiles& tiles_;
    DiagnosticList& diagnostics_;
    Theater theater_{game_, map_.theater.value};
    std::vector<OverlayInfo> overlays_ = describe_overlays(game_, rules_.overlays);
    std::set<std::uint16_t> reported_overlays_;
};

}  // namespace

void build_terrain(Map& map, Game game, const Rules& rules, const TheaterTiles& tiles, DiagnosticList& diagnostics) {
    TerrainBuilder(map, game, rules, tiles, diagnostics).build();
}

int count_consistent_ramps(const Map& map, Game game) {
    const Theater theater(game, map.theater.value);
    int count = 0;
    for_each_cell(map, [&](Cell cell, std::size_t index) {
        const MapCell& contents = map.cells[index];
        const auto ramp = std::to_underlying(theater.get_ramp({contents.tile, contents.sub_tile}));
        if (ramp < 1 || ramp > 4) return;
        const Cell uphill = make_cell(cell.x + ramp_shapes[ramp].slope_x, cell.y + ramp_shapes[ramp].slope_y);
        if (map.size.value.contains(uphill) && map.cells[map.get_cell_index(uphill)].level == contents.level + 1)
            ++count;
    });
    return count;
}

}  // namespace leptoscope::westwood
