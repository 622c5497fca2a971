#include "core/scene/sentinel/scene.hpp"

#include <algorithm>
#include <tuple>

#include "core/scene/sentinel/selection.hpp"
#include "core/sentinel/game/game.hpp"
#include "core/sentinel/landscape.hpp"

namespace leptoscope::sentinel {
namespace {

void normalize_game_position(GamePosition& position, const std::vector<RouteStep>& steps) {
    const int total_count = static_cast<int>(steps.size());
    position.step_count = std::clamp(position.step_count, 0, total_count);
    const Frame min_frame = position.step_count == 0 ? Frame{} : steps[position.step_count - 1].frame;
    const Frame max_frame = position.step_count < total_count ? steps[position.step_count].frame
                            : steps.empty()                   ? Frame{}
                                                              : max_route_frame;
    position.frame = std::max(min_frame, std::min(position.frame, max_frame));
}

}  // namespace

World create_initial_world(std::optional<LandscapeNumber> landscape) {
    if (landscape) return generate_landscape(*landscape).world;
    World world(Terrain(5));
    std::ignore = world.add_object(Kind::robot, {15, 15});
    return world;
}

Scene create_initial_scene(std::optional<LandscapeNumber> landscape) {
    Scene scene{.document = {.landscape = landscape, .world = create_initial_world(landscape)}};
    scene.view.settings.camera = overview_camera;
    select_object(scene, *scene.get_world().get_player_slot());
    return scene;
}

Scene create_next_scene(const View& previous_view, std::optional<LandscapeNumber> landscape) {
    Scene scene = create_initial_scene(landscape);
    scene.view.settings.camera_mode = previous_view.settings.camera_mode;
    scene.view.query_kind = previous_view.query_kind;
    scene.view.shows_hit_volumes = previous_view.shows_hit_volumes;
    scene.view.game = {.pace = previous_view.game.pace, .is_real_time = previous_view.game.is_real_time};
    return scene;
}

LandscapeNumber offset_landscape(LandscapeNumber number, int offset) {
    constexpr int decimal_count = 10000;
    return compute_next_landscape(number, (offset % decimal_count + decimal_count) % decimal_count)
        .value_or(LandscapeNumber::from_index(number.get_value() + offset));
}

Result<Scene> create_landscape_scene(std::string_view number) {
    const Result<LandscapeNumber> landscape = LandscapeNumber::parse(number);
    if (!landscape) return std::unexpected(landscape.error());
    return create_initial_scene(*landscape);
}

std::optional<std::string> get_unmodified_landscape(const Scene& scene) {
    const std::optional<LandscapeNumber> landscape = scene.document.landscape;
    if (!landscape || scene != create_initial_scene(landscape)) return std::nullopt;
    return landscape->format_digits();
}

bool is_world_edited(const Document& document) { return *document.world != create_initial_world(document.landscape); }

void normalize_view(Scene& scene) {
    const World& world = scene.get_world();
    View& view = scene.view;
    for (std::optional<Slot>* slot : {&view.viewer, &view.selected, &view.watcher_filter, &view.measurement_origin}) {
        if (*slot && !world.contains_slot(**slot)) slot->reset();
    }
    if (view.watcher_filter && !is_watcher(world[*view.watcher_filter].kind)) view.watcher_filter.reset();
    if (!view.viewer && world.count_free_slots() < slot_count) {
        view.viewer = world.get_player_slot().value_or(world.list_slots().back());
    }
    if (view.measurement_origin == view.viewer) view.measurement_origin.reset();
    if (const std::optional<RobotStack> origin = view.gaze_origin) {
        const bool is_used = view.query_kind == QueryKind::gaze && view.viewer;
        if (!is_used || !create_placement(world, origin->tile, origin->boulder_count)) view.gaze_origin.reset();
    }
    if (!view.viewer && view.settings.camera_mode == CameraMode::first_person) {
        view.settings.camera_mode = CameraMode::standard;
    }
    normalize_game_position(view.game.position, scene.document.steps);
}

std::string get_title(const Scene& scene) {
    const std::optional<LandscapeNumber> landscape = scene.document.landscape;
    return landscape ? format_text("Landscape {}", landscape->format_digits()) : "Landscape from flat ground";
}

}  // namespace leptoscope::sentinel
