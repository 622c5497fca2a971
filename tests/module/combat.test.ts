// Loaded mods, through the built module: shots, coverage, matchups and diffs.
import assert from "node:assert/strict";
import { test } from "node:test";
import { westwood } from "../../build/dist/index.js";
import { createMod, createRules, listFiles, placeType, ridgeMap } from "./mod-fixtures.ts";

const mod = westwood.loadMod(listFiles(createMod()));
const mapFiles = listFiles({ ...createMod(), "maps/ridge.map": ridgeMap });
const mapMod = westwood.loadMod(mapFiles);
const tank = placeType("TANK", 30, 40);

test("a shot gives the weapon, the first refusal and the margin", () => {
    const cases = [
        [tank, placeType("TRUCK", 34, 40), [true, true, "Cannon", "ok", 256]],
        [tank, placeType("truck", 38, 40), [false, false, "Cannon", "too_far", -768]],
        [{ ...tank, elite: true }, placeType("TRUCK", 38, 40), [true, true, "Howitzer", "ok", 0]],
        [tank, placeType("KITE", 30, 40), [false, true, "Cannon", "not_aa", 1280 - 600]],
        [tank, placeType("KITE", 34, 40, { altitude: 0 }), [true, true, "Cannon", "ok", 256]],
        [placeType("SCOUT", 32, 40), tank, [false, true, "Flak", "verses", 512]],
        [placeType("TRUCK", 32, 40), tank, [false, false, null, "no_weapon", null]],
    ];
    for (const [attacker, target, [canFire, inRange, weapon, reason, margin]] of cases) {
        const shot = westwood.evaluateShot(mod, attacker, target);
        // The game's root of 600² may be a lepton short.
        if (reason === "not_aa") assert.ok([margin, margin + 1].includes(shot.margin));
        const expected = { canFire, inRange, weapon, reason, margin: reason === "not_aa" ? shot.margin : margin };
        assert.deepEqual(shot, { ...expected, dependsOn: [] });
    }
});

test("a building of unknown size is not mistaken for a unit", () => {
    const files = listFiles({ "rulesmd.ini": createRules() });
    const { game, weapons, types } = westwood.readFiles(files);
    assert.deepEqual([types.KEEP.foundation, types.TRUCK.foundation], ["unknown", null]);
    const check = (x, foundation) =>
        westwood.checkRange({ game, weapon: weapons.Cannon }, { x: 5248, y: 5248 }, { x, y: 5248, foundation });
    // Six cells to the west, a 4 x 4 building is in range and a 1 x 1 one is not.
    const west = 5248 - 6 * 256;
    assert.deepEqual([check(west, { width: 4, height: 4 }).inRange, check(west, null).inRange], [true, false]);
    assert.deepEqual([check(west, "unknown").inRange, check(west, "unknown").dependsOn], [null, ["foundation"]]);
    assert.equal(check(5248 + 20 * 256, "unknown").inRange, false);
    const shot = westwood.evaluateShot(westwood.loadMod(files), tank, placeType("KEEP", 24, 40));
    assert.deepEqual([shot.canFire, shot.dependsOn], [null, ["foundation"]]);
});

test("coverage counts the shots of each object, cell by cell", () => {
    const { objects, terrain } = westwood.readFiles(mapFiles).map;
    const indices = objects.flatMap(({ owner }, index) => (owner === "Red" ? [index] : []));
    const coverage = westwood.computeCoverage(mapMod, { owners: ["Red"], target: { type: "TRUCK" } });
    assert.ok(coverage.definiteCounts.includes(2));
    for (let index = 0; index < coverage.width * coverage.height; ++index) {
        if (terrain.presence[index] !== 0) continue;
        const [x, y] = [index % coverage.width, Math.floor(index / coverage.width)];
        const target = placeType("TRUCK", coverage.origin.x + x, coverage.origin.y + y);
        const verdicts = indices.map((objectIndex) => westwood.evaluateShot(mapMod, { objectIndex }, target).canFire);
        assert.equal(coverage.definiteCounts[index], verdicts.filter((verdict) => verdict === true).length);
        assert.equal(coverage.possibleCounts[index], verdicts.filter((verdict) => verdict !== false).length);
    }
});

test("from a safe position the unit fires, and its target cannot", () => {
    const objectIndex = westwood.readFiles(mapFiles).map.objects.findIndex(({ type }) => type === "TOWER");
    const target = { objectIndex };
    const { bestCell, safeCount } = westwood.computeSafePositions(mapMod, {
        owners: [],
        unit: { type: "MORTAR" },
        target,
    });
    const unit = placeType("MORTAR", bestCell.x, bestCell.y);
    assert.ok(safeCount > 0);
    assert.deepEqual(
        [westwood.evaluateShot(mapMod, unit, target).canFire, westwood.evaluateShot(mapMod, target, unit).canFire],
        [true, false],
    );
    assert.equal(westwood.computeSafePositions(mapMod, { owners: [], unit: { type: "TRUCK" }, target }).safeCount, 0);
});

