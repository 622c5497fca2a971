// Helpers for the tests of history, storage, files and devices.
import { readFileSync } from "node:fs";
import { getScene, pressButton, waitUntilReady } from "./playground.ts";

/** Small, since every pixel is drawn in software. */
export const smallViewport = { width: 720, height: 480 };
export const phoneOptions = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** In #example/no-target, the tank stands in cell (14, 16). */
export const tankScene = "#example/no-target";
export const getTankPoint = (x = 14, y = 16) => [x + 0.5, y + 0.5, 0.2];

export async function getTankCell(page) {
    const [{ x, y }] = (await getScene(page)).document.objects;
    return [Math.floor(x / 256), Math.floor(y / 256)];
}

export const getWorld = (page) => page.getByRole("application", { name: "World" });
export const getAlert = (page) => page.getByRole("alert");
export const getHistoryLength = (page) => page.evaluate(() => history.length);

/** Moves the selection one cell east for each step. */
export async function moveSelectionEast(page, steps = 1) {
    await getWorld(page).focus();
    for (let step = 0; step < steps; step++) await page.keyboard.press("Shift+ArrowRight");
}

export async function reloadPage(page) {
    await page.reload();
    await waitUntilReady(page);
}

export const navigateToFragment = (page, fragment) => page.evaluate((hash) => location.assign(hash), fragment);

export async function openFiles(page, files) {
    await page.getByRole("button", { name: "Files", exact: true }).click();
    const chooser = page.waitForEvent("filechooser");
    await page.getByRole("button", { name: "Open files" }).click();
    await (await chooser).setFiles(files);
}

/** `path` is a directory on disk. */
export async function openDirectory(page, path) {
    await pressButton(page, "Files");
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), pressButton(page, "Open a directory")]);
    await chooser.setFiles(path);
}

/** Drops a file or directory from disk on the page. */
export async function dropPath(page, path) {
    const devtools = await page.context().newCDPSession(page);
    const data = { items: [], files: [path], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
        await devtools.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
    }
}

export const getDeleteButtons = (page) =>
    page.getByRole("group", { name: "Files" }).getByRole("button", { name: /^Delete / });

/** Opens the scene at `index` under Recent, whose button precedes its Delete button. */
export async function openRecentScene(page, index = 0) {
    await pressButton(page, "Files");
    await getDeleteButtons(page).nth(index).locator("xpath=preceding-sibling::button[1]").click();
}

/** The summaries of the autosaves. */
export function listSaves(page) {
    return page.evaluate(async () => {
        if ((await indexedDB.databases()).length === 0) return [];
        const waitForRequest = (request) =>
            new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
        const database = await waitForRequest(indexedDB.open("leptoscope"));
        return waitForRequest(database.transaction("summaries").objectStore("summaries").getAll());
    });
}

/** Real touches. Each step is a list of the fingers' positions; they lift after the last. */
export async function dispatchTouches(page, ...steps) {
    const device = await page.context().newCDPSession(page);
    for (const [index, fingers] of [...steps, []].entries()) {
        const type = index === 0 ? "touchStart" : fingers.length > 0 ? "touchMove" : "touchEnd";
        await device.send("Input.dispatchTouchEvent", { type, touchPoints: fingers.map((at, id) => ({ ...at, id })) });
    }
    await device.detach();
}

/** The steps of a one-finger swipe. */
export function createSwipe(from, to) {
    return [0, 0.4, 0.8, 1].map((fraction) => [
        { x: from.x + (to.x - from.x) * fraction, y: from.y + (to.y - from.y) * fraction },
    ]);
}

/** An init script. `window.pictures` then counts the frames drawn. */
export function installFrameCounter() {
    const { clear } = WebGL2RenderingContext.prototype;
    window.pictures = 0;
    WebGL2RenderingContext.prototype.clear = function (mask) {
        window.pictures++;
        clear.call(this, mask);
    };
}

/** How many frames `target` draws while `page` shows 20. */
export async function countDrawnFrames(page, target = page) {
    const before = await target.evaluate(() => window.pictures);
    await page.evaluate(async () => {
        for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
    });
    return (await target.evaluate(() => window.pictures)) - before;
}

/** A page of the manual ignores clicks until Vue has taken it over. */
export async function openManual(page, address) {
    await page.goto(address);
    await page.waitForFunction(() => document.querySelector("#app").__vue_app__);
}

/** What the button with this name downloads, in the form that a file chooser takes. */
export async function downloadFile(page, name) {
    const [file] = await Promise.all([page.waitForEvent("download"), pressButton(page, name)]);
    return { name: file.suggestedFilename(), mimeType: "", buffer: readFileSync(await file.path()) };
}
