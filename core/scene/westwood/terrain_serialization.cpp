// A terrain is stored as layers of digits, one for each field of a cell. A layer of zeros is null or absent.
#include <algorithm>
#include <vector>

#include "core/scene/westwood/import/import_merge.hpp"
#include "core/scene/westwood/value_serialization.hpp"

namespace leptoscope::westwood {
namespace {

// Each enumerator's digit is its index here.
constexpr std::array bridge_digits{Bridge::none, Bridge::span, Bridge::anchor};
constexpr std::array presence_digits{Presence::known, Presence::unknown, Presence::off_map};
constexpr std::array wall_digits{Wall::none, Wall::unbreakable, Wall::breakable, Wall::breakable_non_wall};
constexpr std::array land_digits{LandType::clear, LandType::road,     LandType::water,  LandType::rock,
                                 LandType::wall,  LandType::tiberium, LandType::beach,  LandType::rough,
                                 LandType::ice,   LandType::railroad, LandType::tunnel, LandType::weeds,
                                 LandType::shore};

void serialize_area(Archive& archive, Area& area) {
    archive.serialize_integer("x", area.origin.x, origin_bounds);
    archive.serialize_integer("y", area.origin.y, origin_bounds);
    archive.serialize_integer("width", area.width, {1, Terrain::max_side});
    archive.serialize_integer("height", area.height, {1, Terrain::max_side});
}

void serialize_subarea(Archive& archive, Area& part, const Area& whole) {
    const Cell last = whole.get_cell(whole.get_cell_count() - 1);
    archive.serialize_integer("x", part.origin.x, {whole.origin.x, last.x});
    archive.serialize_integer("y", part.origin.y, {whole.origin.y, last.y});
    archive.serialize_integer("width", part.width, {1, last.x - part.origin.x + 1});
    archive.serialize_integer("height", part.height, {1, last.y - part.origin.y + 1});
}

/// Returns the bounding box of the painted cells within `area`, or the first cell of `area` if there is none.
Area compute_painted_area(const PaintedCells& painted, const Area& area) {
    std::optional<Cell> low;
    Cell high{};
    for (const auto& [cell, fields] : painted.get_entries()) {
        if (!area.contains(cell)) continue;
        if (!low) low = high = cell;
        low = Cell{std::min(low->x, cell.x), std::min(low->y, cell.y)};
        high = {std::max(high.x, cell.x), std::max(high.y, cell.y)};
    }
    return low ? Area{*low, high.x - low->x + 1, high.y - low->y + 1} : Area{area.origin, 1, 1};
}

struct LayerSerializer {
    Archive& archive;
    Area area;
    std::vector<Ground> cells;

    /// Returns false if all `digits` are 0.
    bool serialize_digits(std::string_view name, int first_version, std::vector<std::uint8_t>& digits,
                          std::uint8_t max_digit) const {
        const bool is_zero = std::ranges::all_of(digits, [](std::uint8_t digit) { return digit == 0; });
        const bool is_stored = first_version == 1 ? archive.serialize_presence(name, !is_zero)
                                                  : archive.serialize_extension(first_version, name, is_zero);
        if (is_stored) archive.serialize_grid(name, {digits, static_cast<std::size_t>(area.width), max_digit});
        return is_stored;
    }

    void serialize_layer(std::string_view name, int first_version, std::uint8_t max_digit, auto get_digit,
                         auto set_digit) {
        std::vector<std::uint8_t> digits(cells.size());
        for (std::size_t index = 0; index < cells.size(); ++index) {
            digits[index] = static_cast<std::uint8_t>(get_digit(cells[index]));
        }
        if (!serialize_digits(name, first_version, digits, max_digit) || !archive.is_reading()) return;
        for (std::size_t index = 0; index < cells.size(); ++index) set_digit(cells[index], digits[index]);
    }

    template <class Field>
    void serialize_number_layer(std::string_view name, Field Ground::* field, Field max_value) {
        serialize_layer(
            name, 1, static_cast<std::uint8_t>(max_value), [&](const Ground& ground) { return ground.*field; },
            [&](Ground& ground, std::uint8_t digit) { ground.*field = static_cast<Field>(digit); });
    }

