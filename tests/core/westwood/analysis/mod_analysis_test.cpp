// Shots, diffs and assertions on a loaded mod.
#include <doctest/doctest.h>

#include <algorithm>

#include "core/westwood/analysis/assertions.hpp"
#include "core/westwood/analysis/diff.hpp"
#include "tests/core/westwood/files/map_writer.hpp"
#include "tests/core/westwood/files/mod_helpers.hpp"

namespace leptoscope::westwood {
using testing::require_mod;
using testing::require_value;

namespace {

constexpr std::string_view rules_text = R"([General]
Name=Test
[AudioVisual]
Gravity=6
[InfantryTypes]
1=MAN
[VehicleTypes]
1=TANK
2=ZEP
[BuildingTypes]
1=TOWER
[MAN]
Primary=Rifle
Secondary=Mortar
DeployFire=yes
[TANK]
Primary=Cannon
Armor=heavy
[ZEP]
Locomotor={92612C46-F71F-11d1-AC9F-006008055BB5}
JumpjetHeight=750
BalloonHover=yes
[TOWER]
Primary=Bolt
[Rifle]
Range=3
Projectile=Shot
[Mortar]
Range=4
Projectile=Shot
[Cannon]
Range=5
Projectile=Shot
Warhead=AP
[Bolt]
Range=7
Projectile=Shot
[Shot]
Inviso=yes
[AP]
Verses=100%,100%,0%,100%,100%,100%,100%,100%,100%,100%,100%
)";

constexpr std::string_view objects_text = R"([Structures]
0=Red,TOWER,256,40,40,0,None
[Units]
0=Blue,TANK,256,46,40,0,Guard,None,0,-1,0
1=Blue,ZEP,256,42,40,0,Guard,None,0,-1,0
)";

/// Reads the rules with the first `old_text` replaced by `new_text`.
Mod read_test_mod(std::string_view old_text = "", std::string_view new_text = "", bool has_map = true) {
    std::string rules(rules_text);
    rules.replace(rules.find(old_text), old_text.size(), new_text);
    std::vector<File> files{{"rulesmd.ini", rules}, {"artmd.ini", "[TOWER]\nFoundation=1x1\n"}};
    if (has_map) files.push_back({"test.map", testing::MapWriter{40, 40}.format_file() + std::string(objects_text)});
    return require_mod(files);
}

MapObjectIndex find_object(const CombatModel& model, std::string_view type) {
    const std::span<const Party> objects = model.get_map_objects();
    const auto object = std::ranges::find_if(objects, [&](const Party& party) { return party.type->name == type; });
    return {static_cast<std::size_t>(object - objects.begin())};
}

std::string format_flips(const ModDiff& diff) {
    std::string text;
    for (const MatchupChange& change : diff.matchups) {
        if (change.is_flipped())
            text += format_text("{}{}>{} {}|", change.attacker, change.forced_slot, change.defender,
                                get_key(change.after.outcome));
    }
    return text;
}

}  // namespace

TEST_CASE("a party is a map's object, or a type in any letter case") {
    const CombatModel model(read_test_mod());
    CHECK(require_value(evaluate_shot(model, find_object(model, "TOWER"), find_object(model, "TANK"))).margin ==
          Leptons{256});
    CHECK(require_value(evaluate_shot(model, find_object(model, "TOWER"), find_object(model, "ZEP"))).get_reason() ==
          "not_aa");
    TypeParty airship{"zep", 42 * 256, 40 * 256};
    CHECK(require_value(evaluate_shot(model, find_object(model, "TOWER"), airship)).get_reason() == "not_aa");
    airship.altitude = Leptons{0};
    CHECK(require_value(evaluate_shot(model, find_object(model, "TOWER"), airship)).can_fire == true);
}

TEST_CASE("an unknown type, object or owner and a position off the map are errors") {
    const CombatModel model(read_test_mod());
    const auto get_error = [&](const PartyReference& target) {
        return evaluate_shot(model, MapObjectIndex{0}, target).error().reason;
    };
    CHECK(get_error(TypeParty{"NOPE"}) == "The rules list no type \"NOPE\".");
    CHECK(get_error(MapObjectIndex{3}) == "objectIndex must be below the map's object count, 3; received 3.");
    CHECK(get_error(TypeParty{"TANK", 128, 128}) == "The target at (128, 128) is off the map.");
    CHECK(get_error(TypeParty{"TANK", (65536 + 40) * 256, 40 * 256}).ends_with("is off the map."));
    const std::string owners[] = {"Green"};
    CHECK(compute_coverage(model, owners, {"TANK"}).error().reason.starts_with("The map has no owner \"Green\"."));
}

TEST_CASE("without a map the ground is flat at any position") {
    const CombatModel model(read_test_mod("", "", false));
    for (const int x : {1280, -900'000, 900'000})
        CHECK(require_value(evaluate_shot(model, TypeParty{"TANK", x, x}, TypeParty{"TANK", x + 1024, x})).margin ==
              Leptons{256});
}

