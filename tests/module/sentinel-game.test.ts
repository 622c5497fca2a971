// The Sentinel's routes and codes against the measured tables, through the built module.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { sentinel } from "../../build/dist/index.js";

const readVectorFile = (name: string): string => readFileSync(`tests/vectors/sentinel/${name}.tsv`, "utf8");

/** Every cell as text, since codes and landscape numbers have leading zeros. */
function readTextRows(name: string): string[][] {
    const [, ...lines] = readVectorFile(name).trim().split("\n");
    assert.ok(lines.length > 0, name);
    return lines.map((line) => line.split("\t"));
}

const parseSteps = (text: string) =>
    text.split(" ").map((step) => {
        const [frame, action, yaw, pitch] = step.split(",");
        return { frame: Number(frame), action, yaw: Number(yaw), pitch: Number(pitch) };
    });

const wonTable = sentinel.parseRouteTable(readVectorFile("play-route-won"));

test("replayRoute gives the original's results", () => {
    for (const [landscape, steps, ...expected] of readTextRows("play-routes")) {
        const result = sentinel.replayRoute(sentinel.landscape(landscape), parseSteps(steps));
        const cells = [
            ...[result.verdict, result.step, result.reason ?? "-", result.frame, result.energy, result.drainCount],
            ...[result.meanieCount, result.hyperspaceCount, result.nextLandscape ?? -1, result.firstEarlyStep ?? -1],
        ];
        assert.deepEqual(cells.map(String), expected);
    }
});

test("describeRoute gives the original's result and energy at every step, whatever is left to chance", () => {
    const rowsByGame = Map.groupBy(readTextRows("play-steps"), ([game]) => game);
    for (const [game, landscape, ...inputs] of readTextRows("play-games").filter((_, index) => index % 8 === 0)) {
        const [randomSkip, staleBit, staleOffset, turnDelay] = inputs.map(Number);
        const rows = rowsByGame.get(game).filter((row) => row[5] !== "game_over");
        if (rows[0][2] === "wait") continue;
        const steps = parseSteps(rows.map((row) => row.slice(1, 5).join(",")).join(" "));
        const options = { randomSkip, staleBit: staleBit === 1, staleOffset, turnDelay };
        assert.deepEqual(
            sentinel
                .describeRoute(sentinel.landscape(landscape), steps, options)
                .map(({ result, energy }) => [result, energy]),
            rows.map((row) => [row[5], Number(row[7])]),
        );
    }
});

test("getSecretCodes gives every machine's code", () => {
    for (const [landscape, , bbcC64, cpc, spectrum, pcSt, amiga] of readTextRows("platform_codes")) {
        assert.deepEqual(sentinel.getSecretCodes(landscape), { bbcC64, cpc, spectrum, pcSt, amiga });
    }
});

test("a route table is formatted as it was parsed, and a bad one is refused by line and field", () => {
    assert.equal(sentinel.formatRouteTable(wonTable), readVectorFile("play-route-won"));
    assert.throws(() => sentinel.parseRouteTable("0000\n0\ttree\tleft\t0\n"), /^Error: Line 2: yaw must be/);
    assert.throws(
        () => sentinel.replayRoute(sentinel.landscape("0000"), wonTable.steps.slice(1)),
        /Step 1: frame must be 0/,
    );
});

test("planRoute gives the same robust, paced win every time", () => {
    const world = sentinel.landscape("0000");
    const route = sentinel.planRoute(world);
    assert.deepEqual(sentinel.planRoute(world, { pace: 100 }), route);
    assert.equal(route.isRobust, true);
    for (const turnDelay of [-3, 0, 6, 15]) {
        const { verdict, drainCount, firstEarlyStep } = sentinel.replayRoute(world, route.steps, { turnDelay });
        assert.deepEqual([verdict, drainCount, firstEarlyStep], ["won", 0, null]);
    }
});

test("planRoute continues a game in progress", () => {
    const world = sentinel.landscape("0000");
    const history = wonTable.steps.slice(0, 6);
    const { steps } = sentinel.planRoute(world, { history, frame: 1600 });
    assert.ok(steps[0].frame >= 1600);
    const { verdict, firstEarlyStep } = sentinel.replayRoute(world, [...history, ...steps]);
    assert.deepEqual([verdict, firstEarlyStep], ["won", null]);
});

test("onProgress cancels by returning false or by throwing, and the module stays usable", () => {
    const world = sentinel.landscape("0000");
    const stages: string[] = [];
    const onProgress = (_: number, stage: string): boolean => stages.push(stage) < 0;
    assert.equal(sentinel.planRoute(world, { onProgress }), null);
    assert.deepEqual(stages, ["robust"]);
    assert.throws(() => sentinel.planRoute(world, { onProgress: () => assert.fail("stop") }), /stop/);
    assert.ok(sentinel.planRoute(world));
});

test("planRoute refuses a bad pace and a world that cannot be won", () => {
    const world = sentinel.landscape("0000");
    assert.throws(() => sentinel.planRoute(world, { pace: 0 }), /^RangeError: options.pace/);
    assert.throws(() => sentinel.planRoute({ ...world, objects: [], player: null }), /no robot/);
    assert.throws(
        () => sentinel.planRoute({ levels: world.levels, objects: [{ kind: "robot", x: 8, z: 17 }] }),
        /no tower/,
    );
});
