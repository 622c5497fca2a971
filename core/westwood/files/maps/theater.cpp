#include "core/westwood/files/maps/theater.hpp"

#include <array>
#include <span>

#include "core/westwood/files/ini/name_index.hpp"
#include "core/westwood/files/values.hpp"

namespace leptoscope::westwood {
namespace {

struct TheaterDefinition {
    Game first_game;  ///< YR has all of RA2's, numbered alike.
    std::string_view name;
    std::string_view ramp_sets;       ///< Each set's letter and first tile.
    std::string_view covered_ranges;  ///< The tiles that are known: flat, unless in a ramp set.
};

constexpr std::array<TheaterDefinition, 8> stock_theaters{{
    {Game::ts, "TEMPERATE", "A40,C387,G403,B643,E667,D672,F676",
     "0-12,40-346,387-394,403-412,424,435-654,667-691,707-726,943-945,952-1031"},
    {Game::ts, "SNOW", "A40,C387,G403,B721,E745,D749,F753",
     "0-12,40-346,387-394,403-412,424,435-732,745-756,772-781,987-1061"},
    {Game::ra2, "TEMPERATE", "A29,C368,G384,B510,D535", "0-1,29-327,368-375,384-393,414-521,534-550,566-577,783-837"},
    {Game::ra2, "SNOW", "A29,C368,G384,B444,D468,G878",
     "0-1,29-327,368-375,384-393,414-455,468-471,487-492,694-837,878-887,898-925,954-963"},
    {Game::ra2, "URBAN", "A29,C368,G384,B510,D535",
     "0-1,29-327,368-375,384-393,414-521,534-550,566-573,775-809,824-837,852-886,899-904,911-1080"},
    {Game::yr, "NEWURBAN", "A29,C368,G384,B510,D535,G1106,A1126",
     "0,29-327,368-375,384-393,414-521,534-550,566-573,775-809,824-837,852-873,886-891,898-909,926-1008,1049-1076,"
     "1105-1115,1126-1145,1166-1174"},
    {Game::yr, "DESERT", "A29,C340,G356,B478,D503", "0,29-299,340-347,356-365,386-489,502-506,522-529,687-725"},
    {Game::yr, "LUNAR", "A29,B126", "0,29-65,76-137,150,166-197"},
}};

struct RampSet {
    std::uint8_t tile_count;
    std::uint8_t sub_tile_count;
    std::uint8_t tiles_per_ramp;
};

/// Sets A to G. In all but G, the tiles run through the ramps in order from 1.
constexpr std::array<RampSet, 7> ramp_sets{
    {{20, 1, 1}, {12, 1, 3}, {8, 2, 2}, {4, 3, 1}, {4, 4, 1}, {4, 1, 1}, {10, 0, 0}}};

/// Set G: a string for each tile, with a hexadecimal digit for each sub-tile's ramp and a dot where there is none.
constexpr std::array<std::string_view, 10> set_g_of_ts{".b4034014.84", "4c.41043047", "3333a247.00", ".00.b4263333",
                                                       ".52002032.a2", "26.2302..2",  "109",         ".00.504c1111",
                                                       "111184...0",   "290"};
constexpr std::array<std::string_view, 10> set_g_of_ra2{".b4034014.84", "4c.41043047", "3333a247.00", ".00.b4263333",
                                                        ".52002032.a2", "20.2302..2",  "109",         ".00.504c1111",
                                                        "111180...0",   "290"};

Ramp parse_ramp_digit(std::string_view digits, std::size_t sub_tile) {
    if (sub_tile >= digits.size() || digits[sub_tile] == '.') return Ramp::uncertain;
    return static_cast<Ramp>(digits[sub_tile] >= 'a' ? digits[sub_tile] - 'a' + 10 : digits[sub_tile] - '0');
}

struct SurfaceSet {
    Surface surface;
    std::uint32_t tile_count;
    /// The first tile in TS, in RA2 and YR, and in YR's desert. The lunar theater has none of these sets.
    std::array<std::uint32_t, 3> first_tiles;
};

constexpr std::array<SurfaceSet, 4> surface_sets{{
    {Surface::water, 14, {333, 314, 286}},
    {Surface::shore, 42, {108, 89, 89}},
    {Surface::paved_road, 21, {312, 293, 265}},
    {Surface::dirt_road, 66, {230, 211, 183}},
}};

const TheaterDefinition* find_theater(Game game, std::string_view name) {
    for (const TheaterDefinition& theater : stock_theaters) {
        const bool is_in_game = theater.first_game == game || (theater.first_game == Game::ra2 && game == Game::yr);
        if (is_in_game && equals_ignoring_case(theater.name, name)) return &theater;
    }
    return nullptr;
}

}  // namespace

Theater::Theater(Game game, std::string_view name) : game_(game) {
    const TheaterDefinition* stock = find_theater(game, name);
    if (stock == nullptr) return;
    for (std::string_view range : split_fields(stock->covered_ranges)) {
        const std::int32_t first = parse_integer(take_until(range, '-')).value;
        const std::int32_t last = range.empty() ? first : parse_integer(range).value;
        tiles_.resize(first);
        tiles_.resize(last + 1, {'-'});
    }
    for (const std::string_view set : split_fields(stock->ramp_sets)) {
        const std::int32_t first = parse_integer(set.substr(1)).value;
        for (std::uint8_t index = 0; index < ramp_sets[set[0] - 'A'].tile_count; ++index) {
            tiles_[first + index] = {set[0], index};
        }
    }
    if (stock->name == "LUNAR") return;
    for (const SurfaceSet& set : surface_sets) {
        const std::uint32_t first = set.first_tiles[game == Game::ts ? 0 : stock->name == "DESERT" ? 2 : 1];
        for (TileShape& tile : std::span(tiles_).subspan(first, set.tile_count)) tile.surface = set.surface;
    }
}

Ramp Theater::get_ramp(Tile tile) const {
    if (tile.number == MapCell::clear_tile) return Ramp::flat;
    const auto [letter, index, surface] = tile.number < tiles_.size() ? tiles_[tile.number] : TileShape{};
    if (letter == '-') return Ramp::flat;
    if (letter == '?') return Ramp::uncertain;
    if (letter == 'G') return parse_ramp_digit((game_ == Game::ts ? set_g_of_ts : set_g_of_ra2)[index], tile.sub_tile);
    const RampSet set = ramp_sets[letter - 'A'];
    return tile.sub_tile < set.sub_tile_count ? static_cast<Ramp>(1 + index / set.tiles_per_ramp) : Ramp::uncertain;
}

}  // namespace leptoscope::westwood
