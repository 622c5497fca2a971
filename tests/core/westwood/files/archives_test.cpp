// MIX archives, the game's search order, tile files and string tables.
#include "core/westwood/files/archives/string_table.hpp"
#include "core/westwood/files/maps/tile_file.hpp"
#include "tests/bench/generated_game.hpp"
#include "tests/core/westwood/files/mod_helpers.hpp"

namespace leptoscope::westwood {
namespace {

using namespace testing;

std::string format_bytes(std::string_view bytes) {
    std::string digits;
    for (const char byte : bytes) digits += format_hexadecimal(static_cast<std::uint8_t>(byte), 2);
    return convert_to_lowercase(digits);
}

Result<MixIndex> read_index(const std::string& bytes) {
    return read_mix_index("a.mix", bytes.size(), [&](std::uint64_t offset, std::size_t size) -> Result<std::string> {
        REQUIRE(offset + size <= bytes.size());
        return bytes.substr(offset, size);
    });
}

File pack_rules(const std::string& archive, const std::string& name = "rulesmd.ini") {
    return write_archive(archive, {create_tank_rules("", name)});
}

TEST_CASE("a name's id is the CRC-32 of its padded uppercase form") {
    CHECK(compute_mix_id("rules.ini") == 0xf025a96c);
    CHECK(compute_mix_id("RulesMD.ini") == 0x8218f9f4);
    CHECK(compute_mix_id("snow.mix") == 0xa226651e);
}

TEST_CASE("Blowfish and the key's RSA give known results") {
    std::string block(8, '\0');
    const Blowfish cipher(block);
    cipher.encrypt(block);
    CHECK(format_bytes(block) == "4ef997456198dd78");
    cipher.decrypt(block);
    CHECK(block == std::string(8, '\0'));

    // The expected key comes from Python's pow().
    std::string wrapped_key;
    for (int byte = 0; byte < 80; ++byte) wrapped_key += static_cast<char>(37 * byte + 11);
    CHECK(format_bytes(unwrap_mix_key(wrapped_key)) ==
          "cff1b39d157021b3b31610d612779a86617c7c3f8771c9ff3f05b1a540d7df6805e79b15204545aa223ac446040655c723253f1cb08e"
          "b926");
}

TEST_CASE("an index is read in each format, and a truncated one is refused") {
    for (const MixFormat format : {MixFormat::without_flags, MixFormat::plain, MixFormat::encrypted}) {
        const std::string bytes = write_archive("a.mix", {{"b.ini", "second"}, {"a.ini", "first"}}, format).bytes;
        const MixIndex index = require_value(read_index(bytes));
        const MixEntry* entry = index.find_entry("A.INI");
        REQUIRE(entry != nullptr);
        CHECK(bytes.substr(index.body_offset + entry->offset, entry->size) == "first");
        CHECK(index.find_entry("c.ini") == nullptr);
        for (std::size_t size = 0; size < index.body_offset; size += 3) {
            CHECK(get_error_reason(read_index(bytes.substr(0, size))) ==
                  ContainsText("a.mix is truncated or is not a MIX archive"));
        }
    }
}

TEST_CASE("a loose file wins, and then the first archive in the game's order") {
    const File ra2md = write_archive("ra2md.mix", {pack_rules("localmd.mix")}, MixFormat::encrypted);
    const std::pair<std::vector<File>, const char*> rows[] = {
        {{ra2md}, "ra2md.mix/localmd.mix/rulesmd.ini"},
        {{ra2md, pack_rules("ecache01.mix")}, "ra2md.mix/localmd.mix/rulesmd.ini"},
        {{ra2md, pack_rules("localmd.mix")}, "localmd.mix/rulesmd.ini"},
        {{ra2md, pack_rules("expandmd01.mix"), pack_rules("expandmd70.mix"), pack_rules("expandmd100.mix")},
         "expandmd70.mix/rulesmd.ini"},
        {{pack_rules("expandmd01.mix"), create_tank_rules("", "rulesmd.ini")}, "rulesmd.ini"},
        {{pack_rules("expandmd01.mix"), create_tank_rules("", "Backup/rulesmd.ini")}, "expandmd01.mix/rulesmd.ini"},
        {{pack_rules("ecacheb.mix"), pack_rules("ecachea.mix")}, "ecachea.mix/rulesmd.ini"},
        {{write_archive("ra2md.mix", {pack_rules("expandmd01.mix"), pack_rules("unlisted.mix")})}, ""},
        {{write_archive("game/mix/tibsun.mix", {write_archive("local.mix", {create_tank_rules("Elite=Gun")})})},
         "game/mix/tibsun.mix/local.mix/rules.ini"},
    };
    for (const auto& [files, expected] : rows) {
        const Mod mod = require_reducible_mod(files);
        CHECK((mod.files.empty() ? "" : mod.files[0].file->name) == expected);
    }
}

TEST_CASE("includes are found in archives, and an unlisted archive is searched only once it is switched on") {
    const std::string database = std::string(48, '\0') + std::string("\1\0\0\0rulesmo.ini\0", 16);
    const std::vector<File> files{
        write_archive("expandmo99.mix", {create_tank_rules("[#include]\n1=units.ini", "rulesmo.ini"),
                                         {std::string(mix_database_name), database}}),
        write_archive("expandmd01.mix", {{"units.ini", "[Gun]\nRange=3\n"}})};
    const Mod off = require_mod(files);
    CHECK(off.files.empty());
    REQUIRE(off.choices.size() == 1);
    CHECK(off.choices[0].role == Role::archive);
    const Mod on = require_reducible_mod(files, {.enabled_paths = {"expandmo99.mix"}});
    CHECK(format_files_in_use(on) == "expandmo99.mix/rulesmo.ini|expandmd01.mix/units.ini|");
    CHECK(get_range(on) == 768);
}

TEST_CASE("a damaged archive or entry is reported, and costs nothing else") {
    File truncated =
        write_archive("expandmd02.mix", {create_tank_rules("", "rulesmd.ini"), {"artmd.ini", "[A]\nFoundation=2x2\n"}});
    truncated.bytes.pop_back();
    const Mod mod = require_reducible_mod({{"expandmd03.mix", "not an archive"}, truncated});
    CHECK(mod.rules.types.size() == 1);
    const std::string diagnostics = format_diagnostics(mod, DiagnosticCode::unreadable_file);
    CHECK(diagnostics == ContainsText("expandmd03.mix is truncated or is not a MIX archive"));
    CHECK(diagnostics == ContainsText("expandmd02.mix/artmd.ini lies past the end of its archive"));

    SparseFileSystem file_system(
        {make_sparse(create_tank_rules("")), make_sparse({"art.ini", "[A]\nFoundation=2x2\n"})});
    file_system.failing_path = "art.ini";
    const Mod partial = require_value(read_mod(file_system));
    CHECK(format_diagnostics(partial, DiagnosticCode::unreadable_file) == "art.ini: art.ini could not be opened.\n");
    check_reduction(partial);
}

TEST_CASE("an .mmx or .yro archive gives its map, even if it has been renamed") {
    const std::vector<File> members{{"duel.pkt", "[MultiMaps]\n1=duel\n"},
                                    {"duel.map", MapWriter{.width = 9}.format_file()}};
    for (const char* name : {"duel.mmx", "duel (1).yro"}) {
        const Mod mod = require_reducible_mod({write_archive(name, members, MixFormat::encrypted)});
        CHECK(mod.map.value().size.value.width == 9);
        CHECK(mod.get_role(name) == Role::map);
        CHECK(require_reducible_mod({write_archive(name, members)}, {.map_path = name}).map);
    }
    CHECK(get_error_reason(try_read_mod({write_archive("duel.mmx", {members[0]})})) == "duel.mmx holds no map.");
}

TEST_CASE("tile numbers run through the sets, and LastTilesInSet shifts a map's numbers") {
    const File file{
        "t.ini",
        "[TileSet0000]\nFileName=a\nTilesInSet=2\n[TileSet0001]\nFileName=none\nTilesInSet=o\n"
        "[TileSet0002]\nFileName=b\nTilesInSet=105\nLastTilesInSet=100\n[TileSet0003]\nFileName=c\nTilesInSet=1\n"
        "[TileSet0004]\nTilesInSet=-1\n[TileSet0005]\nTilesInSet=9\n"};
    DiagnosticList diagnostics;
    const Ini ini = require_value(Ini::read(file, diagnostics));
    const TileNumbering numbering(ini);
    CHECK(numbering.get_tile_count() == 108);
    const std::pair<std::uint32_t, const char*> rows[] = {
        {0, "a01"}, {1, "a02"}, {2, "b01"}, {101, "b100"}, {102, "c01"}};
    for (const auto& [tile, expected] : rows)
        CHECK(numbering.get_file_stem(static_cast<std::uint32_t>(numbering.convert_map_tile(tile))) == expected);
}

TEST_CASE("tile files give ramps, land types and colours, and the stock tables replace absent ones") {
    MapWriter writer;
    const std::array<std::array<int, 2>, 7> tiles{{{1, 0}, {1, 1}, {1, 2}, {1, 9}, {30, 0}, {31, 0}, {40, 0}}};
    for (std::size_t index = 0; index < tiles.size(); ++index)
        writer.add_cell(15 + static_cast<int>(index), 20, 0, tiles[index][0], tiles[index][1]);
    const std::vector<File> files{
        create_tank_rules("", "rulesmd.ini"),
        {"m.map", writer.format_file()},
        {"temperatmd.ini", "[TileSet0000]\nFileName=t\nTilesInSet=40\n"},
        {"t32.tem", write_tile({SubTileFields{10, 21, 9}})},
        write_archive(
            "ra2.mix",
            {write_archive("isotemp.mix",
                           {{"t02.tem", write_tile({SubTileFields{9, 13, 70}, std::nullopt, SubTileFields{15, 0, 80}})},
                            {"t31.tem", "a sprite, not a tile"}})})};
    const Mod mod = require_reducible_mod(files);
    const Map& map = *mod.map;
    std::string cells;
    for (int x = 15; x < 22; ++x) {
        const Ground ground = map.terrain.at(make_cell(x, 20));
        const std::optional<RgbColor> color = map.cells[map.get_cell_index(make_cell(x, 20))].radar_color;
        const char* land = ground.land == LandType::water   ? "water"
                           : ground.land == LandType::rock  ? "rock"
                           : ground.land == LandType::beach ? "beach"
                                                            : "clear";
        cells += format_text("{} {} {}|", std::to_underlying(ground.ramp), land, color ? color->green : -1);
    }
    CHECK(cells == "13 water 70|0 clear -1|0 rock 80|0 clear -1|2 clear -1|3 beach 9|0 clear -1|");
    CHECK(map.stock_cell_count == 2);
}

TEST_CASE("Vinifera's own theaters and search paths are found") {
    MapWriter writer{.theater = "Jungle"};
    writer.add_cell(20, 20, 0, 0);
    const Mod mod = require_reducible_mod(
        {create_tank_rules("Elite=Gun\n[TheaterTypes]\n0=JUNGLE\n[JUNGLE]\nRoot=Jung\nIsoRoot=IsoJung\nSuffix=JUN",
                           "INI/rules.ini"),
         {"INI/vinifera.ini", "[General]\nSearchPaths=INI,Theaters\n"},
         {"m.map", writer.format_file()},
         {"Theaters/jung.ini", "[TileSet0000]\nFileName=vine\nTilesInSet=1\n"},
         write_archive("Theaters/isojung.mix", {{"vine01.jun", write_tile({SubTileFields{0, 7, 0}})}})});
    CHECK(mod.map->terrain.at({20, 20}).ramp == Ramp{7});
    CHECK(mod.diagnostics.count(DiagnosticCode::unknown_theater) == 0);
}

TEST_CASE("a label's text is its first string, and a truncated table is refused") {
    const File file{"a.csf",
                    write_string_table({{"A", {u"坦克 😀", u"unused"}, "sound"}, {"B", {}}, {"C", {u"last"}}}, 9)};
    const StringTable table = require_value(read_string_table(file));
    CHECK(table.language == 9);
    REQUIRE(table.labels.size() == 3);
    CHECK(table.labels[0].decode() == "坦克 😀");
    CHECK(table.labels[2].decode() == "last");
    CHECK(get_error_reason(read_string_table({"a.csf", file.bytes.substr(0, file.bytes.size() - 1)})) ==
          "a.csf is damaged or truncated at label 3 of 3.");
    CHECK(get_error_reason(read_string_table({"a.csf", "[General]"})) == ContainsText("not a string table"));
}

TEST_CASE("a display name comes from the string tables, or else Name, or else the section") {
    const std::vector<File> files{
        {"rulesmd.ini",
         "[VehicleTypes]\n1=A\n2=B\n3=C\n4=D\n5=E\n[A]\nUIName=name:a\n[B]\nUIName=Name:B\n[C]\nUIName=Name:C\nName="
         "Plain\n"
         "[D]\nUIName=NOSTR:Literal\n[E]\nUIName=Name:E\n"},
        write_archive("langmd.mix",
                      {{"ra2md.csf", write_string_table({{"Name:A", {u"Main A"}}, {"Name:B", {u"Main B"}}})}}),
        {"stringtable03.csf", write_string_table({{"NAME:B", {u"Neutral B"}}}, -1)},
        {"stringtable04.csf", write_string_table({{"Name:E", {u"Other language"}}}, 9)}};
    const auto format_names = [&](bool has_ares) {
        std::string names;
        for (const TechnoType& type : require_reducible_mod(files, {.ares = has_ares}).rules.types)
            names += type.display_name + "|";
        return names;
    };
    CHECK(format_names(false) == "Main A|Main B|Plain|D|E|");
    CHECK(format_names(true) == "Main A|Neutral B|Plain|Literal|E|");
}

TEST_CASE("a retail directory of a gigabyte opens from its indexes and a few slices") {
    const SparseFileSystem directory(generate_game_directory(1, {.type_count = 40, .map_side = 30}));
    std::uint64_t total_size = 0;
    for (const FileInfo& info : directory.list_files()) total_size += info.size;
    CHECK(total_size > 1U << 30);
    CHECK(directory.list_files().size() == 5000);

    const ModOptions options{.map_path = std::string(generated_map_path)};
    std::size_t report_count = 0;
    const Mod mod =
        require_value(read_mod(directory, options, [&](const ReadProgress&) { return ++report_count > 0; }));
    CHECK(directory.byte_count < 4U << 20);
    CHECK(format_files_in_use(mod) ==
          "expandmd01.mix/rulesmd.ini|multimd.mix/large.map|ra2md.mix/localmd.mix/artmd.ini|"
          "langmd.mix/ra2md.csf|ra2md.mix/localmd.mix/temperatmd.ini|tiles-in-use.mix|");
    CHECK(mod.game == Game::yr);
    CHECK(require_by_name(mod.rules.types, "TYPE7").display_name == "Unit 7");
    CHECK(std::ranges::count(mod.choices, Role::map, &FileChoice::role) == 151);
    CHECK(std::ranges::find(mod.choices, generated_map_path, &FileChoice::path)->title == "Unit 7");
    CHECK(mod.map->stock_cell_count == 0);
    check_reduction(mod);

    const Mod ra2 = require_value(read_mod(directory, {.game = Game::ra2}));
    CHECK(format_files_in_use(ra2) == "ra2.mix/local.mix/rules.ini|");
    CHECK(ra2.rules.types.at(0).name == "OLD");

    for (const std::size_t limit : {0UZ, 20UZ, report_count - 1}) {
        std::size_t count = 0;
        CHECK(get_error_reason(read_mod(directory, options, [&](const ReadProgress&) { return count++ < limit; })) ==
              "Reading was cancelled.");
        CHECK(count == limit + 1);
    }
}

TEST_CASE("a directory may list 100,000 files, and an archive may have 2 GB" * doctest::test_suite("limits")) {
    std::vector<SparseFile> files{
        write_sparse_mix("expandmd01.mix", {{"movie.bik", 2U << 30}, make_sparse(create_tank_rules("", "rulesmd.ini"))},
                         MixFormat::plain)};
    while (files.size() < 100'000) files.push_back({format_text("a/{}.wav", files.size()), 1});
    CHECK(require_value(read_mod(SparseFileSystem(files))).rules.types.size() == 1);
    files.push_back({"one more", 1});
    CHECK(get_error_reason(read_mod(SparseFileSystem(files))) == "100001 files are more than the limit of 100000.");
}

}  // namespace
}  // namespace leptoscope::westwood
