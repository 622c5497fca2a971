// The Worker's entry point.
import type { Progress, ProgressListener, TaskMessage, TaskRequest } from "./protocol.ts";

const progressIntervalMs = 50;

// Imported dynamically, so that the listener below exists while the wasm compiles and no request is dropped.
const tasksModule = import("./tasks.ts");

const sendMessage = (message: TaskMessage): void => postMessage(message);

function createProgressReporter(): ProgressListener {
    let nextReportTime = 0;
    return (progress: Progress) => {
        if (performance.now() < nextReportTime) return;
        nextReportTime = performance.now() + progressIntervalMs;
        sendMessage({ type: "progress", progress });
    };
}

addEventListener("message", async ({ data: { name, input } }: MessageEvent<TaskRequest>) => {
    const { tasks } = await tasksModule.catch((error) => {
        reportError(error);
        throw error;
    });
    try {
        sendMessage({ type: "result", output: tasks[name](input as never, createProgressReporter()) });
    } catch (error) {
        sendMessage({ type: "error", message: error instanceof Error ? error.message : String(error) });
    }
});
