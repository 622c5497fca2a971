#include "core/westwood/files/maps/tile_file.hpp"

#include <algorithm>

#include "core/westwood/files/byte_order.hpp"
#include "core/westwood/files/values.hpp"

namespace leptoscope::westwood {
namespace {

constexpr std::size_t header_bytes = 16;
constexpr std::size_t sub_tile_fields_offset = 40;
constexpr std::size_t sub_tile_header_bytes = 52;
/// A map addresses a sub-tile with one byte.
constexpr std::size_t max_sub_tiles = 256;
constexpr std::size_t max_tile_sets = 10'000;

std::string pad_number(std::size_t number, std::size_t digit_count) {
    const std::string digits = format_text("{}", number);
    return std::string(digit_count - std::min(digit_count, digits.size()), '0') + digits;
}

}  // namespace

std::optional<TileFile> parse_tile_file(std::string_view bytes) {
    if (bytes.size() < header_bytes) return std::nullopt;
    TileFile tile{read_uint32(bytes, 0), read_uint32(bytes, 4), read_uint32(bytes, 8), read_uint32(bytes, 12)};
    const bool has_tile_size =
        (tile.pixel_width == 48 || tile.pixel_width == 60) && tile.pixel_height == tile.pixel_width / 2;
    const std::uint64_t count = std::uint64_t{tile.column_count} * tile.row_count;
    if (!has_tile_size || count > max_sub_tiles || bytes.size() < header_bytes + 4 * count) return std::nullopt;
    for (std::size_t index = 0; index < count; ++index) {
        const std::uint64_t offset = read_uint32(bytes, header_bytes + 4 * index);
        std::optional<SubTile>& sub_tile = tile.sub_tiles.emplace_back();
        if (offset == 0) continue;
        if (offset + sub_tile_header_bytes > bytes.size()) return std::nullopt;
        const auto read_field = [&](std::size_t field) {
            return static_cast<std::uint8_t>(bytes[static_cast<std::size_t>(offset) + sub_tile_fields_offset + field]);
        };
        const auto read_color = [&](std::size_t field) {
            return RgbColor{read_field(field), read_field(field + 1), read_field(field + 2)};
        };
        sub_tile = {read_field(0), read_field(1), read_field(2), {read_color(3), read_color(6)}};
    }
    return tile;
}

std::string write_tile_file(const TileFile& tile) {
    std::string header;
    std::string body;
    for (const std::uint32_t field : {tile.column_count, tile.row_count, tile.pixel_width, tile.pixel_height})
        append_uint32(header, field);
    for (const std::optional<SubTile>& sub_tile : tile.sub_tiles) {
        append_uint32(header, sub_tile ? header_bytes + 4 * tile.sub_tiles.size() + body.size() : 0);
        if (!sub_tile) continue;
        const std::size_t start = body.size();
        body.resize(start + sub_tile_fields_offset);
        const auto [left, right] = sub_tile->radar_colors;
        for (const std::uint8_t field : {sub_tile->height, sub_tile->terrain, sub_tile->ramp, left.red, left.green,
                                         left.blue, right.red, right.green, right.blue}) {
            body += static_cast<char>(field);
        }
        body.resize(start + sub_tile_header_bytes);
    }
    return header + body;
}

TileNumbering::TileNumbering(const Ini& theater) {
    std::int64_t old_end = 0;
    while (sets_.size() < max_tile_sets) {
        const IniSection* section = theater.find("TileSet" + pad_number(sets_.size(), 4));
        const IniEntry* size_entry = section != nullptr ? section->find_entry("TilesInSet") : nullptr;
        const std::int32_t declared_size = size_entry != nullptr ? parse_integer(size_entry->value).value : -1;
        if (declared_size == -1) break;
        const auto size =
            static_cast<std::uint32_t>(std::clamp<std::int64_t>(declared_size, 0, MapCell::clear_tile - tile_count_));
        const IniEntry* old_size_entry = section->find_entry("LastTilesInSet");
        const std::int32_t old_size = old_size_entry != nullptr ? parse_integer(old_size_entry->value).value : -1;
        const IniEntry* file_name = section->find_entry("FileName");
        old_end += old_size >= 0 ? std::int64_t{old_size} : std::int64_t{size};
        sets_.push_back(
            {file_name != nullptr ? file_name->value : "", tile_count_, old_end, tile_count_ + size - old_end});
        tile_count_ += size;
    }
}

std::int64_t TileNumbering::convert_map_tile(std::uint32_t tile) const {
    const auto next = std::ranges::upper_bound(sets_, std::int64_t{tile}, {}, &TileSet::old_end);
    return tile + (next != sets_.begin() ? std::prev(next)->total_growth : 0);
}

std::string TileNumbering::get_file_stem(std::uint32_t tile) const {
    const TileSet& set = *std::prev(std::ranges::upper_bound(sets_, tile, {}, &TileSet::first_tile));
    return std::string(set.file_name) + pad_number(tile - set.first_tile + 1, 2);
}

}  // namespace leptoscope::westwood