    template <class Field, std::size_t Count>
    void serialize_enum_layer(std::string_view name, int first_version, Field Ground::* field,
                              const std::array<Field, Count>& values) {
        serialize_layer(
            name, first_version, Count - 1,
            [&](const Ground& ground) { return std::ranges::find(values, ground.*field) - values.begin(); },
            [&](Ground& ground, std::uint8_t digit) { ground.*field = values[digit]; });
    }

    /// One of a level's two hexadecimal digits.
    void serialize_level_digit(std::string_view name, int shift) {
        serialize_layer(
            name, 1, 15, [&](const Ground& ground) { return ground.level >> shift & 15; },
            [&](Ground& ground, std::uint8_t digit) { ground.level += digit << shift; });
    }

    void serialize_painted_cells(PaintedCells& painted) const {
        std::vector<std::uint8_t> digits(cells.size());
        for (const auto& [cell, fields] : painted.get_entries()) {
            if (area.contains(cell)) digits[area.get_index(cell)] = fields;
        }
        if (!serialize_digits("painted", 2, digits, all_ground_fields) || !archive.is_reading()) return;
        for (std::int32_t index = 0; index < area.get_cell_count(); ++index) {
            painted.add_fields(area.get_cell(index), digits[index]);
        }
    }
};

}  // namespace

void serialize_terrain(Archive& archive, Document& document, const ImportState& imported) {
    Terrain& terrain = document.terrain;
    Area area = terrain.get_area();
    if (!archive.serialize_shortcut(area == default_area)) serialize_area(archive, area);

    // An autosave holds the map, so it needs only the painted ground.
    const bool is_painted_only = imported.get_map() && archive.serialize_shortcut(true);
    Area stored = area;
    if (!archive.is_reading()) {
        stored = is_painted_only ? compute_painted_area(document.painted_cells, area) : terrain.compute_known_area();
    }
    if (archive.serialize_presence("charted", stored != area)) {
        archive.serialize_record("charted", [&] { serialize_subarea(archive, stored, area); });
    }
    if (archive.has_failed()) return;

    LayerSerializer layers{archive, stored,
                           archive.is_reading() ? std::vector<Ground>(static_cast<std::size_t>(stored.get_cell_count()))
                                                : terrain.copy_cells(stored)};
    layers.serialize_level_digit("levels", 0);
    layers.serialize_level_digit("levels_times_16", 4);
    layers.serialize_number_layer("ramps", &Ground::ramp, Ramp::uncertain);
    layers.serialize_enum_layer("bridges", 1, &Ground::bridge, bridge_digits);
    layers.serialize_number_layer("overlays", &Ground::has_unknown_overlay, true);
    layers.serialize_enum_layer("absent", 1, &Ground::presence, presence_digits);
    layers.serialize_enum_layer("walls", 2, &Ground::wall, wall_digits);
    layers.serialize_enum_layer("land_types", 2, &Ground::land, land_digits);
    layers.serialize_painted_cells(document.painted_cells);
    if (!archive.is_reading()) return;
    terrain = Terrain(area, unknown_ground);
    for (std::int32_t index = 0; index < stored.get_cell_count(); ++index) {
        terrain.set_ground(stored.get_cell(index), layers.cells[index]);
    }
}

void restore_terrain(Scene& scene, int version) {
    Document& document = scene.document;
    const PaintedCells stored_cells = std::exchange(document.painted_cells, {});
    if (!scene.imported.get_map()) return;
    const Terrain imported = scene.imported.build_terrain();
    const GroundFields stored_fields = version == 1 ? level_field | ramp_field | bridge_field : all_ground_fields;
    const Area area = document.terrain.compute_known_area();
    std::span<const PaintedCells::Entry> marked = stored_cells.get_entries();
    for (std::int32_t index = 0; index < area.get_cell_count(); ++index) {
        const Cell cell = area.get_cell(index);
        while (!marked.empty() && std::pair(marked[0].cell.y, marked[0].cell.x) < std::pair(cell.y, cell.x)) {
            marked = marked.subspan(1);
        }
        const Ground ground = document.terrain.at(cell);
        if (!ground.is_known() || !imported.at(cell).is_known()) continue;
        const GroundFields marked_fields = !marked.empty() && marked[0].cell == cell ? marked[0].fields : 0;
        document.painted_cells.add_fields(
            cell, marked_fields | (find_differing_fields(ground, imported.at(cell)) & stored_fields));
    }
    refresh_terrain(scene);
}

}  // namespace leptoscope::westwood
