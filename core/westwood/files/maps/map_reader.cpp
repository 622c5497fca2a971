#include "core/westwood/files/maps/map_reader.hpp"

#include "core/westwood/files/archives/paths.hpp"
#include "core/westwood/files/byte_order.hpp"
#include "core/westwood/files/maps/lcw.hpp"
#include "core/westwood/files/maps/lzo.hpp"
#include "core/westwood/files/maps/pack.hpp"
#include "core/westwood/files/values.hpp"

namespace leptoscope::westwood {
namespace {

constexpr std::size_t grid_side = Terrain::max_side;
constexpr std::size_t tile_record_bytes = 11;
constexpr std::int32_t min_format_with_overlays = 2;
constexpr std::int32_t min_format_with_wide_overlays = 5;
constexpr std::int32_t veteran_veterancy = 100;
constexpr std::int32_t elite_veterancy = 200;
constexpr std::int32_t start_waypoint_count = 8;

/// Every object's entry begins with owner, type, health, x and y. These are the indexes of the later fields.
struct ObjectLayout {
    static constexpr std::size_t absent = SIZE_MAX;
    const char* section;
    TechnoKind kind;
    std::size_t facing = 5;
    std::size_t spot = absent;
    std::size_t veterancy = absent;
    std::size_t on_deck = absent;
};

constexpr std::array<ObjectLayout, 4> object_layouts{{
    {.section = "Units", .kind = TechnoKind::vehicle, .veterancy = 8, .on_deck = 10},
    {.section = "Infantry", .kind = TechnoKind::infantry, .facing = 7, .spot = 5, .veterancy = 9, .on_deck = 11},
    {.section = "Aircraft", .kind = TechnoKind::aircraft, .veterancy = 8},
    {.section = "Structures", .kind = TechnoKind::building},
}};

class MapReader {
public:
    MapReader(const Ini& ini, std::string_view path, DiagnosticList& diagnostics)
        : ini_(ini), path_(path), diagnostics_(diagnostics) {}

    Result<Map> read() {
        return read_header()
            .and_then([&] { return read_tiles(); })
            .and_then([&] { return read_overlays(); })
            .and_then([&] { return read_objects(); })
            .transform([&] {
                read_markers();
                return std::move(map_);
            });
    }

private:
    Result<> read_header() {
        const IniEntry* entry = ini_.find("Map", "Size");
        if (entry == nullptr) return make_error("{} has no Size in [Map]. The file may be cut off.", path_);
        const std::vector<std::string_view> fields = split_fields(entry->value);
        const auto parse_side = [&](std::size_t index) {
            const ParsedValue<std::int32_t> number = parse_integer(index < fields.size() ? fields[index] : "");
            return number.is_exact ? number.value : 0;
        };
        const MapSize size{parse_side(2), parse_side(3)};
        if (size.width < 1 || size.height < 1) {
            return make_error("{}: Size={} should be 0,0, then a width and a height.", format_source(entry->source),
                              diagnostics_.decode(entry->value));
        }
        if (size.width > Terrain::max_side - size.height) {
            return make_error("{}: a {} × {} map is past the limit of 512 × 512 cells; its sides may add up to 512.",
                              format_source(entry->source), size.width, size.height);
        }
        map_.size = {size, entry->source};
        map_.cells.resize(size.get_area().get_cell_count());

        const IniEntry* name = ini_.find("Basic", "Name");
        const bool is_named =
            name != nullptr && !equals_ignoring_case(name->value, "No name");  // The editors' default.
        map_.name = is_named ? diagnostics_.decode_name(name->value, name->source) : std::string(get_base_name(path_));
        if (const IniEntry* theater = ini_.find("Map", "Theater"))
            map_.theater = {diagnostics_.decode(theater->value), theater->source};
        if (const IniEntry* format = ini_.find("Basic", "NewINIFormat"))
            map_.ini_format = {parse_integer(format->value).value, format->source};
        return {};
    }

    /// A record is x, y, the tile in four bytes, the sub-tile, the level and the ice growth.
    Result<> read_tiles() {
        const IniSection* section = ini_.find("IsoMapPack5");
        if (section == nullptr)
            return make_error("{} has no [IsoMapPack5], which holds the ground. It may be cut off.", path_);
        const Result<Bytes> records = read_pack(*section, unpack_lzo, (grid_side * grid_side + 1) * tile_record_bytes);
        if (!records) return std::unexpected(records.error());

        std::span<const std::uint8_t> rest = *records;
        for (; rest.size() >= tile_record_bytes; rest = rest.subspan(tile_record_bytes)) {
            const Cell cell = make_cell(read_uint16(rest, 0), read_uint16(rest, 2));
            if (cell == Cell{0, 0}) return {};
            if (map_.size.value.contains(cell))
                map_.cells[map_.get_cell_index(cell)] = {read_uint32(rest, 4), rest[8], rest[9]};
        }
        if (std::ranges::all_of(rest.first(std::min<std::size_t>(rest.size(), 4)), std::logical_not{})) return {};
        return make_error("{}: [IsoMapPack5] is cut off in the middle of a cell.", format_source(section->source));
    }

