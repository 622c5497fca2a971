// The Sentinel's calls against the measured tables, through the built module.
import assert from "node:assert/strict";
import { test } from "node:test";
import { sentinel } from "../../build/dist/index.js";
import { flattenColumns, readRows } from "./tables.ts";

const assertEqual = assert.deepStrictEqual;
const kinds = ["robot", "sentry", "tree", "boulder", "meanie", "sentinel", "tower"];
const convertSlot = (slot) => (slot < 0 ? null : slot);

/** The recorded scenes in which objects were only added, all successfully. */
const worlds = new Map();
for (const { scene, landscape, edits, results } of readRows("sentinel/scenes")) {
    if (`${edits}${results}`.includes("-")) continue;
    const world = sentinel.landscape(landscape);
    for (const [, kind, x, z] of edits.matchAll(/\+(\d+),(\d+),(\d+)/g)) {
        world.objects.push({ kind: kinds[kind], x: Number(x), z: Number(z) });
    }
    worlds.set(scene, world);
}
const hasRecordedWorld = (row) => worlds.has(row.scene);

test("landscapes", () => {
    for (const { landscape, code, objects } of readRows("sentinel/landscapes", (_, index) => index % 50 === 0)) {
        const world = sentinel.landscape(landscape);
        assertEqual([world.secretCode, world.objects.length], [code, objects]);
    }
    for (const { landscape, z, heights, shapes } of readRows("sentinel/terrain", (row) => row.z < 31)) {
        const world = sentinel.landscape(landscape);
        const formatDigits = (values, width) =>
            Array.from(values.slice(z * width, (z + 1) * width), (n) => n.toString(16));
        assertEqual(formatDigits(world.levels, 32).join(""), heights.toLowerCase());
        assertEqual(formatDigits(sentinel.shapes(world), 31).join(""), shapes.slice(0, 31).toLowerCase());
    }
    for (const { landscape, slot, kind, x, z, y, facing, turn, delay } of readRows("sentinel/objects")) {
        const placedObject = sentinel.landscape(landscape).objects.find((object) => object.slot === slot);
        assertEqual({ turn: 0, delay: 0, ...placedObject }, { slot, kind: kinds[kind], x, z, y, facing, turn, delay });
    }
});

test("angles", () => {
    for (const row of readRows("sentinel/sincos")) {
        assertEqual(sentinel.sine(row.angle), { magnitude: row.sin, negative: row.sin_negative === 1 });
        assertEqual(sentinel.cosine(row.angle), { magnitude: row.cos, negative: row.cos_negative === 1 });
    }
    const steps = readRows("sentinel/steps");
    for (const row of steps) assertEqual(sentinel.stepVector(row), { x: row.vx, y: row.vy, z: row.vz });
    assertEqual(
        sentinel.stepVectors(flattenColumns(Int32Array, steps, "yaw", "pitch")),
        flattenColumns(Int32Array, steps, "vx", "vy", "vz"),
    );
});

test("bearings", () => {
    for (const { across, along, stale, angle, distance } of readRows("sentinel/bearings")) {
        assertEqual(sentinel.bearing(across, along, stale === 1), { angle, distance });
    }
    const rowsWithoutStaleBit = readRows("sentinel/bearings", (row) => row.stale === 0);
    assertEqual(
        sentinel.bearings(flattenColumns(Int16Array, rowsWithoutStaleBit, "across", "along")),
        flattenColumns(Int32Array, rowsWithoutStaleBit, "angle", "distance"),
    );
});

