#include "core/sentinel/placement.hpp"

#include <algorithm>
#include <tuple>

namespace leptoscope::sentinel {

StackBase get_stack_base(const World& world, Tile tile) {
    int free_slot_count = world.count_free_slots();
    auto slot = world.get_top_slot(tile);
    for (; slot && world[*slot].kind != Kind::tower; slot = world[*slot].below) ++free_slot_count;
    const Height height =
        slot ? world[*slot].get_top_height() : Height::from_level(world.get_terrain().get_tile_level(tile));
    return {height, std::min(free_slot_count - 1, max_boulder_count)};
}

Result<HypotheticalPlacement> create_placement(const World& world, Tile tile, int boulder_count) {
    if (auto validation = world.get_terrain().require_flat(tile); !validation)
        return std::unexpected(validation.error());
    if (boulder_count < 0 || boulder_count > max_boulder_count) {
        return make_error("Boulder count must be between 0 and {}; received {}.", max_boulder_count, boulder_count);
    }
    if (boulder_count > get_stack_base(world, tile).max_boulders) {
        return make_error("The game's 64 slots leave no room for a robot on {} on ({}, {}).",
                          format_count(boulder_count, "boulder"), tile.x, tile.z);
    }
    HypotheticalPlacement placement{world};
    placement.place_robot(tile, boulder_count);
    return placement;
}

void HypotheticalPlacement::place_robot(Tile tile, int boulder_count) {
    for (auto slot = world.get_top_slot(tile); slot && world[*slot].kind != Kind::tower;
         slot = world.get_top_slot(tile)) {
        std::ignore = world.remove_object(*slot);
    }
    for (int index = 0; index < boulder_count; ++index) std::ignore = world.add_object(Kind::boulder, tile);
    robot = *world.add_object(Kind::robot, tile);
}

}  // namespace leptoscope::sentinel
