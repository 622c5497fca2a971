// Frames are drawn on demand, so an idle page costs nothing.
import type { Playground, UpdateEvents } from "#playground";
import { Graphics } from "./graphics.ts";
import { showFailure } from "./messages.ts";

export class FrameScheduler {
    readonly #playground: Playground;
    readonly #graphics: Graphics;
    readonly #listeners: ((events: UpdateEvents) => void)[] = [];
    #isFrameRequested = false;
    #isUpdating = false;
    #isSuspended = false;
    #hasCrashed = false;

    constructor(playground: Playground) {
        this.#playground = playground;
        this.#graphics = new Graphics(playground, () => this.requestFrame());
    }

    get hasCrashed(): boolean {
        return this.#hasCrashed;
    }

    /** `listener` is called after each update, and may itself call `update`. */
    addUpdateListener(listener: (events: UpdateEvents) => void): void {
        this.#listeners.push(listener);
    }

    requestFrame(): void {
        if (this.#isFrameRequested || this.#isSuspended) return;
        this.#isFrameRequested = true;
        requestAnimationFrame(() => {
            this.#isFrameRequested = false;
            if (!this.#isSuspended) this.drawFrame();
        });
    }

    /** Handles input within the current event, as the clipboard and the file chooser require. A frame follows. */
    update(): void {
        this.#runUpdate();
        this.requestFrame();
    }

    drawFrame(): void {
        const needsRedraw = this.#runUpdate();
        if (needsRedraw) this.requestFrame();
        if (!this.#hasCrashed) this.#graphics.present(!needsRedraw);
    }

    /** While it is off screen, an embed draws nothing and holds no WebGL context. */
    setSuspended(isSuspended: boolean): void {
        this.#isSuspended = isSuspended;
        if (isSuspended) this.#graphics.release();
        else this.requestFrame();
    }

    /** Returns whether another frame is needed. */
    #runUpdate(): boolean {
        if (this.#hasCrashed) return false;
        // Moving the focus during an update can dispatch events that call this again.
        if (this.#isUpdating) return true;
        this.#isUpdating = true;
        let events: UpdateEvents;
        try {
            events = this.#playground.update(performance.now() / 1000);
        } catch (error) {
            this.#hasCrashed = true;
            showFailure("Leptoscope has stopped because of a fault. Reload to continue from your last edit.", "Reload");
            throw error;
        } finally {
            this.#isUpdating = false;
        }
        for (const listener of this.#listeners) listener(events);
        return events.needsRedraw;
    }
}
