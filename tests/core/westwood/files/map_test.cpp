#include "core/westwood/files/maps/theater.hpp"
#include "core/westwood/files/type_values.hpp"
#include "tests/core/westwood/files/map_writer.hpp"
#include "tests/core/westwood/files/mod_helpers.hpp"

namespace leptoscope::westwood {
namespace {

using namespace testing;

Terrain read_terrain(const MapWriter& writer, Game game = Game::yr) {
    return require_mod({{"m.map", writer.format_file()}}, {.game = game}).map->terrain;
}

std::string get_map_error(std::string bytes) { return get_error_reason(try_read_mod({{"m.map", std::move(bytes)}})); }

TEST_CASE("a map is a diamond, with missing cells at level 0") {
    MapWriter writer{.width = 3, .height = 2};
    writer.add_cell(3, 1, 7);
    writer.add_cell(1, 1, 9);
    writer.add_cell(-3, 600, 9);
    writer.add_cell(0, 0, 0);
    writer.add_cell(2, 2, 9);
    const Terrain terrain = read_terrain(writer);
    std::string rows;
    for (int index = 0; index < terrain.get_area().get_cell_count(); ++index) {
        const Ground ground = terrain.at(terrain.get_area().get_cell(index));
        rows += ground.is_known() ? static_cast<char>('0' + ground.level) : '.';
    }
    CHECK(rows ==
          "....."
          "...7."
          "..000"
          ".0000"
          "..00.");
}

TEST_CASE("a bridge's anchor marks four cells across it") {
    struct Case {
        Game game;
        int overlay;
        std::string_view along_x;
        std::string_view along_y;
    };
    constexpr Case cases[] = {
        {Game::ts, 24, "...A...", ".ssAs.."},   {Game::ts, 59, "...A...", ".ssAs.."},
        {Game::ts, 25, ".ssAs..", "...A..."},   {Game::ts, 60, ".ssAs..", "...A..."},
        {Game::ra2, 237, "...A...", ".ssAs.."}, {Game::yr, 238, ".ssAs..", "...A..."},
        {Game::ts, 237, "...o...", "...o..."},  {Game::yr, 59, "...o...", "...o..."},
    };
    for (const Case& row : cases) {
        MapWriter writer;
        writer.set_overlay(20, 20, row.overlay);
        const Map map = *require_mod({{"m.map", writer.format_file()}}, {.game = row.game}).map;
        const auto format_line = [&](int dx, int dy) {
            std::string symbols;
            for (int step = -3; step <= 3; ++step) {
                const Cell cell = make_cell(20 + step * dx, 20 + step * dy);
                const bool is_other = map.cells[map.get_cell_index(cell)].overlay_kind == MapOverlayKind::other;
                symbols += is_other ? 'o' : ".sA"[std::to_underlying(map.terrain.at(cell).bridge)];
            }
            return symbols;
        };
        CHECK(format_line(1, 0) == row.along_x);
        CHECK(format_line(0, 1) == row.along_y);
    }
}

TEST_CASE("an anchor stays one under another's strip, and strips stop at the map's edge") {
    MapWriter writer;
    for (const int y : {11, 12}) writer.set_overlay(10, y, 24);
    writer.set_overlay(5, 15, 24);
    const Terrain terrain = read_terrain(writer);
    CHECK(terrain.at({10, 10}) == off_map_ground);
    CHECK(terrain.at({10, 11}).bridge == Bridge::anchor);
    CHECK(terrain.at({10, 12}).bridge == Bridge::anchor);
    CHECK(terrain.at({5, 16}) == Ground{});
}

TEST_CASE("ramps come from the stock theaters' tile numbers") {
    struct Case {
        std::string_view theater;
        Game game;
        Tile tile;
        std::uint8_t ramp;
    };
    constexpr auto uncertain = std::to_underlying(Ramp::uncertain);
    constexpr Case cases[] = {
        {"temperate", Game::ts, {59, 0}, 20},
        {"TEMPERATE", Game::ts, {59, 1}, uncertain},
        {"TEMPERATE", Game::ts, {60, 99}, 0},
        {"TEMPERATE", Game::ts, {13, 0}, uncertain},
        {"TEMPERATE", Game::ts, {424, 0}, 0},
        {"TEMPERATE", Game::ts, {1032, 0}, uncertain},
        {"SNOW", Game::ts, {732, 0}, 4},
        {"SNOW", Game::ts, {746, 3}, 2},
        {"SNOW", Game::ts, {755, 0}, 3},
        {"SNOW", Game::ts, {408, 1}, 6},
        {"SNOW", Game::ra2, {883, 1}, 0},
        {"SNOW", Game::ra2, {878, 0}, uncertain},
        {"URBAN", Game::ra2, {384, 1}, 11},
        {"URBAN", Game::ra2, {390, 3}, uncertain},
        {"URBAN", Game::yr, {373, 1}, 3},
        {"NEWURBAN", Game::yr, {1145, 0}, 20},
        {"DESERT", Game::yr, {505, 2}, 3},
        {"LUNAR", Game::yr, {129, 0}, 2},
        {"LUNAR", Game::ra2, {129, 0}, uncertain},
        {"JUNGLE", Game::yr, {65535, 0}, 0},
        {"URBAN", Game::yr, {65536 + 29, 0}, uncertain},
    };
    for (const Case& row : cases) {
        CAPTURE(row.tile.number);
        CHECK(Theater(row.game, row.theater).get_ramp(row.tile) == Ramp{row.ramp});
    }
}

TEST_CASE("each kind of object has its own field layout") {
    const Mod mod = require_mod({{"m.map", MapWriter{}.format_file() + R"([Units]
0=Old Guard,TANK,256,20,21,64,Guard,None,200,-1,1,-1,0,0
1=A,TANK,256,1,1,0
2=A,TANK,256,65556,20,0
3=A,TANK,256
[Infantry]
0=A,MAN,256,22,23,3,Guard,255,None,100,-1,1,0,0
[Aircraft]
0=A,KITE,256,24,25,128,Guard,None,0,-1,1,1
[Structures]
0=A,KEEP,256,26,27,32,None,1,200,1,1,1)"}});
    std::string objects;
    for (const MapObject& object : mod.map->objects) {
        objects += format_text("{} {} {},{} spot {} facing {}{}{}|", object.owner, object.type, object.cell.x,
                               object.cell.y, object.infantry_spot, object.facing.raw, object.is_elite ? " elite" : "",
                               object.is_on_deck ? " deck" : "");
    }
    CHECK(objects ==
          "Old Guard TANK 20,21 spot 0 facing 16384 elite deck|A MAN 22,23 spot 3 facing 65280 deck|"
          "A KITE 24,25 spot 0 facing 32768|A KEEP 26,27 spot 0 facing 8192|");
    CHECK(mod.diagnostics.count(DiagnosticCode::invalid_map_entry) == 3);
}

TEST_CASE("a map may have 20,000 objects and 512 × 512 cells" * doctest::test_suite("limits")) {
    std::string bytes = MapWriter{}.format_file() + "[Units]\n";
    for (int number = 0; number < 20000; ++number) bytes += format_text("{}=A,TANK,256,20,20,0\n", number);
    CHECK(get_map_error(bytes) == "");
    CHECK(get_map_error(bytes + "[Aircraft]\n0=A,KITE,256,20,20,0") ==
          "m.map has more than the limit of 20,000 objects.");

    MapWriter largest{.width = 256, .height = 256};
    largest.add_cell(511, 256, 3);
    largest.set_overlay(511, 256, 25);
    CHECK(read_terrain(largest).at({511, 256}) == Ground{.level = 3, .bridge = Bridge::anchor});
    CHECK(get_map_error(MapWriter{.width = 256, .height = 257}.format_file()) == ContainsText("limit of 512 × 512"));
    CHECK(get_map_error(MapWriter{.width = INT32_MAX, .height = INT32_MAX}.format_file()) ==
          ContainsText("limit of 512"));
}

TEST_CASE("a damaged map is refused with its name and the cause") {
    MapWriter writer;
    writer.add_cell(20, 20, 1);
    const std::string header = writer.format_header();
    const auto add_tiles = [&](const Bytes& bytes) { return header + format_pack_section("IsoMapPack5", bytes); };
    const Bytes blocks = pack_blocks(writer.records, pack_lzo);
    const std::pair<std::string, const char*> rows[] = {
        {"[Basic]\nName=Half", "m.map has no Size in [Map]"},
        {"[Map]\nSize=0,0,50", "m.map line 2: Size=0,0,50 should be"},
        {"[Map]\nSize=0,0,-5,50", "should be"},
        {header, "m.map has no [IsoMapPack5]"},
        {header + "[IsoMapPack5]\n1=AAAA\n2=AA?A", "m.map line 7: [IsoMapPack5] is damaged"},
        {add_tiles({blocks.begin(), blocks.end() - 1}), "m.map line 5: [IsoMapPack5] is cut off in block 1."},
        {add_tiles({1, 0}), "is cut off in block 1."},
        {add_tiles({3, 0, 9, 0, 64, 0, 0}), "block 1 does not unpack"},
        {add_tiles(pack_blocks(Bytes(16, 7), pack_lzo)), "cut off in the middle of a cell"},
        {add_tiles(pack_blocks(Bytes(2883596), pack_lzo)), "unpacks to more than"},
        {add_tiles(blocks) + format_pack_section("OverlayPack", pack_blocks(Bytes(262145), pack_lcw)),
         "more than the 262144"},
    };
    for (const auto& [bytes, cause] : rows) CHECK(get_map_error(bytes) == ContainsText(cause));
    CHECK(get_map_error(add_tiles(pack_blocks(Bytes(2883595), pack_lzo))) == "");
}

TEST_CASE("overlays that are missing or end early are none, and reported") {
    MapWriter writer;
    writer.overlays.assign(512 * 20, 0);
    CHECK(read_terrain(writer).at({20, 19}).wall == Wall::unbreakable);
    CHECK_FALSE(read_terrain(writer).at({20, 20}).wall == Wall::unbreakable);
    CHECK(format_diagnostics(require_mod({{"m.map", writer.format_file()}}).diagnostics,
                             DiagnosticCode::incomplete_map) == ContainsText("From y = 20"));
    writer.overlays.clear();
    CHECK(format_diagnostics(require_mod({{"m.map", writer.format_file()}}).diagnostics,
                             DiagnosticCode::incomplete_map) == ContainsText("no [OverlayPack]"));
}

Ground read_overlay_ground(int overlay, Game game, std::vector<File> files = {}) {
    MapWriter writer;
    writer.set_overlay(20, 20, overlay);
    files.push_back({"m.map", writer.format_file()});
    return require_mod(files, {.game = game}).map->terrain.at({20, 20});
}

TEST_CASE("without rules, the stock numbers tell walls from ore and rocks") {
    struct Row {
        Game game;
        int overlay;
        Wall expected;
    };
    constexpr Row rows[] = {
        {Game::ts, 2, Wall::unbreakable}, {Game::ts, 203, Wall::none},         {Game::ra2, 0, Wall::unbreakable},
        {Game::ra2, 26, Wall::breakable}, {Game::ra2, 241, Wall::unbreakable}, {Game::ra2, 243, Wall::none},
        {Game::yr, 243, Wall::breakable}, {Game::yr, 105, Wall::none},         {Game::yr, 170, Wall::none}};
    for (const Row& row : rows) {
        CAPTURE(row.overlay);
        const Ground ground = read_overlay_ground(row.overlay, row.game);
        CHECK(ground.wall == row.expected);
        CHECK_FALSE(ground.has_unknown_overlay);
    }
}

TEST_CASE("an overlay's number is its position in the list, and breakability goes by number") {
    const File rules = create_tank_rules(
        "[OverlayTypes]\n7=ORE\n3=FENCE\n4=ore\n9=ROCK\n[FENCE]\nWall=yes\n[ORE]\nTiberium=yes\n"
        "[ROCK]\nLand=Rock\nNoUseTileLandType=no");
    CHECK(read_overlay_ground(0, Game::yr, {rules}) == Ground{.land = LandType::tiberium});
    CHECK(read_overlay_ground(1, Game::yr, {rules}) == Ground{.wall = Wall::unbreakable});
    CHECK(read_overlay_ground(2, Game::yr, {rules}) == Ground{.wall = Wall::breakable_non_wall});

    MapWriter writer;
    writer.set_overlay(20, 20, 3);
    writer.set_overlay(21, 20, 4);
    const Mod mod = require_mod({rules, {"m.map", writer.format_file() + "[OverlayTypes]\n7=NEW\n[NEW]\nWall=yes\n"}});
    CHECK(mod.map->terrain.at({20, 20}).wall == Wall::unbreakable);
    CHECK(mod.map->terrain.at({21, 20}).wall == Wall::none);
    CHECK(format_diagnostics(mod, DiagnosticCode::invalid_map_entry) == ContainsText("Overlay 4, first at (21, 20)"));
}

TEST_CASE("a map without rules keeps the stock overlay numbers, and is not blamed for absent sections") {
    MapWriter writer;
    writer.set_overlay(20, 20, 0);
    const std::string sections = "[OverlayTypes]\n0=ORE\n[VehicleTypes]\n0=NEW\n1=OLD\n[NEW]\nPrimary=120mm\n";
    const Mod mod = require_mod({{"m.map", writer.format_file() + sections}});
    CHECK(mod.map->terrain.at({20, 20}).wall == Wall::unbreakable);
    CHECK(format_diagnostics(mod.diagnostics.get_all()) == "");
    CHECK(format_unknown_values(mod.rules.weapons.at(0).unknown_values) == ContainsText("?[120mm]"));
}

TEST_CASE("NewINIFormat selects two-byte overlays, or none") {
    MapWriter writer;
    writer.overlays.assign(2 * 512 * 512, 255);
    for (const auto& [x, overlay] : {std::pair{20, 24}, {22, 255}, {24, 256 + 24}}) {
        writer.overlays[2 * (512 * 20 + x)] = static_cast<std::uint8_t>(overlay);
        writer.overlays[2 * (512 * 20 + x) + 1] = static_cast<std::uint8_t>(overlay >> 8);
    }
    const Mod mod = require_mod({{"m.map", "[Basic]\nNewINIFormat=5\n" + writer.format_file()}});
    const Map& map = *mod.map;
    CHECK(map.terrain.at({20, 20}).bridge == Bridge::anchor);
    CHECK(map.terrain.at({24, 20}).bridge == Bridge::none);
    CHECK(map.cells[map.get_cell_index({22, 20})].overlay == 255);
    CHECK(map.cells[map.get_cell_index({23, 20})].overlay == MapCell::no_overlay);
    CHECK(mod.phobos.is_enabled);

    MapWriter old_writer;
    old_writer.set_overlay(20, 20, 24);
    CHECK(require_mod({{"m.map", "[Basic]\nNewINIFormat=1\n" + old_writer.format_file()}}).map->terrain.at({20, 20}) ==
          Ground{});
}

TEST_CASE("the stock sets give water, shore and roads, and a cliff's back is rock") {
    struct Row {
        Game game;
        const char* theater;
        int tile;
        Surface surface;
        LandType land;
    };
    constexpr Row rows[] = {
        {Game::ts, "SNOW", 333, Surface::water, LandType::water},
        {Game::ts, "SNOW", 332, Surface::paved_road, LandType::road},
        {Game::ts, "SNOW", 149, Surface::shore, LandType::shore},
        {Game::yr, "URBAN", 327, Surface::water, LandType::water},
        {Game::yr, "URBAN", 276, Surface::dirt_road, LandType::road},
        {Game::yr, "URBAN", 277, Surface::clear, LandType::clear},
        {Game::yr, "DESERT", 286, Surface::water, LandType::water},
        {Game::yr, "LUNAR", 89, Surface::clear, LandType::clear},
    };
    for (const Row& row : rows) {
        CAPTURE(row.tile);
        MapWriter writer{.theater = row.theater};
        writer.add_cell(20, 20, 0, row.tile);
        const Map map = *require_mod({{"m.map", writer.format_file()}}, {.game = row.game}).map;
        CHECK(map.cells[map.get_cell_index({20, 20})].surface == row.surface);
        CHECK(map.terrain.at({20, 20}).land == row.land);
    }

    MapWriter writer;
    writer.add_cell(20, 20, 4);
    writer.add_cell(26, 20, 3);
    const Terrain terrain = read_terrain(writer);
    std::string rock_cells;
    writer.for_each_cell([&](int x, int y) {
        if (terrain.at(make_cell(x, y)).land == LandType::rock) rock_cells += format_text("{},{} ", x, y);
    });
    CHECK(rock_cells == "18,18 19,19 21,19 21,20 19,21 20,21 ");
}

TEST_CASE("upgrades are fitted in order, and the first with a weapon in a slot fires") {
    const File rules{"rules.ini", R"([General]
WallTower=TOWER
[BuildingTypes]
1=TOWER
2=PLANT
3=GUN
4=SAM
5=TURBINE
6=SHED
[TOWER]
Upgrades=0
[PLANT]
Upgrades=2
Primary=Own
Secondary=OwnSecond
Elite=OwnElite
[SHED]
Upgrades=0
[GUN]
PowersUpBuilding=tower
PowersUpToLevel=1
Primary=Bullets
Elite=Never
[SAM]
PowersUpBuilding=TOWER
PowersUpToLevel=3
Primary=Missile
Secondary=Missile
[TURBINE]
PowersUpBuilding=PLANT
Primary=Blades
)"};
    const std::pair<const char*, const char*> rows[] = {
        {"TOWER,256,20,20,0,None,1,0,1,3,0,None,None,SAM", "1 Primary=Missile Secondary=Missile "},
        {"TOWER,256,20,20,0,None,1,0,1,2,0,None,None,SAM", "0 "},
        {"TOWER,256,20,20,0,None,1,0,1,2,0,GUN,SAM,None", "1 Primary=Bullets "},
        {"TOWER,256,20,20,0,None,1,0,1,1,0,,GUN", "1 Primary=Bullets "},
        {"PLANT,256,20,20,0,None,1,0,1,3,0,TURBINE,TURBINE,TURBINE", "2 Primary=Blades Secondary=OwnSecond "},
        {"SHED,256,20,20,0,None,1,0,1,1,0,GUN,None,None", "0 "},
    };
    for (const auto& [entry, expected] : rows) {
        const Mod mod =
            require_mod({rules, {"m.map", MapWriter{}.format_file() + "[Structures]\n0=GDI," + entry + "\n"}});
        std::string actual = format_text("{} ", mod.map->objects[0].fitted_upgrades.size());
        for (const MountedWeapon& weapon : create_type_profile(mod, mod.map->objects[0]).weapons) {
            actual += format_text("{}={} ", weapon.slot, weapon.name);
        }
        CHECK(actual == expected);
    }
}

TEST_CASE("houses have colours and one-way alliances, and only a multiplayer map has starts") {
    const File rules = create_tank_rules("[Colors]\nDarkRed=0,255,128\nSky=153,214,212\n[Russians]\nColor=darkred");
    const std::string map = MapWriter{}.format_file() + R"([Houses]
0=Red House
1=Blue House
[Red House]
Country=Russians
Allies=Red House,Blue House,Nobody
[Blue House]
Country=Russians
Color=Sky
[Units]
0=Neutral,TANK,256,20,20,0
1=blue house,TANK,256,21,20,0
[Waypoints]
0=21020
1=0
8=22020
[Terrain]
23020=TREE01
1001=TREE02
)";
    const Mod mod = require_mod({rules, {"m.map", map + "[Basic]\nPlayer=Blue House\n"}});
    const std::vector<MapHouse>& houses = mod.map->houses;
    REQUIRE(houses.size() == 3);
    CHECK(houses[0].color == RgbColor{128, 0, 0});
    CHECK(houses[1].color == RgbColor{34, 105, 212});
    CHECK_FALSE(houses[2].color);
    CHECK(houses[0].allies == std::vector<std::size_t>{1});
    CHECK(houses[1].allies.empty());
    CHECK(houses[1].is_player);
    CHECK(mod.map->objects[0].house_index == 2);
    CHECK(mod.map->objects[1].house_index == 1);
    REQUIRE(mod.map->terrain_objects.size() == 1);
    CHECK(mod.map->terrain_objects[0].cell == Cell{20, 23});
    CHECK_FALSE(mod.map->waypoints[0].is_start);

    const std::vector<Waypoint> waypoints = require_mod({{"m.map", map}}).map->waypoints;
    REQUIRE(waypoints.size() == 2);
    CHECK(waypoints[0].cell == Cell{20, 21});
    CHECK(waypoints[0].is_start);
    CHECK_FALSE(waypoints[1].is_start);
}

TEST_CASE("a damaged map beside rules is reported, unless the user has selected it") {
    const std::vector<File> files{create_tank_rules("[Gun]\nRange=2"),
                                  {"m.map", "[Map]\nSize=0,0,9,9\n[Gun]\nRange=7\n"}};
    const Mod mod = require_reducible_mod(files);
    CHECK_FALSE(mod.map);
    CHECK(get_range(mod) == 512);
    CHECK(format_diagnostics(mod, DiagnosticCode::unreadable_file) == ContainsText("m.map has no [IsoMapPack5]"));
    CHECK(get_error_reason(try_read_mod(files, {.map_path = "m.map"})) == ContainsText("m.map has no [IsoMapPack5]"));
}

}  // namespace
}  // namespace leptoscope::westwood
