#include "core/scene/sentinel/edits.hpp"

#include <tuple>

#include "core/scene/sentinel/game/position.hpp"
#include "core/scene/sentinel/selection.hpp"
#include "core/scene/sentinel/sights_control.hpp"

namespace leptoscope::sentinel {
namespace {

class EditVisitor {
public:
    explicit EditVisitor(Scene& scene) : scene_(scene), view_(scene.view) {}

    Result<> operator()(const PlaceObject& edit) {
        return get_world().add_object(edit.kind, edit.tile).transform([&](Slot slot) { select_object(scene_, slot); });
    }

    Result<> operator()(const MoveObject& edit) {
        if (view_.viewer == edit.slot) view_.gaze_origin.reset();
        return get_world().move_object(edit.slot, edit.to);
    }

    Result<> operator()(const RemoveObject& edit) { return get_world().remove_object(edit.slot); }

    Result<> operator()(const SetFacing& edit) {
        if (view_.viewer == edit.slot) {
            const int yaw_change = edit.facing.to_yaw().raw - scene_.get_world()[edit.slot].facing.to_yaw().raw;
            set_aim(view_, {Angle::from_units(view_.aim.yaw.raw + yaw_change), view_.aim.pitch});
        }
        // The document holds the facings of frame 0.
        view_.playhead = {};
        return get_world().set_facing(edit.slot, edit.facing);
    }

    Result<> operator()(const SetTurnTiming& edit) { return get_world().set_turn_timing(edit.watcher, edit.timing); }

    Result<> operator()(const SetPlayer& edit) { return get_world().set_player(edit.robot); }

    Result<> operator()(const SetBoulderCount& edit) {
        if (view_.viewer == edit.slot || get_subject_robot(scene_) == edit.slot) {
            view_.hypothetical_boulders.reset();
            view_.gaze_origin.reset();
        }
        return set_boulder_count(get_world(), edit.slot, edit.boulder_count);
    }

    Result<> operator()(const SetCornerLevel& edit) { return set_corner_levels({edit.corner}, edit.level); }

    Result<> operator()(const SetTileLevel& edit) {
        if (!edit.tile.is_on_map()) return scene_.get_world().get_terrain().require_flat(edit.tile);
        const auto [x, z] = edit.tile;
        return set_corner_levels({{x, z}, {x, z + 1}, {x + 1, z + 1}, {x + 1, z}}, edit.level);
    }

    Result<> operator()(const PerformAction& edit) { return perform_action(scene_, edit.action, edit.tile); }

    Result<> operator()(const SetGameSteps& edit) { return set_game_steps(scene_, edit.steps, edit.position); }

private:
    World& get_world() { return scene_.document.world.get_mutable(); }

    Result<> set_corner_levels(std::initializer_list<Corner> corners, int level) {
        Terrain terrain = scene_.get_world().get_terrain();
        for (const Corner corner : corners) {
            if (Result<> result = terrain.set_level(corner, level); !result) return result;
        }
        get_world().set_terrain(terrain);
        return {};
    }

    Scene& scene_;
    View& view_;
};

}  // namespace

Result<> apply_edit(Scene& scene, const Edit& edit) {
    Result<> result = std::visit(EditVisitor(scene), edit);
    normalize_view(scene);
    return result;
}

Result<> set_boulder_count(World& world, Slot slot, int boulder_count) {
    if (!world.contains_slot(slot)) return make_error("There is no object in slot {}.", slot.index);
    const Object object = world[slot];
    const std::optional<Slot> player = world.get_player_slot();
    const int current_count = world.count_boulders_under(slot);
    if (boulder_count < 0) return make_error("The boulder count must not be negative; received {}.", boulder_count);
    if (boulder_count - current_count > world.count_free_slots()) {
        return make_error("The game's 64 slots leave room for {} under it; received {}.",
                          format_count(current_count + world.count_free_slots(), "boulder"), boulder_count);
    }

    if (Result<> result = world.remove_object(slot); !result) return result;
    for (int count = current_count; count > boulder_count; --count) {
        std::ignore = world.remove_object(*world.get_top_slot(object.tile));
    }
    Slot free_slot{slot_count};
    for (int count = current_count; count < boulder_count; ++count) {
        do --free_slot.index;
        while (free_slot == slot || world.contains_slot(free_slot));
        std::ignore = world.insert_object(free_slot, {Kind::boulder, object.tile});
    }
    std::ignore = world.insert_object(slot, object);
    return player ? world.set_player(*player) : Result<>{};
}

Tile find_next_free_tile(const World& world, Tile from, Tile direction) {
    const auto get_tile = [&](int distance) {
        return Tile{from.x + distance * direction.x, from.z + distance * direction.z};
    };
    for (int distance = 1; distance < tiles_per_side; ++distance) {
        if (world.compute_placement_height(get_tile(distance))) return get_tile(distance);
    }
    return get_tile(1);
}

}  // namespace leptoscope::sentinel
