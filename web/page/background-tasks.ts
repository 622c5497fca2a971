// The page's side of `BackgroundTask` in web/platform/background_task.hpp.
import { runTask } from "../worker/client.ts";
import type { TaskHandle } from "./session-host.ts";

const TaskState = { idle: 0, running: 1, succeeded: 2, failed: 3 };

export function startTask(name: string, input: string, onChange: () => void): TaskHandle {
    const controller = new AbortController();
    const handle: TaskHandle = { state: TaskState.running, progress: 0, output: "", cancel: () => controller.abort() };
    const updateHandle = (changes: Partial<TaskHandle>): void => {
        Object.assign(handle, changes);
        onChange();
    };
    runTask<string>(
        { name, input },
        { signal: controller.signal, onProgress: ({ fraction = 0 }) => updateHandle({ progress: fraction }) },
    ).then(
        (output) => updateHandle({ state: TaskState.succeeded, output }),
        (error: Error) => updateHandle({ state: TaskState.failed, output: error.message }),
    );
    return handle;
}
