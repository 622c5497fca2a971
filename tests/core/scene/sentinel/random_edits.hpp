// Edits and views for property tests. Most are valid, and the rest fail for many reasons.
#pragma once

#include <tuple>
#include <vector>

#include "core/scene/sentinel/edits.hpp"
#include "core/scene/sentinel/queries.hpp"
#include "core/scene/sentinel/view_commands.hpp"
#include "core/sentinel/placement.hpp"
#include "tests/support/seeded_random.hpp"

namespace leptoscope::sentinel {

inline Slot draw_slot(testing::SeededRandom& random, const World& world) {
    const std::vector<Slot> slots = world.list_slots();
    if (slots.empty() || random.is_one_in(20)) return {random.next_int(-1, slot_count)};
    return slots[random.next_int(0, static_cast<int>(slots.size()) - 1)];
}

/// Usually flat, and often occupied.
inline Tile draw_tile(testing::SeededRandom& random, const World& world) {
    if (const Slot slot = draw_slot(random, world); random.is_one_in(3) && world.contains_slot(slot))
        return world[slot].tile;
    Tile tile;
    for (int attempt = 0; attempt < 4; ++attempt) {
        tile = {random.next_int(-1, tiles_per_side), random.next_int(-1, tiles_per_side)};
        if (world.get_terrain().is_flat(tile)) break;
    }
    return tile;
}

inline Edit create_random_edit(testing::SeededRandom& random, const Scene& scene) {
    const Slot slot = draw_slot(random, scene.get_world());
    const Tile tile = draw_tile(random, scene.get_world());
    if (random.is_one_in(5)) {
        const auto action = static_cast<Action>(random.next_int(0, static_cast<int>(Action::wait)));
        return PerformAction{action, random.is_one_in(3) ? std::nullopt : std::optional(tile)};
    }
    switch (random.next_int(0, 11)) {
        case 0:
            return MoveObject{slot, tile};
        case 1:
            return RemoveObject{slot};
        case 2:
            return SetFacing{slot, Facing::from_units(random.next_int(0, 255))};
        case 3:
            return SetTurnTiming{slot, {random.next_int(-130, 130), random.next_int(3, 65)}};
        case 4:
            return SetPlayer{slot};
        case 5:
            return SetBoulderCount{slot, random.next_int(-1, random.is_one_in(8) ? 30 : 4)};
        case 6:
            return SetCornerLevel{{tile.x, tile.z}, random.next_int(0, 12)};
        case 7:
            return SetTileLevel{tile, random.next_int(0, 12)};
        default:
            return PlaceObject{static_cast<Kind>(random.next_int(0, kind_count - 1)), tile};
    }
}

inline void randomize_view(testing::SeededRandom& random, Scene& scene) {
    const World& world = scene.get_world();
    const auto apply_sometimes = [&](int period, const ViewCommand& command) {
        if (random.is_one_in(period)) std::ignore = apply_view_command(scene, command);
    };
    scene.view.settings.camera_mode = static_cast<CameraMode>(random.next_int(0, 1));
    scene.view.settings.camera.yaw = random.next_int(0, 1023);
    apply_sometimes(4, MeasureToObject{draw_slot(random, world)});
    apply_sometimes(1,
                    SetQueryKind{get_queries()[random.next_int(0, static_cast<int>(get_queries().size()) - 1)].kind});
    apply_sometimes(1, SelectObject{draw_slot(random, world)});
    apply_sometimes(3, SetViewer{draw_slot(random, world)});
    apply_sometimes(2, SetWatcherFilter{draw_slot(random, world)});
    apply_sometimes(
        1, SetAim{{Angle::from_units(random.next_int(0, 65535)), Angle::from_units(random.next_int(-20000, 20000))}});
    apply_sometimes(4, SetGoal{draw_tile(random, world)});
    apply_sometimes(1, PickTile{draw_tile(random, world)});
    apply_sometimes(3, SetHypotheticalBoulders{random.next_int(0, max_boulder_count)});
    apply_sometimes(1, SetPlayhead{{random.next_int(0, random.is_one_in(16) ? max_timeline_frame.value : 5000)}});
    apply_sometimes(4, SetPace{random.next_int(0, 200)});
    apply_sometimes(2, SetRealTime{random.is_one_in(2)});
    apply_sometimes(1, SetMayRise{random.is_one_in(4)});
    apply_sometimes(1, ShowHitVolumes{random.is_one_in(2)});
    apply_sometimes(4, EnterFirstPerson{});
}

}  // namespace leptoscope::sentinel
