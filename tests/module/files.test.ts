// The file readers, through the built module.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { westwood } from "../../build/dist/index.js";

const names = ["ridge.map", "art.ini", "rules.ini", "weapons.ini", "projectiles.ini"];
const files = names.map((name) => ({ name, content: readFileSync(`tests/fixtures/westwood/${name}`) }));

test("rules, art and a map are read together", () => {
    const mod = westwood.readFiles(files);
    assert.deepEqual([mod.game, mod.roles], ["yr", ["map", "art", "rules", "included", "included"]]);
    assert.deepEqual(
        [mod.rules.openToppedRangeBonus, mod.weapons.Lance.range, mod.weapons.Shell.minimumRange],
        [1, 1280, 512],
    );
    assert.deepEqual({ ...mod.types.MORTAR.weapons }, { Primary: "Shell" });
    assert.deepEqual([mod.types.LANCER.airRangeBonus, mod.types.WHARF.foundation], [384, { width: 2, height: 7 }]);
    assert.ok(mod.problems.some(({ file, line }) => file === "weapons.ini" && line === 10));

    const { cell, facing, kind } = mod.map.objects.find(({ type }) => type === "MORTAR");
    assert.deepEqual({ cell, facing, kind }, { cell: { x: 27, y: 24 }, facing: 192 * 256, kind: "vehicle" });
    assert.deepEqual(westwood.readFiles(files, "ts").game, "ts");
});

test("what was read can be passed back in", () => {
    const { game, rules, weapons, map } = westwood.readFiles(files);
    const onTheRidge = { x: 15 * 256, y: 15 * 256 };
    const check = westwood.checkRange({ game, rules, weapon: weapons.Shell }, onTheRidge, onTheRidge, map.terrain);
    assert.deepEqual([check.verdict, check.from.z], ["too_close", 4 * 104]);
});

test("names stay text, whatever they are", () => {
    const content = Buffer.from("[__proto__]\r\nconstructor=Caf\xe9\r\n", "latin1");
    for (const input of [content, Uint8Array.from(content).buffer, content.toString("latin1")]) {
        const { sections } = westwood.readIni({ name: "a.ini", content: input });
        assert.deepEqual(JSON.stringify(sections), '{"__proto__":{"constructor":"Café"}}');
    }
});
