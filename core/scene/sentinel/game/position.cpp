#include "core/scene/sentinel/game/position.hpp"

#include <span>
#include <utility>

#include "core/scene/sentinel/formatting.hpp"
#include "core/scene/sentinel/game/descriptions.hpp"
#include "core/scene/sentinel/queries.hpp"
#include "core/scene/sentinel/sight_line.hpp"
#include "core/scene/sentinel/sights_control.hpp"
#include "core/sentinel/game/route_table.hpp"
#include "core/sentinel/planner/route_guide.hpp"

namespace leptoscope::sentinel {
namespace {

const RouteStep* find_next_step(const Scene& scene) {
    const std::size_t index = scene.view.game.position.step_count;
    return index < scene.document.steps.size() ? &scene.document.steps[index] : nullptr;
}

void show_game(View& view) {
    if (get_query_category(view) == QueryCategory::play) return;
    view.query_kind = get_category(QueryCategory::play).default_kind;
    view.hypothetical_boulders.reset();
    view.settings.pinned_readout_id.clear();
}

Error describe_unreachable_tile(const World& world, Tile tile) {
    const Slot player = *world.get_player_slot();
    if (Result<> flat = world.get_terrain().require_flat(tile); !flat) return flat.error();
    if (world[player].tile == tile) return {"The player cannot aim at its own tile."};
    const std::string prefix = format_text("The player cannot hit {}", format_target(world, tile));
    if (world.count_boulders_under(player) > max_boulder_count) return {prefix + "."};
    return {format_text("{}: {}.", prefix, describe_occlusion(world, explain_visibility({world, player}, tile)))};
}

/// The step's frame is not yet set.
Result<RouteStep> aim_step(const Game& game, const View& view, Action action, std::optional<Tile> tile) {
    if (!is_aimed(action)) return RouteStep{.action = action};
    if (!tile) return RouteStep::from_aim({}, action, find_nearest_aim(view.aim));
    const std::optional<Aim> aim = tile->is_on_map() ? find_action_aim(game, action, *tile) : std::nullopt;
    if (!aim) return std::unexpected(describe_unreachable_tile(game.get_world(), *tile));
    return RouteStep::from_aim({}, action, *aim);
}

/// Whether `next_step` succeeds, with the same action and on the same tile as `action` and `tile`.
bool repeats_step(Game game, const RouteStep& next_step, Action action, std::optional<Tile> tile) {
    if (next_step.action != action) return false;
    const ActionOutcome outcome = game.apply_step(next_step);
    return outcome.result == ActionResult::ok && (!is_aimed(action) || outcome.tile == tile);
}

std::optional<Tile> find_aimed_tile(const World& world, Aim aim) {
    const MarchResult march = march_ray(world, {*world.get_player_slot(), find_nearest_aim(aim)});
    return march.outcome == RayOutcome::hit ? std::optional(march.get_tile()) : std::nullopt;
}

}  // namespace

Game create_game(const Document& document) { return Game(*document.world, document.landscape); }

Game replay_to_position(const Scene& scene) {
    const GamePosition position = scene.view.game.position;
    Game game = create_game(scene.document);
    for (const RouteStep& step : std::span(scene.document.steps).first(position.step_count)) game.apply_step(step);
    game.advance_to(position.frame);
    return game;
}

void aim_game_sights(Scene& scene) {
    const RouteStep* next_step = find_next_step(scene);
    if (next_step != nullptr && has_valid_aim(*next_step)) {
        set_sights(scene.view, compute_sights(next_step->get_aim()));
    } else {
        reset_sights(scene.view, replay_to_position(scene).get_view());
    }
}

void set_game_position(Scene& scene, GamePosition position) {
    View& view = scene.view;
    const GamePosition previous = std::exchange(view.game.position, position);
    normalize_view(scene);
    if (view.game.position.step_count == previous.step_count) return;
    view.picked_tile.reset();
    aim_game_sights(scene);
}

Result<> perform_action(Scene& scene, Action action, std::optional<Tile> tile) {
    View& view = scene.view;
    const int step_count = view.game.position.step_count;
    Game game = replay_to_position(scene);
    if (action == Action::wait) return make_error("Waiting is not an action: run the clock instead.");
    if (!game.is_playing()) return make_error("The game is over. Go back to an earlier step to try something else.");
    if (!game.get_world().get_player_slot()) return make_error("Place a robot to be the player.");
    show_game(view);

    if (const RouteStep* next_step = find_next_step(scene); next_step != nullptr && !view.game.is_real_time) {
        if (repeats_step(game, *next_step, action, tile ? tile : find_aimed_tile(game.get_world(), view.aim))) {
            set_game_position(scene, {.step_count = step_count + 1});
            return {};
        }
    }

    Result<RouteStep> step = aim_step(game, view, action, tile);
    if (!step) return std::unexpected(step.error());
    step->frame = view.game.is_real_time ? view.game.position.frame : game.get_earliest_frame(*step, view.game.pace);
    game.advance_to(step->frame);
    if (!game.is_playing()) {
        return make_error("That action comes too late: it would be at {}, and the game ends at {}.",
                          format_seconds(step->frame), format_seconds(game.get_state().frame));
    }
    const Game game_before = game;
    if (const ActionOutcome outcome = game.apply_step(*step); outcome.result != ActionResult::ok) {
        return make_error("{}.", capitalize_text(describe_refusal(game_before, *step, outcome)));
    }

    std::vector<RouteStep>& steps = scene.document.steps;
    steps.resize(step_count);
    steps.push_back(*step);
    view.game.position = {step_count + 1, step->frame};
    // After creating or absorbing, the sights stay on the tile, as in the game.
    if (is_aimed(action) && action != Action::transfer) {
        set_aim(view, step->get_aim());
        if (tile) view.picked_tile = tile;
    } else {
        reset_sights(view, game.get_view());
        view.picked_tile.reset();
    }
    return validate_route_steps(steps);
}

Result<> set_game_steps(Scene& scene, std::vector<RouteStep> steps, GamePosition position) {
    if (Result<> result = validate_route_steps(steps); !result) return result;
    scene.document.steps = std::move(steps);
    scene.view.game.position = position;
    scene.view.picked_tile.reset();
    show_game(scene.view);
    normalize_view(scene);
    aim_game_sights(scene);
    return {};
}

}  // namespace leptoscope::sentinel
