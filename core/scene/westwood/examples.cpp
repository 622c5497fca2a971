#include "core/scene/westwood/examples.hpp"

#include <utility>

#include "core/scene/westwood/presets.hpp"

namespace leptoscope::westwood {
namespace {

constexpr Facing east{16384};
constexpr Facing west{49152};
constexpr Projectile arcing_projectile{.arcing = true};
constexpr Leptons high_altitude{1500};
/// Most examples measure east from here.
constexpr Position base_position = get_cell_centre(Cell{14, 16});

Object create_object(TechnoKind kind, std::string_view name, Position position, Facing facing = {}) {
    Object object = create_default_object(kind);
    object.name = name;
    object.placement.x = position.x;
    object.placement.y = position.y;
    object.facing = facing;
    return object;
}

Object create_tank(std::string_view name, Position position, Facing facing = east) {
    return create_object(TechnoKind::vehicle, name, position, facing);
}
Object create_target(Offset offset) { return create_tank("Target", base_position + offset, west); }

Object create_depot(Position centre, Foundation foundation) {
    Object object =
        create_object(TechnoKind::building, "Depot", centre + (Position{} - get_foundation_centre(foundation, {})));
    object.placement.foundation = foundation;
    return object;
}

Object arm_object(Object object, float cells, Projectile projectile = {}) {
    object.type.get_mutable().weapons = {{.weapon = {.range = convert_to_leptons(cells), .projectile = projectile}}};
    return object;
}

Object place_preset(std::string_view name, Cell cell, Facing facing = east, House house = House::unknown) {
    Object object = get_unit_preset(name);
    object.placement.x = get_cell_centre(cell).x;
    object.placement.y = get_cell_centre(cell).y;
    object.facing = facing;
    object.house = house;
    return object;
}

Object create_turning_tank(std::string_view name, Position position, Facing from, Facing goal) {
    Object object = create_tank(name, position, from);
    object.orders = {{0, goal}};
    return object;
}

/// Builds a scene. The first object added is the attacker and the second its target.
struct SceneBuilder {
    Scene scene;

    SceneBuilder(Game game, QueryKind query_kind) {
        scene.document.game = game;
        scene.view.query_kind = query_kind;
    }

    SceneBuilder& add_object(Object object) {
        const ObjectId id = scene.document.objects.add(std::move(object));
        if (!scene.view.selection.target) scene.view.selection.select_object(id);
        return *this;
    }

    SceneBuilder& activate_attacker() {
        scene.view.selection.is_target_active = false;
        return *this;
    }

    SceneBuilder& fill_terrain(Area area, Ground ground) {
        for (std::int32_t index = 0; index < area.get_cell_count(); ++index) {
            scene.document.terrain.set_ground(area.get_cell(index), ground);
        }
        return *this;
    }

    SceneBuilder& raise_terrain(Area area, std::uint8_t level, Ramp ramp = Ramp::flat) {
        return fill_terrain(area, {level, ramp});
    }

    /// Four levels up, with `base_position` near its east edge.
    SceneBuilder& add_base_cliff() { return raise_terrain({{9, 12}, 7, 9}, 4); }

