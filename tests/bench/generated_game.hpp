// A seeded game directory, laid out like a retail Yuri's Revenge: nothing is loose but archives and unrelated files,
// and the archives are nested and encrypted. Its files are sparse, so its gigabyte takes a few megabytes of memory.
#pragma once

#include "tests/bench/generated_mod.hpp"
#include "tests/core/westwood/files/archive_writer.hpp"

namespace leptoscope::westwood {

struct GeneratedGameSize {
    int type_count = 1200;
    int map_side = 200;
    int file_count = 5000;
};

/// The only map of the generated game that has more than a few cells.
inline constexpr std::string_view generated_map_path = "multimd.mix/large.map";
inline constexpr int generated_tile_count = 400;

/// Tile `n` has four sub-tiles. It is a ramp if `n` is from 29 to 48, and water if `n` is from 314 to 327.
inline std::vector<testing::SparseFile> generate_tiles() {
    std::vector<testing::SparseFile> tiles;
    for (int tile = 0; tile < generated_tile_count; ++tile) {
        const testing::SubTileFields fields{tile >= 314 && tile <= 327 ? 9 : 0,
                                            tile >= 29 && tile <= 48 ? tile - 28 : 0, 64 + tile % 128};
        const std::string name = format_text("set{}x{}{}.tem", tile / 20, (tile % 20 + 1) / 10, (tile % 20 + 1) % 10);
        tiles.push_back(testing::make_sparse({name, testing::write_tile({fields, fields, fields, fields})}));
    }
    return tiles;
}

inline File generate_theater_ini() {
    std::string ini;
    for (int set = 0; set < generated_tile_count / 20; ++set) {
        ini += format_text("[TileSet00{}{}]\r\nFileName=set{}x\r\nTilesInSet=20\r\n", set / 10, set % 10, set);
    }
    return {"temperatmd.ini", ini};
}

/// Type `n` is displayed as "Unit n".
inline File generate_strings(int type_count) {
    std::vector<testing::StringTableLabel> labels;
    for (int type = 0; type < 4 * type_count; ++type) {
        const std::string text = format_text("Unit {}", type);
        labels.push_back({format_text("Name:TYPE{}", type), {std::u16string(text.begin(), text.end())}});
    }
    return {"ra2md.csf", testing::write_string_table(labels)};
}

/// The rules in use are the patched ones in `expandmd01.mix`. Those in `localmd.mix` have one type, STALE, and Red
/// Alert 2's in `local.mix` have one type, OLD.
inline std::vector<testing::SparseFile> generate_game_directory(std::uint64_t seed, GeneratedGameSize size = {}) {
    using testing::make_sparse;
    using testing::SparseFile;
    // `members`, and then sprites and sounds of `megabytes` in all.
    const auto pack = [](const std::string& name, std::vector<SparseFile> members, int megabytes) {
        for (int sprite = 0; sprite < 16 * megabytes; ++sprite)
            members.push_back({format_text("{}{}.shp", name, sprite), 1 << 16});
        return testing::write_sparse_mix(name + ".mix", members, testing::MixFormat::encrypted);
    };
    const std::vector<File> mod = generate_mod(seed, size.type_count, size.map_side);
    const auto write_old_rules = [](const char* name, const char* type) {
        return make_sparse({name, format_text("[VehicleTypes]\n0={}\n[ElevationModel]\nElevationIncrement=4\n", type)});
    };
    std::vector<SparseFile> maps{make_sparse(mod[2])};
    std::string map_list = "[large]\nDescription=Name:TYPE7\n[MultiMaps]\n0=large\n";
    const std::string small_map = testing::MapWriter{}.format_file();
    for (int number = 1; number <= 150; ++number) {
        maps.push_back(make_sparse({format_text("small{}.map", number), small_map}));
        map_list += format_text("{}=small{}\n", number, number);
    }
    const SparseFile localmd = pack("localmd",
                                    {write_old_rules("rulesmd.ini", "STALE"), make_sparse({"artmd.ini", mod[1].bytes}),
                                     make_sparse(generate_theater_ini()), make_sparse({"missionsmd.pkt", map_list})},
                                    20);
    std::vector<SparseFile> files{
        pack("expandmd01", {make_sparse({"rulesmd.ini", mod[0].bytes})}, 4),
        pack("ra2md", {pack("cachemd", {}, 2), localmd, pack("conqmd", {}, 80), pack("isotemmd", {}, 100)}, 0),
        pack("ra2",
             {pack("cache", {}, 2), pack("local", {write_old_rules("rules.ini", "OLD")}, 20), pack("conquer", {}, 150),
              pack("isotemp", generate_tiles(), 100)},
             0),
        pack("langmd", {make_sparse(generate_strings(size.type_count))}, 80),
        pack("language", {}, 50),
        pack("multimd", maps, 25),
        pack("mapsmd03", {}, 5),
        pack("movmd03", {}, 330),
        pack("thememd", {}, 60),
        make_sparse({"RA2MD.INI", "[Options]\r\nGameSpeed=1\r\n"}),
    };
    while (std::cmp_less(files.size(), size.file_count)) {
        files.push_back({format_text("Taunts/set{}/taunt{}.wav", files.size() / 100, files.size()), 4096});
    }
    return files;
}

}  // namespace leptoscope::westwood
