// Westwood's calls against the measured tables, through the built module.
import assert from "node:assert/strict";
import { test } from "node:test";
import { westwood } from "../../build/dist/index.js";
import { flattenColumns, readRows } from "./tables.ts";

test("cells and ground", () => {
    for (const { lepton, cell, centre } of readRows("westwood/cells")) {
        assert.deepEqual(westwood.cellOf({ x: lepton, y: 0, z: 0 }), { x: cell, y: 0 });
        assert.deepEqual(westwood.centreOf({ x: 0, y: cell }), { x: 128, y: centre, z: 0 });
    }
    for (const row of readRows("westwood/ground"))
        assert.deepEqual(westwood.groundHeight(row.level, row.ramp, row), row.z);
});

test("projection", () => {
    for (const row of readRows("westwood/projection"))
        assert.deepEqual(westwood.project(row.game, row), { x: row.px, y: row.py });
    for (const { game, px, py, x, y } of readRows("westwood/unprojection")) {
        assert.deepEqual(westwood.unproject(game, { x: px, y: py }), { x, y, z: 0 });
    }
    const table = readRows("westwood/projection", (row) => row.game === "ts");
    assert.deepEqual(
        westwood.projectAll("ts", flattenColumns(Int32Array, table, "x", "y", "z")),
        flattenColumns(Int32Array, table, "px", "py"),
    );
});

test("facings", () => {
    for (const { facing, dir8, dir32, dir256 } of readRows("westwood/facing-views")) {
        assert.deepEqual(westwood.facingViews(facing), { of8: dir8, of32: dir32, of256: dir256 });
    }
    const table = readRows("westwood/direction");
    for (const { dx, dy, facing } of table) assert.deepEqual(westwood.direction(dx, dy), facing);
    assert.deepEqual(
        westwood.directions(flattenColumns(Array, table, "dx", "dy")),
        flattenColumns(Uint16Array, table, "facing"),
    );
    // 5,000 units at 1,280 a tick take 3 ticks of 1,666, and the 2 left over are turned at once.
    assert.deepEqual(westwood.turn(0, 5000, 5), Uint16Array.of(2, 1668, 3334, 5000));
    assert.deepEqual(westwood.turn(0, 5000, 0), Uint16Array.of(5000));
});

test("the root and distances", () => {
    for (const { n, float_bits, root } of readRows("westwood/root")) {
        assert.deepEqual(westwood.root(n), root);
        assert.deepEqual(westwood.rootAsFloat(n), Buffer.from(float_bits, "hex").readFloatBE());
    }
    for (const row of readRows("westwood/distance")) {
        const from = { x: row.sx, y: row.sy, z: row.sz };
        const foundation = row.building ? { width: row.t_w, height: row.t_h } : null;
        const getCentre = (origin, side) => (row.building ? origin + 128 * (side - 1) : origin);
        const target = { x: getCentre(row.tx, row.t_w), y: getCentre(row.ty, row.t_h), z: row.tz, foundation };
        assert.deepEqual(westwood.distance("planar", from, target).result, row.planar);
        assert.deepEqual(westwood.objectDistance("ra2", from, target).result, row.full);
        assert.deepEqual(westwood.planarSquaredDistance(from, target), row.planar_squared);
    }
    assert.deepEqual(westwood.distance("full", { x: 9, y: 9, z: 9 }, null).result, 0);
    assert.deepEqual(westwood.lengths("planar", [255, 0, 999, 0, 256, 0]), Int32Array.of(254, 256));
});

function createGun(row) {
    const projectile = {
        arcing: row.arcing === 1,
        antiAir: row.aa === 1,
        floater: row.floater === 1,
        subjectToElevation: row.elevation === 1,
    };
    return {
        game: row.game,
        weapon: { range: row.range, minimumRange: row.min_range, cellRangefinding: row.cell_rf === 1, projectile },
        mount: { airRangeBonus: row.air_bonus },
        rules: {
            gravity: row.gravity,
            elevationIncrement: row.elev_increment,
            elevationIncrementBonus: row.elev_bonus,
            elevationBonusCap: row.elev_cap,
        },
    };
}

test("weapon range", () => {
    for (const { range, gravity, floater, speed } of readRows("westwood/launch-speed")) {
        assert.deepEqual(westwood.launchSpeed(range, gravity, floater === 1), speed);
    }
    const isOnFlatGround = (row) => row.s_level + row.t_level + row.s_bridge + row.t_bridge + row.t_w === 0;
    for (const row of readRows("westwood/range", isOnFlatGround)) {
        const firer = { x: row.sx, y: row.sy, altitude: row.sz };
        const check = westwood.checkRange(createGun(row), firer, { x: row.tx, y: row.ty, altitude: row.tz });
        assert.deepEqual(check.verdict, row.reason);
        // Only Yuri's Revenge is known to the last detail.
        if (row.game === "yr") assert.deepEqual(check.inRange, row.in_range === 1);
    }
});

test("cliffs stand where the terrain's layers put them", () => {
    const gun = { game: "yr", weapon: { range: 9999, projectile: { subjectToCliffs: true } } };
    for (const row of readRows("westwood/cliffs")) {
        const terrain = { width: 8, height: 8, levels: Uint8Array.from(row.levels) };
        const { cliff } = westwood.checkRange(gun, { x: row.sx, y: row.sy }, { x: row.tx, y: row.ty }, terrain);
        assert.deepEqual(cliff, row.block_x === "-" ? null : { x: row.block_x, y: row.block_y });
    }
});

test("what is not known is not guessed", () => {
    const gun = { game: "yr", weapon: { range: 999, projectile: { subjectToWalls: true } } };
    const terrain = { width: 3, height: 1, overlays: [0, 1, 0] };
    const firer = { x: 128, y: 128 };
    const { inRange, dependsOn } = westwood.checkRange(gun, firer, { x: 640, y: 128 }, terrain);
    assert.deepEqual({ inRange, dependsOn }, { inRange: null, dependsOn: ["walls"] });
    const marks = westwood.checkRanges(gun, firer, {}, [200, 128, 640, 128, 900, 128], terrain);
    assert.deepEqual(
        Array.from(marks, (mark) => westwood.markNames()[mark]),
        ["ok", "depends", "none"],
    );
});

test("the maps of reach and threat agree with single checks", () => {
    const gun = { game: "ra2", weapon: { range: 700, projectile: { subjectToElevation: true } } };
    const levels = Array.from({ length: 400 }, (_, cell) => (cell % 20 < 10 ? 4 : 0));
    const terrain = { width: 20, height: 20, levels };
    const object = { x: 2500, y: 2500 };
    for (const [map, check] of [
        [westwood.reachMap(gun, object, {}, terrain), (spot) => westwood.checkRange(gun, object, spot, terrain)],
        [westwood.threatMap(gun, {}, object, terrain), (spot) => westwood.checkRange(gun, spot, object, terrain)],
    ]) {
        assert.ok(map.marks.includes(0));
        for (let index = 0; index < map.marks.length; index += 97) {
            const x = map.first.x + (index % map.columns) * map.spacing;
            const y = map.first.y + Math.floor(index / map.columns) * map.spacing;
            if (Math.max(x, y) < 5120) assert.deepEqual(map.marks[index] === 0, check({ x, y }).inRange);
        }
    }
});
