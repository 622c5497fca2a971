// The Sentinel's play: planning, replaying and describing routes, route tables, and the secret codes.
#include "core/sentinel/game/replay.hpp"
#include "core/sentinel/game/route_table.hpp"
#include "core/sentinel/planner/planner.hpp"
#include "core/sentinel/planner/route_guide.hpp"
#include "core/sentinel/secret_codes.hpp"
#include "web/package/sentinel/values.hpp"

namespace leptoscope::package {

template <>
inline constexpr auto enum_names<Action> = action_names;
template <>
inline constexpr auto enum_names<ActionResult> = action_result_names;
template <>
inline constexpr auto enum_names<RouteVerdict> = route_verdict_names;
template <>
inline constexpr auto enum_names<PlanStage> =
    make_enum_names<PlanStage::faster_pace>("robust", "any_win", "faster_pace");

using Pace = BoundedInteger<min_pace, max_pace>;
using RouteFrame = BoundedInteger<0, max_route_frame.value>;

/// A world, and the number that seeds the random stream of play.
struct GameWorld {
    World world;
    std::optional<LandscapeNumber> number;
};

void read_value(const Input& input, GameWorld& game_world) {
    read_value(input, game_world.world);
    read_value(input["number"], game_world.number);
}

void read_value(const Input& input, RouteStep& step) {
    input.require_object();
    step = {{read_as<RouteFrame>(input["frame"])}, read_as<Action>(input["action"])};
    const auto read_angle = [&](const char* key) {
        const Input angle = input[key];
        return !is_aimed(step.action) && angle.is_absent()
                   ? 0
                   : read_as<BoundedInteger<-max_route_angle, max_route_angle>>(angle).number;
    };
    step.yaw = static_cast<int>(read_angle("yaw"));
    step.pitch = static_cast<int>(read_angle("pitch"));
}

void write_value(Output& output, const RouteStep& step) {
    output = make_object({{"frame", step.frame}, {"action", step.action}, {"yaw", step.yaw}, {"pitch", step.pitch}});
}

/// Steps in the order that a route table requires.
struct RouteSteps {
    std::vector<RouteStep> steps;
};

void read_value(const Input& input, RouteSteps& route) {
    if (input.read_length() > max_route_step_count) {
        return input.fail_range(format_text("must have at most {} steps", max_route_step_count));
    }
    read_value(input, route.steps);
    if (const Result<> order = validate_route_steps(route.steps); !order) {
        input.fail_range(format_text("is not a route. {}", order.error().reason));
    }
}

void read_value(const Input& input, RouteTable& table) {
    input.require_object();
    table = {read_as<LandscapeNumber>(input["landscape"]), read_as<RouteSteps>(input["steps"]).steps};
}

void write_value(Output& output, const RouteTable& table) {
    output = make_object({{"landscape", table.landscape}, {"steps", table.steps}});
}

/// A string or bytes.
struct RouteText {
    std::string text;
};

void read_value(const Input& input, RouteText& route) { route.text = input.read_bytes(); }

struct ReplayOptions {
    Pace pace{human_pace};
    BoundedInteger<0, 1'000'000> random_skip;
    bool stale_bit = false;
    std::uint8_t stale_offset = 0;
    BoundedInteger<min_turn_delay, max_turn_delay> turn_delay{0};

