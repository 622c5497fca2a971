// The WebGL context. A browser may revoke it at any time, and allows only about 16 among all of a page's embeds.
import type { Playground } from "#playground";
import { createElement, getElementById, isEmbedded } from "./dom.ts";
import { showNotice } from "./messages.ts";

export class Graphics {
    readonly #playground: Playground;
    readonly #canvas = getElementById<HTMLCanvasElement>("canvas");
    readonly #context = this.#canvas.getContext("webgl2") as WebGL2RenderingContext;
    readonly #loseContextExtension = this.#context.getExtension("WEBGL_lose_context");
    /** An embed's last frame, which is shown while other embeds hold all the contexts. */
    readonly #snapshot = createElement("canvas", { id: "still", width: 0, height: 0 });
    #state: "live" | "lost" | "restoring" = "live";
    #hasPendingFrame = false;

    constructor(playground: Playground, requestFrame: () => void) {
        this.#playground = playground;
        this.#canvas.addEventListener("webglcontextlost", (event) => {
            // Allows the browser to restore the context.
            event.preventDefault();
            if (this.#state === "live") playground.handleContextLost();
            this.#state = "lost";
            if (isEmbedded) this.#canvas.after(this.#snapshot);
            else
                showNotice("The browser has paused the graphics. If they do not return, reload the page.", {
                    durationMs: Infinity,
                });
            if (this.#hasPendingFrame) requestFrame();
        });
        this.#canvas.addEventListener("webglcontextrestored", () => {
            if (this.#context.isContextLost()) return;
            this.#state = "live";
            showNotice("");
            playground.handleContextRestored();
            requestFrame();
        });
    }

    /** `isLastFrame` is true if no other frame has been requested. */
    present(isLastFrame: boolean): void {
        this.#hasPendingFrame = this.#state !== "live" || this.#context.isContextLost();
        if (!this.#hasPendingFrame) {
            this.#playground.present();
            if (isEmbedded && (isLastFrame || this.#snapshot.width === 0)) this.#captureSnapshot();
            this.#snapshot.remove();
        } else if (isEmbedded && this.#state === "lost") {
            this.#state = "restoring";
            this.#loseContextExtension?.restoreContext();
        }
    }

    /** Releases the context until the next `present`. */
    release(): void {
        if (!this.#context.isContextLost()) this.#loseContextExtension?.loseContext();
    }

    #captureSnapshot(): void {
        const { width, height } = this.#canvas;
        Object.assign(this.#snapshot, { width, height }).getContext("2d")?.drawImage(this.#canvas, 0, 0);
    }
}
