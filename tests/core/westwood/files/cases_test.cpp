// Small mods, each of which stands for a kind of fault met in real ones, from their files to a verdict.
#include "core/westwood/combat/shot.hpp"
#include "core/westwood/files/type_values.hpp"
#include "tests/core/westwood/files/map_writer.hpp"
#include "tests/core/westwood/files/mod_helpers.hpp"

namespace leptoscope::westwood {
namespace {

using namespace testing;

std::vector<File> read_case(const std::string& name) {
    return read_directory(get_test_path("fixtures/westwood/cases/" + name));
}

Party create_party(const TypeProfile& profile, Cell cell) {
    return {.type = SharedProfile(profile), .placement = place_type(profile, get_cell_centre(cell))};
}

/// A case's mod on flat ground.
struct CaseSetup {
    Mod mod;
    CombatEnvironment environment = create_combat_environment(mod);

    explicit CaseSetup(Mod source) : mod(std::move(source)) {
        if (!mod.map) environment.terrain = Terrain(Area{{1, 1}, 80, 80});
    }
    explicit CaseSetup(const std::string& name, const ModOptions& options = {})
        : CaseSetup(require_reducible_mod(read_case(name), options)) {}

    Party place(const std::string& type, Cell cell) const {
        return create_party(create_type_profile(mod, require_by_name(mod.rules.types, type)), cell);
    }

