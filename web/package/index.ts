// The npm module.
import { bindNamespace } from "./bindings.ts";
import { computeMatchups } from "./matchups.ts";
import type { Scenes } from "./types/scenes.ts";
import type { Sentinel } from "./types/sentinel.ts";
import type { Westwood } from "./types/westwood.ts";

export type * from "./types/combat.ts";
export type * from "./types/files.ts";
export type * from "./types/geometry.ts";
export type * from "./types/scenes.ts";
export type * from "./types/sentinel.ts";
export type * from "./types/westwood.ts";

/** The core reads a scene as text. An array is a list of files, and is left as it is. */
function serializeScene(scene: unknown): unknown {
    return scene && typeof scene === "object" && !Array.isArray(scene) ? JSON.stringify(scene) : scene;
}

/** Tiberian Sun, Red Alert 2 and Yuri's Revenge. */
export const westwood: Westwood = { ...bindNamespace<Westwood>("westwood."), computeMatchups };
/** The Sentinel. */
export const sentinel: Sentinel = bindNamespace("sentinel.");
/** The playground's scenes, links and readouts. */
export const scenes: Scenes = bindNamespace("scenes.", ([scene, ...rest]) => [serializeScene(scene), ...rest]);
