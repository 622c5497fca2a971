// Terrain with up to 64 objects stacked on it under the game's rules. A change that fails leaves the world unmodified.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/sentinel/object.hpp"
#include "core/sentinel/terrain.hpp"
#include "core/support/result.hpp"

namespace leptoscope::sentinel {

class World {
public:
    World() : World(Terrain()) {}
    explicit World(const Terrain& terrain);

    const Terrain& get_terrain() const { return terrain_; }

    /// False for a slot outside 0..63.
    bool contains_slot(Slot slot) const {
        return slot.index >= 0 && slot.index < slot_count && (used_slot_mask_ >> slot.index & 1) != 0;
    }
    /// `slot` must be in use.
    const Object& operator[](Slot slot) const { return objects_[slot.index]; }
    /// The used slots, ascending.
    std::vector<Slot> list_slots() const;
    /// The used slots, each after the one below it, so that `insert_object` in this order rebuilds the world.
    std::vector<Slot> list_slots_bottom_up() const;
    int count_free_slots() const;
    /// The highest, which the next new object takes.
    std::optional<Slot> find_free_slot() const;

    /// None for a tile that is bare or off the map.
    std::optional<Slot> get_top_slot(Tile tile) const {
        if (!tile.is_on_map() || top_slots_[tile] == 0) return std::nullopt;
        return Slot{top_slots_[tile] - 1};
    }
    /// An upper bound on everything on `tile`, foliage included. `tile` must be on the map.
    Height get_ceiling(Tile tile) const { return {ceilings_[tile] * ceiling_unit}; }
    /// From the ground up.
    std::vector<Slot> list_stack(Tile tile) const;
    bool has_tower(Tile tile) const;
    /// The boulders between an object and the ground or the nearest tower under it.
    int count_boulders_under(Slot slot) const;
    /// The eye height of a new object on `tile`. Fails if none can stand there.
    Result<Height> compute_placement_height(Tile tile) const;

    /// Uses the highest free slot, as the game does.
    Result<Slot> add_object(Kind kind, Tile tile, Facing facing = {});
    /// Stacks `object` on its tile in `slot`, recomputing its `y` and `below`.
    Result<> insert_object(Slot slot, Object object);
    /// Fails unless `slot` is the top of its stack.
    Result<> remove_object(Slot slot);
    /// Also moves the objects above `slot`. All keep their slots.
    Result<> move_object(Slot slot, Tile to);
    /// `slot` must be the top of its stack, and not the player. The object keeps its slot, height and facing.
    void set_top_kind(Slot slot, Kind kind);
    Result<> set_facing(Slot slot, Facing facing);
    Result<> set_turn_timing(Slot slot, TurnTiming turn_timing);

    /// Present whenever there is a robot: the first one placed or, once that is removed, the one in the highest slot.
    std::optional<Slot> get_player_slot() const { return player_; }
    Result<> set_player(Slot slot);

    /// Stacks follow the level of a tile that stays flat, and are removed from one that does not. Returns the removed
    /// objects.
    std::vector<Object> set_terrain(const Terrain& terrain);

    bool operator==(const World&) const = default;

private:
    static constexpr int ceiling_unit = 128;

    Result<> require_slot(Slot slot) const;
    Height get_next_eye_height(Tile tile) const;
    void attach_object(Slot slot, Object object);
    void detach_object(Slot slot);
    void set_top_slot(Tile tile, std::optional<Slot> slot);
    void reassign_player();

    Terrain terrain_;
    std::array<Object, slot_count> objects_{};
    std::uint64_t used_slot_mask_ = 0;
    TileMap<std::uint8_t> top_slots_;  // slot + 1, or 0 for a bare tile
    TileMap<std::uint8_t> ceilings_;
    std::optional<Slot> player_;
};

}  // namespace leptoscope::sentinel
