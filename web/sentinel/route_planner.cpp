#include "web/sentinel/route_planner.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "core/scene/formats/scene_file.hpp"
#include "core/scene/sentinel/game/descriptions.hpp"
#include "core/sentinel/planner/planner.hpp"
#include "web/ui/buttons.hpp"
#include "web/ui/text_widgets.hpp"

namespace leptoscope::web::sentinel_view {
namespace {

using emscripten::val;
using sentinel::RouteStep;

constexpr int effort_factor = 4;

void append_steps(std::vector<RouteStep>& steps, const val& entries) {
    for (std::size_t index = 0; index < entries["length"].as<std::size_t>(); ++index) {
        const val entry = entries[index];
        const auto name = std::ranges::find(sentinel::action_names, entry["action"].as<std::string>());
        steps.push_back({{entry["frame"].as<int>()},
                         static_cast<sentinel::Action>(name - sentinel::action_names.begin()),
                         entry["yaw"].as<int>(),
                         entry["pitch"].as<int>()});
    }
}

}  // namespace

void RoutePlanner::plan_from_start(FrameContext& frame) {
    if (!is_game_shown(frame)) change_view(frame, sentinel::SetQueryCategory{QueryCategory::play});
    Scene scene = get_scene(frame);
    scene.document.steps.clear();
    scene.view.game.position = {};
    start_task(frame, {std::move(scene)});
}

void RoutePlanner::plan_hint(FrameContext& frame) {
    Scene scene = get_scene(frame);
    scene.document.steps.resize(scene.view.game.position.step_count);
    start_task(frame, {std::move(scene)});
}

void RoutePlanner::start_task(FrameContext& frame, Request request) {
    const Result<std::string> scene_file = write_scene_file(request.scene);
    if (!scene_file) return frame.show_error(scene_file.error());
    const sentinel::GameView& game = request.scene.view.game;
    task_.start(frame.ui.get_host(), "planRoute",
                format_text(R"({"pace": {}, "frame": {}, "effort": {}, "scene": {} })", game.pace,
                            game.position.frame.value, request.effort, *scene_file));
    request_ = std::move(request);
    message_.clear();
    frame.request_redraw();
}

bool RoutePlanner::is_request_current(const FrameContext& frame) const {
    const sentinel::Document& document = get_scene(frame).document;
    const sentinel::Document& requested = request_->scene.document;
    const std::size_t count = requested.steps.size();
    return document.world == requested.world && document.landscape == requested.landscape &&
           document.steps.size() >= count &&
           std::ranges::equal(std::span(document.steps).first(count), requested.steps);
}

void RoutePlanner::poll_task(FrameContext& frame) {
    using enum BackgroundTask::State;
    if (!request_) return;
    const BackgroundTask::State state = task_.get_state();
    // A hint is for the moment at which it was asked for, so a further action makes it obsolete.
    const int hint_step_count = request_->scene.view.game.position.step_count;
    const bool has_moved_on = hint_step_count > 0 && get_view(frame).game.position.step_count > hint_step_count;
    if (!is_request_current(frame) || has_moved_on) {
        task_.cancel();
        message_.clear();
        return request_.reset();
    }
    if (state != succeeded && state != failed) return;
    const std::string output = task_.get_output();
    task_.cancel();
    frame.request_redraw();
    if (state == failed) return frame.show_error({"No route can be planned: " + output});
    const val route = val::global("JSON").call<val>("parse", output);
    if (route.isNull()) {
        message_ = "This search found no route, even at a faster pace. One may still exist.";
    } else {
        apply_route(frame, route);
    }
    if (!message_.empty()) frame.ui.get_host().announce_status(message_);
}

void RoutePlanner::apply_route(FrameContext& frame, const val& route) {
    const sentinel::GameView& requested = request_->scene.view.game;
    sentinel::SetGameSteps edit{request_->scene.document.steps, requested.position};
    append_steps(edit.steps, route["steps"]);
    const int pace = route["pace"].as<int>();
    if (pace != requested.pace) {
        message_ = format_text("No route was found at pace {}, though one may exist. This one needs {}.",
                               requested.pace, sentinel::describe_pace(pace));
    } else if (!route["isRobust"].as<bool>()) {
        message_ = "No robust route was found, though one may exist.";
    }

    change_view(frame, sentinel::SetPace{pace});
    Scene scene = get_scene(frame);
    if (requested.position.step_count > 0 || scene.document.steps.empty()) return frame.queue_edit(std::move(edit));
    // A route that replaces a whole game is a new scene, so that the browser's history keeps the old one.
    const Result<> result = apply_edit(scene, edit);
    result ? frame.open_scene(std::move(scene)) : frame.show_error(result.error());
}

void RoutePlanner::show_status(FrameContext& frame) {
    if (!request_) return;
    Ui& ui = frame.ui;
    if (task_.get_state() == BackgroundTask::State::running) {
        ui.begin_row();
        if (show_progress_bar(ui, "Searching for a route", task_.get_progress())) task_.cancel();
        return;
    }
    if (message_.empty()) return;
    show_paragraph(ui, message_, ui.get_theme().unsure);
    add_screen_reader_text(ui, message_);
    if (request_->effort < sentinel::max_effort && show_button(ui, "Search longer")) {
        start_task(frame, {request_->scene, std::min(request_->effort * effort_factor, sentinel::max_effort)});
    }
}

}  // namespace leptoscope::web::sentinel_view
