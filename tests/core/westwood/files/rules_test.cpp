#include "core/westwood/files/type_values.hpp"
#include "tests/core/westwood/files/mod_helpers.hpp"

namespace leptoscope::westwood {
namespace {

using namespace testing;
using enum DiagnosticCode;

Mod read_with_mode(File rules, const std::string& mode, ModOptions options = {}) {
    options.mode_path = "mode.ini";
    return require_mod({std::move(rules), {"mode.ini", mode + "\n"}}, options);
}

/// "none=0! heavy=0.5 ", for the armours that differ from 100%; `!` marks one against which fire is forbidden.
std::string format_verses(const Mod& mod) {
    std::string text;
    for (const VersesEntry& entry : require_by_name(mod.rules.warheads, "W").verses) {
        text += format_text("{}={}{} ", entry.armor, format_decimal(entry.multiplier, 4), entry.may_fire ? "" : "!");
    }
    return text;
}

TEST_CASE("the fixtures' types are read through includes and inheritance") {
    const Mod mod = require_reducible_mod(read_all_fixtures());
    const Rules& rules = mod.rules;
    CHECK(rules.types.size() == 10);
    CHECK(format_slots(rules, "LANCER") == "Primary=Lance Secondary=Flak ElitePrimary=LongLance ");
    CHECK(format_slots(rules, "MORTAR") == "Primary=Shell ");
    CHECK(format_slots(rules, "CARRIER") == "Weapon1=Carbine Weapon2=Flak EliteWeapon1=LongCarbine ");
    CHECK(require_by_name(rules.types, "TRUCK").values.rot == 4);
    CHECK(require_by_name(rules.types, "MORTAR").values.air_range_bonus == Leptons{384});
    CHECK(format_source(require_by_name(rules.types, "MORTAR").find_source("rot")) == "rules.ini line 44");
    CHECK(rules.globals.values == RangeRules{6, 4, 2, 2, 5, 2, 1, false, 500});

    CHECK(require_by_name(rules.weapons, "Shell").values ==
          Weapon{{2304}, {512}, false, {.arcing = true, .subject_to_elevation = true}});
    CHECK(require_by_name(rules.weapons, "Flak").values ==
          Weapon{{1536}, {}, true, {.anti_air = true, .homing = true}});
    CHECK(get_range(mod, "LongCarbine") == 1024);
    CHECK(get_range(mod, "Dart") == 0);
    CHECK(format_unknown_values(require_by_name(rules.weapons, "Dart").unknown_values) == "range?[Dart] Range|");
    CHECK(get_range(mod, "Lance") == 1280);
    CHECK(require_by_name(rules.weapons, "Lance").find_source("range").file == "ridge.map");
    CHECK(format_source(require_by_name(rules.weapons, "LongLance").find_source("range")) == "weapons.ini line 18");

    CHECK(require_by_name(rules.types, "KEEP").foundation->value == Foundation{4, 4});
    CHECK(require_by_name(rules.types, "BARN").foundation->value == Foundation{1, 1});
    CHECK(require_by_name(rules.types, "TOWER").foundation->value == Foundation{2, 2});
    CHECK(require_by_name(rules.types, "WHARF").foundation->value == Foundation{2, 7});
}

TEST_CASE("the fixtures' deliberate mistakes are the only diagnostics") {
    const Mod mod = require_mod(read_all_fixtures());
    CHECK(format_diagnostics(mod, invalid_foundation) == ContainsText("art.ini line 5: Foundation=5x4"));
    CHECK(format_diagnostics(mod, unreadable_value) == ContainsText("weapons.ini line 31: Range=e"));
    CHECK(format_diagnostics(mod, wrong_case) == ContainsText("weapons.ini line 10: range=5"));
    CHECK(format_diagnostics(mod, repeated_key) == ContainsText("rules.ini line 69: [TRUCK] repeats ROT"));
    CHECK_MESSAGE(mod.diagnostics.count() == 4, format_diagnostics(mod.diagnostics.get_all()));
}

TEST_CASE("every diagnostic code has a name of its own and a severity") {
    std::set<std::string_view> names;
    for (std::size_t code = 0; code < diagnostic_code_count; ++code)
        names.insert(get_code_name(static_cast<DiagnosticCode>(code)));
    CHECK(names.size() == diagnostic_code_count);
    const std::tuple<DiagnosticCode, std::string_view, std::string_view> rows[] = {
        {missing_file, "missing-file", "error"},   {unlisted_type, "unlisted-type", "error"},
        {wrong_game, "wrong-game", "warning"},     {unmodelled_key, "unmodelled-key", "warning"},
        {ignored_line, "ignored-line", "warning"}, {client_processed, "client-processed", "note"},
        {redundant_key, "redundant-key", "note"}};
    for (const auto& [code, name, severity] : rows) {
        CHECK(get_code_name(code) == name);
        CHECK(get_severity_name(get_severity(code)) == severity);
    }
}

TEST_CASE("a later layer keeps the earlier value where it has none that is readable") {
    const std::pair<std::string, std::int32_t> rows[] = {
        {"1.83", 468}, {"-2", -512},  {"-1", 768},   {"-1.0", 768},     {"e", 768},  {"1e99", 768},
        {"250%", 640}, {"5,5", 1280}, {"-0.001", 0}, {"16777218", 512}, {"1e30", 0},
    };
    for (const auto& [value, leptons] : rows) {
        CAPTURE(value);
        const Mod mod = read_with_mode(create_tank_rules("[Gun]\nRange=3"), "[Gun]\nRange=" + value);
        CHECK(get_range(mod) == leptons);
        CHECK(mod.rules.weapons[0].unknown_values.size() == (value == "e" || value == "1e99" ? 1 : 0));
    }
    const Mod mod =
        read_with_mode(create_tank_rules("[Gun]\nProjectile=P\nRange=e\n[P]\nAA=yes"), "[P]\nAA=off\n[Gun]\nRange=2");
    CHECK(mod.rules.projectiles[0].values.anti_air);
    CHECK(mod.rules.weapons[0].unknown_values.empty());
    CHECK(format_diagnostics(mod, misread_value) == ContainsText("AA=off is neither yes nor no, so it stays yes"));
}

TEST_CASE("each game reads its own keys, and an extension's only while it is on") {
    const File rules = create_tank_rules("Elite=Old\nElitePrimary=New\n[Gun]\nCellRangefinding=yes\nKeepRange=2");
    const Mod ts = require_mod({rules}, {.game = Game::ts});
    const Mod ra2 = require_mod({rules}, {.game = Game::ra2});
    CHECK(format_slots(ts.rules, "TANK") == "Primary=Gun Elite=Old ");
    CHECK(format_slots(ra2.rules, "TANK") == "Primary=Gun ElitePrimary=New ");
    CHECK_FALSE(ts.rules.weapons[0].values.cell_rangefinding);
    CHECK(ra2.rules.weapons[0].values.cell_rangefinding);
    CHECK(ra2.rules.weapons[0].values.keep_range == Leptons{});
    CHECK(require_mod({rules}, {.game = Game::yr}).rules.weapons[0].values.keep_range == Leptons{512});
    CHECK(require_mod({rules}, {.game = Game::yr, .phobos = false}).rules.weapons[0].values.keep_range == Leptons{});
}

template <class Values>
void check_rows_are_read(const std::string& section, const RulesSection<Values>& (*select)(const Rules&)) {
    for (const RulesKey<Values>& key : get_keys<Values>()) {
        const KeyInfo& info = key.info;
        CAPTURE(info.json_key);
        const Game game = info.extension == Extension::vinifera ? Game::ts
                          : info.games.contains(Game::yr)       ? Game::yr
                          : info.games.contains(Game::ra2)      ? Game::ra2
                                                                : Game::ts;
        const std::string header = info.ini_section.empty() ? section : std::string(info.ini_section);
        std::string name(info.ini_key);
        if (name.ends_with('*')) name.back() = 'X';
        const Mod mod = read_with_mode(create_tank_rules("[Gun]\nProjectile=P\nWarhead=W"),
                                       format_text("[{}]\n{}=1", header, name), {.game = game});
        CHECK(format_source(select(mod.rules).find_source(info.json_key)) == "mode.ini line 2");
    }
}

TEST_CASE("every row of the descriptor tables is read, with its file and line") {
    check_rows_are_read<RangeRules>("", [](const Rules& rules) -> const GlobalRules& { return rules.globals; });
    check_rows_are_read<TypeRules>(
        "TANK", [](const Rules& rules) -> const RulesSection<TypeRules>& { return rules.types.at(0); });
    check_rows_are_read<Weapon>("Gun",
                                [](const Rules& rules) -> const RulesSection<Weapon>& { return rules.weapons.at(0); });
    check_rows_are_read<Projectile>(
        "P", [](const Rules& rules) -> const ProjectileType& { return rules.projectiles.at(0); });
    check_rows_are_read<Warhead>(
        "W", [](const Rules& rules) -> const RulesSection<Warhead>& { return rules.warheads.at(0); });
}

TEST_CASE("the first spelling of a name selects its section") {
    const Mod mod = read_with_mode(create_tank_rules("[VehicleTypes]\n2=tank\n[Gun]\nRange=1\n[GUN]\nRange=2"),
                                   "[InfantryTypes]\n1=MAN\n[MAN]\nPrimary=GUN\n[gun]\nRange=3");
    CHECK(mod.rules.types.size() == 2);
    CHECK(format_slots(mod.rules, "MAN") == "Primary=Gun ");
    CHECK(get_range(mod) == 256);
    CHECK(format_diagnostics(mod, wrong_case) == ContainsText("mode.ini line 5: [gun] is ignored"));

    const std::string more =
        "[InfantryTypes]\n1=MAN\n[MAN]\nPrimary=gun\n[BuildingTypes]\n1=FORT\n[FORT]\nPrimary=GUN\n";
    CHECK(format_slots(require_mod({create_tank_rules(more)}).rules, "MAN") == "Primary=GUN ");
    CHECK(format_slots(require_mod({create_tank_rules(more + "[WeaponTypes]\n1=gUn")}).rules, "MAN") == "Primary=gUn ");
}

TEST_CASE("a section is not read in layers before the one that first names it") {
    const std::string mode = "[VehicleTypes]\n2=NEW\n[TANK]\nSecondary=Spare";
    const Mod mod = read_with_mode(create_tank_rules("[Spare]\nRange=4\n[NEW]\nROT=5"), mode);
    CHECK(get_range(mod, "Spare") == 0);
    CHECK(require_by_name(mod.rules.types, "NEW").values.rot == 0);
    CHECK(format_diagnostics(mod, ignored_section) ==
          ContainsText("[Spare] is not read, because nothing names it before mode.ini line 4"));
    CHECK(get_range(read_with_mode(create_tank_rules("DeathWeapon=spare\n[Spare]\nRange=4"), mode), "Spare") == 1024);
}

TEST_CASE("missing keys take the games' defaults only beneath complete rules") {
    const std::string lists = "[InfantryTypes]\n1=A\n[BuildingTypes]\n1=B\n[AudioVisual]\nGravity=7";
    CHECK(require_mod({create_tank_rules(lists)}).rules.globals.values == RangeRules{7, 0, 1, 0, 5, 2, 2, false, 500});
    CHECK(require_mod({read_fixture("ridge.map")}).rules.globals.values == RangeRules{6, 4, 2, 2, 5, 2, 2});
}

TEST_CASE("a missing projectile section is unknown only in a fragment of the rules") {
    const std::string weapon = "[Gun]\nRange=5\nProjectile=Shot\n";
    const auto format_unknowns = [](const Mod& mod) {
        CHECK(format_diagnostics(mod, missing_section) == ContainsText("The projectile Shot has no section"));
        return format_unknown_values(
            create_type_profile(mod, require_by_name(mod.rules.types, "TANK")).weapons.at(0).unknown_values);
    };
    CHECK(format_unknowns(require_mod({create_tank_rules(weapon)})) == "?[Shot]|");
    CHECK(format_unknowns(require_mod({create_tank_rules(weapon + "[InfantryTypes]\n1=A\n[BuildingTypes]\n1=B")})) ==
          "");
}

TEST_CASE("a building's own art wins over its image's unless it is 1x1") {
    const File rules{"rules.ini", "[BuildingTypes]\n1=B\n[B]\nImage=I"};
    const std::pair<std::string, Foundation> rows[] = {{"3x2", {3, 2}}, {"1x1", {2, 5}},         {"9x9", {2, 5}},
                                                       {"0x0", {0, 0}}, {"3X3refinery", {3, 3}}, {"Custom", {2, 5}}};
    for (const auto& [own, size] : rows) {
        const Mod mod = require_mod({rules, {"art.ini", "[I]\nFoundation=2x5\n[B]\nFoundation=" + own}});
        CHECK_MESSAGE(mod.rules.types[0].foundation->value == size, own);
    }
    CHECK_FALSE(require_mod({rules}).rules.types[0].foundation);
    CHECK(require_mod({rules, {"art.ini", "[OTHER]\nFoundation=2x2"}}).rules.types[0].foundation->value ==
          Foundation{1, 1});
    CHECK_FALSE(require_mod({rules, {"some art.ini", "[OTHER]\nFoundation=2x2"}}).rules.types[0].foundation);
    CHECK_FALSE(
        require_mod({rules, {"art.ini", "[#include]\n1=more.ini\n[B]\nFoundation=2x2"}}).rules.types[0].foundation);
}

TEST_CASE("Ares's custom foundation and solid height come from the image's art") {
    const File art{"artmd.ini",
                   "[I]\nFoundation=Custom\nFoundation.X=3\nFoundation.Y=2\nFoundation.0=0,0\nFoundation.1=2,1\n"
                   "Foundation.3=1,1\nSolidHeight=-1\nHeight=6\n[B]\nFoundation=4x4\n"};
    const auto read_building = [&](const std::string& more) {
        return require_mod({{"rulesmd.ini", "[BuildingTypes]\n1=B\n[B]\nImage=I\n" + more}, art}).rules.types.at(0);
    };
    CHECK(read_building("").foundation->value == Foundation{3, 2});
    CHECK(read_building("").occupied_cells == std::vector<Cell>{{0, 0}, {2, 1}});
    CHECK(read_building("").values.solid_height == 6);
    CHECK(read_building("SolidHeight=2\n").values.solid_height == 2);
}

TEST_CASE("numbered slots replace the named ones under TurretCount or MultiWeapon") {
    const std::string slots = "Secondary=Second\nWeapon1=A\nWeapon2=B\nWeapon3=C\nEliteWeapon2=D\n";
    const auto read_slots = [&](const std::string& rules, const std::string& mode) {
        return format_slots(read_with_mode(create_tank_rules(slots + rules, "rulesmd.ini"), "[TANK]\n" + mode).rules,
                            "TANK");
    };
    CHECK(read_slots("", "") == "Primary=Gun Secondary=Second ");
    CHECK(read_slots("MultiWeapon=yes\nWeaponCount=2", "") == "Weapon1=A Weapon2=B EliteWeapon2=D ");
    CHECK(read_slots("MultiWeapon=yes", "") == "");
    CHECK(read_slots("", "MultiWeapon=yes\nWeaponCount=2\nWeapon2=E") == "Weapon2=E ");
    CHECK(read_slots("MultiWeapon=yes\nWeaponCount=3", "MultiWeapon=no\nSecondary=E") == "Secondary=E ");
    CHECK(read_slots("", "TurretCount=1\nWeaponCount=2\nWeapon2=E") == "Weapon1=Gun Weapon2=E ");
}

TEST_CASE("a huge WeaponCount is truncated and reported") {
    const Mod mod = require_mod({create_tank_rules("TurretCount=1\nWeaponCount=2000000000\nWeapon127=A\nWeapon128=B")});
    CHECK(format_slots(mod.rules, "TANK") == "Weapon127=A ");
    CHECK(format_diagnostics(mod, misread_value) == ContainsText("first 127 weapons"));
    CHECK(format_diagnostics(mod, ignored_key) == ContainsText("Primary=Gun is ignored"));
}

TEST_CASE("Verses takes a percentage's integer part, and a short list is reported") {
    const File rules = create_tank_rules("Armor=Paper\n[Gun]\nWarhead=W\n[W]\nVerses=0.5%,0.005,100%,25%");
    CHECK(format_verses(require_mod({rules}, {.game = Game::ts})) == "none=0 wood=0.005 heavy=0.25 ");
    const Mod mod = require_mod({rules}, {.game = Game::ra2});
    CHECK(format_verses(mod) == "none=0 flak=0.005 light=0.25 ");
    CHECK(format_diagnostics(mod, short_verses) == ContainsText("4 of 11 entries"));
    CHECK(mod.rules.types[0].values.armor == "none");
    CHECK(format_diagnostics(mod, unknown_armor) == ContainsText("line 5: The game has no armour \"paper\""));
}

TEST_CASE("Ares's armours copy an earlier entry once, and Versus keys replace entries and flags") {
    const File rules = create_tank_rules(R"(Armor=Magic
[ArmorTypes]
Magic=flak
Ghost=0%
Copy=Ghost
[Gun]
Warhead=W
[W]
Verses=0%,50%, 0%,0.001,0.002
Versus.flak=10%
Versus.Ghost.ForceFire=yes
Versus.magic=1%)",
                                         "rulesmd.ini");
    const Mod mod = require_mod({rules});
    CHECK(mod.rules.types[0].values.armor == "magic");
    CHECK(format_verses(mod) == "none=0! flak=0.1 plate=0 light=0.001! medium=0.002 magic=0.5 ghost=0 copy=0! ");
    CHECK(format_verses(
              read_with_mode(rules, "[ArmorTypes]\nLate=flak\n[W]\nVerses=100%,20%,100%,100%,100%\nVersus.Copy=0.3")) ==
          "flak=0.2 magic=0.5 ghost=0 copy=0.3! late=0.2 ");
}

TEST_CASE("Vinifera's armours fall back on a base armour, or else on their own section") {
    const Mod mod = require_mod({create_tank_rules(R"(Elite=Gun
[ArmorTypes]
0=Listed
1=Derived
2=Own
[Derived]
BaseArmor=wood
Modifier=90%
[Own]
Modifier=30%
ForceFire=no
[Gun]
Warhead=W
[W]
Verses=0%,50%,100%,100%,100%,70%
ForceFire=yes,no
Modifier.heavy=10%
ForceFire.Listed=no)")});
    CHECK(format_verses(mod) == "none=0 wood=0.5! heavy=0.1 listed=0.7! derived=0.5! own=0.3! ");
}

TEST_CASE("a type's own effect is certain only if it is permanent and unconditional") {
    const auto read_effects = [](const std::string& type_keys, const std::string& effect_keys) {
        const std::string sections =
            "\n[AttachEffectTypes]\n1=Scope\n2=Paint\n[Paint]\nDuration=-1\n[Scope]\nWeaponRange.Multiplier=1.5\n";
        return require_mod(
                   {create_tank_rules("AttachEffect.AttachTypes=Paint, scope\n" + type_keys + sections + effect_keys)})
            .rules.types[0]
            .effects;
    };
    CHECK(read_effects("", "Duration=-1") == std::vector<RangeEffect>{{"Scope", {.range_multiplier = 1.5}, true}});
    CHECK_FALSE(read_effects("", "Duration=90").at(0).is_active.has_value());
    CHECK_FALSE(read_effects("", "Duration=-1\nDiscardOn=move").at(0).is_active.has_value());
    CHECK_FALSE(read_effects("AttachEffect.InitialDelays=5", "Duration=-1").at(0).is_active.has_value());
}

TEST_CASE("an unrecognized key with Range in its name is reported, and a harmless one is not") {
    const Mod mod =
        require_mod({create_tank_rules("NavalRangeBonus=2\nGuardRange=9\n[Gun]\nProjectile=P\nProjectileRange=3\n"
                                       "[P]\nRanged=yes\nDeepRange=1")});
    const TypeProfile profile = create_type_profile(mod, mod.rules.types[0]);
    CHECK(profile.unrecognized_range_keys == std::vector<std::string>{"NavalRangeBonus"});
    CHECK(profile.weapons[0].unrecognized_range_keys == std::vector<std::string>{"DeepRange"});
    CHECK(mod.diagnostics.count(unmodelled_key) == 2);
}

TEST_CASE("a type can stand where its SpeedType has a speed above 0") {
    const Mod mod = require_mod(
        {create_tank_rules("[Clear]\nTrack=100%\nFloat=0%\n[Water]\nTrack=0%\nFloat=50%\n[Road]\nTrack=1%")});
    TypeProfile type = create_type_profile(mod, mod.rules.types[0]);
    CHECK(compute_passability(mod, type).land_type_mask == 0b011);
    type.rules.speed_type = "float";
    CHECK(compute_passability(mod, type).land_type_mask == 0b110);
}

TEST_CASE("there may be 20,000 types and as many weapons" * doctest::test_suite("limits")) {
    const auto get_error = [](std::string lines, FormatPattern<1> pattern, int count) {
        for (int number = 0; number < count; ++number) lines += format_text(pattern, number);
        return get_error_reason(try_read_mod({{"rules.ini", lines}}));
    };
    CHECK(get_error("[VehicleTypes]\n", "+=T{}\n", 20000) == "");
    CHECK(get_error("[VehicleTypes]\n", "+=T{}\n", 20001) ==
          ContainsText("line 20002: the rules have more than the limit"));
    CHECK(get_error("", "[W{}]\nProjectile=P\n", 20000) == "");
    CHECK(get_error("", "[W{}]\nProjectile=P\n", 20001) == ContainsText("limit of 20000 weapons"));
    CHECK(get_error("[ArmorTypes]\n", "A{}=none\n", 1989) == "");
    CHECK(get_error("[ArmorTypes]\n", "A{}=none\n", 1990) == ContainsText("limit of 2000 armours"));
}

TEST_CASE("names are decoded in the chosen encoding, and one that is invalid in it points to the setting") {
    const File rules{"rules.ini", "[VehicleTypes]\n1=Z\xE9ro\n[Z\xE9ro]\nName=Танк\nPrimary=\xFF%s\n"};
    const Mod mod = require_mod({rules});
    CHECK(mod.rules.types[0].title.value == "Танк");
    CHECK(format_slots(mod.rules, "Zéro") == "Primary=ÿ%s ");
    CHECK(format_diagnostics(mod, undecodable_name) ==
          ContainsText("line 2: The name \"Zéro\" is not valid utf-8. Set the text encoding"));

    const Mod cyrillic =
        require_mod({create_tank_rules("Name=\xD2\xE0\xED\xEA\nROT=\xE4\xE0\n[#include]\n1=\xEC\xEE\xE4.ini"),
                     {"мод.ini", "[Gun]\nRange=2"}},
                    {.encoding = "windows-1251"});
    CHECK(cyrillic.rules.types[0].display_name == "Танк");
    CHECK(get_range(cyrillic) == 512);
    CHECK(format_diagnostics(cyrillic.diagnostics.get_all()) == "rules.ini line 6: ROT=да is read as 0.\n");
    CHECK(get_error_reason(try_read_mod({rules}, {.encoding = "ebcdic"})) ==
          "The encoding \"ebcdic\" is not supported.");
}

}  // namespace
}  // namespace leptoscope::westwood
