const maxCooldownMs = 500;

/** Runs `job` at once, then at most every `intervalMs`, and less often if it is slow. */
export class Throttle {
    readonly #intervalMs: number;
    readonly #job: () => void;
    #nextRunTime = 0;
    #timer: number | undefined;

    constructor(intervalMs: number, job: () => void) {
        this.#intervalMs = intervalMs;
        this.#job = job;
    }

    request(): void {
        const delayMs = this.#nextRunTime - performance.now();
        if (delayMs <= 0) this.run();
        else this.#timer ??= window.setTimeout(() => this.run(), delayMs);
    }

    run(): void {
        this.cancel();
        const startTime = performance.now();
        this.#job();
        this.#nextRunTime =
            startTime + Math.max(this.#intervalMs, Math.min(10 * (performance.now() - startTime), maxCooldownMs));
    }

    cancel(): void {
        clearTimeout(this.#timer);
        this.#timer = undefined;
    }
}
