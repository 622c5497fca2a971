// Scenes for the rows of The Sentinel's tables.
import { type SceneSource, scenes } from "../../package/index.ts";
import { loadTable, type VectorRow } from "./tables.ts";

interface SceneObject {
    slot: number;
    kind: string;
    x: number;
    z: number;
    facing: number;
    turn?: number;
    delay?: number;
}

type SentinelScene = {
    document: { objects: SceneObject[]; player: number | null };
    view: Record<string, unknown>;
};

/** By the numbers that the tables use. */
const objectKinds = ["robot", "sentry", "tree", "boulder", "meanie", "sentinel", "tower"];

/** Applies the edits that the table of scenes lists for `name`. */
function openVectorScene(name: string): SentinelScene {
    const [row] = loadTable("sentinel/scenes").rows.filter(({ scene }) => scene === name);
    const scene = scenes.open(`#sentinel/${row.landscape}`) as SentinelScene;
    const { document } = scene;
    const results = row.results.split(" ");
    for (const [index, edit] of row.edits.split(" ").entries()) {
        const slot = Number.parseInt(results[index], 10);
        if (edit === "." || slot < 0) continue;
        if (edit.startsWith("-")) {
            document.objects = document.objects.filter((object) => object.slot !== slot);
            if (document.player === slot) document.player = null;
        } else {
            const [kindIndex, x, z] = edit.slice(1).split(",").map(Number);
            const kind = objectKinds[kindIndex];
            const timing = kind === "sentry" || kind === "sentinel" ? { turn: 20, delay: 5 } : {};
            document.objects.push({ slot, kind, x, z, facing: 0, ...timing });
        }
    }
    Object.assign(scene.view, { viewer: document.player, selected: null });
    return scene;
}

function buildRayScene(row: VectorRow): SceneSource {
    const scene = openVectorScene(row.scene);
    const [yaw, pitch] = [Number(row.yaw), Number(row.pitch)];
    const gaze = { ...(scene.view.gaze as object), yaw, pitch, may_rise: row.may_rise === "1" };
    Object.assign(scene.view, { question: "gaze", viewer: Number(row.viewer), gaze });
    return scene;
}

function buildBearingScene(row: VectorRow): SceneSource {
    const scene = openVectorScene(row.scene);
    Object.assign(scene.view, { question: "measure", viewer: Number(row.viewer), selected: Number(row.target) });
    return scene;
}

const getLandscapeLink = ({ landscape }: VectorRow): string => `#sentinel/${landscape}`;

export const sentinelSceneBuilders: Record<string, (row: VectorRow) => SceneSource> = {
    "sentinel/checks": buildBearingScene,
    "sentinel/landscapes": getLandscapeLink,
    "sentinel/objects": getLandscapeLink,
    "sentinel/platform_codes": getLandscapeLink,
    "sentinel/rays": buildRayScene,
    "sentinel/scenes": ({ scene }) => openVectorScene(scene),
    "sentinel/terrain": getLandscapeLink,
    "sentinel/turns": getLandscapeLink,
};
