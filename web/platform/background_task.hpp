// Work that can outlast a frame. It runs in the Worker, and a panel polls it; a frame is drawn whenever it changes.
#pragma once

#include <emscripten/val.h>

#include <string>

namespace leptoscope::web {

class Host;

class BackgroundTask {
public:
    /// In the order of `TaskState` in web/page/background-tasks.ts.
    enum class State { idle, running, succeeded, failed };

    /// Cancels any earlier run. `name` is a text task in web/worker/tasks.ts.
    void start(const Host& host, const std::string& name, const std::string& input);
    /// Stops a run, or discards its output. The state becomes `idle`.
    void cancel();

    State get_state() const;
    /// From 0 to 1.
    float get_progress() const;
    /// The task's result once it has succeeded, or the error message once it has failed.
    std::string get_output() const;

private:
    emscripten::val handle_ = emscripten::val::undefined();
};

}  // namespace leptoscope::web
