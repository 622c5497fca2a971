// Whatever is passed, a call returns a plain value or throws an error that names the cause.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as module from "../../build/dist/index.js";

const { westwood, sentinel } = module;
const at = { x: 0, y: 0, z: 0 };
const spot = { x: 128, y: 128 };
const gun = { game: "yr", weapon: { range: 1280 } };
const world = sentinel.landscape("0000");
const createWorld = (...objects) => ({ levels: new Uint8Array(1024).fill(1), objects });
const tree = { kind: "tree", x: 1, z: 1 };
const file = { name: "a.ini", content: "[A]" };

const rejections = [
    [() => westwood.root(), "TypeError: square must be a number"],
    [() => westwood.root("4"), "TypeError: square must be a number"],
    [() => westwood.root(Number.NaN), "RangeError: square must be from 0 to 9007199254740991, not NaN"],
    [() => westwood.facingViews(65536), "RangeError: facing must be from 0 to 65535, not 65536"],
    [() => westwood.cellOf(null), "TypeError: position must be an object"],
    [() => westwood.cellOf({ ...at, y: 0.5 }), "RangeError: position.y must be a whole number, not 0.5"],
    [() => westwood.project("ra3", at), 'RangeError: game must be one of "ts", "ra2", "yr", not "ra3"'],
    [() => westwood.directions([1, 2, 3]), "RangeError: offsets must have 2 numbers for each item"],
    [() => westwood.directions(Float64Array.of(1, 2 ** 31)), "RangeError: offsets[1] must be from -2147483648"],
    [() => westwood.directions(new Array(2 ** 30)), "RangeError: offsets.length must be from 0 to 16777216"],
    [
        () => westwood.checkRange({ game: "yr", weapon: { range: 1, minRange: 1 } }, spot, spot),
        'TypeError: gun.weapon has an unknown field "minRange"',
    ],
    [() => westwood.checkRange(gun, at, spot), 'TypeError: firer has an unknown field "z"'],
    [() => westwood.reachMap(gun, spot, {}, { width: 513, height: 1 }), "RangeError: terrain.width must be from 1 to"],
    [() => westwood.reachMap(gun, spot, {}, { width: 2, height: 2, levels: [1] }), "RangeError: terrain.levels must"],
    [() => westwood.reachMap(gun, spot, {}, { width: 1, height: 1, ramps: [22] }), "RangeError: terrain.ramps must"],
    [() => westwood.checkRange(gun, spot, { x: 999, y: 0 }, { width: 1, height: 1 }), "Error: The target is off the"],
    [() => westwood.readFiles([file, file]), "RangeError: files has two files called a.ini"],
    [() => westwood.readIni({ ...file, content: new Uint8Array(2 ** 25 + 1) }), "RangeError: file.content is larger"],
    [() => sentinel.landscape(42), "TypeError: number must be a string"],
    [() => sentinel.landscape("E000"), 'RangeError: number must be from "0000" to "DFFF"'],
    [() => sentinel.gazeHeights(world, { x: 31, z: 0 }), "RangeError: from.x must be from 0 to 30, not 31"],
    [() => sentinel.gazeHeights(world, { x: 0, z: 0 }), "Error: Tile (0, 0)"],
    [() => sentinel.march(world, { viewer: 5, yaw: 0, pitch: 0 }), "Error: The world has no object in slot 5."],
    [() => sentinel.exposureMap(world, 62, 0), "Error: Slot 62 holds neither the Sentinel nor a sentry."],
    [() => sentinel.shapes({ ...world, levels: new Uint8Array(1024) }), "RangeError: world.levels[0] must be from 1"],
    [() => sentinel.shapes(createWorld(tree, tree)), "RangeError: world.objects[1] cannot be placed."],
    [() => sentinel.shapes(createWorld({ ...tree, y: 1 })), "RangeError: world.objects[0].y must be 480"],
];

for (const [call, prefix] of rejections) {
    test(prefix, () => assert.throws(call, (error) => error instanceof Error && String(error).startsWith(prefix)));
}

