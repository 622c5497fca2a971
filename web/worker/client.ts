// Runs a task of tasks.ts in a Worker, which is downloaded on first use. A task is one synchronous call into wasm, so
// cancelling it terminates its Worker, and concurrent tasks have a Worker each.
import type { ProgressListener, TaskMessage, TaskRequest } from "./protocol.ts";

export interface TaskOptions {
    signal?: AbortSignal;
    onProgress?: ProgressListener;
}

let idleWorker: Worker | undefined;

const createWorker = (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

/** Starts the download while the user is still choosing. */
export function preloadWorker(): void {
    if (idleWorker) return;
    const worker = createWorker();
    worker.onerror = () => {
        if (idleWorker === worker) idleWorker = undefined;
    };
    idleWorker = worker;
}

/** Rejects with an error whose message can be shown, or with the reason of `signal`. */
export function runTask<Output>(request: TaskRequest, { signal, onProgress }: TaskOptions = {}): Promise<Output> {
    const { promise, resolve, reject } = Promise.withResolvers<Output>();
    const worker = idleWorker ?? createWorker();
    idleWorker = undefined;

    const terminate = (reason: unknown): void => {
        worker.terminate();
        reject(reason);
    };
    const abort = (): void => terminate(signal?.reason);
    worker.onerror = (event) => {
        event.preventDefault();
        terminate(new Error("Part of Leptoscope could not be downloaded. Check your connection, or reload the page."));
    };
    worker.onmessage = ({ data: message }: MessageEvent<TaskMessage>) => {
        if (message.type === "progress") return onProgress?.(message.progress);
        if (message.type === "error") return terminate(new Error(message.message));
        signal?.removeEventListener("abort", abort);
        idleWorker?.terminate();
        idleWorker = worker;
        resolve(message.output as Output);
    };
    worker.postMessage(request);
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort, { once: true });
    return promise;
}
