// Synthetic weapons and terrain for the range tests and benchmarks.
#pragma once

#include "core/westwood/range.hpp"
#include "core/westwood/terrain.hpp"
#include "tests/support/seeded_random.hpp"

namespace leptoscope::westwood {

inline Gun create_gun(Game game, int range, Projectile projectile = {}) {
    return {.game = game, .weapon = {.range = {range}, .projectile = projectile}};
}

inline Placement place_in_cell(int x, int y, int altitude = 0) {
    const Position centre = get_cell_centre(make_cell(x, y));
    return {centre.x, centre.y, {altitude}};
}

/// Plateaus with four-level cliffs, ramps on a tenth of their cells, and a few bridges.
inline Terrain create_rough_terrain(testing::SeededRandom& random, Area area) {
    Terrain terrain(area);
    const auto pick_cell = [&] { return area.get_cell(random.next_int(0, area.get_cell_count() - 1)); };
    for (int plateau = 0; plateau < area.get_cell_count() / 60; ++plateau) {
        const Area plateau_area{pick_cell(), random.next_int(3, 12), random.next_int(3, 12)};
        const auto level = static_cast<std::uint8_t>(4 * random.next_int(0, 2) + random.next_int(0, 1));
        for (int index = 0; index < plateau_area.get_cell_count(); ++index) {
            terrain.set_ground(plateau_area.get_cell(index),
                               {level, static_cast<Ramp>(random.is_one_in(10) ? random.next_int(1, 20) : 0)});
        }
    }
    for (int bridge = 0; bridge < area.get_cell_count() / 600; ++bridge) {
        const Cell start = pick_cell();
        for (int offset = 0; offset < 8; ++offset) add_bridge(terrain, make_cell(start.x + offset, start.y), true);
    }
    return terrain;
}

/// Straight walls of up to 12 cells, one for every `cells_per_wall` cells of the terrain.
inline void add_random_walls(testing::SeededRandom& random, Terrain& terrain, int cells_per_wall) {
    const Area area = terrain.get_area();
    for (int count = 0; count < area.get_cell_count() / cells_per_wall; ++count) {
        const int length = random.next_int(1, 12);
        const bool is_along_x = random.is_one_in(2);
        const Area line{area.get_cell(random.next_int(0, area.get_cell_count() - 1)), is_along_x ? length : 1,
                        is_along_x ? 1 : length};
        const auto wall = static_cast<Wall>(random.next_int(1, 3));
        for (int index = 0; index < length; ++index) {
            Ground ground = terrain.at(line.get_cell(index));
            ground.wall = wall;
            terrain.set_ground(line.get_cell(index), ground);
        }
    }
}

/// Rectangles of water, with a beach or an uncertain shore on their first row.
inline void add_random_lakes(testing::SeededRandom& random, Terrain& terrain) {
    const Area area = terrain.get_area();
    for (int count = 0; count < area.get_cell_count() / 200; ++count) {
        const Area lake{area.get_cell(random.next_int(0, area.get_cell_count() - 1)), random.next_int(2, 12),
                        random.next_int(2, 12)};
        const LandType edge = random.is_one_in(2) ? LandType::beach : LandType::shore;
        for (int index = 0; index < lake.get_cell_count(); ++index) {
            Ground ground = terrain.at(lake.get_cell(index));
            ground.land = index < lake.width ? edge : LandType::water;
            terrain.set_ground(lake.get_cell(index), ground);
        }
    }
}

inline StructureMap create_random_structures(testing::SeededRandom& random, Area area) {
    std::vector<Structure> structures(static_cast<std::size_t>(area.get_cell_count() / 80));
    for (Structure& structure : structures) {
        structure = {.origin = area.get_cell(random.next_int(0, area.get_cell_count() - 1)),
                     .solid_height = random.is_one_in(8) ? std::nullopt : std::optional(random.next_int(-1, 2)),
                     .solid_level = random.next_int(0, 2),
                     .is_gate = random.is_one_in(8),
                     .owner = static_cast<House>(random.next_int(0, 2))};
        if (!random.is_one_in(8)) structure.foundation = named_foundations[random.next_int(0, 8)].size;
    }
    return StructureMap(std::move(structures));
}

/// Sets the keys of walls and of the extensions, whether or not those are active.
inline void randomize_extension_keys(testing::SeededRandom& random, Weapon& weapon) {
    weapon.warhead.destroys_walls = random.is_one_in(3);
    if (random.is_one_in(4)) weapon.cylinder_rangefinding = true;
    Projectile& projectile = weapon.projectile;
    projectile.subject_to_buildings = random.is_one_in(3);
    projectile.solid_level = random.next_int(-1, 1);
    projectile.has_trajectory = random.is_one_in(6);
    if (random.is_one_in(6)) projectile.gravity = static_cast<float>(random.next_int(1, 40)) / 4;
    projectile.subject_to_land = random.is_one_in(12);
    projectile.subject_to_water = random.is_one_in(8);
    projectile.subject_to_ground = random.is_one_in(12);
}

inline Extensions create_random_extensions(testing::SeededRandom& random) {
    return {random.is_one_in(2), random.is_one_in(2), random.is_one_in(2)};
}

inline Gun create_random_gun(testing::SeededRandom& random) {
    const auto next_bool = [&] { return random.is_one_in(2); };
    return {static_cast<Game>(random.next_int(0, 2)),
            {.gravity = random.is_one_in(8) ? random.next_int(-6, 0) : random.next_int(1, 8),
             .elevation_increment = random.next_int(1, 5),
             .elevation_increment_bonus = static_cast<float>(random.next_int(0, 4)) / 2},
            {{random.next_int(0, 2000)},
             {random.is_one_in(4) ? random.next_int(0, 800) : 0},
             random.is_one_in(4),
             {next_bool(), random.is_one_in(4), next_bool(), random.is_one_in(12), next_bool(), next_bool(),
              random.is_one_in(4)}},
            {random.is_one_in(4),
             {random.next_int(0, 512)},
             random.is_one_in(4),
             random.is_one_in(8),
             random.is_one_in(8)}};
}

inline Placement create_random_placement(testing::SeededRandom& random, Area area) {
    Placement placement{random.next_int(area.get_x_extent().from + 1, area.get_x_extent().to - 1),
                        random.next_int(area.get_y_extent().from + 1, area.get_y_extent().to - 1),
                        {random.is_one_in(4) ? random.next_int(0, 900) : 0},
                        random.is_one_in(2)};
    if (random.is_one_in(4)) placement.foundation = named_foundations[random.next_int(0, 21)].size;
    return placement;
}

}  // namespace leptoscope::westwood
