// The installers, with every download from a mock on loopback.
import assert from "node:assert/strict";
import { hash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { createTempDirectory, runCommand, startMockServer, tryCommand } from "./support.ts";

const basicCommands = "sh uname sed grep cat cut sha256sum curl chmod mv rm mkdir mktemp tar gzip flock id cp".split(
    " ",
);
const readText = (...path) => readFileSync(join(...path), "utf8");

/** A checkout on a Linux machine with no package manager. Its pins are `digest`, if that is given. */
async function createBareMachine(t, { digest, programs = {} } = {}) {
    const files = { "environment.yml": readText("environment.yml"), "tools/.keep": "" };
    for (const name of readdirSync("deploy/toolchain")) {
        const script = readText("deploy/toolchain", name);
        files[`deploy/toolchain/${name}`] = digest ? script.replace(/[0-9a-f]{64}/g, digest) : script;
    }
    for (const [name, body] of Object.entries({ uname: "echo Linux x86_64", ...programs })) {
        files[`bin/${name}`] = `#!/bin/sh\n${body}`;
    }
    const cwd = createTempDirectory(t, files);
    for (const name of basicCommands.filter((name) => !files[`bin/${name}`])) {
        const found = await tryCommand(`command -v ${name}`);
        if (found.ok) symlinkSync(found.stdout.trim(), join(cwd, "bin", name));
    }
    const tools = join(cwd, "tools");
    const install = (tool, env) =>
        tryCommand(`sh deploy/toolchain/${tool}.sh`, {
            cwd,
            env: { PATH: join(cwd, "bin"), LEPTOSCOPE_TOOLS: tools, ...env },
        });
    return { tools, install };
}

const logCallScript = 'echo "$*" >>"$LEPTOSCOPE_TOOLS/calls"';
const mockMicromamba = `#!/bin/sh\n${logCallScript}`;
const serveReleases = async (t) => ({
    MICROMAMBA_RELEASES: `${await startMockServer(t, { "releases/2.9.0-0/micromamba-linux-64": mockMicromamba })}releases`,
});

test("with no conda of any kind, micromamba is fetched and used, once however many ask", async (t) => {
    const machine = await createBareMachine(t, { digest: hash("sha256", mockMicromamba) });
    const env = await serveReleases(t);
    for (const { ok, stderr } of await Promise.all([1, 2, 3].map(() => machine.install("conda", env)))) {
        assert.ok(ok, stderr);
    }
    assert.match(readText(machine.tools, "calls"), /^create .* --channel conda-forge .*emscripten=4\.0\.9.*\n$/);
});

test("a micromamba with another checksum is never run", async (t) => {
    const machine = await createBareMachine(t);
    const { ok, stderr } = await machine.install("conda", await serveReleases(t));
    assert.ok(!ok);
    assert.match(stderr, /does not match its pinned checksum/);
    for (const name of ["calls", "micromamba", "env.version"]) assert.ok(!existsSync(join(machine.tools, name)));
});

for (const manager of ["micromamba", "mamba", "conda"]) {
    test(`an installed ${manager} is used`, async (t) => {
        const machine = await createBareMachine(t, { programs: { [manager]: logCallScript } });
        assert.ok((await machine.install("conda", { MICROMAMBA_RELEASES: await startMockServer(t, {}) })).ok);
        assert.match(readText(machine.tools, "calls"), /^create /);
    });
}

test("a failed install is tried again", async (t) => {
    const machine = await createBareMachine(t, { programs: { conda: `${logCallScript}; exit 1` } });
    for (const _ of [1, 2]) assert.ok(!(await machine.install("conda")).ok);
    assert.equal(readText(machine.tools, "calls").match(/^create/gm).length, 2);
});

/** Archives of the pinned Dear ImGui and of a changed one, on disk and on a server. */
async function createImguiArchives(t) {
    await runCommand("sh deploy/toolchain/imgui.sh");
    const directory = createTempDirectory(t);
    await runCommand(
        `cp -R "$LEPTOSCOPE_TOOLS/imgui" imgui; tar -czf pinned.tar.gz imgui
         echo // changed >>imgui/imgui.cpp; tar -czf changed.tar.gz imgui`,
        { cwd: directory },
    );
    const names = ["pinned.tar.gz", "changed.tar.gz"];
    const url = await startMockServer(
        t,
        Object.fromEntries(names.map((name) => [name, readFileSync(join(directory, name))])),
    );
    return { directory, url };
}

test("Dear ImGui", async (t) => {
    const { directory, url } = await createImguiArchives(t);
    // A Debian that has moved on to another version.
    const newerDebian = {
        "apt-get": `case "$*" in
            indextargets*) echo ${url}debian/ ;;
            *imgui=*) exit 100 ;;
            *imgui) cp ${directory}/changed.tar.gz imgui_2.orig.tar.gz ;;
        esac`,
    };
    const cases = [
        ["comes from upstream without apt", {}, { IMGUI_URL: `${url}pinned.tar.gz` }, true, /Fetching/],
        ["comes from upstream once Debian drops it", newerDebian, { IMGUI_URL: `${url}pinned.tar.gz` }, true, /2b\n$/],
        ["comes from a local archive", {}, { IMGUI_ARCHIVE: `${directory}/pinned.tar.gz` }, true, /Fetching/],
        ["never substitutes another version", newerDebian, {}, false, /Set IMGUI_ARCHIVE/],
        ["rejects a changed download", newerDebian, { IMGUI_URL: `${url}changed.tar.gz` }, false, /does not match/],
        ["rejects a changed archive", {}, { IMGUI_ARCHIVE: `${directory}/changed.tar.gz` }, false, /is not Dear ImGui/],
        ["says what to do when nothing has it", {}, {}, false, /Set IMGUI_ARCHIVE/],
    ];
    for (const [title, programs, env, installed, message] of cases) {
        await t.test(title, async (t) => {
            const machine = await createBareMachine(t, { programs });
            const { ok, stderr } = await machine.install("imgui", {
                IMGUI_ARCHIVE: "",
                IMGUI_URL: `${url}absent`,
                ...env,
            });
            assert.equal(ok, installed, stderr);
            assert.equal(existsSync(join(machine.tools, "imgui/imgui.cpp")), installed);
            assert.equal(existsSync(join(machine.tools, "imgui.version")), installed);
            assert.match(stderr, message);
        });
    }
});

test("compilers older than the minimum are rejected by name", async () => {
    const cases = [
        ["-DEMSCRIPTEN=1 -DEMSCRIPTEN_VERSION=3.1.58", /requires Emscripten 4\.0\.9 or newer; found 3\.1\.58/],
        ["-DEMSCRIPTEN=1 -DEMSCRIPTEN_VERSION=4.0.23", /^$/],
        ["-DCMAKE_CXX_COMPILER_ID=GNU -DCMAKE_CXX_COMPILER_VERSION=12.2.0", /requires GCC 16 or newer; found 12/],
        ["-DCMAKE_CXX_COMPILER_ID=GNU -DCMAKE_CXX_COMPILER_VERSION=16.1.0", /^$/],
    ];
    for (const [definitions, message] of cases) {
        assert.match((await tryCommand(`cmake ${definitions} -P deploy/cmake/compilers.cmake`)).stderr, message);
    }
});