test("a matchup's reach is the last distance at which the shot is allowed", () => {
    const rows = westwood.computeMatchups(mod, { attackers: { kind: "vehicle" }, defenders: { kind: "vehicle" } });
    const outcomes = Object.fromEntries(rows.map((row) => [`${row.attacker} ${row.defender}`, row.outcome]));
    assert.deepEqual(outcomes, {
        "MORTAR MORTAR": "equal_reach",
        "MORTAR TANK": "attacker_outranges",
        "MORTAR TRUCK": "only_attacker_fires",
        "TANK MORTAR": "defender_outranges",
        "TANK TANK": "equal_reach",
        "TANK TRUCK": "only_attacker_fires",
    });
    for (const { attacker, defender, attackerReach } of rows) {
        const fire = (x) =>
            westwood.evaluateShot(mod, { type: attacker, x: 0, y: 0 }, { type: defender, x, y: 0 }).canFire;
        assert.deepEqual([fire(attackerReach), fire(attackerReach + 1)], [true, false]);
    }
});

test("a diff gives the changed value and the matchups that flipped", () => {
    assert.deepEqual(westwood.diffMods(mod, westwood.loadMod(listFiles(createMod()))), []);
    const rows = westwood.diffMods(mod, westwood.loadMod(listFiles(createMod({ cannonRange: "9" }))));
    const line = createRules().split("\n").indexOf("Range=5") + 1;
    assert.deepEqual(
        rows.filter(({ kind }) => kind === "value"),
        [
            {
                kind: "value",
                section: "Cannon",
                key: "Range",
                before: { text: "5", file: "rulesmd.ini", line },
                after: { text: "9", file: "rulesmd.ini", line },
            },
        ],
    );
    const flip = rows.find(({ attacker, defender, elite }) => attacker === "TANK" && defender === "MORTAR" && !elite);
    assert.deepEqual([flip.before.outcome, flip.after.outcome], ["defender_outranges", "attacker_outranges"]);
});

test("handles stay valid however many are loaded, whatever happens to the caller's buffers", () => {
    const handles = Array.from({ length: 40 }, (_, index) => {
        const content = Buffer.from(createRules({ cannonRange: index + 1 }));
        const handle = westwood.loadMod([{ name: "rulesmd.ini", content }], { game: "ra2" });
        content.fill(0);
        return handle;
    });
    for (const [index, handle] of handles.entries()) {
        assert.equal(westwood.evaluateShot(handle, tank, { ...tank, type: "TRUCK" }).margin, (index + 1) * 256);
    }
    assert.ok(Object.isFrozen(mod));
});

test("only the files in use are read, and one that cannot be read is a diagnostic", () => {
    const failRead = () => {
        throw new Error("permission denied");
    };
    const movie = { name: "movies/intro.bik", size: 3e9, read: () => assert.fail("read") };
    const files = [...listFiles(createMod()), movie, { name: "langrule.ini", size: 10, read: failRead }];
    const { filesRead, problems } = westwood.loadMod(files);
    assert.ok(!filesRead.some(({ name }) => name === movie.name));
    assert.deepEqual(
        problems.filter(({ code }) => code === "unreadable-file").map(({ file }) => file),
        ["langrule.ini"],
    );
    assert.match(problems[0].message, /permission denied/);
    assert.throws(() => westwood.loadMod(files, { onProgress: () => false }), /cancel/i);
});

test("files beyond the limit are rejected before they fill the memory", () => {
    const content = new Uint8Array(30 << 20).fill(32);
    const includes = Array.from({ length: 20 }, (_, index) => ({ name: `part${index}.ini`, content }));
    const rules = `[#include]\n${includes.map(({ name }, index) => `${index}=${name}\n`).join("")}`;
    const before = process.memoryUsage.rss();
    assert.throws(() => westwood.loadMod([{ name: "rulesmd.ini", content: rules }, ...includes]), /96 MB/);
    // Of the 600 MB, the reader examines at most twice the limit while it looks for the main rules.
    assert.ok(process.memoryUsage.rss() - before < 220 << 20);
});

test("wrong arguments are rejected by name", () => {
    const cases = [
        [() => westwood.evaluateShot({ ...mod }, tank, tank), /TypeError: mod must be a handle from loadMod/],
        [() => westwood.evaluateShot(mod, { ...tank, elit: true }, tank), /attacker has an unknown field "elit"/],
        [() => westwood.evaluateShot(mod, tank, { type: "TANK" }), /target\.x must be a number/],
        [() => westwood.evaluateShot(mod, tank, { ...tank, type: "TONK" }), /TONK/],
        [() => westwood.evaluateShot(mapMod, { objectIndex: 99 }, tank), /99/],
        [() => westwood.computeCoverage(mapMod, { owners: ["Green"], target: { type: "TANK" } }), /Green/],
        [() => westwood.computeCoverage(mod, { owners: [], target: { type: "TANK" } }), /map/],
        [() => westwood.loadMod(mapFiles, { encoding: "latin9" }), /options\.encoding must be one of/],
    ];
    for (const [call, message] of cases) assert.throws(call, message);
});
