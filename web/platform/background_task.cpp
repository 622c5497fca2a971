#include "web/platform/background_task.hpp"

#include "web/platform/host.hpp"

namespace leptoscope::web {

void BackgroundTask::start(const Host& host, const std::string& name, const std::string& input) {
    cancel();
    handle_ = host.start_task(name, input);
}

void BackgroundTask::cancel() {
    if (!handle_.isUndefined()) handle_.call<void>("cancel");
    handle_ = emscripten::val::undefined();
}

BackgroundTask::State BackgroundTask::get_state() const {
    return handle_.isUndefined() ? State::idle : static_cast<State>(handle_["state"].as<int>());
}

float BackgroundTask::get_progress() const { return handle_.isUndefined() ? 0 : handle_["progress"].as<float>(); }

std::string BackgroundTask::get_output() const {
    return handle_.isUndefined() ? "" : handle_["output"].as<std::string>();
}

}  // namespace leptoscope::web
