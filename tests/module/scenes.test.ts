// Scenes, links and readouts, through the built module.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { scenes } from "../../build/dist/index.js";

test("an example has the same readouts as a link, as an object and as text", () => {
    const examples = scenes.examples();
    assert.deepEqual([...new Set(examples.map(({ engine }) => engine))], ["westwood", "sentinel"]);
    for (const { link } of examples) {
        const scene = scenes.open(link);
        assert.ok(scenes.readouts(link).length > 0, link);
        assert.deepEqual(scenes.readouts(scene), scenes.readouts(link));
        assert.deepEqual(scenes.link(JSON.stringify(scene)), { fragment: link, leftOut: "" });
    }
});

test("an edited scene comes back from its link", () => {
    const scene = scenes.open("#sentinel/0042");
    scene.document.caption = "<b>%s</b> 日本語";
    assert.deepEqual(scenes.open(`https://example.org/${scenes.link(scene).fragment}`), scene);
});

test("a map on the ground is a table", () => {
    const { head, rows } = scenes.overlay("#sentinel/0000");
    assert.ok(rows.length >= 50 && rows.every((row) => row.length === head.length));
});

test("a map file opens as a scene", () => {
    const content = readFileSync("tests/fixtures/westwood/ridge.map");
    assert.deepEqual(scenes.fromFiles([{ name: "ridge.map", content }]).document.objects.length, 6);
});

test("each call sees every change to an imported scene and its files", () => {
    const createRules = (range) => `[VehicleTypes]\n1=TANK\n[TANK]\nPrimary=Gun\n[Gun]\nRange=${range}\n`;
    const map = { name: "ridge.map", content: readFileSync("tests/fixtures/westwood/ridge.map") };
    const scene = scenes.fromFiles([map, { name: "rules.ini", content: createRules(5) }]);
    const changes = [
        () => Object.assign(scene.view, { firer: 1, target: 2 }),
        () => Object.assign(scene.document.objects[0], { altitude: 300 }),
        () => Object.assign(scene.document, { game: "ts" }),
        () => Object.assign(scene.imported, { slopes_doubted: true }),
        () => Object.assign(scene.imported.files[1], { base64: btoa(createRules("five")) }),
        () => Object.assign(scene, { imported: null }),
    ];
    for (const change of changes) {
        const before = scenes.readouts(scene);
        change();
        const after = scenes.readouts(scene);
        assert.notDeepStrictEqual(after, before, `${change}`);
        // The module has not seen this text, so it reads it all again.
        assert.deepEqual(after, scenes.readouts(JSON.stringify(scene, null, 1)), `${change}`);
    }
});

test("a broken scene is rejected with the cause", () => {
    const scene = scenes.open("#westwood");
    scene.document.caption = "Changed";
    assert.throws(() => scenes.open(scenes.link(scene).fragment.slice(0, -9)), /cut off/);
    scene.document.caption = 5;
    assert.throws(() => scenes.readouts(scene), /document\.caption/);
    assert.throws(() => scenes.open(5), TypeError);
});
