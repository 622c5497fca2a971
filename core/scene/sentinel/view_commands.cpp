#include "core/scene/sentinel/view_commands.hpp"

#include <algorithm>
#include <utility>

#include "core/scene/sentinel/formatting.hpp"
#include "core/scene/sentinel/game/position.hpp"
#include "core/scene/sentinel/queries.hpp"
#include "core/scene/sentinel/selection.hpp"
#include "core/scene/sentinel/sight_line.hpp"
#include "core/scene/sentinel/sights_control.hpp"
#include "core/sentinel/visibility_explanation.hpp"

namespace leptoscope::sentinel {
namespace {

/// The search for an aim that hits supports only robots on up to `max_boulder_count` boulders.
Aim find_best_aim(const HypotheticalPlacement& source, Tile tile) {
    const auto& [world, viewer] = source;
    if (world[viewer].kind != Kind::robot || world.count_boulders_under(viewer) > max_boulder_count) {
        return compute_direct_aim(world, viewer, tile);
    }
    return explain_visibility(source, tile).ray.aim;
}

Result<> validate_range(std::string_view name, int value, int min_value, int max_value) {
    if (value >= min_value && value <= max_value) return {};
    return make_error("{} must be between {} and {}; received {}.", name, min_value, max_value, value);
}

Result<> validate_tile(std::optional<Tile> tile) {
    if (!tile || tile->is_on_map()) return {};
    return make_error("Tile {} is off the map, whose x and z run from 0 to {}.", format_tile(*tile),
                      tiles_per_side - 1);
}

class ViewCommandVisitor {
public:
    explicit ViewCommandVisitor(Scene& scene) : scene_(scene), view_(scene.view), world_(scene.get_world()) {}

    Result<> operator()(const SelectObject& command) {
        return validate_slot(command.slot).transform([&] {
            command.slot ? select_object(scene_, *command.slot) : view_.selected.reset();
        });
    }

    Result<> operator()(const GrabObject& command) {
        const bool is_measurement_origin = view_.query_kind == QueryKind::measure && get_measurement_request(scene_) &&
                                           get_measurement_origin(scene_) == command.slot;
        return is_measurement_origin ? Result<>{} : (*this)(SelectObject{command.slot});
    }

    Result<> operator()(const SetViewer& command) {
        return validate_slot(command.slot).transform([&] { set_viewer(scene_, command.slot); });
    }

    Result<> operator()(const PickTile& command) {
        return validate_tile(command.tile).transform([&] { pick_tile(command.tile); });
    }

    Result<> operator()(const ClickTile& command) {
        if (get_query_category(view_) == QueryCategory::play) return (*this)(PickTile{command.tile});
        return validate_tile(command.tile).and_then([&] { return validate_slot(command.object); }).transform([&] {
            if (command.object) select_object(scene_, *command.object);
            const bool is_repeat = command.tile == view_.picked_tile && view_.query_kind != QueryKind::gaze;
            const bool is_viewer = command.object && command.object == view_.viewer;
            pick_tile(is_repeat || is_viewer ? std::nullopt : command.tile);
        });
    }

    Result<> operator()(const SetMeasurementOrigin& command) {
        return validate_slot(command.slot).transform([&] { view_.measurement_origin = command.slot; });
    }

    Result<> operator()(const MeasureToObject& command) {
        return validate_slot(command.slot).transform([&] {
            if (view_.selected != command.slot) view_.measurement_origin = view_.selected.value_or(command.slot);
            view_.query_kind = QueryKind::measure;
            view_.selected = command.slot;
            view_.picked_tile.reset();
        });
    }

    Result<> operator()(const SetQueryKind& command) {
        const QueryCategory category = get_query(command.kind).category;
        if (category != get_query_category(view_)) set_category(category);
        view_.query_kind = command.kind;
        return {};
    }

    Result<> operator()(const SetQueryCategory& command) {
        set_category(command.category);
        return {};
    }

    Result<> operator()(const SetGoal& command) {
        return world_.get_terrain().require_flat(command.tile).transform([&] { view_.goal = command.tile; });
    }

    Result<> operator()(const SetWatcherFilter& command) {
        if (Result<> result = validate_slot(command.watcher); !result) return result;
        if (command.watcher && !is_watcher(world_[*command.watcher].kind)) {
            return make_error("The watcher must be the Sentinel or a sentry; received {}.",
                              format_object(world_, *command.watcher));
        }
        view_.watcher_filter = command.watcher;
        return {};
    }

    Result<> operator()(const SetHypotheticalBoulders& command) {
        return validate_range("The boulder count", command.count, 0, max_boulder_count).transform([&] {
            view_.hypothetical_boulders = command.count;
        });
    }