TEST_CASE("two readings of one mod do not differ, even if its lines have moved") {
    const ModDiff diff =
        diff_mods(read_test_mod("Range=3", "Range=3\nrange=9"), read_test_mod("Range=3", "\n\nRange=3\nrange=9"));
    CHECK(!diff.has_outcome_change());
    CHECK(diff.values.empty());
    CHECK(diff.diagnostics.empty());
}

TEST_CASE("a changed Range gives its line, the matchups that flipped and the coverage lost") {
    const ModDiff diff = diff_mods(read_test_mod(), read_test_mod("Range=7", "Range=4"));
    REQUIRE(diff.values.size() == 1);
    const ValueChange& value = diff.values[0];
    CHECK(format_text("[{}] {} {} {} {}:{}", value.section, value.key, value.before.text, value.after.text,
                      value.after.file, value.after.line) == "[Bolt] Range 7 4 rulesmd.ini:36");
    CHECK(format_flips(diff) == "TOWER>TANK defender_outranges|");
    REQUIRE(diff.coverage.size() == 1);
    CHECK(diff.coverage[0].owner == "Red");
    // Discs of radius 7 and 4 hold 149 and 49 cell centres.
    CHECK(diff.coverage[0].lost_cell_count == 100);
    CHECK(diff.coverage[0].gained_cell_count == 0);
}

TEST_CASE("a diff follows a change of armour, of Verses and of a slot that only a state selects") {
    CHECK(format_flips(diff_mods(read_test_mod(), read_test_mod("Range=4", "Range=6"))) ==
          "MANSecondary>TANK attacker_outranges|");
    const ModDiff diff = diff_mods(read_test_mod(), read_test_mod("Verses=100%", "Verses=0%"));
    CHECK(format_flips(diff) == "TANK>MAN only_defender_fires|TANK>TOWER only_defender_fires|");
    REQUIRE(diff.values.size() == 1);
    CHECK(diff.values[0].key == "Verses (none)");
    CHECK(format_flips(diff_mods(read_test_mod(), read_test_mod("[MAN]", "[MAN]\nArmor=plate"))) ==
          "TANK>MAN only_defender_fires|");
}

TEST_CASE("a diff lists new diagnostics and removed types") {
    CHECK(diff_mods(read_test_mod(), read_test_mod("Range=3", "Range=e")).diagnostics.at(0).code == "unreadable-value");
    CHECK(diff_mods(read_test_mod(), read_test_mod("1=MAN", "")).removed_types == std::vector<std::string>{"MAN"});
}

TEST_CASE("assertions pass, fail or are refused line by line") {
    using enum AssertionStatus;
    struct Row {
        std::string_view text;
        AssertionStatus expected;
    };
    constexpr Row rows[] = {{"TANK cannot fire on ZEP", passed},
                            {"tank  CAN fire\ton zep ; comment", failed},
                            {"elite TOWER outranges elite TANK", passed},
                            {"TOWER outranges TANK by 1.25 cells", passed},
                            {"TOWER outranges TANK by 2", failed},
                            {"TANK outranges TANK", failed},
                            {"TANK does not outrange TOWER", passed},
                            {"ZEP outranges TANK", failed},
                            {"TANK beats ZEP", invalid},
                            {"TANK outranges", invalid},
                            {"TANK outranges NOPE", invalid},
                            {"TOWER outranges TANK by 1,5", invalid},
                            {"TANK can fire on MAN twice", invalid}};
    const CombatModel model(read_test_mod());
    for (const Row& row : rows) {
        CAPTURE(row.text);
        CHECK(check_assertions(model, row.text).at(0).status == row.expected);
    }
    CHECK(check_assertions(model, "TANK can fire on ZEP")[0].message == "TANK cannot fire on ZEP: Cannon has no AA.");
}

TEST_CASE("an assertion file may have a byte-order mark and any line ending") {
    const std::vector<AssertionResult> results = check_assertions(
        CombatModel(read_test_mod()), "\xEF\xBB\xBFTANK can fire on MAN\r\n\r\n# comment\rMAN can fire on TANK\n");
    REQUIRE(results.size() == 2);
    CHECK(results[0].status == AssertionStatus::passed);
    CHECK(results[1].line == 4);
}

TEST_CASE("an assertion that holds for only some values of an unknown neither passes nor fails") {
    const CombatModel model(read_test_mod("Range=7", "Range=e"));
    CHECK(check_assertions(model, "TOWER outranges TANK")[0].status == AssertionStatus::depends);
    CHECK(check_assertions(model, "TOWER cannot fire on ZEP")[0].status == AssertionStatus::passed);
}

}  // namespace leptoscope::westwood
