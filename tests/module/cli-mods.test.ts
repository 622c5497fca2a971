// `leptoscope check`, `diff`, `matchups` and `coverage`, on directories.
import assert from "node:assert/strict";
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { createTempDirectory } from "../deploy/support.ts";
import { runCli, runCliJson } from "./cli-support.ts";
import { createMod, createRules, ridgeMap } from "./mod-fixtures.ts";

const rangeLine = createRules().split("\n").indexOf("Range=5") + 1;

test("check passes a sound mod, whatever else lies in its directory", (t) => {
    const directory = createTempDirectory(t, { ...createMod(), "soundmd.ini": "[Cannon]\nRange=x\n", "a/b.json": "{" });
    symlinkSync(directory, join(directory, "a/cycle"));
    symlinkSync("absent", join(directory, "broken.ini"));
    const { status, stdout, stderr } = runCli(["check", directory]);
    assert.deepEqual([status, stdout], [0, ""]);
    assert.match(stderr, /^Read 2 files as YR\./);
});

test("a baseline excuses old errors after their lines move, and no new ones", (t) => {
    const directory = createTempDirectory(t, createMod({ cannonRange: "five" }));
    const rulesPath = join(directory, "rulesmd.ini");
    const first = runCli(["check", directory]);
    assert.equal(first.status, 1);
    assert.ok(first.stdout.startsWith(`${rulesPath}:${rangeLine}: error: `), first.stdout);
    assert.match(first.stdout, / \[unreadable-value\]\n$/);

    const baselines = createTempDirectory(t, {
        text: first.stdout,
        json: runCli(["check", directory, "--json"]).stdout,
    });
    const movedRules = `; A comment\n\n${createRules({ cannonRange: "five" })}`;
    for (const name of ["text", "json"]) {
        const check = () => runCliJson(["check", directory, "--baseline", join(baselines, name)]);
        writeFileSync(rulesPath, movedRules);
        assert.equal(check().status, 0);
        writeFileSync(rulesPath, movedRules.replace("Range=8", "Range=eight"));
        const { status, data } = check();
        assert.deepEqual([status, data.diagnostics.length, data.baselineCount], [1, 1, 1]);
    }
});

test("a failed assertion is an error at its line", (t) => {
    const directory = createTempDirectory(t, createMod());
    const input = "\ufeff# Balance\r\nTANK cannot fire on KITE\r\nMORTAR outranges TANK\r\nTANK outranges MORTAR\r\n";
    const { status, data } = runCliJson(["check", directory, "--assertions", "-"], { input });
    assert.deepEqual([status, data.diagnostics.map(({ line, code }) => [line, code])], [1, [[4, "assertion-failed"]]]);
});

test("diff finds a change of outcome, and ignores a change of layout", (t) => {
    const before = createTempDirectory(t, createMod());
    const reformatted = createTempDirectory(t, {
        ...createMod(),
        "rulesmd.ini": `\r\n${createRules({ cannonRange: "5.0" })}`,
    });
    assert.equal(runCli(["diff", before, reformatted]).status, 0);
    const { status, stdout } = runCli(["diff", before, createTempDirectory(t, createMod({ cannonRange: "9" }))]);
    assert.equal(status, 1);
    assert.match(stdout, new RegExp(`Cannon.*Range.* 5 .* 9 .*rulesmd\\.ini.*${rangeLine}`));
    assert.match(stdout, /TANK.*MORTAR.*Defender outranges.*Attacker outranges/);
});

test("matchups keep names as text in a European CSV", (t) => {
    const directory = createTempDirectory(t, createMod({ cannonRange: "5.5" }));
    const args = ["matchups", directory, "--attacker", "scout", "--defender", "truck"];
    const [, row, ...rest] = runCli([...args, "--csv", "--separator", ";", "--decimal-mark", ","]).stdout.split("\r\n");
    assert.match(row, /^"?'=1\+1/);
    assert.deepEqual(rest, [""]);
    const tankArgs = ["matchups", directory, "--attacker", "tank", "--defender", "truck"];
    assert.match(runCli([...tankArgs, "--csv", "--separator", ";", "--decimal-mark", ","]).stdout, /;Cannon;5,5\d*;/);
    assert.deepEqual(
        runCliJson(args).data.map(({ attacker, outcome }) => [attacker, outcome]),
        [["SCOUT", "only_attacker_fires"]],
    );
});

test("coverage reads a map that lies outside the mod", (t) => {
    const paths = [
        createTempDirectory(t, createMod()),
        join(createTempDirectory(t, { "ridge.map": ridgeMap }), "ridge.map"),
    ];
    const args = ["coverage", ...paths, "--owner", "Red", "--target", "TRUCK"];
    const { data } = runCliJson(args);
    // Only the mortar at (27, 24) reaches four cells south of itself.
    assert.equal(data.definiteCounts[(28 - data.origin.y) * data.width + 27 - data.origin.x], 1);
    assert.match(runCli([...args, "--csv"]).stdout, /\r\n27,28,1,1\r\n/);
    assert.match(runCli(args).stdout, /^\d+ cells are covered/);
});

test("wrong calls and unreadable input have status 2, and name the cause", (t) => {
    const directory = createTempDirectory(t, createMod());
    const cases = [
        [["check"], /Expected PATH\.\.\./],
        [["check", join(directory, "absent")], /absent/],
        [["check", createTempDirectory(t, { "notes.txt": "Hello" })], /Found no rules, art or map/],
        [["check", directory, "--game", "ra3"], /game must be one of/],
        [["check", directory, "--baseline", join(directory, "artmd.ini")], /artmd\.ini:1: expected/],
        [["coverage", directory, "--owner", "Red", "--target", "TANK"], /No map was read/],
        [["matchups", directory, "--csv", "--separator", "|"], /separator must be one of/],
    ];
    for (const [args, message] of cases) {
        const { status, stderr } = runCli(args);
        assert.equal(status, 2, args.join(" "));
        assert.match(stderr, message);
    }
});

test("every subcommand has help", () => {
    for (const name of ["check", "diff", "matchups", "coverage", "plan", "replay", "vectors", "verify"]) {
        const { status, stdout } = runCli([name, "--help"]);
        assert.equal(status, 0);
        assert.match(stdout, new RegExp(`^Usage: leptoscope ${name} .*--json`, "s"));
    }
});
