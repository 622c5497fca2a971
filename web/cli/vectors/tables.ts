// The tables of test vectors that the package ships.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { packageDirectory } from "../package-directory.ts";

/** Each table's first output column. The columns before it are inputs. */
const firstOutputColumns: Record<string, string> = {
    "westwood/atan-table": "angle_q29",
    "westwood/cells": "cell",
    "westwood/cliffs": "block_x",
    "westwood/direction": "facing",
    "westwood/distance": "full",
    "westwood/extensions": "range_used",
    "westwood/facing-views": "dir8",
    "westwood/ground": "z",
    "westwood/launch-speed": "speed",
    "westwood/projection": "px",
    "westwood/range": "in_range",
    "westwood/root": "float_bits",
    "westwood/turns": "facing",
    "westwood/unprojection": "x",
    "westwood/walls": "reason",
    "sentinel/bearings": "angle",
    "sentinel/checks": "in_view",
    "sentinel/digests": "words",
    "sentinel/gaze_heights": "eye",
    "sentinel/landscapes": "terrain_crc",
    "sentinel/locks": "slot",
    "sentinel/objects": "kind",
    "sentinel/platform_codes": "random_state",
    "sentinel/play-games": "random_state",
    "sentinel/play-next": "next_landscape",
    "sentinel/play-routes": "verdict",
    "sentinel/play-states": "objects",
    "sentinel/play-steps": "result",
    "sentinel/rays": "outcome",
    "sentinel/scenes": "results",
    "sentinel/sights": "yaw",
    "sentinel/sincos": "sin",
    "sentinel/steps": "vx",
    "sentinel/terrain": "heights",
    "sentinel/turns": "events",
};
export const tableNames: string[] = Object.keys(firstOutputColumns);

/** The original's cost in processor cycles, which a port does not reproduce. */
export const unverifiedColumn = "cycles";

export type VectorRow = Record<string, string>;

export interface VectorTable {
    name: string;
    inputs: string[];
    outputs: string[];
    rows: VectorRow[];
}

/** `query` may leave out the engine where that is unambiguous, and may end in ".tsv". */
function resolveTableName(query: string): string {
    const stem = query.replaceAll("\\", "/").replace(/\.tsv$/, "");
    const matches = tableNames.filter((name) => name === stem || name.endsWith(`/${stem}`));
    if (matches.length === 0) throw new Error(`Unknown table "${query}". \`leptoscope vectors\` lists the tables.`);
    if (matches.length > 1) throw new Error(`Table "${query}" is ambiguous: ${matches.join(" or ")}.`);
    return matches[0];
}

export function loadTable(query: string): VectorTable {
    const name = resolveTableName(query);
    const text = readFileSync(join(packageDirectory, "site/vectors", `${name}.tsv`), "utf8");
    const [columns, ...lines] = text
        .trimEnd()
        .split(/\r?\n/)
        .map((line) => line.split("\t"));
    const inputCount = columns.indexOf(firstOutputColumns[name]);
    return {
        name,
        inputs: columns.slice(0, inputCount),
        outputs: columns.slice(inputCount).filter((column) => column !== unverifiedColumn),
        rows: lines.map((cells) => Object.fromEntries(columns.map((column, index) => [column, cells[index]]))),
    };
}
