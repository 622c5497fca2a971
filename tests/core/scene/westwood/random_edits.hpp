// Seeded random edits of a Westwood scene, including invalid ones.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/scene/westwood/edits.hpp"
#include "core/scene/westwood/presets.hpp"
#include "tests/core/westwood/range_fixtures.hpp"
#include "tests/support/seeded_random.hpp"

namespace leptoscope::westwood {

/// Mostly from `low` to `high`, and now and then at an edge of 32 bits.
inline int draw_with_extremes(testing::SeededRandom& random, int low, int high) {
    constexpr std::array extremes{INT32_MIN, -512, -1, 0, INT32_MAX};
    return random.is_one_in(10) ? extremes[random.next_int(0, 4)] : random.next_int(low, high);
}

inline ObjectId draw_object_id(testing::SeededRandom& random, const Scene& scene) {
    const auto objects = scene.document.objects.get_all();
    return objects.empty() ? ObjectId{1} : objects[random.next_int(0, static_cast<int>(objects.size()) - 1)]->id;
}

/// Small, so that objects come within reach of each other.
inline constexpr Area placement_area{{-3, -3}, 24, 24};

/// Gives a few of `owner`'s keys other values.
template <class Owner>
void randomize_keys(testing::SeededRandom& random, Owner& owner) {
    for (const RulesKey<Owner>& key : get_keys<Owner>()) {
        if (!random.is_one_in(12)) continue;
        const std::array<KeyValue, 4> values{random.is_one_in(2), random.next_int(0, 6), random.next_int(1, 12) / 4.0F,
                                             Leptons{random.next_int(0, 900)}};
        for (const KeyValue& value : values) key.set_value(owner, value);
    }
}

inline const Object& draw_unit_preset(testing::SeededRandom& random) {
    return get_unit_presets()[random.next_int(0, static_cast<int>(get_unit_presets().size()) - 1)];
}

inline Object create_random_object(testing::SeededRandom& random) {
    constexpr std::array names{"", "Tank", "%s##<b>", "=1+1", "Танк"};
    Object object = random.is_one_in(3) ? draw_unit_preset(random)
                                        : create_default_object(static_cast<TechnoKind>(random.next_int(0, 3)));
    object.name = names[random.next_int(0, 4)];
    const Placement placement = create_random_placement(random, placement_area);
    object.placement = {placement.x, placement.y, placement.altitude, placement.on_deck};
    if (object.get_kind() == TechnoKind::building) {
        object.placement.foundation = placement.foundation.value_or(Foundation{9, 2});
        object.placement.foundation_unknown = random.is_one_in(4);
        if (random.is_one_in(4)) object.occupant = create_named_profile(get_unit_preset("Rifleman"));
    }
    object.facing = wrap_facing(random.next_int(0, 65535));
    TypeProfile& type = object.type.get_mutable();
    type.rules.rot = draw_with_extremes(random, 0, 12);
    if (random.is_one_in(2)) {
        const Gun gun = create_random_gun(random);
        type.weapons = {{.name = "Gun", .weapon = gun.weapon}};
        type.weapons[0].weapon.range = {draw_with_extremes(random, 0, 3000)};
        type.rules.air_range_bonus = gun.mount.air_range_bonus;
        object.state = {gun.mount.garrisoned, gun.mount.bunkered, gun.mount.open_topped};
    }
    if (!random.is_one_in(3)) return object;
    randomize_keys(random, type.rules);
    randomize_keys(random, object.state);
    for (MountedWeapon& mounted : type.weapons) {
        randomize_keys(random, mounted.weapon);
        randomize_keys(random, mounted.weapon.projectile);
        randomize_keys(random, mounted.weapon.warhead);
    }
    return object;
}

inline Edit create_random_edit(testing::SeededRandom& random, const Scene& scene) {
    const ObjectId id = draw_object_id(random, scene);
    const Cell cell = placement_area.get_cell(random.next_int(0, placement_area.get_cell_count() - 1));
    const Facing facing = wrap_facing(random.next_int(0, 65535));
    const auto draw_byte = [&](int max_value) { return static_cast<std::uint8_t>(random.next_int(0, max_value)); };
    switch (random.next_int(0, 16)) {
        case 0:
            return MoveObject{id, draw_with_extremes(random, -1000, 6000), draw_with_extremes(random, -1000, 6000)};
        case 1: {
            Object object = create_random_object(random);
            object.id = id;
            return ChangeObject{object};
        }
        case 2:
            return RemoveObject{id};
        case 3:
            return SetFacing{id, facing};
        case 4:
            return OrderTurn{id, facing};
        case 5:
            return FaceObject{id, draw_object_id(random, scene), random.is_one_in(2)};
        case 6:
            return PaintTerrain{.area = {cell, draw_byte(6), draw_byte(6)},
                                .level = draw_byte(random.is_one_in(10) ? 255 : 9)};
        case 7:
            return PaintTerrain{.area = {cell, draw_byte(4), draw_byte(4)},
                                .ramp = Ramp{std::min(draw_byte(30), std::uint8_t{21})},
                                .bridge = Bridge::none};
        case 8:
            return LayBridge{cell, random.is_one_in(2)};
        case 9:
            return ResizeTerrain{
                {make_cell(random.next_int(-20, 0), random.next_int(-20, 0)), draw_byte(70), draw_byte(70)}};
        case 10:
            return SetGame{static_cast<Game>(draw_byte(2))};
        case 11:
            return SetRules{{draw_with_extremes(random, 1, 8), draw_with_extremes(random, 1, 5), draw_byte(40) / 10.0F,
                             draw_byte(8) / 2.0F}};
        case 12:
            return PaintTerrain{.area = {cell, draw_byte(5), draw_byte(2)},
                                .wall = Wall{draw_byte(3)},
                                .land = LandType{draw_byte(12)}};
        case 13:
            return SetExtensions{{random.is_one_in(2), random.is_one_in(2), random.is_one_in(2)}};
        case 14:
            return SetOwner{id, random.is_one_in(2) ? "Red" : "Blue"};
        default:
            return PlaceObject{create_random_object(random)};
    }
}

inline void randomize_view(testing::SeededRandom& random, Scene& scene) {
    View& view = scene.view;
    view.selection = {draw_object_id(random, scene), draw_object_id(random, scene), random.is_one_in(2)};
    view.query_kind = static_cast<QueryKind>(random.next_int(0, 5));
    view.overlay = {static_cast<OverlayKind>(random.next_int(0, 2)),
                    static_cast<TargetKind>(random.next_int(0, 3)),
                    named_foundations[random.next_int(0, 21)].size,
                    {random.next_int(0, 2000)}};
    if (random.is_one_in(4))
        view.coverage = {.owners = {House{1}}, .target = draw_unit_preset(random), .selected_cell = Cell{4, 4}};
    view.playhead = random.next_int(0, 20);
    view.settings.camera_mode = random.is_one_in(4) ? CameraMode::top_down : CameraMode::standard;
    view.settings.camera.x = random.next_int(-4000, 12000);
    normalize_view(scene);
}

}  // namespace leptoscope::westwood
