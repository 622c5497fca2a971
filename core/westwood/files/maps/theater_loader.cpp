#include "core/westwood/files/maps/theater_loader.hpp"

#include "core/westwood/files/archives/paths.hpp"
#include "core/westwood/files/maps/map_reader.hpp"
#include "core/westwood/files/values.hpp"

namespace leptoscope::westwood {
namespace {

/// The largest stock tile has about 100 KB.
constexpr std::size_t max_tile_file_bytes = std::size_t{2} << 20;

struct TheaterFiles {
    std::string name;
    std::string ini_stem;
    std::string extension;
    std::string archives;  ///< Comma-separated, in search order. Those that end in `md` are Yuri's Revenge's.
};

std::optional<TheaterFiles> find_stock_theater(Game game, std::string_view name) {
    std::array<TheaterFiles, 6> theaters{{
        {"TEMPERATE", "temperat", "tem", "temperat,tem,isotemmd,isotemp"},
        {"SNOW", "snow", "sno", "snowmd,snow,sno,isosnomd,isosnow"},
        {"URBAN", "urban", "urb", "urban,urb,isourbmd,isourb"},
        {"NEWURBAN", "urbann", "ubn", "urbann,ubn,isoubnmd,isoubn"},
        {"DESERT", "desert", "des", "desert,des,isodesmd,isodes"},
        {"LUNAR", "lunar", "lun", "lunar,lun,isolunmd,isolun"},
    }};
    for (TheaterFiles& theater : theaters) {
        if (!equals_ignoring_case(theater.name, name)) continue;
        if (game == Game::yr) theater.ini_stem += "md";
        return std::move(theater);
    }
    return std::nullopt;
}

/// A theater that Vinifera's `[TheaterTypes]` declares in `ini`.
std::optional<TheaterFiles> find_declared_theater(const Ini& ini, std::string_view name,
                                                  const DiagnosticList& decoder) {
    for (const IniEntry& entry : ini.get_entries("TheaterTypes")) {
        if (!equals_ignoring_case(entry.value, name)) continue;
        const auto read_name = [&](std::string_view key) {
            const IniEntry* found = ini.find(entry.value, key);
            return found != nullptr ? convert_to_lowercase(decoder.decode(found->value)) : std::string();
        };
        const std::string root = read_name("Root");
        const std::string suffix = read_name("Suffix");
        if (root.empty()) break;
        return TheaterFiles{std::string(name), root, suffix,
                            format_text("{},{},{}", root, suffix, read_name("IsoRoot"))};
    }
    return std::nullopt;
}

Result<std::optional<TheaterFiles>> find_theater_files(ReadState& state, LayerLoader& loader, Layers rules,
                                                       std::string_view name) {
    std::optional<TheaterFiles> files = find_stock_theater(state.mod.game, name);
    if (!state.is_active(Extension::vinifera)) return files;
    std::vector<const Ini*> declarations(rules.begin(), rules.end());
    if (const std::optional<FileLocation> location = state.directory.find_game_file("theaters.ini")) {
        const Result<const Ini*> ini = loader.load_layer(std::array{LayerFile{*location, Role::catalog}});
        if (!ini) return std::unexpected(ini.error());
        declarations.push_back(*ini);
    }
    for (const Ini* ini : declarations) {
        if (auto declared = find_declared_theater(*ini, name, state.mod.diagnostics)) files = std::move(declared);
    }
    return files;
}

std::vector<bool> find_used_tiles(const Map& map) {
    std::vector<bool> is_used{true};  // Tile 0 gives the clear tile its colour.
    for_each_cell(map, [&](Cell, std::size_t index) {
        const std::uint32_t tile = map.cells[index].tile;
        if (tile >= MapCell::clear_tile) return;
        if (tile >= is_used.size()) is_used.resize(tile + 1);
        is_used[tile] = true;
    });
    return is_used;
}

}  // namespace

const TileFile* TheaterTiles::find_tile(std::uint32_t number) const {
    static const TileFile past_last{};
    if (number >= tiles.size()) return has_ini ? &past_last : nullptr;
    return tiles[number] ? &*tiles[number] : nullptr;
}

Result<TheaterTiles> load_theater(ReadState& state, LayerLoader& loader, Layers rules, const Map& map) {
    const Result<std::optional<TheaterFiles>> found = find_theater_files(state, loader, rules, map.theater.value);
    if (!found) return std::unexpected(found.error());
    if (!*found) return TheaterTiles{};
    const TheaterFiles& files = **found;
    GameDirectory& directory = state.directory;
    for (const std::string_view archive : split_fields(files.archives)) {
        if (!archive.empty() && (state.mod.game == Game::yr || !archive.ends_with("md")))
            directory.mount_pattern(archive);
    }
    directory.mount_path(tile_archive_name);

    const std::optional<FileLocation> location = directory.find_game_file(files.ini_stem + ".ini");
    if (!location) return TheaterTiles{};
    const Result<const Ini*> ini = loader.load_layer(std::array{LayerFile{*location, Role::theater}});
    if (!ini) return std::unexpected(ini.error());
    const TileNumbering numbering(**ini);
    if (numbering.get_tile_count() == 0) return TheaterTiles{};

    const std::vector<bool> is_used = find_used_tiles(map);
    TheaterTiles theater{true, std::vector<std::optional<TileFile>>(is_used.size())};
    std::vector<File> stripped_files;
    for (std::uint32_t tile = 0; tile < is_used.size() && !directory.is_cancelled(); ++tile) {
        if (!is_used[tile]) continue;
        const std::int64_t number = numbering.convert_map_tile(tile);
        if (number < 0 || number >= numbering.get_tile_count()) {
            theater.tiles[tile].emplace();
            continue;
        }
        const std::string stem = numbering.get_file_stem(static_cast<std::uint32_t>(number));
        const std::string name =
            format_text("{}.{}", state.mod.diagnostics.decode(std::string_view(stem)), files.extension);
        const std::optional<FileLocation> file = directory.find_game_file(name);
        if (file && file->size <= max_tile_file_bytes)
            theater.tiles[tile] = parse_tile_file(directory.read_bytes(*file).value_or(""));
        if (theater.tiles[tile])
            stripped_files.push_back({normalize_path(name), write_tile_file(*theater.tiles[tile])});
    }
    if (!stripped_files.empty()) {
        state.add_file(std::make_shared<const File>(File{std::string(tile_archive_name), write_mix(stripped_files)}),
                       Role::tiles);
    }
    return theater;
}

}  // namespace leptoscope::westwood
