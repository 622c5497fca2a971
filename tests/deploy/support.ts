// Temporary directories, commands and loopback servers for the tests of set-up and packaging.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { serveDirectory } from "../../deploy/site/server.ts";

/** A directory outside the checkout that holds these files, all executable, until the test ends. */
export function createTempDirectory(t, files = {}) {
    const directory = mkdtempSync(join(tmpdir(), "leptoscope-"));
    t.after(() => rmSync(directory, { recursive: true }));
    for (const [name, content] of Object.entries(files)) {
        mkdirSync(dirname(join(directory, name)), { recursive: true });
        writeFileSync(join(directory, name), content, { mode: 0o755 });
    }
    return directory;
}

/** The address of a server that offers these files until the test ends. */
export async function startMockServer(t, files) {
    const server = await serveDirectory(createTempDirectory(t, files));
    t.after(server.close);
    return server.url;
}

/** Runs a shell command to its end, whatever its status. */
export function tryCommand(command, { cwd, env } = {}) {
    return new Promise((resolve) => {
        const options = { cwd, env: { ...process.env, ...env }, maxBuffer: 1 << 26 };
        execFile("/bin/sh", ["-ec", command], options, (error, stdout, stderr) =>
            resolve({ ok: !error, stdout, stderr }),
        );
    });
}

/** What a shell command prints. It must succeed. */
export async function runCommand(command, options) {
    const { ok, stdout, stderr } = await tryCommand(command, options);
    assert.ok(ok, `${command}\n${stdout}${stderr}`);
    return stdout;
}
