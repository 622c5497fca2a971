// Tile files (TMP), and the theater INI that numbers them.
#pragma once

#include "core/westwood/files/ini.hpp"
#include "core/westwood/files/map.hpp"

namespace leptoscope::westwood {

struct SubTile {
    std::uint8_t height = 0;  ///< In levels. A map's levels include it already.
    std::uint8_t terrain = 0;
    std::uint8_t ramp = 0;
    std::array<RgbColor, 2> radar_colors{};
    bool operator==(const SubTile&) const = default;
};

/// Everything but the pictures.
struct TileFile {
    std::uint32_t column_count = 0;
    std::uint32_t row_count = 0;
    std::uint32_t pixel_width = 60;
    std::uint32_t pixel_height = 30;
    std::vector<std::optional<SubTile>> sub_tiles{};  ///< Row by row. Empty for a hole.
    bool operator==(const TileFile&) const = default;
};

/// Nothing if `bytes` is damaged or is not a tile; sprites have the same file extensions.
std::optional<TileFile> parse_tile_file(std::string_view bytes);
/// A file without pictures that `parse_tile_file` reads as `tile`.
std::string write_tile_file(const TileFile& tile);

class TileNumbering {
public:
    /// Views `theater`.
    explicit TileNumbering(const Ini& theater);

    std::uint32_t get_tile_count() const { return tile_count_; }
    /// Corrects a map's tile number for sets that have changed size since the map was saved.
    std::int64_t convert_map_tile(std::uint32_t tile) const;
    /// The file name without its extension, such as "slope01". `tile` must be less than the tile count.
    std::string get_file_stem(std::uint32_t tile) const;

private:
    struct TileSet {
        std::string_view file_name;
        std::uint32_t first_tile;
        std::int64_t old_end;       ///< One past its last number when maps were saved.
        std::int64_t total_growth;  ///< Of this set and those before it.
    };

    std::vector<TileSet> sets_;
    std::uint32_t tile_count_ = 0;
};

}  // namespace leptoscope::westwood
