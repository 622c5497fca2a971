// Real rules, art, maps and whole mods.
#include <map>

#include "core/westwood/files/ini/syntax.hpp"
#include "core/westwood/files/maps/lcw.hpp"
#include "core/westwood/files/maps/lzo.hpp"
#include "core/westwood/files/maps/pack.hpp"
#include "core/westwood/files/type_values.hpp"
#include "core/westwood/files/values.hpp"
#include "tests/core/westwood/files/map_writer.hpp"
#include "tests/core/westwood/files/sample_helpers.hpp"

namespace leptoscope::westwood {
namespace {

using namespace testing;

Json compute_histogram(const Bytes& bytes) {
    std::map<std::string, int> counts;
    for (const std::uint8_t byte : bytes) ++counts[std::to_string(byte)];
    return counts;
}

/// A file that is read by itself.
struct Sample {
    std::string path;
    File file = read_sample(path);
    DiagnosticList diagnostics{};
    Ini ini = Ini::read(file, diagnostics).value();

    Json find_text(Source source) const {
        for (const IniSection& section : ini.get_sections()) {
            for (const IniEntry& entry : section.get_entries()) {
                if (entry.source == source) return entry.value;
            }
        }
        return nullptr;
    }

    Json collect_facts() const {
        std::size_t plus_key_count = 0;
        std::size_t repeated_key_count = 0;
        const IniDocument document = scan_ini(file, IniSyntax::game).value();
        for (const IniBlock& block : document.blocks) {
            NameIndex keys;
            for (const IniEntry& entry : block.entries) {
                plus_key_count += entry.key == "+" ? 1 : 0;
                repeated_key_count += entry.key != "+" && !keys.insert(entry.key).is_new ? 1 : 0;
            }
        }
        Json includes = Json::array();
        for (const IniEntry& entry : ini.get_entries("#include")) includes.push_back(entry.value);
        return {{"file", path},
                {"bytes", file.bytes.size()},
                {"sections", ini.get_sections().size()},
                {"repeated_sections", diagnostics.count(DiagnosticCode::repeated_section)},
                {"repeated_keys_within_a_block", repeated_key_count},
                {"plus_keys", plus_key_count},
                {"bytes_above_127", std::ranges::count_if(file.bytes, [](unsigned char byte) { return byte > 127; })},
                {"includes", includes}};
    }
};

Json collect_weapon_facts(const Rules& rules, const WeaponType& weapon, const Sample& sample) {
    const Weapon& values = weapon.values;
    const IniEntry* range = sample.ini.find(weapon.name, "Range");
    return {{"range_text", range != nullptr ? Json(range->value) : Json()},
            {"range", values.range.value},
            {"min_range", values.minimum_range.value},
            {"projectile", weapon.projectile.value ? Json(rules.projectiles[*weapon.projectile.value].name) : Json()},
            {"arcing", values.projectile.arcing},
            {"aa", values.projectile.anti_air},
            {"subject_to_elevation", values.projectile.subject_to_elevation},
            {"cell_rangefinding", values.cell_rangefinding}};
}

Json collect_rules_facts(const Sample& rules_file, const Sample& art_file) {
    const Mod mod = require_mod({art_file.file, rules_file.file});
    const Rules& rules = mod.rules;
    const RangeRules& globals = rules.globals.values;
    Json facts{{"game", get_key(mod.game)}, {"rules", rules_file.collect_facts()}, {"art", art_file.collect_facts()}};
    facts["globals"] = {{"Gravity", globals.gravity},
                        {"ElevationIncrement", globals.elevation_increment},
                        {"ElevationIncrementBonus", globals.elevation_increment_bonus},
                        {"ElevationBonusCap", globals.elevation_bonus_cap}};
    for (const WeaponType& weapon : rules.weapons)
        facts["weapons"][weapon.name] = collect_weapon_facts(rules, weapon, rules_file);
    for (const TechnoType& type : rules.types) {
        const std::string list(type_list_sections[std::to_underlying(type.kind)]);
        facts["type_counts"][list] = std::ranges::count(rules.types, type.kind, &TechnoType::kind);
        Json& type_facts =
            facts["types"][type.name] = {{"list", list}, {"rot", type.values.rot}, {"weapons", Json::object()}};
        for (const WeaponSlot& slot : type.slots)
            type_facts["weapons"][slot.key] = rules.weapons[*slot.weapon.value].name;
        if (!type.foundation) continue;
        const IniEntry* image = rules_file.ini.find(type.name, "Image");
        facts["foundations"][type.name] = {{"image", image != nullptr ? image->value : type.name},
                                           {"size", {type.foundation->value.width, type.foundation->value.height}},
                                           {"text", art_file.find_text(type.foundation->source)}};
    }
    return facts;
}

Bytes unpack_section(const Ini& ini, std::string_view name, Unpacker unpack) {
    return read_pack(*ini.find(name), unpack, max_file_bytes).value();
}

Json collect_pack_facts(const Ini& ini, MapSize size) {
    std::size_t max_line_length = 0;
    std::string digits;
    for (const IniEntry& entry : ini.get_entries("IsoMapPack5")) {
        max_line_length = std::max(max_line_length, entry.value.size());
        digits += entry.value;
    }
    const Bytes blocks = decode_base64(digits).value();
    std::vector<int> sizes;
    for (std::size_t offset = 0; offset < blocks.size(); offset += 4 + read_uint16(blocks, offset))
        sizes.push_back(read_uint16(blocks, offset + 2));
    const Bytes records = unpack_section(ini, "IsoMapPack5", unpack_lzo);
    int off_map_count = 0;
    for (std::size_t offset = 0; offset + 11 <= records.size(); offset += 11) {
        off_map_count +=
            size.contains(make_cell(read_uint16(records, offset), read_uint16(records, offset + 2))) ? 0 : 1;
    }
    return {{"longest_line", max_line_length},          {"blocks", sizes.size()},
            {"largest_block", std::ranges::max(sizes)}, {"unpacked_bytes", records.size()},
            {"unpacked_crc32", format_crc(records)},    {"records", records.size() / 11},
            {"records_off_map", off_map_count}};
}

/// One byte for each cell of the diamond, and the same byte at the end of each probe.
struct ByteLayer {
    Bytes bytes;
    Json probes = Json::array();

