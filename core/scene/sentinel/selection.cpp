#include "core/scene/sentinel/selection.hpp"

#include <algorithm>

#include "core/scene/sentinel/queries.hpp"
#include "core/scene/sentinel/sights_control.hpp"

namespace leptoscope::sentinel {

void select_object(Scene& scene, Slot slot) {
    View& view = scene.view;
    view.selected = slot;
    const bool changes_viewer = has_eyes(scene.get_world()[slot].kind) && view.query_kind != QueryKind::measure;
    if (changes_viewer && view.viewer != slot) set_viewer(scene, slot);
}

void set_viewer(Scene& scene, Slot slot) {
    View& view = scene.view;
    view.viewer = slot;
    view.hypothetical_boulders.reset();
    view.measurement_origin.reset();
    view.gaze_origin.reset();
    reset_sights(view, {.facing = scene.get_world()[slot].facing});
}

std::optional<Tile> get_goal_tile(const Scene& scene) {
    if (scene.view.goal) return scene.view.goal;
    const World& world = scene.get_world();
    for (const Kind kind : {Kind::sentinel, Kind::tower}) {
        for (const Slot slot : world.list_slots()) {
            if (world[slot].kind == kind) return world[slot].tile;
        }
    }
    return std::nullopt;
}

Tile get_home_tile(const Scene& scene) {
    const std::optional<Slot> slot = scene.view.selected ? scene.view.selected : scene.view.viewer;
    return slot ? scene.get_world()[*slot].tile : Tile{tiles_per_side / 2, tiles_per_side / 2};
}

std::optional<Slot> get_subject_robot(const Scene& scene) {
    const std::optional<Slot> viewer = scene.view.viewer;
    return viewer && scene.get_world()[*viewer].kind == Kind::robot ? viewer : scene.get_world().get_player_slot();
}

std::optional<Slot> get_hypothetical_subject(const Scene& scene) {
    if (get_query_category(scene.view) == QueryCategory::watchers) return get_subject_robot(scene);
    return scene.view.query_kind == QueryKind::visible ? scene.view.viewer : std::nullopt;
}

int get_boulder_count(const Scene& scene) {
    const View& view = scene.view;
    if (get_query(view.query_kind).uses_hypothetical_boulders && view.hypothetical_boulders) {
        return *view.hypothetical_boulders;
    }
    const auto slot = get_query_category(view) == QueryCategory::watchers ? get_subject_robot(scene) : view.viewer;
    return slot ? std::min(scene.get_world().count_boulders_under(*slot), max_boulder_count) : 0;
}

std::optional<HypotheticalPlacement> get_gaze_source(const Scene& scene) {
    const View& view = scene.view;
    if (!view.viewer) return std::nullopt;
    if (view.gaze_origin) {
        const auto [tile, boulder_count] = *view.gaze_origin;
        if (const auto placement = create_placement(scene.get_world(), tile, boulder_count)) return *placement;
    }
    return HypotheticalPlacement{scene.get_world(), *view.viewer};
}

std::optional<Slot> get_measurement_origin(const Scene& scene) {
    return scene.view.measurement_origin ? scene.view.measurement_origin : scene.view.viewer;
}

std::optional<VisibilityRequest> get_measurement_request(const Scene& scene) {
    const World& world = scene.get_world();
    const std::optional<Slot> origin = get_measurement_origin(scene);
    const std::optional<Slot> target = scene.view.selected;
    if (!origin || !target || world[*origin].tile == world[*target].tile) return std::nullopt;
    return VisibilityRequest{*origin, *target, world[*origin].facing, full_circle_arc};
}

}  // namespace leptoscope::sentinel