    Result<> read_overlays() {
        using enum DiagnosticCode;
        const IniSection* section = ini_.find("OverlayPack");
        if (section == nullptr) {
            diagnostics_.add(incomplete_map, {path_}, "There is no [OverlayPack], so the map has no bridges or walls.");
            return {};
        }
        if (map_.ini_format.value < min_format_with_overlays) {
            diagnostics_.add(incomplete_map, map_.ini_format.source,
                             "With NewINIFormat={} the game reads no overlays, so the map has no bridges or walls.",
                             map_.ini_format.value);
            return {};
        }
        const std::size_t cell_bytes = map_.ini_format.value >= min_format_with_wide_overlays ? 2 : 1;
        const std::size_t expected_size = grid_side * grid_side * cell_bytes;
        Result<Bytes> overlays = read_pack(*section, unpack_lcw, expected_size);
        if (!overlays) return std::unexpected(overlays.error());
        if (overlays->size() < expected_size) {
            diagnostics_.add(incomplete_map, section->source,
                             "[OverlayPack] ends early. From y = {} there are no overlays.",
                             overlays->size() / cell_bytes / grid_side);
            overlays->resize(overlays->size() / cell_bytes * cell_bytes);
            overlays->resize(expected_size, UINT8_MAX);
        }
        for_each_cell(map_, [&](Cell cell, std::size_t index) {
            const std::size_t offset = (cell.y * grid_side + cell.x) * cell_bytes;
            if (cell_bytes == 2) {
                map_.cells[index].overlay = read_uint16(*overlays, offset);
            } else if ((*overlays)[offset] != UINT8_MAX) {
                map_.cells[index].overlay = (*overlays)[offset];
            }
        });
        return {};
    }

    Result<> read_objects() {
        for (const ObjectLayout& layout : object_layouts) {
            for (const IniEntry& entry : ini_.get_entries(layout.section)) {
                read_object(entry, layout);
                if (map_.objects.size() > max_map_objects)
                    return make_error("{} has more than the limit of 20,000 objects.", entry.source.file);
            }
        }
        return {};
    }

    void read_object(const IniEntry& entry, const ObjectLayout& layout) {
        using enum DiagnosticCode;
        std::vector<std::string_view> fields = split_fields(entry.value);
        std::erase(fields, "");  // The game splits with `strtok`.
        const auto parse_field = [&](std::size_t index) {
            return index < fields.size() ? parse_integer(fields[index]).value : 0;
        };
        if (fields.size() <= layout.facing) {
            return diagnostics_.add(invalid_map_entry, entry.source,
                                    "This entry of [{}] is incomplete, and is left out.", layout.section);
        }
        const Cell cell = make_cell(parse_field(3), parse_field(4));
        if (cell.x != parse_field(3) || cell.y != parse_field(4) || !map_.size.value.contains(cell)) {
            return diagnostics_.add(invalid_map_entry, entry.source, "{} at ({}, {}) is off the map, and is left out.",
                                    fields[1], fields[3], fields[4]);
        }
        std::int32_t spot = parse_field(layout.spot);
        if (spot < 0 || spot >= std::ssize(infantry_subcell_offsets)) {
            diagnostics_.add(invalid_map_entry, entry.source,
                             "{} is on spot {}, but a cell has 0 to 4. It is centred here.", fields[1], spot);
            spot = 0;
        }
        map_.objects.push_back({.kind = layout.kind,
                                .owner = diagnostics_.decode_name(fields[0], entry.source),
                                .type = diagnostics_.decode_name(fields[1], entry.source),
                                .cell = cell,
                                .infantry_spot = static_cast<std::uint8_t>(spot),
                                .facing = convert_to_facing(parse_field(layout.facing), Compass::of_256),
                                .is_veteran = parse_field(layout.veterancy) >= veteran_veterancy,
                                .is_elite = parse_field(layout.veterancy) >= elite_veterancy,
                                .is_on_deck = parse_field(layout.on_deck) != 0,
                                .source = entry.source});
        if (layout.kind != TechnoKind::building) return;
        constexpr std::size_t count_field = 10;
        constexpr std::size_t first_upgrade_field = 12;
        const std::size_t end =
            std::min(fields.size(), first_upgrade_field + std::clamp(parse_field(count_field), 0, 3));
        for (std::size_t index = first_upgrade_field; index < end; ++index) {
            if (!is_none(fields[index]))
                map_.objects.back().upgrade_names.push_back(diagnostics_.decode(fields[index]));
        }
    }

    /// A cell is written as 1000 × y + x. Nothing if it is off the map.
    std::optional<Cell> parse_cell(std::string_view text) const {
        const std::int32_t number = parse_integer(text).value;
        const Cell cell = make_cell(number % 1000, std::clamp(number / 1000, 0, 1000));
        return map_.size.value.contains(cell) ? std::optional(cell) : std::nullopt;
    }

    void read_markers() {
        const IniEntry* multiplayer_only = ini_.find("Basic", "MultiplayerOnly");
        const bool has_starts = ini_.find("Basic", "Player") == nullptr ||
                                (multiplayer_only != nullptr && parse_bool(multiplayer_only->value).value_or(false));
        for (const IniEntry& entry : ini_.get_entries("Waypoints")) {
            const auto [number, is_number] = parse_integer(entry.key);
            const std::optional<Cell> cell = parse_cell(entry.value);
            if (cell && is_number && number >= 0 && map_.waypoints.size() < max_map_objects) {
                map_.waypoints.push_back({number, *cell, has_starts && number < start_waypoint_count});
            }
        }
        for (const IniEntry& entry : ini_.get_entries("Terrain")) {
            const std::optional<Cell> cell = parse_cell(entry.key);
            if (cell && map_.terrain_objects.size() < map_.cells.size())
                map_.terrain_objects.push_back({diagnostics_.decode(entry.value), *cell});
        }
    }

    const Ini& ini_;
    std::string_view path_;
    DiagnosticList& diagnostics_;
    Map map_;
};

}  // namespace

Result<Map> read_map(const Ini& ini, std::string_view path, DiagnosticList& diagnostics) {
    return MapReader(ini, path, diagnostics).read();
}

}  // namespace leptoscope::westwood
