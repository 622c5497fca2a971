// Each figure in a caption must be there, and must be what the scene's readouts say.
#include "tests/core/scene/westwood/scene_helpers.hpp"

namespace leptoscope::westwood {
namespace {

/// Checks that the caption claims these words, and returns them.
std::string require_in_caption(const Scene& scene, std::string_view text) {
    CHECK_MESSAGE(scene.document.caption.find(text) != std::string::npos, text);
    return std::string(text);
}

std::string get_maximum_reach(const Scene& scene) {
    return get_field_value(get_readout(scene, "range"), "Maximum reach");
}
std::string get_distance(const Scene& scene) { return get_field_value(get_readout(scene, "distance"), "Result"); }

Scene enable_arcing(const Scene& scene) {
    return modify_attacker(scene, [](Object& attacker) { get_first_weapon(attacker).projectile.arcing = true; });
}

Scene move_target(const Scene& scene, int east) {
    const Placement& placement = scene.get_target()->placement;
    return apply_to_copy(scene, MoveObject{scene.get_target()->id, placement.x + east, placement.y});
}

/// The example's target stands at the very edge of its reach.
void check_at_edge(const Scene& scene, std::string_view offset) {
    CHECK(get_maximum_reach(scene) == require_in_caption(scene, offset));
    CHECK(get_field_value(get_readout(scene, "distance"), "Δx, Δy, Δz").starts_with(std::string(offset) + ", 0,"));
    CHECK(get_readout(scene, "range").status == ReadoutStatus::good);
    CHECK(get_readout(move_target(scene, 1), "range").status == ReadoutStatus::bad);
}

}  // namespace

TEST_CASE("the opening scene shows a verdict, a plot, and a reach with more than one colour") {
    const SceneResults results = compute_uncached_results(get_examples().front().create_scene());
    CHECK(results.readouts.front().answer.starts_with("In range"));
    CHECK(results.plot.has_value());
    CHECK(results.overlay->legend.size() > 1);
}

TEST_CASE("example: Range=6.75 in TS reaches 1644 direct and 2054 arcing") {
    const Scene scene = load_example("ts-reach");
    CHECK(get_field_value(get_readout(scene, "range"), "Range") == require_in_caption(scene, "1728"));
    check_at_edge(scene, "1644");
    CHECK(get_maximum_reach(enable_arcing(scene)) == require_in_caption(scene, "2054"));
}

TEST_CASE("example: Range=9 in YR reaches a 4x4 building from 2817 direct and 2305 arcing") {
    const Scene scene = load_example("building-reach");
    check_at_edge(scene, "2817");
    CHECK(get_maximum_reach(enable_arcing(scene)) == require_in_caption(scene, "2305"));
}

TEST_CASE("example: Range=5 reaches 1894 four levels down, and 1006 arcing four levels up") {
    check_at_edge(load_example("downhill"), "1894");
    check_at_edge(load_example("uphill"), "1006");
    const Scene walked = modify_attacker(load_example("uphill"), [](Object& attacker) {
        get_first_weapon(attacker).projectile.subject_to_cliffs = true;
    });
    CHECK(get_verdict(walked) == "Blocked by the cliff in cell (17, 16)");
}

TEST_CASE("example: at altitude 1500 the flyer reaches 1537 and the ground gun 335") {
    Scene scene = load_example("air-and-ground");
    check_at_edge(scene, "1537");
    scene.view.selection.swap_pair();
    CHECK(get_maximum_reach(scene) == require_in_caption(scene, "335"));
}

TEST_CASE("example: Range=-2 is in range inside its minimum") {
    const Scene scene = load_example("infinite-range");
    CHECK(scene.get_attacker()->type->weapons.at(0).weapon == Weapon{{-512}, {768}});
    CHECK(get_distance(scene) == "256");
    CHECK(get_verdict(scene) == "In range");
}

TEST_CASE("example: a bridge blocks a shot from beneath it") {
    const Scene scene = load_example("under-bridge");
    CHECK(get_verdict(scene) == "Blocked by a bridge");
    const Placement& below = scene.get_attacker()->placement;
    CHECK(get_verdict(apply_to_copy(scene, MoveObject{scene.get_attacker()->id, below.x, below.y + 256}))
              .starts_with("In range"));
}

TEST_CASE("example: a cannon with no AA cannot fire on an airship that is in range") {
    Scene scene = load_example("no-aa");
    CHECK(get_verdict(scene) == "Cannot fire: Cannon has no AA");
    CHECK(get_readout(scene, "range").status == ReadoutStatus::bad);
    CHECK(get_field_value(get_readout(scene, "range"), "Range test") == "In range");
    Object airship = *scene.get_target();
    airship.placement.altitude = {};
    CHECK(get_verdict(apply_to_copy(scene, ChangeObject{airship})).starts_with("In range"));
}

TEST_CASE("example: the secondary weapon is selected against a flyer, and the slot can be forced") {
    const Scene scene = load_example("weapon-choice");
    CHECK(get_verdict(scene).starts_with("In range"));
    CHECK(get_field_value(get_readout(scene, "range"), "Weapon") == require_in_caption(scene, "Flak") + " (Secondary)");
    CHECK(get_verdict(modify_attacker(scene, [](Object& attacker) { attacker.state.forced_slot = "Primary"; })) ==
          "Cannot fire: Machine gun has no AA (Primary forced)");
    Object airship = *scene.get_target();
    airship.placement.altitude = {};
    // Eight cells against Range=5.
    CHECK(get_verdict(apply_to_copy(scene, ChangeObject{airship})) == "Too far by 768 leptons");
}

TEST_CASE("example: Verses of 0% forbids the shot") {
    Scene scene = load_example("armour");
    CHECK(get_verdict(scene).starts_with("Cannot fire: "));
    CHECK(get_verdict(scene).contains("heavy"));
    scene.view.selection.select_object({3});
    CHECK(get_verdict(scene).starts_with("In range"));
}

TEST_CASE("example: LandTargeting=1 forbids dry land but not a beach") {
    const Scene scene = load_example("land-targeting");
    CHECK(get_verdict(scene).starts_with("Cannot fire: "));
    // Three cells against Range=7.
    CHECK(get_verdict(move_target(scene, -256)) == "In range, with 1024 leptons to spare");
}

TEST_CASE("example: a wall blocks a rifle but not a warhead that can break it") {
    Scene scene = load_example("wall");
    CHECK(get_verdict(scene) == "Blocked by the wall in cell (16, 16)");
    scene.view.selection.swap_pair();
    CHECK(get_verdict(scene).starts_with("In range"));
}

TEST_CASE("example: a garrison in a 2x2 building has a range of six cells") {
    const Scene scene = load_example("garrison");
    CHECK(get_field_value(get_readout(scene, "range"), "Garrison's range") == require_in_caption(scene, "1536"));
    CHECK(get_verdict(scene).starts_with("In range"));
    CHECK(get_verdict(modify_attacker(scene, [](Object& house) {
              house.occupant.reset();
          })).starts_with("Cannot fire: "));
}

TEST_CASE("example: YR is not flat") {
    const Scene scene = load_example("is-yr-flat");
    CHECK(get_readout(scene, "distance").tables.front().rows ==
          std::vector<std::vector<std::string>>{
              {"TS", "1105", "1024", "1105 (3D)"},
              {"RA2", "1105", "1024", "1105 (3D)"},
              {"YR", require_in_caption(scene, "1105"), require_in_caption(scene, "1024"), "1024 (planar)"}});
    CHECK(get_field_value(get_readout(scene, "range"), "Limit") == require_in_caption(scene, "1056"));
    CHECK(get_verdict(scene) == "Too far by " + require_in_caption(scene, "49") + " leptons");
}

TEST_CASE("example: 255 measures 254 and 256 measures 256") {
    const Scene scene = load_example("255");
    CHECK(get_field_value(get_readout(scene, "distance"), "Squared sum") == "65025");
    CHECK(get_field_value(get_readout(scene, "distance"), "Its top 14 bits") == "65024");
    CHECK(get_distance(scene) == require_in_caption(scene, "254"));
    CHECK(get_distance(move_target(scene, 1)) == require_in_caption(scene, "256"));
}

TEST_CASE("example: the centre of cell -12 is in cell -11") {
    const Scene scene = load_example("cell-minus-12");
    CHECK(get_field_value(get_readout(scene, "position"), "Leptons") ==
          require_in_caption(scene, "-2944") + ", 640, 0");
    CHECK(get_readout(scene, "position").answer == "In cell (" + require_in_caption(scene, "-11") + ", 2)");
}

TEST_CASE("example: the middle of a ramp on level 2 is at 260") {
    const Scene scene = load_example("ramp");
    CHECK(get_field_value(get_readout(scene, "position"), "Z") == require_in_caption(scene, "260"));
}

TEST_CASE("example: no target is at distance 0") {
    Scene scene = load_example("no-target");
    CHECK(get_readout(scene, "distance").answer == "0 leptons, as there is no target");
    scene.view.selection.select_object({2});
    CHECK(get_distance(scene) == require_in_caption(scene, "1024"));
}

TEST_CASE("example: the footprint allowance and its clamp") {
    const Scene far = load_example("footprint");
    CHECK(get_field_value(get_readout(far, "distance"), "Root") == require_in_caption(far, "1536"));
    CHECK(get_field_value(get_readout(far, "distance"), "Allowance") == require_in_caption(far, "640"));
    CHECK(get_distance(far) == require_in_caption(far, "896"));
    const Scene near = load_example("footprint-clamp");
    CHECK(get_field_value(get_readout(near, "distance"), "Δx, Δy, Δz") ==
          "0, -" + require_in_caption(near, "600") + ", 0");
    CHECK(get_distance(near) == "0");
}

TEST_CASE("example: straight overhead is 0 in YR and 768 in TS") {
    const Scene scene = load_example("overhead");
    CHECK(get_distance(scene) == "0");
    CHECK(get_distance(apply_to_copy(scene, SetGame{Game::ts})) == require_in_caption(scene, "768"));
}

TEST_CASE("example: 4096 reads as direction 1 of 8, and 4095 as 0") {
    const Scene scene = load_example("view-rounding");
    const auto of_8 = [](const Scene& turned) { return get_readout(turned, "facing").tables.front().rows.front(); };
    CHECK(of_8(scene) == std::vector<std::string>{"8", "1", require_in_caption(scene, "4096"), "12287"});
    CHECK(of_8(apply_to_copy(scene, SetFacing{{1}, {4095}})) ==
          std::vector<std::string>{"8", "0", "61440", require_in_caption(scene, "4095")});
}

TEST_CASE("example: the short way round") {
    const Scene scene = load_example("short-way");
    CHECK(get_readout(scene, "facing").answer ==
          "Turns " + require_in_caption(scene, "90° clockwise") + " in 12 ticks");
}

TEST_CASE("example: ROT=5 takes 6, 12 and 25 ticks") {
    Scene scene = load_example("rot-5");
    require_in_caption(scene, "45°, 90° and 180° take 6, 12 and 25 ticks");
    CHECK(get_readout(scene, "facing").answer == "Turns 180° anticlockwise in 25 ticks");
    // 32768 is 25 × 1310 + 18.
    CHECK(find_field(get_readout(scene, "facing"), "From").note ==
          "Equal steps leave 18 over, which it turns at once.");
    scene.view.selection.select_object({2});
    CHECK(get_readout(scene, "facing").answer == "Turns 90° clockwise in 12 ticks");
    scene.view.selection.select_object({3});
    CHECK(get_readout(scene, "facing").answer == "Turns 45° clockwise in 6 ticks");
}

TEST_CASE("example: north-east is 8315") {
    const Scene scene = load_example("north-east");
    CHECK(get_field_value(get_readout(scene, "facing"), "Toward Target") == require_in_caption(scene, "8315"));
}

}  // namespace leptoscope::westwood