    /// "Gun ok 256", or "depends on stock.ini".
    std::string format_shot(const Party& attacker, const Party& target) const {
        const ShotEvaluation shot = evaluate_shot(environment, attacker, target);
        if (!shot.can_fire) return "depends on " + shot.dependencies.at(0).name;
        return format_text("{} {}{}", shot.weapon_name, shot.get_reason(),
                           shot.margin ? format_text(" {}", shot.margin->value) : "");
    }
    std::string format_shot(Cell target) const { return format_shot(place("TANK", {30, 40}), place("DUMMY", target)); }
};

TEST_CASE("TANK at (30, 40) fires at DUMMY as each case's files say") {
    struct Row {
        const char* name;
        Game game;
        bool is_game_guessed;
        Cell target;
        const char* expected;
    };
    constexpr Row rows[] = {
        {"sound-file", Game::yr, true, {40, 40}, "Gun too_far -1280"},
        {"mode-file-layered", Game::yr, true, {35, 40}, "Gun ok 512"},
        {"empty-ini", Game::ts, true, {34, 40}, "Gun ok 171"},
        {"headers-only", Game::yr, true, {34, 40}, "Gun ok 256"},
        {"basesection", Game::ts, false, {33, 40}, "BigGunE too_close"},
        {"basesection", Game::ts, false, {54, 40}, "BigGunE ok"},
        {"basedon", Game::ts, false, {33, 40}, "depends on stock.ini"},
        {"vinifera-inherit", Game::ts, true, {36, 40}, "Gun ok 427"},
        {"vinifera-include", Game::ts, true, {35, 40}, "Gun too_far -85"},
        {"no-final-newline", Game::yr, true, {34, 40}, "Gun ok 256"},
        {"phobos-weaponrange", Game::yr, true, {37, 40}, "Gun ok 256"},
    };
    for (const Row& row : rows) {
        CAPTURE(std::string(row.name));
        const CaseSetup setup(row.name, {.game = row.is_game_guessed ? std::nullopt : std::optional(row.game)});
        CHECK(setup.mod.game == row.game);
        CHECK(setup.format_shot(row.target) == ContainsText(row.expected));
    }
    CHECK(CaseSetup("mode-file-layered", {.mode_path = "funmode.ini"}).format_shot({35, 40}) == "Gun too_far -896");
    CHECK(format_slots(CaseSetup("vinifera-include").mod.rules, "TANK") == "Primary=Gun Elite=Gun ");
    CHECK(CaseSetup("no-final-newline").mod.diagnostics.count(DiagnosticCode::missing_final_newline) == 1);
}

TEST_CASE("an image in another letter case gives its foundation, and no diagnostic") {
    const CaseSetup setup("art-image-case");
    CHECK(setup.format_shot(setup.place("TANK", {30, 40}), setup.place("HOUSE", {35, 39})) == "Gun ok 124");
    CHECK(format_diagnostics(setup.mod.diagnostics.get_all()) == "");
}

TEST_CASE("a GBK name decodes once that encoding is chosen") {
    CHECK(require_by_name(CaseSetup("gbk-names", {.encoding = "gbk"}).mod.rules.types, "TANK").display_name == "坦克");
    CHECK(CaseSetup("gbk-names").mod.diagnostics.count(DiagnosticCode::undecodable_name) == 1);
}

TEST_CASE("a tower fires its upgrade's weapon") {
    const CaseSetup setup("tower-upgrade", {.game = Game::ts});
    const auto place_object = [&](std::size_t index) {
        const MapObject& object = setup.mod.map.value().objects.at(index);
        TypeProfile profile = create_type_profile(setup.mod, object);
        if (profile.kind == TechnoKind::building) profile.foundation = Foundation{1, 1};  // The case has no art.
        return create_party(profile, object.cell);
    };
    CHECK(setup.format_shot(place_object(1), place_object(0)) == "Gun ok 427");
}

TEST_CASE("an object whose type complete rules do not list cannot fire, but without rules it may") {
    const auto format_shot = [](std::vector<File> files) {
        files.push_back({"m.map", MapWriter{}.format_file() + "[Units]\n0=Red,GHOST,256,20,20,0\n"});
        const CaseSetup setup(require_mod(files));
        const Party attacker = create_party(create_type_profile(setup.mod, setup.mod.map->objects.at(0)), {20, 20});
        return setup.format_shot(attacker, create_party(TypeProfile{}, {22, 20}));
    };
    CHECK(format_shot(read_case("sound-file")) == " no_weapon");
    CHECK(format_shot({}) == "depends on rules file");
}

TEST_CASE("a garrison fires its occupant's weapon, and a passenger gains its transport's bonus") {
    const CaseSetup garrison("garrison");
    Party house = garrison.place("HOUSE", {30, 39});
    house.occupant = garrison.place("MAN", {}).type;
    CHECK(garrison.format_shot(house, garrison.place("DUMMY", {38, 41})) == "WindowGun ok 124");

    const CaseSetup transport("phobos-opentopped");
    Party passenger = transport.place("MAN", {30, 40});
    passenger.transport = transport.place("TANK", {}).type;
    CHECK(transport.format_shot(passenger, transport.place("DUMMY", {40, 40})) == "Rifle ok 1280");
}

TEST_CASE("a wall-breaking warhead is in range through a breakable wall, and not through a fence") {
    for (const auto& [overlay, expected] : {std::pair{2, "Gun ok 256"}, {203, "Gun wall"}, {110, "Gun ok 256"}}) {
        MapWriter writer{.width = 40, .height = 40};
        writer.set_overlay(32, 40, overlay);
        std::vector<File> files = read_case("wall-breaking-warhead");
        files.push_back({"m.map", writer.format_file()});
        CHECK(CaseSetup(require_mod(files)).format_shot({34, 40}) == ContainsText(expected));
    }
}

TEST_CASE("Ares's solid building blocks a shot, and Phobos's own gravity lets one climb") {
    CaseSetup solid("ares-solid-building");
    solid.environment.structures = CopyOnWrite(StructureMap({create_structure(solid.place("HOUSE", {33, 39}))}));
    CHECK(solid.format_shot({38, 40}) == ContainsText("Gun building"));

    CaseSetup gravity("phobos-gravity");
    gravity.environment.terrain.set_ground({35, 40}, {.level = 4});
    CHECK(gravity.format_shot({35, 40}) == ContainsText("Gun ok"));
}

TEST_CASE("an unknown value decides a verdict only if another reading would change it") {
    const auto format_shot = [](const std::string& sections, Cell target) {
        const std::string lists =
            "[VehicleTypes]\n1=TANK\n2=DUMMY\n[InfantryTypes]\n1=MAN\n[BuildingTypes]\n1=HOUSE\n[DUMMY]\nCost=1\n";
        return CaseSetup(require_mod({{"rulesmd.ini", lists + "[TANK]\nPrimary=Gun\n" + sections}}))
            .format_shot(target);
    };
    const std::string repeat = "[Gun]\nRange=3\nRange=5\n";
    CHECK(format_shot(repeat, {32, 40}) == "Gun ok 768");
    CHECK(format_shot(repeat, {34, 40}) == "depends on [Gun] Range");
    CHECK(format_shot(repeat, {36, 40}) == "Gun too_far -256");
    CHECK(format_shot("[Gun]\nRange=e\n", {32, 40}) == "depends on [Gun] Range");
    CHECK(format_shot("[Gun]\nRange=3\nMinimumRange=e\n", {32, 40}) == "depends on [Gun] MinimumRange");
    CHECK(format_shot("[Gun]\nRange=3\nMinimumRange=e\n", {36, 40}) == "Gun too_far -768");
    CHECK(format_shot("[Gun]\nRange=3\n[#include]\n1=gone.ini\n", {32, 40}) == "depends on gone.ini");
}

}  // namespace
}  // namespace leptoscope::westwood
