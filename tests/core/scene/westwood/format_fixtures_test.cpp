// Links, files and packed scenes of format 2, which every later release must open with the same values and answers.
#include "tests/core/scene/westwood/import_helpers.hpp"

namespace leptoscope::westwood {
namespace {

using namespace testing;

std::string read_v2_fixture(std::string_view name) { return read_file(get_test_path("fixtures/formats/v2") / name); }

Scene open_link(std::string_view name) { return std::get<Scene>(require_value(read_link(read_v2_fixture(name)))); }

Scene open_file(std::string_view name) {
    return std::get<Scene>(require_value(read_scene_file(name, read_v2_fixture(name))));
}

TEST_CASE("a base with no files opens from format 2") {
    const Scene scene = open_link("westwood-base.link");
    CHECK(open_file("westwood-base.json") == scene);
    CHECK(scene.view.query_kind == QueryKind::safe_positions);
    CHECK(scene.document.extensions == Extensions{.ares = true, .phobos = true});
    CHECK(scene.document.find_owner(scene.get_target()->house)->name == "Red");
    CHECK(scene.document.terrain.at({14, 22}).wall == Wall::unbreakable);
    CHECK(scene.document.terrain.at({30, 10}).land == LandType::water);
    CHECK(scene.get_attacker()->state.is_elite);
    CHECK((*scene.document.objects.get_all().back()->occupant)->weapons.size() == 3);
    // Range=12 under an effect of 1.5.
    CHECK(get_field_value(get_readout(scene, "range"), "With Phobos's modifiers") == "4608");
}

TEST_CASE("a scene with files and overrides opens from format 2") {
    const Scene scene = open_file("westwood-ridge.json");
    // Range=7 from four levels up at a 4x4 building: 1792 + 659 + 512 = 2963 leptons, against a distance of 2219.
    const std::string expected = "In range, with 744 leptons to spare";
    CHECK(get_verdict(scene) == expected);
    CHECK(get_verdict(open_link("westwood-ridge.link")) == expected);
    CHECK(scene.get_attacker()->overrides ==
          std::vector<FieldOverride>{{{FieldGroup::weapon, "range", "Lance"}, Leptons{1792}, Leptons{1280}}});
    CHECK(std::ranges::equal(scene.document.painted_cells.get_entries(),
                             std::array{PaintedCells::Entry{{20, 24}, ramp_field | wall_field}}));

    const std::string text = read_v2_fixture("westwood-ridge.packed");
    const Bytes bytes(text.begin(), text.end());
    PackedReader reader(bytes, 2);
    Scene unpacked;
    serialize_scene(reader, unpacked);
    CHECK(get_error_reason(reader.finish()) == "");
    CHECK(unpacked == scene);
}

TEST_CASE("each link of format 1 is written again with the same characters") {
    for (const char* name : {"downhill.link", "ridge.link"}) {
        const std::string link(trim_whitespace(read_file(get_test_path("fixtures/formats/v1") / name)));
        CHECK(link.ends_with(require_value(write_link(require_value(read_link(link)))).fragment));
    }
}

TEST_CASE("every rules key keeps a value other than its default through a link and a file") {
    const auto set_all_keys = []<class Owner>(Owner& owner) {
        for (const RulesKey<Owner>& key : get_keys<Owner>()) {
            const std::array<KeyValue, 6> values{true, false, 17, 2.5F, Leptons{300}, std::string("text")};
            for (const KeyValue& value : values) {
                if (!key.is_key_set(owner)) key.set_value(owner, value);
            }
            REQUIRE(key.is_key_set(owner));
        }
    };
    Scene scene = modify_attacker(load_example("cliff"), [&](Object& attacker) {
        set_all_keys(attacker.state);
        set_all_keys(attacker.type.get_mutable().rules);
        set_all_keys(get_first_weapon(attacker));
        set_all_keys(get_first_weapon(attacker).projectile);
        set_all_keys(get_first_weapon(attacker).warhead);
        set_all_keys(attacker.effects.emplace_back().rules);
    });
    set_all_keys(scene.document.rules);
    CHECK(reopen_link(scene) == scene);
    CHECK(reopen_scene_file(scene) == scene);
}

}  // namespace
}  // namespace leptoscope::westwood
