// deploy/nginx.conf in a real nginx, serving the built site on loopback.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, cpSync, globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { serveDirectory } from "../../deploy/site/server.ts";
import { createTempDirectory, tryCommand } from "./support.ts";

const nginx = (await tryCommand("PATH=$PATH:/usr/sbin; command -v nginx")).stdout.trim();

async function freeAddress() {
    const server = await serveDirectory("build/site");
    server.close();
    return new URL(server.url);
}

async function startNginx(t) {
    const address = await freeAddress();
    const site = readFileSync("deploy/nginx.conf", "utf8")
        .replace("listen 80", `listen ${address.host}`)
        .replace("/var/www/leptoscope", "site");
    const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path tmp;`);
    // As in an older nginx, the types leave out wasm.
    const types = "types { text/html html; text/css css; application/javascript js; }";
    const directory = createTempDirectory(t, {
        "nginx.conf": `daemon off; pid nginx.pid; events {} http { access_log off; ${temporary.join("")} ${types}\n${site}}`,
    });
    cpSync("build/site", join(directory, "site"), { recursive: true });
    chmodSync(directory, 0o755);
    const server = spawn(nginx, ["-p", directory, "-c", "nginx.conf", "-e", "stderr"], { stdio: "inherit" });
    const ended = once(server, "exit");
    t.after(() => server.kill() && ended);
    for (let tries = 0; tries < 100 && !(await fetch(address).catch(() => false)); ++tries) await setTimeout(100);
    return (path) => fetch(new URL(path, address), { redirect: "manual" });
}

test("nginx", { skip: !nginx && !process.env.CI && "nginx is not installed" }, async (t) => {
    const get = await startNginx(t);
    const forEver = "public, max-age=31536000, immutable";
    for (const [pattern, type, caching] of [
        ["index.html", "text/html", "no-cache"],
        ["docs/index.html", "text/html", "no-cache"],
        ["assets/*.wasm", "application/wasm", forEver],
        ["assets/*.js", "application/javascript", forEver],
        ["docs/assets/*.css", "text/css", forEver],
    ]) {
        await t.test(`sends ${pattern} compressed, as ${type}, with ${caching}`, async () => {
            const [path] = globSync(pattern, { cwd: "build/site" });
            const response = await get(path.replace("index.html", ""));
            assert.equal(response.headers.get("content-type"), type);
            assert.equal(response.headers.get("content-encoding"), "gzip");
            assert.equal(response.headers.get("cache-control"), caching);
            assert.ok(readFileSync(join("build/site", path)).equals(await response.bytes()));
        });
    }
    await t.test("does not let a missing asset be cached", async () => {
        const response = await get("assets/absent.js");
        assert.equal(response.status, 404);
        assert.equal(response.headers.get("cache-control"), null);
    });
    await t.test("adds a directory's slash without naming the host", async () => {
        assert.equal((await get("docs")).headers.get("location"), "/docs/");
    });
});
