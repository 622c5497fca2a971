#include "core/sentinel/world.hpp"

#include <algorithm>
#include <bit>

namespace leptoscope::sentinel {
namespace {

Result<> validate_turn_timing(TurnTiming turn_timing) {
    if (turn_timing.turn < -128 || turn_timing.turn > 127) {
        return make_error("Watcher turn must be between -128 and 127; received {}.", turn_timing.turn);
    }
    if (turn_timing.delay < 5 || turn_timing.delay > 63) {
        return make_error("Watcher delay must be between 5 and 63; received {}.", turn_timing.delay);
    }
    return {};
}

}  // namespace

World::World(const Terrain& terrain) : terrain_(terrain) {
    for (const Tile tile : every_tile) set_top_slot(tile, std::nullopt);
}

std::vector<Slot> World::list_slots() const {
    std::vector<Slot> slots;
    for (int index = 0; index < slot_count; ++index) {
        if (contains_slot({index})) slots.push_back({index});
    }
    return slots;
}

std::vector<Slot> World::list_slots_bottom_up() const {
    std::vector<Slot> slots;
    for (const Slot base : list_slots()) {
        if ((*this)[base].below) continue;
        for (const Slot slot : list_stack((*this)[base].tile)) slots.push_back(slot);
    }
    return slots;
}

int World::count_free_slots() const { return slot_count - std::popcount(used_slot_mask_); }

std::optional<Slot> World::find_free_slot() const {
    const int index = slot_count - 1 - std::countl_one(used_slot_mask_);
    return index < 0 ? std::nullopt : std::optional(Slot{index});
}

bool World::has_tower(Tile tile) const {
    auto slot = get_top_slot(tile);
    while (slot && (*this)[*slot].kind != Kind::tower) slot = (*this)[*slot].below;
    return slot.has_value();
}

std::vector<Slot> World::list_stack(Tile tile) const {
    std::vector<Slot> slots;
    for (auto slot = get_top_slot(tile); slot; slot = (*this)[*slot].below) slots.push_back(*slot);
    std::ranges::reverse(slots);
    return slots;
}

int World::count_boulders_under(Slot slot) const {
    int boulder_count = 0;
    for (auto lower_slot = (*this)[slot].below; lower_slot && (*this)[*lower_slot].kind == Kind::boulder;
         lower_slot = (*this)[*lower_slot].below) {
        ++boulder_count;
    }
    return boulder_count;
}

Result<Height> World::compute_placement_height(Tile tile) const {
    if (auto validation = terrain_.require_flat(tile); !validation) return std::unexpected(validation.error());
    if (const auto lower_slot = get_top_slot(tile); lower_slot && !is_platform((*this)[*lower_slot].kind)) {
        return make_error("Nothing can stand on the {} on ({}, {}); only boulders and towers carry objects.",
                          get_kind_name((*this)[*lower_slot].kind), tile.x, tile.z);
    }
    return get_next_eye_height(tile);
}

Result<Slot> World::add_object(Kind kind, Tile tile, Facing facing) {
    const std::optional<Slot> slot = find_free_slot();
    if (!slot) return make_error("A world holds at most 64 objects, and every slot is in use.");
    return insert_object(*slot, {kind, tile, facing}).transform([&] { return *slot; });
}

Result<> World::insert_object(Slot slot, Object object) {
    if (slot.index < 0 || slot.index >= slot_count) {
        return make_error("Slot must be between 0 and 63; received {}.", slot.index);
    }
    if (contains_slot(slot)) return make_error("Slot {} is taken.", slot.index);
    if (static_cast<int>(object.kind) >= kind_count) {
        return make_error("Object kind must be between 0 and 6; received {}.", static_cast<int>(object.kind));
    }
    if (auto validation = validate_turn_timing(object.turn_timing); !validation) return validation;
    if (auto height = compute_placement_height(object.tile); !height) return std::unexpected(height.error());
    attach_object(slot, object);
    if (!player_ && object.kind == Kind::robot) player_ = slot;
    return {};
}

Result<> World::remove_object(Slot slot) {
    if (auto validation = require_slot(slot); !validation) return validation;
    const Object& object = (*this)[slot];
    if (const Slot top_slot = *get_top_slot(object.tile); top_slot != slot) {
        return make_error("Only the top of a stack can be removed: take the {} off ({}, {}) first.",
                          get_kind_name((*this)[top_slot].kind), object.tile.x, object.tile.z);
    }
    detach_object(slot);
    reassign_player();
    return {};
}

Result<> World::move_object(Slot slot, Tile to) {
    if (auto validation = require_slot(slot); !validation) return validation;
    const Tile from = (*this)[slot].tile;
    if (from == to) return {};
    if (auto height = compute_placement_height(to); !height) return std::unexpected(height.error());

    std::vector<Slot> moved_slots = list_stack(from);
    moved_slots.erase(moved_slots.begin(), std::ranges::find(moved_slots, slot));
    set_top_slot(from, (*this)[slot].below);
    for (const Slot moved_slot : moved_slots) {
        objects_[moved_slot.index].tile = to;
        attach_object(moved_slot, (*this)[moved_slot]);
    }
    return {};
}

void World::set_top_kind(Slot slot, Kind kind) {
    objects_[slot.index].kind = kind;
    set_top_slot(objects_[slot.index].tile, slot);
}

Result<> World::set_facing(Slot slot, Facing facing) {
    if (auto validation = require_slot(slot); !validation) return validation;
    objects_[slot.index].facing = facing;
    return {};
}

Result<> World::set_turn_timing(Slot slot, TurnTiming turn_timing) {
    if (auto validation = require_slot(slot); !validation) return validation;
    if (!is_watcher((*this)[slot].kind)) {
        return make_error("Only the Sentinel and sentries have a turn and a delay; slot {} holds a {}.", slot.index,
                          get_kind_name((*this)[slot].kind));
    }
    if (auto validation = validate_turn_timing(turn_timing); !validation) return validation;
    objects_[slot.index].turn_timing = turn_timing;
    return {};
}

Result<> World::set_player(Slot slot) {
    if (auto validation = require_slot(slot); !validation) return validation;
    if ((*this)[slot].kind != Kind::robot) {
        return make_error("The player must be a robot; slot {} holds a {}.", slot.index,
                          get_kind_name((*this)[slot].kind));
    }
    player_ = slot;
    return {};
}

std::vector<Object> World::set_terrain(const Terrain& terrain) {
    World rebuilt(terrain);
    std::vector<Object> removed_objects;
    for (const Slot slot : list_slots_bottom_up()) {
        if (!rebuilt.insert_object(slot, (*this)[slot])) removed_objects.push_back((*this)[slot]);
    }
    rebuilt.player_ = player_;
    rebuilt.reassign_player();
    *this = rebuilt;
    return removed_objects;
}

Result<> World::require_slot(Slot slot) const {
    if (!contains_slot(slot)) return make_error("There is no object in slot {}.", slot.index);
    return {};
}

Height World::get_next_eye_height(Tile tile) const {
    const auto lower_slot = get_top_slot(tile);
    return (lower_slot ? (*this)[*lower_slot].get_top_height() : Height::from_level(terrain_.get_tile_level(tile))) +
           eye_height;
}

void World::attach_object(Slot slot, Object object) {
    object.y = get_next_eye_height(object.tile);
    object.below = get_top_slot(object.tile);
    objects_[slot.index] = object;
    used_slot_mask_ |= std::uint64_t{1} << slot.index;
    set_top_slot(object.tile, slot);
}

void World::detach_object(Slot slot) {
    Object& object = objects_[slot.index];
    set_top_slot(object.tile, object.below);
    used_slot_mask_ &= ~(std::uint64_t{1} << slot.index);
    object = {};  // so that equal worlds compare equal
}

void World::set_top_slot(Tile tile, std::optional<Slot> slot) {
    Height ceiling = Height::from_level(terrain_.get_corners(tile).get_max_level());
    if (slot) {
        const Object& object = (*this)[*slot];
        ceiling = object.kind == Kind::tree  ? object.get_tip_height()
                  : is_platform(object.kind) ? object.get_top_height()
                                             : object.get_foot_height();
    }
    top_slots_[tile] = slot ? slot->index + 1 : 0;
    ceilings_[tile] = (ceiling.value + ceiling_unit - 1) / ceiling_unit;
}

void World::reassign_player() {
    if (!player_ || contains_slot(*player_)) return;
    player_.reset();
    for (int index = 0; index < slot_count; ++index) {
        if (contains_slot({index}) && objects_[index].kind == Kind::robot) player_ = Slot{index};
    }
}

}  // namespace leptoscope::sentinel
