// Which files are read, and which game and extensions they are taken to be for.
#include "tests/core/westwood/files/map_writer.hpp"
#include "tests/core/westwood/files/mod_helpers.hpp"
#include "tests/support/seeded_random.hpp"

namespace leptoscope::westwood {
namespace {

using namespace testing;

std::vector<Role> list_roles(const std::vector<File>& files) {
    const Mod mod = require_reducible_mod(files);
    std::vector<Role> roles;
    roles.reserve(files.size());
    for (const File& file : files) roles.push_back(mod.get_role(file.name));
    return roles;
}

/// Rules at each path. Only the paths tell them apart.
std::vector<File> create_rules_files(const std::vector<std::string>& paths) {
    std::vector<File> files;
    files.reserve(paths.size());
    for (const std::string& path : paths) files.push_back(create_tank_rules("", path));
    return files;
}

TEST_CASE("contents overrule a misleading name, in any order of the files") {
    std::vector<File> files = read_all_fixtures();
    files[0].name = "art.ini";
    files[1].name = "WEAPONS.INI";
    files[3].name = "my.map";
    files[4].name = "rules.ini";
    CHECK(list_roles(files) == std::vector{Role::rules, Role::included, Role::included, Role::art, Role::map});
    const std::string expected = dump_mod(require_mod(files));
    std::ranges::sort(files, {}, &File::name);
    do {
        CHECK(dump_mod(require_mod(files)) == expected);
    } while (std::ranges::next_permutation(files, {}, &File::name).found);
}

TEST_CASE("the main rules go by name and then by depth, and the art has the matching name") {
    const std::pair<std::vector<std::string>, const char*> rows[] = {
        {{"rules.ini", "rulesmd.ini", "rulesmo.ini"}, "rulesmd.ini|"},
        {{"rulesmo.ini", "Rules.ini"}, "Rules.ini|"},
        {{"a/b/rulesmd.ini", "a/rulesmd.ini", "a/a/rulesmd.ini"}, "a/rulesmd.ini|"},
        {{"mine.ini", "rulesmo.ini"}, "rulesmo.ini|"},
        {{"INI/Map Code/rules.ini", "INI/mine.ini"}, "INI/mine.ini|"},
        {{"INI/Game Options/rules.ini"}, ""},
    };
    for (const auto& [paths, expected] : rows)
        CHECK(format_files_in_use(require_reducible_mod(create_rules_files(paths))) == expected);

    std::vector<File> files = create_rules_files({"rules.ini", "rulesmd.ini", "rulesmo.ini"});
    for (const char* name : {"art.ini", "artmd.ini", "artmo.ini"}) files.push_back({name, "[A]\nFoundation=2x2\n"});
    CHECK(format_files_in_use(require_mod(files)) == "rulesmd.ini|artmd.ini|");
    CHECK(format_files_in_use(require_mod(files, {.game = Game::ra2})) == "rules.ini|art.ini|");
    CHECK(format_files_in_use(require_reducible_mod(files, {.rules_path = "RulesMO.ini"})) == "rulesmo.ini|artmo.ini|");
}

TEST_CASE("a file that another names is read only through that file") {
    const Mod mod = require_mod({create_tank_rules("[Gun]\nRange=1", "rulesmd.ini"),
                                 {"rulesmo.ini", "[INISystem]\nBasedOn=rulesmd.ini\n[Gun]\nRange=2\n"}});
    CHECK(format_files_in_use(mod) == "rulesmo.ini|rulesmd.ini|");
    CHECK(get_range(mod) == 512);
}

TEST_CASE("of files that include each other, the largest is the first") {
    const std::vector<File> files{{"a.ini", "[#include]\n1=b.ini\n[W]\nRange=1"},
                                  {"b.ini", "[#include]\n1=a.ini\n[W]\nRange=2\nProjectile=P"}};
    CHECK(list_roles(files) == std::vector{Role::included, Role::rules});
    CHECK(get_range(require_mod(files), "W") == 256);
}

TEST_CASE("Tiberian Sun adds the language and Firestorm files, and Firestorm can be switched off") {
    std::vector<File> files = create_rules_files({"langfs.ini", "firestrm.ini", "langrule.ini", "rules.ini"});
    files.insert(files.end(), {{"artfs.ini", "[B]\nFoundation=3x3\n"}, {"art.ini", "[B]\nFoundation=2x2\n"}});
    files[3].bytes += "[BuildingTypes]\n1=B\n[B]\nCost=1\n";
    const Mod mod = require_reducible_mod(files);
    CHECK(format_files_in_use(mod) == "rules.ini|langrule.ini|firestrm.ini|langfs.ini|art.ini|artfs.ini|");
    CHECK(require_by_name(mod.rules.types, "B").foundation->value == Foundation{3, 3});
    const Mod without = require_reducible_mod(files, {.is_firestorm_enabled = false});
    CHECK(format_files_in_use(without) == "rules.ini|langrule.ini|art.ini|firestrm.ini|");
    CHECK(without.files.back().role == Role::marker);
    CHECK(require_by_name(without.rules.types, "B").foundation->value == Foundation{2, 2});
}

TEST_CASE("a retail mode is off until it is selected, and then loses to the map") {
    std::vector<File> files = read_all_fixtures();
    files.push_back({"mpfun.ini", "[VehicleTypes]\n1=NEW\n[Lance]\nRange=1\nMinimumRange=1\n"});
    files.push_back(
        {"mpmodesmd.ini", "[Battle]\n1=Fun,STT:Fun,MPFun.ini,standard,true\n2=Lost,STT:Lost,gone.ini,standard,true\n"});
    const Mod off = require_mod(files);
    CHECK(off.rules.types.size() == 10);
    REQUIRE(std::ranges::count(off.choices, Role::mode, &FileChoice::role) == 1);
    CHECK(std::ranges::find(off.choices, Role::mode, &FileChoice::role)->title == "Fun");

    const Rules rules = require_reducible_mod(files, {.mode_path = "mpfun.ini"}).rules;
    CHECK(rules.types.size() == 11);
    CHECK(require_by_name(rules.weapons, "Lance").values.range == Leptons{1280});
    CHECK(require_by_name(rules.weapons, "Lance").values.minimum_range == Leptons{256});
    CHECK(get_error_reason(try_read_mod(files, {.mode_path = "gone.ini"})) ==
          "The mode gone.ini is not among the files.");
}

TEST_CASE("a file that is switched on joins the rules or the art, by its contents") {
    const std::vector<File> files{create_tank_rules("[BuildingTypes]\n1=B\n[B]\nCost=1"),
                                  {"art.ini", "[B]\nFoundation=2x2\n"},
                                  {"big.ini", "[B]\nFoundation=4x4\n"},
                                  {"long.ini", "[Gun]\nRange=9\n"}};
    const Mod mod = require_reducible_mod(files, {.enabled_paths = {"big.ini", "long.ini"}});
    CHECK(get_range(mod) == 2304);
    CHECK(require_by_name(mod.rules.types, "B").foundation->value == Foundation{4, 4});
    CHECK(std::ranges::count(mod.choices, true, &FileChoice::is_enabled) == 3);
}

TEST_CASE("of loose maps the last is read, but a directory's maps wait to be selected") {
    const std::string small = MapWriter{.width = 7}.format_file();
    std::vector<File> files = read_all_fixtures();
    files.push_back({"other.yrm", small});
    files.push_back({"rules (1).ini", files[0].bytes});
    CHECK(list_roles(files) == std::vector{Role::rules, Role::included, Role::included, Role::art, Role::replaced,
                                           Role::map, Role::replaced});

    files = {create_tank_rules("", "Mod/rules.ini"), {"Mod/Maps/a.map", small}};
    CHECK(require_mod(files).map);
    files.push_back({"Mod/Maps/b.mpr", small});
    CHECK_FALSE(require_reducible_mod(files).map);
    CHECK(require_reducible_mod(files, {.map_path = "mod/maps/A.map"}).map->name == "a.map");
    files.push_back({"added.map", small});
    CHECK(require_reducible_mod(files).map->name == "added.map");
}

TEST_CASE("irrelevant, empty and unreadable files change nothing, and are not stored") {
    SeededRandom random(12);
    std::string binary;
    while (binary.size() < 3000) binary += static_cast<char>(random.next_int(0, 255));
    const std::vector<File> unrelated{{"spawn.ini", "[Settings]\nPassword=secret\n"},
                                      {"notes.txt", "Dear modder"},
                                      {"empty.ini", ""},
                                      {"game.exe", binary},
                                      {"broken.ini", binary},
                                      {"wide.ini", std::string("\xFF\xFE[\0A\0", 6)},
                                      {"soundmd.ini", "[SoundList]\n1=Lance\n[Lance]\nRange=30\n"},
                                      {"empty.map", ""},
                                      {"movies.mix", binary}};
    const std::string expected = dump_mod(require_mod(read_all_fixtures()));
    for (int round = 0; round < 30; ++round) {
        std::vector<File> files = read_all_fixtures();
        for (const File& file : unrelated) {
            if (random.is_one_in(2)) files.insert(files.begin() + random.next_int(0, 5), file);
        }
        CHECK(dump_mod(require_mod(files)) == expected);
    }
    for (const std::size_t index : {0, 1, 2, 3, 6}) CHECK(require_mod({unrelated[index]}).files.empty());
    CHECK(get_error_reason(try_read_mod({unrelated[5]})) == ContainsText("wide.ini is saved as UTF-16"));
}

TEST_CASE("unreadable main rules are reported, and no other rules take their place") {
    const Mod mod = require_reducible_mod({{"rulesmd.ini", std::string("\xFF\xFE[\0A\0", 6)},
                                           create_tank_rules(""),
                                           {"m.map", MapWriter{}.format_file()}});
    CHECK(mod.rules.types.empty());
    CHECK(mod.rules.missing_path == "rulesmd.ini");
    CHECK(format_diagnostics(mod, DiagnosticCode::unreadable_file) == ContainsText("rulesmd.ini is saved as UTF-16"));
}

TEST_CASE("500 files, 32 layers and 96 MB may be in use" * doctest::test_suite("limits")) {
    const auto get_error = [](int count, const std::string& bytes, bool is_included) {
        std::vector<File> files{{"rules.ini", "[#include]\n"}};
        ModOptions options;
        for (int number = 1; number < count; ++number) {
            files.push_back({format_text("{}.ini", number), bytes});
            if (is_included) files[0].bytes += format_text("+={}.ini\n", number);
            if (!is_included) options.enabled_paths.push_back(files.back().name);
        }
        files[0].bytes.resize(std::max(files[0].bytes.size(), std::min<std::size_t>(bytes.size(), 24 << 20)), ' ');
        return get_error_reason(try_read_mod(std::move(files), options));
    };
    CHECK(get_error(500, "[A]\nk=v", true) == "");
    CHECK(get_error(501, "[A]\nk=v", true) == "With 500.ini, more than the limit of 500 files are in use.");
    CHECK(get_error(32, "[A]\nRange=1", false) == "");
    CHECK(get_error(33, "[A]\nRange=1", false) == ContainsText("past the limit of 32"));
    std::string quarter = "[A]\nk=v\n;";
    quarter.resize(24 << 20, '-');
    CHECK(get_error(4, quarter, true) == "");
    CHECK(get_error(4, quarter + "-", true) == "With 3.ini, the files pass the limit of 96 MB in all.");
}

TEST_CASE("the game is guessed from what only it has") {
    MapWriter ts_slope;
    ts_slope.add_cell(20, 20, 0, 40);
    ts_slope.add_cell(21, 20, 1);
    MapWriter ra2_slope;
    ra2_slope.add_cell(20, 20, 0, 30);
    ra2_slope.add_cell(20, 21, 1);
    const std::pair<File, std::optional<Game>> rows[] = {
        {{"r.ini", "[T]\nPrimary=A\nElite=B"}, Game::ts},
        {{"r.ini", "[T]\nPrimary=A\nElite=B\n[ElevationModel]\nElevationIncrement=4"}, Game::ra2},
        {read_fixture("rules.ini"), Game::yr},
        {{"r.ini", "[T]\nPrimary=A"}, std::nullopt},
        {{"r.ini", "[T]\nPrimary=A\n$Inherits=B\n[$Include]\n1=a.ini"}, std::nullopt},
        {{"RulesMD.ini", "[T]\nPrimary=A\nElite=B"}, Game::yr},
        {{"m.map", ts_slope.format_file()}, Game::ts},
        {{"m.map", ra2_slope.format_file()}, Game::ra2},
        {{"m.YRM", ra2_slope.format_file()}, Game::yr},
        {{"m.map", ra2_slope.format_file() + "[YuriCountry]\nIQ=0"}, Game::yr},
        {{"m.map", MapWriter{.theater = "Urban"}.format_file()}, Game::ra2},
        {{"m.map", MapWriter{.theater = "LUNAR"}.format_file()}, Game::yr},
        {{"m.map", MapWriter{}.format_file()}, std::nullopt},
    };
    for (const auto& [file, game] : rows) {
        const Mod mod = require_mod({file}, {.fallback_game = Game::ra2});
        CHECK(mod.guess.has_value() == game.has_value());
        CHECK(mod.game == game.value_or(Game::ra2));
    }
    CHECK(require_mod({read_fixture("rules.ini")}, {.game = Game::ts}).game == Game::ts);
    CHECK(require_mod({{"rules.ini", "[$Include]\n1=a.ini\n"}, {"a.ini", "[T]\nElite=B\n"}}).game == Game::ts);
}

TEST_CASE("extensions are guessed from their files and keys, and the user's choice wins") {
    struct Row {
        Game game;
        std::string more;
        const char* file;
        Extensions expected;
    };
    const Row rows[] = {
        {Game::yr, "Gate=yes\nSpawns=X\nVeteranAbilities=FASTER\n[AudioVisual]\nGravity=6", "readme.txt", {}},
        {Game::yr, "", "Ares.dll", {.ares = true}},
        {Game::yr, "", "ares.mix", {.ares = true}},
        {Game::yr, "TurretROT=3", "readme.txt", {.ares = true}},
        {Game::yr, "[InfantryTypes]\n+=A", "readme.txt", {.ares = true}},
        {Game::yr, "", "PHOBOS.DLL", {.ares = true, .phobos = true}},
        {Game::yr, "[Gun]\nProjectile=P\n[P]\nGravity=2", "readme.txt", {.ares = true, .phobos = true}},
        {Game::ra2, "TurretROT=3", "Ares.dll", {}},
        {Game::ts, "[Gun]\nProjectile=P\n[P]\nTorpedo=yes", "Ares.dll", {.vinifera = true}},
    };
    for (const Row& row : rows) {
        CAPTURE(row.more);
        CHECK(
            require_reducible_mod({create_tank_rules(row.more), {row.file, ""}}, {.game = row.game}).get_extensions() ==
            row.expected);
    }
    const Mod mod = require_mod({create_tank_rules(""), {"Ares.dll", "MZ"}}, {.ares = false, .phobos = true});
    CHECK(mod.get_extensions() == Extensions{.phobos = true});
    CHECK(mod.ares.evidence == "Ares.dll is present");
}

}  // namespace
}  // namespace leptoscope::westwood
