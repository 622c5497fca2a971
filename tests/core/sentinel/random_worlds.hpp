// Seeded worlds for property tests and benchmarks, from fresh landscapes to ones that no game would make.
#pragma once

#include <tuple>
#include <vector>

#include "core/sentinel/landscape.hpp"
#include "core/sentinel/placement.hpp"
#include "tests/support/seeded_random.hpp"

namespace leptoscope::sentinel {

inline World generate_random_landscape(testing::SeededRandom& random) {
    return generate_landscape(LandscapeNumber::from_index(random.next_int(0, LandscapeNumber::count - 1))).world;
}

/// Often on an edge of the map.
inline Tile choose_random_tile(testing::SeededRandom& random) {
    const auto coordinate = [&] { return std::clamp(random.next_int(-3, 33), 0, tiles_per_side - 1); };
    return {coordinate(), coordinate()};
}

inline Tile choose_random_flat_tile(testing::SeededRandom& random, const World& world) {
    while (true) {
        if (const Tile tile = choose_random_tile(random); world.get_terrain().is_flat(tile)) return tile;
    }
}

/// A flat tile with room for a robot.
inline Tile choose_random_robot_tile(testing::SeededRandom& random, const World& world) {
    const std::vector<Slot> slots = world.list_slots();
    while (true) {
        const bool is_occupied = !slots.empty() && random.is_one_in(4);
        const Tile tile = is_occupied ? world[slots[random.next_int(0, static_cast<int>(slots.size()) - 1)]].tile
                                      : choose_random_flat_tile(random, world);
        if (get_stack_base(world, tile).max_boulders >= 0) return tile;
    }
}

/// Spikes, pits, walls and plateaus at any level. The last is a plateau, so some tile is always flat.
inline void randomize_terrain(testing::SeededRandom& random, World& world) {
    Terrain terrain = random.is_one_in(4) ? Terrain(random.next_int(min_level, max_level)) : world.get_terrain();
    for (int remaining_count = random.next_int(1, 80); remaining_count > 0; --remaining_count) {
        const Tile start = choose_random_tile(random);
        const int min_size = remaining_count == 1 ? 1 : 0;
        const int width = random.next_int(min_size, random.is_one_in(6) ? 12 : 2);
        const int depth = random.next_int(min_size, random.is_one_in(6) ? 12 : 2);
        const int level = random.next_int(min_level, max_level);
        for (int z = start.z; z <= start.z + depth; ++z) {
            for (int x = start.x; x <= start.x + width; ++x) std::ignore = terrain.set_level({x, z}, level);
        }
    }
    world.set_terrain(terrain);
}

/// Stacks of boulders and towers, now and then very tall, with anything on top. One slot stays free.
inline void add_random_stacks(testing::SeededRandom& random, World& world) {
    for (int remaining_count = random.next_int(1, 10); remaining_count > 0; --remaining_count) {
        const Tile tile = choose_random_flat_tile(random, world);
        const int tower_rarity = random.next_int(1, 8);
        const int height = random.next_int(1, random.is_one_in(5) ? 50 : 4);
        for (int index = 0; index <= height && world.count_free_slots() > 1; ++index) {
            const Kind platform = random.is_one_in(tower_rarity) ? Kind::tower : Kind::boulder;
            std::ignore = world.add_object(index < height ? platform : static_cast<Kind>(random.next_int(0, 6)), tile);
        }
    }
}

inline World generate_random_world(testing::SeededRandom& random) {
    World world = generate_random_landscape(random);
    if (random.is_one_in(3)) world = World(world.get_terrain());
    if (!random.is_one_in(4)) randomize_terrain(random, world);
    add_random_stacks(random, world);
    return world;
}

}  // namespace leptoscope::sentinel
