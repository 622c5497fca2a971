// The npm package in a project of its own, running the manual's samples and serving the playground.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, globSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { createRules } from "../module/mod-fixtures.ts";
import { getExpectedOutput, readSamples } from "./samples.ts";
import { createTempDirectory, runCommand, tryCommand } from "./support.ts";

const samples = readSamples("javascript.md", "js");

async function createProject(t, installCommand) {
    const files = Object.fromEntries(samples.map((code, index) => [`sample${index}.js`, code]));
    const cwd = createTempDirectory(t, { ...files, "package.json": '{ "type": "module" }' });
    await runCommand(`${installCommand} --prefer-offline --no-audit`, { cwd });
    return cwd;
}

async function checkServing(cwd) {
    const npx = spawn("npx", ["--no", "leptoscope"], { cwd, env: { ...process.env, PORT: "0" }, detached: true });
    try {
        const [output] = await once(npx.stdout, "data", { signal: AbortSignal.timeout(60_000) });
        const [site] = String(output).match(/http:\/\/127\.0\.0\.1:\d+\//);
        const [wasm] = globSync("assets/*.wasm", { cwd: join(cwd, "node_modules/leptoscope/build/dist/site") });
        assert.match(await (await fetch(site)).text(), /<canvas/);
        assert.match(await (await fetch(`${site}notices.txt`)).text(), /Dear ImGui/);
        assert.ok((await fetch(`${site}docs/`)).ok);
        await WebAssembly.compileStreaming(fetch(site + wasm));
    } finally {
        // npx starts the server as a child, in the group that it leads.
        process.kill(-npx.pid);
    }
}

async function checkModCi(cwd) {
    const [recordBaseline, checkMod] = readSamples("command-line.md", "sh");
    assert.ok(readSamples("command-line.md", "yaml")[0].includes(checkMod));
    const [assertions] = readSamples("command-line.md", "text");
    writeFileSync(join(cwd, "balance.txt"), assertions);
    mkdirSync(join(cwd, "mod"));
    const oldError = "[Spare]\nRange=five\nProjectile=Shot\nWarhead=Blast\n";
    const writeRules = (options) =>
        writeFileSync(join(cwd, "mod/rulesmd.ini"), createRules({ extra: oldError, ...options }));

    writeRules({});
    await runCommand(recordBaseline, { cwd });
    assert.match(readFileSync(join(cwd, "baseline.txt"), "utf8"), /^mod\/rulesmd\.ini:\d+: error: /m);
    await runCommand(checkMod, { cwd });
    writeRules({ cannonRange: "7" });
    const { ok, stdout } = await tryCommand(checkMod, { cwd });
    assert.ok(!ok);
    assert.match(stdout, /^balance\.txt:4: error: MORTAR outranges TANK by 2\.5: .*\[assertion-failed\]\n$/);
}

for (const [title, installCommand] of [
    ["the tarball", `npm install "${resolve(globSync("build/package/*.tgz")[0])}"`],
    ["a git URL, on npm 12", `npx --yes npm@12.2.3 install --allow-git=all "git+${pathToFileURL(".")}"`],
]) {
    test(`the npm package from ${title}`, async (t) => {
        const cwd = await createProject(t, installCommand);
        await t.test("runs the manual's samples", async () => {
            for (const [index, sample] of samples.entries()) {
                assert.equal(
                    await runCommand(`node sample${index}.js`, { cwd, env: { FORCE_COLOR: "0" } }),
                    getExpectedOutput(sample),
                );
            }
        });
        await t.test("has types that fit them", () =>
            runCommand("tsc --noEmit --checkJs --strict --noImplicitAny false --module nodenext sample*.js", { cwd }),
        );
        await t.test("runs the manual's CI for a mod", () => checkModCi(cwd));
        await t.test("has the vectors", async () => {
            assert.match(await runCommand("npx --no leptoscope vectors root", { cwd }), /^n\n0\n/);
        });
        await t.test("serves the playground", () => checkServing(cwd));
    });
}

test("an install within a checkout builds nothing", async (t) => {
    const manifest = { ...JSON.parse(readFileSync("package.json", "utf8")), devDependencies: {} };
    const cwd = createTempDirectory(t, {
        "package.json": JSON.stringify(manifest),
        "deploy/package/prepare.sh": `touch prepared\n${readFileSync("deploy/package/prepare.sh", "utf8")}`,
        run: "touch built",
    });
    await runCommand("npm install --offline --no-audit", { cwd });
    assert.deepEqual(
        ["prepared", "built"].map((name) => existsSync(join(cwd, name))),
        [true, false],
    );
});