    Scene build_with_camera(Position focus, std::int32_t cells) {
        scene.view.settings.camera = {focus.x, focus.y, focus.z, cells * leptons_per_cell};
        return scene;
    }
};

Scene create_cliff_example() {
    SceneBuilder builder(Game::yr, QueryKind::range);
    builder.add_base_cliff().raise_terrain({{8, 12}, 4, 4}, 8);
    for (std::uint8_t step = 0; step < 4; ++step)
        builder.raise_terrain({make_cell(10, 24 - step), 3, 1}, step, Ramp{4});
    builder.add_object(create_tank("Tank", base_position))
        .add_object(create_depot(get_foundation_centre(Foundation{3, 2}, get_cell_centre(Cell{20, 14})), {3, 2}));
    builder.add_object(create_object(TechnoKind::infantry, "", get_cell_centre(Cell{18, 21}), {57344}));
    return builder.activate_attacker().build_with_camera(base_position + Offset{128, -128, 416}, 16);
}

Scene create_blank_example() { return SceneBuilder(Game::yr, QueryKind::range).build_with_camera({1024, 1024}, 16); }

Scene create_negative_cell_example() {
    const Position centre = get_cell_centre(Cell{-12, 2});
    return SceneBuilder(Game::yr, QueryKind::position)
        .add_object(create_tank("Tank", centre))
        .build_with_camera(centre + Offset{0, -256}, 7);
}

Scene create_ramp_example() {
    SceneBuilder builder(Game::yr, QueryKind::position);
    builder.raise_terrain({{11, 14}, 3, 5}, 3)
        .raise_terrain({{14, 14}, 1, 5}, 2, Ramp{3})
        .raise_terrain({{15, 14}, 3, 5}, 2);
    return builder.add_object(create_object(TechnoKind::infantry, "Scout", base_position, west))
        .build_with_camera(base_position + Offset{0, 0, 260}, 6);
}

Scene create_square_root_example() {
    return SceneBuilder(Game::yr, QueryKind::distance)
        .add_object(create_object(TechnoKind::infantry, "Scout", base_position, east))
        .add_object(create_object(TechnoKind::infantry, "Target", base_position + Offset{255}, east))
        .build_with_camera(base_position + Offset{128}, 4);
}

Scene create_no_target_example() {
    SceneBuilder builder(Game::yr, QueryKind::distance);
    builder.add_object(create_tank("Tank", base_position))
        .add_object(create_target({1024}))
        .activate_attacker()
        .scene.view.selection.target.reset();
    return builder.build_with_camera(base_position + Offset{512}, 7);
}

Scene create_footprint_example(Offset tank_offset) {
    const Position centre = base_position + Offset{1152, 128};
    return SceneBuilder(Game::yr, QueryKind::distance)
        .add_object(create_tank("Tank", centre + tank_offset))
        .add_object(create_depot(centre, {6, 4}))
        .activate_attacker()
        .build_with_camera(centre + Offset{-256}, 10);
}

Scene create_overhead_example() {
    Object flyer = create_object(TechnoKind::aircraft, "Flyer", base_position, east);
    flyer.placement.altitude = {768};
    return SceneBuilder(Game::yr, QueryKind::distance)
        .add_object(create_tank("Tank", base_position))
        .add_object(flyer)
        .build_with_camera(base_position + Offset{0, 0, 384}, 9);
}

Scene create_yr_height_example() {
    SceneBuilder builder(Game::yr, QueryKind::distance);
    builder.scene.view.settings.pinned_readout_id = "range";
    return builder.add_base_cliff()
        .add_object(arm_object(create_tank("Tank", base_position), 4.125F))
        .add_object(create_target({1024}))
        .build_with_camera(base_position + Offset{512, 0, 208}, 10);
}

Scene create_view_rounding_example() {
    return SceneBuilder(Game::yr, QueryKind::facing)
        .add_object(create_tank("Tank", base_position, {4096}))
        .build_with_camera(base_position, 5);
}

Scene create_shortest_turn_example() {
    return SceneBuilder(Game::yr, QueryKind::facing)
        .add_object(create_turning_tank("Tank", base_position, {57344}, {8192}))
        .build_with_camera(base_position, 5);
}

Scene create_turn_duration_example() {
    return SceneBuilder(Game::yr, QueryKind::facing)
        .add_object(create_turning_tank("Half", base_position + Offset{640, -640}, {}, {32768}))
        .add_object(create_turning_tank("Quarter", base_position, {}, east))
        .add_object(create_turning_tank("Eighth", base_position + Offset{-640, 640}, {}, {8192}))
        .activate_attacker()
        .build_with_camera(base_position + Offset{256, -256}, 11);
}

Scene create_north_east_example() {
    return SceneBuilder(Game::yr, QueryKind::facing)
        .add_object(create_tank("Tank", base_position, {8192}))
        .add_object(create_target({768, -768}))
        .activate_attacker()
        .build_with_camera(base_position + Offset{384, -384}, 7);
}

Scene create_ts_reach_example() {
    return SceneBuilder(Game::ts, QueryKind::range)
        .add_object(arm_object(create_tank("Tank", base_position), 6.75F))
        .add_object(create_target({1644}))
        .build_with_camera(base_position, 16);
}

Scene create_building_reach_example() {
    const Position centre = base_position + Offset{2944, 128};
    return SceneBuilder(Game::yr, QueryKind::range)
        .add_object(arm_object(create_tank("Tank", centre + Offset{-2817}), 9))
        .add_object(create_depot(centre, {4, 4}))
        .activate_attacker()
        .build_with_camera(base_position + Offset{768}, 22);
}

Scene create_downhill_example() {
    return SceneBuilder(Game::yr, QueryKind::range)
        .add_base_cliff()
        .add_object(arm_object(create_tank("Tank", base_position), 5, {.subject_to_elevation = true}))
        .add_object(create_target({1894}))
        .build_with_camera(base_position + Offset{256, 0, 104}, 15);
}

Scene create_uphill_example() {
    return SceneBuilder(Game::yr, QueryKind::range)
        .raise_terrain({{17, 12}, 6, 9}, 4)
        .add_object(arm_object(create_tank("Tank", base_position), 5, arcing_projectile))
        .add_object(create_target({1006}))
        .build_with_camera(base_position + Offset{256, 0, 104}, 13);
}

Scene create_air_and_ground_example() {
    Object flyer = arm_object(create_object(TechnoKind::aircraft, "Flyer", base_position, east), 6);
    flyer.placement.altitude = high_altitude;
    return SceneBuilder(Game::yr, QueryKind::range)
        .add_object(flyer)
        .add_object(arm_object(create_tank("Gun", base_position + Offset{1537}, west), 6, {.anti_air = true}))
        .build_with_camera(base_position + Offset{256, 0, 560}, 20);
}

Scene create_infinite_range_example() {
    Object attacker = arm_object(create_tank("Tank", base_position), -2);
    attacker.type.get_mutable().weapons.front().weapon.minimum_range = whole_cells(3);
    return SceneBuilder(Game::yr, QueryKind::range)
        .add_object(attacker)
        .add_object(create_target({256}))
        .build_with_camera(base_position, 9);
}

Scene create_under_bridge_example() {
    SceneBuilder builder(Game::yr, QueryKind::range);
    builder.raise_terrain({{6, 12}, 5, 9}, 4).raise_terrain({{19, 12}, 5, 9}, 4);
    for (std::int16_t x = 11; x < 19; ++x) add_bridge(builder.scene.document.terrain, {x, 16}, true);
    Object below = arm_object(create_tank("Below", base_position + Offset{256, 256}), 6);
    below.placement.on_deck = false;
    return builder.add_object(below)
        .add_object(create_tank("Above", base_position + Offset{1280}, west))
        .activate_attacker()
        .build_with_camera(base_position + Offset{256, 0, 208}, 14);
}

Scene create_no_aa_example() {
    return SceneBuilder(Game::yr, QueryKind::range)
        .add_object(place_preset("Heavy tank", {14, 16}))
        .add_object(place_preset("Airship", {16, 16}, west))
        .build_with_camera(base_position + Offset{256, 0, 300}, 14);
}

Scene create_weapon_choice_example() {
    return SceneBuilder(Game::yr, QueryKind::range)
        .add_object(place_preset("Half-track", {14, 16}))
        .add_object(place_preset("Airship", {22, 16}, west))
        .build_with_camera(base_position + Offset{512, 0, 300}, 22);
}

Scene create_armor_example() {
    return SceneBuilder(Game::yr, QueryKind::range)
        .add_object(place_preset("Sniper", {14, 16}))
        .add_object(place_preset("Heavy tank", {21, 16}, west))
        .add_object(place_preset("Rifleman", {20, 20}, west))
        .build_with_camera(base_position + Offset{768, 256}, 16);
}

Scene create_land_targeting_example() {
    return SceneBuilder(Game::yr, QueryKind::range)
        .fill_terrain({{4, 6}, 13, 21}, {.land = LandType::water})
        .fill_terrain({{17, 6}, 1, 21}, {.land = LandType::beach})
        .add_object(place_preset("Submarine", {14, 16}))
        .add_object(place_preset("Heavy tank", {18, 16}, west))
        .build_with_camera(base_position + Offset{256}, 16);
}

Scene create_wall_example() {
    return SceneBuilder(Game::yr, QueryKind::range)
        .fill_terrain({{16, 14}, 1, 5}, {.wall = Wall::breakable})
        .add_object(place_preset("Rifleman", {14, 16}))
        .add_object(place_preset("Heavy tank", {17, 16}, west))
        .build_with_camera(base_position + Offset{256}, 10);
}

Scene create_garrison_example() {
    Object house = place_preset("House", {13, 15});
    house.occupant = create_named_profile(get_unit_preset("Rifleman"));
    return SceneBuilder(Game::yr, QueryKind::range)
        .add_object(house)
        .add_object(place_preset("Heavy tank", {19, 16}, west))
        .activate_attacker()
        .build_with_camera(base_position + Offset{256}, 15);
}

constexpr House defending_house{1};
constexpr House attacking_house{2};

/// A base below a plateau, with an artillery unit outside it, which is the attacker.
SceneBuilder create_base(QueryKind query_kind) {
    SceneBuilder builder(Game::yr, query_kind);
    builder.scene.document.owners = std::vector<Owner>{{"Red", {{213, 94, 0}}}, {"Blue", {{0, 114, 178}}}};
    builder.scene.view.coverage.owners = {defending_house};
    builder.raise_terrain({{9, 8}, 6, 5}, 4)
        .fill_terrain({{14, 22}, 8, 1}, {.wall = Wall::unbreakable})
        .fill_terrain({{24, 12}, 1, 6}, {.wall = Wall::unbreakable})
        .add_object(place_preset("Artillery", {30, 27}, {57344}, attacking_house))
        .add_object(place_preset("Beam tower", {13, 11}, east, defending_house));
    Object depot = create_depot(get_foundation_centre(Foundation{3, 2}, get_cell_centre(Cell{16, 16})), {3, 2});
    depot.house = defending_house;
    return builder.add_object(depot)
        .add_object(place_preset("Pillbox", {22, 20}, east, defending_house))
        .add_object(place_preset("Pillbox", {13, 20}, east, defending_house))
        .add_object(place_preset("Missile site", {20, 14}, east, defending_house));
}

Scene create_coverage_example() {
    SceneBuilder builder = create_base(QueryKind::coverage);
    builder.scene.view.selection = {};
    builder.scene.view.coverage.target = get_unit_preset("Heavy tank");
    return builder.build_with_camera(get_cell_centre(Cell{17, 16}), 24);
}

Scene create_safe_position_example() {
    return create_base(QueryKind::safe_positions)
        .activate_attacker()
        .build_with_camera(get_cell_centre(Cell{17, 16}), 28);
}

constexpr std::string_view firing_group = "May it fire?";
constexpr std::string_view base_group = "A whole base";
constexpr std::string_view range_group = "Weapon range";
constexpr std::string_view distance_group = "Cells and distance";
constexpr std::string_view facing_group = "Facing";

constexpr std::array<Example<Scene>, 29> examples{{
    {"cliff", range_group, "A tank on a cliff", "Blue is where this gun really reaches. Drag the tank, or its target.",
     create_cliff_example},
    {"ts-reach", range_group, "Tiberian Sun: short shots, long shells",
     "Range=6.75 is 1728 leptons. In Tiberian Sun a direct shot stops at 1644, but a shell carries 2054. Tick Arcing.",
     create_ts_reach_example},
    {"building-reach", range_group, "Shells get no foundation allowance",
     "With Range=9, a direct shot hits a 4x4 building from 2817 leptons. An arcing one must close to 2305. Tick "
     "Arcing.",
     create_building_reach_example},
    {"downhill", range_group, "Four levels down",
     "Range=5 is 1280 leptons, but from four levels up, with SubjectToElevation, it reaches 1894.",
     create_downhill_example},
    {"uphill", range_group, "Four levels up",
     "A shell with Range=5 reaches only 1006 leptons when it must climb four levels. Tick Cliffs, and the cliff stops "
     "it altogether.",
     create_uphill_example},
    {"air-and-ground", range_group, "The flyer outranges the gun",
     "Both have Range=6. From altitude 1500 the flyer ignores height and reaches 1537 leptons; the gun reaches back "
     "only 335. Press Swap.",
     create_air_and_ground_example},
    {"infinite-range", range_group, "Range=-2",
     "Range=-2 skips every test, so even with MinimumRange=3 the next cell is in range.",
     create_infinite_range_example},
    {"under-bridge", range_group, "Under a bridge",
     "From beneath a bridge, a direct shot at anything as high as the deck is blocked. Drag the tank out from under "
     "it.",
     create_under_bridge_example},
    {"no-aa", firing_group, "In range, but no AA",
     "The airship is in range, but the cannon has no AA, so the tank cannot fire. Set the airship's altitude to 0.",
     create_no_aa_example},
    {"weapon-choice", firing_group, "The game chooses the weapon",
     "Against a flyer the half-track uses its secondary Flak, with Range=10. Land the airship, and it uses the Machine "
     "gun, which is too short.",
     create_weapon_choice_example},
    {"armour", firing_group, "0% against heavy armour",
     "A warhead with Verses of 0% against an armour may not fire on it at any range. Select the rifleman instead.",
     create_armor_example},
    {"land-targeting", firing_group, "A submarine and the beach",
     "With LandTargeting=1 the submarine cannot fire on dry land. A beach counts as water: drag the tank onto it.",
     create_land_targeting_example},
    {"wall", firing_group, "A wall stops only one of them",
     "The wall blocks the rifle. The cannon's warhead has Wall=yes, so the tank may fire back. Press Swap.",
     create_wall_example},
    {"garrison", firing_group, "A garrison's own range",
     "The rifle has Range=4, but from a 2x2 building it reaches 1536 leptons: OccupyWeaponRange=5, and half a side.",
     create_garrison_example},
    {"coverage", base_group, "The holes in a base",
     "The ground shows how many defences can fire on a tank there. The missile site adds nothing. Drag a pillbox, or "
     "click a cell.",
     create_coverage_example},
    {"safe-positions", base_group, "Where to shell a tower from",
     "From the blue cells the artillery can fire on the tower, and nothing can fire back. Select another building.",
     create_safe_position_example},
    {"is-yr-flat", distance_group, "Is Yuri's Revenge flat?",
     "Yuri's Revenge is not flat. Down this cliff the planar measure is 1024 and the 3D one 1105. Weapon range is a "
     "third routine, and height counts: a range of 1056 is too far by 49.",
     create_yr_height_example},
    {"255", distance_group, "255 leptons measure 254",
     "The root looks at only 14 bits, so 255 leptons measure 254. Move the target one lepton on, and 256 measure 256.",
     create_square_root_example},
    {"cell-minus-12", distance_group, "Cell -12 is cell -11",
     "The centre of cell -12 is lepton -2944, which rounds toward zero into cell -11. For the same reason row 0, "
     "shaded, is twice as wide.",
     create_negative_cell_example},
    {"ramp", distance_group, "Halfway up a ramp",
     "A level is 104 leptons, so the middle of a ramp from level 2 to level 3 is at height 260. Move the scout up it.",
     create_ramp_example},
    {"no-target", distance_group, "No target", "With no target, the distance is 0. Select the other tank to get 1024.",
     create_no_target_example},
    {"footprint", distance_group, "A building's allowance",
     "A 6x4 building counts as 64 × (6 + 4) = 640 leptons nearer than its centre, so 1536 measures 896.",
     [] { return create_footprint_example({-1536}); }},
    {"footprint-clamp", distance_group, "The allowance stops at 0",
     "This tank is outside the building, 600 leptons from its centre. Less the allowance of 640, the distance stops at "
     "0.",
     [] { return create_footprint_example({0, 600}); }},
    {"overhead", distance_group, "Straight overhead",
     "An aircraft 768 leptons straight up is at distance 0 by the planar measure, and 768 by the 3D one.",
     create_overhead_example},
    {"view-rounding", facing_group, "Views round to the nearest",
     "Facing 4096 is halfway between two of the 8 directions, and reads as 1. At 4095 it reads as 0.",
     create_view_rounding_example},
    {"short-way", facing_group, "The short way round",
     "From 57344 to 8192 the difference wraps at 16 bits, so the tank turns 90° clockwise through north. Press Play.",
     create_shortest_turn_example},
    {"rot-5", facing_group, "How long a turn takes",
     "With ROT=5, turns of 45°, 90° and 180° take 6, 12 and 25 ticks. An exact half turn goes anticlockwise. Press "
     "Play.",
     create_turn_duration_example},
    {"north-east", facing_group, "North-east is not 8192",
     "The game's arctangent is a table, and puts a target due north-east at 8315, not 8192. Press Face it.",
     create_north_east_example},
    {"blank", "From scratch", "A blank grid", "Choose a tool and place something.", create_blank_example},
}};

}  // namespace

std::span<const Example<Scene>> get_examples() { return examples; }

}  // namespace leptoscope::westwood
