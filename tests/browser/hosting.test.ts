// The built site as a host serves it: at the root and under a sub-path, within its security policy.
import { execFileSync } from "node:child_process";
import { cpSync, globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { serveDirectory } from "../../deploy/site/server.ts";
import { openManual } from "./support/page-helpers.ts";

async function visitManualAndPlayground(page, site) {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("request", (request) => request.url().startsWith(site) || errors.push(`outside: ${request.url()}`));

    await openManual(page, `${site}docs/`);
    await page.getByRole("button", { name: "Search" }).click();
    await page.getByRole("searchbox").fill("nginx");
    await page.getByRole("listbox").getByRole("link", { name: "Deploying > nginx" }).click();
    await expect(page).toHaveURL(`${site}docs/deploying.html#nginx`);

    await page.getByRole("banner").getByRole("link", { name: "Playground" }).click();
    await page.waitForFunction(() => window.leptoscope);
    expect(page.url().split("#")[0]).toBe(site);
    expect(errors).toEqual([]);
}

test("the site works at the root", ({ page, baseURL }) => visitManualAndPlayground(page, baseURL));

test("the site works under a sub-path", async ({ page }, info) => {
    const directory = info.outputPath("host/tools/scope");
    cpSync("build/site", directory, { recursive: true });
    execFileSync("vitepress", ["build", "docs", "--outDir", join(directory, "docs")], {
        stdio: "pipe",
        env: { ...process.env, BASE: "/tools/scope" },
    });
    const host = await serveDirectory(info.outputPath("host"));
    await visitManualAndPlayground(page, `${host.url}tools/scope/`).finally(host.close);
});

for (const path of ["./", "docs/deploying.html"]) {
    test(`the security policy of ${path} blocks other scripts and other origins`, async ({ page }) => {
        const other = await serveDirectory("build/site");
        await page.goto(path);
        const outcome = await page.evaluate(async (url) => {
            document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
            const fetched = await fetch(url, { mode: "no-cors" }).then(Boolean, () => false);
            return { ran: "ran" in window, fetched };
        }, other.url);
        other.close();
        expect(outcome).toEqual({ ran: false, fetched: false });
    });
}

test("every page has the policy, and every asset a hash in its name", () => {
    const pages = globSync("build/site/**/*.html");
    const assets = globSync("build/site/**/assets/**/*.*");
    expect(Math.min(pages.length, assets.length)).toBeGreaterThan(2);
    for (const page of pages) expect(readFileSync(page, "utf8"), page).toContain("default-src 'self'");
    for (const asset of assets) expect(asset).toMatch(/[.-][\w-]{8}(\.lean)?\.\w+$/);
});

// The target is 600 KB, and is missed; see docs/performance.md. This bound stops further growth.
test("the whole playground is under 850 KB gzipped, without the Worker that it loads on demand", () => {
    const files = globSync(["build/site/index.html", "build/site/favicon.svg", "build/site/assets/*.*"]);
    const sizes = files.map((file) => gzipSync(readFileSync(file), { level: 9 }).length);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(850_000);
});