test("no mix of arguments breaks the module", () => {
    const [low, high] = [-(2 ** 31), 2 ** 31 - 1];
    const farGun = { game: "ra2", weapon: { range: high, projectile: { arcing: true, subjectToCliffs: true } } };
    const positions = [
        { x: low, y: high, z: low },
        { x: low, y: high },
        spot,
        { x: 8, z: 17 },
        { width: 9, height: 9 },
    ];
    const pool = [undefined, null, true, 0, 62, low, high, 1n, "", "yr", "\ud800", Symbol(), [], [low, high], {}];
    pool.push(...positions, gun, farGun, world, file, [file]);
    let seed = 1;
    const pickValue = () => {
        seed = (seed * 48271) % high;
        return pool[seed % pool.length];
    };
    for (const call of Object.values(module).flatMap(Object.values)) {
        for (let attempt = 0; attempt < 1000; ++attempt) {
            try {
                structuredClone(call(pickValue(), pickValue(), pickValue(), pickValue(), pickValue()));
            } catch (error) {
                assert.match(error.name, /^(Type|Range)?Error$/);
            }
        }
    }
    assert.equal(westwood.root(255 * 255), 254);
});

test("exceptions from the caller's own code propagate, and leave the module intact", () => {
    const failure = new Error("from the caller");
    const throwFailure = () => {
        throw failure;
    };
    const addThrowingGetter = (target, key) =>
        Object.defineProperty({ ...target }, key, { get: throwFailure, enumerable: true });
    const trapNames = ["get", "ownKeys"];
    const calls = [
        () => westwood.checkRange(gun, spot, addThrowingGetter(spot, "y")),
        () => sentinel.gazeHeights({ ...world, objects: [addThrowingGetter(tree, "z")] }, { x: 8, z: 17 }),
        () => westwood.directions(Object.defineProperty([1, 2], 1, { get: throwFailure })),
        () => westwood.readFiles([addThrowingGetter(file, "content")]),
        () => module.scenes.open({ imported: { files: [] }, toJSON: throwFailure }),
        ...trapNames.map((trap) => () => westwood.checkRange(gun, spot, new Proxy(spot, { [trap]: throwFailure }))),
    ];
    for (const call of calls) {
        for (let count = 0; count < 3000; ++count) assert.throws(call, (error) => error === failure);
    }
    assert.equal(westwood.root(255 * 255), 254);
    assert.equal(sentinel.gazeHeights(world, { x: 8, z: 17 }).filter((count) => count === 0).length, 50);
});

test("detached buffers and revoked proxies are TypeErrors, and leave the module intact", () => {
    const numbers = new Int32Array(8);
    const bytes = new Uint8Array(numbers.buffer);
    numbers.buffer.transfer();
    const { proxy, revoke } = Proxy.revocable([], {});
    revoke();
    const calls = [
        () => westwood.directions(numbers),
        () => westwood.directions(proxy),
        () => westwood.readIni({ name: "a.ini", content: bytes }),
        () => westwood.readIni({ name: "a.ini", content: bytes.buffer }),
    ];
    for (const call of calls) {
        for (let count = 0; count < 3000; ++count) assert.throws(call, TypeError);
    }
    assert.equal(westwood.checkRange(gun, spot, { x: 128 + 1280, y: 128 }).inRange, true);
});

test("calls leave nothing behind, rejected or not", () => {
    const content = new Uint8Array(1 << 20);
    const before = process.memoryUsage.rss();
    for (let call = 0; call < 500; ++call) assert.throws(() => westwood.readFiles([{ name: "a", content }], "ra3"));
    assert.ok(process.memoryUsage.rss() - before < 100 << 20);
});

test("the types declare exactly the calls that exist", () => {
    for (const [group, calls] of Object.entries(module)) {
        const declared = readFileSync(`build/dist/types/${group}.d.ts`, "utf8").match(/(?<=^ {4})\w+(?=\()/gm);
        assert.deepEqual(Object.keys(calls).sort(), declared.sort());
    }
});
