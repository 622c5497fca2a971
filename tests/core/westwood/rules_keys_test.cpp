#include "core/westwood/rules_keys.hpp"

#include <doctest/doctest.h>

#include <set>
#include <vector>

namespace leptoscope::westwood {
namespace {

/// The keys of the rows that format 1 holds, which must come first.
template <class Owner>
std::string format_version_1_keys() {
    std::string keys;
    for (const RulesKey<Owner>& key : get_keys<Owner>()) {
        if (key.info.since_version != 1) break;
        keys += std::string(key.info.json_key) + " ";
    }
    return keys;
}

}  // namespace

TEST_CASE_TEMPLATE("each row has its own JSON key and its own member", Owner, RangeRules, TypeRules, Weapon, Projectile,
                   Warhead, EffectRules, PartyState) {
    const std::vector<KeyValue> values{false, true, 77, 7.5F, Leptons{77}, std::string("text")};
    std::set<std::string_view> json_keys;
    for (const RulesKey<Owner>& key : get_keys<Owner>()) {
        CAPTURE(key.info.json_key);
        CHECK(json_keys.insert(key.info.json_key).second);
        CHECK(find_key<Owner>(key.info.json_key) == &key);
        Owner owner{};
        for (const KeyValue& value : values) {
            if (!key.is_key_set(owner) && key.set_value(owner, value)) CHECK(key.get_value(owner) == value);
        }
        for (const RulesKey<Owner>& other : get_keys<Owner>()) CHECK(other.is_key_set(owner) == (&other == &key));
        if (key.info.parse) CHECK(key.set_value(owner, key.info.parse("text")));
    }
}

TEST_CASE("the rows of format 1 are in that format's order") {
    CHECK(format_version_1_keys<RangeRules>() ==
          "gravity elevation_increment elevation_increment_bonus elevation_bonus_cap occupy_weapon_range "
          "bunker_weapon_range_bonus open_topped_range_bonus ");
    CHECK(format_version_1_keys<Weapon>() == "range minimum_range cell_rangefinding ");
    CHECK(format_version_1_keys<Projectile>() ==
          "arcing floater anti_air homing subject_to_elevation subject_to_cliffs subject_to_walls ");
    CHECK(format_version_1_keys<PartyState>() == "garrisoned bunkered open_topped ");
    CHECK(find_key<Projectile>("subject_to_walls")->info.get_js_key() == "subjectToWalls");
}

TEST_CASE("CanTarget restricts kinds and cells separately") {
    struct Row {
        std::string_view text;
        std::string_view expected;  // Infantry, units, buildings, land and water.
    };
    constexpr Row rows[] = {{"all", "11111"},      {"none", "00000"},  {"Infantry, UNITS", "11011"},
                            {"aircraft", "00011"}, {"water", "11101"}, {"buildings,land", "00110"}};
    for (const Row& row : rows) {
        std::string flags;
        for (const RulesKey<Weapon>& key : get_keys<Weapon>()) {
            if (key.info.ini_key == "CanTarget") flags += key.info.parse(row.text) == KeyValue(true) ? '1' : '0';
        }
        CHECK(flags == row.expected);
    }
}

TEST_CASE("only a Damage that reads as a negative integer is healing") {
    const auto parse_damage = find_key<Weapon>("healing")->info.parse;
    CHECK(parse_damage("-50") == KeyValue(true));
    for (const std::string_view text : {"50", "0", "-0", "-0.5"}) CHECK(parse_damage(text) == KeyValue(false));
}

}  // namespace leptoscope::westwood