test("rays", () => {
    const outcomes = { H: "hit", E: "left_map", S: "slope", I: "irregular", D: "too_deep", R: "rim", U: "rising" };
    for (const row of readRows("sentinel/rays", hasRecordedWorld)) {
        const { viewer, yaw, pitch } = row;
        const ray = { viewer, yaw, pitch, mayRise: row.may_rise === 1, target: convertSlot(row.target) };
        const [x, y, z] = [row.x, row.y, row.z].map((text) => Number.parseInt(text, 16));
        const { foliage, ...march } = sentinel.march(worlds.get(row.scene), ray);
        const tile = { x: row.tile_x, z: row.tile_z };
        const outcome = outcomes[row.outcome];
        assertEqual(march, { outcome, tile, position: { x, y, z }, steps: row.steps, reached: row.reached === 1 });
        assertEqual(foliage !== null, row.foliage === 1);
        if (ray.mayRise) continue;
        const hit = outcome === "hit" ? tile.z * 31 + tile.x : -1;
        assertEqual(sentinel.hits(worlds.get(row.scene), viewer, [yaw, pitch]), Int16Array.of(hit));
    }
});

test("watchers", () => {
    for (const { scene, viewer, target, facing, arc, stale, ...row } of readRows("sentinel/checks", hasRecordedWorld)) {
        const check = sentinel.look(worlds.get(scene), { viewer, target, facing, arc, stale: stale === 1 });
        assertEqual(check.bearing, { angle: row.bearing, distance: row.distance });
        assertEqual(
            [check.inView, check.exposure],
            [row.in_view === 1, ["hidden", "partial", "full", "full"][row.exposure]],
        );
    }
});

test("a watcher on an open plain sees everything, and locks on to a robot that it faces", () => {
    const objects = [
        { kind: "sentry", x: 5, z: 5, slot: 1, facing: 0 },
        { kind: "robot", x: 5, z: 9 },
    ];
    const world = { levels: new Uint8Array(1024).fill(3), objects };
    const { exposure } = sentinel.exposureMap(world, 1, 0);
    assertEqual([exposure[5 * 31 + 5], exposure[9 * 31 + 5]], [-1, 2]);
    const { turns, robot } = sentinel.firstLock(world, 1);
    assertEqual({ turns, robot }, { turns: 0, robot: 63 });
    assertEqual(sentinel.firstLock({ ...world, objects: objects.slice(0, 1) }, 1), null);
});

test("gaze heights, their reverse, and the aims behind them", () => {
    const world = worlds.get("q0");
    const from = { x: 8, z: 17 };
    const minBoulders = new Int8Array(961).fill(-1);
    for (const row of readRows("sentinel/gaze_heights", ({ scene, x, z }) => `${scene} ${x} ${z}` === "q0 8 17")) {
        const rowMasks = row.visible.split(" ").map((word) => Number.parseInt(word, 16));
        const visible = minBoulders.map((_, tile) => (rowMasks[Math.floor(tile / 31)] >> (tile % 31)) & 1);
        assertEqual(sentinel.visibleTiles(world, from, row.boulders), visible);
        minBoulders.set(minBoulders.map((boulders, tile) => (boulders < 0 && visible[tile] ? row.boulders : boulders)));
    }
    // The table stops at 20 boulders.
    assertEqual(
        sentinel.gazeHeights(world, from).map((boulders) => (boulders > 20 ? -1 : boulders)),
        minBoulders,
    );

    const index = minBoulders.indexOf(0);
    const tile = { x: index % 31, z: Math.floor(index / 31) };
    assertEqual(sentinel.vantage(world, tile)[from.z * 31 + from.x], 0);
    const { visibility, aim } = sentinel.sighting(world, from, 0, tile);
    assertEqual([visibility, sentinel.march(world, { viewer: world.player, ...aim }).tile], ["visible", tile]);
});

test("a sighting names the reason that a tile cannot be hit", () => {
    const plain = { levels: new Uint8Array(32 * 32).fill(5), objects: [] };
    const corner = { x: 0, z: 0 };
    const getVisibility = (x, z) => sentinel.sighting(plain, corner, 0, { x, z }).visibility;
    assertEqual(getVisibility(0, 0), "own_tile");
    // At this distance one step of pitch moves the landing by about three tiles.
    assertEqual(
        new Set([26, 27, 28, 29, 30].map((step) => getVisibility(step, step))),
        new Set(["visible", "between_aims"]),
    );
    plain.levels[10 * 32 + 10] = 6;
    assertEqual(getVisibility(10, 10), "not_flat");
});
