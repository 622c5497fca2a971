// Links to scenes that show the calculation of a row of vectors.
import { scenes } from "../../package/index.ts";
import { sentinelSceneBuilders } from "./sentinel-scenes.ts";
import type { VectorRow } from "./tables.ts";
import { westwoodSceneBuilders } from "./westwood-scenes.ts";

const sceneBuilders = { ...westwoodSceneBuilders, ...sentinelSceneBuilders };

/** A fragment, or null if no scene can show this row: many have values beyond a scene's bounds. */
export function createRowLink(tableName: string, row: VectorRow): string | null {
    try {
        const scene = sceneBuilders[tableName]?.(row);
        return scene ? scenes.link(scene).fragment : null;
    } catch {
        return null;
    }
}
