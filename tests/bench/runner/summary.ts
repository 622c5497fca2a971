// Joins each interface's figures, from build/bench/, into one table and build/bench.json.
import { readFileSync, writeFileSync } from "node:fs";

const referenceBaselineMs = 0.42;
const targets = {
    gaze_heights_ms: 8,
    gaze_heights_p99_ms: 33,
    gaze_heights_speedup: 800,
    vantage_ms: 16,
    exposure_ms: 1,
    landscape_us: 50,
    reach_ms: 2,
    import_ms: 60,
    frame_cpu_ms: 4,
    idle_frames: 0,
    coverage_ms: 16,
    coverage_drag_ms: 1,
    matchups_ms: 50,
    worst_uncertain_ms: 16,
    page_worst_edit_ms: 6,
    page_import_ms: 90,
    page_open_directory_ms: 1000,
    module_reach_ms: 0.6,
    module_evaluate_shot_us: 15,
    replay_ms: 4,
    plan_median_ms: 250,
    plan_max_ms: 5000,
    payload_whole_gzip_kb: 600,
};

function readFigures(kind) {
    const lines = readFileSync(`build/bench/${kind}.txt`, "utf8").trim().split("\n");
    return new Map(lines.map((line) => line.split(" ")).map(([key, value]) => [key, Number(value)]));
}

const kinds = ["wasm", "native", "module", "cli", "page"];
const figures = Object.fromEntries(kinds.map((kind) => [kind, readFigures(kind)]));
const keys = [...new Set(kinds.flatMap((kind) => [...figures[kind].keys()]))];

/** The figure that goes under the bare key: wasm's, or else that of the only interface that has it. */
const getHeadline = (key) =>
    figures.wasm.get(key) ?? figures.page.get(key) ?? figures.module.get(key) ?? figures.cli.get(key);

function computeBaselineRatio(key, value, kind) {
    const unit = { ms: 1, us: 0.001 }[key.split("_").at(-1)];
    const baseline = figures[kind === "native" ? kind : "wasm"].get("baseline_ms");
    return unit && (value * unit) / baseline;
}

const results = {};
function recordFigure(name, key, value, kind) {
    if (value === undefined) return;
    results[name] = value;
    results[`${name}_ratio`] = computeBaselineRatio(key, value, kind);
}

function formatTarget(key) {
    const names = [key, ...kinds.map((kind) => `${kind}_${key}`)].filter((candidate) => candidate in targets);
    return names.map((candidate) => `${targets[candidate]}${isTargetMet(candidate) ? "" : " missed"}`).join(", ");
}

/** Times scale with the machine's baseline. */
function isTargetMet(key) {
    if (key.endsWith("_speedup")) return results[key] >= targets[key];
    const scale = /_[mu]s$/.test(key) ? figures.wasm.get("baseline_ms") / referenceBaselineMs : 1;
    return results[key] <= targets[key] * scale;
}

const formatFigure = (value) => (value === undefined ? "" : String(Number(value.toPrecision(3))));
const printRow = (key, ...cells) =>
    console.log((key.padEnd(30) + cells.map((cell) => cell.padStart(12)).join("")).trimEnd());

printRow("", ...kinds, "÷ baseline", "target");
for (const key of keys) {
    recordFigure(key, key, getHeadline(key), "wasm");
    for (const kind of kinds.slice(1)) recordFigure(`${kind}_${key}`, key, figures[kind].get(key), kind);
    printRow(
        key,
        ...kinds.map((kind) => formatFigure(figures[kind].get(key))),
        formatFigure(results[`${key}_ratio`]),
        formatTarget(key),
    );
}
const missingKeys = Object.keys(targets).filter((key) => !(key in results));
if (missingKeys.length > 0) throw new Error(`No benchmark reports ${missingKeys.join(", ")}.`);
writeFileSync("build/bench.json", `${JSON.stringify(results, null, 2)}\n`);
