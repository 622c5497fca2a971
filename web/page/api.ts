// `window.leptoscope`, for scripts and the console.
import type { Playground, Result } from "#playground";
import type { Readout } from "../package/types/scenes.ts";
import { playgroundUrl } from "./dom.ts";
import type { FileLoader } from "./input/file-loader.ts";

export interface Leptoscope {
    /** The scene as JSON text. */
    scene(): string;
    /** Opens scene JSON or a link. An error is shown and returned, and leaves the scene unchanged. */
    load(text: string): { ok: true } | { ok: false; reason: string };
    link(): string;
    readouts(): Readout[];
    /** Where a point of the world, in tiles, is on the page. Without `height` it is on the ground. */
    locate(x: number, y: number, height?: number): { x: number; y: number } | undefined;
}

function unwrapResult<Value>(result: Result<Value>): Value {
    if (result.error !== undefined) throw new Error(result.error);
    return result as Value;
}

export function createApi(playground: Playground, fileLoader: FileLoader): Leptoscope {
    const session = playground.getSession();
    return {
        scene: () => unwrapResult(session.createSceneFile()).text,
        load(text) {
            const reason = fileLoader.openText(String(text));
            return reason ? { ok: false, reason } : { ok: true };
        },
        link: () => unwrapResult(session.createLink(playgroundUrl)).url,
        readouts: () => JSON.parse(playground.readouts()),
        locate: (x, y, height) => playground.locate(x, y, height),
    };
}