    Result<> operator()(const EnterFirstPerson& /*command*/) {
        if (!view_.viewer) return make_error("Place an object to look from.");
        view_.settings.camera_mode = CameraMode::first_person;
        const QueryCategory category = get_query_category(view_);
        if (category == QueryCategory::gaze || category == QueryCategory::play) return {};

        std::optional<RobotStack> origin = get_hypothetical_stack();
        std::optional<Aim> aim;
        if (const auto line = compute_picked_sight_line(scene_); line && *line && (*line)->from != (*line)->to) {
            origin = {(*line)->from, (*line)->boulder_count};
            aim = (*line)->explanation.ray.aim;
        }
        set_category(QueryCategory::gaze);
        const RobotStack viewer_stack{world_[*view_.viewer].tile, world_.count_boulders_under(*view_.viewer)};
        if (origin != viewer_stack) view_.gaze_origin = origin;
        if (aim) set_sights(view_, compute_sights(*aim));
        return {};
    }

    Result<> operator()(const SetAim& command) {
        set_aim(view_, command.aim);
        return clear_picked_tile();
    }

    Result<> operator()(const SetSights& command) {
        set_sights(view_, command.sights);
        return clear_picked_tile();
    }

    Result<> operator()(const MoveSightsTo& command) {
        move_sights_to(view_, command.aim);
        return clear_picked_tile();
    }

    Result<> operator()(const MoveSightsBy& command) {
        move_sights_by(view_, command.x_offset, command.y_offset);
        return clear_picked_tile();
    }

    Result<> operator()(const PanScreen& command) {
        pan_screen(view_, command.pan_count, command.tilt_count);
        return clear_picked_tile();
    }

    Result<> operator()(const SetMayRise& command) {
        view_.may_rise = command.may_rise;
        return {};
    }

    Result<> operator()(const ShowHitVolumes& command) {
        view_.shows_hit_volumes = command.is_shown;
        return {};
    }

    Result<> operator()(const SetPlayhead& command) {
        const Frame frame = command.frame;
        if (get_query_category(view_) != QueryCategory::play) {
            return validate_range("The frame", frame.value, 0, max_timeline_frame.value).transform([&] {
                view_.playhead = frame;
            });
        }
        return validate_range("The frame", frame.value, 0, max_route_frame.value).transform([&] {
            const std::vector<RouteStep>& steps = scene_.document.steps;
            const auto step_count = std::ranges::upper_bound(steps, frame, {}, &RouteStep::frame) - steps.begin();
            set_game_position(scene_, {frame.value == 0 ? 0 : static_cast<int>(step_count), frame});
        });
    }

    Result<> operator()(const SeekGameStep& command) {
        const int total_count = static_cast<int>(scene_.document.steps.size());
        return validate_range("The step", command.step_count, 0, total_count).transform([&] {
            set_game_position(scene_, {.step_count = command.step_count});
        });
    }

    Result<> operator()(const SetPace& command) {
        return validate_range("The pace", command.pace, min_pace, max_pace).transform([&] {
            view_.game.pace = command.pace;
        });
    }

    Result<> operator()(const SetRealTime& command) {
        view_.game.is_real_time = command.is_real_time;
        return {};
    }

private:
    Result<> validate_slot(std::optional<Slot> slot) const {
        if (slot && !world_.contains_slot(*slot)) return make_error("There is no object in slot {}.", slot->index);
        return {};
    }

    Result<> clear_picked_tile() {
        view_.picked_tile.reset();
        return {};
    }

    void pick_tile(std::optional<Tile> tile) {
        view_.picked_tile = tile;
        if (!tile) return;
        if (get_query_category(view_) == QueryCategory::play) {
            const World world = replay_to_position(scene_).get_world();
            if (const auto player = world.get_player_slot()) set_aim(view_, find_best_aim({world, *player}, *tile));
        } else if (view_.query_kind == QueryKind::gaze && view_.viewer) {
            set_aim(view_, find_best_aim(*get_gaze_source(scene_), *tile));
        }
    }

    void set_category(QueryCategory category) {
        const std::optional<Tile> picked_tile = std::exchange(view_.picked_tile, std::nullopt);
        const QueryCategory previous = get_query_category(view_);
        view_.query_kind = get_category(category).default_kind;
        view_.settings.pinned_readout_id.clear();
        if (previous == QueryCategory::sight && category == QueryCategory::gaze) pick_tile(picked_tile);
        if (category != QueryCategory::play) return;
        view_.hypothetical_boulders.reset();
        aim_game_sights(scene_);
    }

    /// The robot that the query assumes, if it takes a hypothetical boulder count.
    std::optional<RobotStack> get_hypothetical_stack() const {
        const std::optional<Slot> subject = get_hypothetical_subject(scene_);
        const bool is_on_picked_tile = get_query_category(view_) == QueryCategory::watchers && view_.picked_tile;
        if (is_on_picked_tile) return RobotStack{*view_.picked_tile, get_boulder_count(scene_)};
        if (!subject || !view_.hypothetical_boulders) return std::nullopt;
        return RobotStack{world_[*subject].tile, *view_.hypothetical_boulders};
    }

    Scene& scene_;
    View& view_;
    const World& world_;
};

}  // namespace

Result<> apply_view_command(Scene& scene, const ViewCommand& command) {
    return std::visit(ViewCommandVisitor(scene), command).transform([&] { normalize_view(scene); });
}

}  // namespace leptoscope::sentinel
