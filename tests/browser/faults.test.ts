// Screens, graphics, downloads and permissions that fail or change.

import {
    countDrawnFrames,
    getAlert,
    getTankCell,
    getTankPoint,
    installFrameCounter,
    moveSelectionEast,
    smallViewport,
    tankScene,
} from "./support/page-helpers.ts";
import {
    clickAt,
    dragBetween,
    expect,
    getLink,
    openPlayground,
    pressButton,
    test,
    waitForFrame,
    waitUntilReady,
} from "./support/playground.ts";

test.use({ viewport: smallViewport });

test("the picture is sharp and drags land, as the pixel ratio changes", async ({ page, context }) => {
    await openPlayground(page, tankScene);
    const device = await context.newCDPSession(page);
    let column = 14;
    for (const ratio of [1.5, 2, 3, 1]) {
        // As with page zoom, the window keeps its device pixels, near enough.
        const [width, height] = ratio === 3 ? [400, 500] : [smallViewport.width / 1.2 + 20 * ratio, 400];
        await device.send("Emulation.setDeviceMetricsOverride", {
            width,
            height,
            deviceScaleFactor: ratio,
            mobile: false,
        });
        await expect(page.locator("#canvas")).toHaveJSProperty("width", width * ratio);
        await expect(page.locator("#canvas")).toHaveJSProperty("height", height * ratio);
        const next = column === 14 ? 15 : 14;
        await dragBetween(page, getTankPoint(column), getTankPoint(next));
        expect(await getTankCell(page)).toEqual([next, 16]);
        column = next;
    }
});

test("a lost context comes back with the same picture", async ({ page }) => {
    await openPlayground(page, "#sentinel/0042");
    await page.evaluate(() => {
        window.contextControl = document
            .querySelector("canvas")
            .getContext("webgl2")
            .getExtension("WEBGL_lose_context");
        window.contextControl.loseContext();
    });
    await expect(page.getByRole("status")).toContainText("paused the graphics");
    await page.evaluate(() => window.leptoscope.load("#example/255"));
    await waitForFrame(page);
    await page.evaluate(() => window.contextControl.restoreContext());
    await expect(page.getByRole("status")).toBeEmpty();
    await page.evaluate(() => window.leptoscope.load("#sentinel/0042"));
    // Undo has lit up, so the top bar is left out.
    const below = { clip: { x: 0, y: 60, width: smallViewport.width, height: smallViewport.height - 60 } };
    await waitForFrame(page);
    const restored = await page.screenshot(below);
    await page.reload();
    await waitUntilReady(page);
    await expect.poll(async () => restored.equals(await page.screenshot(below))).toBe(true);
});

test("after a fault the page says so, and a reload carries on", async ({ context }) => {
    const page = await context.newPage();
    await openPlayground(page, tankScene);
    await moveSelectionEast(page);
    await page.evaluate(() => {
        Element.prototype.remove = () => {
            throw new Error("A fault in the middle of a frame");
        };
    });
    await pressButton(page, "Help");
    await expect(getAlert(page)).toContainText("has stopped");
    await page.reload();
    await waitUntilReady(page);
    expect(await getTankCell(page)).toEqual([15, 16]);
});

test("without WebGL 2 there is a plain message", async ({ page }) => {
    await page.addInitScript(() => {
        HTMLCanvasElement.prototype.getContext = () => null;
    });
    await page.goto("./");
    await expect(getAlert(page)).toContainText("needs WebGL 2");
    await expect(page.getByRole("progressbar")).toBeHidden();
});

for (const kind of ["wasm", "js"]) {
    test(`a failed download of the ${kind} gives a plain message, and can be retried`, async ({ page }) => {
        await page.route(`**/*.${kind}`, (route) => route.abort());
        await page.goto("./");
        await expect(getAlert(page)).toContainText("could not be downloaded");
        await expect(page.getByRole("progressbar")).toBeHidden();
        await page.unrouteAll();
        await pressButton(page, "Try again");
        await waitUntilReady(page);
    });
}

test("loading shows its progress, whatever type the host gives the wasm", async ({ page }) => {
    const { promise: released, resolve: release } = Promise.withResolvers();
    await page.route("**/*.wasm", async (route) => {
        await released;
        await route.fulfill({ response: await route.fetch(), contentType: "application/octet-stream" });
    });
    await page.goto("./", { waitUntil: "commit" });
    await expect(page.getByRole("progressbar", { name: "Loading Leptoscope" })).toBeVisible();
    release();
    await waitUntilReady(page);
    await expect(page.locator("progress")).toHaveJSProperty("value", 1);
    await expect(page.locator("progress")).toBeHidden();
    await page.unrouteAll({ behavior: "ignoreErrors" });
});

test("a denied clipboard still shows the link", async ({ page }) => {
    await page.addInitScript(() => {
        navigator.clipboard.writeText = () => Promise.reject(new DOMException("Denied", "NotAllowedError"));
    });
    await openPlayground(page, tankScene);
    await moveSelectionEast(page);
    await page.keyboard.press("Control+c");
    await expect(page.getByRole("status")).toContainText("did not allow copying");
    await expect(page.getByRole("textbox", { name: "Link", exact: true })).toHaveValue(await getLink(page));
});

test("nothing moves by itself, so nothing is drawn while idle and there is no motion to reduce", async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.addInitScript(installFrameCounter);
    await openPlayground(page);
    for (const name of ["Westwood", "The Sentinel"]) {
        await pressButton(page, name);
        await clickAt(page, [14.5, 16.5]);
        await expect.poll(() => countDrawnFrames(page)).toBe(0);
    }
    expect(await page.evaluate(() => window.pictures)).toBeGreaterThan(0);
});