    Game create_game(const GameWorld& start) const {
        return Game(start.world, start.number, {random_skip, stale_bit, stale_offset, turn_delay});
    }
};

void fields(auto& field, ReplayOptions& options) {
    field.optional("pace", options.pace);
    field.optional("randomSkip", options.random_skip);
    field.optional("staleBit", options.stale_bit);
    field.optional("staleOffset", options.stale_offset);
    field.optional("turnDelay", options.turn_delay);
}

struct ProgressFunction {
    val function = val::undefined();
};

void read_value(const Input& input, ProgressFunction& progress) {
    if (input.require_type(input.get_value().typeOf().as<std::string>() == "function", "a function")) {
        progress.function = input.get_value();
    }
}

struct PlanArguments {
    Pace pace{human_pace};
    BoundedInteger<1, max_effort> effort;
    bool allows_faster_pace = false;
    RouteSteps history;
    std::optional<RouteFrame> frame;
    ProgressFunction on_progress;
};

void fields(auto& field, PlanArguments& arguments) {
    field.optional("pace", arguments.pace);
    field.optional("effort", arguments.effort);
    field.optional("allowFasterPace", arguments.allows_faster_pace);
    field.optional("history", arguments.history);
    field.optional("frame", arguments.frame);
    field.optional("onProgress", arguments.on_progress);
}

void write_value(Output& output, const StepGuide& guide) {
    const bool has_aim = has_valid_aim(guide.step);
    output = guide.step;
    const Output details =
        make_object({{"result", guide.outcome.result},
                     {"from", guide.player_tile},
                     {"tile", guide.outcome.tile},
                     {"targetKind", guide.target_kind},
                     {"panCount", guide.outcome.view_change.pan_count},
                     {"tiltCount", guide.outcome.view_change.tilt_count},
                     {"sights", has_aim ? Output(guide.sights) : std::nullopt},
                     {"isAimKept", guide.is_aim_kept},
                     {"aimTolerance", guide.outcome.tile ? Output(guide.aim_tolerance) : std::nullopt},
                     {"energy", guide.energy},
                     {"waitFrames", guide.wait_frames},
                     {"spareFrames", guide.spare_frames}});
    val::global("Object").call<void>("assign", output.js, details.js);
}

namespace {

Output plan_from_arguments(const GameWorld& start, const PlanArguments& arguments) {
    const std::vector<RouteStep>& history = arguments.history.steps;
    const Frame last_frame = history.empty() ? Frame{} : history.back().frame;
    const Frame frame = arguments.frame ? Frame{*arguments.frame} : last_frame;
    const Game game = play_to_frame(Game(start.world, start.number), history, frame);

    // An exception from the callback cancels the search, and is rethrown once the search has unwound.
    val error = val::undefined();
    const Input callback(arguments.on_progress.function, "options.onProgress", error);
    const auto report_progress = [&](PlanProgress progress) {
        if (callback.is_absent()) return true;
        const Input result = callback.call(Output(progress.fraction).js, Output(progress.stage).js);
        return !callback.has_failed() && !result.get_value().isFalse();
    };
    const PlanResult result =
        plan_route(game, {arguments.pace, arguments.effort, arguments.allows_faster_pace}, report_progress);
    if (callback.has_failed()) return error;
    if (result.status == PlanStatus::no_player) return Result<bool>(make_error("The world has no robot to play."));
    if (result.status == PlanStatus::no_tower) return Result<bool>(make_error("The world has no tower to win from."));
    if (!result.route) return std::nullopt;
    return make_object(
        {{"steps", result.route->steps}, {"isRobust", result.route->is_robust}, {"pace", result.route->pace}});
}

Output replay_from_arguments(const GameWorld& start, const RouteSteps& route, const ReplayOptions& options) {
    const Game game = options.create_game(start);
    const ReplayResult result = replay_route(game, route.steps, options.pace);
    return make_object({{"verdict", result.verdict},
                        {"step", result.step_number},
                        {"reason", result.refusal},
                        {"frame", result.frame},
                        {"energy", result.energy},
                        {"drainCount", result.counters.drain_count},
                        {"meanieCount", result.counters.meanie_count},
                        {"hyperspaceCount", result.counters.hyperspace_count},
                        {"nextLandscape", result.next_landscape},
                        {"firstEarlyStep", result.first_early_step},
                        {"isRobust", is_robust_route(game, route.steps)}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(sentinel_game) {
    define_function("sentinel.planRoute", {"world", "options"},
                    [](const GameWorld& start, const std::optional<PlanArguments>& arguments) {
                        return plan_from_arguments(start, arguments.value_or(PlanArguments{}));
                    });
    define_function("sentinel.replayRoute", {"world", "steps", "options"},
                    [](const GameWorld& start, const RouteSteps& route, std::optional<ReplayOptions> options) {
                        return replay_from_arguments(start, route, options.value_or(ReplayOptions{}));
                    });
    define_function("sentinel.describeRoute", {"world", "steps", "options"},
                    [](const GameWorld& start, const RouteSteps& route, std::optional<ReplayOptions> given) {
                        const ReplayOptions options = given.value_or(ReplayOptions{});
                        return build_route_guide(options.create_game(start), route.steps, options.pace);
                    });
    define_function("sentinel.parseRouteTable", {"text"},
                    [](const RouteText& route) { return parse_route_table(route.text); });
    define_function("sentinel.formatRouteTable", {"table"},
                    [](const RouteTable& table) { return format_route_table(table); });
    define_function("sentinel.getSecretCodes", {"landscape"}, [](LandscapeNumber number) {
        const auto [bbc_c64, cpc, spectrum, pc_st, amiga] = get_secret_codes(number);
        return make_object(
            {{"bbcC64", bbc_c64}, {"cpc", cpc}, {"spectrum", spectrum}, {"pcSt", pc_st}, {"amiga", amiga}});
    });
}

}  // namespace leptoscope::package