    ByteLayer(const Terrain& terrain, const Json& expected_probes, int (*get_byte)(Ground)) {
        for (const Ground ground : terrain.copy_cells(terrain.get_area())) {
            if (ground.is_known()) bytes.push_back(static_cast<std::uint8_t>(get_byte(ground)));
        }
        for (const Json& probe : expected_probes)
            probes.push_back({probe[0], probe[1], get_byte(terrain.at({probe[0], probe[1]}))});
    }
    std::size_t count(int byte) const { return std::ranges::count(bytes, byte); }
};

void add_ground_facts(Json& facts, const Ini& ini, const Map& map, const Json& expected) {
    const ByteLayer levels(map.terrain, expected["level_probes"], [](Ground ground) -> int { return ground.level; });
    facts.update({{"cells", levels.bytes.size()},
                  {"level_histogram", compute_histogram(levels.bytes)},
                  {"level_crc32", format_crc(levels.bytes)},
                  {"level_probes", levels.probes}});

    const ByteLayer bridges(map.terrain, expected["bridges"]["probes"],
                            [](Ground ground) { return static_cast<int>(ground.bridge); });
    facts["bridges"] = {{"overlay_crc32", format_crc(unpack_section(ini, "OverlayPack", unpack_lcw))},
                        {"overlay_data_crc32", format_crc(unpack_section(ini, "OverlayDataPack", unpack_lcw))},
                        {"anchors", bridges.count(2)},
                        {"cells", bridges.count(1) + bridges.count(2)},
                        {"crc32", format_crc(bridges.bytes)},
                        {"probes", bridges.probes},
                        {"objects_on_deck", std::ranges::count(map.objects, true, &MapObject::is_on_deck)}};

    ByteLayer ramps(map.terrain, expected["ramps"]["probes"],
                    [](Ground ground) { return ground.ramp == Ramp::uncertain ? 255 : static_cast<int>(ground.ramp); });
    for (Json& probe : ramps.probes) {
        const MapCell cell = map.cells[map.get_cell_index({probe[0], probe[1]})];
        probe = {probe[0], probe[1], cell.tile, cell.sub_tile, probe[2]};
    }
    facts["ramps"] = {
        {"flat", ramps.count(0)},           {"known", ramps.bytes.size() - ramps.count(0) - ramps.count(255)},
        {"uncertain", ramps.count(255)},    {"histogram", compute_histogram(ramps.bytes)},
        {"crc32", format_crc(ramps.bytes)}, {"probes", ramps.probes}};
}

void add_object_facts(Json& facts, const Map& map) {
    constexpr std::array sections{"Units", "Infantry", "Aircraft", "Structures"};
    for (std::size_t kind = 0; kind < sections.size(); ++kind) {
        facts["objects"][sections[kind]] =
            std::ranges::count(map.objects, static_cast<TechnoKind>(kind), &MapObject::kind);
        const auto first = std::ranges::find(map.objects, static_cast<TechnoKind>(kind), &MapObject::kind);
        if (first == map.objects.end()) continue;
        facts["first_object"][sections[kind]] = {{"owner", first->owner},
                                                 {"type", first->type},
                                                 {"x", first->cell.x},
                                                 {"y", first->cell.y},
                                                 {"facing", first->facing.raw >> 8},
                                                 {"level", map.terrain.at(first->cell).level},
                                                 {"sub_cell", first->infantry_spot}};
    }
}

/// Reads the map over rules that name every section of it as a weapon.
Json collect_range_overrides(const Sample& sample) {
    std::string rules = "[WeaponTypes]\n";
    for (const IniSection& section : sample.ini.get_sections()) {
        if (section.find_entry("Range") != nullptr || section.find_entry("MinimumRange") != nullptr)
            rules += format_text("+={}\n", section.name);
    }
    Json overrides = Json::object();
    for (const WeaponType& weapon : require_mod({{"rulesmd.ini", rules}, sample.file}).rules.weapons) {
        if (weapon.find_source("range")) overrides[weapon.name]["Range"] = weapon.values.range.value;
        if (weapon.find_source("minimum_range"))
            overrides[weapon.name]["MinimumRange"] = weapon.values.minimum_range.value;
    }
    return overrides;
}

/// Also checks that the map's terrain is the same with its overlays repacked as 16-bit numbers.
Json collect_map_facts(const Sample& sample, const Json& expected) {
    const Game game = find_game(expected["game"].get<std::string>()).value();
    const Mod mod = require_mod({sample.file}, {.game = game});
    // YR reads RA2's maps, so only TS can always be told apart.
    CHECK((mod.guess && mod.guess->game == Game::ts) == (game == Game::ts));
    const Map& map = mod.map.value();

    Bytes wide_overlays;
    for (const std::uint8_t overlay : unpack_section(sample.ini, "OverlayPack", unpack_lcw))
        append_uint16(wide_overlays, overlay == 255 ? 65535 : overlay);
    std::string repacked = sample.file.bytes + "\n[Basic]\nNewINIFormat=5\n";
    repacked.replace(repacked.find("[OverlayPack]"), 2, "[X");
    repacked += format_pack_section("OverlayPack", pack_blocks(wide_overlays, pack_lcw));
    CHECK(require_mod({{sample.file.name, repacked}}, {.game = game}).map.value().terrain == map.terrain);

    Json facts = sample.collect_facts();
    facts.update({{"game", get_key(mod.game)},
                  {"theater", map.theater.value},
                  {"size", {0, 0, map.size.value.width, map.size.value.height}},
                  {"pack", collect_pack_facts(sample.ini, map.size.value)},
                  {"objects_off_map", mod.diagnostics.count(DiagnosticCode::invalid_map_entry)},
                  {"range_overrides", collect_range_overrides(sample)}});
    for (const std::string_view field : split_fields(sample.ini.find("Map", "LocalSize")->value))
        facts["local_size"].push_back(parse_integer(field).value);
    CHECK(facts["range_overrides"].size() == expected["range_overrides"].size());
    add_ground_facts(facts, sample.ini, map, expected);
    add_object_facts(facts, map);
    return facts;
}

/// With every name in lowercase.
Json collect_mod_facts(const Mod& mod) {
    Json facts{{"game", get_key(mod.game)}};
    for (const WeaponType& weapon : mod.rules.weapons) {
        facts["weapons"][convert_to_lowercase(weapon.name)] = {weapon.values.range.value,
                                                               weapon.values.minimum_range.value};
    }
    for (const TechnoType& type : mod.rules.types) {
        Json row{nullptr, nullptr, nullptr};
        for (const WeaponSlot& slot : type.slots) {
            const std::string name = convert_to_lowercase(mod.rules.weapons[*slot.weapon.value].name);
            if (slot.key == "Primary" || slot.key == "Weapon1") row[0] = name;
            if (slot.key == "Secondary" || slot.key == "Weapon2") row[1] = name;
        }
        if (type.foundation) row[2] = format_text("{}x{}", type.foundation->value.width, type.foundation->value.height);
        facts["types"][convert_to_lowercase(type.name)] = row;
    }
    return facts;
}

TEST_CASE("real rules, art and maps have the expected facts" * doctest::skip(get_samples_variable().empty())) {
    const Json pairs = read_expected("expected.json", "ini");
    for (const auto& [name, facts] : pairs.items()) {
        check_facts(collect_rules_facts({facts["rules"]["file"]}, {facts["art"]["file"]}), facts, name);
        files_checked += 2;
    }
    const Json maps = read_expected("expected.json", "maps");
    for (const auto& [name, facts] : maps.items()) {
        check_facts(collect_map_facts({name}, facts), facts, name);
        ++files_checked;
    }
}

TEST_CASE("whole mods have the expected facts" * doctest::skip(get_samples_variable().empty())) {
    const Json mods = read_expected("mods/expected.json");
    for (const auto& [name, facts] : mods.items()) {
        std::vector<File> files;
        for (const std::string path : facts["files"])
            files.push_back({path, read_sample(format_text("mods/{}/{}", name, path)).bytes});
        const Json actual = collect_mod_facts(require_reducible_mod(files));
        Json expected = Json::parse(convert_to_lowercase(facts.dump()));
        expected.erase("files");
        check_facts(actual, expected, name);
        CHECK(actual["types"].size() == expected["types"].size());
        files_checked += std::ssize(files);
    }
}

TEST_CASE("a real map's towers fire their upgrades' weapons" * doctest::skip(get_samples_variable().empty())) {
    if (!std::filesystem::exists(get_sample_path("mods/maps/fsnod04.map"))) return;
    const Mod mod = require_mod({read_sample("ts-cncnet/Rules.ini"), read_sample("mods/maps/fsnod04.map")});
    std::set<std::string> buildings;
    for (const MapObject& object : mod.map.value().objects) {
        if (object.fitted_upgrades.empty()) continue;
        std::string text =
            format_text("{} {},{} {}", object.type, object.cell.x, object.cell.y, object.fitted_upgrades.size());
        for (const MountedWeapon& weapon : create_type_profile(mod, object).weapons) text += " " + weapon.name;
        buildings.insert(text);
    }
    CHECK(buildings == std::set<std::string>{"GACTWR 45,80 1 VulcanTower VulcanTower", "GACTWR 40,67 1 RPGTower",
                                             "GACTWR 37,48 1 RPGTower", "GACTWR 22,58 1 RedEye2 RedEye2",
                                             "GAPOWR 17,47 2", "GAPOWR 25,41 2", "GAPOWR 30,52 2"});
    ++files_checked;
}

}  // namespace
}  // namespace leptoscope::westwood
