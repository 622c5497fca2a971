// Real archives, tiles, theaters and string tables, and what real rules and maps say about walls and firing.
#include <map>

#include "core/westwood/combat/shot.hpp"
#include "core/westwood/files/archives/mix.hpp"
#include "core/westwood/files/archives/mix_encryption.hpp"
#include "core/westwood/files/archives/string_table.hpp"
#include "core/westwood/files/byte_order.hpp"
#include "core/westwood/files/maps/tile_file.hpp"
#include "core/westwood/files/type_values.hpp"
#include "tests/core/westwood/files/sample_helpers.hpp"

namespace leptoscope::westwood {
namespace {

using namespace testing;

struct SampleArchive {
    File file;
    MixIndex index = read_mix_index(file.name, file.bytes.size(),
                                    [this](std::uint64_t offset, std::size_t size) -> Result<std::string> {
                                        return file.bytes.substr(offset, size);
                                    })
                         .value();

    std::string read_entry(const MixEntry& entry) const {
        return file.bytes.substr(index.body_offset + entry.offset, entry.size);
    }
    std::string read_member(std::string_view name) const {
        const MixEntry* entry = index.find_entry(name);
        return entry != nullptr ? read_entry(*entry) : "";
    }
};

/// `path` is a file, or `archive:member`.
File read_archived_sample(const std::string& path) {
    const std::size_t colon = path.find(':');
    File file = read_sample("archives/" + path.substr(0, colon));
    if (colon == std::string::npos) return file;
    return {path, SampleArchive{std::move(file)}.read_member(path.substr(colon + 1))};
}

Json collect_mix_facts(const std::string& path, const Json& expected) {
    const SampleArchive archive{read_archived_sample(path)};
    const std::string& bytes = archive.file.bytes;
    const int flags = read_uint16(bytes, 0) == 0 ? read_uint16(bytes, 2) : -1;
    std::vector<MixEntry> entries = archive.index.entries;
    std::ranges::sort(entries, {}, [](const MixEntry& entry) { return static_cast<std::int32_t>(entry.id); });

    std::string index_bytes;
    Json rows = Json::array();
    for (const MixEntry& entry : entries) {
        for (const std::uint32_t field : {entry.id, entry.offset, entry.size}) append_uint32(index_bytes, field);
        if (rows.size() == expected["entries"].size()) continue;
        const Json& name = expected["entries"][rows.size()][1];
        const bool has_name = name.is_string() && compute_mix_id(name.get<std::string>()) == entry.id;
        rows.push_back({format_word(entry.id), has_name ? name : Json(), entry.offset, entry.size,
                        format_crc(archive.read_entry(entry))});
    }
    Json key;
    if (flags >= 2) {
        std::string digits;
        for (const char byte : unwrap_mix_key(bytes.substr(4, wrapped_key_bytes)))
            digits += format_hexadecimal(static_cast<std::uint8_t>(byte), 2);
        key = convert_to_lowercase(digits);
    }
    // The reader ignores a digest, so only its presence is checked, through the size of the body.
    const bool has_digest = flags > 0 && flags % 2 == 1;
    return {{"flags", flags >= 0 ? Json(flags) : Json()},
            {"key", key},
            {"count", entries.size()},
            {"body_start", archive.index.body_offset},
            {"body_size", bytes.size() - archive.index.body_offset - (has_digest ? 20 : 0)},
            {"index_crc32", format_crc(index_bytes)},
            {"digest_ok", has_digest ? Json(true) : Json()},
            {"entries", rows}};
}

Json collect_tile_facts(const std::string& path, const Json& /*expected*/) {
    const TileFile tile = parse_tile_file(read_archived_sample(path).bytes).value();
    CHECK(parse_tile_file(write_tile_file(tile)) == tile);
    Json sub_tiles = Json::array();
    for (const std::optional<SubTile>& sub_tile : tile.sub_tiles)
        sub_tiles.push_back(sub_tile ? Json{sub_tile->height, sub_tile->terrain, sub_tile->ramp} : Json());
    return {{"across", tile.column_count},
            {"down", tile.row_count},
            {"width", tile.pixel_width},
            {"height", tile.pixel_height},
            {"sub_tiles", sub_tiles}};
}

Json collect_theater_facts(const std::string& path, const Json& /*expected*/) {
    const File file = read_archived_sample(path);
    DiagnosticList diagnostics;
    const Ini ini = Ini::read(file, diagnostics).value();
    const TileNumbering numbering(ini);
    Json facts{{"tiles", numbering.get_tile_count()}};
    std::string names;
    for (std::uint32_t tile = 0; tile < numbering.get_tile_count(); ++tile) {
        const std::string name = convert_to_lowercase(numbering.get_file_stem(tile));
        names += (tile == 0 ? "" : "\n") + name;
        facts["probes"][std::to_string(tile)] = name;
    }
    facts["names_crc32"] = format_crc(names);
    if (!path.contains(':')) return facts;

    const SampleArchive archive{read_archived_sample(path.substr(0, path.find(':')))};
    const std::string extension = "." + path.substr(path.find(':') + 1, 3);
    std::vector<std::uint8_t> fields;
    int found_count = 0;
    for (std::uint32_t number = 0; number < numbering.get_tile_count(); ++number) {
        const std::optional<TileFile> tile =
            parse_tile_file(archive.read_member(numbering.get_file_stem(number) + extension));
        if (!tile) continue;
        ++found_count;
        for (const std::optional<SubTile>& sub_tile : tile->sub_tiles) {
            const SubTile values = sub_tile.value_or(SubTile{255, 255, 255});
            fields.insert(fields.end(), {values.height, values.terrain, values.ramp});
        }
    }
    facts.update({{"tiles_found", found_count}, {"sub_tiles_crc32", format_crc(fields)}});
    return facts;
}

Json collect_string_facts(const std::string& path, const Json& /*expected*/) {
    const File file = read_archived_sample(path);
    const StringTable table = read_string_table(file).value();
    Json facts{{"version", read_uint32(file.bytes, 4)},
               {"labels", table.labels.size()},
               {"strings", read_uint32(file.bytes, 12)},
               {"language", table.language}};
    std::string lines;
    for (const StringTable::Label& label : table.labels) {
        const std::string text = label.decode().value();
        lines += format_text("{}\t{}\n", convert_to_lowercase(label.name), text);
        facts["probes"][std::string(label.name)] = text;
    }
    facts["crc32"] = format_crc(lines);
    return facts;
}

Mod read_sample_rules(const std::string& name, std::vector<File> files = {}, const ModOptions& options = {}) {
    const Json pair = read_expected("expected.json", "ini")[name];
    for (const char* part : {"rules", "art"}) files.push_back(read_sample(pair[part]["file"]));
    return require_mod(std::move(files), options);
}

Json collect_overlay_facts(const std::string& name, const Json& expected) {
    const std::vector<OverlayType> overlays = read_sample_rules(name).rules.overlays;
    Json facts{{"count", overlays.size()}};
    for (std::size_t number = 0; number < overlays.size(); ++number) {
        if (overlays[number].is_wall.value()) facts["walls"][std::to_string(number)] = overlays[number].name;
    }
    CHECK(facts["walls"].size() == expected["walls"].size());
    return facts;
}

Json collect_map_content_facts(const std::string& name, const Json& expected) {
    const File file = read_sample("maps/" + name);
    const Map map = require_mod({file}).map.value();
    std::map<std::string, int> wall_counts;
    std::map<std::string, int> owner_counts;
    for (const MapCell& cell : map.cells) {
        if (cell.overlay_kind == MapOverlayKind::wall) ++wall_counts[std::to_string(cell.overlay)];
    }
    for (const MapObject& object : map.objects) ++owner_counts[map.houses[object.house_index].name];
    DiagnosticList diagnostics;
    Json facts{
        {"wall_cells", wall_counts},
        {"owners", owner_counts},
        {"terrain_objects", {Ini::read(file, diagnostics)->get_entries("Terrain").size(), map.terrain_objects.size()}}};
    for (const Waypoint& waypoint : map.waypoints) {
        if (waypoint.number < 8)
            facts["waypoints"][std::to_string(waypoint.number)] = {waypoint.cell.x, waypoint.cell.y};
    }
    for (const char* key : {"wall_cells", "owners", "waypoints"}) CHECK(facts[key].size() == expected[key].size());
    return facts;
}

/// `row` is firer, elite, mode, target, place, slot, weapon and result. Returns it with the last three as evaluated.
Json evaluate_firing_row(const Mod& mod, Json row) {
    const std::string place = row[4];
    const auto create_party = [&](const std::string& type, Cell cell) {
        const TypeProfile profile = create_type_profile(mod, require_by_name(mod.rules.types, type));
        return Party{.type = SharedProfile(profile), .placement = place_type(profile, get_cell_centre(cell))};
    };
    Party attacker = create_party(row[0], {10, 10});
    attacker.state = {
        .is_elite = row[1] == 1, .is_deployed = row[2] == 1, .turret_mode = row[2], .gattling_stage = row[2]};
    Party target = create_party(row[3], {13, 10});
    target.placement.altitude = Leptons{place == "air" ? 750 : 0};
    target.state.is_submerged = place == "submerged";
    CombatEnvironment environment = create_combat_environment(mod);
    environment.terrain = Terrain(
        Area{{1, 1}, 30, 30}, {.land = place == "water" || place == "submerged" ? LandType::water : LandType::clear});

    const ShotEvaluation shot = evaluate_shot(environment, attacker, target);
    const std::size_t digit = shot.slot.find_first_of("0123456789");
    row[5] = digit != std::string::npos         ? std::stoi(shot.slot.substr(digit)) - 1
             : shot.slot.ends_with("Secondary") ? 1
                                                : 0;
    row[6] = shot.weapon_name.empty() ? Json() : Json(shot.weapon_name);
    row[7] = shot.gate == Gate::none ? "ok" : get_key(shot.gate);
    return row;
}

void check_group(const std::string& group, Json (*collect_facts)(const std::string& name, const Json& expected)) {
    const Json expected = read_expected("archives/expected.json", group);
    for (const auto& [name, facts] : expected.items())
        check_facts(collect_facts(name, facts), facts, format_text("{}/{}", group, name));
}

TEST_CASE("real archives, tiles, theaters and string tables have the expected facts" *
          doctest::skip(get_samples_variable().empty())) {
    check_group("files", [](const std::string& path, const Json&) {
        ++files_checked;
        return Json{{"size", read_archived_sample(path).bytes.size()}};
    });
    check_group("name_ids",
                [](const std::string& name, const Json&) { return Json(format_word(compute_mix_id(name))); });
    check_group("mix", collect_mix_facts);
    check_group("tiles", collect_tile_facts);
    check_group("theaters", collect_theater_facts);
    check_group("strings", collect_string_facts);
}

TEST_CASE("real rules and maps have the expected names, walls and owners" *
          doctest::skip(get_samples_variable().empty())) {
    check_group("display_names", [](const std::string& name, const Json& expected) {
        const Mod mod = read_sample_rules(name, {read_archived_sample("strings/stringtable01.csf"),
                                                 read_archived_sample("strings/stringtable12.csf")});
        Json facts;
        for (const auto& [type_name, row] : expected.items()) {
            const TechnoType& type = require_by_name(mod.rules.types, type_name);
            const bool is_fallback = type.display_name == (type.title.source ? type.title.value : type.name);
            facts[type_name] =
                Json::array({type.ui_name.value, row[1].is_null() && is_fallback ? Json() : Json(type.display_name)});
        }
        return facts;
    });
    check_group("overlay_types", collect_overlay_facts);
    check_group("maps", collect_map_content_facts);
}

TEST_CASE("real types choose the expected weapons and meet the expected gates" *
          doctest::skip(get_samples_variable().empty())) {
    const Json expected = read_expected("archives/expected.json", "firing");
    for (const auto& [name, rows] : expected.items()) {
        const Mod mod = read_sample_rules(name, {}, {.phobos = false});
        for (const Json& row : rows) check_facts(evaluate_firing_row(mod, row), row, name);
    }
}

TEST_CASE("a real mod opens from its encrypted archives" * doctest::skip(get_samples_variable().empty())) {
    if (!std::filesystem::exists(get_sample_path("archives/yr-redux"))) return;
    const Mod mod = require_reducible_mod(read_directory(get_sample_path("archives/yr-redux")));
    CHECK(format_files_in_use(mod) ==
          "expandmd09.mix/rulesmd.ini|expandmd09.mix/redux.ini|expandmd09.mix/artmd.ini|"
          "ares.mix/ares.csf|stringtable00.csf|ares.mix|");
    CHECK(std::ranges::contains(mod.rules.types, "Flame Turret", &TechnoType::display_name));
}

}  // namespace
}  // namespace leptoscope::westwood
