import { expect, test } from "@playwright/test";
import { serveDirectory } from "../../deploy/site/server.ts";

test("the npm module runs in a browser, with no bundler", { tag: "@journey" }, async ({ page }) => {
    const host = await serveDirectory("build/dist");
    await page.goto(`${host.url}index.js`);
    const root = await page
        .evaluate(async (url) => (await import(url)).westwood.root(255 * 255), `${host.url}index.js`)
        .finally(host.close);
    expect(root).toBe(254);
});
